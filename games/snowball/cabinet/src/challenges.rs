//! The list of challenges, in the order that they are offered.

use quarters_cabinet::solo::{Goal, Goals};
use quarters_rules::TICKS_PER_SECOND;
use quarters_text::{message_id, text};
use snowball_rules::Hazard::Other;
use snowball_rules::Thing::*;
use snowball_rules::{Hazard, Move, Region, Snowball, Surface};

use crate::shop::{EYEBALL, FROSTY, GOLD, LADYBIRD, MOON};

pub const CHALLENGES: Goals<Snowball> = Goals {
    title: message_id!("snowball-challenges"),
    prize_hint: |number| text!("snowball-prize-hint", number = number),
    at_a_time: 1,
    list: &LIST,
    ranks: &[],
};

/// Completing this challenge unlocks the jump for good.
pub const JUMP_CHALLENGE: Goal<Snowball> =
    Goal::in_one_run("pits-5", message_id!("snowball-challenge-pits-5"), 5, 40, |game| {
        game.stats.pits_out
    });

fn has_reached(game: &Snowball, size: f32) -> u32 {
    u32::from(game.stats.max_size >= size)
}

fn has_visited(game: &Snowball, region: Region) -> bool {
    game.mountain.as_ref().is_some_and(|mountain| mountain.has_visited(region))
}

fn regions(game: &Snowball) -> u32 {
    Region::ALL.into_iter().filter(|&region| has_visited(game, region)).count() as u32
}

fn forks(game: &Snowball) -> u32 {
    game.mountain.as_ref().map_or(0, |mountain| mountain.leg.number as u32)
}

fn kinds(game: &Snowball) -> u32 {
    Hazard::all().filter(|&hazard| game.load.rolled_up(hazard) > 0).count() as u32
}

fn moves(game: &Snowball, made: Move) -> u32 {
    game.stats.moves[made as usize]
}

fn seconds_on(game: &Snowball, surface: Surface) -> u32 {
    game.stats.ticks_on[surface as usize] / TICKS_PER_SECOND
}

