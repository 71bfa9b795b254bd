//! Works out what the HUD shows from a round: damage icons, the combo, the warning sign, the line
//! timer, the meter and the bars that count lines.

use quarters_rules::Seat;
use tower_rules::Round;

use crate::thresholds::DANGEROUS_LINES;

pub const BARS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct HudValues {
    pub incoming: Vec<DamageIcon>,
    pub combo: Option<ComboReadout>,
    /// The opacity of the warning sign.
    pub warning: f32,
    /// How much of the red ring round the sign is filled.
    pub comeback: f32,
    pub line_timer: f32,
    pub seconds_to_line: u32,
    /// How full each arc of the meter is.
    pub meter: [f32; 3],
    pub lines: usize,
    /// The bars that count the lines, from the bottom up.
    pub bars: [Bar; BARS],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ComboReadout {
    pub step: u32,
    /// The part of its timer that is left.
    pub left: f32,
}

/// An icon of incoming damage. Its number is the blocks that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageIcon {
    Red = 40,
    Yellow = 8,
    Blue = 4,
    Green = 1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    Empty,
    Green,
    Blue,
    Red,
}

impl HudValues {
    pub fn of(round: &Round, seat: Seat) -> Self {
        let board = &round[seat];
        let combo_of = |seat: Seat| {
            round[seat].combo.map(|combo| ComboReadout {
                step: combo.step,
                left: combo.left.fraction_of(round.rules.combo_time(combo.step)),
            })
        };
        let incoming = round.pending_damage.incoming(seat).whole_blocks();
        let comeback = match round.comeback {
            Some(left) if incoming > 0 => Some(1.0 - left.fraction_of(round.rules.comeback_time)),
            _ => None,
        };
        let rival_spent = combo_of(seat.other()).map_or(1.0, |combo| 1.0 - combo.left);
        let lines = board.tower.lines();
        let arc = |index: usize| {
            (f32::from(board.meter) / f32::from(round.rules.meter_segment) - index as f32)
                .clamp(0.0, 1.0)
        };
        Self {
            incoming: damage_icons(incoming),
            combo: combo_of(seat),
            warning: if comeback.is_some() { 1.0 } else { rival_spent * f32::from(incoming > 0) },
            comeback: comeback.unwrap_or(0.0),
            line_timer: board.line_timer.fraction(),
            seconds_to_line: board.line_timer.time_left().as_seconds().ceil() as u32,
            meter: std::array::from_fn(arc),
            lines,
            bars: bars(lines),
        }
    }
}

pub fn damage_icons(mut blocks: u32) -> Vec<DamageIcon> {
    let mut icons = Vec::new();
    for icon in [DamageIcon::Red, DamageIcon::Yellow, DamageIcon::Blue, DamageIcon::Green] {
        for _ in 0..blocks / icon as u32 {
            icons.push(icon);
        }
        blocks %= icon as u32;
    }
    icons
}

pub fn bars(lines: usize) -> [Bar; BARS] {
    std::array::from_fn(|index| match index {
        _ if index >= lines => Bar::Empty,
        _ if lines <= DANGEROUS_LINES => Bar::Red,
        _ if index + BARS < lines => Bar::Blue,
        _ => Bar::Green,
    })
}
