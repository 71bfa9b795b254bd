//! What the HUD shows, as a pure function of the state.

use quarters_rules::Seat;
use tower_rules::Round;

pub const BARS: usize = 10;
/// With this many lines or fewer, a tower is in danger.
pub const DANGEROUS_LINES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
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
    /// From the bottom up.
    pub bars: [Bar; BARS],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ComboReadout {
    pub step: u32,
    /// The part of its timer that is left.
    pub left: f32,
}

/// Each is worth so many blocks.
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

impl Readout {
    pub fn of(round: &Round, seat: Seat) -> Self {
        let contender = &round[seat];
        let combo_of = |seat: Seat| {
            round[seat].combo.map(|combo| ComboReadout {
                step: combo.step,
                left: combo.left.fraction_of(round.rules.combo_time(combo.step)),
            })
        };
        let incoming = round.balance.incoming(seat).whole_blocks();
        let comeback = round
            .comeback
            .filter(|_| incoming > 0)
            .map(|left| 1.0 - left.fraction_of(round.rules.comeback_time));
        let rival_spent = combo_of(seat.other()).map_or(1.0, |combo| 1.0 - combo.left);
        let lines = contender.tower.lines();
        let arc = |index: usize| {
            (f32::from(contender.meter) / f32::from(round.rules.meter_segment) - index as f32)
                .clamp(0.0, 1.0)
        };
        Self {
            incoming: damage_icons(incoming),
            combo: combo_of(seat),
            warning: if comeback.is_some() { 1.0 } else { rival_spent * f32::from(incoming > 0) },
            comeback: comeback.unwrap_or(0.0),
            line_timer: contender.line_timer.fraction(),
            seconds_to_line: contender.line_timer.time_left().as_seconds().ceil() as u32,
            meter: std::array::from_fn(arc),
            lines,
            bars: bars(lines),
        }
    }
}

pub fn damage_icons(mut blocks: u32) -> Vec<DamageIcon> {
    let mut icons = Vec::new();
    for icon in [DamageIcon::Red, DamageIcon::Yellow, DamageIcon::Blue, DamageIcon::Green] {
        icons.extend((0..blocks / icon as u32).map(|_| icon));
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
