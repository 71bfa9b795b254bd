//! The game's music, the sound that each event plays, and the wind and rumble of rolling.

use quarters_cabinet::sounds::REFUSE;
use quarters_canvas::sound::Filter::{Band, High, Low};
use quarters_canvas::sound::Wave::{Noise, Saw, Sine, Square};
use quarters_canvas::sound::{
    Cue, Cues, Entry, Intensity, Layer, Music, Note, Patch, Stinger, Tune,
};
use quarters_rules::Ticks;
use snowball_rules::{EntityKind, Event, Hazard, Item, Move, Region, Snowball, Surface, Thing};

static FOREST: Tune = Tune::new("forest", include_str!("../assets/forest.score"));
static VILLAGE: Tune = Tune::new("village", include_str!("../assets/village.score"));
static GLACIER: Tune = Tune::new("glacier", include_str!("../assets/glacier.score"));
static NIGHT: Tune = Tune::new("night", include_str!("../assets/night.score"));
static RESORT: Tune = Tune::new("resort", include_str!("../assets/resort.score"));
static SPRINGS: Tune = Tune::new("springs", include_str!("../assets/springs.score"));
static RAILWAY: Tune = Tune::new("railway", include_str!("../assets/railway.score"));
static VOLCANO: Tune = Tune::new("volcano", include_str!("../assets/volcano.score"));
pub static LOBBY: Tune = Tune::new("lobby", include_str!("../assets/lobby.score"));
pub const TUNES: &[&Tune] =
    &[&FOREST, &VILLAGE, &GLACIER, &NIGHT, &RESORT, &SPRINGS, &RAILWAY, &VOLCANO, &LOBBY];

/// Warns that the super ball no longer protects.
pub const SUPER_ENDED: Cue = Cue { gain: 1.4, ..FALL.tuned(0).ducking() };
/// Warns that the yeti has begun to follow.
pub const CHASE_BEGAN: Cue = ROAR.tuned(0).ducking();

const SCALE: [i16; 8] = [0, 2, 4, 7, 9, 12, 14, 16];
/// Continuous sounds are made of short overlapping grains, and this is the time between two.
const GRAIN: Ticks = Ticks(10);

const fn chime(pitch: f32, delay: f32, decay: f32) -> Layer {
    Layer::new(Sine, 0.15, decay).pitch(pitch).delay(delay)
}

const fn thud(gain: f32, decay: f32) -> Layer {
    Layer::new(Sine, gain, decay).glide(-11.0)
}

const fn crunch(gain: f32, delay: f32, hertz: f32) -> Layer {
    Layer::new(Noise, gain, 0.12).delay(delay).filter(Band(hertz, 0.5 * hertz))
}

/// The rumble's overtones carry its pitch on speakers too small for the note itself.
pub static RUMBLE: Patch = Patch::new(
    45,
    &[
        Layer::new(Saw, 0.09, 0.6).attack(0.12).filter(Low(330.0, 240.0)),
        Layer::new(Noise, 0.2, 0.6).attack(0.12).filter(Low(260.0, 180.0)),
    ],
);
static WIND: Patch =
    Patch::new(60, &[Layer::new(Noise, 0.05, 0.7).attack(0.15).filter(Band(1300.0, 1000.0))]);
static SCRAPE: Patch =
    Patch::new(60, &[Layer::new(Noise, 0.26, 0.4).attack(0.02).filter(Band(2600.0, 1700.0))]);
