//! Rules version 2, as its differences from version 1. It is not released, so it may still change.

use quarters_rules::RulesVersion;

use super::{Rules, V1};
use crate::checkpoint;

pub static V2: Rules = Rules {
    version: RulesVersion(2),
    checkpoint: checkpoint::v2,
    // As much as absorbing it, so that the moment of the last blow is worth choosing.
    broken_phase_bullet_points: Some(10),
    ..V1
};
