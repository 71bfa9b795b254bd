//! The menu before a run: stage, phase, difficulty, ship colour, players and cursor jumps. A card
//! beside it shows the boss, the player's record and a note on the difficulty.

use match_rules::field::{EnemyKind, Rank};
use match_rules::{Colour, Difficulty, Mode, Players, Rules, Setup, Stage};
use quarters_cabinet::theme::{self, BODY, GOLD, MUTED, SPACE};
use quarters_cabinet::{Menu, Picked, Row, Saved, Ui, cycle};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Rect};
use quarters_rules::{RulesTable, Ticks};
use quarters_text::text;

use crate::save::{CursorJumps, Save};
use crate::view::enemies::EnemyFigure;
use crate::{art, names};

pub enum Choice {
    Launch(Setup),
    Back,
}

#[derive(Clone, Copy)]
enum Item {
    Launch,
    Stage,
    Phase,
    Difficulty,
    Colour,
    Players,
    Jumps,
}

pub struct RunSetupMenu {
    /// The difficulty and colour are copied from the save on each frame.
    setup: Setup,
    menu: Menu,
}

impl RunSetupMenu {
    pub fn new(mode: Mode) -> Self {
        Self { setup: Setup { mode, ..Setup::default() }, menu: Menu::default() }
    }

    pub fn stage(&self) -> Stage {
        self.setup.stage
    }

