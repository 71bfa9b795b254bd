//! When a bot spends its meter.

use quarters_rules::{Seat, Ticks};

use super::plan::Plan;
use super::skill::Skill;
use crate::{Ability, Round, Slot};

/// How much better a plan must be for the crane to be worth a segment, in hundredths of a block.
const CRANE_GAIN: i32 = 1100;
const BULWARK_FROM: u32 = 10;
const LOW_LINES: usize = 2;
const OVERDRIVE_FROM_STEP: u32 = 3;
const LAST_MOMENT: Ticks = Ticks(12);

fn slot_where(round: &Round, seat: Seat, is_wanted: impl Fn(Ability) -> bool) -> Option<Slot> {
    Slot::BOTH.into_iter().find(|&slot| round.usable(seat, slot).is_some_and(&is_wanted))
}

/// The abilities that answer how things stand, whatever the bot is doing.
pub fn reflex(round: &Round, seat: Seat) -> Option<Slot> {
    let (own, rival) = (&round[seat], &round[seat.other()]);
    let (incoming, lines) = (round.balance.incoming(seat).whole_blocks(), own.tower.lines());
    let is_full = own.meter == round.rules.full_meter();
    // A rocket digs deep in one column, so it is saved for a rival who has little depth.
    let wants_rocket = rival.tower.lines() <= 6;
    slot_where(round, seat, |ability| match ability {
        Ability::Foundation | Ability::Prism => true,
        Ability::Bomb => !wants_rocket,
        Ability::Rocket => wants_rocket,
        Ability::Brace => {
            let is_whole = own.line_timer.fraction() * 100.0 >= round.rules.brace_percent as f32;
            is_whole && (is_full && incoming == 0 || lines <= LOW_LINES)
        }
        Ability::Bulwark => {
            round.comeback.is_some_and(|left| left < LAST_MOMENT)
                && (incoming >= BULWARK_FROM || lines <= LOW_LINES)
        }
        Ability::Overdrive => own
            .combo
            .is_some_and(|combo| combo.step >= OVERDRIVE_FROM_STEP && combo.left < LAST_MOMENT),
        Ability::Crane => false,
    })
}

/// A plan that needs the crane, if it is that much better than the `usual` one.
pub fn with_crane(
    round: &Round,
    seat: Seat,
    skill: &Skill,
    usual: Option<&Plan>,
) -> Option<(Slot, Plan)> {
    let slot = slot_where(round, seat, |ability| ability == Ability::Crane)?;
    let mut craned = round[seat].clone();
    craned.player.knack.crane_moves = round.rules.crane_moves;
    let plan = Plan::best(&craned, skill)?;
    (plan.worth >= usual.map_or(0, |usual| usual.worth) + CRANE_GAIN).then_some((slot, plan))
}