static COIN: Patch = Patch::new(84, &[Layer::new(Sine, 0.1, 0.05), chime(7.0, 0.04, 0.2)]);
static COIN_PILE: Patch = Patch::new(
    84,
    &[chime(0.0, 0.0, 0.1), chime(4.0, 0.04, 0.1), chime(7.0, 0.08, 0.12), chime(12.0, 0.12, 0.35)],
);
static CRYSTAL: Patch = Patch::new(
    88,
    &[
        chime(0.0, 0.0, 0.6).glide(0.3),
        chime(-5.0, 0.0, 0.4),
        Layer::new(Sine, 0.05, 0.5).pitch(15.0).delay(0.06),
    ],
);
static SIZZLE: Patch = Patch::new(
    50,
    &[thud(0.34, 0.25), Layer::new(Noise, 0.26, 0.7).attack(0.01).filter(High(2500.0, 6000.0))],
);
static KNOCK: Patch = Patch::new(
    47,
    &[
        thud(0.42, 0.3),
        crunch(0.3, 0.0, 1500.0),
        Layer::new(Square, 0.06, 0.25).glide(-7.0).filter(Low(1200.0, 300.0)),
    ],
);
static CLANG: Patch = Patch::new(
    48,
    &[thud(0.4, 0.3), chime(27.3, 0.0, 0.3), chime(33.6, 0.0, 0.2), crunch(0.24, 0.0, 3500.0)],
);
static CRACK: Patch = Patch::new(
    91,
    &[
        crunch(0.3, 0.0, 5000.0),
        chime(0.0, 0.0, 0.2),
        chime(-5.6, 0.04, 0.3),
        thud(0.25, 0.15).pitch(-40.0),
    ],
);
static CRUSH: Patch = Patch::new(
    41,
    &[
        thud(0.34, 0.25),
        crunch(0.3, 0.0, 900.0),
        crunch(0.24, 0.06, 1500.0),
        chime(43.0, 0.1, 0.25),
    ],
);
static THROW: Patch = Patch::new(
    67,
    &[
        Layer::new(Noise, 0.24, 0.3).attack(0.03).filter(Band(700.0, 2600.0)),
        Layer::new(Sine, 0.14, 0.14).glide(9.0),
    ],
);
static PUT_OUT: Patch = Patch::new(
    72,
    &[
        Layer::new(Noise, 0.24, 0.1).filter(Low(1400.0, 400.0)),
        Layer::new(Noise, 0.09, 0.45).attack(0.04).filter(High(4000.0, 7000.0)),
        Layer::new(Sine, 0.22, 0.45).delay(0.03),
    ],
);
static JUMP: Patch = Patch::new(
    52,
    &[
        Layer::new(Sine, 0.28, 0.32).glide(19.0),
        Layer::new(Noise, 0.12, 0.6).attack(0.08).filter(Band(900.0, 2400.0)),
    ],
);
static LAND: Patch =
    Patch::new(45, &[thud(0.36, 0.2), Layer::new(Noise, 0.22, 0.22).filter(Low(1500.0, 300.0))]);
static PASS: Patch = Patch::new(79, &[chime(0.0, 0.0, 0.2).glide(5.0)]);
static RISE: Patch = Patch::new(
    72,
    &[chime(0.0, 0.0, 0.3), chime(4.0, 0.07, 0.3), chime(7.0, 0.14, 0.35), chime(12.0, 0.21, 0.8)],
);
static FALL: Patch =
    Patch::new(72, &[chime(12.0, 0.0, 0.25), chime(7.0, 0.1, 0.25), chime(0.0, 0.2, 0.6)]);
static FREEZE: Patch = Patch::new(
    84,
    &[
        Layer::new(Noise, 0.14, 0.5).attack(0.15).filter(High(2000.0, 8000.0)),
        chime(0.0, 0.1, 0.5),
        chime(7.0, 0.18, 0.7),
    ],
);
static MELT: Patch = Patch::new(
    69,
    &[
        Layer::new(Sine, 0.2, 0.9).glide(-22.0).attack(0.02),
        Layer::new(Sine, 0.14, 0.09).pitch(7.0).glide(9.0).delay(0.6),
        Layer::new(Sine, 0.12, 0.09).pitch(2.0).glide(9.0).delay(0.78),
    ],
);
static POP: Patch = Patch::new(
    67,
    &[Layer::new(Sine, 0.2, 0.12).glide(5.0), crunch(0.12, 0.0, 1800.0), chime(12.0, 0.03, 0.14)],
);
static SWISH: Patch =
    Patch::new(60, &[Layer::new(Noise, 0.2, 0.22).attack(0.04).filter(Band(3200.0, 900.0))]);
