//! Turns each finger and the mouse into gestures: pressing a button, tapping a pit, dragging to
//! steer, or holding the super item's second ball.

use quarters_cabinet::{Controls, Pointer, PointerId, PointerPhase};
use quarters_canvas::glam::Vec2;
use snowball_rules::{EntityId, Snowball};

use super::aim;
use super::buttons::{self, Button};
use crate::art;
use crate::view::slope_view::SlopeView;

/// A pointer that has gone further than this is dragging. One that came down on a pit is allowed
/// more, as it is often still chasing that pit.
const DRAG_THRESHOLD: f32 = 10.0;
const DRAG_THRESHOLD_ON_PIT: f32 = 36.0;
/// The ball goes further than the finger, so that a thumb can cross the slope.
const DRAG_GAIN: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Pressed(Button),
    Tapped(EntityId),
    /// `to` is across the slope.
    Dragged {
        to: f32,
    },
    /// A pointer is down anywhere but on a button, while the super item is active.
    Held(Vec2),
}

#[derive(Clone, Copy)]
enum PointerState {
    /// The pointer may still tap or drag. It remembers the pit that it came down on, which will
    /// have moved by the time that it lifts.
    Undecided(Option<EntityId>),
    Steering {
        last: Vec2,
        to: f32,
    },
    /// The pointer does nothing more until it lifts.
    Ignored,
}

#[derive(Default)]
pub struct Pointers(Vec<(PointerId, PointerState)>);

impl Pointers {
    pub fn read(&mut self, game: &Snowball, view: &SlopeView, controls: &Controls) -> Vec<Gesture> {
        // A pointer that lifted during a pause sends no `Up`, so it is forgotten here.
        self.0.retain(|(id, _)| controls.pointers.iter().any(|it| it.id == *id && !it.is_new()));
        let mut gestures = Vec::new();
        for pointer in &controls.pointers {
            if let Some(gesture) = self.follow(pointer, game, view, controls) {
                gestures.push(gesture);
            }
        }
        gestures
    }

    /// Starts tracking a pointer. One that was already down, through a pause, presses nothing.
    fn begin(
        &mut self,
        pointer: &Pointer,
        game: &Snowball,
        view: &SlopeView,
        controls: &Controls,
    ) -> Option<Gesture> {
        if let Some(button) = buttons::under(controls.viewport.safe_area(), game, pointer.began_at)
        {
            self.0.push((pointer.id, PointerState::Ignored));
            return if pointer.is_new() { Some(Gesture::Pressed(button)) } else { None };
        }
        let pit = if pointer.is_new() {
            aim::pit_under(game, view, controls.viewport, pointer.at)
        } else {
            None
        };
        self.0.push((pointer.id, PointerState::Undecided(pit)));
        if game.is_super() { Some(Gesture::Held(pointer.at)) } else { None }
    }

    fn follow(
        &mut self,
        pointer: &Pointer,
        game: &Snowball,
        view: &SlopeView,
        controls: &Controls,
    ) -> Option<Gesture> {
        let &Pointer { id, phase, at, began_at } = pointer;
        let Some(index) = self.0.iter().position(|(known, _)| *known == id) else {
            return self.begin(pointer, game, view, controls);
        };
        let is_steered =
            self.0.iter().any(|(_, state)| matches!(state, PointerState::Steering { .. }));
        let state = &mut self.0[index].1;
        if let PointerState::Undecided(pit) = *state
            && at.distance(began_at)
                > if pit.is_some() { DRAG_THRESHOLD_ON_PIT } else { DRAG_THRESHOLD }
        {
            *state = if is_steered {
                PointerState::Ignored
            } else {
                PointerState::Steering { last: began_at, to: game.ball.x.now }
            };
        }
        match (state, phase) {
            (PointerState::Ignored, _) | (_, PointerPhase::Cancelled) => None,
            (state, _) if game.is_super() => {
                *state = PointerState::Steering { last: at, to: 0.0 };
                Some(Gesture::Held(at))
            }
            (PointerState::Undecided(pit), PointerPhase::Up) => pit.map(Gesture::Tapped),
            (PointerState::Undecided(_), _) => None,
            (PointerState::Steering { last, to }, _) => {
                let half_width = view.point(0.0, 0.0, 0.0)?.scale * art::HALF_WIDTH;
                let limit = 0.99 - game.ball.solid_radius();
                *to = (*to + DRAG_GAIN * (at.x - last.x) / half_width).clamp(-limit, limit);
                *last = at;
                Some(Gesture::Dragged { to: *to })
            }
        }
    }
}
