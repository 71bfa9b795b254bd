//! Tests of what the board and the field do to each other: colour, weapons, shields, extra lives,
//! grazing, fuses, slow motion, the multiplier and each player's half in co-op.

use super::*;
use crate::board::Clear;

fn game_with(picture: &str) -> BulletHell {
    BulletHell { board: board(picture), ..empty_game() }
}

#[test]
fn the_ship_takes_the_colour_of_the_gem_that_was_moved_or_else_of_the_other() {
    let both = "R R G R
                . . . G
                . . . G";
    let cases = [
        (both, swap(3, 0, Direction::Left), Red),
        (both, swap(2, 0, Direction::Right), Green),
        ("R R . R", swap(2, 0, Direction::Right), Red),
    ];
    for (picture, swap, colour) in cases {
        let mut game = game_with(picture);
        assert_eq!(game.board.preview(swap).unwrap().colour, Some(colour));
        play_swap(&mut game, swap);
        assert_eq!(game.field.ship.colour, colour);
    }
}

#[test]
fn the_old_colour_stays_safe_for_90_ticks() {
    let mut game = game_with("R R . R");
    play_swap(&mut game, swap(3, 0, Direction::Left));
    wait(&mut game, 89);
    assert!(game.field.ship.absorbs(BulletColour::Of(Blue)));
    wait(&mut game, 1);
    assert!(!game.field.ship.absorbs(BulletColour::Of(Blue)));
}

#[test]
fn only_bullets_of_the_ships_colour_are_absorbed() {
    for (colour, kind) in [
        (BulletColour::Of(Blue), "absorbed"),
        (BulletColour::Of(Red), "hit"),
        (BulletColour::White, "hit"),
    ] {
        let mut game = empty_game();
        drop_bullet(&mut game, 0.0, 50.0, colour);
        assert_eq!(count(&wait(&mut game, 1), kind), 1);
        assert_eq!(game.score() > 0, kind == "absorbed");
    }
}

#[test]
fn power_is_gems_times_one_plus_half_the_depth() {
    let cells = CellSet::filtered(|cell| cell.index() < 3);
    let power =
        |depth| Power::of(Clear { cells, centre: Cell::MIDDLE, colour: Red, depth }).value();
    assert_eq!([0, 1, 2].map(power), [3.0, 4.5, 6.0]);
}

#[test]
fn a_chain_flies_to_the_ship_and_then_fires() {
    let mut game = game_with("R R . R");
    play_swap(&mut game, swap(3, 0, Direction::Left));
    assert_eq!(count(&wait(&mut game, rules().charge_flight.0 - 1), "fired"), 0);
    assert_eq!(count(&wait(&mut game, 1), "fired"), 1);
    let shots = game.field.weapons.projectiles.iter();
    assert_eq!(shots.filter(|shot| matches!(shot.kind, ProjectileKind::Missile(_))).count(), 4);
}

#[test]
fn the_laser_pierces_lightning_jumps_and_missiles_home() {
    let struck = |colour| {
        let mut game = empty_game();
        for position in [vec2(240.0, 300.0), vec2(240.0, 100.0), vec2(40.0, 440.0)] {
            add_target(&mut game, position, Green);
        }
        game.field.ship.kind = ShipKind::Unarmed;
        fire(&mut game, colour, 6);
        wait(&mut game, 200);
        game.field.enemies.iter().map(|enemy| enemy.health < 1_000_000).collect::<Vec<_>>()
    };
    assert_eq!(struck(Yellow), [true, true, false]);
    assert_eq!(struck(Blue), [true; 3]);
    assert!(struck(Red)[2]);
}

#[test]
fn the_ring_erases_bullets_within_its_reach() {
    let mut game = empty_game();
    for aside in [60.0, 130.0, 220.0] {
        drop_bullet(&mut game, aside, 0.0, BulletColour::White);
    }
    fire(&mut game, Purple, 3);
    assert_eq!(count(&wait(&mut game, 80), "erased"), 2);
}

#[test]
fn blue_buys_a_shield_that_takes_one_hit() {
    let mut game = empty_game();
    assert_eq!(count(&fire(&mut game, Blue, rules().shield_power), "shield_gained"), 1);
    drop_bullet(&mut game, 0.0, 50.0, BulletColour::White);
    assert_eq!(count(&wait(&mut game, 200), "shield_broke"), 1);
    drop_bullet(&mut game, 0.0, 50.0, BulletColour::White);
    wait(&mut game, 1);
    assert_eq!(game.field.ship.lives, rules().difficulty(Difficulty::Normal).lives - 1);
}

