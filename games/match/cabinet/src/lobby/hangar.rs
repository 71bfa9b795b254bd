//! The choices before a run.

use match_rules::Rules;
use match_rules::field::{Rank, Species};
use match_rules::{Colour, Difficulty, Mode, Players, Setup, Stage};
use quarters_cabinet::theme::{self, BODY, GOLD, MUTED, SPACE};
use quarters_cabinet::{Menu, Picked, Row, Saved, Ui, cycle};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Rect};
use quarters_rules::{RulesTable, Ticks};

use crate::save::{CursorJumps, Save};
use crate::view::cast::Figure;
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

pub struct Hangar {
    /// Its difficulty and colour are the save's.
    setup: Setup,
    menu: Menu,
}

impl Hangar {
    pub fn new(mode: Mode) -> Self {
        Self { setup: Setup { mode, ..Setup::default() }, menu: Menu::default() }
    }

    pub fn stage(&self) -> Stage {
        self.setup.stage
    }

    pub fn show(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Option<Choice> {
        (self.setup.difficulty, self.setup.colour) = (save.difficulty, save.colour);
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

    /// Those that a run of this mode may start at, in the story's order.
    fn stages(&self, save: &Save) -> Vec<Stage> {
        let mut stages: Vec<_> = Rules::newest().stages.iter().map(|it| it.stage).collect();
        match self.setup.mode {
            Mode::Practice => {}
            Mode::Story => stages.retain(|&stage| save.has_reached(stage)),
            Mode::Endless | Mode::Tutorial => stages.truncate(1),
        }
        stages
    }

    fn rows(&self, save: &Save) -> Vec<Row<Item>> {
        let Setup { mode, stage, phase, difficulty, colour, players } = self.setup;
        let mut rows = vec![Row::button(Item::Launch, "Launch")];
        if self.stages(save).len() > 1 {
            rows.push(Row::choice(Item::Stage, "Stage", stage.number().to_string()));
        }
        if mode == Mode::Practice {
            let part = phase.map_or("Whole stage".into(), |it| format!("Phase {}", it.number()));
            rows.push(Row::choice(Item::Phase, "Part", part));
        }
        let jumps = ["On a pad", "Always", "Never"][save.cursor_jumps as usize];
        rows.extend([
            Row::choice(Item::Difficulty, "Difficulty", names::difficulty(difficulty)),
            Row::choice(Item::Colour, "Ship", names::colour(colour)),
            Row::choice(
                Item::Players,
                "Players",
                if players == Players::One { "One" } else { "Two" },
            ),
            Row::choice(Item::Jumps, "Cursor jumps to moves", jumps),
        ]);
        rows
    }

    fn choose(
        &mut self,
        Picked { id, step }: Picked<Item>,
        save: &mut Saved<Save>,
    ) -> Option<Choice> {
        let (stages, setup) = (self.stages(save), &mut self.setup);
        match id {
            Item::Launch => return Some(Choice::Launch(*setup)),
            Item::Stage => (setup.stage, setup.phase) = (cycle(&stages, setup.stage, step), None),
            Item::Phase => {
                let parts: Vec<_> = [None]
                    .into_iter()
                    .chain(Rules::newest().stage(setup.stage).phases().map(Some))
                    .collect();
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

    fn record(&self, save: &Save) -> String {
        let setup = &self.setup;
        let flawless = Rules::newest()
            .stage(setup.stage)
            .phases()
            .filter(|&it| save.is_flawless(setup, it))
            .count();
        match (save.best(setup), setup.phase) {
            (Some(records), _) => match records.describe(Rules::newest().version, names::score) {
                // The card is narrow, so each version's record has its own line.
                Some(best) => format!("Best: {}", best.replace(" · ", "\n")),
                None => "No score yet".into(),
            },
            (None, Some(phase)) if save.is_flawless(setup, phase) => "Beaten without a hit".into(),
            (None, Some(_)) => "Not yet beaten without a hit".into(),
            (None, None) => {
                format!(
                    "{flawless} of {} phases flawless",
                    Rules::newest().stage(setup.stage).phases().count()
                )
            }
        }
    }

    fn draw_card(&self, ui: &mut Ui, card: Rect, save: &Save) {
        let Setup { stage, phase, difficulty, colour, players, .. } = self.setup;
        let rules = Rules::newest();
        let plan = rules.stage(stage);
        let attack = plan.attack(phase.unwrap_or(plan.first_phase()));
        ui.panel(card);
        let mut inside = card.inset(2.0 * SPACE);
        let name = if phase.is_some() { attack.name } else { plan.name };
        ui.canvas.text(
            inside.cut_top(4.0 * SPACE).center(),
            theme::sign(name, BODY).within(inside.width()),
        );
        let mut notes = inside.cut_bottom(10.0 * SPACE);
        let lives = rules.difficulty(difficulty).lives;
        let about = match (players, difficulty) {
            (Players::Two, _) => "One flies and one matches. You may trade after each boss.".into(),
            (_, Difficulty::Easy) => {
                format!("{lives} lives, thinner fire, and slowing that never runs out.")
            }
            (_, Difficulty::Normal) => {
                let slowing = Ticks(rules.gauge_full / rules.gauge_drain).as_seconds();
                format!("{lives} lives, and {slowing} seconds of slowing.")
            }
            (_, Difficulty::Hard) => format!("{lives} lives, under thicker and faster fire."),
        };
        ui.note(&mut notes, &self.record(save), Align::Center, GOLD);
        ui.note(&mut notes, &about, Align::Center, MUTED);

        let (size, time) = (vec2(330.0, 290.0), ui.time);
        ui.canvas.placed(inside.center(), inside.fit(size).width() / size.x, |canvas| {
            let species = Species { stage, rank: Rank::Boss };
            let boss =
                Figure { species, colour: attack.colours[0], time, effort: 0.0, smarting: 0.0 };
            boss.draw(canvas, vec2(0.0, -42.0), 1.0);
            canvas.glow(Rect::square(vec2(0.0, 112.0), 110.0), art::paint(colour).fade(0.6));
            art::draw_hull(canvas, vec2(0.0, 112.0), 1.1, art::paint(colour));
        });
    }
}
