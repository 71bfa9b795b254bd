//! Records the Match Made in Bullet Hell runs and setups that the corpus holds, and defines the
//! random and scripted players that they use.

use anyhow::Result;
use glam::vec2;
use match_rules::board::{Blast, Cell, Direction, GemKind, Swap};
use match_rules::{Answer, BulletHell, Event, Input, PhaseEnd, Rules, Selection, Steer};
use quarters_rules::{Rng, RulesTable};
use serde_json::json;

use crate::player::Player::{self, Bot, Idle, Random, Scripted};
use crate::writer::CorpusWriter;

const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];
const COLOURS: [&str; 6] = ["red", "orange", "yellow", "green", "blue", "purple"];
const RANDOM: Player<BulletHell> = Random(12, random_input);

pub fn record(writer: &CorpusWriter<BulletHell>) -> Result<()> {
    record_modes(writer)?;
    record_phases(writer)?;
    record_board(writer)?;
    record_setups(writer)
}

fn record_setups(writer: &CorpusWriter<BulletHell>) -> Result<()> {
    let mut setups = vec![json!({}), json!({ "players": 3 }), json!({ "colour": "white" })];
    for stage in 0..=6 {
        setups.push(json!({ "stage": stage }));
        for phase in 0..=5 {
            setups.push(json!({ "stage": stage, "phase": phase }));
        }
    }
    writer.setups(setups)
}

fn record_modes(writer: &CorpusWriter<BulletHell>) -> Result<()> {
    for difficulty in DIFFICULTIES {
        let story = json!({ "difficulty": difficulty });
        writer.record_first_with_event(
            &format!("story-{difficulty}"),
            story.clone(),
            &[Bot("5")],
            "won",
        )?;
        writer.record_to_end(&format!("story-{difficulty}-random"), story, &[RANDOM])?;
    }
    writer.record_first_with_event(
        "story-continued",
        json!({}),
        &[Scripted("2", saying_yes)],
        "continued",
    )?;
    writer.record_to_end("story-continue-declined", json!({}), &[Bot("no-move")])?;
    writer.record_to_end("story-continue-lapses", json!({}), &[Idle])?;
    writer.record_to_end("story-from-a-phase", json!({ "stage": 4, "phase": 3 }), &[Bot("4")])?;
    writer.record_first_where(
        "endless",
        json!({ "mode": "endless" }),
        &[Bot("5")],
        |game, _| game.director.round == 7,
    )?;
    writer.record_to_end("endless-random", json!({ "mode": "endless", "stage": 5 }), &[RANDOM])?;
    for (name, player) in [("bot", Bot("5")), ("random", RANDOM), ("idle", Idle)] {
        writer.record_to_end(
            &format!("tutorial-{name}"),
            json!({ "mode": "tutorial" }),
            &[player],
        )?;
    }
    let co_op = || json!({ "players": 2, "stage": 3 });
    writer.record_first_with_event("co-op", co_op(), &[Bot("5"), Bot("5")], "won")?;
    writer.record_to_end("co-op-random", co_op(), &[RANDOM, RANDOM])?;
    let traders = [Scripted("5", saying_yes), Bot("5")];
    writer.record_first_with_event("co-op-halves-traded", co_op(), &traders, "traded_halves")?;
    writer.online("online", [json!({ "mode": "tutorial" }), json!({})], &[Bot("2"), Bot("3")])?;
    writer.take_over("take-over", "story-easy", &[RANDOM])?;
    writer.interrupted("interrupted", json!({}), &[Bot("5")])
}

