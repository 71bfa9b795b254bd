//! Tests that the music and the sound effects are complete, distinct and clean.

use std::collections::BTreeSet;

use quarters_synth::testing::{assert_clean, assert_finished, assert_warnings_stand_clear};

use super::*;
use crate::sounds;

#[test]
fn every_tune_is_finished() {
    for tune in sounds::TUNES {
        assert_finished(tune);
    }
}

#[test]
fn every_warning_stands_clear_of_the_music() {
    use sounds::warnings::*;
    let tunes = [
        &sounds::STAGES[4],
        &sounds::STAGES[5],
        &sounds::STAGES[6],
        &sounds::BOSS,
        &sounds::FINALE,
    ];
    assert_warnings_stand_clear(&[BOSS, LASER, FUSE_PLANTED, FUSE_TICK, GAUGE_SPENT], &tunes);
}

#[test]
fn the_last_stage_sounds_clean() {
    let mut frames = Vec::new();
    let setup = Setup { stage: Stage::ALL[4], difficulty: Difficulty::Hard, ..Setup::default() };
    watch(setup, "5", |_, _, _, cues| frames.push(cues));
    assert_clean(frames);
}

#[test]
fn each_weapon_and_each_effect_of_one_half_on_the_other_has_its_own_sound() {
    let mut events = vec![
        Event::Recoloured(Colour::Red),
        Event::FlameGemEarned(Cell::MIDDLE),
        Event::Frozen(Cell::MIDDLE),
        Event::FusePlanted(Cell::MIDDLE),
    ];
    for colour in Colour::ALL {
        let power = Power::whole(3);
        events.push(Event::Fired(Charge {
            colour,
            power,
            from: Cell::MIDDLE,
            remaining: Default::default(),
        }));
    }
    let mut cues = Cues::default();
    for event in events {
        sounds::react(event, &mut cues);
    }
    let patches: BTreeSet<_> =
        cues.effects.iter().map(|cue| std::ptr::from_ref(cue.patch)).collect();
    assert_eq!(patches.len(), 10);
}
