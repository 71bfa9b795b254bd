//! Records and checks what each partly written setup starts. A replay stores its setup in full, so
//! it cannot show that a default or a puzzle's number has kept its meaning.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use quarters_rules::{Game, Occupant, RulesVersion, Ticks};
use quarters_session::{RunRequest, simulate};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

const FILE: &str = "setups.jsonl";
const IDLE_TIME: Ticks = Ticks::seconds(10);

#[derive(Serialize, Deserialize)]
struct Sample {
    setup: Map<String, Value>,
    /// The state hash of an idle run from seed 0, or `None` if the setup is refused.
    hash: Option<String>,
}

pub fn record<G: Game>(folder: &Path, rules: RulesVersion, setups: Vec<Value>) -> Result<()> {
    let mut lines = String::new();
    for setup in setups {
        let setup = serde_json::from_value(setup)?;
        let hash = idle_hash::<G>(rules, &setup);
        lines += &serde_json::to_string(&Sample { setup, hash })?;
        lines.push('\n');
    }
    Ok(fs::write(folder.join(FILE), lines)?)
}

pub fn check<G: Game>(folder: &Path, rules: RulesVersion) -> Result<()> {
    for line in fs::read_to_string(folder.join(FILE))?.lines() {
        let sample: Sample = serde_json::from_str(line)?;
        let hash = idle_hash::<G>(rules, &sample.setup);
        ensure!(hash == sample.hash, "{} now gives {hash:?} for {line}", G::ID);
    }
    Ok(())
}

fn idle_hash<G: Game>(rules: RulesVersion, setup: &Map<String, Value>) -> Option<String> {
    let request = RunRequest { rules: Some(rules), setup: setup.clone(), ..RunRequest::default() };
    let run = request.resolve::<G>(Occupant::Idle).ok()?;
    Some(simulate(run, IDLE_TIME).0.hash.to_string())
}
