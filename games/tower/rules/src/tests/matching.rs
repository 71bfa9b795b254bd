//! Tests matches, misses and their rewards.

use super::*;

/// Drops an all-red block into a slot whose left, lower and right sides have these colours.
fn drop_between(left: char, down: char, right: char) -> Fixture {
    let mut fixture = fixture(&format!(
        "*RRRR     .         .
         B{left}GG .         BBG{right}
         #         {down}BGG #"
    ));
    fixture.roll(ROLL_RIGHT).tap(IDLE);
    fixture
}

#[test]
fn on_release_left_right_and_down_are_compared_with_the_sides_they_touch() {
    let cases = [
        (('Y', 'R', 'Y'), [5, 6, 5], 2, 8),
        (('R', 'Y', 'Y'), [6, 6, 5], 3, 12),
        (('Y', 'Y', 'R'), [5, 6, 6], 3, 12),
        (('R', 'R', 'Y'), [6, 8, 5], 8, 25),
        (('R', 'Y', 'R'), [6, 8, 6], 8, 25),
        (('R', 'R', 'R'), [7, 9, 7], 16, 45),
        (('Y', 'Y', 'Y'), [5, 5, 5], 0, 0),
    ];
    for ((left, down, right), heights, damage, meter) in cases {
        let fixture = drop_between(left, down, right);
        let sent = fixture.game.round.pending_damage.incoming(Seat::SECOND);
        assert_eq!(
            (fixture.heights(), sent, fixture.board().meter),
            (heights, Damage::blocks(damage), meter * fixture.board().meter_gain / 100)
        );
    }
}

#[test]
fn a_block_released_in_the_air_is_compared_when_it_lands() {
    let mut fixture = fixture(
        "*RRRR .
         #     .
         #     RBGG",
    );
    assert_eq!(fixture.tap(ROLL_RIGHT).ticks_until("matched", IDLE), 10 + 4);
}

#[test]
fn a_block_scores_only_if_it_has_rolled() {
    let mut fixture = fixture("*RRRR RRRR");
    assert_eq!(fixture.tap(GRAB).tap(IDLE).kinds(), ["grabbed", "released"]);
}

#[test]
fn two_blocks_score_against_each_other_once_and_against_others_again() {
    let mut fixture = red_floor();
    fixture.roll(ROLL_RIGHT).hold(IDLE, 20);
    let (cell, block) = fixture.board().tower.top(ColumnId::wrapping(1)).unwrap();
    assert_eq!(fixture.board().tower.contacts(block, cell).on(Side::Down), Contact::AlreadyScored);

    fixture.roll(ROLL_RIGHT).roll(ROLL_LEFT).hold(IDLE, 60);
    assert_eq!((fixture.count("matched"), fixture.count("missed")), (1, 1));
    assert_eq!(fixture.roll(ROLL_RIGHT).tap(IDLE).count("matched"), 2);
}

#[test]
fn a_miss_locks_the_column_and_the_player_for_45_ticks() {
    let mut fixture = drop_between('Y', 'Y', 'Y');
    let x = fixture.board().player.x.now;
    assert!(fixture.hold(RIGHT, 44).board().tower.columns[1].is_locked());
    assert_eq!(fixture.tap(RIGHT).board().player.x.now, x);
    assert!(!fixture.board().tower.columns[1].is_locked());
    assert!(fixture.tap(RIGHT).board().player.x.now > x);
}

#[test]
fn with_the_assist_one_seat_is_never_locked_by_a_miss_in_any_round() {
    let setup = Setup { best_of: BestOf::Three, no_miss_lock: Some(1), ..Setup::default() };
    let mut misses = [0; 2];
    let game =
        quarters_rules::looping::watch_bots(&setup, Seed(1), "1", |_, game: &Topplers, events| {
            for event in events {
                if let &Event::At(seat, SeatEvent::Missed { cell }) = event {
                    let is_locked = !game.round[seat].tower[cell.column].miss_lock.is_zero();
                    assert_eq!(is_locked, seat == Seat::FIRST);
                    misses[seat.index()] += u32::from(seat == Seat::FIRST || game.round_number > 1);
                }
            }
        });
    assert!(game.round_number > 1 && misses.iter().all(|&count| count > 0), "{misses:?}");
    assert!(Topplers::check_setup(quarters_rules::RulesVersion(1), &setup).is_err());
}

#[test]
fn new_blocks_enter_at_the_bottom_and_push_their_column_up() {
    let mut fixture = red_floor();
    let before = fixture.roll(ROLL_RIGHT).board().tower.columns[1].blocks().to_vec();
    let column = &fixture.tap(IDLE).board().tower.columns[1];
    assert_eq!(column.blocks()[1..], before, "the grid changes at once");
    assert_eq!(column.surface(), 5 * BLOCK, "and the picture follows");
    assert!(fixture.hold(IDLE, 11).board().tower.columns[1].is_locked());
    assert!(!fixture.tap(IDLE).board().tower.columns[1].is_locked());
}

#[test]
fn blocks_past_twenty_are_lost() {
    let mut tower = Tower::new(rules(), Seed(1));
    assert_eq!(tower.raise(ColumnId::default(), 15), 12);
    assert_eq!(tower.columns[0].height(), 20);
}
