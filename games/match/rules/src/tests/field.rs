//! Tests of the ship, bullets, lasers and continues.

use super::*;

fn steer(x: f32, y: f32) -> Input {
    Input { steer: Steer::new(vec2(x, y)), ..Input::default() }
}

#[test]
fn the_ship_flies_5_6_a_tick_or_2_5_focused_and_no_faster_on_a_diagonal() {
    let flown = |input| {
        let mut game = empty_game();
        play(&mut game, input, 10);
        (game.field.ship.position.now.distance(rules().start) * 10.0).round() / 100.0
    };
    assert_eq!(flown(steer(1.0, 0.0)), 5.6);
    assert_eq!(flown(Input { focus: true, ..steer(0.0, -1.0) }), 2.5);
    assert!((5.4..=5.6).contains(&flown(steer(1.0, -1.0))));
}

#[test]
fn a_bullet_is_grazed_once_and_only_within_20_units() {
    for (aside, grazes) in [(8.0, 1), (24.5, 1), (25.5, 0)] {
        let mut game = empty_game();
        drop_bullet(&mut game, aside, 1.0, BulletColour::White);
        let events = wait(&mut game, 120);
        assert_eq!((count(&events, "grazed"), count(&events, "hit")), (grazes, 0));
    }
}

#[test]
fn no_bullet_is_fast_enough_to_pass_through_the_ship() {
    for speed in [1.0, 17.0, 35.0, 99.0, 400.0] {
        let mut game = empty_game();
        drop_bullet(&mut game, 6.0, speed, BulletColour::White);
        assert_eq!(count(&wait(&mut game, 60), "hit"), 1, "at {speed}");
    }
}

#[test]
fn a_hit_costs_a_life_clears_what_is_near_and_gives_two_seconds_of_safety() {
    let mut game = empty_game();
    drop_bullet(&mut game, 0.0, 50.0, BulletColour::White);
    drop_bullet(&mut game, 100.0, 0.0, BulletColour::White);
    drop_bullet(&mut game, 200.0, 0.0, BulletColour::White);
    wait(&mut game, 1);
    assert_eq!((game.field.ship.lives, game.field.bullets.len()), (2, 1));
    game.field.bullets.push(Bullet::new(rules().start, Vec2::ZERO, BulletColour::White));
    let struck_at = game.field.age;
    while count(&wait(&mut game, 1), "hit") == 0 {}
    assert_eq!(game.field.age.saturating_sub(struck_at), Ticks(121));
}

#[test]
fn a_laser_warns_for_at_least_45_ticks_and_then_hurts_any_colour() {
    let mut game = empty_game();
    let from = vec2(rules().start.x, 0.0);
    game.field.lasers.push(Laser { from, angle: 0.0, sweep: 0.0, burn: Ticks(9), age: Ticks(0) });
    assert_eq!(wait(&mut game, 45), []);
    assert_eq!(wait(&mut game, 20), [Event::LaserFired, Event::Hit]);
}

#[test]
fn a_splitting_shot_becomes_a_ring() {
    let mut game = empty_game();
    let path = Path::splitting(Split { at_age: 5, pieces: 8, speed: 1.0 });
    game.field
        .bullets
        .push(Bullet { path, ..Bullet::new(FIELD_SIZE / 2.0, Vec2::Y, BulletColour::White) });
    wait(&mut game, 6);
    let drift: Vec2 = game.field.bullets.iter().map(|bullet| bullet.velocity).sum();
    assert!(game.field.bullets.len() == 8 && drift.length() < 1e-4);
}

#[test]
fn the_last_life_offers_a_continue_which_resets_the_score() {
    let mut game = empty_game();
    game.field.ship.lives = 1;
    game.score.points = 5000;
    drop_bullet(&mut game, 0.0, 50.0, BulletColour::White);
    let yes = Input { answer: Some(Answer::Yes), ..Input::default() };
    play(&mut game, yes, rules().answer_delay.0);
    assert_eq!(game.status(), quarters_rules::Status::AwaitingChoice);

    let mut unanswered = game.clone();
    assert_eq!(wait(&mut unanswered, rules().question_time.0), [Event::Lost]);
    assert_eq!(unanswered.score(), 5000);

    assert_eq!(play(&mut game, yes, 2), [Event::Continued]);
    assert_eq!(
        (game.field.ship.lives, game.score()),
        (rules().difficulty(Difficulty::Normal).lives, 0)
    );
}
