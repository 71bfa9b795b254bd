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
mod toppling;

use quarters_cabinet::theme::PLAYERS;
use quarters_canvas::glam::{Vec2, Vec3, vec2};
use quarters_canvas::motion::{Since, approach, ease};
use quarters_canvas::{Canvas, Color, GLOW, Rect};
use tower_rules::{Cause, ColumnId, Direction, SeatEvent};

use crate::figure::{Animation, Character, Figure, Mood, Outfit};
use ability_effects::draw_ability_effects;
use camera::FollowCamera;
use decals::Decals;
use effects::Effects;
pub use explosive::{FuseLeft, draw_explosive};
use instances::TowerModel;
#[cfg(test)]
pub use instances::cover;
pub use snapshot::SeatSnapshot;
use space::FIGURE_HEIGHT;
pub use space::{Projection, center_of, wrap};
use toppling::Toppling;

const CAST_SECONDS: f32 = 0.5;
const HURT_SECONDS: f32 = 0.55;
const PREVIEW_SIZE: f32 = 0.72;
/// A character stands this far in from the front of a block.
const FIGURE_INSET: f32 = 0.35;

pub struct TowerView {
    pub outfit: Outfit,
    /// The side that the tower falls to if it loses, which should be away from the other tower.
    pub falls_toward: Direction,
    /// Whether the character is see-through, to show a move that was never made.
    pub is_ghost: bool,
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
    /// The time since damage landed or something blew up.
    last_hurt: Since,
    /// How far the crane's hook has come down, from 0 to 1.
    crane: f32,
    /// The time since this tower lost the round.
    toppled: Option<Since>,
}

impl TowerView {
    pub fn new(snapshot: &SeatSnapshot) -> Self {
        Self {
            outfit: Outfit::Usual,
            falls_toward: Direction::Left,
            is_ghost: false,
            last_hurt: Since::LONG_AGO,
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
        if matches!(
            event,
            SeatEvent::DamageLanded { .. } | SeatEvent::Destroyed { cause: Cause::Bomb, .. }
        ) {
            self.last_hurt = Since::NOW;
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

    /// Shows damage arriving from the other tower.
    pub fn strike(&mut self, snapshot: &SeatSnapshot, blocks: u32) {
        self.effects.strike(snapshot.strike_point(), blocks);
        self.figure.last_bounce = Since::NOW;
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
        if self.toppled.is_some() {
            let tower = &snapshot.positions.board.tower;
            let height = ColumnId::all().map(|column| tower[column].height()).max();
            self.camera.take_in(height.unwrap_or(0) as f32, seconds);
        } else {
            self.camera.follow(snapshot.positions.camera_target(), seconds);
        }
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
        self.last_hurt.advance(seconds);
        let animation = match snapshot.has_won {
            None if self.last_hurt.0 < HURT_SECONDS => Animation::Hurt,
            None if self.last_cast.0 < CAST_SECONDS => Animation::Cast,
            _ => snapshot.animation(),
        };
        self.figure.mood = snapshot.mood();
        if self.figure.mood == Mood::Fired {
            self.effects.emit_embers(snapshot.positions.feet(), seconds);
        }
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
            is_falling: self.toppled.is_some(),
            preview_size: self.preview_size(),
            time: self.time,
        };
        canvas.scene_3d(tower.scene_3d(snapshot, projection, canvas.quality()));
        let toppling = self.toppled.map(|since| Toppling { since, toward: self.falls_toward });
        if let Some(toppling) = toppling {
            canvas.scene_3d(TowerModel::falling_scene(
                snapshot,
                toppling,
                projection,
                canvas.quality(),
            ));
        }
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
        self.draw_figure(canvas, snapshot, toppling.map_or(projection, |it| it.tipped(projection)));
        self.effects.draw(canvas, projection, snapshot.positions.feet() + Vec3::Y * FIGURE_HEIGHT);
    }

    fn preview_size(&self) -> f32 {
        PREVIEW_SIZE * ease::cubic_out(self.steady_for.rising(0.1))
    }

    fn draw_figure(&self, canvas: &mut Canvas, snapshot: &SeatSnapshot, projection: Projection) {
        // A beaten character is thrown clear of the top.
        let thrown = self.toppled.map_or(0.0, |since| 2.5 * (since.0 - 0.9).max(0.0));
        let feet = snapshot.positions.feet() - Vec3::Z * FIGURE_INSET + Vec3::Y * thrown;
        let (feet, block) = projection.project(feet);
        let animation = snapshot.animation();
        if !matches!(
            animation,
            Animation::Fall | Animation::Defeat | Animation::Climb | Animation::Roll
        ) {
            let shadow = Rect::around(feet, vec2(1.0, 0.3) * block);
            canvas.stretched_sprite(GLOW, shadow, Color::BLACK.fade(0.7));
        }
        let height = FIGURE_HEIGHT * block;
        if self.is_ghost {
            canvas.glow(Rect::square(feet - Vec2::Y * height / 2.0, 2.2 * height), PLAYERS[0]);
        }
        let who = Character { class: snapshot.class, outfit: self.outfit };
        let spin = self.falls_toward.sign() as f32 * 0.12 * thrown;
        canvas.faded(if self.is_ghost { 0.6 } else { 1.0 }, |canvas| {
            canvas
                .turned(feet, Vec2::ONE, spin, |it| self.figure.draw(it, who, Vec2::ZERO, height));
        });
    }
}
