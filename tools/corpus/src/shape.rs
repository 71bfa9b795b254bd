//! Records the Uber Shape runs and setups that the corpus holds, and defines the random and
//! scripted players that they use.

use anyhow::Result;
use quarters_rules::Rng;
use serde_json::json;
use shape_rules::{Event, Input, Runner, SetCourse, Shape};

use crate::player::Player::{self, Bot, Idle, Random, Scripted};
use crate::writer::{CorpusWriter, content};

const RANDOM: Player<Runner> = Random(12, random_input);
const ERRATIC: Player<Runner> = Scripted("5", with_stray_presses);

pub fn record(writer: &CorpusWriter<Runner>) -> Result<()> {
    for level in ["1", "2", "3", "4", "5"] {
        writer.record_to_end(&format!("level-{level}"), json!({}), &[Bot(level)])?;
    }
    for magnet in 1..=3 {
        let name = format!("magnet-{magnet}");
        writer.record_first_where(&name, json!({ "magnet": magnet }), &[Bot("5")], |game, _| {
            game.metres() >= 1500
        })?;
    }
    let everything = json!({
        "magnet": 3, "shield": true, "head_start": true, "time_of_day": 300,
        "momentum": 3, "booster": 3, "worlds": 3, "shape": "triangle",
        "look": { "trail": "rainbow", "face": "cat", "palette": "neon" }
    });
    for (name, player) in
        [("bot", Bot("5")), ("random", RANDOM), ("sloppy", ERRATIC), ("idle", Idle)]
    {
        writer.record_to_end(&format!("every-item-{name}"), everything.clone(), &[player])?;
    }
    writer.record_to_end("random", json!({}), &[RANDOM])?;
    writer.record_to_end("idle", json!({}), &[Idle])?;

    for (name, shape) in ["hop", "drop", "dash", "glide"].into_iter().zip(Shape::ALL) {
        writer.record_first_where(
            &format!("trick-{name}"),
            json!({}),
            &[ERRATIC],
            |_, events| events.contains(&Event::Trick(shape)),
        )?;
    }
    for kind in ["bumped", "gem", "wrong_shape"] {
        writer.record_first_with_event(&kind.replace('_', "-"), json!({}), &[ERRATIC], kind)?;
    }
    let shielded = json!({ "shield": true });
    writer.record_first_where("smashes-again-in-grace", shielded, &[RANDOM], |_, events| {
        let has_smashed = events.iter().any(|event| matches!(event, Event::Smashed(_)));
        has_smashed && !events.contains(&Event::ShieldBroke)
    })?;
    for world in content::<Runner>("worlds") {
        writer.record_for(
            300,
            &format!("world-{world}"),
            json!({ "world": world }),
            &[Bot("exact")],
        )?;
    }
    for (index, course) in content::<Runner>("courses").into_iter().enumerate() {
        writer.record_to_end(
            &format!("course-{course}"),
            json!({ "course": course }),
            &[Bot("exact")],
        )?;
        if index % 5 == 4 {
            let practice = json!({ "course": course, "practice": true });
            writer.record_for(90, &format!("practice-{course}"), practice, &[ERRATIC])?;
        }
    }
    let own = SetCourse::named("first-steps").expect("a course").draft().to_string();
    let part = json!({ "course": own.replace('\n', "\r\n"), "start": { "column": 40 } });
    writer.record_to_end("course-of-a-player", part, &[Bot("5")])?;
    writer.take_over("take-over", "level-4", &[RANDOM])?;
    writer.interrupted("interrupted", json!({}), &[Bot("5")])?;
    writer.setups(vec![
        json!({}),
        json!({ "magnet": 4 }),
        json!({ "worlds": 7 }),
        json!({ "practice": true }),
        json!({ "course": "no-such-course" }),
        json!({ "course": "tempo: fast\n" }),
        json!({ "course": "first-steps", "shield": true }),
        json!({ "course": "first-steps", "world": "dunes" }),
        json!({ "course": "first-steps", "start": { "column": 100_000 } }),
        json!({ "head_start": true, "time_of_day": 100_000, "look": { "face": "dapper" } }),
    ])
}

fn random_input(_: &Runner, _: Input, rng: &mut Rng) -> Input {
    Input { press: rng.percent(40), held: rng.percent(50) }
}

fn with_stray_presses(_: &Runner, input: Input, rng: &mut Rng) -> Input {
    Input { press: input.press || rng.below(200) == 0, ..input }
}
