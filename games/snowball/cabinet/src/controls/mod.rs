//! From keys, sticks and pointers to the game's input.

pub mod aim;
pub mod buttons;
mod pointers;

use quarters_cabinet::{Action, ActionInfo, Controls, Key, Nav, PadButton, PointerPhase};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_rules::Ticks;
use snowball_rules::{Answer, Input, Item, Phase, Snowball, Steer};

use crate::view::vista::Vista;
use aim::Marker;
use buttons::{Button, Offer};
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
    ActionInfo::new("left", "Left", [Key::ArrowLeft, Key::KeyA], PadButton::Left),
    ActionInfo::new("right", "Right", [Key::ArrowRight, Key::KeyD], PadButton::Right),
    ActionInfo::new("throw", "Throw", [Key::KeyX, Key::KeyJ], PadButton::West),
    ActionInfo::new("next_pit", "Next pit", [Key::KeyZ, Key::KeyK], PadButton::RightBumper),
    ActionInfo::new("jump", "Jump", [Key::Space, Key::KeyL], PadButton::South),
    ActionInfo::new("shield", "Shield", [Key::KeyC, Key::KeyQ], PadButton::East),
    ActionInfo::new("super", "Super", [Key::KeyV, Key::KeyE], PadButton::North),
    ActionInfo::new("up", "Up, in super", [Key::ArrowUp, Key::KeyW], PadButton::Up),
    ActionInfo::new("down", "Down, in super", [Key::ArrowDown, Key::KeyS], PadButton::Down),
];

/// On the canvas, a second.
const SECOND_BALL_SPEED: f32 = 760.0;
/// At the start of an offer, a press is taken to be left over from the run.
const DEAF_TIME: Ticks = Ticks(24);

/// What has to be remembered from tick to tick.
#[derive(Default)]
pub struct Hands {
    pub marker: Marker,
    /// Whether a pointer was used more lately than a key.
    pub are_pointing: bool,
    pub hover: Option<Vec2>,
    pub second_ball: Option<Vec2>,
    pub lean_to_giving_up: bool,
    pointers: Pointers,
    latest_side: f32,
}

impl Hands {
    pub fn input(&mut self, game: &Snowball, vista: &Vista, controls: &Controls) -> Input {
        self.hover = controls.hover.or(self.hover);
        self.are_pointing = controls.is_pointing;
        let gestures = self.pointers.read(game, vista, controls);
        if let Phase::OfferingRevive(left) = game.phase {
            let answer = (left + DEAF_TIME <= game.rules.offer_time)
                .then(|| self.answer(controls))
                .flatten();
            return Input { answer, ..Input::NONE };
        }

        let pressed = |action| controls.pressed.contains(action);
        let tapped = |button| gestures.contains(&Gesture::Pressed(button));
        // Outside super, up and down are free. A stick must not press them as it steers.
        let spare =
            |action| pressed(action) && controls.sticks[0] == Vec2::ZERO && !game.is_super();
        self.marker.update(game, vista, pressed(NEXT_PIT) || spare(DOWN));
        let mut input = Input {
            steer: Steer::new(self.sideways(controls)),
            jump: pressed(JUMP) || spare(UP) || tapped(Button::Jump),
            throw: self.marker.pit.filter(|_| pressed(THROW)),
            item: [(Item::Shield, SHIELD), (Item::Super, SUPER)]
                .into_iter()
                .find(|&(item, action)| pressed(action) || tapped(Button::Item(item)))
                .map(|(item, _)| item),
            ..Input::NONE
        };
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
            return self.fly_second_ball(game, vista, controls, pointed, input);
        }
        self.second_ball = None;
        input
    }

    /// With both keys down the later one wins, so that a quick turn never stalls.
    fn sideways(&mut self, controls: &Controls) -> f32 {
        for (action, side) in [(LEFT, -1.0), (RIGHT, 1.0)] {
            self.latest_side =
                if controls.pressed.contains(action) { side } else { self.latest_side };
        }
        match [LEFT, RIGHT].map(|action| controls.held.contains(action)) {
            _ if controls.sticks[0] != Vec2::ZERO => controls.sticks[0].x,
            [true, true] => self.latest_side,
            [false, false] => controls.tilt,
            [left, right] => f32::from(right) - f32::from(left),
        }
    }

    fn fly_second_ball(
        &mut self,
        game: &Snowball,
        vista: &Vista,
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
        let from = self.second_ball.unwrap_or(aim::second_ball_home(vista));
        let at = pointed.unwrap_or(from + step).clamp(vista.bounds.min, vista.bounds.max);
        self.second_ball = Some(at);
        Input {
            steer: Steer::default(),
            smash: aim::hazard_touched(game, vista, at),
            second_ball: Some(aim::to_lens(vista, at)),
            ..input
        }
    }

    fn answer(&mut self, controls: &Controls) -> Option<Answer> {
        let Offer { answers, .. } = Offer::new(controls.viewport.safe_area());
        let under = |at: Vec2| {
            answers.into_iter().find(|(_, area)| area.contains(at)).map(|(answer, _)| answer)
        };
        if let Some(answer) = controls.hover.and_then(under) {
            self.lean_to_giving_up = answer == Answer::GiveUp;
        }
        match controls.nav {
            Some(Nav::Accept) if self.lean_to_giving_up => return Some(Answer::GiveUp),
            Some(Nav::Accept) => return Some(Answer::Revive),
            Some(Nav::Left | Nav::Up) => self.lean_to_giving_up = false,
            Some(Nav::Right | Nav::Down) => self.lean_to_giving_up = true,
            Some(Nav::Back) | None => {}
        }
        let mut lifted = controls.pointers.iter().filter(|it| it.phase == PointerPhase::Up);
        lifted.find_map(|pointer| {
            under(pointer.at).filter(|&answer| under(pointer.began_at) == Some(answer))
        })
    }
}
