//! Rules version 2, as its differences from version 1. It is not released, so it may still change.

use std::sync::OnceLock;

use quarters_rules::RulesVersion;

use super::v1::{FIERCE, GENTLE, STEADY};
use super::{Rules, Tier, V1, v1};
use crate::checkpoint;

pub static V2: Rules = Rules {
    version: RulesVersion(2),
    checkpoint: checkpoint::v2,
    stores_held_button: true,
    held_button_jumps: true,
    tiers: &[GENTLE, STEADY, TRICKY, FIERCE],
    patterns: OnceLock::new(),
    ..V1
};

const TRICKY: Tier = Tier {
    patterns: &[
        "narrow towers",
        "rising towers",
        "quick hurdles",
        "window",
        "duck and jump",
        "sky fork",
        "battlements",
        "drop through",
        "slalom",
        "hurdles under a roof",
        "skipping stones",
    ],
    ..v1::TRICKY
};
