//! Rules version 2, as its differences from version 1. It is released, so it never changes.

use quarters_rules::{RulesVersion, Ticks};

use super::Behaviour::{Drifts, Flees, Launches, Passage, Still};
use super::Feature::{Chase, Cliff, Crossing, Crowd, Feast, Ice, Pool, Powder, Ramp, Row};
use super::*;
use crate::Hazard::{Cabin, Other, Rock, Tree};
use crate::Region::*;
use crate::Thing::*;
use crate::checkpoint;

const PIT: Hazard = Hazard::PIT;

pub static V2: Rules = Rules {
    version: RulesVersion(2),
    checkpoint: checkpoint::v2,
    // The ball widens more slowly, so that the sixth size still fits between two fires.
    base_radius: 0.055,
    radius_per_size: 0.055,
    regions: &[
        RegionRules { region: Forest, hazards: &[PIT, Rock, Tree, Tree, Other(Fence)] },
        RegionRules {
            region: Village,
            hazards: &[PIT, Other(Fence), Other(Barrel), Cabin, Cabin, Other(Tower)],
        },
        RegionRules {
            region: Glacier,
            hazards: &[PIT, Rock, Other(IceBlock), Other(IceBlock), Other(Crag)],
        },
        RegionRules { region: Night, hazards: &[PIT, PIT, Rock, Tree, Other(Tent), Other(Tent)] },
        RegionRules {
            region: Resort,
            hazards: &[PIT, Other(Fence), Other(Fence), Tree, Other(Snowcat), Other(Hotel)],
        },
        RegionRules { region: Springs, hazards: &[PIT, Rock, Rock, Other(Barrel), Cabin] },
        RegionRules {
            region: Railway,
            hazards: &[PIT, Other(Barrel), Other(Fence), Other(Wagon), Other(Tower)],
        },
        RegionRules { region: Volcano, hazards: &[PIT, PIT, Rock, Rock, Other(Crag)] },
    ],
    // A large ball must put out a pit to get through a wall of them.
    rows: RowRules { wall_gap_fraction: 0.7, ..V1.rows },
    mountain: Some(&MOUNTAIN),
    ..V1
};

static MOUNTAIN: MountainRules = MountainRules {
    things: &THINGS,
    regions: &[
        // Forest
        RegionFeatures {
            litter: &[Pinecone, Mitten],
            features: &[Row(Log), Row(Log), Powder, Powder, Feature::Bridge],
            set_piece: &[Row(Log), Row(Log), Powder, Row(Log)],
        },
        // Village
        RegionFeatures {
            litter: &[Present, Sledge],
            features: &[Ice, Feast, Row(Fence), Feature::Tunnel],
            set_piece: &[Feast, Row(Barrel), Feast, Ice],
        },
        // Glacier
        RegionFeatures {
            litter: &[Fish],
            features: &[Ice, Ice, Crowd(Penguin), Cliff, Feature::Bridge],
            set_piece: &[Ice, Crowd(Penguin), Feature::Bridge, Cliff],
        },
        // Night
        RegionFeatures {
            litter: &[Lantern, Marshmallow],
            features: &[Powder, Feature::Tunnel, Row(Tent), Row(Log)],
            set_piece: &[Chase],
        },
        // Resort
        RegionFeatures {
            litter: &[Skis, Mitten],
            features: &[Ramp, Ramp, Crowd(Skier), Crowd(Skier), Powder],
            set_piece: &[Crowd(Skier), Ramp, Ramp, Cliff],
        },
        // Springs
        RegionFeatures {
            litter: &[Duck],
            features: &[Row(Geyser), Row(Geyser), Pool, Pool, Feature::Bridge],
            set_piece: &[Pool, Row(Geyser), Row(Geyser), Row(Geyser)],
        },
        // Railway
        RegionFeatures {
            litter: &[Suitcase],
            features: &[Crossing, Crossing, Feature::Tunnel, Ramp],
            set_piece: &[Crossing, Crossing, Feature::Tunnel, Crossing],
        },
        // Volcano
        RegionFeatures {
            litter: &[Marshmallow],
            features: &[Row(Lava), Row(Lava), Row(Geyser), Cliff, Ramp],
            set_piece: &[Row(Lava), Row(Lava), Ramp, Row(Lava)],
        },
    ],

    endless_leg_seconds: 42.0,
    descent: DescentRules {
        seed: 2027,
        leg_seconds: 46.0,
        map: [
            &[Forest],
            &[Resort, Village],
            &[Glacier, Railway, Springs],
            &[Night, Resort, Volcano, Forest],
            &[Glacier, Village, Night, Railway, Volcano],
        ],
        difficulty: 0.4,
        resting_pace: 0.7,
        pace_after_hit: 0.4,
        pace_change: 0.12,
        medal_times: [Ticks::seconds(340), Ticks::seconds(320), Ticks::seconds(305)],
    },
    seconds_clear_before_fork: 3.4,
    seconds_clear_after_fork: 1.6,
    set_piece_at: 0.4,

    first_feature: 200,
    feature_percent: 30,
    feature_seconds: 7.0,
    litter_percent: 62,
    litter_spacing: 5,
    patch_seconds: RandomRange(1.3, 2.0),
    berm_curve: 2.0,
    cliff_drop: 1500.0,

    max_size: 6.9,
    growth: 0.115,
    damage_per_leg: 0.14,
    max_damage: 0.8,
    heap_growth: 0.3,
    powder_growth: 0.14,
    pool_melt: 0.08,
    ice_steer_time: Ticks(20),
    passage_size: 3.0,
    high_jump_time: Ticks(72),
    flee_speed: 0.55,
    flee_seconds: 0.9,
    knocked_off_one_in: 3,

    combo: ComboRules {
        time: Ticks(150),
        near_miss_gap: 0.07,
        points: [30, 5, 20, 50, 40, 100, 60],
        moves_per_multiplier: 6,
        top_multiplier: 6,
    },
    chase: ChaseRules { seconds: 15.0, growth_needed: 0.8, leg: 2 },
    throw_seconds: 5.0,
    second_ball: SecondBallRules {
        speed: [0.12, 6.0],
        max_ahead: 130.0,
        radius: 0.12,
        depth: [3.0, 0.2],
    },
    upgrades: UpgradeRules {
        start_energy: 20,
        damage_saved: 0.08,
        pickup_reach: 0.04,
        combo_time: Ticks(20),
    },
};

