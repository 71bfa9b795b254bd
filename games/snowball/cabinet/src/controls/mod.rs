//! Lists the game's actions with their default keys, and turns keys, sticks and pointers into its
//! input: steering, jumps, throws, items, the super item's second ball and the answer to a revive.

pub mod aim;
pub mod buttons;
mod pointers;

use quarters_cabinet::{
    Action, ActionInfo, AnswerGuard, Controls, Key, Nav, PadButton, PointerPhase,
};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_rules::Ticks;
use quarters_text::message_id;
use snowball_rules::{Answer, Input, Item, Phase, Snowball, Steer};

use crate::view::slope_view::SlopeView;
use aim::Marker;
use buttons::{Button, ReviveDialog};
use pointers::{Gesture, Pointers};

pub const LEFT: Action = Action(0);
pub const RIGHT: Action = Action(1);
pub const THROW: Action = Action(2);
pub const NEXT_PIT: Action = Action(3);
pub const JUMP: Action = Action(4);
pub const SHIELD: Action = Action(5);
pub const SUPER: Action = Action(6);
pub const UP: Action = Action(7);
pub const DOWN: Action = Action(8);

pub const ACTIONS: &[ActionInfo] = &[
    ActionInfo::new(
        "left",
        message_id!("snowball-action-left"),
        [Key::ArrowLeft, Key::KeyA],
        PadButton::Left,
    ),
    ActionInfo::new(
        "right",
        message_id!("snowball-action-right"),
        [Key::ArrowRight, Key::KeyD],
        PadButton::Right,
    ),
    ActionInfo::new(
        "throw",
        message_id!("snowball-action-throw"),
        [Key::KeyX, Key::KeyJ],
        PadButton::West,
    ),
    ActionInfo::new(
        "next_pit",
        message_id!("snowball-action-next-pit"),
        [Key::KeyZ, Key::KeyK],
        PadButton::RightBumper,
    ),
    ActionInfo::new(
        "jump",
        message_id!("snowball-action-jump"),
        [Key::Space, Key::KeyL],
        PadButton::South,
    ),
    ActionInfo::new(
        "shield",
        message_id!("snowball-action-shield"),
        [Key::KeyC, Key::KeyQ],
        PadButton::East,
    ),
    ActionInfo::new(
        "super",
        message_id!("snowball-action-super"),
        [Key::KeyV, Key::KeyE],
        PadButton::North,
    ),
    ActionInfo::new(
        "up",
        message_id!("snowball-action-up"),
        [Key::ArrowUp, Key::KeyW],
        PadButton::Up,
    ),
    ActionInfo::new(
        "down",
        message_id!("snowball-action-down"),
        [Key::ArrowDown, Key::KeyS],
        PadButton::Down,
    ),
];

/// In canvas units per second.
const SECOND_BALL_SPEED: f32 = 760.0;

/// The input state that is remembered from tick to tick.
#[derive(Default)]
pub struct InputState {
    pub marker: Marker,
    /// Whether a pointer was used more lately than a key.
    pub is_pointing: bool,
    pub hover: Option<Vec2>,
    pub second_ball: Option<Vec2>,
    /// Which button of the revive dialog has the focus.
    pub is_give_up_focused: bool,
    answer_guard: AnswerGuard,
    pointers: Pointers,
    /// The direction of the last steering key pressed: −1 or 1.
    latest_side: f32,
}

