//! Tests of swapping, clearing, cascades, special gems, reshuffling, hints and ice.

use super::*;
use crate::board::{Clear, Motion};

fn run(board: &mut Board, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        board.tick(&mut events);
    }
    events
}

/// The events up to the moment that the swap ends.
fn play_swap(board: &mut Board, swap: Swap) -> Vec<Event> {
    let mut events = Vec::new();
    board.swap(swap, &mut events);
    events.extend(run(board, rules().swap_time.0));
    events
}

fn clears(events: &[Event]) -> Vec<Clear> {
    events
        .iter()
        .filter_map(|event| if let Event::Matched(clear) = event { Some(*clear) } else { None })
        .collect()
}

fn cleared(picture: &str, swap: Swap) -> usize {
    clears(&play_swap(&mut board(picture), swap)).iter().map(|clear| clear.cells.len()).sum()
}

fn kinds(board: &Board) -> Vec<GemKind> {
    board.gems().map(|(_, gem)| gem.kind).collect()
}

#[test]
fn a_new_board_has_no_match_and_a_move() {
    for seed in (0..2000).map(Seed) {
        let mut board = Board::new(rules(), seed.stream("board"));
        // An unsettled board checks itself for chains on its next tick.
        board.is_settled = false;
        assert_eq!(run(&mut board, 2), []);
        assert!(board.moves().next().is_some());
    }
}

#[test]
fn a_swap_that_matches_nothing_slides_back() {
    let mut board = board("R R . R");
    let before = kinds(&board);
    assert_eq!(
        play_swap(&mut board, swap(0, 0, Direction::Down)),
        [Event::SwapBegan, Event::SlidBack]
    );
    run(&mut board, rules().slide_back_time.0 - 1);
    assert!(!board.is_settled());
    run(&mut board, 1);
    assert!(board.is_settled() && kinds(&board) == before);
}

#[test]
fn a_swap_takes_8_ticks_a_clear_12_and_a_fall_4_per_cell() {
    let mut board = board(
        "B
         R
         R
         . R",
    );
    board.swap(swap(1, 3, Direction::Left), &mut Vec::new());
    let mut motions = Vec::new();
    for _ in 0..33 {
        motions.push(board[cell(0, 3)].unwrap().motion);
        run(&mut board, 1);
    }
    let stretches: Vec<_> =
        motions.chunk_by(|a, b| a == b).map(|same| (same[0], same.len())).collect();
    let swapping = Motion::Swapping { from: cell(1, 3), leads: true };
    let expected = [(swapping, 8), (Motion::Clearing, 12), (Motion::Falling { rows: 3 }, 12)];
    assert_eq!(stretches[..3], expected);
    assert_eq!(board[cell(0, 3)].unwrap().kind, GemKind::Plain(Blue));
    assert_eq!(board.gems().count(), CELL_COUNT);
}

#[test]
fn gems_that_fall_into_line_cascade() {
    let mut board = board(
        "B
         R
         R
         . B B
         R",
    );
    let mut events = play_swap(&mut board, swap(0, 4, Direction::Up));
    events.extend(run(&mut board, 30));
    let chains: Vec<_> = clears(&events).iter().map(|clear| (clear.colour, clear.depth)).collect();
    assert!(chains[0] == (Red, 0) && chains.contains(&(Blue, 1)), "{chains:?}");
}

#[test]
fn a_chain_waits_for_its_last_gem_to_land() {
    let mut board = board("R R R R");
    board[cell(3, 0)].as_mut().unwrap().motion = Motion::Falling { rows: 2 };
    assert_eq!(clears(&run(&mut board, 7)), []);
    assert_eq!(clears(&run(&mut board, 1))[0].cells.len(), 4);
}

#[test]
fn gems_at_rest_swap_while_others_fall() {
    let mut board = board("R R . R B B . B");
    play_swap(&mut board, swap(3, 0, Direction::Left));
    run(&mut board, rules().clear_time.0);
    assert!(!board.can_swap(swap(0, 0, Direction::Right)));
    assert!(
        clears(&play_swap(&mut board, swap(7, 0, Direction::Left)))
            .iter()
            .any(|clear| clear.colour == Blue)
    );
}

