//! The game's music, and the sound that each event plays.

use quarters_canvas::motion::progress;
use quarters_canvas::sound::Filter::{Band, High, Low};
use quarters_canvas::sound::Wave::{Noise, Saw, Sine, Square};
use quarters_canvas::sound::{
    BeatClock, Cue, Cues, Entry, Intensity, Layer, Music, Patch, Stinger, Tune,
};
use quarters_rules::Ticks;
use shape_rules::dimensions::BEAT_LENGTH;
use shape_rules::{Event, Phase, Rules, Runner, Shape, World};

use crate::Frame;
use crate::world::theme::Theme;

pub static RUN: Tune = Tune::new("run", include_str!("../assets/run.score"));
pub static LOBBY: Tune = Tune::new("lobby", include_str!("../assets/lobby.score"));
pub static DUNES: Tune = Tune::new("dunes", include_str!("../assets/dunes.score"));
pub static QUAY: Tune = Tune::new("quay", include_str!("../assets/quay.score"));
pub static HEIGHTS: Tune = Tune::new("heights", include_str!("../assets/heights.score"));
pub static HOLLOW: Tune = Tune::new("hollow", include_str!("../assets/hollow.score"));
pub static CITY: Tune = Tune::new("city", include_str!("../assets/city.score"));
pub const TUNES: &[&Tune] = &[&RUN, &DUNES, &QUAY, &HEIGHTS, &HOLLOW, &CITY, &LOBBY];

/// Warns that a wrong shape has made the run faster.
pub const FASTER: Cue = Cue { gain: 2.0, ..WRONG_SHAPE.tuned(0).ducking() };

/// The rising pitches of coins in a row and of the shape bar. They fit every chord of the tunes.
const SCALE: [i16; 8] = [0, 2, 4, 7, 9, 12, 14, 16];
/// A coin later than this after the last starts the scale again.
const STREAK_GAP: Ticks = Ticks(36);

const fn chime(pitch: f32, delay: f32, decay: f32) -> Layer {
    Layer::new(Sine, 0.16, decay).pitch(pitch).delay(delay)
}

static JUMP: Patch = Patch::new(
    60,
    &[
        Layer::new(Sine, 0.26, 0.14).glide(12.0),
        Layer::new(Square, 0.04, 0.08).glide(10.0).filter(Low(1200.0, 2400.0)),
    ],
);
static LAND: Patch = Patch::new(
    48,
    &[
        Layer::new(Sine, 0.24, 0.09).glide(-8.0),
        Layer::new(Noise, 0.08, 0.04).filter(Low(1600.0, 500.0)),
    ],
);
static BUMP: Patch = Patch::new(
    57,
    &[
        Layer::new(Sine, 0.22, 0.07).glide(-5.0),
        Layer::new(Noise, 0.1, 0.03).filter(Band(1800.0, 1200.0)),
    ],
);
static HOP: Patch = Patch::new(
    69,
    &[
        Layer::new(Sine, 0.24, 0.17).glide(14.0),
        Layer::new(Sine, 0.08, 0.1).pitch(12.0).glide(12.0),
    ],
);
static DROP: Patch = Patch::new(
    72,
    &[
        Layer::new(Square, 0.09, 0.13).glide(-26.0).filter(Low(3000.0, 500.0)),
        Layer::new(Sine, 0.22, 0.13).glide(-26.0),
    ],
);
static DASH: Patch = Patch::new(
    64,
    &[
        Layer::new(Noise, 0.3, 0.3).attack(0.01).filter(Band(1200.0, 5000.0)),
        Layer::new(Saw, 0.07, 0.2).glide(5.0).filter(Low(2500.0, 900.0)),
    ],
);
static GLIDE: Patch = Patch::new(
    88,
    &[
        Layer::new(Sine, 0.1, 0.6).glide(-2.0).attack(0.02),
        Layer::new(Sine, 0.07, 0.5).pitch(5.0).glide(-2.0).delay(0.08),
        Layer::new(Noise, 0.07, 0.6).attack(0.08).filter(High(5000.0, 3000.0)),
    ],
);
static COIN: Patch = Patch::new(
    79,
    &[Layer::new(Sine, 0.11, 0.05), Layer::new(Sine, 0.12, 0.22).pitch(5.0).delay(0.04)],
);
static GEM: Patch =
    Patch::new(84, &[chime(0.0, 0.0, 0.2), chime(7.0, 0.05, 0.25), chime(16.0, 0.1, 0.6)]);
