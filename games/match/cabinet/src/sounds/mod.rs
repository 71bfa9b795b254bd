//! Chooses the music, the sound for each event, and the sounds of the slow gauge, the cursor and
//! ticking fuses. The field is heard on the left and the board on the right.

mod patches;
pub mod warnings;

use match_rules::board::{Blast, Curse};
use match_rules::field::{DamageSource, Rank};
use match_rules::{BulletHell, Counter, Event, PhaseEnd, Section, Selection};
use quarters_cabinet::sounds::{ACCEPT, MOVE, REFUSE};
use quarters_canvas::sound::{Cue, Cues, Intensity, Music, Stinger, Tune};

use patches::*;

pub static LOBBY: Tune = Tune::new("lobby", include_str!("../../assets/lobby.score"));
pub static MAP: Tune = Tune::new("map", include_str!("../../assets/map.score"));
pub static BOSS: Tune = Tune::new("boss", include_str!("../../assets/boss.score"));
pub static FINALE: Tune = Tune::new("finale", include_str!("../../assets/finale.score"));
pub static STAGES: [Tune; 7] = [
    Tune::new("stage-1", include_str!("../../assets/stage-1.score")),
    Tune::new("stage-2", include_str!("../../assets/stage-2.score")),
    Tune::new("stage-3", include_str!("../../assets/stage-3.score")),
    Tune::new("stage-4", include_str!("../../assets/stage-4.score")),
    Tune::new("stage-5", include_str!("../../assets/stage-5.score")),
    Tune::new("stage-6", include_str!("../../assets/stage-6.score")),
    Tune::new("stage-7", include_str!("../../assets/stage-7.score")),
];
pub const TUNES: &[&Tune] = &[
    &STAGES[0], &STAGES[1], &STAGES[2], &STAGES[3], &STAGES[4], &STAGES[5], &STAGES[6], &BOSS,
    &FINALE, &MAP, &LOBBY,
];

/// This many bullets on the field make the music busy.
const BUSY_BULLETS: usize = 25;
const URGENT_BULLETS: usize = 160;
/// A cascade this deep earns a stinger.
const DEEP_CASCADE: u8 = 2;
const PAN: f32 = 0.3;
/// Each step of a cascade is a note higher.
const SCALE: [i16; 8] = [0, 3, 5, 7, 10, 12, 15, 17];
/// A fuse ticks aloud for its last few seconds.
const FUSE_WARNING_SECONDS: u32 = 4;

pub fn react(event: Event, cues: &mut Cues) {
    for (cue, pan) in [(board_cue(event), PAN), (field_cue(event), -PAN), (stage_cue(event), 0.0)] {
        if let Some(cue) = cue {
            cues.play(Cue { pan, ..cue });
        }
    }
    cues.stinger = stinger(event).or(cues.stinger);
}

fn stinger(event: Event) -> Option<Stinger> {
    match event {
        Event::Matched(clear) if clear.depth == DEEP_CASCADE => Some(Stinger::Reward),
        Event::Countered => Some(Stinger::Reward),
        Event::PhaseEnded { end: PhaseEnd::Flawless, .. } | Event::LessonCompleted(_) => {
            Some(Stinger::Triumph)
        }
        Event::Hit => Some(Stinger::Setback),
        _ => None,
    }
}

fn board_cue(event: Event) -> Option<Cue> {
    Some(match event {
        Event::SwapBegan => SWAP.cue(),
        Event::SlidBack | Event::SwapRefused(_) => Cue { gain: 0.6, ..REFUSE.cue() },
        Event::Matched(clear) => MATCH.tuned(SCALE[usize::from(clear.depth).min(SCALE.len() - 1)]),
        Event::SpecialGemMade { .. } => SPECIAL_GEM.tuned(0),
        Event::FlameGemEarned(_) | Event::SpecialGemGiven { .. } => FLAME_GEM.cue(),
        Event::Detonated { blast: Blast::Square { .. }, .. } => BLAST.cue(),
        Event::Detonated { .. } => LINE_BLAST.cue(),
        Event::Landed(_) => LAND.cue(),
        Event::Shuffled => SHUFFLE.cue(),
        Event::Frozen(_) => FREEZE.cue(),
        Event::Thawed(_) => THAW.cue(),
        Event::FusePlanted(_) => warnings::FUSE_PLANTED,
        Event::Cursed { kind, .. } => CURSE.tuned(SCALE[kind as usize]),
        Event::GemRecoloured { .. } => Cue { gain: 0.5, ..RECOLOUR.tuned(12) },
        Event::ChainKept(_) => KEEP.cue(),
        Event::Defused(_) | Event::CurseLifted { .. } => SPECIAL_GEM.tuned(-5),
        Event::FuseRanOut(_) | Event::ThornCleared(_) => ALERT.tuned(-12),
        _ => return None,
    })
}

fn field_cue(event: Event) -> Option<Cue> {
    Some(match event {
        Event::Recoloured(colour) => RECOLOUR.tuned(SCALE[colour as usize]),
        Event::Fired(charge) => {
            let gain = (0.7 + 0.04 * charge.power.value()).min(1.1);
            Cue { gain, ..WEAPONS[charge.colour as usize].cue() }
        }
        Event::EnemyDamaged { source: DamageSource::Match, .. } => WEAPON_HIT.cue(),
        Event::EnemyDamaged { .. } => SHOT_HIT.cue(),
        Event::EnemyDestroyed { kind, .. } if kind.rank == Rank::Scout => SMALL_EXPLOSION.cue(),
        Event::EnemyDestroyed { .. } => BLAST.cue(),
        Event::Grazed(_) => GRAZE.cue(),
        Event::Absorbed { .. } => Cue { variation: 2.5, ..ABSORB.cue() },
        Event::Volley(_) => VOLLEY.cue(),
        Event::LaserWarned => warnings::LASER,
        Event::LaserFired => LASER_FIRE.cue(),
        Event::ShieldGained => FANFARE.tuned(5),
        Event::LifeGained => FANFARE.tuned(12),
        Event::BulletsFrozen => Cue { gain: 0.6, ..FREEZE.tuned(-7) },
        Event::ShieldBroke => SHIELD_BREAK.cue(),
        Event::Hit => HIT.cue().ducking(),
        _ => return None,
    })
}

