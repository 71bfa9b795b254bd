//! Tests the editor's drafts, the generator, and that each pack's puzzles are about its idea.

use super::*;
use crate::puzzle::generator::Generator;
use crate::puzzle::solver::{SolveResult, move_count, solve};
use crate::puzzle::{BundledPuzzle, Draft, Edit, Goal, Puzzle};

#[test]
fn after_any_edits_a_draft_reads_back_from_its_file_unchanged() {
    let mut rng = Seed(1).stream("edits");
    let mut draft = Draft::bare(5, Goal::Matches(9));
    for _ in 0..2000 {
        let nose = rng.pick(&Side::ALL);
        let kind = rng.pick(&[
            BlockKind::Plain,
            BlockKind::Stone,
            BlockKind::Bomb,
            BlockKind::Rocket { nose },
        ]);
        let paint = Edit::Paint(nose, rng.pick(&Colour::ALL));
        let edit = rng.pick(&[
            Edit::Put(kind),
            Edit::Put(kind),
            Edit::Erase,
            Edit::Turn,
            paint,
            Edit::Start,
        ]);
        let column = rng.below(draft.columns().len() as u32) as usize;
        draft.apply(edit, column, rng.below(Draft::ROWS as u32) as usize);
        if rng.percent(2) {
            draft.set_width(rng.below(15) as usize);
        }
        let text = draft.text("Mine", Some(1 + rng.below(30)));
        assert_eq!(text.parse(), Ok(draft.clone()), "{text}");
        assert_eq!(text.parse::<Puzzle>().unwrap().title, "Mine");
    }
}

#[test]
fn a_month_of_daily_puzzles_all_differ_and_each_takes_its_gold_moves() {
    let mut towers = Vec::new();
    for day in 20270101..=20270131 {
        let puzzle = Generator::daily(rules(), "Daily", Seed(day)).finish();
        let SolveResult::Solved(solution) = solve(rules(), &puzzle) else { panic!("{day}") };
        assert!(move_count(&solution) == puzzle.medals[0] && puzzle.medals[0] >= 4, "{day}");
        assert!(!towers.contains(&puzzle.position));
        towers.push(puzzle.position.clone());
    }
}

#[test]
fn the_daily_puzzle_is_the_same_however_its_search_is_divided() {
    let daily = || Generator::daily(rules(), "Daily", Seed(20270101));
    let mut slow = daily();
    assert_eq!(std::iter::repeat_with(|| slow.advance(7)).flatten().next(), Some(daily().finish()));
}

#[test]
fn a_hundred_puzzles_are_in_ten_packs_whose_best_solutions_use_their_idea() {
    assert_eq!(std::collections::BTreeSet::from_iter(rules().puzzles).len(), 100);
    for pack in rules().packs {
        let puzzles = pack.puzzles.map(|id| &BundledPuzzle::named(id).unwrap().puzzle);
        assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.medals[0]), "{}", pack.name);
        for puzzle in puzzles {
            let mut kinds = Vec::new();
            let mut swings = 0;
            let mut last_way = None;
            let mut turns_back = false;
            let setup = Setup { mode: Mode::Puzzle(puzzle.clone()), ..Setup::default() };
            play_bots(&setup, 1, ["solver", "masher"], |_, _, events| {
                for event in events {
                    kinds.push(event.kind());
                    match event {
                        Event::At(_, SeatEvent::Grabbed) => last_way = None,
                        Event::At(_, SeatEvent::Rolled { direction, .. }) => {
                            turns_back |= last_way.replace(*direction) == Some(direction.opposite())
                        }
                        _ => {}
                    }
                    swings += u32::from(matches!(
                        event,
                        Event::At(_, SeatEvent::Settled { kind: RollKind::Swing })
                    ));
                }
            });
            let has_rocket = puzzle
                .position
                .columns
                .iter()
                .flatten()
                .any(|it| matches!(it.kind, BlockKind::Rocket { .. }));
            let uses_idea = match pack.name {
                "turning" => matches!(puzzle.goal, Goal::Matches(_)) && !kinds.contains(&"missed"),
                "steps" => swings > 0,
                "detours" => kinds.contains(&"missed") || turns_back,
                "doubles" => puzzle.goal == Goal::Sides(2),
                "triples" => puzzle.goal == Goal::Sides(3),
                "combos" => matches!(puzzle.goal, Goal::Combo(_)),
                "pits" => matches!(puzzle.goal, Goal::Lines(_)),
                "damage" => matches!(puzzle.goal, Goal::Damage(_)),
                "bombs" => kinds.contains(&"defused"),
                _ => puzzle.goal == Goal::Disarm && has_rocket,
            };
            assert!(uses_idea, "{} in {}", puzzle.title, pack.name);
        }
    }
}
