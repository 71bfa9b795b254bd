use super::*;

fn fill_the_bar(game: &mut Runner) -> Vec<Event> {
    let own = Prize::Shape(game.power.shape);
    (0..rules().full_bar).flat_map(|_| game.touch(own)).collect()
}

#[test]
fn fixed_five_of_its_own_shape_change_the_player_and_slow_the_game() {
    let mut game = open_ground(Setup::default());
    game.pace = Pace(11.0);
    let (from, to) = (game.power.shape, game.power.next);
    let events = fill_the_bar(&mut game);
    assert_eq!(kinds(&events[..5]), ["right_shape"; 5]);
    assert_eq!(events[5..], [Event::Transformed { from, to }]);
    assert!(from != to && game.power.shape == to && game.power.bar == 0);
    assert_near(game.pace.0, 8.5, 0.01);
}

#[test]
fn fixed_any_other_shape_speeds_the_game_up() {
    for shape in [Shape::Square, Shape::Triangle, Shape::Star] {
        let mut game = open_ground(Setup::default());
        game.power.bar = 2;
        assert_eq!(kinds(&game.touch(Prize::Shape(shape))), ["wrong_shape"]);
        assert_near(game.pace.0, 8.7, 0.01);
        assert_eq!(game.power.bar, 2);
    }
}

#[test]
fn at_top_speed_a_wrong_shape_takes_one_from_the_bar() {
    let mut game = open_ground(Setup::default());
    (game.pace, game.power.bar) = (top_pace(), 1);
    (0..2).for_each(|_| drop(game.touch(Prize::Shape(Shape::Star))));
    assert_eq!((game.pace, game.power.bar), (top_pace(), 0));
}

#[test]
fn the_old_shape_is_harmless_for_a_second() {
    let mut game = open_ground(Setup::default());
    fill_the_bar(&mut game);
    game.wait(58);
    assert_eq!(kinds(&game.touch(Prize::Shape(Shape::Circle))), ["harmless_shape"]);
    assert_eq!(kinds(&game.touch(Prize::Shape(Shape::Circle))), ["wrong_shape"]);
}

#[test]
fn slowing_stops_at_the_floor() {
    let mut game = open_ground(Setup::default());
    (0..3).for_each(|_| drop(fill_the_bar(&mut game)));
    assert_near(game.pace.0, 6.0, 0.01);
}
