//! `TowerView` animates and draws one player's tower in 3D, with its character, camera and effects.

mod ability_effects;
mod blasts;
mod bursts;
mod camera;
mod decals;
mod effects;
mod explosive;
mod instances;
mod meshes;
mod placement;
mod snapshot;
mod space;

use quarters_canvas::glam::{Vec2, Vec3, vec2, vec3};
use quarters_canvas::motion::{Since, approach, ease, progress};
use quarters_canvas::{Canvas, Color, GLOW, Rect};
use tower_rules::SeatEvent;

use crate::figure::{Animation, Figure};
use ability_effects::draw_ability_effects;
use camera::FollowCamera;
use decals::Decals;
use effects::Effects;
pub use explosive::{FuseLeft, draw_explosive};
use instances::TowerModel;
pub use snapshot::SeatSnapshot;
use space::FIGURE_HEIGHT;
pub use space::{Projection, center_of, wrap};

const CAST_SECONDS: f32 = 0.5;
const PREVIEW_SIZE: f32 = 0.8;
/// A character stands this far in from the front of a block.
const FIGURE_INSET: f32 = 0.35;

pub struct TowerView {
    camera: FollowCamera,
    figure: Figure,
    effects: Effects,
    time: f32,
    /// The time since the held block last came to rest.
    steady_for: Since,
    /// How long blocks have been marked for damage.
    marked_for: Since,
    /// The time since an ability was used.
    last_cast: Since,
    /// How far the crane's hook has come down, from 0 to 1.
    crane: f32,
    /// The time since this tower lost the round.
    toppled: Option<Since>,
}

impl TowerView {
    pub fn new(snapshot: &SeatSnapshot) -> Self {
        Self {
            camera: FollowCamera::new(snapshot.positions.camera_target()),
            figure: Figure::default(),
            effects: Effects::default(),
            time: 0.0,
            steady_for: Since::LONG_AGO,
            marked_for: Since::LONG_AGO,
            last_cast: Since::LONG_AGO,
            crane: 0.0,
            toppled: None,
        }
    }

    /// How far the camera has circled, in columns.
    pub fn turn(&self) -> f32 {
        self.camera.turn()
    }

    pub fn react(&mut self, snapshot: &SeatSnapshot, event: &SeatEvent) {
        self.effects.react(snapshot.positions, event);
        if matches!(event, SeatEvent::Used { .. }) {
            self.last_cast = Since::NOW;
        }
        if matches!(event, SeatEvent::Grabbed | SeatEvent::Settled { .. }) {
            self.steady_for = Since::NOW;
        }
        if matches!(
            event,
            SeatEvent::Landed
                | SeatEvent::Grabbed
                | SeatEvent::Settled { .. }
                | SeatEvent::Bumped { .. }
        ) {
            self.figure.last_bounce = Since::NOW;
        }
    }

    /// Shows the effect of an undo in a puzzle.
    pub fn rewind(&mut self, snapshot: &SeatSnapshot) {
        self.effects.rewind(snapshot.positions);
        self.figure.last_bounce = Since::NOW;
    }

    pub fn animate(&mut self, snapshot: &SeatSnapshot, seconds: f32) {
        self.time += seconds;
        self.steady_for.advance(seconds);
        self.marked_for = if snapshot.marked.is_empty() {
            Since::NOW
        } else {
            Since(self.marked_for.0 + seconds)
        };
        match (snapshot.has_won, &mut self.toppled) {
            (Some(false), Some(since)) => since.advance(seconds),
            (Some(false), None) => {
                self.toppled = Some(Since::NOW);
                self.effects.shake(0.3);
            }
            (Some(true), _) => {
                self.effects.emit_confetti(snapshot.positions.feet() + Vec3::Y, seconds)
            }
            (None, _) => {}
        }
        self.camera.follow(snapshot.positions.camera_target(), seconds);
        let player = &snapshot.positions.board.player;
        let is_hoisting =
            player.hold().and_then(|hold| hold.roll).is_some_and(|it| it.kind.quarter_turns() == 0);
        approach(
            &mut self.crane,
            f32::from(player.modifiers.crane_moves > 0 || is_hoisting),
            0.1,
            seconds,
        );
        self.last_cast.advance(seconds);
        let is_casting = self.last_cast.0 < CAST_SECONDS && snapshot.has_won.is_none();
        let animation = if is_casting { Animation::Cast } else { snapshot.animation() };
        self.figure.animate(snapshot.class, animation, player.facing, seconds);
        self.effects.advance(seconds);
    }

    pub fn projection(&self, snapshot: &SeatSnapshot, area: Rect, distance: f32) -> Projection {
        self.camera.projection(
            area,
            distance,
            if snapshot.shake_and_flash { self.effects.shake_offset() } else { Vec2::ZERO },
        )
    }

    pub fn draw(&self, canvas: &mut Canvas, snapshot: &SeatSnapshot, projection: Projection) {
        let tower = TowerModel {
            effects: &self.effects,
            toppled: self.toppled,
            preview_size: self.preview_size(),
            time: self.time,
        };
        canvas.scene_3d(tower.scene_3d(snapshot, projection, canvas.quality()));
        if snapshot.has_won.is_none() {
            explosive::draw_on_tower(canvas, snapshot, projection, &self.effects.blasts, self.time);
            let decals = Decals {
                marked_for: self.marked_for,
                preview_size: self.preview_size(),
                time: self.time,
            };
            decals.draw(canvas, snapshot, projection);
            draw_ability_effects(canvas, snapshot, projection, self.crane, self.time);
        }
        self.draw_figure(canvas, snapshot, projection);
        self.effects.draw(canvas, projection, snapshot.positions.feet() + Vec3::Y * FIGURE_HEIGHT);
    }

    fn preview_size(&self) -> f32 {
        PREVIEW_SIZE * ease::cubic_out(self.steady_for.rising(0.1))
    }

    fn draw_figure(&self, canvas: &mut Canvas, snapshot: &SeatSnapshot, projection: Projection) {
        let falling_for = self.toppled.map_or(0.0, |since| (since.0 - 0.6).max(0.0));
        let fall_offset = vec3(0.0, 4.0 - 7.0 * falling_for, 1.0) * falling_for;
        let (feet, block) =
            projection.project(snapshot.positions.feet() - Vec3::Z * FIGURE_INSET + fall_offset);
        if !matches!(snapshot.animation(), Animation::Fall | Animation::Climb | Animation::Roll) {
            canvas.stretched_sprite(
                GLOW,
                Rect::around(feet, vec2(1.0, 0.3) * block),
                Color::BLACK.fade(0.7),
            );
        }
        let height = FIGURE_HEIGHT * block * (1.0 - progress(falling_for, 1.5, 2.2));
        self.figure.draw(canvas, snapshot.class, feet, height);
    }
}
