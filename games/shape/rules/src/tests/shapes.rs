//! Tests how collecting shapes changes the player's shape and speed.

use super::*;

fn fill_the_bar(game: &mut Runner) -> Vec<Event> {
    let own = PickupKind::Shape(game.shape_state.shape);
    let mut events = Vec::new();
    for _ in 0..rules().full_bar {
        events.extend(game.touch(own));
    }
    events
}

#[test]
fn five_of_its_own_shape_change_the_player_and_slow_the_game() {
    let mut game = open_ground(Setup::default());
    game.speed = RunSpeed(11.0);
    let from = game.shape_state.shape;
    let to = game.shape_state.next;
    let events = fill_the_bar(&mut game);
    assert_eq!(kinds(&events[..5]), ["right_shape"; 5]);
    assert_eq!(events[5..], [Event::Transformed { from, to }]);
    assert!(from != to && game.shape_state.shape == to && game.shape_state.bar == 0);
    assert_near(game.speed.0, 8.5, 0.01);
}

#[test]
fn any_other_shape_speeds_the_game_up() {
    for shape in [Shape::Square, Shape::Triangle, Shape::Star] {
        let mut game = open_ground(Setup::default());
        game.shape_state.bar = 2;
        assert_eq!(kinds(&game.touch(PickupKind::Shape(shape))), ["wrong_shape"]);
        assert_near(game.speed.0, 8.7, 0.01);
        assert_eq!(game.shape_state.bar, 2);
    }
}

#[test]
fn at_top_speed_a_wrong_shape_takes_one_from_the_bar() {
    let mut game = open_ground(Setup::default());
    game.speed = top_speed();
    game.shape_state.bar = 1;
    for _ in 0..2 {
        game.touch(PickupKind::Shape(Shape::Star));
    }
    assert_eq!((game.speed, game.shape_state.bar), (top_speed(), 0));
}

#[test]
fn the_old_shape_is_harmless_for_a_second() {
    let mut game = open_ground(Setup::default());
    fill_the_bar(&mut game);
    game.wait(58);
    assert_eq!(kinds(&game.touch(PickupKind::Shape(Shape::Circle))), ["harmless_shape"]);
    assert_eq!(kinds(&game.touch(PickupKind::Shape(Shape::Circle))), ["wrong_shape"]);
}

#[test]
fn slowing_stops_at_the_minimum_speed() {
    let mut game = open_ground(Setup::default());
    for _ in 0..3 {
        fill_the_bar(&mut game);
    }
    assert_near(game.speed.0, 6.0, 0.01);
}
