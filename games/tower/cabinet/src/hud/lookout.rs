//! The bottom centre of the HUD: icons for bombs and rockets that are out of view.

use quarters_cabinet::theme::{self, PAPER};
use quarters_canvas::glam::{Vec2, Vec3, vec2};
use quarters_canvas::motion::approach;
use quarters_canvas::{Canvas, Rect};
use tower_rules::{Contender, Make};

use crate::view::{FuseLeft, Lens, center_of, draw_explosive};

const SIZE: f32 = 54.0;
/// From the middle, when both show.
pub const APART: f32 = 56.0;
/// In a narrower pane, the icons stand above the ability buttons and the strip.
const NARROWEST_IN_LINE: f32 = 760.0;

/// Bombs, then rockets.
#[derive(Default)]
pub struct Lookout([Watch; 2]);

#[derive(Default)]
struct Watch {
    presence: f32,
    /// They are kept after the last has gone, for as long as its icon fades.
    places: Vec<(Vec3, Make, FuseLeft)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Icon {
    pub make: Make,
    pub opacity: f32,
    /// From the middle of the pane.
    pub across: f32,
    fuse: FuseLeft,
    /// The shorter way to it: −1 or 1.
    way: f32,
}

impl Lookout {
    pub fn animate(&mut self, contender: &Contender, seconds: f32) {
        for (watch, is_for_bombs) in self.0.iter_mut().zip([true, false]) {
            let own = contender
                .tower
                .explosives()
                .filter(|it| (it.block.make == Make::Bomb) == is_for_bombs);
            let places: Vec<_> = own
                .map(|it| {
                    (center_of(it.cell), it.block.make, FuseLeft::new(contender.rules(), it.fuse))
                })
                .collect();
            approach(&mut watch.presence, f32::from(!places.is_empty()), 0.12, seconds);
            if !places.is_empty() {
                watch.places = places;
            }
        }
    }

    /// An icon fades by how far its block is from coming into view, not by time, so it is gone by
    /// the first frame that shows the block.
    pub fn icons(&self, lens: Lens) -> [Option<Icon>; 2] {
        let icons = self.0.each_ref().map(|watch| {
            let hidden = watch.places.iter().filter(|(at, ..)| lens.hiddenness(*at) > 0.0);
            let &(at, make, fuse) = hidden.clone().min_by_key(|(.., fuse)| fuse.time)?;
            let opacity =
                watch.presence * hidden.map(|(at, ..)| lens.hiddenness(*at)).fold(0.0, f32::max);
            let way = lens.relative(at).x.signum();
            (opacity > 0.004).then_some(Icon { make, opacity, across: 0.0, fuse, way })
        });
        let push =
            |other: Option<Icon>| APART * other.map_or(0.0, |it| (2.0 * it.opacity).min(1.0));
        [(0, -1.0), (1, 1.0)].map(|(index, side)| {
            icons[index].map(|icon| Icon { across: side * push(icons[1 - index]), ..icon })
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, lens: Lens, time: f32) {
        let lift = if area.width() < NARROWEST_IN_LINE { 150.0 } else { 0.7 * SIZE };
        for icon in self.icons(lens).into_iter().flatten() {
            let at = area.at(0.5, 1.0) + vec2(icon.across, -lift);
            canvas.faded(icon.opacity, |canvas| {
                // On a plate, or it would look like a bomb in the tower behind it.
                let plate =
                    Rect::around(at + Vec2::X * icon.way * 0.14 * SIZE, vec2(1.7, 1.3) * SIZE);
                canvas.fill(plate.pill(), theme::INK.fade(0.92));
                canvas.stroke(plate.pill(), 2.0, theme::ALARM);
                let fuse = Some(icon.fuse);
                canvas
                    .placed(at, SIZE, |canvas| draw_explosive(canvas, icon.make, fuse, 0.0, time));
                canvas.placed(at + Vec2::X * icon.way * 0.72 * SIZE, icon.way, |canvas| {
                    canvas.sprite(theme::CHEVRON, Rect::square(Vec2::ZERO, 22.0), PAPER);
                });
            });
        }
    }
}