fn stage_cue(event: Event) -> Option<Cue> {
    Some(match event {
        Event::BossArrived => warnings::BOSS,
        Event::PhaseEnded { .. } => BLAST.tuned(-4),
        Event::BossDestroyed(_) => BOSS_EXPLOSION.tuned(0).ducking(),
        Event::StageCleared(_) | Event::Continued | Event::TradedHalves => FANFARE.tuned(0),
        Event::Countered => COUNTER.tuned(0),
        Event::RelicTaken(_) => FANFARE.tuned(5),
        Event::NodeEntered => ACCEPT.cue(),
        Event::Won => FANFARE.tuned(7),
        Event::Lost => DEFEAT.tuned(0),
        _ => return None,
    })
}

/// Remembers the last frame's state, to play the sounds for changes that have no event.
#[derive(Default)]
pub struct SoundState {
    was_slowing: bool,
    was_spent: bool,
    selection: Selection,
    /// The whole seconds left on the shortest fuse, while it ticks aloud.
    fuse_second: Option<u32>,
    was_on_beat: bool,
    /// The answer that had the focus.
    focus: usize,
}

impl SoundState {
    /// `slowness` runs from 0 to 1, and makes the music quieter. `focus` is a question's.
    pub fn update(&mut self, game: &BulletHell, slowness: f32, focus: usize, cues: &mut Cues) {
        cues.music = Some(music(game, slowness));
        self.play_gauge_sounds(game, slowness, cues);
        self.play_selection_sound(game, cues);
        self.play_fuse_tick(game, cues);
        self.play_beat(game, cues);
        if std::mem::replace(&mut self.focus, focus) != focus && game.question.is_some() {
            cues.play(MOVE.cue());
        }
    }

    fn play_beat(&mut self, game: &BulletHell, cues: &mut Cues) {
        let is_on_beat = game.director.counter.is_some_and(|progress| {
            progress.counter == Counter::OnTheBeat
                && !progress.is_made(game.rules)
                && progress.is_on_beat(game.rules)
        });
        if is_on_beat && !self.was_on_beat {
            cues.play(Cue { pan: PAN, ..TICK.tuned(-12) });
        }
        self.was_on_beat = is_on_beat;
    }

    fn play_gauge_sounds(&mut self, game: &BulletHell, slowness: f32, cues: &mut Cues) {
        if game.gauge.is_slowing && !self.was_slowing && slowness < 0.5 {
            cues.play(SLOW.cue());
        } else if game.gauge.is_spent && !self.was_spent {
            cues.play(warnings::GAUGE_SPENT);
        }
        self.was_slowing = game.gauge.is_slowing;
        self.was_spent = game.gauge.is_spent;
    }

    fn play_selection_sound(&mut self, game: &BulletHell, cues: &mut Cues) {
        if game.selection != self.selection && game.selection.cell().is_some() {
            cues.play(Cue { gain: 0.5, pan: PAN, ..MOVE.cue() });
        }
        self.selection = game.selection;
    }

    fn play_fuse_tick(&mut self, game: &BulletHell, cues: &mut Cues) {
        let fuses = game.board.gems().filter_map(|(_, gem)| match gem.curse {
            Some(Curse::Fuse(remaining)) => Some(remaining.as_seconds().ceil() as u32),
            _ => None,
        });
        let second = fuses.min().filter(|&second| second <= FUSE_WARNING_SECONDS);
        if second.is_some() && second != self.fuse_second {
            cues.play(Cue { pan: PAN, ..warnings::FUSE_TICK });
        }
        self.fuse_second = second;
    }
}

fn music(game: &BulletHell, slowness: f32) -> Music {
    let director = &game.director;
    let is_last_stage = game.rules.stage_after(director.stage).is_none();
    let (tune, tempo) = match director.section {
        _ if game.tutorial.is_some() || game.ending.is_some() => (&LOBBY, 1.0),
        _ if game.question.is_some_and(|question| question.kind.is_choice()) => return MAP.music(),
        _ if director.boss_rank == Rank::MidBoss => (&STAGES[director.stage.index()], 1.0),
        Section::Warning | Section::Phase(_) | Section::BossDying if is_last_stage => {
            (&FINALE, 1.0)
        }
        Section::Warning | Section::Phase(_) | Section::BossDying => {
            (&BOSS, 0.94 + 0.03 * director.stage.index() as f32)
        }
        _ => (&STAGES[director.stage.index()], 1.0),
    };
    let is_quiet = game.question.is_some() || director.section == Section::BossDying;
    let gain = if is_quiet { 0.35 } else { 1.0 - 0.35 * slowness };
    let intensity = if game.field.ship.lives == 1 {
        Intensity::Urgent
    } else {
        Intensity::of(game.field.bullets.len(), BUSY_BULLETS, URGENT_BULLETS)
    };
    Music { tempo, gain, intensity, ..tune.music() }
}