impl InputState {
    pub fn input(&mut self, game: &Snowball, view: &SlopeView, controls: &Controls) -> Input {
        self.hover = controls.hover.or(self.hover);
        self.is_pointing = controls.is_pointing;
        let gestures = self.pointers.read(game, view, controls);
        if let Phase::OfferingRevive(_) = game.phase {
            let can_answer = self.answer_guard.allows_in_play(controls);
            let answer = if can_answer { self.answer(controls) } else { None };
            return Input { answer, ..Input::NONE };
        }
        self.answer_guard = AnswerGuard::default();

        let pressed = |action| controls.pressed.contains(action);
        let tapped = |button| gestures.contains(&Gesture::Pressed(button));
        // Unless the super item is active, up jumps and down moves the marker, but not on a stick.
        let is_spare_key_pressed =
            |action| pressed(action) && controls.sticks[0] == Vec2::ZERO && !game.is_super();
        self.marker.update(game, view, pressed(NEXT_PIT) || is_spare_key_pressed(DOWN));
        let mut input = Input {
            steer: Steer::new(self.sideways(controls)),
            jump: pressed(JUMP) || is_spare_key_pressed(UP) || tapped(Button::Jump),
            throw: if pressed(THROW) { self.marker.pit } else { None },
            ..Input::NONE
        };
        if pressed(SHIELD) || tapped(Button::Item(Item::Shield)) {
            input.item = Some(Item::Shield);
        } else if pressed(SUPER) || tapped(Button::Item(Item::Super)) {
            input.item = Some(Item::Super);
        }
        let mut pointed = controls.hover;
        for gesture in gestures {
            match gesture {
                Gesture::Tapped(pit) => input.throw = Some(pit),
                Gesture::Dragged { to } => input.steer = game.steer_toward(to),
                Gesture::Held(at) => pointed = Some(at),
                Gesture::Pressed(_) => {}
            }
        }
        if game.is_super() {
            return self.fly_second_ball(game, view, controls, pointed, input);
        }
        self.second_ball = None;
        input
    }

    /// With both keys down the later one wins, so that a quick turn never stalls.
    fn sideways(&mut self, controls: &Controls) -> f32 {
        for (action, side) in [(LEFT, -1.0), (RIGHT, 1.0)] {
            if controls.pressed.contains(action) {
                self.latest_side = side;
            }
        }
        if controls.sticks[0] != Vec2::ZERO {
            return controls.sticks[0].x;
        }
        match [LEFT, RIGHT].map(|action| controls.held.contains(action)) {
            [true, true] => self.latest_side,
            [false, false] => controls.tilt,
            [left, right] => f32::from(right) - f32::from(left),
        }
    }

    fn fly_second_ball(
        &mut self,
        game: &Snowball,
        view: &SlopeView,
        controls: &Controls,
        pointed: Option<Vec2>,
        input: Input,
    ) -> Input {
        let [up, down] = [UP, DOWN].map(|action| f32::from(controls.held.contains(action)));
        let [stick, other_stick] = controls.sticks;
        let push =
            vec2(self.sideways(controls), if stick == Vec2::ZERO { down - up } else { stick.y });
        let step = (push + other_stick).clamp_length_max(1.0)
            * SECOND_BALL_SPEED
            * Ticks::ONE.as_seconds();
        let from = self.second_ball.unwrap_or(aim::second_ball_home(view));
        let at = pointed.unwrap_or(from + step).clamp(view.bounds.min, view.bounds.max);
        self.second_ball = Some(at);
        let Input { smash, second_ball, .. } = aim::send_second_ball(game, view, at);
        Input { steer: Steer::default(), smash, second_ball, ..input }
    }

    fn answer(&mut self, controls: &Controls) -> Option<Answer> {
        let ReviveDialog { answers, .. } = ReviveDialog::new(controls.viewport.safe_area());
        let under = |at: Vec2| {
            answers.into_iter().find(|(_, area)| area.contains(at)).map(|(answer, _)| answer)
        };
        if let Some(answer) = controls.hover.and_then(under) {
            self.is_give_up_focused = answer == Answer::GiveUp;
        }
        match controls.nav {
            Some(Nav::Accept) if self.is_give_up_focused => return Some(Answer::GiveUp),
            Some(Nav::Accept) => return Some(Answer::Revive),
            Some(Nav::Left | Nav::Up) => self.is_give_up_focused = false,
            Some(Nav::Right | Nav::Down) => self.is_give_up_focused = true,
            Some(Nav::Back) | None => {}
        }
        for pointer in &controls.pointers {
            if pointer.phase == PointerPhase::Up
                && let Some(answer) = under(pointer.at)
                && under(pointer.began_at) == Some(answer)
            {
                return Some(answer);
            }
        }
        None
    }
}
