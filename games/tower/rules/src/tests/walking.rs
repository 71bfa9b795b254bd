use super::*;

#[test]
fn fixed_the_player_walks_left_and_right_round_the_ring() {
    let mut table = table("*#");
    let start = table.me().player.x.now;
    assert_eq!(table.hold(RIGHT, 10).me().player.x.now, start + BLOCK);
    assert_eq!(table.hold(LEFT, 30).column(), 10);
    assert_eq!(table.tap(RIGHT).me().player.x.now, start - 2 * BLOCK + BLOCK / 10);
}

#[test]
fn fixed_the_player_climbs_any_wall_walked_into() {
    let mut table = table(&format!("{}*# #", ". #\n".repeat(16)));
    table.ticks_until("climbed", RIGHT);
    assert_eq!((table.hold(RIGHT, 7).column(), table.level()), (0, 5.0));
    table.hold(RIGHT, 15 * 8).hold(IDLE, 10);
    assert_eq!((table.column(), table.level()), (1, 20.0));
}

#[test]
fn letting_go_of_a_wall_drops_back() {
    let mut table = table(
        ".  #
         *# #",
    );
    table.hold(RIGHT, 7).hold(IDLE, 10);
    assert_eq!((table.column(), table.level()), (0, 4.0));
}

#[test]
fn fixed_the_player_falls_off_ledges() {
    let mut table = table(
        "*# .
         #  .
         #  #",
    );
    table.hold(RIGHT, 5);
    assert_eq!(table.ticks_until("landed", IDLE), 2 * 4 - 1);
    assert_eq!((table.column(), table.level()), (1, 4.0));
}

#[test]
fn fixed_the_player_rides_a_falling_block_flush() {
    let mut table = table(
        "*# .
         #  .
         #  .
         #  #",
    );
    table.tap(GRAB).tap(ROLL_RIGHT).hold(GRAB, 9);
    let levels: Vec<_> = (0..9).map(|_| table.tap(GRAB).level()).collect();
    assert_eq!(levels, [6.75, 6.5, 6.25, 6.0, 5.75, 5.5, 5.25, 5.0, 5.0]);
    assert_eq!(table.count("landed"), 0);
}

#[test]
fn fixed_the_player_cannot_move_on_a_rising_block() {
    let mut table = red_carpet();
    let x = table.roll(ROLL_RIGHT).tap(IDLE).me().player.x.now;
    assert_eq!((table.hold(RIGHT, 6).me().player.x.now, table.level()), (x, 5.5));
    assert_eq!(table.hold(RIGHT, 5).me().player.x.now, x);
    assert!(table.tap(RIGHT).me().player.x.now > x);
}

#[test]
fn fixed_the_player_is_never_inside_a_block_that_rises_from_below() {
    let mut table = table("*#");
    table.me_mut().player.y.now += BLOCK;
    table.me_mut().tower.raise(ColumnId::default(), 4);
    for _ in 0..60 {
        assert!(table.tap(IDLE).me().player.y.now >= table.me().tower.columns[0].surface());
    }
    assert_eq!(table.level(), 8.0);
}