fn record_phases(writer: &CorpusWriter<BulletHell>) -> Result<()> {
    for stage_rules in Rules::of(writer.rules).stages {
        let stage = stage_rules.stage;
        let colour = COLOURS[usize::from(stage.number()) % COLOURS.len()];
        let setup = json!({ "mode": "practice", "stage": stage, "colour": colour });
        writer.record_to_end(&format!("stage-{}", stage.number()), setup, &[Bot("human")])?;
        for phase in stage_rules.phases() {
            for difficulty in DIFFICULTIES {
                let name = format!("phase-{}-{}-{difficulty}", stage.number(), phase.number());
                let setup = json!({
                    "mode": "practice", "stage": stage, "phase": phase, "difficulty": difficulty
                });
                writer.record_to_end(&name, setup, &[Bot("4")])?;
            }
        }
    }
    let story = json!({ "phase": 1, "difficulty": "easy", "colour": "red" });
    writer.record_first_where("phase-times-out", story, &[Bot("no-swap")], |_, events| {
        events
            .iter()
            .any(|event| matches!(event, Event::PhaseEnded { end: PhaseEnd::TimedOut, .. }))
    })?;
    let last_phase = json!({ "mode": "practice", "phase": 1, "difficulty": "easy" });
    writer.record_to_end("last-phase-grows", last_phase, &[Bot("no-swap")])
}

fn record_board(writer: &CorpusWriter<BulletHell>) -> Result<()> {
    let setup = || json!({ "difficulty": "easy" });
    for kind in ["shuffled", "shield_broke", "life_gained", "fuse_ran_out", "defused", "kindled"] {
        writer.record_first_with_event(&kind.replace('_', "-"), setup(), &[Bot("3")], kind)?;
    }
    let frozen = json!({ "stage": 2, "phase": 2 });
    writer.record_first_with_event("frozen-gem-refused", frozen, &[RANDOM], "refused")?;

    let collector = [Scripted("no-swap", collecting_special_gems)];
    for (name, wanted) in [
        ("two-flames", Blast::Square { reach: 2 }),
        ("flame-and-star", Blast::Cross { reach: 1 }),
        ("two-stars", Blast::EightWay),
    ] {
        writer.record_first_where(name, setup(), &collector, |_, events| {
            events
                .iter()
                .any(|event| matches!(*event, Event::Detonated { blast, .. } if blast == wanted))
        })?;
    }
    writer.record_first_where("two-prisms", setup(), &collector, |_, events| {
        has_two_prisms(events)
    })?;
    writer.record_first_where("two-prisms-thaw-ice", setup(), &collector, |_, events| {
        has_two_prisms(events) && events.iter().any(|event| matches!(event, Event::Thawed(_)))
    })
}

fn has_two_prisms(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Swapped { colour: None, .. }))
}

fn random_input(_: &BulletHell, _: Input, rng: &mut Rng) -> Input {
    let cell = Cell::at(rng.below(8) as i32, rng.below(8) as i32).expect("a cell of the board");
    Input {
        steer: Steer::new(vec2(rng.within(-1.2..1.2), rng.within(-1.2..1.2))),
        focus: rng.percent(30),
        slow: rng.percent(20),
        selection: rng.pick(&[
            Selection::None,
            Selection::None,
            Selection::Hovering(cell),
            Selection::Holding(cell),
        ]),
        swap: rng.percent(70).then(|| Swap { from: cell, direction: rng.pick(&Direction::ALL) }),
        answer: rng.percent(20).then(|| rng.pick(&[Answer::Yes, Answer::No])),
    }
}

fn saying_yes(game: &BulletHell, input: Input, _: &mut Rng) -> Input {
    Input { answer: game.question.map(|_| Answer::Yes), ..input }
}

/// Swaps as fast as the board settles, and spends special gems only on each other.
fn collecting_special_gems(game: &BulletHell, input: Input, rng: &mut Rng) -> Input {
    let board = &game.board;
    let mut best = None;
    if board.is_settled() {
        let kind_at = |cell: Option<Cell>| Some(board[cell?]?.kind);
        let mut best_value = 0;
        for (swap, preview) in board.moves() {
            let kinds = [kind_at(Some(swap.from)), kind_at(swap.to())];
            let value = match kinds.map(|kind| kind.is_some_and(GemKind::is_special)) {
                [true, true] if kinds[0] != kinds[1] && kinds.contains(&Some(GemKind::Prism)) => 2,
                [true, true] => 100,
                [false, false] => preview.gems,
                _ => 1,
            };
            if value > best_value {
                best = Some(swap);
                best_value = value;
            }
        }
    }
    Input { swap: best, ..saying_yes(game, input, rng) }
}
