//! Writes a live run's scores, victories, stages reached, flawless phases and finished tutorial
//! into the save. It also remembers the score to beat, to tell when the run sets a record.

use match_rules::{BulletHell, Event, Mode, PhaseEnd};
use quarters_cabinet::{Saved, Score};

use crate::frame::Frame;
use crate::save::Save;

/// What a run remembers of the save, which changes as the run goes on.
#[derive(Clone, Copy)]
pub struct Progress {
    /// The score to beat as the run began. It is `None` for a run that keeps no score.
    pub best_before: Option<u64>,
}

impl Progress {
    pub fn new(game: &BulletHell, save: Option<&Save>) -> Self {
        let records = save.and_then(|save| save.best(&game.setup));
        Self { best_before: records.map(|records| records.to_beat(game.rules.version).value) }
    }

    /// A first score is not a record, because there was nothing to beat.
    pub fn is_record(self, points: u64) -> bool {
        self.best_before.is_some_and(|best| best > 0 && points > best)
    }
}

/// The score is saved as it rises, so neither a continue nor leaving loses a record.
pub fn credit_score(save: &mut Saved<Save>, frame: Frame) {
    let setup = frame.game.setup;
    let rules = frame.game.rules.version;
    let reached = Score::new(frame.game.score.points, frame.speed);
    if save.best(&setup).is_some_and(|best| reached > best.under(rules)) {
        save.change(move |save| save.records_mut(&setup).raise_best(setup.mode, rules, reached));
    }
}

/// Saves what an event has earned.
pub fn credit(save: &mut Saved<Save>, frame: Frame, event: Event) {
    credit_score(save, frame);
    let setup = frame.game.setup;
    match (event, setup.mode) {
        (Event::StageBegan(stage), Mode::Story) if !save.has_reached(stage) => {
            save.change(move |save| {
                // Another copy of the game may have saved a later stage since the check above.
                if !save.has_reached(stage) {
                    save.furthest_stage = stage;
                }
            });
        }
        (Event::PhaseEnded { stage, phase, end: PhaseEnd::Flawless }, _) => {
            save.change(move |save| save.mark_flawless(&setup, stage, phase));
        }
        (Event::Won, Mode::Story) => save.change(move |save| {
            let victories = &mut save.records_mut(&setup).victories;
            *victories = victories.saturating_add(1);
        }),
        (Event::Won, Mode::Tutorial) => save.change(|save| save.has_done_tutorial = true),
        _ => {}
    }
}
