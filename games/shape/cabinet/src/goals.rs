use quarters_cabinet::solo::{Goal, Goals};
use quarters_rules::TICKS_PER_SECOND;
use shape_rules::{Runner, Shape};

pub const GOALS: Goals<Runner> = Goals { words: ["Goal", "Goals"], at_a_time: 3, list: &LIST };

fn tricks(game: &Runner, shape: Shape) -> u32 {
    game.tally.tricks[shape as usize]
}

fn seconds(game: &Runner) -> u32 {
    game.age.0 / TICKS_PER_SECOND
}

fn seconds_flat_out(game: &Runner) -> u32 {
    game.tally.time_at_top_speed.0 / TICKS_PER_SECOND
}

#[rustfmt::skip]
static LIST: [Goal<Runner>; 30] = [
    Goal::in_one_run("run-100", "Run 100 m", 100, 20, Runner::metres),
    Goal::over_all_runs("coins-30", "Collect 30 coins", 30, 20, |game| game.tally.coins),
    Goal::over_all_runs("hop-3", "Hop in mid-air 3 times", 3, 20, |game| tricks(game, Shape::Circle)),
    Goal::over_all_runs("change-1", "Fill the bar and change shape", 1, 30, |game| game.tally.transformations),
    Goal::in_one_run("run-250", "Run 250 m", 250, 30, Runner::metres),
    Goal::over_all_runs("jump-60", "Jump 60 times", 60, 30, |game| game.tally.jumps),
    Goal::over_all_runs("gem-1", "Reach a gem with a trick", 1, 40, |game| game.tally.gems),
    Goal::in_one_run("purse-60", "Collect 60 coins in one run", 60, 40, |game| game.tally.coins),
    Goal::in_one_run("clean-200", "Run 200 m before a wrong shape", 200, 40, |game| game.tally.clean_metres),
    Goal::over_all_runs("drop-5", "Drop 5 times as the square", 5, 50, |game| tricks(game, Shape::Square)),
    Goal::in_one_run("last-60", "Last 60 seconds", 60, 50, seconds),
    Goal::over_all_runs("dash-5", "Dash 5 times as the triangle", 5, 50, |game| tricks(game, Shape::Triangle)),
    Goal::over_all_runs("shapes-50", "Collect 50 of your own shape", 50, 60, |game| game.tally.right_shapes),
    Goal::over_all_runs("glide-5", "Glide 5 times as the star", 5, 60, |game| tricks(game, Shape::Star)),
    Goal::in_one_run("change-3", "Change shape 3 times in one run", 3, 70, |game| game.tally.transformations),
    Goal::in_one_run("speed-10", "Reach a speed of 10", 1, 70, |game| u32::from(game.tally.top_pace.0 >= 10.0)),
    Goal::in_one_run("run-700", "Run 700 m", 700, 80, Runner::metres),
    Goal::over_all_runs("gems-15", "Collect 15 gems", 15, 90, |game| game.tally.gems),
    Goal::over_all_runs("total-5000", "Cover 5000 m", 5000, 100, Runner::metres),
    Goal::in_one_run("purse-200", "Collect 200 coins in one run", 200, 110, |game| game.tally.coins),
    Goal::in_one_run("all-tricks", "Use all four tricks in one run", 4, 120, |game| game.tally.tricks.iter().map(|&used| used.min(1)).sum()),
    Goal::in_one_run("clean-600", "Run 600 m before a wrong shape", 600, 130, |game| game.tally.clean_metres),
    Goal::in_one_run("run-1200", "Run 1200 m", 1200, 150, Runner::metres),
    Goal::over_all_runs("flat-out-10", "Spend 10 seconds at top speed", 10, 170, seconds_flat_out),
    Goal::in_one_run("gems-6", "Collect 6 gems in one run", 6, 190, |game| game.tally.gems),
    Goal::in_one_run("change-8", "Change shape 8 times in one run", 8, 220, |game| game.tally.transformations),
    Goal::in_one_run("last-200", "Last 200 seconds", 200, 250, seconds),
    Goal::in_one_run("purse-700", "Collect 700 coins in one run", 700, 300, |game| game.tally.coins),
    Goal::over_all_runs("total-25000", "Cover 25000 m", 25_000, 400, Runner::metres),
    Goal::in_one_run("run-2500", "Run 2500 m", 2500, 600, Runner::metres),
];
