//! The bottom centre of the HUD: icons for bombs and rockets that are out of view.

use quarters_cabinet::theme::{self, PAPER};
use quarters_canvas::glam::{Vec2, Vec3, vec2};
use quarters_canvas::motion::approach;
use quarters_canvas::{Canvas, Rect};
use tower_rules::{BlockKind, Board};

use crate::view::{FuseLeft, Projection, center_of, draw_explosive};

const SIZE: f32 = 54.0;
/// Each icon's distance from the middle, when both show.
pub const ICON_OFFSET: f32 = 56.0;
/// In a narrower pane, the icons stand above the ability buttons and the minimap.
const MIN_WIDTH_FOR_ONE_ROW: f32 = 760.0;

#[derive(Default)]
pub struct OffscreenIcons {
    bombs: Tracker,
    rockets: Tracker,
}

/// Follows the explosives of one kind.
#[derive(Default)]
struct Tracker {
    opacity: f32,
    /// The list is kept after the last explosive has gone, so that its icon can fade.
    explosives: Vec<TrackedExplosive>,
}

struct TrackedExplosive {
    center: Vec3,
    kind: BlockKind,
    fuse: FuseLeft,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Icon {
    pub kind: BlockKind,
    pub opacity: f32,
    /// The offset from the middle of the pane.
    pub across: f32,
    fuse: FuseLeft,
    /// The shorter way to the explosive: −1 or 1.
    way: f32,
}

impl Tracker {
    fn animate(&mut self, explosives: Vec<TrackedExplosive>, seconds: f32) {
        approach(&mut self.opacity, f32::from(!explosives.is_empty()), 0.12, seconds);
        if !explosives.is_empty() {
            self.explosives = explosives;
        }
    }

    /// An icon fades by how far its block is from coming into view, not by time, so it is gone by
    /// the first frame that shows the block.
    fn icon(&self, projection: Projection) -> Option<Icon> {
        let hidden = self.explosives.iter().filter(|it| projection.hidden_amount(it.center) > 0.0);
        let soonest = hidden.clone().min_by_key(|it| it.fuse.time)?;
        let most_hidden = hidden.map(|it| projection.hidden_amount(it.center)).fold(0.0, f32::max);
        let opacity = self.opacity * most_hidden;
        let way = projection.relative(soonest.center).x.signum();
        let icon = Icon { kind: soonest.kind, opacity, across: 0.0, fuse: soonest.fuse, way };
        (opacity > 0.004).then_some(icon)
    }
}

impl OffscreenIcons {
    pub fn animate(&mut self, board: &Board, seconds: f32) {
        let mut bombs = Vec::new();
        let mut rockets = Vec::new();
        for explosive in board.tower.explosives() {
            let tracked = TrackedExplosive {
                center: center_of(explosive.cell),
                kind: explosive.block.kind,
                fuse: FuseLeft::new(board.rules(), explosive.fuse),
            };
            if tracked.kind == BlockKind::Bomb {
                bombs.push(tracked);
            } else {
                rockets.push(tracked);
            }
        }
        self.bombs.animate(bombs, seconds);
        self.rockets.animate(rockets, seconds);
    }

    /// The bomb icon and the rocket icon. Each pushes the other aside as it fades in.
    pub fn icons(&self, projection: Projection) -> [Option<Icon>; 2] {
        let bomb = self.bombs.icon(projection);
        let rocket = self.rockets.icon(projection);
        let push =
            |other: Option<Icon>| ICON_OFFSET * other.map_or(0.0, |it| (2.0 * it.opacity).min(1.0));
        [
            bomb.map(|icon| Icon { across: -push(rocket), ..icon }),
            rocket.map(|icon| Icon { across: push(bomb), ..icon }),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, projection: Projection, time: f32) {
        let lift = if area.width() < MIN_WIDTH_FOR_ONE_ROW { 150.0 } else { 0.7 * SIZE };
        for icon in self.icons(projection).into_iter().flatten() {
            let at = area.at(0.5, 1.0) + vec2(icon.across, -lift);
            canvas.faded(icon.opacity, |canvas| {
                // Without a plate, the icon would look like a bomb in the tower behind it.
                let plate =
                    Rect::around(at + Vec2::X * icon.way * 0.14 * SIZE, vec2(1.7, 1.3) * SIZE);
                canvas.fill(plate.pill(), theme::INK.fade(0.92));
                canvas.stroke(plate.pill(), 2.0, theme::ALARM);
                let fuse = Some(icon.fuse);
                canvas
                    .placed(at, SIZE, |canvas| draw_explosive(canvas, icon.kind, fuse, 0.0, time));
                canvas.placed(at + Vec2::X * icon.way * 0.72 * SIZE, icon.way, |canvas| {
                    canvas.sprite(theme::CHEVRON, Rect::square(Vec2::ZERO, 22.0), PAPER);
                });
            });
        }
    }
}
