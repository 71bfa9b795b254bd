//! Tests how the ball grows, speeds up, steers, scrapes the banks, takes damage, melts and crushes
//! hazards.

use super::*;

#[test]
fn the_ball_grows_to_two_in_a_minute_and_three_in_three() {
    let mut game = empty_slope(Setup::default());
    for (seconds, size) in [(60, 2.0), (180, 3.0), (360, 4.0)] {
        while game.age < Ticks::seconds(seconds) {
            game.press(Input { steer: game.steer_toward(0.0), ..Input::default() });
        }
        assert_near(game.ball.size, size, 0.005);
    }
}

#[test]
fn speed_rises_from_twenty_to_forty_five_over_five_minutes() {
    let mut game = empty_slope(Setup::default());
    for (seconds, speed) in [(0, 20.0), (150, 32.5), (300, 45.0), (400, 45.0)] {
        while game.age < Ticks::seconds(seconds) {
            game.press(Input { steer: game.steer_toward(0.0), ..Input::default() });
        }
        assert_near(game.speed(), speed, 0.05);
    }
}

#[test]
fn each_hazard_takes_its_part_of_the_size() {
    for (hazard, left) in
        [(Hazard::PIT, 0.7), (Hazard::Rock, 0.8), (Hazard::Tree, 0.8), (Hazard::Trap, 0.6)]
    {
        let mut game = empty_slope(Setup::default());
        game.ball.size = 1.5;
        game.put(hazard, 0, 0.1);
        assert_eq!(game.wait(1), ["hurt"]);
        assert_near(game.ball.size, 1.5 * left, 0.001);
    }
}

#[test]
fn the_run_ends_when_the_ball_is_too_small() {
    let mut game = empty_slope(Setup::default());
    assert_eq!(game.run_into(Hazard::PIT), ["hurt"]);
    assert_eq!(game.run_into(Hazard::PIT), ["hurt", "melted", "finished"]);
    assert!(game.status().is_over());
}

#[test]
fn a_hit_gives_a_second_of_safety() {
    let mut game = empty_slope(Setup::default());
    game.ball.size = 1.9;
    for ahead in [2, 2, 20, 24] {
        game.put(Hazard::PIT, ahead, 0.0);
    }
    assert_eq!(game.wait(120), ["hurt", "hurt"]);
}

#[test]
fn growth_crushes_rocks_then_trees_then_cabins_and_never_fire() {
    for (hazard, size) in
        [(Hazard::Rock, 2.0), (Hazard::Tree, 3.0), (Hazard::Cabin, 4.0), (Hazard::PIT, 9.0)]
    {
        let outcomes = [size - 0.01, size].map(|size| {
            let mut game = empty_slope(Setup::default());
            game.ball.size = size;
            (game.run_into(hazard)[0], game.stats.coins > 0)
        });
        let at_size = if hazard == Hazard::PIT { ("hurt", false) } else { ("crushed", true) };
        assert_eq!(outcomes, [("hurt", false), at_size], "{hazard:?}");
    }
}

#[test]
fn crushing_a_hazard_grows_the_ball_from_version_2() {
    let gains = [&rules::V1, &rules::V2].map(|rules| {
        let [with_a_rock, without] = [true, false].map(|has_rock| {
            let mut game = empty_slope_under(rules, Setup::default());
            game.ball.size = 2.5;
            if has_rock {
                game.put(Hazard::Rock, 0, 0.0);
            }
            game.wait(1);
            game.ball.size
        });
        with_a_rock - without
    });
    assert_eq!(gains[0], 0.0);
    assert_near(gains[1], 0.069, 1e-6);
}

#[test]
fn each_of_the_six_sizes_makes_something_new_into_food() {
    for size in [0.0, 2.0, 3.0, 4.0, 5.0, 6.0] {
        let food = Hazard::all().filter(|&it| Rules::newest().crushing_size(it) == Some(size));
        assert!(food.count() >= 2, "{size}");
    }
}

#[test]
fn what_is_crushed_sticks_and_a_hit_knocks_a_third_off() {
    let mut game = empty_slope(Setup::default());
    game.ball.size = 2.5;
    for _ in 0..6 {
        game.run_into(Hazard::Rock);
    }
    assert_eq!(game.run_into(Hazard::PIT), ["hurt", "knocked_off", "knocked_off", "combo_ended"]);
    let load = &game.load;
    assert_eq!(
        (load.stuck.len(), load.count(Hazard::Rock), load.rolled_up(Hazard::Rock)),
        (4, 4, 6)
    );
}

#[test]
fn a_size_reached_by_crushing_is_announced() {
    let mut game = empty_slope(Setup::default());
    game.ball.size = 2.995;
    game.put(Hazard::Rock, 0, 0.0);
    assert_eq!(game.wait(1), ["crushed", "grew"]);
}

#[test]
fn a_larger_ball_needs_a_wider_gap() {
    let through_a_gap = |size| {
        let mut game = empty_slope(Setup::default());
        game.ball.size = size;
        for x in [-0.3, 0.3] {
            game.put(Hazard::PIT, 5, x);
        }
        game.wait(30)
    };
    assert_eq!([1.0, 2.5].map(through_a_gap), [vec![], vec!["hurt"]]);
}

#[test]
fn the_ball_crosses_the_slope_in_a_second_and_a_fifth() {
    let mut game = empty_slope(Setup::default());
    game.ball.x.now = -0.8;
    game.hold(steering(1.0), 10);
    let from = game.ball.x.now;
    game.hold(steering(1.0), 36);
    assert_near(game.ball.x.now - from, 1.0, 0.001);
}

#[test]
fn a_bank_scrapes_for_as_long_as_it_is_touched() {
    let mut game = empty_slope(Setup::default());
    assert_eq!(game.hold(steering(-1.0), 45), ["scraped"]);
    let before = game.ball.size;
    game.hold(steering(-1.0), 60);
    assert_near(before - game.ball.size, 0.2, 0.001);
    game.wait(40);
    assert!(!game.ball.is_scraping, "let go, it rolls off the bank");
}

#[test]
fn a_curve_pushes_outward() {
    let mut game = empty_slope(Setup::default());
    game.slope.reshape(Segment { curve: 3.0, rise: 0.0 });
    game.wait(60);
    assert!(game.ball.x.now < -0.15, "the slope bends right, so the ball goes left");
}
