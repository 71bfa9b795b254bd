//! Finds the visible pit or hazard at a place on the screen, and keeps the marker on the pit that
//! keys will throw at. Also converts the super item's second ball to and from screen positions.

use quarters_canvas::glam::Vec2;
use quarters_canvas::{Rect, Viewport};
use snowball_rules::{Entity, EntityId, Input, SecondBall, Snowball};

use crate::view::entities::screen_area;
use crate::view::slope_view::{SlopeView, visibility};

/// The least size of a pit's touch target, in logical pixels.
const MIN_TARGET: f32 = 48.0;
/// In canvas units.
pub const SECOND_BALL_RADIUS: f32 = 38.0;
/// The marker keeps to pits that are this many seconds away: not too late to hit, nor too far to
/// judge.
const MARKED_SECONDS: std::ops::Range<f32> = 0.1..2.8;

/// Each hazard that shows, the nearest first, with the part of the screen that it covers.
fn in_sight<'a>(
    game: &'a Snowball,
    view: &'a SlopeView,
) -> impl Iterator<Item = (&'a Entity, Rect)> {
    let clear =
        game.entities.ahead().take_while(|it| visibility(view.position.until(it.segment)) > 0.1);
    clear
        .filter(|entity| entity.threat().is_some())
        .filter_map(|entity| Some((entity, screen_area(view, game, entity)?)))
}

/// The pit at a place on the screen. A far pit has a margin that makes it large enough to hit, but
/// a pit's own picture wins over another's margin.
pub fn pit_under(
    game: &Snowball,
    view: &SlopeView,
    viewport: Viewport,
    at: Vec2,
) -> Option<EntityId> {
    let least = MIN_TARGET * viewport.scale_factor / viewport.pixels_per_unit();
    let mut best = None;
    let mut best_rank = f32::INFINITY;
    for (pit, area) in in_sight(game, view) {
        let target = Rect::around(area.center(), area.size().max(Vec2::splat(least)));
        if !game.can_throw_at(pit) || !target.contains(at) {
            continue;
        }
        let off_centre = ((at - area.center()) / area.size()).length();
        let rank = if area.contains(at) { off_centre } else { 1.0 + at.distance(area.center()) };
        if rank < best_rank {
            best = Some(pit.id);
            best_rank = rank;
        }
    }
    best
}

/// The input that sends the second ball to a place on the screen.
pub fn send_second_ball(game: &Snowball, view: &SlopeView, at: Vec2) -> Input {
    let is_touched = |area: &Rect| at.clamp(area.min, area.max).distance(at) <= SECOND_BALL_RADIUS;
    let mut touched = in_sight(game, view).filter(|(_, area)| is_touched(area)).map(|(it, _)| it);
    if game.mountain.is_none() {
        let smash = touched.next().map(|entity| entity.id);
        return Input { smash, second_ball: Some(to_projection(view, at)), ..Input::NONE };
    }
    // A tall hazard covers ground that is far behind it, and the player means the hazard.
    let target = touched.find(|it| it.threat().is_some_and(|it| !game.ball.is_safe_from(it)));
    let (ahead, x) = match target {
        Some(entity) => (game.position.until(entity.segment), game.x_now(entity)),
        None => view.locate(at),
    };
    Input { second_ball: Some(SecondBall { x, ahead }.as_input()), ..Input::NONE }
}

pub fn second_ball_home(view: &SlopeView) -> Vec2 {
    view.point(14.0, 0.0, 120.0).map_or(view.projection.center, |point| point.at)
}

/// Version 1 stores a place on the screen, in coordinates that mean about the same in any window.
fn to_projection(view: &SlopeView, at: Vec2) -> [i16; 2] {
    ((at - view.projection.center) / view.projection.size * 100.0)
        .round()
        .to_array()
        .map(|part| part as i16)
}

pub fn from_projection(view: &SlopeView, at: Vec2) -> Vec2 {
    view.projection.center + at / 100.0 * view.projection.size
}

/// The pit that keys or a gamepad will throw at.
#[derive(Default)]
pub struct Marker {
    pub pit: Option<EntityId>,
    /// Whether the player moved the marker here. If so, it stays until the pit is out or passed.
    is_chosen: bool,
}

impl Marker {
    /// Unless the player has moved it, the marker takes the pit of the nearest row that is most in
    /// the ball's way.
    pub fn update(&mut self, game: &Snowball, view: &SlopeView, move_on: bool) {
        let is_markable = |pit: &&Entity| {
            pit.can_be_thrown_at() && MARKED_SECONDS.contains(&game.seconds_until(pit.segment))
        };
        let mut pits: Vec<_> =
            in_sight(game, view).map(|(entity, _)| entity).filter(is_markable).collect();
        pits.sort_by(|a, b| a.segment.cmp(&b.segment).then(a.x.total_cmp(&b.x)));
        let marked = pits.iter().position(|pit| Some(pit.id) == self.pit);
        let pit = match marked {
            Some(index) if move_on => pits.get((index + 1) % pits.len()),
            Some(index) if self.is_chosen => pits.get(index),
            _ => {
                let apart = |pit: &Entity| (pit.x - game.ball.x.now).abs();
                let nearest_row = pits.iter().take_while(|pit| pit.segment == pits[0].segment);
                nearest_row.min_by(|a, b| apart(a).total_cmp(&apart(b)))
            }
        };
        self.is_chosen = marked.is_some() && (self.is_chosen || move_on);
        self.pit = pit.map(|pit| pit.id);
    }
}
