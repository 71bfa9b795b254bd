//! One player's tower in 3D, with its character, camera and effects.

mod blasts;
mod camera;
mod decals;
mod effects;
mod gadgets;
mod instances;
mod meshes;
mod placement;
mod space;

use quarters_canvas::glam::{Vec2, Vec3, vec2, vec3};
use quarters_canvas::motion::{Since, approach, ease, progress};
use quarters_canvas::{Canvas, Color, GLOW, Rect};
use quarters_rules::{Outcome, Seat};
use tower_rules::{
    Block, Cell, Class, Contacts, Direction, Lesson, Mode, Motion, Phase, SeatEvent, Topplers,
};

use crate::figure::{Act, Figure};
use crate::hud::DANGEROUS_LINES;
use camera::Follower;
use effects::Effects;
pub use gadgets::{FuseLeft, LAST_SECONDS, draw_explosive};
use placement::Moment;
pub use space::{Lens, center_of, wrap};

/// In blocks.
const FIGURE_HEIGHT: f32 = 1.4;
/// In seconds.
const CAST_TIME: f32 = 0.5;
const GHOST_SIZE: f32 = 0.8;
/// A character stands this far in from the front of a block.
const FIGURE_INSET: f32 = 0.35;

/// What the state says about one seat, for one frame.
pub struct Sight<'a> {
    moment: Moment<'a>,
    class: Class,
    marked: Vec<Cell>,
    /// Once the round has ended.
    has_won: Option<bool>,
    has_flag: bool,
    shake_and_flash: bool,
}

/// A held block as it would be after one more roll.
struct Ghost {
    block: Block,
    center: Vec3,
    contacts: Contacts,
}

impl<'a> Sight<'a> {
    pub fn new(game: &'a Topplers, seat: Seat, blend: f32, shake_and_flash: bool) -> Self {
        let is_playing = game.phase == Phase::Playing;
        Self {
            moment: Moment {
                contender: &game.round[seat],
                blend: if is_playing { blend } else { 1.0 },
                round_is_over: game.phase.round_outcome().is_some(),
            },
            class: game.setup.classes[seat.index()],
            marked: game.round.marked(seat).filter(|_| is_playing).collect(),
            has_won: game.phase.round_outcome().map(|outcome| outcome == Outcome::Won(seat)),
            has_flag: game.setup.mode == Mode::Tutorial && game.tutorial.lesson == Lesson::Walk,
            shake_and_flash,
        }
    }

    fn ghosts(&self) -> impl Iterator<Item = Ghost> {
        let tower = &self.moment.contender.tower;
        let hold = self
            .moment
            .contender
            .player
            .hold()
            .filter(|hold| hold.roll.is_none() && self.has_won.is_none());
        let held = hold.and_then(|hold| tower.top(hold.column));
        Direction::BOTH.into_iter().filter_map(move |direction| {
            let (from, block) = held?;
            let knack = self.moment.contender.player.knack;
            let to = tower
                .landing(block, from, direction, knack.gait(0))
                .filter(|_| !knack.is_out_of_moves)?;
            Some(Ghost {
                block: to.block,
                center: self.moment.cell(to.cell),
                contacts: tower.contacts(to.block, to.cell),
            })
        })
    }

    fn act(&self) -> Act {
        let contender = self.moment.contender;
        match (self.has_won, contender.player.motion) {
            (Some(true), _) | (None, Motion::Riding) => Act::Cheer,
            (Some(false), _) | (None, Motion::Falling) => Act::Fall,
            (None, Motion::Standing)
                if contender.tower.lines() <= DANGEROUS_LINES
                    && contender.line_timer.is_running() =>
            {
                Act::Fret
            }
            (None, Motion::Standing) => Act::Stand,
            (None, Motion::Walking | Motion::Vaulting { .. }) => Act::Walk,
            (None, Motion::Climbing) => Act::Climb,
            (None, Motion::Holding(hold)) if hold.roll.is_some() => Act::Roll,
            (None, Motion::Holding(_)) => Act::Grip,
            (None, Motion::Stumbling { .. }) => Act::Stumble,
        }
    }
}

