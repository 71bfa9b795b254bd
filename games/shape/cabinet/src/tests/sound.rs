//! Tests the tunes and the sound of a run.

use super::*;

#[test]
fn each_tune_is_a_complete_arrangement() {
    for tune in sounds::TUNES {
        testing::assert_finished(tune);
    }
}

#[test]
fn the_warning_of_a_wrong_shape_stands_clear_of_the_music() {
    testing::assert_warnings_stand_clear(
        &[sounds::FASTER],
        &World::ALL.map(|world| Theme::of(world).tune),
    );
}

#[test]
fn a_whole_run_sounds_clean_and_its_pulse_follows_the_speed() {
    let setup =
        Setup { magnet: Magnet::STRONGEST, shield: true, head_start: true, ..Setup::default() };
    let mut scene = Scene::new(frame(&Runner::start(&setup, Seed(3))), Some(&Save::default()));
    let mut frames = Vec::new();
    let mut tempos = Vec::new();
    watch_bots(&setup, Seed(3), "3", |_, game: &Runner, events| {
        let mut cues = Cues::default();
        for event in events.iter() {
            scene.react(frame(game), event, &mut cues);
        }
        assert!(
            cues.effects.len() == events.len() || cues.stinger.is_some(),
            "every event is heard"
        );
        scene.animate(frame(game), TICK, &mut cues);
        tempos.push((game.speed, cues.music.unwrap().tempo));
        frames.push(cues);
    });
    tempos.pop();
    assert!(tempos.windows(2).all(|pair| pair[0].0 >= pair[1].0 || pair[0].1 <= pair[1].1));
    assert!(tempos.iter().any(|&(_, tempo)| tempo != 1.0));
    testing::assert_clean(frames);
}

#[test]
fn a_set_course_sounds_clean_and_gives_its_music_its_own_beat() {
    let setup =
        Save::default().launch_course(SetCourse::named("grand-finale").unwrap(), false).setup;
    let mut scene = Scene::new(frame(&Runner::start(&setup, Seed(1))), None);
    let mut frames = Vec::new();
    watch_bots(&setup, Seed(1), "exact", |_, game: &Runner, events| {
        let mut cues = Cues::default();
        for event in events {
            scene.react(frame(game), event, &mut cues);
        }
        scene.animate(frame(game), TICK, &mut cues);
        if let Some(beat) = cues.music.unwrap().clock.unwrap().beat {
            assert!((beat - f64::from(game.age.as_seconds()) * 164.0 / 60.0).abs() < 0.01);
        }
        frames.push(cues);
    });
    testing::assert_clean(frames);
}
