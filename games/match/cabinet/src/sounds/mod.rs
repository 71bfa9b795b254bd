//! What the game sounds like. The field is heard on the left and the board on the right.

mod patches;

use match_rules::board::{Blast, Curse};
use match_rules::field::{Rank, Source};
use match_rules::{Act, BulletHell, Event, PhaseEnd};
use quarters_cabinet::sounds::{GOAL, MOVE, REFUSE};
use quarters_canvas::sound::{Cue, Cues, Music, Tune};

use patches::*;

pub static LOBBY: Tune = Tune { score: include_str!("../../assets/lobby.score") };
pub static BOSS: Tune = Tune { score: include_str!("../../assets/boss.score") };
pub static FINALE: Tune = Tune { score: include_str!("../../assets/finale.score") };
pub static STAGES: [Tune; 5] = [
    Tune { score: include_str!("../../assets/stage-1.score") },
    Tune { score: include_str!("../../assets/stage-2.score") },
    Tune { score: include_str!("../../assets/stage-3.score") },
    Tune { score: include_str!("../../assets/stage-4.score") },
    Tune { score: include_str!("../../assets/stage-5.score") },
];

const PAN: f32 = 0.3;
/// Each step of a cascade is a note higher.
const SCALE: [i16; 8] = [0, 3, 5, 7, 10, 12, 15, 17];
/// A counting gem is heard for its last so many seconds.
const LOUD_FUSE: u32 = 4;

pub fn react(event: Event, cues: &mut Cues) {
    let panned = [(on_board(event), PAN), (on_field(event), -PAN), (of_the_stage(event), 0.0)];
    cues.effects.extend(panned.into_iter().filter_map(|(cue, pan)| Some(Cue { pan, ..cue? })));
}

fn on_board(event: Event) -> Option<Cue> {
    Some(match event {
        Event::SwapBegan => SWISH.cue(),
        Event::SlidBack | Event::Refused(_) => Cue { gain: 0.6, ..REFUSE.cue() },
        Event::Matched(clear) => MATCH.tuned(SCALE[usize::from(clear.depth).min(SCALE.len() - 1)]),
        Event::Forged { .. } => FORGE.tuned(0),
        Event::Kindled(_) => KINDLE.cue(),
        Event::Detonated { blast: Blast::Burst { .. }, .. } => BLAST.cue(),
        Event::Detonated { .. } => RAY.cue(),
        Event::Landed(_) => CLINK.cue(),
        Event::Shuffled => SHUFFLE.cue(),
        Event::Frozen(_) => FREEZE.cue(),
        Event::Thawed(_) => CRACK.cue(),
        Event::FusePlanted(_) => ALERT.tuned(0),
        Event::Defused(_) => FORGE.tuned(-5),
        Event::FuseRanOut(_) => ALERT.tuned(-12),
        _ => return None,
    })
}

fn on_field(event: Event) -> Option<Cue> {
    Some(match event {
        Event::Recoloured(colour) => RECOLOUR.tuned(SCALE[colour as usize]),
        Event::Fired(charge) => {
            let gain = (0.7 + 0.04 * charge.power.value()).min(1.1);
            Cue { gain, ..WEAPONS[charge.colour as usize].cue() }
        }
        Event::Struck { source: Source::Match, .. } => THUD.cue(),
        Event::Struck { .. } => PATTER.cue(),
        Event::Destroyed { species, .. } if species.rank == Rank::Scout => POP.cue(),
        Event::Destroyed { .. } => BLAST.cue(),
        Event::Grazed(_) => GRAZE.cue(),
        Event::Absorbed { .. } => Cue { variation: 2.5, ..SIP.cue() },
        Event::Volley(_) => VOLLEY.cue(),
        Event::LaserWarned => CHARGE.tuned(0),
        Event::LaserFired => BURN.cue(),
        Event::ShieldGained => FANFARE.tuned(5),
        Event::LifeGained => FANFARE.tuned(12),
        Event::ShieldBroke => SHATTER.cue(),
        Event::Hit => HIT.cue(),
        _ => return None,
    })
}

fn of_the_stage(event: Event) -> Option<Cue> {
    Some(match event {
        Event::BossArrived => SIREN.tuned(0),
        Event::PhaseEnded { end: PhaseEnd::Flawless, .. } | Event::Learnt(_) => GOAL.tuned(0),
        Event::PhaseEnded { .. } => BLAST.tuned(-4),
        Event::BossFell(_) => COLLAPSE.tuned(0),
        Event::StageCleared(_) | Event::Continued | Event::TradedHalves => FANFARE.tuned(0),
        Event::Won => FANFARE.tuned(7),
        Event::Lost => LAMENT.tuned(0),
        _ => return None,
    })
}

/// The sounds that follow from how things stand.
#[derive(Default)]
pub struct Ambience {
    was_slowing: bool,
    was_spent: bool,
    hand: match_rules::Hand,
    fuse_second: Option<u32>,
}

impl Ambience {
    /// The music sinks as the field slows.
    pub fn listen(&mut self, game: &BulletHell, slowness: f32, cues: &mut Cues) {
        let director = &game.director;
        let is_last_stage = director.stage.index() == STAGES.len() - 1;
        let (tune, tempo) = match director.act {
            _ if game.tutorial.is_some() || game.ending.is_some() => (&LOBBY, 1.0),
            Act::Warning | Act::Phase(_) | Act::BossFalls if is_last_stage => (&FINALE, 1.0),
            Act::Warning | Act::Phase(_) | Act::BossFalls => {
                (&BOSS, 0.94 + 0.03 * director.stage.index() as f32)
            }
            _ => (&STAGES[director.stage.index()], 1.0),
        };
        let is_hushed = game.question.is_some() || director.act == Act::BossFalls;
        let gain = if is_hushed { 0.35 } else { 1.0 - 0.35 * slowness };
        cues.music = Some(Music { tune, tempo, gain });

        if game.gauge.is_slowing && !self.was_slowing && slowness < 0.5 {
            cues.play(SLOW.cue());
        } else if game.gauge.is_spent && !self.was_spent {
            cues.play(ALERT.tuned(-7));
        }
        (self.was_slowing, self.was_spent) = (game.gauge.is_slowing, game.gauge.is_spent);
        if std::mem::replace(&mut self.hand, game.hand) != game.hand && game.hand.cell().is_some() {
            cues.play(Cue { gain: 0.5, pan: PAN, ..MOVE.cue() });
        }
        let fuses = game.board.gems().filter_map(|(_, gem)| match gem.curse {
            Some(Curse::Fuse(left)) => Some(left.as_seconds().ceil() as u32),
            _ => None,
        });
        let second = fuses.min().filter(|&second| second <= LOUD_FUSE);
        if std::mem::replace(&mut self.fuse_second, second) != second && second.is_some() {
            cues.play(Cue { pan: PAN, ..TICK.tuned(0) });
        }
    }
}
