//! One row of the list of replays: what is known of its file, and the two lines that say so.

use std::time::Duration;

use quarters_cabinet::Day;
use quarters_host::Store;
use quarters_rules::Ticks;
use quarters_text::text;

use crate::GameEntry;
use crate::replay_facts::{EndingFinder, ReplayFacts};
use crate::saves::{StoredReplay, chosen_name, kept_original, read_replay};
use crate::widgets::{SEPARATOR, old_rules_label};

pub struct ReplayEntry {
    pub file: String,
    /// The time and the score, unless the player's own name has taken their place.
    run: Option<StoredReplay>,
    /// `None` if the file cannot be read.
    facts: Option<ReplayFacts>,
    ending: Ending,
}

/// How a run ended is known only by playing it, which is spread over many frames.
enum Ending {
    Unknown,
    Finding(EndingFinder),
    Found(String),
}

impl ReplayEntry {
    pub fn of_run(store: &dyn Store, game: &GameEntry, run: StoredReplay) -> Self {
        Self::read(store, game, run.name.clone(), Some(run))
    }

    /// `None` if the file is not one of this game's, which only its contents can say.
    pub fn of_named_file(store: &dyn Store, game: &GameEntry, file: String) -> Option<Self> {
        let original = kept_original(&file, game.id);
        let entry = Self::read(store, game, file, original);
        if entry.facts.is_some() { Some(entry) } else { None }
    }

    fn read(store: &dyn Store, game: &GameEntry, file: String, run: Option<StoredReplay>) -> Self {
        let bytes = read_replay(store, &file).ok().flatten();
        let facts = bytes.and_then(|bytes| (game.replays.facts)(&bytes));
        Self { file, run, facts, ending: Ending::Unknown }
    }

    /// The name that the player has given it.
    pub fn name(&self) -> Option<String> {
        if self.run.is_some() { None } else { Some(chosen_name(&self.file)) }
    }

    pub fn has_ending(&self) -> bool {
        matches!(self.ending, Ending::Found(_))
    }

    pub fn look_for_ending(&mut self, store: &dyn Store, game: &GameEntry, ticks: Ticks) {
        if let Ending::Unknown = self.ending {
            let bytes = read_replay(store, &self.file).ok().flatten();
            self.ending = match bytes.and_then(|bytes| (game.replays.ending_finder)(&bytes)) {
                Some(finder) => Ending::Finding(finder),
                None => Ending::Found(text!("shell-replays-damaged").into()),
            };
        }
        if let Ending::Finding(finder) = &mut self.ending
            && let Some(ending) = finder(ticks)
        {
            self.ending = Ending::Found(ending);
        }
    }

    /// The row's two lines. The first has the two facts that best tell this run from others.
    pub fn lines(&self, game: &GameEntry, now: Duration) -> [String; 2] {
        let facts = self.facts.as_ref();
        let mut parts = Vec::from_iter(self.name());
        if let (Some(run), Some(facts)) = (&self.run, facts)
            && facts.seed == Day::at(run.unix_time).seed()
        {
            parts.push(text!("shell-replays-daily").into());
        } else {
            parts.extend(facts.and_then(|facts| facts.description.clone()));
        }
        let score = self.score(game);
        let mut details = Vec::new();
        if parts.is_empty() {
            parts.extend(score)
        } else {
            details.extend(score)
        }
        if let Ending::Found(ending) = &self.ending {
            parts.push(ending.clone());
        }
        details.splice(0..0, parts.split_off(parts.len().min(2)));

        details.extend(facts.map(|facts| facts.length.to_string()));
        details.extend(self.run.as_ref().map(|run| age_label(now.saturating_sub(run.unix_time))));
        details
            .extend(facts.and_then(|facts| old_rules_label(facts.rules, &(game.rules_versions)())));
        [parts.join(SEPARATOR), details.join(SEPARATOR)]
    }

    fn score(&self, game: &GameEntry) -> Option<String> {
        let run_score = self.run.as_ref()?.run_score?;
        let is_scored = self.facts.as_ref().is_none_or(|facts| facts.is_scored);
        is_scored.then(|| run_score.speed.marking(game.info.score(run_score.score)))
    }
}

fn age_label(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => text!("shell-age-now").into(),
        minutes @ ..120 => text!("shell-age-minutes", count = minutes),
        minutes @ ..2880 => text!("shell-age-hours", count = minutes / 60),
        minutes => text!("shell-age-days", count = minutes / 1440),
    }
}
