//! Rules version 2, as its differences from version 1. It is not released, so it may still change.

use quarters_rules::RulesVersion;

use super::{Rules, V1};
use crate::checkpoint;

pub static V2: Rules = Rules {
    version: RulesVersion(2),
    checkpoint: checkpoint::v2,
    // About two seconds' growth at size 2, so that a hazard is worth steering for.
    crush_growth: 0.02,
    ..V1
};
