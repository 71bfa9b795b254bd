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
    let stages = &rules().stages[..2];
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
        refusal(Setup { phase: Some(Phase(5)), ..default_setup }),
        "stage 1 has phases 1 to 4, not 5"
    );
}

#[test]
fn a_phase_keeps_its_number_when_another_is_put_before_it() {
    static PHASES: [(Phase, &attacks::Attack); 3] = [
        (Phase(1), &attacks::v1::FIRST_GLANCE),
        (Phase(3), &attacks::v1::STONEWALL),
        (Phase(2), &attacks::v1::RING_BEARER),
    ];
    let stage = StageRules { boss_phases: &PHASES, ..rules().stages[0] };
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
        for (phase, attack) in stage.attacks() {
            assert_eq!(Phase::named(attack.id), Ok((stage.stage, phase)));
        }
    }
}

fn checked(rules: &Rules, fields: Value) -> Result<Setup, String> {
    let mut setup = json!(Setup::default());
    setup.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let setup: Setup = serde_json::from_value(setup).map_err(|error| error.to_string())?;
    setup.check(rules).map(|()| setup)
}

#[test]
fn version_1_refuses_all_that_version_2_adds() {
    let cases = [
        (json!({ "ship": "locket" }), "it has no ship locket"),
        (json!({ "difficulty": "lunatic" }), "it has no difficulty lunatic"),
        (json!({ "stage": 6 }), "it has no stage 6"),
        (json!({ "mode": "expedition" }), "it has no mode expedition"),
        (json!({ "mode": "practice", "relics": ["rose"] }), "it has no relic rose"),
        (json!({ "phase": "double-date" }), "stage 1 has phases 1 to 3, not 4"),
    ];
    for (fields, cause) in cases {
        assert_eq!(checked(&V1, fields.clone()), Err(cause.into()));
        assert!(checked(rules(), fields).is_ok());
    }
}

#[test]
fn a_setup_that_uses_nothing_new_has_only_release_1s_fields() {
    assert_eq!(json!(Setup::default()).as_object().unwrap().len(), 6);
}

#[test]
fn an_expedition_that_makes_no_sense_is_refused_with_the_cause() {
    let resumed = |route: Value, step, lives| {
        let resume = json!({ "seed": 1, "route": route, "step": step, "lives": lives, "shield": 0, "life": 0, "score": {} });
        json!({ "mode": "expedition", "resume": resume })
    };
    assert!(checked(rules(), resumed(json!([1, 0]), "fight", 3)).is_ok());
    let cases = [
        (json!({ "mode": "expedition", "rank": 6 }), "rank is 1 to 5, not 6"),
        (json!({ "mode": "expedition", "relic_sets": 0 }), "relic_sets is 1 to 5, not 0"),
        (json!({ "mode": "expedition", "stage": 2 }), "takes no stage"),
        (json!({ "rank": 2 }), "only for an expedition"),
        (json!({ "relics": ["rose"] }), "only for an expedition or a practice"),
        (resumed(json!([0]), "fight", 3), "leaves the map in row 1"),
        (resumed(json!([1, 0, 2]), "fight", 3), "leaves the map in row 3"),
        (resumed(json!([]), "fight", 3), "1 to 15 lanes"),
        (resumed(json!([1]), "fight", 0), "lives is 1 to 7, not 0"),
    ];
    for (fields, cause) in cases {
        let error = checked(rules(), fields).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
