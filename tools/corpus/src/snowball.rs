//! Records the Snowball Effect runs and setups that the corpus holds, and defines the random and
//! scripted players that they use.

use anyhow::Result;
use quarters_rules::Rng;
use serde_json::json;
use snowball_rules::{Answer, EntityId, Event, Input, Item, Refusal, Snowball, Steer};

use crate::player::Player::{self, Bot, Idle, Random, Scripted};
use crate::writer::{CorpusWriter, content};

const RANDOM: Player<Snowball> = Random(12, random_input);

pub fn record(writer: &CorpusWriter<Snowball>) -> Result<()> {
    let with_jump = || json!({ "jump": true });
    for level in ["1", "2", "3", "4", "5"] {
        writer.record_to_end(&format!("level-{level}"), with_jump(), &[Bot(level)])?;
    }
    writer.record_to_end("idle", json!({}), &[Idle])?;
    writer.record_first_with_event("jump-unlocked", json!({}), &[Bot("4")], "jump_unlocked")?;
    for (name, refusal) in [("jump-locked", Refusal::JumpLocked), ("no-energy", Refusal::NoEnergy)]
    {
        writer.record_first_where(name, json!({}), &[RANDOM], |_, events| {
            events.contains(&Event::Refused(refusal))
        })?;
    }

    let stocked = || json!({ "jump": true, "skin": "disco", "items": { "revive": 2, "shield": 3, "super": 3 } });
    writer.record_to_end("every-item-bot", stocked(), &[Bot("3")])?;
    for number in 1..=4 {
        writer.record_to_end(&format!("every-item-random-{number}"), stocked(), &[RANDOM])?;
    }
    for kind in ["revived", "blocked", "smashed", "super_ended"] {
        writer.record_first_with_event(&kind.replace('_', "-"), stocked(), &[Bot("2")], kind)?;
    }
    writer.record_to_end("revive-lapses", stocked(), &[Idle])?;
    writer.record_to_end("revive-declined", stocked(), &[Scripted("1", giving_up)])?;

    writer.record_first_where("pit-jumped", with_jump(), &[Bot("no-throw")], |game, _| {
        game.stats.pits_jumped > 0
    })?;
    writer.record_first_where("tree-crushed", with_jump(), &[Bot("5")], |game, _| {
        game.stats.trees > 0
    })?;
    let armoured = json!({ "jump": true, "items": { "shield": 99 } });
    let players = [Scripted("5", always_shielded)];
    writer
        .record_first_where("cabin-crushed", armoured, &players, |game, _| game.stats.cabins > 0)?;
    let upgrades = json!({ "flask": 3, "packing": 3, "magnet": 3, "rhythm": 3 });
    for region in content::<Snowball>("regions") {
        let setup = json!({ "jump": true, "region": region, "upgrades": upgrades });
        writer.record_for(150, &format!("region-{region}"), setup.clone(), &[Bot("5")])?;
        writer.record_for(150, &format!("region-{region}-random"), setup, &[RANDOM])?;
    }
    for bot in ["1", "5", "no-throw"] {
        let descent = json!({ "jump": true, "mode": "descent" });
        writer.record_to_end(&format!("descent-{bot}"), descent, &[Bot(bot)])?;
    }
    writer.take_over("take-over", "level-4", &[RANDOM])?;
    writer.interrupted("interrupted", json!({}), &[Bot("5")])?;
    writer.setups(vec![
        json!({}),
        json!({ "items": { "shield": 256 } }),
        json!({ "upgrades": { "flask": 4 } }),
        json!({ "mode": "descent", "region": "forest" }),
        json!({ "items": { "super": 255 }, "skin": "gold" }),
    ])
}

fn random_input(game: &Snowball, _: Input, rng: &mut Rng) -> Input {
    let nearest = game.entities.ahead().find(|it| it.threat().is_some()).map_or(0, |it| it.id.0);
    let nearby_entity = |rng: &mut Rng| EntityId((nearest + rng.below(12)).saturating_sub(3));
    let mut input = Input::NONE;
    input.steer = Steer::new(rng.within(-1.0..1.0));
    input.jump = rng.percent(10);
    if rng.percent(40) {
        input.throw = Some(nearby_entity(rng));
    }
    if rng.percent(2) {
        input.item = Some(rng.pick(&[Item::Shield, Item::Super]));
    }
    if rng.percent(40) {
        input.smash = Some(nearby_entity(rng));
    }
    if rng.percent(30) {
        input.second_ball = Some([rng.below(200) as i16 - 100, rng.below(90) as i16]);
    }
    if rng.percent(5) {
        input.answer = Some(rng.pick(&[Answer::Revive, Answer::GiveUp]));
    }
    input
}

fn giving_up(_: &Snowball, input: Input, _: &mut Rng) -> Input {
    Input { answer: input.answer.map(|_| Answer::GiveUp), ..input }
}

fn always_shielded(game: &Snowball, input: Input, _: &mut Rng) -> Input {
    Input { item: game.can_use(Item::Shield).then_some(Item::Shield), ..input }
}
