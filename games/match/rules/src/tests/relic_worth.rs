//! Measures what each relic is worth to the bot with human limits, in each ship, to show that none
//! is always or never the right pick.

use quarters_rules::Seat;

use super::*;

const RUNS: u64 = 150;
/// A relic is held for about this many stages' worth of an expedition, on average.
const STAGES_HELD: f32 = 2.5;

/// The lives lost in one stage on Hard, less what the shield and life meters earned.
fn loss(ship: ShipModel, relic: Option<Relic>, seed: u64) -> f32 {
    let stage = Stage::ALL[1 + seed as usize % 5];
    let relics = Vec::from_iter(relic).into();
    let setup = Setup { ship, relics, ..practice(stage, None, Difficulty::Hard) };
    let mut game = BulletHell::start(&setup, Seed(seed));
    // This ship never runs out of lives, so every run plays the whole stage.
    game.field.ship.kind = ShipKind::Tutorial;
    let human = BulletHell::BOTS.iter().find(|kind| kind.name == "human").unwrap();
    let mut bot = (human.create)(Seed(seed).stream("bot"));
    let mut events = Vec::new();
    while game.ending.is_none() {
        let input = bot.input(&game, Seat::FIRST);
        events.clear();
        game.tick(&[input], &mut events);
    }
    let ship = &game.field.ship;
    let lives_given = relic.map_or(0.0, |relic| f32::from(rules().relic(relic).lives));
    game.stats.hits as f32
        - ship.shield.fraction()
        - ship.extra_life.fraction()
        - lives_given / STAGES_HELD
}

/// The lives that each relic saves in a stage, or `None` for one that the ship is never offered.
fn worths(ship: ShipModel) -> Vec<Option<f32>> {
    let mean_loss =
        |relic, runs| (0..runs).map(|seed| loss(ship, relic, seed)).sum::<f32>() / runs as f32;
    let with_none = mean_loss(None, 4 * RUNS);
    let stats = empty_game_of(Setup { ship, ..Setup::default() }).field.ship.stats;
    let worth = |listed: &rules::RelicRules| {
        listed.suits(stats).then(|| with_none - mean_loss(Some(listed.relic), RUNS))
    };
    rules().relics().iter().map(worth).collect()
}

#[test]
#[ignore = "a long proof"]
fn no_relic_is_always_or_never_the_best_of_three() {
    let by_ship = for_each_ship(worths);
    let mut failures = Vec::new();
    for (index, listed) in rules().relics().iter().enumerate() {
        let mut worths = Vec::new();
        // The chance that both of two other relics are worth less.
        let mut best_shares = Vec::new();
        for all in &by_ship {
            let Some(worth) = all[index] else { continue };
            let lesser = all.iter().flatten().filter(|&&other| other < worth).count() as f32;
            let others = all.iter().flatten().count() as f32 - 1.0;
            worths.push(worth);
            best_shares.push((lesser * (lesser - 1.0) / (others * (others - 1.0))).max(0.0));
        }
        let best_share = best_shares.iter().sum::<f32>() / best_shares.len() as f32;
        let mean_worth = worths.iter().sum::<f32>() / worths.len() as f32;
        println!(
            "{:?}: saves {worths:.2?} lives, best in {:.0}%",
            listed.relic,
            100.0 * best_share
        );
        // Chance alone would spread the shares, so a relic must also be clearly better than none.
        if !(0.02..=0.9).contains(&best_share) || mean_worth < 0.15 {
            failures.push(listed.relic);
        }
    }
    assert_eq!(failures, []);
}
