//! The key and pad bindings, how held keys become one tick's input, and the lamps that show an
//! input on screen.

use quarters_cabinet::{Action, ActionInfo, Controls, Face, Key, Lamp, PadButton};
use quarters_text::message_id;
use tower_rules::{Direction, Input, Player, Slot};

pub const LEFT: Action = Action(0);
pub const RIGHT: Action = Action(1);
pub const GRAB: Action = Action(2);
/// The ability buttons, in the order of [`Slot::BOTH`].
pub const ABILITIES: [Action; 2] = [Action(3), Action(4)];

pub const ACTIONS: &[ActionInfo] = &[
    ActionInfo::new(
        "left",
        message_id!("tower-action-left"),
        [Key::KeyA, Key::ArrowLeft],
        PadButton::Left,
    ),
    ActionInfo::new(
        "right",
        message_id!("tower-action-right"),
        [Key::KeyD, Key::ArrowRight],
        PadButton::Right,
    ),
    ActionInfo {
        can_toggle: true,
        ..ActionInfo::new(
            "grab",
            message_id!("tower-action-grab"),
            [Key::Space, Key::ArrowDown],
            PadButton::South,
        )
    },
    ActionInfo::new(
        "first_ability",
        message_id!("tower-action-first-ability"),
        [Key::KeyQ, Key::ArrowUp],
        PadButton::West,
    ),
    ActionInfo::new(
        "second_ability",
        message_id!("tower-action-second-ability"),
        [Key::KeyE, Key::Enter],
        PadButton::North,
    ),
];

/// Turns one person's buttons into an [`Input`].
#[derive(Default)]
pub struct InputMapper {
    /// The direction that was pressed last.
    latest: Option<Direction>,
    /// Whether grab is on, when it is set to toggle.
    latched: bool,
}

impl InputMapper {
    pub fn input(&mut self, player: &Player, controls: &Controls) -> Input {
        let ability = Slot::BOTH
            .into_iter()
            .find(|&slot| controls.pressed.contains(ABILITIES[slot as usize]));
        Input { heading: self.heading(controls), grab: self.grab(player, controls), ability }
    }

    /// With both directions held, the one pressed later is used, so a quick turn never stalls.
    fn heading(&mut self, controls: &Controls) -> Option<Direction> {
        let action = |direction| if direction == Direction::Left { LEFT } else { RIGHT };
        let pressed =
            Direction::BOTH.into_iter().find(|&way| controls.pressed.contains(action(way)));
        self.latest = pressed.or(self.latest);
        self.latest
            .into_iter()
            .chain(Direction::BOTH)
            .find(|&way| controls.held.contains(action(way)))
    }

    fn grab(&mut self, player: &Player, controls: &Controls) -> bool {
        if !controls.toggles.contains(GRAB) {
            return controls.held.contains(GRAB);
        }
        // The toggle turns itself off when the rules refuse or end the grab.
        if player.hold().is_none() && !player.wants_grab() {
            self.latched = false;
        }
        if controls.pressed.contains(GRAB) {
            self.latched = !self.latched;
        }
        self.latched
    }
}

pub const LAMPS: &[Lamp<Input>] = &[
    Lamp { face: Face::LEFT, is_lit: |input| input.heading == Some(Direction::Left) },
    Lamp { face: Face::RIGHT, is_lit: |input| input.heading == Some(Direction::Right) },
    Lamp { face: Face::Word(message_id!("tower-action-grab")), is_lit: |input| input.grab },
    Lamp {
        face: Face::Word(message_id!("tower-action-any-ability")),
        is_lit: |input| input.ability.is_some(),
    },
];
