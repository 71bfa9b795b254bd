//! The list of goals, in the order that they are offered. None needs a world that is still closed
//! when it becomes active.

use quarters_cabinet::solo::{Goal, Goals};
use quarters_rules::TICKS_PER_SECOND;
use quarters_text::{message_id, text};
use shape_rules::StyleMove::{CleanLanding, CloseCall, Fork, Trick};
use shape_rules::{Phase, Runner, Shape};

use crate::ranks::RANKS;
use crate::save::recorded_course;

pub const GOALS: Goals<Runner> = Goals {
    title: message_id!("shape-goals"),
    prize_hint: |number| text!("shape-prize-hint", number = number),
    at_a_time: 3,
    list: &LIST,
    ranks: &RANKS,
};

fn tricks(game: &Runner, shape: Shape) -> u32 {
    game.stats.tricks[shape as usize]
}

fn seconds(game: &Runner) -> u32 {
    game.age.0 / TICKS_PER_SECOND
}

fn seconds_at_top_speed(game: &Runner) -> u32 {
    game.stats.time_at_top_speed.0 / TICKS_PER_SECOND
}

fn finished(game: &Runner, course: &str) -> u32 {
    u32::from(game.phase == Phase::Finished && recorded_course(game) == Some(course))
}

fn gems_on(game: &Runner, course: &str) -> u32 {
    if recorded_course(game) == Some(course) { game.stats.gems } else { 0 }
}

