//! Writes a local run's status line, and adjusts its results for a challenge (won or lost), a
//! take-over or a slowed or assisted run.

use quarters_cabinet::{Cabinet, Summary, grouped, under_rules};
use quarters_rules::{Game, Measure};
use quarters_text::text;

use crate::run::{LocalRun, RunKind};
use crate::scores::write_score;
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
        RunKind::Ordinary | RunKind::Board(_) | RunKind::Daily(_, None) => None,
        RunKind::Daily(_, Some(ghost)) => {
            let best = text!("shell-status-best-today", score = C::INFO.score(ghost.score));
            let rules = ghost.replay.run().rules;
            Some(if rules == run.game().rules_version() { best } else { under_rules(best, rules) })
        }
        RunKind::Challenge(challenge) if challenge.measure != Measure::Score => {
            let score = write_score(&C::INFO, challenge.measure, challenge.score);
            Some(text!("shell-challenge-heading", score = score))
        }
        RunKind::Challenge(challenge) => {
            let so_far = grouped(run.ghost().map_or(challenge.score, Game::score));
            let total = C::INFO.score(challenge.score);
            Some(text!("shell-status-ghost", so_far = so_far, total = total))
        }
        RunKind::TakeOver(_) => Some(text!("shell-status-taken-over").into()),
    }
}

/// Changes a game's own summary to suit the run's kind and speed.
pub fn adapt_summary<C: Cabinet>(mut summary: Summary, run: &LocalRun<C::Game>) -> Summary {
    match &run.kind {
        RunKind::Ordinary | RunKind::Board(_) | RunKind::Daily(..) => {}
        RunKind::Challenge(challenge) => {
            summary.celebrate = challenge.is_beaten_by(run.game());
            summary.headline = if summary.celebrate {
                text!("shell-results-challenge-won").into()
            } else {
                text!("shell-results-challenge-lost").into()
            };
            let write = |score| write_score(&C::INFO, challenge.measure, score);
            let own = challenge.score_of(run.game()).map_or_else(|| "–".into(), write);
            let theirs = write(challenge.score);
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