    pub fn show(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Option<Choice> {
        self.setup.difficulty = save.difficulty;
        self.setup.colour = save.colour;
        let mut page = ui.page().at_most(vec2(1000.0, 1000.0));
        if ui.header(&mut page, names::mode(self.setup.mode)) {
            return Some(Choice::Back);
        }
        let rows = self.rows(save);
        let height = Menu::height(rows.len());
        let [card, menu] = if page.width() < 700.0 {
            let menu = page.cut_bottom(height.min(0.6 * page.height()) + 2.0 * SPACE);
            [page, menu]
        } else {
            let mut page = page.at_most(vec2(page.width(), height.max(440.0) + 2.0 * SPACE));
            [page.cut_left(0.44 * page.width()), page]
        };
        self.draw_card(ui, card.inset(SPACE), save);
        let picked = self.menu.show(ui, menu.inset(SPACE), &rows)?;
        self.choose(picked, save)
    }

    /// The stages that a run of this mode may start at, in the story's order.
    fn stages(&self, save: &Save) -> Vec<Stage> {
        let mut stages: Vec<_> = Rules::newest().stages.iter().map(|listed| listed.stage).collect();
        match self.setup.mode {
            Mode::Practice => {}
            Mode::Story => stages.retain(|&stage| save.has_reached(stage)),
            Mode::Endless | Mode::Tutorial => stages.truncate(1),
        }
        stages
    }

    fn rows(&self, save: &Save) -> Vec<Row<Item>> {
        let Setup { mode, stage, phase, difficulty, colour, players } = self.setup;
        let mut rows = vec![Row::button(Item::Launch, text!("match-setup-launch"))];
        if self.stages(save).len() > 1 {
            rows.push(Row::choice(
                Item::Stage,
                text!("match-setup-stage"),
                stage.number().to_string(),
            ));
        }
        if mode == Mode::Practice {
            let part = match phase {
                Some(phase) => text!("match-setup-phase", number = phase.number()),
                None => text!("match-setup-whole-stage").into(),
            };
            rows.push(Row::choice(Item::Phase, text!("match-setup-part"), part));
        }
        let players = match players {
            Players::One => text!("match-setup-one-player"),
            Players::Two => text!("match-setup-two-players"),
        };
        let jumps = match save.cursor_jumps {
            CursorJumps::Gamepad => text!("match-setup-jumps-on-pad"),
            CursorJumps::Always => text!("match-setup-jumps-always"),
            CursorJumps::Never => text!("match-setup-jumps-never"),
        };
        rows.extend([
            Row::choice(
                Item::Difficulty,
                text!("match-setup-difficulty"),
                names::difficulty(difficulty),
            ),
            Row::choice(Item::Colour, text!("match-setup-ship"), names::colour(colour)),
            Row::choice(Item::Players, text!("match-setup-players"), players),
            Row::choice(Item::Jumps, text!("match-setup-jumps"), jumps),
        ]);
        rows
    }

    fn choose(
        &mut self,
        Picked { id, step }: Picked<Item>,
        save: &mut Saved<Save>,
    ) -> Option<Choice> {
        let stages = self.stages(save);
        let setup = &mut self.setup;
        match id {
            Item::Launch => return Some(Choice::Launch(*setup)),
            Item::Stage => {
                setup.stage = cycle(&stages, setup.stage, step);
                setup.phase = None;
            }
            Item::Phase => {
                let mut parts = vec![None];
                parts.extend(Rules::newest().stage(setup.stage).phases().map(Some));
                setup.phase = cycle(&parts, setup.phase, step);
            }
            Item::Players => {
                setup.players = cycle(&[Players::One, Players::Two], setup.players, step)
            }
            Item::Difficulty => {
                let difficulty = cycle(&Difficulty::ALL, setup.difficulty, step);
                save.change(move |save| save.difficulty = difficulty);
            }
            Item::Colour => {
                let colour = cycle(&Colour::ALL, setup.colour, step);
                save.change(move |save| save.colour = colour);
            }
            Item::Jumps => {
                let jumps = cycle(&CursorJumps::ALL, save.cursor_jumps, step);
                save.change(move |save| save.cursor_jumps = jumps);
            }
        }
        None
    }

    /// The best score or, in practice, which phases have been beaten without a hit.
    fn describe_record(&self, save: &Save) -> String {
        let setup = &self.setup;
        let rules = Rules::newest();
        match (save.best(setup), setup.phase) {
            (Some(records), _) => match records.describe(rules.version, names::score) {
                // The card is narrow, so each version's record has its own line.
                Some(best) => text!("match-setup-best", best = best.replace(" · ", "\n")),
                None => text!("match-setup-no-score").into(),
            },
            (None, Some(phase)) if save.is_flawless(setup, phase) => {
                text!("match-setup-flawless").into()
            }
            (None, Some(_)) => text!("match-setup-not-flawless").into(),
            (None, None) => {
                let stage = rules.stage(setup.stage);
                let flawless =
                    stage.phases().filter(|&phase| save.is_flawless(setup, phase)).count();
                text!("match-setup-flawless-count", flawless = flawless, count = stage.phases.len())
            }
        }
    }

    fn describe_difficulty(&self) -> String {
        let rules = Rules::newest();
        let lives = rules.difficulty(self.setup.difficulty).lives;
        match (self.setup.players, self.setup.difficulty) {
            (Players::Two, _) => text!("match-setup-about-co-op").into(),
            (_, Difficulty::Easy) => text!("match-setup-about-easy", lives = lives),
            (_, Difficulty::Normal) => {
                let seconds = Ticks(rules.gauge_full / rules.gauge_drain).as_seconds().to_string();
                text!("match-setup-about-normal", lives = lives, seconds = seconds)
            }
            (_, Difficulty::Hard) => text!("match-setup-about-hard", lives = lives),
        }
    }

    fn draw_card(&self, ui: &mut Ui, card: Rect, save: &Save) {
        let Setup { stage, phase, colour, .. } = self.setup;
        let stage_rules = Rules::newest().stage(stage);
        let attack = stage_rules.attack(phase.unwrap_or(stage_rules.first_phase()));
        ui.panel(card);
        let mut inside = card.inset(2.0 * SPACE);
        let name = if phase.is_some() { names::attack(attack) } else { names::stage(stage_rules) };
        ui.canvas.text(
            inside.cut_top(4.0 * SPACE).center(),
            theme::sign(name, BODY).within(inside.width()),
        );
        let mut notes = inside.cut_bottom(10.0 * SPACE);
        ui.note(&mut notes, &self.describe_record(save), Align::Center, GOLD);
        ui.note(&mut notes, &self.describe_difficulty(), Align::Center, MUTED);

        let size = vec2(330.0, 290.0);
        let time = ui.time;
        ui.canvas.placed(inside.center(), inside.fit(size).width() / size.x, |canvas| {
            let kind = EnemyKind { stage, rank: Rank::Boss };
            let boss =
                EnemyFigure { kind, colour: attack.colours[0], time, firing: 0.0, hurt_flash: 0.0 };
            boss.draw(canvas, vec2(0.0, -42.0), 1.0);
            canvas.glow(Rect::square(vec2(0.0, 112.0), 110.0), art::color_of(colour).fade(0.6));
            art::draw_hull(canvas, vec2(0.0, 112.0), 1.1, art::color_of(colour));
        });
    }
}
