//! Updates the parts of a run that are only for show (animation, trail, effects, ghost and sound),
//! and draws the world in order: landscape, obstacles, pickups, ghost, player and effects.

use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{approach, progress};
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Color, Rect};
use quarters_rules::Ticks;
use shape_rules::dimensions::SIZE;
use shape_rules::{Event, Phase, PickupKind, Runner, ShapeMatch};

use super::camera::distance_between_ticks;
use super::event_effects::EventEffects;
use super::ghost::Ghost;
use super::item_effects::ItemEffects;
use super::worn_ledges::WornLedges;
use crate::figure::animator::Animator;
use crate::figure::shatter::Shatter;
use crate::figure::trail::TrailPath;
use crate::palette::PaletteColors;
use crate::sounds::{self, EventSounds};
use crate::world::obstacles::ObstaclePainter;
use crate::world::sky::Sky;
use crate::world::theme::Place;
use crate::world::{Landscape, View, course, ground};
use crate::{Frame, art, figure};

pub struct Effects {
    animator: Animator,
    trail_path: TrailPath,
    item_effects: ItemEffects,
    events: EventEffects,
    sounds: EventSounds,
    ghost: Ghost,
    worn_ledges: WornLedges,
    shatter: Option<Shatter>,
    /// How far the figure is drawn from its true height. An orb moves it at once, and this eases that.
    height_lag: f32,
    /// The distance run at the last frame.
    distance: f64,
    /// Seconds since the scene was made.
    time: f32,
}

impl Effects {
    pub fn new(game: &Runner) -> Self {
        Self {
            animator: Animator::new(game.shape_state.shape),
            trail_path: TrailPath::starting_at(game.distance, game.body.middle()),
            item_effects: ItemEffects::default(),
            events: EventEffects::default(),
            sounds: EventSounds::default(),
            ghost: Ghost::new(game.shape_state.shape),
            worn_ledges: WornLedges::default(),
            shatter: None,
            height_lag: 0.0,
            distance: game.distance,
            time: 0.0,
        }
    }

    pub fn react(&mut self, frame: Frame, event: &Event, cues: &mut Cues) {
        let game = frame.game;
        match event {
            Event::Respawned => *self = Self { time: self.time, ..Self::new(game) },
            Event::OrbUsed => self.height_lag = 0.7 * (game.height.before - game.height.now),
            _ => {}
        }
        self.animator.react(event);
        self.events.react(game, event);
        self.sounds.react(game, event, cues);
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32, cues: &mut Cues) {
        let Frame { game, blend, .. } = frame;
        let distance = distance_between_ticks(game, blend);
        let dx = (distance - self.distance) as f32;
        self.distance = distance;
        self.time += seconds;
        approach(&mut self.height_lag, 0.0, 0.05, seconds);
        self.animator.animate(game.rules, game.shape_state.shape, &game.body, dx, seconds);
        self.trail_path.follow(distance, self.height(frame) + SIZE / 2.0);
        self.worn_ledges.follow(game);
        if game.has_crashed() {
            let color = PaletteColors::of(game.setup.look.palette).shape(game.shape_state.shape);
            let pose = self.animator.pose();
            self.shatter
                .get_or_insert_with(|| Shatter::of(pose, game.body.middle(), color))
                .animate(seconds);
        }
        self.item_effects.animate(game, seconds);
        self.events.animate(game, seconds);
        self.ghost.animate(frame, seconds);
        cues.music = Some(sounds::music(frame, seconds));
    }

    fn height(&self, frame: Frame) -> f32 {
        frame.game.height.between(frame.blend) + self.height_lag
    }

