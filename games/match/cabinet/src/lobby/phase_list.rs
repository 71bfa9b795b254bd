//! The list of every phase, with its tries, captures and best score, for choosing one to practise.

use match_rules::{Phase, Rules, Setup, Stage};
use quarters_cabinet::theme::SPACE;
use quarters_cabinet::{Menu, Row, Ui};
use quarters_canvas::glam::vec2;
use quarters_rules::RulesTable;
use quarters_text::text;

use crate::names;
use crate::save::Save;

pub struct PhaseList {
    setup: Setup,
    menu: Menu,
}

impl PhaseList {
    pub fn new(setup: Setup) -> Self {
        Self { setup, menu: Menu::default() }
    }

    /// Returns the practice's setup once the player has chosen a phase, or gone back.
    pub fn show(&mut self, ui: &mut Ui, save: &Save) -> Option<Setup> {
        self.setup.difficulty = save.chosen_setup().difficulty;
        let mut page = ui.page().at_most(vec2(640.0, 1000.0));
        let title =
            text!("match-phases-title", difficulty = names::difficulty(self.setup.difficulty));
        if ui.header(&mut page, &title) {
            return Some(self.setup);
        }
        let mut rows = Vec::new();
        for stage in Rules::newest().stages {
            for (phase, attack) in stage.attacks() {
                let label = text!(
                    "match-phases-row",
                    stage = stage.stage.number(),
                    name = names::attack(attack)
                );
                let record = describe_phase(save, &self.setup, stage.stage, phase);
                rows.push(Row::detailed((stage.stage, phase), label, record));
            }
        }
        let (stage, phase) = self.menu.show(ui, page.inset(SPACE), &rows)?.id;
        Some(Setup { stage, phase: Some(phase), ..self.setup })
    }
}

pub fn describe_phase(save: &Save, setup: &Setup, stage: Stage, phase: Phase) -> String {
    let record = save.records(setup).map(|records| records.phase(stage, phase)).unwrap_or_default();
    if record.tries == 0 {
        return text!("match-phases-untried").into();
    }
    let best = names::score(record.best_by_rules.under(Rules::newest().version));
    text!("match-phases-record", tries = record.tries, captures = record.captures, best = best)
}
