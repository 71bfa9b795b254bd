//! Records the Tower Topplers runs and setups that the corpus holds, and defines the random and
//! scripted players that they use.

use anyhow::Result;
use quarters_rules::{GameEvent, Outcome, Rng, RulesTable, Seat};
use serde_json::json;
use tower_rules::puzzle::{BUNDLED_PUZZLES, BundledPuzzle};
use tower_rules::{
    Ability, BlockKind, Cause, Direction, Event, Input, Rules, SeatEvent, Side, Slot, Topplers,
};

use crate::player::Player::{self, Bot, Idle, Random, Scripted};
use crate::writer::{CorpusWriter, content};

const RANDOM: Player<Topplers> = Random(12, random_input);
const SLOPPY: Player<Topplers> = Scripted("5", with_random_errors);

/// A player's own file, with Windows line ends, mixed case and every kind of block.
const OWN_PUZZLE: &str = "// Mine\r\nGOAL: Disarm\r\n\r\nmoves: 30\r\ntower:\r\n\
    RYGB!  …     rygb^  RYGB>  .     RYGBv  RYGB<\r\n\
    RRRR   BBBB  #      GGGG   YYYY  RRRR   BBBB\r\n";

pub fn record(writer: &CorpusWriter<Topplers>) -> Result<()> {
    record_versus(writer)?;
    record_explosives(writer)?;
    record_solo_modes(writer)?;
    record_climb_and_lessons(writer)?;
    record_puzzles(writer)?;
    record_setups(writer)
}

fn record_versus(writer: &CorpusWriter<Topplers>) -> Result<()> {
    let classes = content::<Topplers>("classes");
    for (index, first) in classes.iter().enumerate() {
        for second in &classes[index..] {
            let setup = json!({ "classes": [first, second] });
            writer.record_to_end(&format!("{first}-v-{second}"), setup, &[Bot("5"), Bot("5")])?;
        }
        let setup = json!({ "classes": [first, first] });
        writer.record_to_end(&format!("{first}-random"), setup.clone(), &[RANDOM, RANDOM])?;
        writer.record_to_end(&format!("{first}-sloppy"), setup.clone(), &[SLOPPY, SLOPPY])?;
        let players = [Bot("first-ability"), Bot("second-ability")];
        writer.record_to_end(&format!("{first}-abilities"), setup, &players)?;
        for mode in ["endless", "score_attack"] {
            let name = format!("{}-as-{first}", mode.replace('_', "-"));
            writer.record_for(
                200,
                &name,
                json!({ "mode": mode, "classes": [first, first] }),
                &[SLOPPY],
            )?;
        }
    }
    writer.record_to_end("no-miss-lock", json!({ "no_miss_lock": 0 }), &[RANDOM, Bot("1")])?;
    for rung in [1, 4, 7, 12] {
        let setup =
            json!({ "mode": { "ladder": rung }, "classes": ["duelist", classes[rung % 4]] });
        writer.record_to_end(&format!("ladder-rung-{rung}"), setup, &[Bot("4"), Bot("2")])?;
    }
    writer.record_to_end("best-of-3", json!({ "best_of": 3 }), &[Bot("3"), Bot("3")])?;
    writer.record_to_end("best-of-5", json!({ "best_of": 5 }), &[Bot("masher"), Bot("novice")])?;
    writer.record_first_where(
        "drawn-game",
        json!({ "best_of": 3 }),
        &[Idle, Idle],
        |_, events| events.contains(&Event::GameEnded { outcome: Outcome::Draw }),
    )?;
    let setups =
        [json!({ "classes": ["warden", "mason"] }), json!({ "classes": ["sapper", "mason"] })];
    writer.online("online", setups, &[Bot("4"), Bot("4")])?;
    let players = [Scripted("5", raising_a_held_block), Bot("3")];
    writer.record_first_where("roll-waits-for-a-lock", json!({}), &players, |_, events| {
        events.contains(&Event::At(Seat::FIRST, SeatEvent::Used { ability: Ability::Foundation }))
    })?;
    writer.take_over("take-over", "mason-v-sapper", &[RANDOM, Bot("3")])?;
    writer.interrupted("interrupted", json!({}), &[Bot("5"), Bot("5")])
}

fn record_explosives(writer: &CorpusWriter<Topplers>) -> Result<()> {
    let sappers = || json!({ "classes": ["sapper", "sapper"] });
    for (name, side) in
        [("up", Side::Up), ("right", Side::Right), ("down", Side::Down), ("left", Side::Left)]
    {
        let name = format!("rocket-fires-{name}");
        writer.record_first_where(
            &name,
            sappers(),
            &[Bot("second-ability"), SLOPPY],
            |_, events| {
                has(
                    events,
                    |event| matches!(event, SeatEvent::RocketFired { nose, .. } if nose == side),
                )
            },
        )?;
    }
    writer.record_first_with_event("bomb-defused", sappers(), &[Bot("5"), Bot("5")], "defused")?;
    let players = [Scripted("5", saving_up_bombs), Bot("no-abilities")];
    writer.record_first_where("bomb-reaches-a-bomb", sappers(), &players, |_, events| {
        let blasts = events.iter().filter(|event| event.kind() == "exploded").count();
        blasts > 1
            || has(events, |event| match event {
                SeatEvent::Destroyed { block, cause: Cause::Bomb, .. } => {
                    block.kind == BlockKind::Bomb
                }
                _ => false,
            })
    })
}

