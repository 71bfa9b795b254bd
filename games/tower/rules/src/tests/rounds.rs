use quarters_rules::{Outcome, Status};

use super::*;

fn dig_hole(table: &mut Table, seat: Seat, column: usize) {
    table.game.round[seat].tower.columns[column].blocks.clear();
}

fn new_game(best_of: BestOf) -> Table {
    let game = Topplers::start(&Setup { best_of, ..Setup::default() }, Seed(1));
    Table { game, events: Vec::new() }
}

/// Plays on to the start of a round, and ends it with holes in these towers.
fn play_round(table: &mut Table, holed: &[Seat]) -> Status {
    table.ticks_until("round_started", IDLE);
    holed.iter().for_each(|&seat| dig_hole(table, seat, 5));
    table.tap(IDLE).game.status()
}

#[test]
fn fixed_a_hole_loses() {
    for seat in Seat::BOTH {
        let status = play_round(&mut new_game(BestOf::One), &[seat]);
        assert_eq!(status, Status::Over(Outcome::Won(seat.other())));
    }
}

#[test]
fn with_two_holes_at_once_more_blocks_win_and_equal_is_a_draw() {
    assert_eq!(play_round(&mut new_game(BestOf::One), &Seat::BOTH), Status::Over(Outcome::Draw));

    let mut table = new_game(BestOf::One);
    table.game.round[Seat::SECOND].tower.raise(ColumnId::wrapping(2), 1);
    assert_eq!(play_round(&mut table, &Seat::BOTH), Status::Over(Outcome::Won(Seat::SECOND)));
}

#[test]
fn best_of_three_goes_to_two_wins_and_a_drawn_round_counts_for_nobody() {
    let mut table = new_game(BestOf::Three);
    assert_eq!(play_round(&mut table, &[Seat::SECOND]), Status::Playing);
    assert_eq!(play_round(&mut table, &Seat::BOTH), Status::Playing);
    assert_eq!(play_round(&mut table, &[Seat::FIRST]), Status::Over(Outcome::Draw));

    let mut table = new_game(BestOf::Three);
    assert_eq!(play_round(&mut table, &[Seat::SECOND]), Status::Playing);
    assert_eq!(play_round(&mut table, &[Seat::SECOND]), Status::Over(Outcome::Won(Seat::FIRST)));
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
    let mut table = new_game(BestOf::One);
    table.ticks_until("round_started", RIGHT);
    assert_eq!(table.kinds(), ["countdown", "countdown", "countdown", "round_started"]);
    assert_eq!(table.me().player.x.now, BLOCK / 2);
}
