//! The on-screen names of classes, abilities, goals, game lengths, ladders, puzzles and players,
//! with each ability's description and each puzzle's hint.

use quarters_cabinet::{Day, date_in_words};
use quarters_rules::{Occupant, RulesTable, Seat};
use quarters_text::{text, text_for};
use tower_rules::climb::{Arena, FightNumber, StarGoal};
use tower_rules::puzzle::{BundledPuzzle, DEFAULT_TITLE, Goal, Medal, Puzzle};
use tower_rules::{Ability, BestOf, Class, Lesson, Mode, Rules, Talent, Twist};

use crate::Frame;
use crate::opponent::{Opponent, rival_name, rival_of};

pub fn class_name(class: Class) -> &'static str {
    text_for!("tower-class", class.into())
}

pub fn ability_name(ability: Ability) -> &'static str {
    text_for!("tower-ability", ability.into())
}

pub fn ability_effect(rules: &Rules, ability: Ability) -> String {
    match ability {
        Ability::Crane => text!("tower-effect-crane", moves = rules.crane_moves),
        Ability::Foundation => text!("tower-effect-foundation").into(),
        Ability::Bomb => {
            text!("tower-effect-bomb", crater = rules.bomb_crater, blocks = rules.bomb_blocks())
        }
        Ability::Rocket => {
            text!(
                "tower-effect-rocket",
                crater = 2 * rules.rocket_spread,
                depth = rules.rocket_depth
            )
        }
        Ability::Brace => text!("tower-effect-brace").into(),
        Ability::Bulwark => {
            text!("tower-effect-bulwark", damage = rules.bulwark_damage.whole_blocks())
        }
        Ability::Overdrive => {
            text!("tower-effect-overdrive", seconds = rules.overdrive_time.as_seconds().to_string())
        }
        Ability::Prism => text!("tower-effect-prism").into(),
        Ability::Flatten => text!("tower-effect-flatten", blocks = rules.flatten_blocks),
        Ability::Strike => text!("tower-effect-strike", rolls = rules.strike_rolls),
        Ability::Dye => text!("tower-effect-dye").into(),
        Ability::Petrify => text!("tower-effect-petrify", blocks = rules.petrify_blocks),
        Ability::Blast => text!("tower-effect-blast", blocks = rules.blast_blocks),
        Ability::Booster => text!("tower-effect-booster", blocks = rules.booster_blocks),
        Ability::Buttress => text!("tower-effect-buttress", lines = rules.buttress_lines),
        Ability::Transmute => text!("tower-effect-transmute", columns = rules.transmute_columns),
    }
}

pub fn talent_name(talent: Talent) -> &'static str {
    text_for!("tower-talent", talent.into())
}

pub fn talent_effect(rules: &Rules, talent: Talent) -> String {
    match talent {
        Talent::RunUp => text!("tower-effect-run-up", percent = rules.run_up_bonus),
        Talent::WantedColour => {
            text!("tower-effect-wanted-colour", percent = rules.wanted_colour_bonus)
        }
    }
}

pub fn lesson_title(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Ability(ability) => ability_name(ability),
        Lesson::Talent(talent) => talent_name(talent),
        _ => text_for!("tower-lesson-title", lesson.name()),
    }
}

pub fn arena(arena: Arena) -> &'static str {
    text_for!("tower-arena", arena.into())
}

pub fn fight(number: FightNumber) -> &'static str {
    text_for!("tower-fight", Rules::newest().fight(number).name)
}

pub fn twist_name(twist: Twist) -> &'static str {
    text_for!("tower-twist", twist.into())
}

pub fn twist_effect(twist: Twist) -> &'static str {
    text_for!("tower-about-twist", twist.into())
}

pub fn star_goal(goal: StarGoal) -> String {
    match goal {
        StarGoal::Within(time) => text!("tower-star-within", time = time.to_string()),
        StarGoal::Combo(count) => text!("tower-star-combo", count = count),
        StarGoal::BigMatches(count) => text!("tower-star-big-matches", count = count),
        StarGoal::AtMostMisses(count) => text!("tower-star-misses", count = count),
        StarGoal::Lines(count) => text!("tower-star-lines", count = count),
        StarGoal::Defused(count) => text!("tower-star-defused", count = count),
    }
}

pub fn goal(goal: Goal) -> String {
    match goal {
        Goal::Matches(count) => text!("tower-goal-matches", count = count),
        Goal::Combo(count) => text!("tower-goal-combo", count = count),
        Goal::Sides(count) => text!("tower-goal-sides", count = count),
        Goal::Damage(count) => text!("tower-goal-damage", count = count),
        Goal::Lines(count) => text!("tower-goal-lines", count = count),
        Goal::Disarm => text!("tower-goal-disarm").into(),
    }
}

