//! The three ships of rules version 2, and the weapons of the two that version 1 lacks.

use quarters_rules::Ticks;

use super::Weapon::*;
use super::{Area, BoardRule, ByPower, Flight, Fraction, MunitionRules, ShipRules, Strike};
use crate::{ShipModel, Stat};

pub static SHIPS: [ShipRules; 3] = [
    ShipRules {
        model: ShipModel::Darling,
        weapons: [Missiles, Spread, Laser, Drone, Lightning, Ring],
        board_rule: BoardRule::FavoursOwnColour { percent: 12 },
        stats: &[(Stat::Damage, 108)],
    },
    ShipRules {
        model: ShipModel::Locket,
        weapons: [Limpet, Mines, Pillar, Turret, Tide, Bubble],
        board_rule: BoardRule::KeepsChain { pair_percent: 150 },
        stats: &[(Stat::Damage, 95)],
    },
    ShipRules {
        model: ShipModel::Rascal,
        weapons: [Boomerang, Ricochet, Lance, Blades, Gatling, Cloak],
        board_rule: BoardRule::SwapsDiagonally,
        stats: &[(Stat::Absorbing, 0), (Stat::Damage, 88)],
    },
];

/// The values of the fields that a munition leaves out: one circle that stays where it is fired.
const STILL: MunitionRules = MunitionRules {
    weapon: Bubble,
    count: ByPower::fixed(1.0),
    fan: 0.0,
    speed: 0.0,
    flight: Flight::Straight,
    area: Area::Circle,
    reach: ByPower::fixed(10.0),
    lifetime: Ticks::seconds(3),
    strike: Strike::Once,
    damage: Fraction(1, 1),
    erases_bullets: false,
};

const ON_THE_SHIP: Flight = Flight::Orbiting { radius: 0.0, lap: Ticks::ONE };

pub static MUNITIONS: [MunitionRules; 12] = [
    MunitionRules {
        weapon: Limpet,
        speed: 8.0,
        flight: Flight::Homing,
        reach: ByPower { base: 20.0, per_power: 3.0, max: 70.0 },
        lifetime: Ticks(150),
        strike: Strike::Every(Ticks(10)),
        damage: Fraction(1, 12),
        ..STILL
    },
    MunitionRules {
        weapon: Mines,
        count: ByPower { base: 3.0, per_power: 0.7, max: 13.0 },
        fan: 0.16,
        speed: 2.6,
        flight: Flight::Bouncing,
        reach: ByPower::fixed(18.0),
        lifetime: Ticks::seconds(5),
        damage: Fraction(5, 2),
        ..STILL
    },
    MunitionRules {
        weapon: Pillar,
        area: Area::Column,
        reach: ByPower { base: 14.0, per_power: 1.5, max: 40.0 },
        lifetime: Ticks::seconds(2),
        strike: Strike::Every(Ticks(10)),
        damage: Fraction(1, 7),
        ..STILL
    },
    MunitionRules {
        weapon: Turret,
        lifetime: Ticks::seconds(6),
        strike: Strike::Darts(Ticks(30)),
        damage: Fraction(1, 11),
        ..STILL
    },
    MunitionRules {
        weapon: Tide,
        speed: 7.0,
        area: Area::Row,
        reach: ByPower::fixed(16.0),
        strike: Strike::Every(Ticks(8)),
        damage: Fraction(3, 10),
        ..STILL
    },
    MunitionRules {
        weapon: Bubble,
        reach: ByPower { base: 45.0, per_power: 4.0, max: 140.0 },
        lifetime: Ticks(150),
        strike: Strike::Darts(Ticks(30)),
        damage: Fraction(1, 14),
        erases_bullets: true,
        ..STILL
    },
    MunitionRules {
        weapon: Boomerang,
        count: ByPower { base: 1.0, per_power: 0.34, max: 5.0 },
        fan: 0.07,
        speed: 15.0,
        flight: Flight::Returning,
        reach: ByPower::fixed(18.0),
        lifetime: Ticks(100),
        strike: Strike::Every(Ticks(8)),
        damage: Fraction(1, 4),
        ..STILL
    },
    MunitionRules {
        weapon: Ricochet,
        count: ByPower { base: 6.0, per_power: 2.0, max: 26.0 },
        fan: 0.38,
        speed: 10.0,
        flight: Flight::Bouncing,
        reach: ByPower::fixed(5.0),
        damage: Fraction(3, 1),
        ..STILL
    },
    MunitionRules {
        weapon: Lance,
        flight: ON_THE_SHIP,
        area: Area::Column,
        reach: ByPower { base: 10.0, per_power: 1.5, max: 40.0 },
        lifetime: Ticks(16),
        strike: Strike::Every(Ticks(8)),
        damage: Fraction(3, 5),
        erases_bullets: true,
        ..STILL
    },
    MunitionRules {
        weapon: Blades,
        count: ByPower { base: 1.0, per_power: 0.34, max: 6.0 },
        flight: Flight::Orbiting { radius: 44.0, lap: Ticks(50) },
        reach: ByPower::fixed(11.0),
        lifetime: Ticks::seconds(2),
        strike: Strike::Darts(Ticks(20)),
        damage: Fraction(1, 8),
        erases_bullets: true,
        ..STILL
    },
    MunitionRules {
        weapon: Gatling,
        flight: ON_THE_SHIP,
        lifetime: Ticks(80),
        strike: Strike::Darts(Ticks(4)),
        damage: Fraction(1, 22),
        ..STILL
    },
    MunitionRules {
        weapon: Cloak,
        flight: ON_THE_SHIP,
        reach: ByPower { base: 36.0, per_power: 4.0, max: 120.0 },
        lifetime: Ticks(80),
        strike: Strike::Darts(Ticks(16)),
        damage: Fraction(1, 12),
        erases_bullets: true,
        ..STILL
    },
];
