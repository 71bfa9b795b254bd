//! Shows that a bot reaches every goal, in the worlds that are open when that goal becomes active.

use quarters_cabinet::solo::GoalScope;
use quarters_rules::{Bot, RulesTable};
use shape_rules::{Autopilot, Rules, Wishes};

use super::*;

struct Holder;

impl Bot<Runner> for Holder {
    fn input(&mut self, game: &Runner, _: Seat) -> Input {
        Input { press: game.age.is_zero(), held: true }
    }
}

/// For each goal, how far the runs so far have got toward it.
struct Progress(Vec<u32>);

impl Progress {
    fn play(&mut self, setup: &Setup, seed: u64, mut bot: impl Bot<Runner>, metres: u32) {
        let goals = goals::GOALS;
        let mut game = Runner::start(setup, Seed(seed));
        while !game.status().is_over() && game.metres() < metres {
            game.tick(&[bot.input(&game, Seat::FIRST)], &mut Vec::new());
        }
        let visited = World::ALL.into_iter().filter(|&world| game.feats.worlds.contains(world));
        let goals_needed = visited.map(ranks::goals_to_open).max().unwrap();
        for (index, goal) in goals.list.iter().enumerate() {
            // A goal is active once all but two of those before it are done.
            if goals_needed <= index.saturating_sub(goals.at_a_time - 1) {
                let reached = (goal.measure)(&game);
                self.0[index] = match goal.scope {
                    GoalScope::OneRun => self.0[index].max(reached),
                    // Such a goal is reached by making the same run again and again.
                    GoalScope::AllRuns if reached > 0 => goal.target,
                    GoalScope::AllRuns => self.0[index],
                };
            }
        }
    }
}

#[test]
fn every_goal_is_reached_by_a_bot_with_no_item() {
    let plain = Wishes::default();
    let stylish = Wishes { style: [200, 200, 200, 2000], ..plain };
    let no_tricks = Wishes { trick: -1, ..plain };
    let no_coins = Wishes { coin: -300, gem: -300, ..plain };
    let one_shape = Wishes { right_shape: -2000, ..no_tricks };
    let reckless = Wishes { wrong_shape: 300, ..one_shape };
    let careful = Wishes { wrong_shape: -3000, style: [0; 4], coin: 0, gem: 0, ..no_tricks };
    let high = Wishes { height: 4, trick: 30, ..stylish };

    let mut progress = Progress(vec![0; goals::GOALS.list.len()]);
    let endless = |worlds: usize, world| Setup {
        worlds: worlds.try_into().unwrap(),
        world,
        ..Setup::default()
    };
    progress.play(&endless(2, None), 1, Holder, 100);
    for (worlds, first, wishes, metres) in [
        (2, World::Dunes, Wishes { waits_for_forks: false, ..plain }, 900),
        (3, World::Quay, stylish, 700),
        (4, World::Heights, high, 400),
        (4, World::Meadow, one_shape, 1100),
        (5, World::Hollow, high, 300),
        (5, World::Dunes, no_coins, 300),
        (6, World::City, reckless, 1500),
        (6, World::Hollow, stylish, 2900),
        (6, World::Quay, careful, 5100),
    ] {
        progress.play(&endless(worlds, Some(first)), 1, Autopilot::new(wishes), metres);
    }
    // This seed has a fork for each shape.
    progress.play(&endless(6, None), 1, Autopilot::new(plain), 2100);
    let on = |name| Setup { course: SetCourse::named(name), ..Setup::default() };
    for &(name, _) in Rules::newest().set_courses {
        progress.play(&on(name), 1, Autopilot::new(plain), u32::MAX);
    }
    for (name, wishes) in
        [("first-steps", no_coins), ("hopscotch", stylish), ("ceiling-walk", high)]
    {
        progress.play(&on(name), 1, Autopilot::new(wishes), u32::MAX);
    }

    let goals = goals::GOALS.list.iter().zip(progress.0);
    let missed = goals.filter(|(goal, reached)| *reached < goal.target);
    assert_eq!(missed.map(|(goal, reached)| (goal.id, reached)).collect::<Vec<_>>(), []);
}
