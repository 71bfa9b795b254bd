//! Tells taps from drags, for each finger and for the mouse.

use quarters_cabinet::{Controls, Pointer, PointerId, PointerPhase};
use quarters_canvas::glam::Vec2;
use snowball_rules::{Snowball, ThingId};

use super::aim;
use super::buttons::{self, Button};
use crate::art;
use crate::view::vista::Vista;

/// A pointer that has gone further than this is dragging. One that came down on a pit is allowed
/// more, as it is often still chasing that pit.
const SLOP: f32 = 10.0;
const SLOP_ON_A_PIT: f32 = 36.0;
/// The ball goes further than the finger, so that a thumb can cross the slope.
const DRAG_GAIN: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Pressed(Button),
    Tapped(ThingId),
    /// `to` is across the slope.
    Dragged {
        to: f32,
    },
    /// Anywhere but on a button, in super.
    Held(Vec2),
}

#[derive(Clone, Copy)]
enum Role {
    /// With the pit that it came down on. The pit will have moved by the time that it lifts.
    Undecided(Option<ThingId>),
    Steering {
        last: Vec2,
        to: f32,
    },
    Spent,
}

#[derive(Default)]
pub struct Pointers(Vec<(PointerId, Role)>);

impl Pointers {
    pub fn read(&mut self, game: &Snowball, vista: &Vista, controls: &Controls) -> Vec<Gesture> {
        // One that lifted during a pause is never seen to.
        self.0.retain(|(id, _)| controls.pointers.iter().any(|it| it.id == *id && !it.is_new()));
        controls
            .pointers
            .iter()
            .filter_map(|pointer| self.follow(pointer, game, vista, controls))
            .collect()
    }

    fn follow(
        &mut self,
        pointer: &Pointer,
        game: &Snowball,
        vista: &Vista,
        controls: &Controls,
    ) -> Option<Gesture> {
        let &Pointer { id, phase, at, began_at } = pointer;
        let Some(index) = self.0.iter().position(|(known, _)| *known == id) else {
            let button = buttons::under(controls.viewport.safe_area(), game, began_at);
            let pit =
                aim::pit_under(game, vista, controls.viewport, at).filter(|_| pointer.is_new());
            self.0.push((id, if button.is_some() { Role::Spent } else { Role::Undecided(pit) }));
            return match button {
                Some(button) => pointer.is_new().then_some(Gesture::Pressed(button)),
                None => game.is_super().then_some(Gesture::Held(at)),
            };
        };
        let is_steered = self.0.iter().any(|(_, role)| matches!(role, Role::Steering { .. }));
        let role = &mut self.0[index].1;
        if let Role::Undecided(pit) = *role
            && at.distance(began_at) > if pit.is_some() { SLOP_ON_A_PIT } else { SLOP }
        {
            *role = if is_steered {
                Role::Spent
            } else {
                Role::Steering { last: began_at, to: game.ball.x.now }
            };
        }
        match (role, phase) {
            (Role::Spent, _) | (_, PointerPhase::Cancelled) => None,
            (role, _) if game.is_super() => {
                *role = Role::Steering { last: at, to: 0.0 };
                Some(Gesture::Held(at))
            }
            (Role::Undecided(pit), PointerPhase::Up) => pit.map(Gesture::Tapped),
            (Role::Undecided(_), _) => None,
            (Role::Steering { last, to }, _) => {
                let half_width = vista.spot(0.0, 0.0, 0.0)?.scale * art::HALF_WIDTH;
                let limit = 0.99 - game.ball.solid_radius();
                *to = (*to + DRAG_GAIN * (at.x - std::mem::replace(last, at).x) / half_width)
                    .clamp(-limit, limit);
                Some(Gesture::Dragged { to: *to })
            }
        }
    }
}
