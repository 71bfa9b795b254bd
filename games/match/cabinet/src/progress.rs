//! Writes a live run's scores, victories, stages reached, phases and expedition into the save. It
//! also remembers the score to beat, to tell when the run sets a record.

use match_rules::{BulletHell, Event, Mode, Phase, PhaseEnd, Section, Stage};
use quarters_cabinet::{Saved, Score};
use quarters_rules::Occupant;

use crate::frame::Frame;
use crate::records::is_extra;
use crate::save::Save;

/// What a run remembers of the save, which changes as the run goes on.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// The score to beat as the run began. It is `None` for a run that keeps no score.
    pub best_before: Option<u64>,
    /// The sets of relics, and the highest rank, that were open as the run began.
    pub unlocked_before: Option<(u8, u8)>,
    /// The score as this phase began, or as it was continued.
    phase_start_points: u64,
}

impl Progress {
    pub fn new(game: &BulletHell, save: Option<&Save>) -> Self {
        let records = save.and_then(|save| save.best(&game.setup));
        Self {
            best_before: records.map(|records| records.to_beat(game.rules.version).value),
            unlocked_before: save
                .map(|save| (save.expedition.relic_sets(), save.expedition.highest_rank())),
            ..Self::default()
        }
    }

    /// A first score is not a record, because there was nothing to beat.
    pub fn is_record(self, points: u64) -> bool {
        self.best_before.is_some_and(|best| best > 0 && points > best)
    }

    /// Saves what an event has earned.
    pub fn credit(&mut self, save: &mut Saved<Save>, frame: Frame, event: Event) {
        credit_score(save, frame);
        let setup = frame.game.setup;
        match (event, setup.mode) {
            (Event::StageBegan(stage), Mode::Story)
                if stage > save.furthest_stage() && !is_extra(&setup) =>
            {
                save.change(move |save| save.reach(stage));
            }
            (Event::Won, Mode::Story) if !is_extra(&setup) => save.change(move |save| {
                let victories = &mut save.records_mut(&setup).victories;
                *victories = victories.saturating_add(1);
            }),
            (Event::Won, Mode::Tutorial) => save.change(|save| save.has_done_tutorial = true),
            (Event::Won, Mode::Expedition) => save.change(move |save| {
                let expedition = &mut save.expedition;
                expedition.wins = expedition.wins.saturating_add(1);
                expedition.highest_rank_won = expedition.highest_rank_won.max(setup.rank());
            }),
            _ => {}
        }
        if setup.mode == Mode::Expedition {
            if changes_expedition(event) {
                put_down_expedition(save, frame);
            }
        } else if setup.relics.is_empty() {
            self.credit_phase(save, frame, event);
        }
    }

    fn credit_phase(&mut self, save: &mut Saved<Save>, frame: Frame, event: Event) {
        let game = frame.game;
        let setup = game.setup;
        let director = &game.director;
        match (event, director.section) {
            (Event::PhaseBegan(phase), _) => {
                let stage = director.stage;
                self.phase_start_points = game.score.points;
                save.change(move |save| {
                    save.records_mut(&setup).change_phase(stage, phase, |record| {
                        record.tries = record.tries.saturating_add(1)
                    })
                });
            }
            (Event::Continued, _) => self.phase_start_points = 0,
            (Event::PhaseEnded { stage, phase, end }, _) => {
                self.end_try(save, frame, (stage, phase), end == PhaseEnd::Flawless)
            }
            (Event::Lost, Section::Phase(phase)) => {
                self.end_try(save, frame, (director.stage, phase), false)
            }
            _ => {}
        }
    }

    fn end_try(
        self,
        save: &mut Saved<Save>,
        frame: Frame,
        (stage, phase): (Stage, Phase),
        is_captured: bool,
    ) {
        let setup = frame.game.setup;
        let rules = frame.game.rules.version;
        let points = frame.game.score.points.saturating_sub(self.phase_start_points);
        let reached = Score::new(points, frame.speed);
        save.change(move |save| {
            save.records_mut(&setup).change_phase(stage, phase, |record| {
                record.captures = record.captures.saturating_add(is_captured.into());
                record.best_by_rules.raise(Score::default(), rules, reached);
            })
        });
    }
}

/// The score is saved as it rises, so neither a continue nor leaving loses a record.
pub fn credit_score(save: &mut Saved<Save>, frame: Frame) {
    let setup = frame.game.setup;
    let rules = frame.game.rules.version;
    let reached = Score::new(frame.game.score.points, frame.speed);
    if save.best(&setup).is_some_and(|best| reached > best.under(rules)) {
        save.change(move |save| save.records_mut(&setup).raise_best(&setup, rules, reached));
    }
    if let Some(date) = setup.daily
        && save.expedition.daily < Some((date, reached))
    {
        save.change(move |save| {
            save.expedition.daily = save.expedition.daily.max(Some((date, reached)))
        });
    }
}

/// A hit is saved at once, so that closing the game cannot undo it.
fn changes_expedition(event: Event) -> bool {
    matches!(
        event,
        Event::StageBegan(_)
            | Event::StageCleared(_)
            | Event::RelicTaken(_)
            | Event::NodeEntered
            | Event::Hit
            | Event::ShieldBroke
            | Event::Won
            | Event::Lost
    )
}

/// Saves how to take an expedition up again or, once it is over, forgets it. One that is played
/// online cannot be taken up.
pub fn put_down_expedition(save: &mut Saved<Save>, frame: Frame) {
    let Some(expedition) = &frame.game.expedition else { return };
    if frame.occupants.contains(&Occupant::Remote) {
        return;
    }
    let seed = expedition.seed;
    let setup = frame.game.setup_to_resume();
    save.change(move |save| save.expedition.update_run(seed, setup));
}