#[rustfmt::skip]
static LIST: [Goal<Runner>; 120] = [
    Goal::in_one_run("run-100", message_id!("shape-goal-run-100"), 100, 20, Runner::metres),
    Goal::over_all_runs("coins-30", message_id!("shape-goal-coins-30"), 30, 20, |game| game.stats.coins),
    Goal::over_all_runs("hop-3", message_id!("shape-goal-hop-3"), 3, 20, |game| tricks(game, Shape::Circle)),
    Goal::over_all_runs("change-1", message_id!("shape-goal-change-1"), 1, 30, |game| game.stats.transformations),
    Goal::in_one_run("spring-1", message_id!("shape-goal-spring-1"), 1, 30, |game| game.feats.springs),
    Goal::in_one_run("course-first-steps", message_id!("shape-goal-course-first-steps"), 1, 30, |game| finished(game, "first-steps")),
    Goal::in_one_run("run-250", message_id!("shape-goal-run-250"), 250, 30, Runner::metres),
    Goal::in_one_run("plank-2", message_id!("shape-goal-plank-2"), 2, 40, |game| game.feats.jumps_from_crumbling),
    Goal::in_one_run("close-1", message_id!("shape-goal-close-1"), 1, 40, |game| game.feats.count(CloseCall)),
    Goal::in_one_run("hold-2", message_id!("shape-goal-hold-2"), 2, 40, |game| game.feats.held_jumps.best()),
    Goal::over_all_runs("gem-1", message_id!("shape-goal-gem-1"), 1, 40, |game| game.stats.gems),
    Goal::in_one_run("lift-1", message_id!("shape-goal-lift-1"), 1, 50, |game| game.feats.jumps_from_lifts),
    Goal::in_one_run("clean-landing-1", message_id!("shape-goal-clean-landing-1"), 1, 50, |game| game.feats.count(CleanLanding)),
    Goal::over_all_runs("jump-60", message_id!("shape-goal-jump-60"), 60, 30, |game| game.stats.jumps),
    Goal::in_one_run("worlds-2", message_id!("shape-goal-worlds-2"), 2, 50, |game| game.feats.worlds.count()),
    Goal::in_one_run("course-keep-moving", message_id!("shape-goal-course-keep-moving"), 1, 60, |game| finished(game, "keep-moving")),
    Goal::in_one_run("multiplier-2", message_id!("shape-goal-multiplier-2"), 2, 60, |game| game.feats.best_multiplier),
    Goal::in_one_run("purse-60", message_id!("shape-goal-purse-60"), 60, 40, |game| game.stats.coins),
    Goal::in_one_run("clean-200", message_id!("shape-goal-clean-200"), 200, 40, |game| game.stats.metres_before_wrong_shape),
    Goal::in_one_run("fall-1", message_id!("shape-goal-fall-1"), 1, 70, |game| game.feats.ledges_fallen_through),
    Goal::over_all_runs("drop-5", message_id!("shape-goal-drop-5"), 5, 50, |game| tricks(game, Shape::Square)),
    Goal::in_one_run("wind-10", message_id!("shape-goal-wind-10"), 10, 70, |game| game.feats.in_the_air.best()),
    Goal::in_one_run("course-going-up", message_id!("shape-goal-course-going-up"), 1, 80, |game| finished(game, "going-up")),
    Goal::in_one_run("last-60", message_id!("shape-goal-last-60"), 60, 50, seconds),
    Goal::over_all_runs("dash-5", message_id!("shape-goal-dash-5"), 5, 50, |game| tricks(game, Shape::Triangle)),
    Goal::in_one_run("gem-first-steps", message_id!("shape-goal-gem-first-steps"), 1, 90, |game| gems_on(game, "first-steps")),
    Goal::in_one_run("style-tricks-3", message_id!("shape-goal-style-tricks-3"), 3, 90, |game| game.feats.count(Trick)),
    Goal::over_all_runs("glide-5", message_id!("shape-goal-glide-5"), 5, 60, |game| tricks(game, Shape::Star)),
    Goal::in_one_run("course-lift-off", message_id!("shape-goal-course-lift-off"), 1, 100, |game| finished(game, "lift-off")),
    Goal::in_one_run("fork-1", message_id!("shape-goal-fork-1"), 1, 110, |game| game.feats.count(Fork)),
    Goal::over_all_runs("shapes-50", message_id!("shape-goal-shapes-50"), 50, 60, |game| game.stats.right_shapes),
    Goal::in_one_run("change-3", message_id!("shape-goal-change-3"), 3, 70, |game| game.stats.transformations),
    Goal::in_one_run("no-trick-300", message_id!("shape-goal-no-trick-300"), 300, 120, |game| game.feats.without_a_trick.best()),
    Goal::in_one_run("roof-12", message_id!("shape-goal-roof-12"), 12, 120, |game| game.feats.upside_down.best()),
    Goal::in_one_run("course-hopscotch", message_id!("shape-goal-course-hopscotch"), 1, 130, |game| finished(game, "hopscotch")),
    Goal::in_one_run("speed-10", message_id!("shape-goal-speed-10"), 1, 70, |game| u32::from(game.stats.peak_speed.0 >= 10.0)),
    Goal::in_one_run("springs-2", message_id!("shape-goal-springs-2"), 2, 140, |game| game.feats.springs_in_a_flight.best()),
    Goal::in_one_run("course-ceiling-walk", message_id!("shape-goal-course-ceiling-walk"), 1, 150, |game| finished(game, "ceiling-walk")),
    Goal::in_one_run("style-500", message_id!("shape-goal-style-500"), 500, 150, |game| game.style.points),
    Goal::in_one_run("run-700", message_id!("shape-goal-run-700"), 700, 80, Runner::metres),
    Goal::in_one_run("wind-trick-1", message_id!("shape-goal-wind-trick-1"), 1, 170, |game| game.feats.tricks_in_updraughts),
    Goal::in_one_run("course-trapdoors", message_id!("shape-goal-course-trapdoors"), 1, 170, |game| finished(game, "trapdoors")),
    Goal::in_one_run("lava-25", message_id!("shape-goal-lava-25"), 25, 180, |game| game.feats.off_the_ground.best()),
    Goal::over_all_runs("gems-15", message_id!("shape-goal-gems-15"), 15, 90, |game| game.stats.gems),
    Goal::in_one_run("course-spring-fever", message_id!("shape-goal-course-spring-fever"), 1, 190, |game| finished(game, "spring-fever")),
    Goal::in_one_run("orb-1", message_id!("shape-goal-orb-1"), 1, 200, |game| game.feats.orbs),
    Goal::in_one_run("roof-trick-1", message_id!("shape-goal-roof-trick-1"), 1, 210, |game| game.feats.tricks_upside_down),
    Goal::in_one_run("course-second-wind", message_id!("shape-goal-course-second-wind"), 1, 220, |game| finished(game, "second-wind")),
    Goal::in_one_run("fork-circle", message_id!("shape-goal-fork-circle"), 1, 230, |game| game.feats.forks[Shape::Circle as usize]),
    Goal::over_all_runs("total-5000", message_id!("shape-goal-total-5000"), 5000, 100, Runner::metres),
    Goal::in_one_run("purse-200", message_id!("shape-goal-purse-200"), 200, 110, |game| game.stats.coins),
    Goal::in_one_run("course-pistons", message_id!("shape-goal-course-pistons"), 1, 250, |game| finished(game, "pistons")),
    Goal::in_one_run("no-coin-60", message_id!("shape-goal-no-coin-60"), 60, 260, |game| game.feats.without_a_coin.best()),
    Goal::in_one_run("multiplier-3", message_id!("shape-goal-multiplier-3"), 3, 270, |game| game.feats.best_multiplier),
    Goal::in_one_run("course-cloud-hopping", message_id!("shape-goal-course-cloud-hopping"), 1, 280, |game| finished(game, "cloud-hopping")),
    Goal::in_one_run("high-7", message_id!("shape-goal-high-7"), 7, 290, |game| game.feats.highest as u32),
    Goal::in_one_run("all-tricks", message_id!("shape-goal-all-tricks"), 4, 120, |game| game.stats.tricks.iter().map(|&used| used.min(1)).sum()),
    Goal::in_one_run("fork-triangle", message_id!("shape-goal-fork-triangle"), 1, 310, |game| game.feats.forks[Shape::Triangle as usize]),
    Goal::in_one_run("course-stalactites", message_id!("shape-goal-course-stalactites"), 1, 320, |game| finished(game, "stalactites")),
    Goal::in_one_run("worlds-3", message_id!("shape-goal-worlds-3"), 3, 330, |game| game.feats.worlds.count()),
    Goal::in_one_run("gems-keep-moving", message_id!("shape-goal-gems-keep-moving"), 3, 350, |game| gems_on(game, "keep-moving")),
    Goal::in_one_run("orbs-3", message_id!("shape-goal-orbs-3"), 3, 360, |game| game.feats.orbs_in_a_flight.best()),
    Goal::in_one_run("clean-600", message_id!("shape-goal-clean-600"), 600, 130, |game| game.stats.metres_before_wrong_shape),
    Goal::in_one_run("course-bad-bounce", message_id!("shape-goal-course-bad-bounce"), 1, 380, |game| finished(game, "bad-bounce")),
    Goal::in_one_run("fork-star", message_id!("shape-goal-fork-star"), 1, 400, |game| game.feats.forks[Shape::Star as usize]),
    Goal::in_one_run("flight-2", message_id!("shape-goal-flight-2"), 2, 410, |game| game.feats.moves_in_a_flight.best()),
    Goal::in_one_run("course-pyramid", message_id!("shape-goal-course-pyramid"), 1, 420, |game| finished(game, "pyramid")),
    Goal::in_one_run("run-1200", message_id!("shape-goal-run-1200"), 1200, 150, Runner::metres),
    Goal::in_one_run("one-shape-300", message_id!("shape-goal-one-shape-300"), 300, 450, |game| game.feats.as_one_shape.best()),
    Goal::in_one_run("course-festival", message_id!("shape-goal-course-festival"), 1, 470, |game| finished(game, "festival")),
    Goal::in_one_run("clean-landing-6", message_id!("shape-goal-clean-landing-6"), 6, 480, |game| game.feats.count(CleanLanding)),
    Goal::in_one_run("fork-square", message_id!("shape-goal-fork-square"), 1, 500, |game| game.feats.forks[Shape::Square as usize]),
    Goal::in_one_run("course-high-tide", message_id!("shape-goal-course-high-tide"), 1, 510, |game| finished(game, "high-tide")),
    Goal::over_all_runs("flat-out-10", message_id!("shape-goal-flat-out-10"), 10, 170, seconds_at_top_speed),
    Goal::in_one_run("multiplier-4", message_id!("shape-goal-multiplier-4"), 4, 550, |game| game.feats.best_multiplier),
    Goal::in_one_run("course-keep-your-head", message_id!("shape-goal-course-keep-your-head"), 1, 560, |game| finished(game, "keep-your-head")),
    Goal::in_one_run("gems-6", message_id!("shape-goal-gems-6"), 6, 190, |game| game.stats.gems),
    Goal::in_one_run("pauper-first-steps", message_id!("shape-goal-pauper-first-steps"), 1, 600, |game| finished(game, "first-steps") * u32::from(game.stats.coins <= 12)),
    Goal::in_one_run("course-mirror", message_id!("shape-goal-course-mirror"), 1, 620, |game| finished(game, "mirror")),
    Goal::in_one_run("close-20", message_id!("shape-goal-close-20"), 20, 640, |game| game.feats.count(CloseCall)),
    Goal::in_one_run("no-trick-1000", message_id!("shape-goal-no-trick-1000"), 1000, 660, |game| game.feats.without_a_trick.best()),
    Goal::in_one_run("course-toadstools", message_id!("shape-goal-course-toadstools"), 1, 680, |game| finished(game, "toadstools")),
    Goal::in_one_run("change-8", message_id!("shape-goal-change-8"), 8, 220, |game| game.stats.transformations),
    Goal::in_one_run("forks-2", message_id!("shape-goal-forks-2"), 2, 720, |game| game.feats.count(Fork)),
    Goal::in_one_run("course-rooftops", message_id!("shape-goal-course-rooftops"), 1, 740, |game| finished(game, "rooftops")),
    Goal::in_one_run("style-3000", message_id!("shape-goal-style-3000"), 3000, 760, |game| game.style.points),
    Goal::in_one_run("gems-ceiling-walk", message_id!("shape-goal-gems-ceiling-walk"), 3, 780, |game| gems_on(game, "ceiling-walk")),
    Goal::in_one_run("last-200", message_id!("shape-goal-last-200"), 200, 250, seconds),
    Goal::in_one_run("course-hourglass", message_id!("shape-goal-course-hourglass"), 1, 830, |game| finished(game, "hourglass")),
    Goal::in_one_run("reckless-8", message_id!("shape-goal-reckless-8"), 8, 850, |game| game.stats.wrong_shapes),
    Goal::in_one_run("lava-45", message_id!("shape-goal-lava-45"), 45, 870, |game| game.feats.off_the_ground.best()),
    Goal::in_one_run("course-switchback", message_id!("shape-goal-course-switchback"), 1, 900, |game| finished(game, "switchback")),
    Goal::in_one_run("purse-700", message_id!("shape-goal-purse-700"), 700, 300, |game| game.stats.coins),
    Goal::in_one_run("top-multiplier-150", message_id!("shape-goal-top-multiplier-150"), 150, 950, |game| game.feats.at_top_multiplier.best()),
    Goal::in_one_run("course-night-shift", message_id!("shape-goal-course-night-shift"), 1, 970, |game| finished(game, "night-shift")),
    Goal::in_one_run("no-coin-150", message_id!("shape-goal-no-coin-150"), 150, 1000, |game| game.feats.without_a_coin.best()),
    Goal::in_one_run("course-needles-eye", message_id!("shape-goal-course-needles-eye"), 1, 1030, |game| finished(game, "needles-eye")),
    Goal::over_all_runs("total-25000", message_id!("shape-goal-total-25000"), 25_000, 400, Runner::metres),
    Goal::in_one_run("stylish-hopscotch", message_id!("shape-goal-stylish-hopscotch"), 1, 1080, |game| finished(game, "hopscotch") * u32::from(game.style.points >= 2000)),
    Goal::in_one_run("course-dust", message_id!("shape-goal-course-dust"), 1, 1110, |game| finished(game, "dust")),
    Goal::in_one_run("worlds-6", message_id!("shape-goal-worlds-6"), 6, 1140, |game| game.feats.worlds.count()),
    Goal::in_one_run("course-false-lights", message_id!("shape-goal-course-false-lights"), 1, 1170, |game| finished(game, "false-lights")),
    Goal::in_one_run("chain-40", message_id!("shape-goal-chain-40"), 40, 1200, |game| game.feats.moves_in_a_chain.best()),
    Goal::in_one_run("course-paternoster", message_id!("shape-goal-course-paternoster"), 1, 1230, |game| finished(game, "paternoster")),
    Goal::in_one_run("run-2500", message_id!("shape-goal-run-2500"), 2500, 600, Runner::metres),
    Goal::in_one_run("one-shape-800", message_id!("shape-goal-one-shape-800"), 800, 1290, |game| game.feats.as_one_shape.best()),
    Goal::in_one_run("course-bat-country", message_id!("shape-goal-course-bat-country"), 1, 1330, |game| finished(game, "bat-country")),
    Goal::in_one_run("flat-out-400", message_id!("shape-goal-flat-out-400"), 400, 1360, |game| game.feats.at_top_speed.best()),
    Goal::in_one_run("gems-rooftops", message_id!("shape-goal-gems-rooftops"), 3, 1390, |game| gems_on(game, "rooftops")),
    Goal::in_one_run("forks-4", message_id!("shape-goal-forks-4"), 4, 1430, |game| game.feats.count(Fork)),
    Goal::in_one_run("course-thin-air", message_id!("shape-goal-course-thin-air"), 1, 1460, |game| finished(game, "thin-air")),
    Goal::in_one_run("no-wrong-1500", message_id!("shape-goal-no-wrong-1500"), 1500, 1500, |game| game.feats.without_a_wrong_shape.best()),
    Goal::in_one_run("gems-dust", message_id!("shape-goal-gems-dust"), 3, 1530, |game| gems_on(game, "dust")),
    Goal::in_one_run("style-15000", message_id!("shape-goal-style-15000"), 15000, 1570, |game| game.style.points),
    Goal::in_one_run("course-grand-finale", message_id!("shape-goal-course-grand-finale"), 1, 1600, |game| finished(game, "grand-finale")),
    Goal::in_one_run("roof-jumps-25", message_id!("shape-goal-roof-jumps-25"), 25, 1640, |game| game.feats.jumps_upside_down),
    Goal::in_one_run("all-forks", message_id!("shape-goal-all-forks"), 4, 1680, |game| game.feats.forks.iter().map(|&taken| taken.min(1)).sum()),
    Goal::in_one_run("run-5000", message_id!("shape-goal-run-5000"), 5000, 1720, Runner::metres),
    Goal::in_one_run("top-multiplier-600", message_id!("shape-goal-top-multiplier-600"), 600, 1760, |game| game.feats.at_top_multiplier.best()),
    Goal::in_one_run("perfect-finale", message_id!("shape-goal-perfect-finale"), 1, 1800, |game| finished(game, "grand-finale") * u32::from(game.stats.gems == 3)),
];
