//! The endless run and each set course have high-score boards, with no items. A course is ranked by
//! style, since everyone who finishes it has gone as far.

use quarters_rules::{Game, Measure, RankedMode, Ranking, RulesTable, Seeding};

use crate::{Phase, Rules, Runner, SetCourse, Setup};

const ENDLESS: &str = "endless";

pub const RANKING: Ranking<Runner> = Ranking {
    modes,
    mode_of: |setup| match &setup.course {
        None => Some(ENDLESS),
        Some(_) if setup.practice || setup.start.is_some() => None,
        Some(course) => course.name(),
    },
    board_setup: |mode, _, own| Setup {
        course: SetCourse::named(mode),
        look: own.look,
        time_of_day: own.time_of_day,
        ..Setup::default()
    },
    played_seed: |_, seed| seed,
    result: |game| match game.course_run {
        None => Some(game.score()),
        Some(_) => (game.phase == Phase::Finished).then_some(game.style.points.into()),
    },
};

fn modes() -> Vec<RankedMode> {
    let mut modes = vec![RankedMode::daily(ENDLESS)];
    for &(name, _) in Rules::newest().set_courses {
        modes.push(RankedMode { name, seeding: Seeding::Fixed, measure: Measure::Points });
    }
    modes
}
