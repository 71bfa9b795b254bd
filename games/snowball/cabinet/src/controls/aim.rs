//! Which pit or hazard a place on the screen means. Only what can be seen can be meant.

use quarters_canvas::glam::Vec2;
use quarters_canvas::{Rect, Viewport};
use snowball_rules::{Snowball, Thing, ThingId};

use crate::view::things::area_of;
use crate::view::vista::{Vista, clearness};

/// In logical pixels.
const MIN_TARGET: f32 = 48.0;
/// On the canvas.
pub const SECOND_BALL_RADIUS: f32 = 38.0;
/// The marker keeps to pits that are this many seconds away: not too late to hit, nor too far to
/// judge.
const MARKED_SECONDS: std::ops::Range<f32> = 0.1..2.8;

/// Each hazard that shows, the nearest first, with the part of the screen that it covers.
fn in_sight<'a>(game: &'a Snowball, vista: &'a Vista) -> impl Iterator<Item = (&'a Thing, Rect)> {
    let clear = game.field.ahead().take_while(|it| clearness(vista.place.until(it.segment)) > 0.1);
    clear
        .filter(|thing| thing.threat().is_some())
        .filter_map(|thing| Some((thing, area_of(vista, thing)?)))
}

/// A pit's picture comes before the margin round another, which makes a far one large enough to hit.
pub fn pit_under(game: &Snowball, vista: &Vista, viewport: Viewport, at: Vec2) -> Option<ThingId> {
    let least = MIN_TARGET * viewport.scale_factor / viewport.pixels_per_unit();
    let aimed = |(pit, area): (&Thing, Rect)| {
        let target = Rect::around(area.center(), area.size().max(Vec2::splat(least)));
        let off_centre = ((at - area.center()) / area.size()).length();
        let rank = if area.contains(at) { off_centre } else { 1.0 + at.distance(area.center()) };
        (pit.can_be_thrown_at() && target.contains(at)).then_some((pit.id, rank))
    };
    in_sight(game, vista).filter_map(aimed).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(pit, _)| pit)
}

pub fn hazard_touched(game: &Snowball, vista: &Vista, ball: Vec2) -> Option<ThingId> {
    let is_touched =
        |area: &Rect| ball.clamp(area.min, area.max).distance(ball) <= SECOND_BALL_RADIUS;
    in_sight(game, vista).find(|(_, area)| is_touched(area)).map(|(thing, _)| thing.id)
}

pub fn second_ball_home(vista: &Vista) -> Vec2 {
    vista.spot(14.0, 0.0, 120.0).map_or(vista.lens.center, |spot| spot.at)
}

/// A place on the screen in terms that mean about the same in any window.
pub fn to_lens(vista: &Vista, at: Vec2) -> [i16; 2] {
    ((at - vista.lens.center) / vista.lens.size * 100.0).round().to_array().map(|part| part as i16)
}

pub fn from_lens(vista: &Vista, at: Vec2) -> Vec2 {
    vista.lens.center + at / 100.0 * vista.lens.size
}

/// The pit that keys or a gamepad will throw at.
#[derive(Default)]
pub struct Marker {
    pub pit: Option<ThingId>,
    /// Moved there by the player, and so kept until it is out or past.
    is_chosen: bool,
}

impl Marker {
    /// Left alone, it takes the pit of the nearest row that is most in the ball's way.
    pub fn update(&mut self, game: &Snowball, vista: &Vista, move_on: bool) {
        let is_markable = |pit: &&Thing| {
            pit.can_be_thrown_at() && MARKED_SECONDS.contains(&game.seconds_until(pit.segment))
        };
        let mut pits: Vec<_> =
            in_sight(game, vista).map(|(thing, _)| thing).filter(is_markable).collect();
        pits.sort_by(|a, b| a.segment.cmp(&b.segment).then(a.x.total_cmp(&b.x)));
        let marked = pits.iter().position(|pit| Some(pit.id) == self.pit);
        let pit = match marked {
            Some(index) if move_on => pits.get((index + 1) % pits.len()),
            Some(index) if self.is_chosen => pits.get(index),
            _ => {
                let apart = |pit: &Thing| (pit.x - game.ball.x.now).abs();
                let nearest_row = pits.iter().take_while(|pit| pit.segment == pits[0].segment);
                nearest_row.min_by(|a, b| apart(a).total_cmp(&apart(b)))
            }
        };
        self.is_chosen = marked.is_some() && (self.is_chosen || move_on);
        self.pit = pit.map(|pit| pit.id);
    }
}
