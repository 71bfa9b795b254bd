//! Tests that each class has its own poses and sounds, and that a burning fuse is heard.

use std::collections::BTreeSet;

use super::*;
use crate::figure::Animation;
use crate::sounds;

#[test]
fn each_class_has_its_own_poses_and_its_own_voice() {
    for animation in [Animation::Stand, Animation::Walk, Animation::Cheer, Animation::Cast] {
        let poses =
            BTreeSet::from(Class::ALL.map(|class| format!("{:?}", animation.pose_for(class, 0.3))));
        assert_eq!(poses.len(), 6, "{animation:?}");
    }
    let heard = Class::ALL.into_iter().flat_map(|class| {
        let used = tower_rules::rules::V2
            .class(class)
            .abilities
            .map(|ability| SeatEvent::Used { ability });
        used.into_iter()
            .chain([SeatEvent::Grabbed])
            .flat_map(move |event| sounds::seat_cues(event, class))
    });
    assert_eq!(BTreeSet::from_iter(heard.map(|cue| std::ptr::from_ref(cue.patch))).len(), 18);
}

#[test]
fn a_fuse_is_heard_all_the_way_down_and_beeps_faster_at_the_end() {
    let mut game =
        Topplers::start(&Setup { classes: [Class::Sapper; 2], ..Setup::default() }, Seed(1));
    game.phase = Phase::Playing;
    game.round[Seat::SECOND].meter = 100;
    let mut alarms = sounds::Alarms::default();
    let mut seconds = [0; 11];
    for tick in 0..660 {
        let ability = (tick == 0).then_some(tower_rules::Slot::First);
        game.tick(&[Input::default(), Input { ability, ..Input::default() }], &mut Vec::new());
        let mut cues = Cues::default();
        alarms.update(Frame::of(&game, &[Occupant::Person, Occupant::Idle]), &mut cues);
        seconds[tick / 60] += cues.effects.len();
    }
    assert_eq!(seconds, [4, 4, 4, 4, 4, 4, 4, 6, 6, 6, 0]);
}
