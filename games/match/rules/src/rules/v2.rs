//! Rules version 2, as its differences from version 1. It is not released, so it may still change.

use quarters_rules::RulesVersion;

use super::{Rules, V1};
use crate::checkpoint;

pub static V2: Rules = Rules {
    version: RulesVersion(2),
    checkpoint: checkpoint::v2,
    // A bullet scores as much as absorbing it would, so the last hit is worth timing.
    beaten_phase_bullet_points: Some(10),
    ..V1
};