    /// `record` is the distance at which to draw a flag.
    pub fn draw_world(&self, canvas: &mut Canvas, view: &View, frame: Frame, record: Option<u32>) {
        let game = frame.game;
        let colors = PaletteColors::of(game.setup.look.palette);
        let sky = Sky::at(game.setup.time_of_day.sky_position(game.age));
        let landscape =
            Landscape { sky, place: Place::of(game, view.distance), colors, time: self.time };
        landscape.draw(canvas, view);
        ground::draw_foreground(canvas, view, &landscape);
        if canvas.high_contrast {
            canvas.end_scenery();
            let ground = view.point(0.0, 0.0).y;
            canvas.fill(Rect::new(view.area.min.x, ground, view.area.width(), 4.0), Color::WHITE);
        }
        self.events.draw_behind(canvas, view, &colors);
        if game.course_run.is_none() {
            course::draw_markers(canvas, view, game.rules, record, &colors);
        }
        draw_course_markers(canvas, view, game);
        self.draw_course(canvas, view, frame, &colors);
        self.ghost.draw(canvas, view, game.setup.look);
        match &self.shatter {
            Some(shatter) => canvas.placed(view.origin, view.unit, |canvas| shatter.draw(canvas)),
            None => self.draw_player(canvas, view, frame, &colors),
        }
        self.events.draw(canvas, view, &colors);
        canvas.end_world(sky.look());
    }

    fn draw_course(&self, canvas: &mut Canvas, view: &View, frame: Frame, colors: &PaletteColors) {
        let Frame { game, blend, .. } = frame;
        let painter = ObstaclePainter {
            view,
            rules: game.rules,
            colors,
            time: self.time,
            player: Some(game.shape_state.shape),
            worn: &self.worn_ledges.seen_from(view.distance),
        };
        painter.draw(canvas, game.obstacles(), game.last_dx * (1.0 - blend));
        for pickup in &game.pickups {
            let x = pickup.x.between(blend);
            let at = view.point(x, pickup.y.between(blend));
            let shape_match = match pickup.kind {
                PickupKind::Shape(shape) => game.shape_state.classify(shape),
                PickupKind::Coin | PickupKind::Gem => ShapeMatch::Harmless,
            };
            // A set course's gems are only a glint until the player is near.
            let is_hidden = pickup.kind == PickupKind::Gem && game.course_run.is_some();
            let opacity = if is_hidden { progress(x, 9.0, 5.0).max(0.2) } else { 1.0 };
            canvas.faded(opacity, |canvas| {
                let kind = (pickup.kind, shape_match);
                course::draw_pickup(canvas, at, view.unit_at(x), kind, colors, self.time);
            });
        }
    }

    fn draw_player(&self, canvas: &mut Canvas, view: &View, frame: Frame, colors: &PaletteColors) {
        let game = frame.game;
        let look = game.setup.look;
        let shape = game.shape_state.shape;
        let feet = view.point(0.0, self.height(frame));
        let middle = feet - vec2(0.0, view.unit * SIZE / 2.0);
        ground::draw_shadow(canvas, view, -SIZE / 2.0..SIZE / 2.0, self.height(frame));
        canvas.placed(view.origin, view.unit, |canvas| {
            if game.phase != Phase::Finished {
                self.trail_path.draw(canvas, shape, colors.shape(shape), look.trail);
            }
            self.trail_path.draw_companion(canvas, look.companion, self.time);
        });
        canvas.placed(middle, view.unit, |canvas| {
            self.item_effects.draw_behind(canvas, game, self.time)
        });
        // The player is translucent while it smashes through platforms. It does not blink, to
        // avoid flashing.
        let solidity = 1.0 - 0.45 * game.shield_grace.fraction_of(Ticks(20)).min(1.0);
        canvas.faded(solidity, |canvas| {
            figure::draw(canvas, feet, view.unit, self.animator.pose(), look)
        });
        canvas
            .placed(middle, view.unit, |canvas| self.item_effects.draw_in_front(canvas, self.time));
    }
}

/// Draws a set course's finish line, and the checkpoint of a practice.
fn draw_course_markers(canvas: &mut Canvas, view: &View, game: &Runner) {
    let Some(run) = &game.course_run else { return };
    course::draw_finish(canvas, view, run.course.layout().length - view.distance as f32);
    let x = (run.checkpoint.distance - view.distance) as f32;
    if game.setup.practice && view.shows(x, x) {
        let at = view.point(x - 0.5, run.checkpoint.body.middle() + 0.15);
        canvas.sprite(art::FLAG, Rect::square(at, 1.1 * view.unit), Color::WHITE);
    }
}