#[test]
fn long_and_bent_chains_leave_a_special_gem_where_the_player_put_one() {
    let four = "R R . R
                . . R";
    let five = "R R . R R
                . . R";
    let bent = "R R . R
                . . R
                . . R";
    let cases = [
        (four, swap(2, 1, Direction::Up), GemKind::Flame(Red)),
        (five, swap(2, 1, Direction::Up), GemKind::Prism),
        (bent, swap(3, 0, Direction::Left), GemKind::Star(Red)),
    ];
    for (picture, swap, kind) in cases {
        assert!(
            play_swap(&mut board(picture), swap)
                .contains(&Event::SpecialGemMade { cell: cell(2, 0), kind })
        );
    }
}

#[test]
fn special_gems_clear_a_square_a_cross_and_a_colour_and_set_each_other_off() {
    let go = swap(3, 1, Direction::Left);
    assert_eq!(cleared("\nR Rf . R", go), 9);
    assert_eq!(cleared("\nR Rs . R", go), 15);
    assert_eq!(cleared("Bs\nR Rf . R", go), 9 + 5 + 5);
    assert_eq!(cleared("R . R . R . R\n. . R *", go), 6);
}

#[test]
fn two_special_gems_combine() {
    let pair = |gems: &str| cleared(&format!("\n\n\n. . . {gems}"), swap(4, 3, Direction::Left));
    assert_eq!(pair("Rf Bf"), 25);
    assert_eq!(pair("Rf Bs"), 3 * 8 + 3 * 5);
    assert_eq!(pair("Rs Bs"), 15 + 7 + 6);
    assert_eq!(pair("* *"), CELL_COUNT);
    // Every red gem becomes a flame: the one in the corner clears four.
    assert_eq!(cleared("R\n\n\n. . . . Rf *", swap(5, 3, Direction::Left)), 4 + 9);
}

#[test]
fn a_board_with_no_move_reshuffles_and_keeps_its_special_gems() {
    let mut board = board("Rf . . Bs");
    assert_eq!(run(&mut board, 1 + rules().shuffle_time.0), [Event::Shuffled]);
    assert!(board.is_settled() && board.moves().next().is_some());
    let specials: Vec<_> = kinds(&board).into_iter().filter(|kind| kind.is_special()).collect();
    assert!(specials.len() == 2 && specials.contains(&GemKind::Star(Blue)));
}

#[test]
fn a_board_that_no_shuffle_can_save_is_thawed_and_recoloured() {
    let mut board = board(&"Ri Ri Ri Ri Ri Ri Ri Ri\n".repeat(8));
    assert_eq!(run(&mut board, 1 + rules().shuffle_time.0), [Event::Shuffled]);
    assert!(board.is_settled());
}

#[test]
fn settling_always_ends() {
    let mut rng = Seed(0).stream("tangles");
    for seed in (0..500).map(Seed) {
        let mut board = Board::new(rules(), seed.stream("board"));
        for cell in Cell::all() {
            board[cell] = gem(rng.pick(&["R", "R", "B", "B", "Rf", "Bs", "*", "Gi"]));
        }
        let events = run(&mut board, 2000);
        assert!(board.is_settled());
        assert!(clears(&events).iter().all(|clear| clear.depth <= rules().max_cascade_depth));
    }
}

#[test]
fn a_hint_comes_after_six_seconds_and_is_a_move() {
    let mut board = board("R R . R");
    run(&mut board, 359);
    assert_eq!(board.hint(), None);
    run(&mut board, 1);
    assert!(board.preview(board.hint().unwrap()).is_some());
}

#[test]
fn a_frozen_gem_neither_swaps_nor_matches_until_a_match_beside_it_frees_it() {
    let mut board = board(
        "R R . R
         Bi B B",
    );
    assert_eq!(
        play_swap(&mut board, swap(0, 1, Direction::Down)),
        [Event::SwapRefused(cell(0, 1))]
    );
    let mut events = play_swap(&mut board, swap(3, 0, Direction::Left));
    events.extend(run(&mut board, 1));
    assert!(events.contains(&Event::Thawed(cell(0, 1))));
    assert_eq!(clears(&events).iter().map(|clear| clear.colour).collect::<Vec<_>>(), [Red, Blue]);
}

#[test]
fn freezing_never_takes_the_last_move() {
    for seed in (0..200).map(Seed) {
        let mut board = Board::new(rules(), seed.stream("board"));
        for cell in Cell::all() {
            board[cell] = super::board("R R . R")[cell];
        }
        for _ in 0..CELL_COUNT {
            board.freeze(&mut Vec::new());
        }
        assert_eq!(board.cells_where(Gem::is_frozen).len(), rules().max_frozen);
        assert!(board.preview(swap(3, 0, Direction::Left)).is_some());
    }
}