fn record_solo_modes(writer: &CorpusWriter<Topplers>) -> Result<()> {
    for mode in ["endless", "tutorial"] {
        for (name, player) in
            [("bot", Bot("5")), ("random", RANDOM), ("sloppy", SLOPPY), ("idle", Idle)]
        {
            writer.record_to_end(&format!("{mode}-{name}"), json!({ "mode": mode }), &[player])?;
        }
    }
    Ok(())
}

fn record_climb_and_lessons(writer: &CorpusWriter<Topplers>) -> Result<()> {
    for (number, fight) in (1..).zip(content::<Topplers>("fights")) {
        let setup = json!({ "mode": { "climb": number } });
        writer.record_for(120, &format!("climb-{fight}"), setup, &[Bot("5"), Bot("3")])?;
    }
    for lesson in content::<Topplers>("lessons") {
        let setup = json!({ "mode": { "lessons": [lesson] } });
        writer.record_for(
            40,
            &format!("lesson-{}", lesson.replace('_', "-")),
            setup,
            &[Bot("5")],
        )?;
    }
    Ok(())
}

fn record_puzzles(writer: &CorpusWriter<Topplers>) -> Result<()> {
    for entry in BundledPuzzle::all_of(Rules::of(writer.rules)) {
        let setup = json!({ "mode": { "puzzle": entry.number } });
        writer.record_first_with_event(
            &format!("puzzle-{}", entry.id),
            setup,
            &[Bot("solver")],
            "solved",
        )?;
    }
    for number in [4, 10, 24, 32] {
        let setup = json!({ "mode": { "puzzle": number } });
        writer.record_first_where(
            &format!("puzzle-{number}-undone"),
            setup,
            &[RANDOM],
            |game, events| events.contains(&Event::Undone) && game.attempt.can_undo(),
        )?;
    }
    let setup = json!({ "mode": { "puzzle": OWN_PUZZLE } });
    writer.record_first_with_event("puzzle-of-a-player", setup, &[RANDOM], "defused")
}

fn record_setups(writer: &CorpusWriter<Topplers>) -> Result<()> {
    let mut setups = vec![json!({}), json!({ "best_of": 2 }), json!({ "classes": ["mason"] })];
    for rung in 0..=13 {
        setups.push(json!({ "mode": { "ladder": rung } }));
    }
    for number in [0, 1, 24, 25] {
        setups.push(json!({ "mode": { "climb": number } }));
    }
    setups.extend([
        json!({ "mode": { "climb": 1 }, "best_of": 3 }),
        json!({ "mode": { "lessons": [] } }),
        json!({ "mode": { "lessons": ["walk", "walk"] } }),
        json!({ "no_miss_lock": 2 }),
    ]);
    for number in 0..=BUNDLED_PUZZLES.len() {
        setups.push(json!({ "mode": { "puzzle": number } }));
    }
    let puzzle = |fields: &str, rows: &str| format!("{fields}\ntower:\n{rows}");
    let fields = "goal: matches 1\nmoves: 3";
    let rows = "RYGB .\nRRRR GGGG";
    for text in [
        puzzle(fields, rows),
        puzzle("goal: matches 1", rows),
        puzzle("goal: matches 1\nmoves: none", rows),
        puzzle("goal: win\nmoves: 3", rows),
        puzzle("goal: disarm\nmoves: 3", rows),
        puzzle("goal: lines 2\nmoves: 3", "RYGB\nRRRR"),
        puzzle(&format!("{fields}\nmoves: 4"), rows),
        puzzle(&format!("{fields}\nflavour: mint"), rows),
        puzzle(&format!("{fields}\nRYGB"), rows),
        puzzle(&format!("{fields}\ntitle: {}", "x".repeat(200)), rows),
        puzzle(fields, ""),
        puzzle(fields, &"RYGB\n".repeat(21)),
        puzzle(fields, &"RYGB ".repeat(13)),
        puzzle(fields, "RYGB\nRRRR GGGG"),
        puzzle(fields, "*RYGB *RYGB"),
        puzzle(fields, "RYGB ."),
        puzzle(fields, "RYGB\n.\nRRRR"),
        puzzle(fields, "RYG"),
        puzzle(fields, "RYGB?"),
    ] {
        setups.push(json!({ "mode": { "puzzle": text } }));
    }
    writer.setups(setups)
}

fn has(events: &[Event], is_wanted: impl Fn(SeatEvent) -> bool) -> bool {
    events.iter().any(|event| matches!(*event, Event::At(_, event) if is_wanted(event)))
}

fn random_input(_: &Topplers, _: Input, rng: &mut Rng) -> Input {
    let heading = if rng.percent(75) { Some(rng.pick(&Direction::BOTH)) } else { None };
    let grab = rng.percent(55);
    let ability = if rng.percent(4) { Some(rng.pick(&Slot::BOTH)) } else { None };
    Input { heading, grab, ability }
}

fn with_random_errors(game: &Topplers, input: Input, rng: &mut Rng) -> Input {
    if rng.percent(2) { random_input(game, input, rng) } else { input }
}

/// Lays a foundation just after a grab, which locks the column under the held block.
fn raising_a_held_block(game: &Topplers, input: Input, _: &mut Rng) -> Input {
    let has_just_grabbed = game.round[Seat::FIRST].player.hold().is_some_and(|it| !it.has_rolled);
    Input { ability: has_just_grabbed.then_some(Slot::Second), ..input }
}

/// Waits for a full meter, and then throws every bomb that it pays for.
fn saving_up_bombs(game: &Topplers, input: Input, _: &mut Rng) -> Input {
    let has_begun = game.round[Seat::SECOND].tower.explosives().next().is_some();
    let meter = game.round[Seat::FIRST].meter;
    let throws = meter >= 300 || has_begun && meter >= 100;
    Input { ability: throws.then_some(Slot::First), ..input }
}
