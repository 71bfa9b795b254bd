//! Tests the bundled puzzles, the solver, undo and the puzzle parser.

use quarters_rules::looping::watch_bots;
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer, U64Deserializer};

use super::*;
use crate::puzzle::solver::{SolveResult, move_count, solve, solve_within};
use crate::puzzle::{BUNDLED_PUZZLES, Goal, Medal, Puzzle};

const TWO_ROLLS: &str = "title: Two rolls
goal: matches 1
moves: 3
gold: 2
tower:
*RYGB .    .
#     GGGG RGGG
";

fn playing(text: &str) -> Fixture {
    Fixture::of(Mode::Puzzle(text.parse().unwrap()))
}

#[test]
fn each_puzzle_is_solved_in_its_gold_moves_and_no_fewer() {
    assert!(BUNDLED_PUZZLES.len() >= 30);
    for entry in BUNDLED_PUZZLES.iter() {
        let SolveResult::Solved(solution) = solve(rules(), &entry.puzzle) else {
            panic!("{}", entry.id)
        };
        let gold = entry.puzzle.medals[Medal::Gold as usize];
        assert_eq!(move_count(&solution), gold, "{}", entry.id);

        // The same answer, walked and rolled in the real game.
        let setup = Setup { mode: Mode::Puzzle(entry.puzzle.clone()), ..Setup::default() };
        let game = watch_bots::<Topplers>(&setup, Seed(1), "solver", |_, game, _| {
            assert!(game.round.age.0 < 6000, "{}", entry.id);
        });
        assert_eq!(game.attempt.progress.moves, gold, "{}", entry.id);
    }
}

/// A check on the solver that shares none of its search.
#[test]
fn random_play_never_beats_a_gold_medal() {
    let mut solved = 0;
    for entry in BUNDLED_PUZZLES.iter() {
        let mut fixture = Fixture::of(Mode::Puzzle(entry.puzzle.clone()));
        let mut rng = Seed(1).stream(entry.id);
        for _ in 0..4000 {
            let is_out_of_moves = fixture.game.attempt.progress.moves == entry.puzzle.limit();
            fixture.hold(
                rng.pick(&[IDLE, LEFT, RIGHT, GRAB, GRAB, ROLL_LEFT, ROLL_RIGHT]),
                1 + rng.below(14),
            );
            if fixture.game.status().is_over() {
                assert!(
                    fixture.game.attempt.progress.moves >= entry.puzzle.medals[0],
                    "{}",
                    entry.id
                );
                solved += 1;
                fixture = Fixture::of(Mode::Puzzle(entry.puzzle.clone()));
            } else if is_out_of_moves && fixture.board().player.hold().is_none() {
                fixture.tap(SECOND);
            }
        }
    }
    assert!(solved > 50, "{solved}");
}

#[test]
fn the_collection_is_every_file_and_runs_from_one_roll_to_long_combos() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles")).unwrap();
    assert_eq!(files.count(), BUNDLED_PUZZLES.len());
    assert_eq!(BUNDLED_PUZZLES[0].puzzle.medals[0], 1);
    assert!(BUNDLED_PUZZLES.iter().any(|entry| matches!(entry.puzzle.goal, Goal::Combo(7..))));
}

#[test]
fn a_setup_names_a_puzzle_by_its_number_or_its_name() {
    for (number, id) in [(1, "one-good-turn"), (3, "leg-up"), (32, "perfect-ten")] {
        let puzzle = &puzzle::BundledPuzzle::named(id).unwrap().puzzle;
        assert_eq!(&Puzzle::deserialize(U64Deserializer::<Error>::new(number)).unwrap(), puzzle);
        assert_eq!(&Puzzle::deserialize(StrDeserializer::<Error>::new(id)).unwrap(), puzzle);
    }
    assert!(BUNDLED_PUZZLES.is_sorted_by(|earlier, later| earlier.number < later.number));
}

#[test]
fn the_solver_knows_an_impossible_puzzle_from_one_that_is_too_large() {
    let puzzle = |text: &str| text.parse::<Puzzle>().unwrap();
    assert_eq!(
        solve(rules(), &puzzle(&TWO_ROLLS.replace("RGGG", "GGGG").replace("RYGB", "RRRR"))),
        SolveResult::Impossible
    );
    assert_eq!(
        solve_within(rules(), &puzzle(TWO_ROLLS), 2, &|_| {}),
        SolveResult::TooLarge { ruled_out: 1 }
    );
}

