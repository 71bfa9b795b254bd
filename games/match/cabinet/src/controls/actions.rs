//! The actions that keys and buttons are bound to, and the lamps that show them in a replay.

use match_rules::Input;
use quarters_cabinet::{Action, ActionInfo, Face, Key, Lamp, PadButton};
use quarters_text::message_id;

/// In the order of `Direction::ALL`.
pub const MOVE_ACTIONS: [Action; 4] = [Action(0), Action(1), Action(2), Action(3)];
pub const FOCUS: Action = Action(4);
pub const SLOW: Action = Action(5);
pub const SWAP: Action = Action(6);

pub const ACTIONS: &[ActionInfo] = &[
    ActionInfo::new("up", message_id!("match-action-up"), [Key::KeyW, Key::ArrowUp], PadButton::Up),
    ActionInfo::new(
        "down",
        message_id!("match-action-down"),
        [Key::KeyS, Key::ArrowDown],
        PadButton::Down,
    ),
    ActionInfo::new(
        "left",
        message_id!("match-action-left"),
        [Key::KeyA, Key::ArrowLeft],
        PadButton::Left,
    ),
    ActionInfo::new(
        "right",
        message_id!("match-action-right"),
        [Key::KeyD, Key::ArrowRight],
        PadButton::Right,
    ),
    ActionInfo::new(
        "focus",
        message_id!("match-action-focus"),
        [Key::Space, Key::Period],
        PadButton::LeftTrigger,
    ),
    ActionInfo::new(
        "slow",
        message_id!("match-action-slow"),
        [Key::ShiftLeft, Key::ShiftRight],
        PadButton::LeftBumper,
    ),
    ActionInfo::new(
        "swap",
        message_id!("match-action-swap"),
        [Key::KeyE, Key::Enter],
        PadButton::RightBumper,
    ),
];

pub const LAMPS: &[Lamp<Input>] = &[
    Lamp { face: Face::LEFT, is_lit: |input| input.steer.vector().x < -0.2 },
    Lamp { face: Face::UP, is_lit: |input| input.steer.vector().y < -0.2 },
    Lamp { face: Face::DOWN, is_lit: |input| input.steer.vector().y > 0.2 },
    Lamp { face: Face::RIGHT, is_lit: |input| input.steer.vector().x > 0.2 },
    Lamp { face: Face::Word(message_id!("match-action-focus")), is_lit: |input| input.focus },
    Lamp { face: Face::Word(message_id!("match-action-slow")), is_lit: |input| input.slow },
    Lamp {
        face: Face::Word(message_id!("match-action-swap")),
        is_lit: |input| input.swap.is_some(),
    },
];