#[test]
fn green_buys_one_life_a_stage() {
    let mut game = empty_game();
    for _ in 0..3 {
        fire(&mut game, Green, rules().extra_life_power);
    }
    assert_eq!(game.field.ship.lives, rules().difficulty(Difficulty::Normal).lives + 1);
    game.apply_interaction(Event::StageBegan(Stage::ALL[1]), &mut Vec::new());
    fire(&mut game, Green, rules().extra_life_power);
    assert_eq!(game.field.ship.lives, rules().difficulty(Difficulty::Normal).lives + 2);
}

#[test]
fn every_25_grazes_make_a_flame_gem() {
    let mut game = empty_game();
    for _ in 0..74 {
        drop_bullet(&mut game, 15.0, 5.0, BulletColour::White);
    }
    wait(&mut game, 30);
    assert_eq!(game.board.cells_where(|gem| matches!(gem.kind, GemKind::Flame(_))).len(), 2);
}

#[test]
fn a_fuse_fires_a_volley_unless_it_is_cleared() {
    for (clears, volleys) in [(false, 1), (true, 0)] {
        let mut game = game_with("R R . R");
        add_target(&mut game, vec2(100.0, 100.0), Red);
        game.board.plant_fuse(&mut Vec::new());
        if clears {
            assert_eq!(count(&play_swap(&mut game, swap(3, 0, Direction::Left)), "defused"), 1);
        }
        assert_eq!(count(&wait(&mut game, rules().fuse_time.0), "volley"), volleys);
    }
}

#[test]
fn holding_a_gem_slows_the_field_to_35_percent_for_six_seconds() {
    let mut game = empty_game();
    let holding = Input { selection: Selection::Holding(Cell::MIDDLE), ..Input::default() };
    play(&mut game, holding, 20);
    let before = game.field.age;
    play(&mut game, holding, 200);
    assert_eq!(game.field.age.saturating_sub(before), Ticks(70));
    play(&mut game, holding, 140);
    assert!(game.gauge.is_slowing);
    play(&mut game, holding, 1);
    assert!(!game.gauge.is_slowing);

    game.board = board("R R . R");
    play_swap(&mut game, swap(3, 0, Direction::Left));
    assert!((0.25..0.26).contains(&game.gauge.fraction()));
}

#[test]
fn a_cursor_slows_the_field_only_while_it_moves() {
    let mut game = empty_game();
    let over = Input { selection: Selection::Hovering(Cell::MIDDLE), ..Input::default() };
    play(&mut game, over, rules().cursor_linger.0);
    assert!(game.gauge.is_slowing);
    play(&mut game, over, 1);
    assert!(!game.gauge.is_slowing);
}

#[test]
fn on_easy_the_gauge_never_empties() {
    let mut game =
        BulletHell::start(&Setup { difficulty: Difficulty::Easy, ..Setup::default() }, Seed(1));
    play(&mut game, Input { slow: true, ..Input::default() }, 600);
    assert!(game.gauge.is_slowing && game.gauge.fraction() == 1.0);
}

#[test]
fn in_co_op_each_player_has_one_half_and_only_the_pilot_slows() {
    let everything = Input {
        steer: Steer::new(Vec2::X),
        selection: Selection::Holding(Cell::MIDDLE),
        swap: Some(swap(0, 0, Direction::Right)),
        ..Input::default()
    };
    let slow = Input { slow: true, ..everything };
    let effects = |inputs: [Input; 2]| {
        let mut game = empty_game();
        let mut events = Vec::new();
        game.setup.players = Players::Two;
        game.tick(&inputs, &mut events);
        [
            game.field.ship.position.now != rules().start,
            events == [Event::SwapBegan],
            game.gauge.is_slowing,
        ]
    };
    assert_eq!(effects([slow, Input::default()]), [true, false, true]);
    assert_eq!(effects([Input::default(), slow]), [false, true, false]);
}

#[test]
fn matches_raise_the_multiplier_and_it_decays() {
    let mut game = game_with("R R . R");
    play_swap(&mut game, swap(3, 0, Direction::Left));
    assert_eq!(game.score.multiplier(), 1.15);
    wait(&mut game, 3600);
    assert_eq!(game.score.multiplier(), 1.0);
}