static SPLASH: Patch = Patch::new(
    62,
    &[
        Layer::new(Noise, 0.22, 0.4).attack(0.01).filter(Band(1500.0, 3000.0)),
        Layer::new(Sine, 0.12, 0.1).glide(10.0).delay(0.08),
    ],
);
static ROAR: Patch = Patch::new(
    50,
    &[
        Layer::new(Saw, 0.3, 1.1).attack(0.08).glide(-6.0).filter(Low(1800.0, 500.0)),
        Layer::new(Saw, 0.2, 1.0).attack(0.1).pitch(0.6).glide(-7.0).filter(Low(1400.0, 400.0)),
        Layer::new(Noise, 0.3, 0.9).attack(0.1).filter(Band(1100.0, 500.0)),
        Layer::new(Sine, 0.16, 0.8).attack(0.06).pitch(38.0).glide(-3.0),
    ],
);
static STOMP: Patch = Patch::new(43, &[thud(0.3, 0.2), crunch(0.14, 0.0, 500.0)]);
static MILESTONE: Patch = Patch::new(96, &[Layer::new(Sine, 0.025, 0.3).attack(0.01)]);

pub fn react(game: &Snowball, event: &Event, cues: &mut Cues) {
    match event {
        Event::Grew { .. } => cues.stinger = Some(Stinger::Reward),
        Event::ChaseWon { .. } | Event::Arrived => cues.stinger = Some(Stinger::Triumph),
        Event::Hurt(_) | Event::Bitten => cues.stinger = Some(Stinger::Setback),
        _ => {}
    }
    let cue = match *event {
        Event::Coin { entity, .. } if entity.kind == EntityKind::CoinPile => COIN_PILE.cue(),
        Event::Coin { .. } => COIN.cue(),
        Event::Crystal(_) => CRYSTAL.tuned(SCALE[usize::from(game.energy.0 / 20)] - 4),
        Event::CrystalRow => RISE.tuned(12),
        Event::Hurt(entity) => match entity.kind {
            EntityKind::Hazard(Hazard::Pit(_) | Hazard::Other(Thing::Lava)) => SIZZLE.cue(),
            EntityKind::Hazard(Hazard::Trap) => CLANG.cue(),
            _ => KNOCK.cue(),
        },
        Event::Blocked { .. } => CRACK.cue(),
        Event::Crushed { .. } | Event::ChaseWon { .. } => {
            CRUSH.tuned(6 - 2 * game.ball.size as i16)
        }
        // The note climbs with the combo, from a start that sinks as the ball grows.
        Event::Gathered { .. } => {
            POP.tuned(SCALE[game.combo.moves as usize % SCALE.len()] - 2 * game.ball.size as i16)
        }
        Event::Fed(_) => POP.tuned(-12),
        Event::Moved(Move::NearMiss) => SWISH.cue(),
        Event::Moved(Move::Passage | Move::Berm) => RISE.tuned(7),
        Event::Moved(_) | Event::KnockedOff(_) => return,
        Event::ComboEnded { .. } => Cue { gain: 0.6, ..COIN_PILE.tuned(-5) },
        Event::Launched => JUMP.tuned(5),
        Event::Entered(Surface::Ice) => Cue { gain: 0.6, ..FREEZE.tuned(5) },
        Event::Entered(Surface::Pool) => SPLASH.cue(),
        Event::Entered(Surface::Powder | Surface::Berm) => SWISH.cue(),
        Event::SetPiece | Event::Forked(_) => PASS.tuned(-7),
        Event::ChaseBegan => CHASE_BEGAN,
        Event::Bitten => KNOCK.tuned(-4),
        Event::Arrived => RISE.tuned(0),
        Event::Smashed(entity) => Cue { pan: 0.5 * entity.x, gain: 0.6, ..CRUSH.cue() },
        Event::Scraped => SCRAPE.cue(),
        Event::Threw => THROW.cue(),
        Event::PutOut { entity, streak, .. } => Cue {
            pan: 0.5 * entity.x,
            ..PUT_OUT.tuned(SCALE[(streak as usize).min(SCALE.len()) - 1])
        },
        Event::Jumped => JUMP.cue(),
        Event::Cleared(_) => PASS.cue(),
        Event::Landed => LAND.cue(),
        Event::Refused(_) => REFUSE.cue(),
        Event::Used(Item::Shield) => FREEZE.tuned(0),
        Event::Grew { size } => RISE.tuned(-6 - 3 * i16::from(size)),
        Event::JumpUnlocked | Event::Used(Item::Super) | Event::Revived => RISE.tuned(0),
        Event::SuperEnded => SUPER_ENDED,
        Event::Milestone { .. } => MILESTONE.tuned(0),
        Event::Melted => MELT.tuned(0).ducking(),
        Event::Finished if game.has_arrived() => return,
        Event::Finished => FALL.tuned(-12),
    };
    cues.play(cue);
}

