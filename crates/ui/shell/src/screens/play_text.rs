//! Writes a local run's status line, and adjusts its results for a challenge (won or lost), a
//! take-over or a slowed or assisted run.

use quarters_cabinet::{Cabinet, Summary, grouped, under_rules};
use quarters_rules::Game;
use quarters_text::text;

use crate::run::{LocalRun, RunKind};
use crate::widgets::{SEPARATOR, old_rules_label};

/// `None` for an ordinary run at full speed under the newest rules.
pub fn status_line<C: Cabinet>(run: &LocalRun<C::Game>) -> Option<String> {
    let mut parts = Vec::new();
    parts.extend(kind_label::<C>(run));
    if run.slowest.is_slowed() {
        parts.push(text!("shell-status-speed", percent = run.slowest.percent()));
    }
    if run.slowest.is_assisted() {
        parts.push(text!("shell-status-assisted").into());
    }
    parts.extend(old_rules_label(run.game().rules_version(), &C::Game::rules_versions()));
    if parts.is_empty() { None } else { Some(parts.join(SEPARATOR)) }
}

fn kind_label<C: Cabinet>(run: &LocalRun<C::Game>) -> Option<String> {
    match &run.kind {
        RunKind::Ordinary | RunKind::Daily(_, None) => None,
        RunKind::Daily(_, Some(ghost)) => {
            let best = text!("shell-status-best-today", score = C::INFO.score(ghost.score));
            let rules = ghost.replay.run().rules;
            Some(if rules == run.game().rules_version() { best } else { under_rules(best, rules) })
        }
        RunKind::Challenge(challenge) => {
            let so_far = grouped(run.ghost().map_or(challenge.score, Game::score));
            let total = C::INFO.score(challenge.score);
            Some(text!("shell-status-friend", so_far = so_far, total = total))
        }
        RunKind::TakeOver(_) => Some(text!("shell-status-taken-over").into()),
    }
}

/// Changes a game's own summary to suit the run's kind and speed.
pub fn adapt_summary<C: Cabinet>(mut summary: Summary, run: &LocalRun<C::Game>) -> Summary {
    match &run.kind {
        RunKind::Ordinary | RunKind::Daily(..) => {}
        RunKind::Challenge(challenge) => {
            let score = run.game().score();
            summary.celebrate = score > challenge.score;
            summary.headline = if summary.celebrate {
                text!("shell-results-challenge-won").into()
            } else {
                text!("shell-results-challenge-lost").into()
            };
            let own = C::INFO.score(score);
            let theirs = C::INFO.score(challenge.score);
            summary.caption = text!("shell-results-challenge-scores", own = own, theirs = theirs);
            summary.again = Some(text!("shell-results-challenge-again"));
        }
        RunKind::TakeOver(_) => {
            summary.celebrate = false;
            summary.caption = text!("shell-results-taken-over").into();
            summary.again = Some(text!("shell-results-taken-over-again"));
        }
    }
    summary.headline = run.slowest.marking(summary.headline);
    summary
}