pub fn medal(medal: Medal) -> &'static str {
    match medal {
        Medal::Gold => text!("tower-read-medal-gold"),
        Medal::Silver => text!("tower-read-medal-silver"),
        Medal::Bronze => text!("tower-read-medal-bronze"),
    }
}

pub fn length(best_of: BestOf) -> String {
    text!("tower-length", rounds = u32::from(best_of))
}

/// `index` is the ladder's place in the rules, from 0.
pub fn ladder(index: usize) -> &'static str {
    text_for!("tower-ladder-name", Rules::newest().ladders[index].name)
}

/// A daily puzzle's file is the same in every language. Its title is this, and then its day.
pub const DAILY_TITLE_START: &str = "Daily ";

/// A bundled or a daily puzzle's title is a message. A player's own shows the title in its file.
pub fn puzzle_title(puzzle: &Puzzle) -> String {
    let day = puzzle.title.strip_prefix(DAILY_TITLE_START).and_then(|day| day.parse::<Day>().ok());
    match (BundledPuzzle::find(puzzle), day) {
        (Some(bundled), _) => text_for!("tower-puzzle-title", bundled.id).into(),
        (_, Some(day)) => text!("tower-daily-puzzle-title", day = date_in_words(day)),
        _ if puzzle.title == DEFAULT_TITLE => text!("tower-puzzle-untitled").into(),
        _ => puzzle.title.clone(),
    }
}

/// A bundled puzzle with no hint of its own has its pack's idea. Any other may have none.
pub fn puzzle_hint(puzzle: &Puzzle) -> &str {
    match BundledPuzzle::find(puzzle) {
        Some(bundled) if !puzzle.hint.is_empty() => text_for!("tower-puzzle-hint", bundled.id),
        Some(bundled) => {
            let pack = Rules::newest().packs.iter().find(|it| it.puzzles.contains(&bundled.id));
            pack.map_or("", |pack| text_for!("tower-pack-idea", pack.name))
        }
        None => &puzzle.hint,
    }
}

/// A run's mode, with its rival or its puzzle.
pub fn run(mode: &Mode, occupants: &[Occupant]) -> String {
    let rival = occupants.iter().rev().find_map(Opponent::of);
    match (mode, rival) {
        (Mode::Versus, Some(rival)) => text!("tower-run-computer", rival = rival.name()),
        (Mode::Versus, None) => text!("tower-run-friend").into(),
        (Mode::Ladder(rung), _) => {
            text!("tower-run-ladder", ladder = ladder(rung.ladder()), number = rung.step() + 1)
        }
        (Mode::Climb(number), _) => text!("tower-run-climb", fight = fight(*number)),
        (Mode::ScoreAttack, _) => text!("tower-menu-score-attack").into(),
        (Mode::Lessons(_), _) => text!("tower-menu-lessons").into(),
        (Mode::Endless, _) => text!("tower-menu-endless").into(),
        (Mode::Tutorial, _) => text!("tower-menu-tutorial").into(),
        (Mode::Puzzle(puzzle), _) => text!("tower-run-puzzle", title = puzzle_title(puzzle)),
    }
}

/// How a finished game with no rival ended.
pub fn ending(mode: &Mode) -> Option<&'static str> {
    match mode {
        Mode::Versus | Mode::Ladder(_) | Mode::Climb(_) | Mode::ScoreAttack => None,
        Mode::Endless => Some(text!("tower-ending-endless")),
        Mode::Tutorial | Mode::Lessons(_) => Some(text!("tower-ending-tutorial")),
        Mode::Puzzle(_) => Some(text!("tower-ending-puzzle")),
    }
}

pub fn player_name(seat: Seat) -> &'static str {
    [text!("tower-player-1"), text!("tower-player-2")][seat.index()]
}

pub fn seat_name(frame: Frame, seat: Seat) -> &'static str {
    match (frame.lone_person(), &frame.occupants[seat.index()]) {
        (Some(_), Occupant::Person) => text!("tower-seat-you"),
        (Some(_), Occupant::Remote) => text!("tower-seat-friend"),
        (Some(_), rival) => {
            Opponent::of(rival).map_or(text!("tower-seat-computer"), Opponent::name)
        }
        (None, occupant) if let Some(rival) = rival_of(occupant) => rival_name(rival),
        (None, _) => player_name(seat),
    }
}
