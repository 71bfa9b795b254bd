//! Flying by a finger, which moves the ship as far as it moves itself and so never hides it.

use match_rules::dimensions::FIELD;
use match_rules::{BulletHell, Steer};
use quarters_cabinet::{Controls, Pointer, PointerId, PointerPhase};
use quarters_canvas::glam::Vec2;

use crate::layout::Layout;

/// The ship goes a little further than the finger, so that a thumb can cross the field.
const GAIN: f32 = 1.2;
/// A flick is not owed more than this, or the ship would fly on long after it.
const LONGEST_LEAD: f32 = 110.0;

#[derive(Default)]
pub struct Finger(Option<Drag>);

#[derive(Clone, Copy)]
struct Drag {
    id: PointerId,
    last: Vec2,
    /// Where the ship is making for.
    goal: Vec2,
}

impl Finger {
    pub fn steer(
        &mut self,
        game: &BulletHell,
        layout: &Layout,
        controls: &Controls,
    ) -> Option<Steer> {
        let ship = game.field.ship.at.now;
        let mut flying = controls.pointers.iter().filter(|it: &&Pointer| {
            let is_down = matches!(it.phase, PointerPhase::Down | PointerPhase::Moved);
            is_down && it.id != PointerId::Mouse && !layout.board.contains(it.began_at)
        });
        let known = self
            .0
            .take()
            .and_then(|drag| Some((drag, flying.clone().find(|it| it.id == drag.id)?)));
        let (drag, pointer) = known.or_else(|| {
            flying.next().map(|it| (Drag { id: it.id, last: it.at, goal: ship }, it))
        })?;
        let moved = (pointer.at - drag.last) * GAIN * FIELD.x / layout.field.width().max(1.0);
        let lead = (game.field.ship.kept_on_field(drag.goal + moved) - ship)
            .clamp_length_max(LONGEST_LEAD);
        self.0 = Some(Drag { last: pointer.at, goal: ship + lead, ..drag });
        Some(Steer::new(lead / game.rules.speed))
    }
}
