//! What the results screen says about a finished run.

use match_rules::{BulletHell, Ending, Mode, Setup};
use quarters_cabinet::{Course, Launch, Stat, Summary, grouped};
use quarters_rules::{Game, Occupant};
use quarters_text::text;

use crate::names;
use crate::progress::Progress;
use crate::records::is_extra;
use crate::save::Save;

pub fn summary(save: &Save, game: &BulletHell, progress: Progress) -> Summary {
    let mode = game.setup.mode;
    let has_won = game.ending == Some(Ending::Victory);
    let is_record = progress.is_record(game.score.points);
    Summary {
        headline: headline(game).into(),
        caption: unlocked(save, progress)
            .map_or_else(|| caption(save, game, is_record), Into::into),
        celebrate: has_won || is_record,
        again: (mode == Mode::Tutorial).then_some(text!("match-results-start-story")),
        stats: stat_rows(game),
        ..Summary::default()
    }
}

pub fn headline(game: &BulletHell) -> &'static str {
    match (game.setup.mode, game.ending == Some(Ending::Victory)) {
        (Mode::Tutorial, _) => text!("match-results-tutorial-done"),
        (Mode::Story | Mode::Expedition, true) => text!("match-results-victory"),
        (_, true) => text!("match-results-cleared"),
        (_, false) => text!("match-results-defeat"),
    }
}

/// Whether the last boss of a story has been beaten.
pub fn has_won_story(game: &BulletHell) -> bool {
    game.ending == Some(Ending::Victory) && game.setup.mode == Mode::Story && !is_extra(&game.setup)
}

fn caption(save: &Save, game: &BulletHell, is_record: bool) -> String {
    if game.setup.mode == Mode::Tutorial {
        return text!("match-results-bosses-waiting", count = game.rules.story_stages);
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
    } else if game.setup.mode == Mode::Expedition {
        text!(
            "match-results-expedition",
            place = names::place(game),
            rank = game.setup.rank(),
            difficulty = difficulty
        )
    } else if game.ending == Some(Ending::Victory) {
        let boss = names::boss(director.stage_rules(), director.boss_rank);
        text!("match-results-boss-beaten", boss = boss, difficulty = difficulty)
    } else {
        let number = director.stage.number();
        let name = names::stage(director.stage_rules());
        text!("match-results-stage", number = number, name = name, difficulty = difficulty)
    }
}

/// What winning an expedition has just opened.
fn unlocked(save: &Save, progress: Progress) -> Option<&'static str> {
    let (sets, rank) = progress.unlocked_before?;
    match (save.expedition.relic_sets() > sets, save.expedition.highest_rank() > rank) {
        (true, true) => Some(text!("match-results-new-relics-and-rank")),
        (true, false) => Some(text!("match-results-new-relics")),
        (false, true) => Some(text!("match-results-new-rank")),
        (false, false) => None,
    }
}

/// The score and where it came from, and then what went wrong.
fn stat_rows(game: &BulletHell) -> Vec<Stat> {
    let sources = game.score.sources;
    let mut rows = vec![
        Stat::one(text!("match-stat-score"), grouped(game.score.points)),
        Stat::one(text!("match-stat-bosses"), grouped(sources.bosses)),
        Stat::one(text!("match-stat-enemies"), grouped(sources.enemies)),
        Stat::one(text!("match-stat-bullets"), grouped(sources.bullets)),
        Stat::one(text!("match-stat-grazes"), grouped(sources.grazes)),
        match game.stats.continues {
            0 => Stat::one(text!("match-stat-hits"), game.stats.hits),
            continues => Stat::one(text!("match-stat-continues"), continues),
        },
    ];
    if let Some(hit) = game.stats.last_hit {
        rows.push(Stat::one(text!("match-stat-last-hit"), names::hazard(hit.hazard)));
    }
    rows
}

/// The phase, or the stage, in which the ship was last hit.
pub fn practice(game: &BulletHell) -> Option<(String, Launch<BulletHell>)> {
    let hit = game.stats.last_hit.filter(|_| game.tutorial.is_none())?;
    let Setup { difficulty, colour, players, ship, .. } = game.setup;
    let setup = Setup {
        mode: Mode::Practice,
        stage: hit.stage,
        phase: hit.phase,
        difficulty,
        colour,
        players,
        ship,
        ..Setup::default()
    };
    let stage = game.rules.stage(hit.stage);
    let name =
        hit.phase.map_or_else(|| names::stage(stage), |phase| names::attack(stage.attack(phase)));
    let occupants = vec![Occupant::Person; BulletHell::seats(&setup)];
    // Flying again does the same for a practice of just that.
    (setup != game.setup).then(|| {
        (
            text!("match-results-practise", name = name),
            Launch { setup, occupants, course: Course::Fresh },
        )
    })
}
