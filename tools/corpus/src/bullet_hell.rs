//! Records the Match Made in Bullet Hell runs and setups that the corpus holds, and defines the
//! random and scripted players that they use.

use anyhow::Result;
use glam::vec2;
use match_rules::board::{Blast, Cell, Direction, GemKind, Swap};
use match_rules::{Answer, BulletHell, Event, Input, PhaseEnd, Rules, Selection, Steer};
use quarters_rules::{Rng, RulesTable};
use serde_json::json;

use crate::player::Player::{self, Bot, Idle, Random, Scripted};
use crate::writer::{CorpusWriter, content};

const DIFFICULTIES: [&str; 4] = ["easy", "normal", "hard", "lunatic"];
const COLOURS: [&str; 6] = ["red", "orange", "yellow", "green", "blue", "purple"];
const RANDOM: Player<BulletHell> = Random(12, random_input);

pub fn record(writer: &CorpusWriter<BulletHell>) -> Result<()> {
    record_modes(writer)?;
    record_expeditions(writer)?;
    record_phases(writer)?;
    record_board(writer)?;
    record_setups(writer)
}

fn record_setups(writer: &CorpusWriter<BulletHell>) -> Result<()> {
    let mut setups = vec![json!({}), json!({ "players": 3 }), json!({ "colour": "white" })];
    for stage in 0..=8 {
        setups.push(json!({ "stage": stage }));
        for phase in 0..=8 {
            setups.push(json!({ "stage": stage, "phase": phase }));
        }
    }
    setups.extend([
        json!({ "phase": "first-glance" }),
        json!({ "relics": ["feather"] }),
        json!({ "rank": 2 }),
        json!({ "mode": "expedition", "rank": 6 }),
        json!({ "mode": "expedition", "stage": 2 }),
        json!({ "mode": "expedition", "daily": 20_270_131, "relic_sets": 1 }),
    ]);
    writer.setups(setups)
}

fn record_modes(writer: &CorpusWriter<BulletHell>) -> Result<()> {
    let easy = json!({ "difficulty": "easy" });
    writer.record_first_with_event("story-easy", easy, &[Bot("5")], "won")?;
    for (ship, difficulty) in content::<BulletHell>("ships").into_iter().zip(&DIFFICULTIES[1..]) {
        let story = json!({ "ship": ship, "difficulty": difficulty });
        writer.record_for(240, &format!("story-{ship}"), story.clone(), &[Bot("human")])?;
        writer.record_for(120, &format!("story-{ship}-random"), story, &[RANDOM])?;
        let tutorial = json!({ "mode": "tutorial", "ship": ship });
        writer.record_for(300, &format!("tutorial-{ship}"), tutorial, &[Bot("5")])?;
    }
    writer.record_first_with_event(
        "story-continued",
        json!({}),
        &[Scripted("2", saying_yes)],
        "continued",
    )?;
    writer.record_to_end("story-continue-declined", json!({}), &[Bot("no-move")])?;
    writer.record_to_end("story-continue-lapses", json!({}), &[Idle])?;
    writer.record_to_end("story-from-a-phase", json!({ "stage": 6, "phase": 3 }), &[Bot("4")])?;
    writer.record_first_where(
        "endless",
        json!({ "mode": "endless" }),
        &[Bot("5")],
        |game, _| game.director.round == 3,
    )?;
    writer.record_to_end("endless-random", json!({ "mode": "endless", "stage": 5 }), &[RANDOM])?;
    writer.record_for(120, "tutorial-random", json!({ "mode": "tutorial" }), &[RANDOM])?;
    let co_op = || json!({ "players": 2, "stage": 6 });
    writer.record_first_with_event("co-op", co_op(), &[Bot("5"), Bot("5")], "won")?;
    writer.record_to_end("co-op-random", co_op(), &[RANDOM, RANDOM])?;
    let traders = [Scripted("5", saying_yes), Bot("5")];
    let from_start = json!({ "players": 2, "difficulty": "easy" });
    writer.record_first_with_event("co-op-halves-traded", from_start, &traders, "traded_halves")?;
    writer.online("online", [json!({ "mode": "tutorial" }), json!({})], &[Bot("2"), Bot("3")])?;
    writer.take_over("take-over", "story-easy", &[RANDOM])?;
    writer.interrupted("interrupted", json!({}), &[Bot("5")])
}

fn record_expeditions(writer: &CorpusWriter<BulletHell>) -> Result<()> {
    let ships = content::<BulletHell>("ships");
    let easy = json!({ "mode": "expedition", "difficulty": "easy" });
    writer.record_first_with_event("expedition", easy, &[Bot("5")], "won")?;
    let put_down = writer.midpoint_of("expedition")?.game().setup_to_resume();
    writer.record_for(200, "expedition-taken-up", json!(put_down), &[Bot("5")])?;
    let hardest = json!({ "mode": "expedition", "rank": 5, "ship": ships[1], "relic_sets": 1 });
    writer.record_for(400, "expedition-rank-5", hardest, &[Bot("human")])?;
    let daily = json!({ "mode": "expedition", "daily": 20_270_131, "players": 2 });
    writer.record_for(300, "expedition-daily-co-op", daily, &[Bot("4"), Bot("4")])?;
    writer.record_for(200, "expedition-random", json!({ "mode": "expedition" }), &[RANDOM])?;
    for (index, relics) in content::<BulletHell>("relics").chunks(2).enumerate() {
        let setup = json!({
            "mode": "practice", "relics": relics, "ship": ships[index % ships.len()], "stage": 1 + index % 6
        });
        writer.record_for(80, &format!("relics-{}", relics.join("-")), setup, &[Bot("human")])?;
    }
    Ok(())
}

fn record_phases(writer: &CorpusWriter<BulletHell>) -> Result<()> {
    for stage_rules in Rules::of(writer.rules).stages {
        let stage = stage_rules.stage;
        let colour = COLOURS[usize::from(stage.number()) % COLOURS.len()];
        let setup = json!({ "mode": "practice", "stage": stage, "colour": colour });
        writer.record_for(100, &format!("stage-{}", stage.number()), setup, &[Bot("human")])?;
        for phase in stage_rules.phases() {
            for difficulty in DIFFICULTIES {
                let name = format!("phase-{}-{}-{difficulty}", stage.number(), phase.number());
                let setup = json!({
                    "mode": "practice", "stage": stage, "phase": phase, "difficulty": difficulty
                });
                writer.record_for(22, &name, setup, &[Bot("4")])?;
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
    writer.record_first_where("two-prisms", setup(), &collector, |_, events| has_two_prisms(events))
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