pub struct View {
    follower: Follower,
    figure: Figure,
    effects: Effects,
    time: f32,
    /// Since the held block last came to rest.
    steady_for: Since,
    marked_for: Since,
    last_cast: Since,
    /// How far the crane's hook has come down, from 0 to 1.
    crane: f32,
    toppled: Option<Since>,
}

impl View {
    pub fn new(sight: &Sight) -> Self {
        Self {
            follower: Follower::new(sight.moment.track()),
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
        self.follower.turn()
    }

    pub fn react(&mut self, sight: &Sight, event: &SeatEvent) {
        self.effects.react(sight.moment, event);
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

    /// A puzzle has gone back a step.
    pub fn rewind(&mut self, sight: &Sight) {
        self.effects.rewind(sight.moment);
        self.figure.last_bounce = Since::NOW;
    }

    pub fn animate(&mut self, sight: &Sight, seconds: f32) {
        self.time += seconds;
        self.steady_for.advance(seconds);
        self.marked_for =
            if sight.marked.is_empty() { Since::NOW } else { Since(self.marked_for.0 + seconds) };
        match (sight.has_won, &mut self.toppled) {
            (Some(false), Some(since)) => since.advance(seconds),
            (Some(false), None) => {
                self.toppled = Some(Since::NOW);
                self.effects.shake(0.3);
            }
            (Some(true), _) => self.effects.shower(sight.moment.feet() + Vec3::Y, seconds),
            (None, _) => {}
        }
        self.follower.follow(sight.moment.track(), seconds);
        let player = &sight.moment.contender.player;
        let is_hoisting =
            player.hold().and_then(|hold| hold.roll).is_some_and(|it| it.kind.quarter_turns() == 0);
        approach(
            &mut self.crane,
            f32::from(player.knack.crane_moves > 0 || is_hoisting),
            0.1,
            seconds,
        );
        self.last_cast.advance(seconds);
        let is_casting = self.last_cast.0 < CAST_TIME && sight.has_won.is_none();
        let act = if is_casting { Act::Cast } else { sight.act() };
        self.figure.animate(sight.class, act, player.facing, seconds);
        self.effects.advance(seconds);
    }

    pub fn lens(&self, sight: &Sight, area: Rect, distance: f32) -> Lens {
        self.follower.lens(
            area,
            distance,
            if sight.shake_and_flash { self.effects.tremor() } else { Vec2::ZERO },
        )
    }

    pub fn draw(&self, canvas: &mut Canvas, sight: &Sight, lens: Lens) {
        canvas.scene_3d(self.scene_3d(sight, lens, canvas.quality()));
        if sight.has_won.is_none() {
            self.draw_gadgets(canvas, sight, lens);
            self.draw_decals(canvas, sight, lens);
            self.draw_knack(canvas, sight, lens);
        }
        self.draw_figure(canvas, sight, lens);
        self.effects.draw(canvas, lens, sight.moment.feet() + Vec3::Y * FIGURE_HEIGHT);
    }

    fn ghost_size(&self) -> f32 {
        GHOST_SIZE * ease::cubic_out(self.steady_for.rising(0.1))
    }

    fn draw_figure(&self, canvas: &mut Canvas, sight: &Sight, lens: Lens) {
        let falling_for = self.toppled.map_or(0.0, |since| (since.0 - 0.6).max(0.0));
        let plunge = vec3(0.0, 4.0 - 7.0 * falling_for, 1.0) * falling_for;
        let (feet, block) = lens.project(sight.moment.feet() - Vec3::Z * FIGURE_INSET + plunge);
        if !matches!(sight.act(), Act::Fall | Act::Climb | Act::Roll) {
            canvas.stretched_sprite(
                GLOW,
                Rect::around(feet, vec2(1.0, 0.3) * block),
                Color::BLACK.fade(0.7),
            );
        }
        let height = FIGURE_HEIGHT * block * (1.0 - progress(falling_for, 1.5, 2.2));
        self.figure.draw(canvas, sight.class, feet, height);
    }
}