static RIGHT_SHAPE: Patch = Patch::new(
    72,
    &[
        Layer::new(Sine, 0.28, 0.5),
        Layer::new(Sine, 0.1, 0.4).pitch(12.0).delay(0.03),
        Layer::new(Square, 0.05, 0.2).filter(Low(4000.0, 800.0)),
    ],
);
static WRONG_SHAPE: Patch = Patch::new(
    46,
    &[
        Layer::new(Saw, 0.22, 0.38).glide(13.0).filter(Low(2200.0, 4000.0)),
        Layer::new(Saw, 0.12, 0.38).pitch(6.0).glide(13.0).filter(Low(700.0, 2600.0)),
    ],
);
static POP: Patch = Patch::new(76, &[Layer::new(Sine, 0.14, 0.07).glide(5.0)]);
static TRANSFORM: Patch = Patch::new(
    72,
    &[
        chime(16.0, 0.08, 0.4),
        chime(12.0, 0.16, 0.4),
        chime(7.0, 0.24, 0.5),
        chime(0.0, 0.32, 0.9),
        Layer::new(Noise, 0.14, 0.7).attack(0.03).filter(Band(5000.0, 400.0)),
    ],
);
static ROCKET: Patch = Patch::new(
    36,
    &[
        Layer::new(Noise, 0.4, 2.4).attack(0.25).filter(Low(600.0, 2600.0)),
        Layer::new(Saw, 0.1, 1.8).glide(19.0).attack(0.1).filter(Low(400.0, 1400.0)),
    ],
);
static SHATTER: Patch = Patch::new(
    91,
    &[
        Layer::new(Noise, 0.2, 0.3).filter(High(3000.0, 7000.0)),
        Layer::new(Sine, 0.08, 0.3).pitch(3.4),
        Layer::new(Sine, 0.08, 0.35).pitch(-3.2).delay(0.06),
    ],
);
static SMASH: Patch = Patch::new(
    43,
    &[
        Layer::new(Sine, 0.34, 0.25).glide(-10.0),
        Layer::new(Noise, 0.3, 0.35).filter(Low(2600.0, 250.0)),
    ],
);
static CRASH: Patch = Patch::new(
    45,
    &[
        Layer::new(Sine, 0.42, 0.4).glide(-15.0),
        Layer::new(Noise, 0.32, 0.3).filter(Low(4500.0, 300.0)),
        Layer::new(Square, 0.05, 0.2).pitch(19.0).delay(0.16).filter(Low(1500.0, 600.0)),
        Layer::new(Square, 0.05, 0.55).pitch(12.0).delay(0.32).filter(Low(1500.0, 400.0)),
    ],
);

static SPRING: Patch = Patch::new(
    52,
    &[
        Layer::new(Sine, 0.26, 0.36).glide(22.0),
        Layer::new(Square, 0.05, 0.26).glide(24.0).filter(Low(700.0, 2600.0)),
    ],
);
static ORB: Patch = Patch::new(
    76,
    &[
        chime(0.0, 0.0, 0.3),
        chime(12.0, 0.02, 0.2),
        Layer::new(Sine, 0.16, 0.1).pitch(-12.0).glide(7.0),
    ],
);
static GUST: Patch =
    Patch::new(60, &[Layer::new(Noise, 0.24, 0.6).attack(0.09).filter(Band(500.0, 2400.0))]);
static FLIP: Patch = Patch::new(
    64,
    &[
        Layer::new(Sine, 0.16, 0.3).glide(12.0).attack(0.02),
        Layer::new(Sine, 0.12, 0.3).pitch(12.0).glide(-12.0).attack(0.02),
    ],
);
static CRUMBLE: Patch = Patch::new(
    50,
    &[
        Layer::new(Noise, 0.22, 0.12).filter(Band(1400.0, 600.0)),
        Layer::new(Noise, 0.18, 0.25).delay(0.07).filter(Low(1200.0, 300.0)),
    ],
);
static STYLE: Patch = Patch::new(
    84,
    &[Layer::new(Sine, 0.09, 0.12), Layer::new(Noise, 0.05, 0.08).filter(High(6000.0, 8000.0))],
);
static MULTIPLIER: Patch =
    Patch::new(72, &[chime(0.0, 0.0, 0.15), chime(7.0, 0.06, 0.15), chime(12.0, 0.12, 0.4)]);
static DEFLATE: Patch = Patch::new(67, &[Layer::new(Sine, 0.12, 0.28).glide(-9.0)]);
static FORK: Patch =
    Patch::new(79, &[chime(0.0, 0.0, 0.25), chime(-3.0, 0.14, 0.25), chime(5.0, 0.28, 0.5)]);

