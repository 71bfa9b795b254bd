//! The menu before a run: stage, phase, difficulty, rank, ship, players and cursor jumps. For an
//! expedition it also offers the daily one, and those that were put down.

use match_rules::{Colour, Difficulty, Mode, Players, Rules, Setup, ShipModel, Stage};
use quarters_cabinet::theme::SPACE;
use quarters_cabinet::{Day, Menu, Picked, Row, Saved, Ui, cycle};
use quarters_canvas::Rect;
use quarters_canvas::glam::vec2;
use quarters_rules::RulesTable;
use quarters_text::{text, text_for};

use super::setup_card;
use crate::names;
use crate::records::is_extra;
use crate::save::{CursorJumps, Save};

pub enum Choice {
    Launch(Setup),
    Phases(Setup),
    Relics,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    TakeUp(Setup),
    Launch,
    Daily,
    Stage,
    Phase,
    PhaseList,
    Difficulty,
    Rank,
    Ship,
    Colour,
    Players,
    Relics,
    Jumps,
}

pub struct RunSetupMenu {
    /// The difficulty, ship and colour are copied from the save on each frame.
    setup: Setup,
    menu: Menu,
    /// The row that has been pressed once, and would end an expedition that was put down.
    confirming: Option<Item>,
}

impl RunSetupMenu {
    pub fn new(mode: Mode) -> Self {
        Self::with(Setup { mode, ..Setup::default() })
    }

    pub fn with(setup: Setup) -> Self {
        Self { setup, menu: Menu::default(), confirming: None }
    }

    pub fn stage(&self) -> Stage {
        self.setup.stage
    }

    pub fn show(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Option<Choice> {
        let Setup { difficulty, colour, ship, .. } = save.chosen_setup();
        let relic_sets =
            (self.setup.mode == Mode::Expedition).then(|| save.expedition.relic_sets());
        self.setup = Setup { difficulty, colour, ship, relic_sets, ..self.setup };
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
        let focus = rows[self.menu.focus().min(rows.len() - 1)].id();
        self.confirming.take_if(|item| *item != focus);
        let today = Day::at(ui.unix_time).seed().0 as u32;
        self.draw_card(ui, card.inset(SPACE), save, focus, today);
        let picked = self.menu.show(ui, menu.inset(SPACE), &rows)?;
        self.choose(picked, save, today)
    }

    /// The stages that a run of this mode may start at, in the story's order.
    fn stages(&self, save: &Save) -> Vec<Stage> {
        let mut stages: Vec<_> = Rules::newest().stages.iter().map(|listed| listed.stage).collect();
        match self.setup.mode {
            Mode::Practice => {}
            Mode::Story => stages.retain(|&stage| save.has_reached(stage)),
            Mode::Endless | Mode::Tutorial | Mode::Expedition => stages.truncate(1),
        }
        stages
    }

    fn launch_rows(&self, save: &Save) -> Vec<Row<Item>> {
        let button = |item, label| {
            Row::button(
                item,
                if self.confirming == Some(item) { text!("match-setup-confirm") } else { label },
            )
        };
        if self.setup.mode != Mode::Expedition {
            return vec![button(Item::Launch, text!("match-setup-launch"))];
        }
        let mut rows = Vec::new();
        for setup in save.expedition.put_down() {
            let stop = setup.resume.map_or(0, |resume| resume.route.row()) + 1;
            let label = if setup.daily.is_some() {
                text!("match-setup-take-up-daily", stop = stop)
            } else {
                text!("match-setup-take-up", stop = stop)
            };
            rows.push(Row::button(Item::TakeUp(setup), label));
        }
        rows.push(button(Item::Launch, text!("match-setup-new-expedition")));
        rows.push(button(Item::Daily, text!("match-setup-daily")));
        rows
    }

    fn rows(&self, save: &Save) -> Vec<Row<Item>> {
        let Setup { mode, stage, phase, difficulty, colour, players, ship, .. } = self.setup;
        let mut rows = self.launch_rows(save);
        if self.stages(save).len() > 1 {
            let is_extra = Rules::newest().is_extra(stage);
            let name =
                if is_extra { text!("match-hud-extra").into() } else { stage.number().to_string() };
            rows.push(Row::choice(Item::Stage, text!("match-setup-stage"), name));
        }
        if mode == Mode::Practice {
            let part = match Rules::newest()
                .stage(stage)
                .phases()
                .position(|listed| Some(listed) == phase)
            {
                Some(index) => text!("match-setup-phase", number = index + 1),
                None => text!("match-setup-whole-stage").into(),
            };
            rows.push(Row::choice(Item::Phase, text!("match-setup-part"), part));
            rows.push(Row::button(Item::PhaseList, text!("match-setup-phase-list")));
        }
        rows.push(Row::choice(
            Item::Difficulty,
            text!("match-setup-difficulty"),
            names::difficulty(difficulty),
        ));
        if mode == Mode::Expedition && save.expedition.highest_rank() > 1 {
            rows.push(Row::choice(
                Item::Rank,
                text!("match-setup-rank"),
                self.setup.rank().to_string(),
            ));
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
            Row::choice(Item::Ship, text!("match-setup-ship"), names::ship(ship)),
            Row::choice(Item::Colour, text!("match-setup-colour"), names::colour(colour)),
            Row::choice(Item::Players, text!("match-setup-players"), players),
            Row::choice(Item::Jumps, text!("match-setup-jumps"), jumps),
        ]);
        if mode == Mode::Expedition {
            rows.push(Row::button(Item::Relics, text!("match-setup-relics")));
        }
        rows
    }

