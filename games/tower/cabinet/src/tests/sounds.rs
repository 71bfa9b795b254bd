//! Tests that the music is complete and that the mix is clean.

use quarters_synth::testing;

use super::*;
use crate::sounds;

#[test]
fn every_tune_is_finished() {
    for tune in sounds::TUNES {
        testing::assert_finished(tune);
    }
}

#[test]
fn every_warning_stands_clear_of_the_music() {
    use sounds::warnings::*;
    let warnings = [LINES_QUICKENED, LINE_DUE, DAMAGE_DUE, FUSE, URGENT_FUSE];
    testing::assert_warnings_stand_clear(
        &warnings,
        &Vec::from_iter(sounds::ARENAS.iter().chain([&sounds::BATTLE])),
    );
}

#[test]
fn the_busiest_round_at_full_volume_never_clips_clicks_or_falls_silent() {
    for classes in [
        [Class::Mason, Class::Sapper],
        [Class::Warden, Class::Duelist],
        [Class::Bowler, Class::Alchemist],
    ] {
        let people = [Occupant::Person, Occupant::Person];
        let mut scene = None;
        let mut frames = Vec::new();
        bot_game(&Setup { classes, ..Setup::default() }, [5, 5], 1, |game, events| {
            let scene = scene.get_or_insert_with(|| Scene::new(Frame::of(game, &[]), None));
            let mut cues = Cues::default();
            let frame = Frame::of(game, &people);
            for event in events {
                TowerTopplers::react(scene, frame, event, &mut cues);
            }
            TowerTopplers::animate(scene, frame, TICK, &mut cues);
            frames.push(cues);
        });
        frames.extend(std::iter::repeat_n(Cues::default(), 150));
        testing::assert_clean(frames);
    }
}
