//! Tests grabbing and rolling blocks.

use quarters_rules::Ticks;

use super::*;

fn roll_time(fixture: &mut Fixture, roll: Input) -> u32 {
    fixture.tap(GRAB).tap(roll).ticks_until("settled", GRAB)
}

#[test]
fn while_grabbing_left_and_right_roll_the_block_and_the_player_with_it() {
    let mut fixture = fixture(
        ". *RYGB .
         # #     #",
    );
    fixture.roll(ROLL_RIGHT);
    assert_eq!((fixture.heights(), fixture.column()), ([4, 4, 5], 2));
    assert_eq!(fixture.top_colours(2), "BRYG", "up becomes right");
    fixture.roll(ROLL_LEFT).roll(ROLL_LEFT);
    assert_eq!((fixture.heights(), fixture.column()), ([5, 4, 4], 0));
    assert_eq!(fixture.top_colours(0), "YGBR");
}

#[test]
fn roll_time_is_a_whole_number_of_ticks_set_by_one_constant() {
    assert_eq!(roll_time(&mut red_floor(), ROLL_RIGHT), rules().roll_time.0);
    assert_eq!(RollKind::Swing.time(rules()), Ticks(rules().roll_time.0 * 8 / 5));
}

#[test]
fn a_block_swings_up_a_step_with_a_half_turn() {
    let mut fixture = fixture("*RYGB #");
    assert_eq!(roll_time(&mut fixture, ROLL_RIGHT), 16);
    assert_eq!((fixture.heights(), fixture.level()), ([3, 5], 5.0));
    assert_eq!(fixture.top_colours(1), "GBRY");
}

#[test]
fn a_block_rolled_over_an_edge_turns_once_and_falls() {
    let mut fixture = fixture(
        "*RYGB .
         #     .
         #     .
         #     #",
    );
    assert_eq!(roll_time(&mut fixture, ROLL_RIGHT), 10 + 2 * 4);
    assert_eq!(fixture.top_colours(1), "BRYG");
}

#[test]
fn a_wall_or_a_full_column_blocks_a_roll() {
    let wall = ". #\n*# #".to_owned();
    let full = format!("*# #\n{}", "# #\n".repeat(16).trim_end());
    for picture in [wall, full] {
        let mut fixture = fixture(&picture);
        fixture.tap(GRAB).tap(ROLL_RIGHT).hold(GRAB, 20);
        assert_eq!(fixture.kinds(), ["grabbed", "bumped"]);
    }
}

#[test]
fn no_block_moves_into_a_rising_column() {
    let mut fixture = red_floor();
    fixture.board_mut().tower.raise(ColumnId::wrapping(1), 1);
    assert_eq!(fixture.tap(GRAB).tap(ROLL_RIGHT).ticks_until("rolled", GRAB), 12 - 2);
}

#[test]
fn no_block_in_a_rising_column_can_be_moved() {
    let mut fixture = red_floor();
    fixture.board_mut().tower.raise(ColumnId::default(), 2);
    assert_eq!(fixture.tap(ROLL_RIGHT).ticks_until("rolled", GRAB), 24 - 1);
}

#[test]
fn the_last_block_of_a_column_cannot_be_grabbed() {
    let mut fixture = fixture("*#");
    fixture.board_mut().tower.columns[0].blocks.truncate(1);
    fixture.hold(IDLE, 20).hold(GRAB, 5);
    assert_eq!(fixture.kinds(), ["landed", "grab_refused"]);
}

#[test]
fn a_held_block_counts_in_the_next_column_from_the_start_of_a_roll() {
    assert_eq!(red_floor().tap(GRAB).tap(ROLL_RIGHT).heights(), [4, 5]);
}

#[test]
fn a_grab_ends_with_no_score_if_the_block_is_destroyed() {
    let mut fixture = red_floor();
    fixture.roll(ROLL_RIGHT).add_incoming(200).land_damage(GRAB).hold(GRAB, 30).hold(IDLE, 5);
    assert_eq!(
        ["grip_lost", "grabbed", "matched", "missed"].map(|kind| fixture.count(kind)),
        [1, 1, 0, 0]
    );
}

#[test]
fn a_grab_ends_if_the_block_becomes_the_last_of_its_column() {
    let mut fixture = fixture("*#");
    fixture.board_mut().tower.columns[0].blocks.truncate(2);
    fixture.ticks_until("line_lost", GRAB);
    assert_eq!((fixture.count("grip_lost"), fixture.board().player.hold()), (1, None));
}

#[test]
fn presses_during_a_roll_are_kept_for_when_it_ends() {
    let mut fixture = red_floor();
    fixture.tap(ROLL_RIGHT).tap(GRAB).tap(ROLL_RIGHT).hold(IDLE, 20);
    assert_eq!(
        fixture.kinds(),
        ["grabbed", "rolled", "settled", "rolled", "settled", "matched", "raised"]
    );
}

#[test]
fn a_slow_tap_rolls_once_and_a_held_direction_keeps_rolling() {
    assert_eq!(red_floor().tap(GRAB).hold(ROLL_RIGHT, 15).hold(GRAB, 30).count("rolled"), 1);
    assert_eq!(red_floor().tap(GRAB).hold(ROLL_RIGHT, 40).count("rolled"), 4);
}

#[test]
fn grabbing_in_mid_stride_does_not_roll_by_accident() {
    assert_eq!(red_floor().tap(RIGHT).hold(ROLL_RIGHT, 10).hold(GRAB, 20).kinds(), ["grabbed"]);
}