    /// Everyone has the same difficulty, rank and relics on the daily expedition.
    fn daily_setup(&self, today: u32) -> Setup {
        Setup {
            daily: Some(today),
            difficulty: Difficulty::Normal,
            rank: None,
            relic_sets: None,
            ..self.setup
        }
    }

    fn launch(&mut self, setup: Setup) -> Option<Choice> {
        if setup.mode == Mode::Expedition {
            // The run will be in the first row when the player comes back.
            *self = Self::with(self.setup);
        }
        Some(Choice::Launch(setup))
    }

    fn choose(
        &mut self,
        Picked { id, step }: Picked<Item>,
        save: &mut Saved<Save>,
        today: u32,
    ) -> Option<Choice> {
        let stages = self.stages(save);
        let setup = &mut self.setup;
        match id {
            Item::TakeUp(setup) => return self.launch(setup),
            Item::Launch | Item::Daily => {
                let setup = if id == Item::Daily { self.daily_setup(today) } else { self.setup };
                let ends_one =
                    setup.mode == Mode::Expedition && save.expedition.would_end_one(&setup);
                if !ends_one || self.confirming == Some(id) {
                    return self.launch(setup);
                }
                self.confirming = Some(id);
            }
            Item::PhaseList => return Some(Choice::Phases(*setup)),
            Item::Relics => return Some(Choice::Relics),
            Item::Stage => {
                setup.stage = cycle(&stages, setup.stage, step);
                setup.phase = None;
            }
            Item::Phase => {
                let mut parts = vec![None];
                parts.extend(Rules::newest().stage(setup.stage).phases().map(Some));
                setup.phase = cycle(&parts, setup.phase, step);
            }
            Item::Rank => {
                let ranks = Vec::from_iter(1..=save.expedition.highest_rank());
                setup.rank = Some(cycle(&ranks, setup.rank(), step));
            }
            Item::Players => {
                setup.players = cycle(&[Players::One, Players::Two], setup.players, step)
            }
            Item::Difficulty => {
                let difficulty = cycle(&Difficulty::ALL, setup.difficulty, step);
                save.change(move |save| save.choose_difficulty(difficulty));
            }
            Item::Ship => {
                let ship = cycle(&ShipModel::ALL, setup.ship, step);
                save.change(move |save| save.ship = ship);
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

    fn draw_card(&self, ui: &mut Ui, card: Rect, save: &Save, focus: Item, today: u32) {
        let mut setup = self.setup;
        let mut record = setup_card::describe_record(save, &setup);
        let note = match focus {
            Item::Ship | Item::Colour => return setup_card::draw_ship(ui, card, &setup),
            _ if self.confirming.is_some() => text!("match-setup-about-confirm").into(),
            Item::TakeUp(put_down) => {
                setup = put_down;
                record = setup_card::describe_record(save, &setup);
                let difficulty = names::difficulty(setup.difficulty);
                text!(
                    "match-setup-about-take-up",
                    relics = setup.relics.iter().count(),
                    difficulty = difficulty
                )
            }
            Item::Daily => {
                record = match save.expedition.daily_best(today) {
                    Some(best) => text!("match-setup-best-today", best = names::score(best)),
                    None => text!("match-setup-no-score").into(),
                };
                text!("match-setup-about-daily").into()
            }
            Item::Rank => text_for!("match-rank", &setup.rank().to_string()).into(),
            Item::Launch if setup.mode == Mode::Expedition => {
                text!("match-setup-about-expedition").into()
            }
            Item::Stage if is_extra(&setup) => text!("match-setup-about-extra").into(),
            _ => setup_card::describe_difficulty(&setup),
        };
        setup_card::draw_run(ui, card, &setup, &record, &note);
    }
}
