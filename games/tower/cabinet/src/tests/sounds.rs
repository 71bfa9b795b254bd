//! Tests that the music is complete and that the mix is clean.

use quarters_synth::testing;

use super::*;
use crate::sounds;

#[test]
fn both_tunes_are_finished() {
    testing::assert_finished(&sounds::BATTLE);
    testing::assert_finished(&sounds::LOBBY);
}

#[test]
fn the_busiest_round_at_full_volume_never_clips_clicks_or_falls_silent() {
    for classes in [[Class::Mason, Class::Sapper], [Class::Warden, Class::Duelist]] {
        let people = [Occupant::Person, Occupant::Person];
        let mut scene = None;
        let mut frames = Vec::new();
        bot_game(&Setup { classes, ..Setup::default() }, [5, 5], 1, |game, events| {
            let scene = scene.get_or_insert_with(|| Scene::new(Frame::of(game, &[])));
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