/// Each region has its tune. The tempo follows the speed, and the layers follow the combo too.
fn music(game: &Snowball) -> Music {
    let tune = match game.region() {
        Region::Forest => &FOREST,
        Region::Village => &VILLAGE,
        Region::Glacier => &GLACIER,
        Region::Night => &NIGHT,
        Region::Resort => &RESORT,
        Region::Springs => &SPRINGS,
        Region::Railway => &RAILWAY,
        Region::Volcano => &VOLCANO,
    };
    if game.has_melted() {
        return Music { tempo: 0.8, gain: 0.4, intensity: Intensity::Calm, ..tune.music() };
    }
    let speed_fraction = game.speed() / game.rules.top_speed;
    let combo = 0.08 * (game.multiplier() - 1) as f32;
    let intensity = if game.is_super() || game.chase.is_some() {
        Intensity::Urgent
    } else {
        Intensity::of(speed_fraction + combo, 0.52, 0.8)
    };
    // At the start of a run, the menus' tune must not play on to the end of its bar.
    let entry = if game.position.segment < game.rules.region_length / 2 {
        Entry::AtOnce
    } else {
        Entry::OnTheBar
    };
    Music { tempo: 0.86 + 0.26 * speed_fraction, intensity, entry, ..tune.music() }
}

/// Plays the sounds that follow the state of the run rather than an event.
#[derive(Default)]
pub struct Ambience {
    last_grain: Option<u32>,
}

impl Ambience {
    pub fn play(&mut self, game: &Snowball, cues: &mut Cues) {
        let speed_fraction = game.speed() / game.rules.top_speed;
        cues.music = Some(music(game));

        let grain = game.age.0 / GRAIN.0;
        let is_new_grain = self.last_grain != Some(grain);
        self.last_grain = Some(grain);
        if !is_new_grain || !game.is_alive() {
            return;
        }
        cues.play(Cue { gain: 1.4 * speed_fraction, ..WIND.cue() });
        if game.jump.in_air.is_zero() {
            // An octave for each fourfold size.
            let note = Note(RUMBLE.note.0 - (6.0 * game.ball.size.log2()).round() as i16);
            cues.play(Cue { note, gain: (0.5 + 0.2 * game.ball.size).min(1.3), ..RUMBLE.cue() });
        }
        if game.chase.is_some() && grain.is_multiple_of(2) {
            cues.play(STOMP.cue());
        }
        if game.ball.is_scraping {
            cues.play(Cue { pan: 0.6 * game.ball.x.now, ..SCRAPE.cue() });
        }
    }
}