/// The ids are in players' profiles, so they stay when a challenge is reworded.
#[rustfmt::skip]
static LIST: [Goal<Snowball>; 90] = [
    JUMP_CHALLENGE,
    Goal::over_all_runs("traps-2", message_id!("snowball-challenge-traps-2"), 2, 40, |game| game.stats.traps_jumped),
    Goal::in_one_run("things-25", message_id!("snowball-challenge-things-25"), 25, 40, |game| game.load.total()),
    Goal::in_one_run("roll-800", message_id!("snowball-challenge-roll-800"), 800, 50, Snowball::metres).with_prize(&FROSTY),
    Goal::over_all_runs("hoards-6", message_id!("snowball-challenge-hoards-6"), 6, 50, |game| game.stats.coin_piles),
    Goal::in_one_run("forks-1", message_id!("snowball-challenge-forks-1"), 1, 50, forks),
    Goal::in_one_run("unhurt-500", message_id!("snowball-challenge-unhurt-500"), 500, 60, |game| game.stats.unhurt_metres),
    Goal::in_one_run("combo-8", message_id!("snowball-challenge-combo-8"), 8, 50, |game| game.stats.best_combo),
    Goal::over_all_runs("jump-pits-4", message_id!("snowball-challenge-jump-pits-4"), 4, 60, |game| game.stats.pits_jumped),
    Goal::in_one_run("size-2", message_id!("snowball-challenge-size-2"), 1, 80, |game: &Snowball| has_reached(game, 2.0)).with_prize(&LADYBIRD),
    Goal::over_all_runs("rocks-8", message_id!("snowball-challenge-rocks-8"), 8, 90, |game| game.stats.rocks),
    Goal::over_all_runs("near-5", message_id!("snowball-challenge-near-5"), 5, 60, |game| moves(game, Move::NearMiss)),
    Goal::in_one_run("streak-5", message_id!("snowball-challenge-streak-5"), 5, 70, |game| game.stats.best_streak),
    Goal::over_all_runs("powder-5", message_id!("snowball-challenge-powder-5"), 5, 70, |game| seconds_on(game, Surface::Powder)),
    Goal::over_all_runs("crystals-40", message_id!("snowball-challenge-crystals-40"), 40, 80, |game| game.stats.crystals),
    Goal::over_all_runs("fences-6", message_id!("snowball-challenge-fences-6"), 6, 70, |game| game.load.rolled_up(Other(Fence))),
    Goal::in_one_run("descent", message_id!("snowball-challenge-descent"), 1, 80, |game| game.has_arrived().into()),
    Goal::over_all_runs("bridges-2", message_id!("snowball-challenge-bridges-2"), 2, 80, |game| game.stats.bridges),
    Goal::in_one_run("glacier", message_id!("snowball-challenge-glacier"), 2000, 100, Snowball::metres),
    Goal::over_all_runs("skiers-8", message_id!("snowball-challenge-skiers-8"), 8, 90, |game| game.load.rolled_up(Other(Skier))),
    Goal::over_all_runs("launch-4", message_id!("snowball-challenge-launch-4"), 4, 90, |game| game.stats.launches),
    Goal::in_one_run("points-1500", message_id!("snowball-challenge-points-1500"), 1500, 90, |game| game.combo.points),
    Goal::over_all_runs("presents-15", message_id!("snowball-challenge-presents-15"), 15, 100, |game| game.load.rolled_up(Other(Present))),
    Goal::over_all_runs("smash-15", message_id!("snowball-challenge-smash-15"), 15, 200, |game: &Snowball| game.stats.smashed).with_prize(&EYEBALL),
    Goal::over_all_runs("tunnels-2", message_id!("snowball-challenge-tunnels-2"), 2, 100, |game| game.stats.tunnels),
    Goal::over_all_runs("ice-8", message_id!("snowball-challenge-ice-8"), 8, 110, |game| seconds_on(game, Surface::Ice)),
    Goal::over_all_runs("penguins-6", message_id!("snowball-challenge-penguins-6"), 6, 110, |game| game.load.rolled_up(Other(Penguin))),
    Goal::in_one_run("coins-200", message_id!("snowball-challenge-coins-200"), 200, 110, |game| game.stats.coins),
    Goal::over_all_runs("berms-2", message_id!("snowball-challenge-berms-2"), 2, 120, |game| moves(game, Move::Berm)),
    Goal::in_one_run("combo-18", message_id!("snowball-challenge-combo-18"), 18, 130, |game| game.stats.best_combo),
    Goal::over_all_runs("ducks-12", message_id!("snowball-challenge-ducks-12"), 12, 130, |game| game.load.rolled_up(Other(Duck))),
    Goal::in_one_run("size-3", message_id!("snowball-challenge-size-3"), 1, 240, |game| has_reached(game, 3.0)),
    Goal::over_all_runs("trees-10", message_id!("snowball-challenge-trees-10"), 10, 270, |game| game.stats.trees),
    Goal::over_all_runs("logs-5", message_id!("snowball-challenge-logs-5"), 5, 150, |game| game.load.rolled_up(Other(Log))),
    Goal::in_one_run("bronze", message_id!("snowball-challenge-bronze"), 1, 150, |game| u32::from(game.medal() >= 1)),
    Goal::in_one_run("traps-6", message_id!("snowball-challenge-traps-6"), 6, 130, |game| game.stats.traps_jumped),
    Goal::in_one_run("volcano", message_id!("snowball-challenge-volcano"), 1, 160, |game| u32::from(has_visited(game, Region::Volcano))),
    Goal::in_one_run("kinds-8", message_id!("snowball-challenge-kinds-8"), 8, 170, kinds),
    Goal::over_all_runs("yeti", message_id!("snowball-challenge-yeti"), 1, 180, |game| game.load.rolled_up(Other(Yeti))),
    Goal::in_one_run("pits-20", message_id!("snowball-challenge-pits-20"), 20, 140, |game| game.stats.pits_out),
    Goal::over_all_runs("pool-6", message_id!("snowball-challenge-pool-6"), 6, 190, |game| seconds_on(game, Surface::Pool)),
    Goal::in_one_run("set-pieces-3", message_id!("snowball-challenge-set-pieces-3"), 3, 200, |game| game.stats.set_pieces),
    Goal::in_one_run("night", message_id!("snowball-challenge-night"), 4000, 160, Snowball::metres).with_prize(&MOON),
    Goal::over_all_runs("tents-5", message_id!("snowball-challenge-tents-5"), 5, 210, |game| game.load.rolled_up(Other(Tent))),
    Goal::in_one_run("end-glacier", message_id!("snowball-challenge-end-glacier"), 1, 220, |game| u32::from(game.has_arrived() && game.region() == Region::Glacier)),
    Goal::in_one_run("points-4000", message_id!("snowball-challenge-points-4000"), 4000, 230, |game| game.combo.points),
    Goal::in_one_run("clear-2", message_id!("snowball-challenge-clear-2"), 2, 170, |game| game.stats.max_cleared_in_jump),
    Goal::over_all_runs("barrels-12", message_id!("snowball-challenge-barrels-12"), 12, 250, |game| game.load.rolled_up(Other(Barrel))),
    Goal::in_one_run("near-12", message_id!("snowball-challenge-near-12"), 12, 260, |game| moves(game, Move::NearMiss)),
    Goal::in_one_run("things-150", message_id!("snowball-challenge-things-150"), 150, 260, |game| game.load.total()),
    Goal::in_one_run("end-volcano", message_id!("snowball-challenge-end-volcano"), 1, 270, |game| u32::from(game.has_arrived() && game.region() == Region::Volcano)),
    Goal::over_all_runs("ice-blocks-6", message_id!("snowball-challenge-ice-blocks-6"), 6, 280, |game| game.load.rolled_up(Other(IceBlock))),
    Goal::in_one_run("unhurt-2000", message_id!("snowball-challenge-unhurt-2000"), 2000, 190, |game| game.stats.unhurt_metres),
    Goal::in_one_run("passages-3", message_id!("snowball-challenge-passages-3"), 3, 310, |game| moves(game, Move::Passage)),
    Goal::in_one_run("combo-30", message_id!("snowball-challenge-combo-30"), 30, 320, |game| game.stats.best_combo),
    Goal::in_one_run("regions-5", message_id!("snowball-challenge-regions-5"), 5, 330, regions),
    Goal::in_one_run("streak-15", message_id!("snowball-challenge-streak-15"), 15, 210, |game| game.stats.best_streak),
    Goal::in_one_run("size-4", message_id!("snowball-challenge-size-4"), 1, 350, |game| has_reached(game, 4.0)),
    Goal::over_all_runs("cabin", message_id!("snowball-challenge-cabin"), 1, 600, |game: &Snowball| game.stats.cabins).with_prize(&GOLD),
    Goal::in_one_run("end-village", message_id!("snowball-challenge-end-village"), 1, 380, |game| u32::from(game.has_arrived() && game.region() == Region::Village)),
    Goal::in_one_run("air-25", message_id!("snowball-challenge-air-25"), 25, 390, |game| moves(game, Move::Air)),
    Goal::over_all_runs("wagons-4", message_id!("snowball-challenge-wagons-4"), 4, 400, |game| game.load.rolled_up(Other(Wagon))),
    Goal::over_all_runs("total-40000", message_id!("snowball-challenge-total-40000"), 40_000, 300, Snowball::metres),
    Goal::over_all_runs("snowcats-3", message_id!("snowball-challenge-snowcats-3"), 3, 430, |game| game.load.rolled_up(Other(Snowcat))),
    Goal::in_one_run("silver", message_id!("snowball-challenge-silver"), 1, 450, |game| u32::from(game.medal() >= 2)),
    Goal::in_one_run("points-9000", message_id!("snowball-challenge-points-9000"), 9000, 460, |game| game.combo.points),
    Goal::in_one_run("end-night", message_id!("snowball-challenge-end-night"), 1, 480, |game| u32::from(game.has_arrived() && game.region() == Region::Night)),
    Goal::in_one_run("crush-60", message_id!("snowball-challenge-crush-60"), 60, 500, |game| moves(game, Move::Crush)),
    Goal::in_one_run("kinds-16", message_id!("snowball-challenge-kinds-16"), 16, 510, kinds),
    Goal::in_one_run("yetis-2", message_id!("snowball-challenge-yetis-2"), 2, 530, |game| game.load.rolled_up(Other(Yeti))),
    Goal::in_one_run("end-railway", message_id!("snowball-challenge-end-railway"), 1, 550, |game| u32::from(game.has_arrived() && game.region() == Region::Railway)),
    Goal::in_one_run("roll-9000", message_id!("snowball-challenge-roll-9000"), 9000, 400, Snowball::metres),
    Goal::in_one_run("size-5", message_id!("snowball-challenge-size-5"), 1, 580, |game| has_reached(game, 5.0)),
    Goal::over_all_runs("towers-3", message_id!("snowball-challenge-towers-3"), 3, 600, |game| game.load.rolled_up(Other(Tower))),
    Goal::over_all_runs("carriages-4", message_id!("snowball-challenge-carriages-4"), 4, 620, |game| game.load.rolled_up(Other(Carriage))),
    Goal::in_one_run("regions-8", message_id!("snowball-challenge-regions-8"), 8, 640, regions),
    Goal::in_one_run("combo-50", message_id!("snowball-challenge-combo-50"), 50, 660, |game| game.stats.best_combo),
    Goal::in_one_run("descent-clean", message_id!("snowball-challenge-descent-clean"), 1, 680, |game| u32::from(game.has_arrived() && game.stats.hits <= 2)),
    Goal::in_one_run("coins-1000", message_id!("snowball-challenge-coins-1000"), 1000, 700, |game| game.stats.coins),
    Goal::over_all_runs("engine", message_id!("snowball-challenge-engine"), 1, 720, |game| game.load.rolled_up(Other(Engine))),
    Goal::in_one_run("pits-80", message_id!("snowball-challenge-pits-80"), 80, 750, |game| game.stats.pits_out),
    Goal::in_one_run("unhurt-4000", message_id!("snowball-challenge-unhurt-4000"), 4000, 770, |game| game.stats.unhurt_metres),
    Goal::in_one_run("size-6", message_id!("snowball-challenge-size-6"), 1, 790, |game| has_reached(game, 6.0)),
    Goal::over_all_runs("crags-3", message_id!("snowball-challenge-crags-3"), 3, 810, |game| game.load.rolled_up(Other(Crag))),
    Goal::in_one_run("points-25000", message_id!("snowball-challenge-points-25000"), 25_000, 840, |game| game.combo.points),
    Goal::in_one_run("gold", message_id!("snowball-challenge-gold"), 1, 860, |game| u32::from(game.medal() >= 3)),
    Goal::in_one_run("roll-15000", message_id!("snowball-challenge-roll-15000"), 15_000, 890, Snowball::metres),
    Goal::in_one_run("kinds-24", message_id!("snowball-challenge-kinds-24"), 24, 910, kinds),
    Goal::in_one_run("combo-80", message_id!("snowball-challenge-combo-80"), 80, 940, |game| game.stats.best_combo),
    Goal::over_all_runs("hotel", message_id!("snowball-challenge-hotel"), 1, 970, |game| game.load.rolled_up(Other(Hotel))),
];
