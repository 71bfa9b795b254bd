//! Tests walking, climbing and falling.

use super::*;

#[test]
fn the_player_walks_left_and_right_round_the_ring() {
    let mut fixture = fixture("*#");
    let start = fixture.board().player.x.now;
    assert_eq!(fixture.hold(RIGHT, 10).board().player.x.now, start + BLOCK);
    assert_eq!(fixture.hold(LEFT, 30).column(), 10);
    assert_eq!(fixture.tap(RIGHT).board().player.x.now, start - 2 * BLOCK + BLOCK / 10);
}

#[test]
fn the_player_climbs_any_wall_walked_into() {
    let mut fixture = fixture(&format!("{}*# #", ". #\n".repeat(16)));
    fixture.ticks_until("climbed", RIGHT);
    assert_eq!((fixture.hold(RIGHT, 7).column(), fixture.level()), (0, 5.0));
    fixture.hold(RIGHT, 15 * 8).hold(IDLE, 10);
    assert_eq!((fixture.column(), fixture.level()), (1, 20.0));
}

#[test]
fn letting_go_of_a_wall_drops_back() {
    let mut fixture = fixture(
        ".  #
         *# #",
    );
    fixture.hold(RIGHT, 7).hold(IDLE, 10);
    assert_eq!((fixture.column(), fixture.level()), (0, 4.0));
}

#[test]
fn the_player_falls_off_ledges() {
    let mut fixture = fixture(
        "*# .
         #  .
         #  #",
    );
    fixture.hold(RIGHT, 5);
    assert_eq!(fixture.ticks_until("landed", IDLE), 2 * 4 - 1);
    assert_eq!((fixture.column(), fixture.level()), (1, 4.0));
}

#[test]
fn the_player_rides_a_falling_block_flush() {
    let mut fixture = fixture(
        "*# .
         #  .
         #  .
         #  #",
    );
    fixture.tap(GRAB).tap(ROLL_RIGHT).hold(GRAB, 9);
    let mut levels = Vec::new();
    for _ in 0..9 {
        levels.push(fixture.tap(GRAB).level());
    }
    assert_eq!(levels, [6.75, 6.5, 6.25, 6.0, 5.75, 5.5, 5.25, 5.0, 5.0]);
    assert_eq!(fixture.count("landed"), 0);
}

#[test]
fn the_player_cannot_move_on_a_rising_block() {
    let mut fixture = red_floor();
    let x = fixture.roll(ROLL_RIGHT).tap(IDLE).board().player.x.now;
    assert_eq!((fixture.hold(RIGHT, 6).board().player.x.now, fixture.level()), (x, 5.5));
    assert_eq!(fixture.hold(RIGHT, 5).board().player.x.now, x);
    assert!(fixture.tap(RIGHT).board().player.x.now > x);
}

#[test]
fn the_player_is_never_inside_a_block_that_rises_from_below() {
    let mut fixture = fixture("*#");
    fixture.board_mut().player.y.now += BLOCK;
    fixture.board_mut().tower.raise(ColumnId::default(), 4);
    for _ in 0..60 {
        assert!(
            fixture.tap(IDLE).board().player.y.now >= fixture.board().tower.columns[0].surface()
        );
    }
    assert_eq!(fixture.level(), 8.0);
}