const fn crushed(size: f32, coins: u32) -> Option<Crushing> {
    Some(Crushing { size, coins })
}

const fn thing(
    half_width: f32,
    damage: f32,
    crushing: Option<Crushing>,
    can_be_jumped: bool,
    behaviour: Behaviour,
) -> HazardRules {
    HazardRules { half_width, damage, crushing, can_be_jumped, behaviour }
}

const LITTER: HazardRules = thing(0.1, 0.0, crushed(0.0, 0), true, Still);

#[rustfmt::skip]
static THINGS: [HazardRules; 30] = [
    LITTER, // Pinecone
    LITTER, // Mitten
    LITTER, // Present
    LITTER, // Sledge
    LITTER, // Fish
    LITTER, // Lantern
    LITTER, // Skis
    LITTER, // Duck
    LITTER, // Suitcase
    LITTER, // Marshmallow
    thing(0.1, 0.0, crushed(0.0, 3), true, Flees), // Skier
    thing(0.1, 0.0, crushed(0.0, 2), true, Drifts(0.012)), // Penguin
    thing(0.2, 0.15, crushed(2.0, 1), true, Still), // Fence
    thing(0.12, 0.15, crushed(2.0, 2), true, Still), // Barrel
    thing(0.24, 0.2, crushed(3.0, 3), true, Drifts(0.018)), // Log
    thing(0.21, 0.15, crushed(3.0, 4), true, Still), // Tent
    thing(0.17, 0.2, crushed(3.0, 4), false, Still), // IceBlock
    thing(0.27, 0.2, crushed(4.0, 10), false, Still), // Snowcat
    thing(0.3, 0.2, crushed(4.0, 10), false, Still), // Wagon
    thing(0.3, 0.25, crushed(5.0, 15), false, Drifts(0.028)), // Carriage
    thing(0.3, 0.25, crushed(5.0, 30), false, Drifts(0.028)), // Engine
    thing(0.2, 0.2, crushed(5.0, 20), false, Still), // Tower
    thing(0.3, 0.3, crushed(5.0, 60), false, Still), // Yeti
    thing(0.4, 0.25, crushed(6.0, 40), false, Still), // Hotel
    thing(0.27, 0.25, crushed(6.0, 25), false, Still), // Crag
    thing(0.15, 0.1, None, false, Launches), // Geyser
    thing(0.27, 0.3, None, true, Still), // Lava
    thing(0.24, 0.3, None, true, Still), // Chasm
    thing(0.24, 0.25, None, false, Passage), // Tunnel
    thing(0.2, 0.3, None, true, Passage), // Bridge
];
