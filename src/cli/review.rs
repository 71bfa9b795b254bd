//! `quarters replay review`: prints what Tower Topplers' coach says of each round of a replay.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use quarters_rules::{Game, Outcome, Seat};
use quarters_session::{Playback, Replay};
use serde::Serialize;
use tower_rules::coach::{self, Heights, Moment, Move, RoundReview};
use tower_rules::{Damage, Topplers};

use super::files;
use super::output::{Failure, print_line};

/// Other programs read these as JSON, so fields are only ever added.
#[derive(Serialize)]
struct ReviewedRound {
    file: String,
    round: u32,
    seat: Seat,
    winner: Option<Seat>,
    heights: Vec<Sample>,
    moments: Vec<ReviewedMoment>,
}

#[derive(Serialize)]
struct Sample {
    round_tick: u32,
    lines: [usize; 2],
    blocks: [usize; 2],
}

#[derive(Serialize)]
struct ReviewedMoment {
    tick: u32,
    round_tick: u32,
    cost: f64,
    played: ReviewedMove,
    advice: ReviewedMove,
}

#[derive(Serialize)]
struct ReviewedMove {
    grab: String,
    ticks: usize,
    gain: f64,
    damage: f64,
    raised: u32,
    saved: u32,
}

pub fn review(path: &Path, seat: Option<u8>, json: bool) -> Result<(), Failure> {
    let (game, bytes) = files::read_replay(path)?;
    let (seat, rounds) = review_file(game.id, &bytes, seat).with_context(|| files::name(path))?;
    for round in rounds {
        if json {
            print_line(serde_json::to_string(&ReviewedRound::of(&round, path, seat))?)?;
        } else {
            print_line(describe(&round, seat))?;
        }
    }
    Ok(())
}

fn review_file(game: &str, bytes: &[u8], seat: Option<u8>) -> Result<(Seat, Vec<RoundReview>)> {
    ensure!(
        game == Topplers::ID,
        "it is a replay of {game}, and only {} has a coach",
        Topplers::ID
    );
    let replay = Replay::<Topplers>::decode(bytes)?;
    let run = replay.run().clone();
    ensure!(coach::applies_to(&run.setup), "a puzzle or a lesson has no review");
    let seat = seat.map_or(coach::default_seat(&run.occupants), Seat);
    ensure!(seat.index() < run.occupants.len(), "the run has only seat 0");
    let mut playback = Playback::new(replay);
    playback.seek(playback.length())?;
    let rounds = coach::review(&run.start_game(), playback.tracks(), seat);
    ensure!(!rounds.is_empty(), "it ends before its first round begins");
    Ok((seat, rounds))
}

fn in_blocks(damage: Damage) -> f64 {
    f64::from(damage.0) / f64::from(Damage::blocks(1).0)
}

impl ReviewedRound {
    fn of(round: &RoundReview, path: &Path, seat: Seat) -> Self {
        let sample = |&Heights { time, lines, blocks }: &Heights| Sample {
            round_tick: time.0,
            lines,
            blocks,
        };
        let moment = |moment: &Moment| ReviewedMoment {
            tick: moment.tick.0,
            round_tick: moment.game.round.age.0,
            cost: in_blocks(moment.cost()),
            played: ReviewedMove::of(&moment.played),
            advice: ReviewedMove::of(&moment.advice),
        };
        Self {
            file: files::name(path),
            round: round.number,
            seat,
            winner: round.outcome.and_then(Outcome::winner),
            heights: round.heights.iter().map(sample).collect(),
            moments: round.moments.iter().map(moment).collect(),
        }
    }
}

impl ReviewedMove {
    fn of(Move { grab, gain, inputs }: &Move) -> Self {
        Self {
            grab: grab.to_string(),
            ticks: inputs.len(),
            gain: in_blocks(gain.total()),
            damage: in_blocks(gain.damage),
            raised: gain.raised,
            saved: gain.saved,
        }
    }
}

fn describe(round: &RoundReview, seat: Seat) -> String {
    const SAMPLES_SHOWN: usize = 16;
    let mut lines = vec![format!("Round {}, for seat {}", round.number, seat.0)];
    let step = round.heights.len().div_ceil(SAMPLES_SHOWN);
    let mut shown: Vec<_> = round.heights.iter().step_by(step).collect();
    shown.extend(round.heights.last());
    shown.dedup();
    for each in Seat::BOTH {
        let heights: String =
            shown.iter().map(|it| format!("{:3}", it.lines[each.index()])).collect();
        lines.push(format!("  Seat {}'s lines, every {step} s:{heights}", each.0));
    }
    for moment in &round.moments {
        let [played, advice] = [&moment.played, &moment.advice].map(ReviewedMove::of);
        lines.push(format!(
            "  At {} (tick {}): {} gained {:.1}, and {} gains {:.1}",
            moment.game.round.age,
            moment.tick.0,
            played.grab,
            played.gain,
            advice.grab,
            advice.gain
        ));
    }
    if round.moments.is_empty() {
        lines.push("  The coach found no better move.".into());
    }
    lines.join("\n")
}
