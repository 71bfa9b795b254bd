//! Tests jumps, tricks, a held button, collisions, speed, purchased items and the time of day.

use super::*;

fn one_platform(left: f32, bottom: f32, top: f32) -> Runner {
    let mut game = open_ground(Setup::default());
    game.terrain.obstacles.platforms = vec![Platform::block(left, left + 20.0, bottom, top)];
    game
}

/// The height and the length of a jump, with a second press after so many ticks.
fn measure_jump(shape: Shape, speed: f32, second_press: Option<u32>) -> (f32, f32) {
    let mut game = open_ground(Setup::default());
    game.shape_state.shape = shape;
    game.speed = RunSpeed(speed);
    let mut highest = 0.0_f32;
    while game.age.is_zero() || !game.body.is_grounded() {
        let press = game.age.is_zero() || Some(game.age.0) == second_press;
        game.tick(&[Input::tap(press)], &mut Vec::new());
        highest = highest.max(game.body.y);
    }
    (highest, game.distance as f32)
}

#[test]
fn a_jump_is_the_same_height_and_length_at_any_speed() {
    for speed in [6.0, 8.0, 11.0, 14.0] {
        let (height, length) = measure_jump(Shape::Circle, speed, None);
        assert_near(height, 2.4, 0.01);
        assert_near(length, 4.8 + speed / 120.0, speed / 120.0 + 0.01);
    }
}

#[test]
fn running_into_a_platform_ends_the_run() {
    let mut game = before("wall\n...#");
    assert_eq!(game.wait(60), [Event::Crashed]);
    assert!(game.status().is_over());
    assert_near(game.distance as f32, 2.0 * SIZE, 0.001);
}

#[test]
fn landing_on_a_platform_is_safe_and_so_is_leaving_it() {
    let mut game = before("step\n...######");
    game.press();
    assert_eq!((kinds(&game.wait(40)), game.body.y), (vec!["landed"], SIZE));
    assert_eq!((kinds(&game.wait(60)), game.body.y), (vec!["landed"], 0.0));
}

#[test]
fn an_underside_only_stops_the_rise() {
    let mut game = one_platform(-1.0, 2.0, 3.0);
    game.press();
    assert_eq!(kinds(&game.wait(60)), ["bumped", "landed"]);
}

#[test]
fn a_corner_missed_by_under_the_grace_is_a_landing_at_any_speed() {
    for (speed, missed_by) in
        [6.0, 14.0].into_iter().flat_map(|speed| [(speed, 0.14), (speed, 0.16)])
    {
        // Three quarters of the way through a jump, the player is 1.8 up and falling.
        let mut game = one_platform(3.6 + SIZE / 2.0, 0.0, 1.8 + missed_by);
        game.speed = RunSpeed(speed);
        game.press();
        let expected = if missed_by < 0.15 { "landed" } else { "crashed" };
        assert_eq!(kinds(&game.wait(60)), [expected], "{missed_by} at {speed}");
    }
}

#[test]
fn a_press_up_to_five_ticks_before_landing_jumps_and_an_earlier_one_is_a_trick() {
    let mut reference_game = open_ground(Setup::default());
    reference_game.press();
    let in_the_air = reference_game.wait_until(|game| game.body.is_grounded());
    for early in 1..=7 {
        let mut game = open_ground(Setup::default());
        game.press();
        game.wait(in_the_air - early);
        let events = [game.press(), game.wait(early)].concat();
        let expected: &[_] = if early <= 5 { &["landed", "jumped"] } else { &["trick"] };
        assert_eq!(kinds(&events), expected, "{early} early");
    }
}

#[test]
fn a_press_just_past_an_edge_still_jumps() {
    for (past, jumps) in [(0.3, true), (0.46, true), (0.61, false)] {
        let mut game = one_platform(-19.0, 0.0, 3.0);
        game.body = Body::standing(0.0, 3.0);
        game.wait_until(|game| game.platforms()[0].right + SIZE / 2.0 + past <= 0.0);
        assert_eq!(game.press() == [Event::Jumped], jumps, "{past} past");
    }
}

