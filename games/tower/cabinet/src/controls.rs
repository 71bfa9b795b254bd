use quarters_cabinet::{Action, ActionInfo, Controls, Key, PadButton};
use tower_rules::{Direction, Input, Player, Slot};

pub const LEFT: Action = Action(0);
pub const RIGHT: Action = Action(1);
pub const GRAB: Action = Action(2);
/// In the order of [`Slot::BOTH`].
pub const ABILITIES: [Action; 2] = [Action(3), Action(4)];

pub const ACTIONS: &[ActionInfo] = &[
    ActionInfo {
        id: "left",
        label: "Left",
        keys: [Key::KeyA, Key::ArrowLeft],
        pad: PadButton::Left,
        can_toggle: false,
    },
    ActionInfo {
        id: "right",
        label: "Right",
        keys: [Key::KeyD, Key::ArrowRight],
        pad: PadButton::Right,
        can_toggle: false,
    },
    ActionInfo {
        id: "grab",
        label: "Grab",
        keys: [Key::Space, Key::ArrowDown],
        pad: PadButton::South,
        can_toggle: true,
    },
    ActionInfo {
        id: "first_ability",
        label: "First ability",
        keys: [Key::KeyQ, Key::ArrowUp],
        pad: PadButton::West,
        can_toggle: false,
    },
    ActionInfo {
        id: "second_ability",
        label: "Second ability",
        keys: [Key::KeyE, Key::Enter],
        pad: PadButton::North,
        can_toggle: false,
    },
];

/// What has to be remembered to turn one person's buttons into an [`Input`].
#[derive(Default)]
pub struct Hands {
    latest: Option<Direction>,
    latched: bool,
}

impl Hands {
    pub fn input(&mut self, player: &Player, controls: &Controls) -> Input {
        let ability = Slot::BOTH
            .into_iter()
            .find(|&slot| controls.pressed.contains(ABILITIES[slot as usize]));
        Input { heading: self.heading(controls), grab: self.grab(player, controls), ability }
    }

    /// With both directions down the later one wins, so that a quick turn never stalls.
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
        // A grab that the rules have refused or ended must not take another press to undo.
        self.latched &= player.hold().is_some() || player.is_reaching();
        self.latched ^= controls.pressed.contains(GRAB);
        self.latched
    }
}
