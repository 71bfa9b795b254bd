//! Updates the parts of a run that are only for show (animation, trail, effects, ghost and sound),
//! and draws the world in order: landscape, platforms, pickups, ghost, player and effects.

use quarters_canvas::Canvas;
use quarters_canvas::glam::vec2;
use quarters_canvas::sound::Cues;
use quarters_rules::Ticks;
use shape_rules::dimensions::SIZE;
use shape_rules::{Event, Phase, PickupKind, Runner, ShapeMatch};

use super::camera::distance_between_ticks;
use super::event_effects::EventEffects;
use super::ghost::Ghost;
use super::item_effects::ItemEffects;
use crate::figure::animator::Animator;
use crate::figure::trail::TrailPath;
use crate::palette::PaletteColors;
use crate::sounds::{self, EventSounds};
use crate::world::sky::Sky;
use crate::world::{self, View, course};
use crate::{Frame, figure};

pub struct Effects {
    animator: Animator,
    trail_path: TrailPath,
    item_effects: ItemEffects,
    events: EventEffects,
    sounds: EventSounds,
    ghost: Ghost,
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
            distance: game.distance,
            time: 0.0,
        }
    }

    pub fn react(&mut self, frame: Frame, event: &Event, cues: &mut Cues) {
        self.animator.react(event);
        self.events.react(frame.game, event);
        self.sounds.react(frame.game, event, cues);
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32, cues: &mut Cues) {
        let Frame { game, blend, .. } = frame;
        let distance = distance_between_ticks(game, blend);
        let dx = (distance - self.distance) as f32;
        let middle = game.height.between(blend) + SIZE / 2.0;
        self.distance = distance;
        self.time += seconds;
        self.animator.animate(game.rules, game.shape_state.shape, &game.body, dx, seconds);
        self.trail_path.follow(distance, middle);
        self.item_effects.animate(game, seconds);
        self.events.animate(game, seconds);
        self.ghost.animate(frame, seconds);
        cues.music = Some(sounds::music(game));
    }

    /// `record` is the distance at which to draw a flag.
    pub fn draw_world(&self, canvas: &mut Canvas, view: &View, frame: Frame, record: Option<u32>) {
        let game = frame.game;
        let colors = PaletteColors::of(game.setup.look.palette);
        let sky = Sky::at(game.setup.time_of_day.sky_position(game.age));
        world::draw_landscape(canvas, view, sky, &colors, self.time);
        course::draw_markers(canvas, view, game.rules, record, &colors);
        self.draw_course(canvas, view, frame, &colors);
        self.ghost.draw(canvas, view, game.setup.look.face, &colors);
        self.draw_player(canvas, view, frame, &colors);
        self.events.draw(canvas, view, &colors);
        canvas.end_world(sky.look());
    }

    fn draw_course(&self, canvas: &mut Canvas, view: &View, frame: Frame, colors: &PaletteColors) {
        let Frame { game, blend, .. } = frame;
        for platform in game.platforms() {
            course::draw_platform(
                canvas,
                view,
                platform.moved(game.last_dx * (1.0 - blend)),
                colors,
            );
        }
        for pickup in &game.pickups {
            let x = pickup.x.between(blend);
            let y = pickup.y.between(blend);
            let shape_match = match pickup.kind {
                PickupKind::Shape(shape) => game.shape_state.classify(shape),
                PickupKind::Coin | PickupKind::Gem => ShapeMatch::Harmless,
            };
            course::draw_pickup(
                canvas,
                view.point(x, y),
                view.unit,
                (pickup.kind, shape_match),
                colors,
                self.time,
            );
        }
    }

    fn draw_player(&self, canvas: &mut Canvas, view: &View, frame: Frame, colors: &PaletteColors) {
        let game = frame.game;
        let look = frame.game.setup.look;
        let feet = view.point(0.0, game.height.between(frame.blend));
        let middle = feet - vec2(0.0, view.unit * SIZE / 2.0);
        course::draw_shadow(
            canvas,
            view,
            -SIZE / 2.0..SIZE / 2.0,
            game.height.between(frame.blend),
        );
        if game.phase != Phase::Crashed {
            canvas.placed(view.origin, view.unit, |canvas| {
                self.trail_path.draw(
                    canvas,
                    game.shape_state.shape,
                    colors.shape(game.shape_state.shape),
                    look.trail,
                );
            });
        }
        canvas.placed(middle, view.unit, |canvas| {
            self.item_effects.draw_behind(canvas, game, self.time)
        });
        // The player is translucent while it smashes through platforms. It does not blink, to
        // avoid flashing.
        let solidity = 1.0 - 0.45 * game.shield_grace.fraction_of(Ticks(20)).min(1.0);
        canvas.faded(solidity, |canvas| {
            figure::draw(canvas, feet, view.unit, self.animator.pose(), look.face, colors);
        });
        canvas
            .placed(middle, view.unit, |canvas| self.item_effects.draw_in_front(canvas, self.time));
    }
}