#[test]
fn undo_goes_back_one_grab_and_restart_to_the_beginning() {
    let mut fixture = playing(TWO_ROLLS);
    fixture.roll(ROLL_RIGHT).tap(IDLE).roll(ROLL_LEFT).tap(IDLE);
    assert_eq!((fixture.game.attempt.progress.moves, fixture.count("missed")), (2, 2));
    assert_eq!((fixture.tap(FIRST).heights(), fixture.game.attempt.progress.moves), ([1, 2, 1], 1));
    fixture.roll(ROLL_LEFT).tap(Input { grab: true, ..SECOND }).hold(GRAB, 5);
    assert_eq!((fixture.top_colours(0), fixture.game.attempt.progress.moves), ("RYGB".into(), 0));
    assert!(fixture.board().player.hold().is_none() && !fixture.game.attempt.can_undo());

    fixture.tap(IDLE).roll(ROLL_RIGHT).roll(ROLL_RIGHT).tap(IDLE).ticks_until("solved", IDLE);
    assert!(fixture.events.contains(&Event::Solved { moves: 2 }));
}

#[test]
fn no_roll_goes_past_the_limit_and_time_takes_nothing() {
    let mut fixture = playing(&TWO_ROLLS.replace("RYGB", "RYGB!"));
    fixture.tap(GRAB).hold(ROLL_LEFT, 300).hold(GRAB, 4000);
    assert_eq!((fixture.count("rolled"), fixture.count("destroyed")), (3, 0));
}

#[test]
fn a_mistake_is_reported_by_its_line() {
    let cases = [
        ("goal: matches 1", "goal: win", "line 2: a goal is one of"),
        ("goal: matches 1", "goal: lines 99", "line 2: goal needs a whole number from 2 to 20"),
        ("goal: matches 1", "goal: disarm", "line 2: the tower has no bomb"),
        ("goal: matches 1", "", "it needs a line that starts \"goal:\""),
        ("moves: 3", "moves: 31", "line 3: moves needs a whole number from 1 to 30"),
        ("moves: 3", "movs: 3", "line 3: the fields are"),
        ("moves: 3", "moves 3", "line 3: write NAME: VALUE"),
        ("gold: 2", "gold: 4", "line 4: gold needs a whole number from 1 to 3"),
        ("gold: 2", "title: Again", "line 4: title was already given on line 1"),
        ("*RYGB", "RYG", "line 6: \"RYG\" is not a block"),
        ("*RYGB", "RYGé", "line 6: \"RYGé\" is not a block"),
        ("*RYGB .", "*RYGB", "line 6: this row has 2 places and the bottom row has 3"),
        ("#     GGGG", "*#    GGGG", "line 6: only one block"),
        ("#     GGGG", "#     .", "line 7: column 2 is empty"),
        (
            "*RYGB .    .",
            "RYGB RYGB .\nRYGB . .",
            "line 6: the block in column 2 has nothing under it",
        ),
    ];
    for (right, invalid, message) in cases {
        let error = TWO_ROLLS.replace(right, invalid).parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    assert!("// ".repeat(6000).parse::<Puzzle>().unwrap_err().cause.contains("16 KB"));
}

#[test]
fn case_spacing_and_line_ends_do_not_matter() {
    let read =
        |text: &str| text.parse::<Puzzle>().map(|it| (it.goal, it.medals, it.position.clone()));
    let variants = [
        TWO_ROLLS.replace('\n', "\r\n"),
        TWO_ROLLS.replace('\n', "\r"),
        TWO_ROLLS.replace('\n', " \n\n  // a remark\n\t"),
        TWO_ROLLS.replace(' ', "\u{a0}"),
        TWO_ROLLS.to_uppercase(),
        TWO_ROLLS.to_lowercase().replace('.', "...."),
    ];
    let expected = read(TWO_ROLLS).unwrap();
    for text in variants {
        assert_eq!(read(&text).unwrap(), expected, "{text:?}");
    }
}

#[test]
fn no_edit_of_a_puzzle_file_panics_the_reader() {
    let mut rng = Seed(0).stream("edits");
    let mut read = 0;
    for _ in 0..20_000 {
        let mut letters: Vec<char> = TWO_ROLLS.chars().collect();
        for _ in 0..=rng.below(3) {
            let at = rng.below(letters.len() as u32) as usize;
            letters[at] =
                rng.pick(&['R', '*', '.', '#', '!', 'v', ' ', '\n', ':', '9', 'é', '…', '\0']);
        }
        read += usize::from(letters.into_iter().collect::<String>().parse::<Puzzle>().is_ok());
    }
    assert!((100..19_000).contains(&read));
}

#[test]
fn a_comment_may_follow_a_value_or_a_row_but_a_title_keeps_its_slashes() {
    let plain = "title: a // b\ngoal: matches 1\nmoves: 5\ntower:\n*RYGB .\n# YGBR\n";
    let commented = "title: a // b\ngoal: matches 1 // easy\nmoves: 5// generous\ntower: // two wide\n\
                     *RYGB . // start: here\n# YGBR\n";
    let [plain, commented] = [plain, commented].map(|text| text.parse::<Puzzle>().unwrap());
    assert_eq!((commented.goal, commented.medals), (plain.goal, plain.medals));
    assert_eq!(commented.position, plain.position);
    assert_eq!(plain.title, "a // b");
}
