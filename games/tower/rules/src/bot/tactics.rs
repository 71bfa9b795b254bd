//! Decides when a bot uses its abilities.

use quarters_rules::{Seat, Ticks};

use super::plan::Plan;
use super::skill::Skill;
use super::{Style, strike};
use crate::{Ability, Round, Slot};

/// How much better a plan must be for the crane to be worth a segment, in hundredths of a block.
const MIN_CRANE_GAIN: i32 = 1100;
/// The least incoming damage that is worth a bulwark, in blocks.
const MIN_BULWARK_DAMAGE: u32 = 10;
/// With this many lines or fewer, the bot defends at any cost.
const LOW_LINES: usize = 2;
/// How much better a plan must be for a dye to be worth a segment.
const MIN_DYE_GAIN: i32 = 700;
/// The least damage that is worth a strike, in hundredths of a block.
const MIN_STRIKE_DAMAGE: i32 = 1500;
/// A column is worth taking down when it is this many blocks above the lowest.
const TALL_PEAK: usize = 3;
const MIN_OVERDRIVE_STEP: u32 = 3;
/// An ability that answers a timer is used when less than this is left on it.
const TIMER_MARGIN: Ticks = Ticks(12);

fn slot_where(
    round: &Round,
    seat: Seat,
    skill: &Skill,
    is_wanted: impl Fn(Ability) -> bool,
) -> Option<Slot> {
    skill.abilities.iter().copied().find(|&slot| round.usable(seat, slot).is_some_and(&is_wanted))
}

/// The ability to use now, if the state calls for one. It does not depend on the bot's plan.
pub fn choose_ability(round: &Round, seat: Seat, skill: &Skill) -> Option<Slot> {
    let own = &round[seat];
    if own.meter < round.rules.meter_segment {
        return None;
    }
    let rival = &round[seat.other()];
    let incoming = round.pending_damage.incoming(seat).whole_blocks();
    let lines = own.tower.lines();
    let is_full = own.meter == round.rules.full_meter();
    // A rocket digs deep in one column, so it is saved for a rival who has little depth.
    let wants_rocket = rival.tower.lines() <= 6;
    let is_bomber = skill.style == Some(Style::Bomber);
    let has_one_ability = skill.abilities.len() == 1;
    // A cheap ability waits for its moment, or the dear one could never be paid for.
    let can_spare = is_full || has_one_ability;
    let has_tall_peak = || own.peak().is_some_and(|peak| peak.row >= lines + TALL_PEAK);
    slot_where(round, seat, skill, |ability| match ability {
        Ability::Foundation | Ability::Prism | Ability::Petrify => true,
        Ability::Booster | Ability::Buttress | Ability::Transmute => true,
        Ability::Bomb => !wants_rocket || is_bomber || has_one_ability,
        Ability::Rocket => wants_rocket || has_one_ability,
        Ability::Flatten => has_tall_peak() && (can_spare || lines <= 2 * LOW_LINES),
        Ability::Blast => has_tall_peak() && (can_spare || lines > 3 * LOW_LINES),
        Ability::Brace => {
            let loses_nothing =
                own.line_timer.fraction() * 100.0 >= round.rules.brace_percent as f32;
            loses_nothing && (is_full && incoming == 0 || lines <= LOW_LINES)
        }
        Ability::Bulwark => {
            round.comeback.is_some_and(|left| left < TIMER_MARGIN)
                && (incoming >= MIN_BULWARK_DAMAGE || lines <= LOW_LINES)
        }
        Ability::Overdrive => own
            .combo
            .is_some_and(|combo| combo.step >= MIN_OVERDRIVE_STEP && combo.left < TIMER_MARGIN),
        Ability::Crane | Ability::Strike | Ability::Dye => false,
    })
}

/// A plan that needs an ability first, if it is enough better than the `usual` one.
pub fn plan_with_ability(
    round: &Round,
    seat: Seat,
    skill: &Skill,
    usual: Option<&Plan>,
) -> Option<(Slot, Plan)> {
    let is_planned = |it| matches!(it, Ability::Crane | Ability::Strike | Ability::Dye);
    let slot = slot_where(round, seat, skill, is_planned)?;
    let usual = usual.map_or(0, |usual| usual.value);
    let mut board = round[seat].clone();
    let (plan, min_value) = match round.usable(seat, slot)? {
        Ability::Strike => (strike::best_plan(&board, skill)?, MIN_STRIKE_DAMAGE),
        Ability::Dye => {
            board.dye();
            (Plan::best(&board, skill)?, usual + MIN_DYE_GAIN)
        }
        _ => {
            board.player.modifiers.crane_moves = round.rules.crane_moves;
            let is_bomber = skill.style == Some(Style::Bomber);
            (Plan::best(&board, skill)?, usual + if is_bomber { 0 } else { MIN_CRANE_GAIN })
        }
    };
    (plan.value >= min_value).then_some((slot, plan))
}
