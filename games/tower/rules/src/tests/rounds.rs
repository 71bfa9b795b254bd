//! Tests how rounds start and end, and how they add up to a game.

use quarters_rules::{Outcome, Status};

use super::*;

fn dig_hole(fixture: &mut Fixture, seat: Seat, column: usize) {
    fixture.game.round[seat].tower.columns[column].blocks.clear();
}

fn new_game(best_of: BestOf) -> Fixture {
    let game = Topplers::start(&Setup { best_of, ..Setup::default() }, Seed(1));
    Fixture { game, events: Vec::new() }
}

/// Plays on to the start of a round, and ends it with holes in these towers.
fn play_round(fixture: &mut Fixture, holed: &[Seat]) -> Status {
    fixture.ticks_until("round_started", IDLE);
    for &seat in holed {
        dig_hole(fixture, seat, 5);
    }
    fixture.tap(IDLE).game.status()
}

#[test]
fn a_hole_loses() {
    for seat in Seat::BOTH {
        let status = play_round(&mut new_game(BestOf::One), &[seat]);
        assert_eq!(status, Status::Over(Outcome::Won(seat.other())));
    }
}

#[test]
fn with_two_holes_at_once_more_blocks_win_and_equal_is_a_draw() {
    assert_eq!(play_round(&mut new_game(BestOf::One), &Seat::BOTH), Status::Over(Outcome::Draw));

    let mut fixture = new_game(BestOf::One);
    fixture.game.round[Seat::SECOND].tower.raise(ColumnId::wrapping(2), 1);
    assert_eq!(play_round(&mut fixture, &Seat::BOTH), Status::Over(Outcome::Won(Seat::SECOND)));
}

#[test]
fn best_of_three_goes_to_two_wins_and_a_drawn_round_counts_for_nobody() {
    let mut fixture = new_game(BestOf::Three);
    assert_eq!(play_round(&mut fixture, &[Seat::SECOND]), Status::Playing);
    assert_eq!(play_round(&mut fixture, &Seat::BOTH), Status::Playing);
    assert_eq!(play_round(&mut fixture, &[Seat::FIRST]), Status::Over(Outcome::Draw));

    let mut fixture = new_game(BestOf::Three);
    assert_eq!(play_round(&mut fixture, &[Seat::SECOND]), Status::Playing);
    assert_eq!(play_round(&mut fixture, &[Seat::SECOND]), Status::Over(Outcome::Won(Seat::FIRST)));
}

#[test]
fn both_players_start_from_the_same_tower_and_draw_the_same_blocks() {
    let mut round = new_game(BestOf::One).game.round;
    let towers = Seat::BOTH.map(|seat| {
        assert_eq!((round[seat].tower.lines(), round[seat].tower.block_count()), (8, 96));
        round[seat].tower.raise(ColumnId::default(), 3);
        round[seat].tower.columns.each_ref().map(|column| column.blocks().to_vec())
    });
    assert_eq!(towers[0], towers[1]);
}

#[test]
fn nobody_moves_during_the_countdown() {
    let mut fixture = new_game(BestOf::One);
    fixture.ticks_until("round_started", RIGHT);
    assert_eq!(fixture.kinds(), ["countdown", "countdown", "countdown", "round_started"]);
    assert_eq!(fixture.board().player.x.now, BLOCK / 2);
}
