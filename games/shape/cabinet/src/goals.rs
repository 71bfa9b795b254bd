//! The list of goals, in the order that they are offered.

use quarters_cabinet::solo::{Goal, Goals};
use quarters_rules::TICKS_PER_SECOND;
use quarters_text::{message_id, text};
use shape_rules::{Runner, Shape};

pub const GOALS: Goals<Runner> = Goals {
    title: message_id!("shape-goals"),
    prize_hint: |number| text!("shape-prize-hint", number = number),
    at_a_time: 3,
    list: &LIST,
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

#[rustfmt::skip]
static LIST: [Goal<Runner>; 30] = [
    Goal::in_one_run("run-100", message_id!("shape-goal-run-100"), 100, 20, Runner::metres),
    Goal::over_all_runs("coins-30", message_id!("shape-goal-coins-30"), 30, 20, |game| game.stats.coins),
    Goal::over_all_runs("hop-3", message_id!("shape-goal-hop-3"), 3, 20, |game| tricks(game, Shape::Circle)),
    Goal::over_all_runs("change-1", message_id!("shape-goal-change-1"), 1, 30, |game| game.stats.transformations),
    Goal::in_one_run("run-250", message_id!("shape-goal-run-250"), 250, 30, Runner::metres),
    Goal::over_all_runs("jump-60", message_id!("shape-goal-jump-60"), 60, 30, |game| game.stats.jumps),
    Goal::over_all_runs("gem-1", message_id!("shape-goal-gem-1"), 1, 40, |game| game.stats.gems),
    Goal::in_one_run("purse-60", message_id!("shape-goal-purse-60"), 60, 40, |game| game.stats.coins),
    Goal::in_one_run("clean-200", message_id!("shape-goal-clean-200"), 200, 40, |game| game.stats.metres_before_wrong_shape),
    Goal::over_all_runs("drop-5", message_id!("shape-goal-drop-5"), 5, 50, |game| tricks(game, Shape::Square)),
    Goal::in_one_run("last-60", message_id!("shape-goal-last-60"), 60, 50, seconds),
    Goal::over_all_runs("dash-5", message_id!("shape-goal-dash-5"), 5, 50, |game| tricks(game, Shape::Triangle)),
    Goal::over_all_runs("shapes-50", message_id!("shape-goal-shapes-50"), 50, 60, |game| game.stats.right_shapes),
    Goal::over_all_runs("glide-5", message_id!("shape-goal-glide-5"), 5, 60, |game| tricks(game, Shape::Star)),
    Goal::in_one_run("change-3", message_id!("shape-goal-change-3"), 3, 70, |game| game.stats.transformations),
    Goal::in_one_run("speed-10", message_id!("shape-goal-speed-10"), 1, 70, |game| u32::from(game.stats.peak_speed.0 >= 10.0)),
    Goal::in_one_run("run-700", message_id!("shape-goal-run-700"), 700, 80, Runner::metres),
    Goal::over_all_runs("gems-15", message_id!("shape-goal-gems-15"), 15, 90, |game| game.stats.gems),
    Goal::over_all_runs("total-5000", message_id!("shape-goal-total-5000"), 5000, 100, Runner::metres),
    Goal::in_one_run("purse-200", message_id!("shape-goal-purse-200"), 200, 110, |game| game.stats.coins),
    Goal::in_one_run("all-tricks", message_id!("shape-goal-all-tricks"), 4, 120, |game| game.stats.tricks.iter().map(|&used| used.min(1)).sum()),
    Goal::in_one_run("clean-600", message_id!("shape-goal-clean-600"), 600, 130, |game| game.stats.metres_before_wrong_shape),
    Goal::in_one_run("run-1200", message_id!("shape-goal-run-1200"), 1200, 150, Runner::metres),
    Goal::over_all_runs("flat-out-10", message_id!("shape-goal-flat-out-10"), 10, 170, seconds_at_top_speed),
    Goal::in_one_run("gems-6", message_id!("shape-goal-gems-6"), 6, 190, |game| game.stats.gems),
    Goal::in_one_run("change-8", message_id!("shape-goal-change-8"), 8, 220, |game| game.stats.transformations),
    Goal::in_one_run("last-200", message_id!("shape-goal-last-200"), 200, 250, seconds),
    Goal::in_one_run("purse-700", message_id!("shape-goal-purse-700"), 700, 300, |game| game.stats.coins),
    Goal::over_all_runs("total-25000", message_id!("shape-goal-total-25000"), 25_000, 400, Runner::metres),
    Goal::in_one_run("run-2500", message_id!("shape-goal-run-2500"), 2500, 600, Runner::metres),
];