/// An endless run's tempo and layers follow its speed. A set course's tune keeps to its beat, and
/// gains layers toward the finish. `seconds` is zero while the game is paused.
pub fn music(frame: Frame, seconds: f32) -> Music {
    let game = frame.game;
    let music = Music { entry: Entry::OnTheBar, ..Theme::of(game.world()).tune.music() };
    if game.phase == Phase::Crashed {
        return Music { tempo: 0.8, gain: 0.45, intensity: Intensity::Calm, ..music };
    }
    if let Some(percent) = game.percent() {
        let clock = Some(beat_clock(frame, seconds));
        return Music {
            clock,
            intensity: Intensity::of(percent, 12, 60),
            entry: Entry::AtOnce,
            ..music
        };
    }
    let Rules { start_speed, top_speed, .. } = *game.rules;
    let intensity = Intensity::of(progress(game.speed.0, start_speed, top_speed), 0.15, 0.55);
    let entry = if game.metres() == 0 { Entry::AtOnce } else { Entry::OnTheBar };
    Music { tempo: (game.speed.0 / start_speed).sqrt(), intensity, entry, ..music }
}

/// A world's tune, as it plays behind a menu.
pub fn menu_music(world: World) -> Music {
    Music { intensity: Intensity::Calm, gain: 0.8, ..Theme::of(world).tune.music() }
}

fn beat_clock(frame: Frame, seconds: f32) -> BeatClock {
    let game = frame.game;
    // The music counts the player in to a checkpoint.
    let distance = match game.phase {
        _ if seconds == 0.0 => None,
        Phase::Running => Some(game.distance),
        Phase::Waiting(left) => Some(game.distance - f64::from(left.as_seconds() * game.speed.0)),
        _ => None,
    };
    BeatClock {
        beats_a_minute: 60.0 * game.speed.0 / BEAT_LENGTH * frame.speed.share(),
        beat: distance.filter(|&it| it >= 0.0).map(|it| it / f64::from(BEAT_LENGTH)),
    }
}

#[derive(Default)]
pub struct EventSounds {
    streak: usize,
    last_coin: Ticks,
}

impl EventSounds {
    pub fn react(&mut self, game: &Runner, event: &Event, cues: &mut Cues) {
        let cue = match *event {
            Event::Jumped => JUMP.cue(),
            Event::Trick(Shape::Circle) => HOP.cue(),
            Event::Trick(Shape::Square) => DROP.cue(),
            Event::Trick(Shape::Triangle) => DASH.cue(),
            Event::Trick(Shape::Star) => GLIDE.cue(),
            Event::Landed { slope } => Cue { gain: (0.3 - 0.25 * slope).min(1.5), ..LAND.cue() },
            Event::Bumped => BUMP.cue(),
            Event::Coin { .. } => {
                let gap = game.age.saturating_sub(self.last_coin);
                self.last_coin = game.age;
                self.streak = if gap > STREAK_GAP { 0 } else { (self.streak + 1) % SCALE.len() };
                COIN.tuned(SCALE[self.streak])
            }
            Event::Gem { .. } => GEM.tuned(0),
            Event::RightShape { bar, .. } => RIGHT_SHAPE.tuned(SCALE[usize::from(bar) - 1]),
            Event::WrongShape { .. } => FASTER,
            Event::HarmlessShape { .. } | Event::HeadStartEnded => POP.cue(),
            Event::Transformed { .. } => TRANSFORM.tuned(0),
            Event::HeadStartBegan => ROCKET.cue(),
            Event::ShieldBroke => SHATTER.cue(),
            Event::Smashed(_) => SMASH.cue(),
            Event::Sprang => SPRING.cue(),
            Event::OrbUsed => ORB.tuned(0),
            Event::UpdraughtEntered => GUST.cue(),
            Event::Flipped => FLIP.tuned(if game.body.is_upside_down { 5 } else { -5 }),
            Event::Crumbled => CRUMBLE.cue(),
            Event::Styled { is_multiplier_up: true, .. } => {
                MULTIPLIER.tuned(SCALE[game.multiplier() as usize])
            }
            Event::Styled { .. } => STYLE.tuned(SCALE[game.style.chain as usize % 4]),
            Event::MultiplierLost => DEFLATE.cue(),
            Event::ForkAnnounced(_) => FORK.tuned(0),
            Event::CheckpointSet | Event::Respawned => POP.cue(),
            Event::WorldEntered(_) | Event::Finished => {
                cues.stinger = Some(Stinger::Triumph);
                return;
            }
            Event::Milestone { .. } => {
                cues.stinger = Some(Stinger::Reward);
                return;
            }
            Event::Crashed => CRASH.cue().ducking(),
        };
        cues.play(cue);
    }
}
