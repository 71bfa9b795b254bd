//! What the list of replays says about a file, and whether it may be among the best runs.

use quarters_cabinet::{Cabinet, Frame};
use quarters_rules::{Game, Outcome, RulesVersion, Seed, Ticks};
use quarters_session::{Playback, Replay};
use quarters_text::text;

/// A run that was left sooner than this was only a restart.
const MIN_RANKED_LENGTH: Ticks = Ticks::seconds(10);

/// What a replay tells without being played.
pub struct ReplayFacts {
    pub length: Ticks,
    pub rules: RulesVersion,
    pub seed: Seed,
    /// The mode, and the rival or the puzzle.
    pub description: Option<String>,
    /// Whether its score is one that players compare.
    pub is_scored: bool,
}

/// Plays a replay on by at most so many ticks, and says how it ended once it gets there.
pub type EndingFinder = Box<dyn FnMut(Ticks) -> Option<String>>;

/// One game's readers of replay files. A file that cannot be read gives `None`.
pub struct ReplayReaders {
    pub facts: fn(&[u8]) -> Option<ReplayFacts>,
    pub is_ranked: fn(&[u8]) -> Option<bool>,
    pub ending_finder: fn(&[u8]) -> Option<EndingFinder>,
}

impl ReplayReaders {
    pub const fn of<C: Cabinet>() -> Self {
        Self { facts: facts::<C>, is_ranked: is_ranked::<C>, ending_finder: ending_finder::<C> }
    }
}

fn facts<C: Cabinet>(file: &[u8]) -> Option<ReplayFacts> {
    let replay = Replay::<C::Game>::decode(file).ok()?;
    let run = replay.run();
    Some(ReplayFacts {
        length: replay.length(),
        rules: run.rules,
        seed: run.seed,
        description: C::describe_run(&run.setup, &run.occupants),
        is_scored: C::is_ranked(&run.setup),
    })
}

fn is_ranked<C: Cabinet>(file: &[u8]) -> Option<bool> {
    let replay = Replay::<C::Game>::decode(file).ok()?;
    if !C::is_ranked(&replay.run().setup) {
        return Some(false);
    }
    Some(replay.length() >= MIN_RANKED_LENGTH || quarters_session::verify(replay).ok()?.finished)
}

fn ending_finder<C: Cabinet>(file: &[u8]) -> Option<EndingFinder> {
    let mut playback = Playback::new(Replay::<C::Game>::decode(file).ok()?);
    Some(Box::new(move |ticks| {
        for _ in 0..ticks.0 {
            if playback.at_end() {
                return Some(ending::<C>(Frame::of(playback.game(), &playback.run().occupants)));
            }
            if playback.tick().is_err() {
                return Some(text!("shell-replays-damaged").into());
            }
        }
        None
    }))
}

fn ending<C: Cabinet>(frame: Frame<C::Game>) -> String {
    let Some(outcome) = frame.game.status().outcome() else {
        return text!("shell-replays-unfinished").into();
    };
    if let Some(ending) = C::describe_ending(frame.game) {
        return ending;
    }
    match (outcome, frame.lone_person()) {
        (Outcome::Finished, _) => text!("shell-replays-finished").into(),
        (Outcome::Draw, _) => text!("shell-replays-draw").into(),
        (Outcome::Won(winner), Some(own)) if winner == own => text!("shell-replays-won").into(),
        (Outcome::Won(_), Some(_)) => text!("shell-replays-lost").into(),
        (Outcome::Won(winner), None) => text!("shell-replays-winner", player = winner.0 + 1),
    }
}