#[test]
fn each_shape_has_its_own_trick() {
    let at_the_top = Some(18);
    let [circle, square, triangle, star] =
        Shape::ALL.map(|shape| measure_jump(shape, 8.0, at_the_top));
    assert_near(circle.0, 4.13, 0.02);
    assert!(square.1 < 2.9, "it drops at once");
    assert_near(triangle.1, 4.8 + rules().dash_length, 0.25);
    assert!(star.1 > triangle.1 && star.0 < 2.41 && triangle.0 < 2.41);
}

#[test]
fn there_is_one_trick_a_jump() {
    let mut game = open_ground(Setup::default());
    let mut presses = Vec::new();
    for _ in 0..4 {
        presses.extend(game.press());
        presses.extend(game.wait(8));
    }
    assert_eq!(kinds(&presses), ["jumped", "trick"]);
}

const HOLD: Input = Input { press: false, held: true };

#[test]
fn a_predicted_input_keeps_holding_but_never_presses() {
    assert_eq!(Runner::predict(Input { press: true, held: true }), HOLD);
}

/// The kinds of event that follow a press which stays down.
fn press_and_hold(game: &mut Runner) -> Vec<&'static str> {
    let mut events = Vec::new();
    game.tick(&[Input { press: true, ..HOLD }], &mut events);
    for _ in 0..80 {
        game.tick(&[HOLD], &mut events);
    }
    kinds(&events)
}

#[test]
fn a_held_button_jumps_again_on_landing_from_version_2() {
    let mut game = open_ground(Setup::default());
    assert_eq!(press_and_hold(&mut game), ["jumped", "landed", "jumped", "landed", "jumped"]);
    assert_eq!(kinds(&game.wait(90)), ["landed"], "it stops once the button is let go");

    let mut game = Runner { rules: &rules::V1, ..open_ground(Setup::default()) };
    assert_eq!(press_and_hold(&mut game), ["jumped", "landed"]);
}

#[test]
fn a_button_held_from_a_trick_or_from_before_the_run_does_not_jump() {
    let mut game = open_ground(Setup::default());
    let mut events = Vec::new();
    game.tick(&[HOLD], &mut events);
    assert_eq!(events, []);

    game.shape_state.shape = Shape::Square;
    game.press();
    game.wait(15);
    assert_eq!(press_and_hold(&mut game), ["trick", "landed"]);
}

#[test]
fn speed_creeps_up_to_the_top_and_its_floor_rises_with_distance() {
    let mut game = open_ground(Setup::default());
    game.wait(600);
    assert_near(game.speed.0, 8.3, 0.001);
    game.wait(Ticks::seconds(200).0);
    assert_eq!(game.speed, RunSpeed(14.0));
    assert_eq!(
        [0.0, 1000.0, 9000.0].map(|distance| RunSpeed::minimum(rules(), distance)),
        [6.0, 9.0, 12.0].map(RunSpeed)
    );
}

#[test]
fn a_shield_survives_one_crash() {
    let mut game = before("walls\n...#...#.......................#");
    game.has_shield = true;
    assert_eq!(kinds(&game.wait(600)), ["shield_broke", "smashed", "smashed", "crashed"]);
}

#[test]
fn a_head_start_flies_its_length_and_lands_before_the_first_platform() {
    let mut game = Runner::start(&Setup { head_start: true, ..Setup::default() }, Seed(1));
    let ticks = game.wait_until(|game| game.phase == Phase::Running);
    assert!(game.metres() == 300 && ticks < 7 * 60 && game.stats.coins >= 20, "{ticks}");
    game.wait_until(|game| game.body.is_grounded());
    assert!(game.platforms().iter().all(|platform| platform.left > VIEW_AHEAD));
}

#[test]
fn the_sky_moves_a_fortieth_of_a_colour_a_second_and_wraps() {
    let dawn = TimeOfDay::default();
    let positions =
        [1, 40, 460, 480, 500].map(|seconds| dawn.sky_position(Ticks::seconds(seconds)));
    assert_eq!(positions, [0.025, 1.0, 11.5, 0.0, 0.5]);
    assert_eq!(dawn.after(Ticks::seconds(500)).sky_position(Ticks::ZERO), 0.5);
}
