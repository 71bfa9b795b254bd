//! Tests of how a setup names stages and phases, of which setups are refused, and that stage and
//! phase numbers keep their meaning in every rules version.

use serde_json::{Value, json};

use super::*;
use crate::rules::{StageRules, V1};

fn read(stage: Value, phase: Value) -> Result<(u8, Option<u8>), String> {
    let mut setup = json!(Setup::default());
    setup["stage"] = stage;
    setup["phase"] = phase;
    let setup: Setup = serde_json::from_value(setup).map_err(|error| error.to_string())?;
    setup.check(rules())?;
    Ok((setup.stage.number(), setup.phase.map(Phase::number)))
}

#[test]
fn a_setup_names_stages_and_phases_by_number_or_by_name() {
    assert_eq!(read(json!(3), json!(2)), Ok((3, Some(2))));
    assert_eq!(read(json!("night-garden"), Value::Null), Ok((3, None)));
    assert_eq!(read(json!(1), json!("full-bloom")), Ok((3, Some(3))));
    assert_eq!(read(json!(2), json!("full-bloom")), Err("full-bloom is in stage 3, not 2".into()));
    assert_eq!(read(json!("moon"), Value::Null), Err("there is no stage named \"moon\"".into()));
    assert_eq!(read(json!(1), json!("moon")), Err("there is no phase named \"moon\"".into()));
}

#[test]
fn a_setup_with_what_the_table_lacks_is_refused() {
    let stages = &V1.stages[..2];
    let difficulties = &V1.difficulties[..2];
    let small = Rules { stages, difficulties, ..*rules() };
    let refusal = |setup: Setup| setup.check(&small).unwrap_err();
    let default_setup = Setup::default();
    assert_eq!(refusal(Setup { stage: Stage::ALL[2], ..default_setup }), "it has no stage 3");
    assert_eq!(
        refusal(Setup { difficulty: Difficulty::Hard, ..default_setup }),
        "it has no difficulty hard"
    );
    assert_eq!(
        refusal(Setup { phase: Some(Phase(4)), ..default_setup }),
        "stage 1 has phases 1 to 3, not 4"
    );
}

#[test]
fn a_phase_keeps_its_number_when_another_is_put_before_it() {
    static PHASES: [(Phase, &attacks::Attack); 3] = [
        (Phase(1), &attacks::FIRST_GLANCE),
        (Phase(3), &attacks::STONEWALL),
        (Phase(2), &attacks::RING_BEARER),
    ];
    let stage = StageRules { phases: &PHASES, ..rules().stages[0] };
    assert_eq!(stage.attack(Phase(2)).id, "ring-bearer");
    assert_eq!(
        [1, 3, 2].map(|number| stage.phase_after(Phase(number))),
        [Some(Phase(3)), Some(Phase(2)), None]
    );
}

#[test]
fn a_number_means_the_same_stage_or_phase_in_every_version() {
    for stage in Rules::ALL.iter().flat_map(|rules| rules.stages) {
        assert_eq!(read(json!(stage.id), Value::Null).unwrap().0, stage.stage.number());
        for (phase, attack) in stage.phases {
            assert_eq!(Phase::named(attack.id), Ok((stage.stage, *phase)));
        }
    }
}
