//! What the results screen says about a finished run.

use match_rules::{BulletHell, Ending, Mode, RunStats, Stage};
use quarters_cabinet::{Stat, Summary, grouped};
use quarters_text::text;

use crate::names;
use crate::progress::Progress;
use crate::save::Save;

pub fn summary(save: &Save, game: &BulletHell, progress: Progress) -> Summary {
    let mode = game.setup.mode;
    let has_won = game.ending == Some(Ending::Victory);
    let is_record = progress.is_record(game.score.points);
    Summary {
        headline: headline(game).into(),
        caption: caption(save, game, is_record),
        celebrate: has_won || is_record,
        again: (mode == Mode::Tutorial).then_some(text!("match-results-start-story")),
        stats: stat_rows(game.score.points, game.stats),
        ..Summary::default()
    }
}

pub fn headline(game: &BulletHell) -> &'static str {
    match (game.setup.mode, game.ending == Some(Ending::Victory)) {
        (Mode::Tutorial, _) => text!("match-results-tutorial-done"),
        (Mode::Story, true) => text!("match-results-victory"),
        (_, true) => text!("match-results-cleared"),
        (_, false) => text!("match-results-defeat"),
    }
}

/// Whether the last boss of a story has been beaten.
pub fn has_won_story(game: &BulletHell) -> bool {
    game.ending == Some(Ending::Victory)
        && game.setup.mode == Mode::Story
        && Some(&game.director.stage) == Stage::ALL.last()
}

fn caption(save: &Save, game: &BulletHell, is_record: bool) -> String {
    if game.setup.mode == Mode::Tutorial {
        return text!("match-results-bosses-waiting", count = game.rules.stages.len());
    }
    let outcome = outcome(game);
    if is_record {
        return text!("match-results-with-new-best", outcome = outcome);
    }
    match save.best(&game.setup).and_then(|best| best.describe(game.rules.version, names::score)) {
        Some(best) => text!("match-results-with-best", outcome = outcome, best = best),
        None => outcome,
    }
}

/// How far the run got, and on which difficulty.
fn outcome(game: &BulletHell) -> String {
    let director = &game.director;
    let difficulty = names::difficulty(game.setup.difficulty);
    if game.setup.mode == Mode::Endless {
        text!("match-results-round", round = director.round + 1, difficulty = difficulty)
    } else if game.ending == Some(Ending::Victory) {
        let boss = names::boss(director.stage_rules());
        text!("match-results-boss-beaten", boss = boss, difficulty = difficulty)
    } else {
        let number = director.stage.number();
        let name = names::stage(director.stage_rules());
        text!("match-results-stage", number = number, name = name, difficulty = difficulty)
    }
}

fn stat_rows(points: u64, stats: RunStats) -> Vec<Stat> {
    vec![
        Stat::one(text!("match-stat-score"), grouped(points)),
        Stat::one(text!("match-stat-matches"), stats.matches),
        Stat::one(text!("match-stat-longest-cascade"), stats.longest_cascade),
        Stat::one(text!("match-stat-absorbed"), grouped(stats.absorbed.into())),
        Stat::one(text!("match-stat-grazed"), grouped(stats.grazes.into())),
        match stats.continues {
            0 => Stat::one(text!("match-stat-hits"), stats.hits),
            continues => Stat::one(text!("match-stat-continues"), continues),
        },
    ]
}
