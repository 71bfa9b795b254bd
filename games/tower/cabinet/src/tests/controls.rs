//! Tests how held and pressed keys become an input.

use quarters_cabinet::{Action, ActionSet};
use tower_rules::Direction;

use super::*;
use crate::controls::{GRAB, InputMapper, LEFT, RIGHT};

fn controls(held: &[Action], pressed: &[Action]) -> Controls {
    let set = |actions: &[Action]| actions.iter().copied().collect::<ActionSet>();
    Controls { held: set(held), pressed: set(pressed), ..Controls::default() }
}

#[test]
fn with_both_directions_down_the_later_one_wins() {
    let game = Topplers::start(&Setup::default(), Seed(1));
    let mut mapper = InputMapper::default();
    let steps = [
        controls(&[LEFT], &[LEFT]),
        controls(&[LEFT, RIGHT], &[RIGHT]),
        controls(&[LEFT, RIGHT], &[]),
        controls(&[LEFT], &[]),
    ];
    let headings =
        steps.map(|controls| mapper.input(&game.round[Seat::FIRST].player, &controls).heading);
    assert_eq!(
        headings,
        [Direction::Left, Direction::Right, Direction::Right, Direction::Left].map(Some)
    );
}

#[test]
fn grab_can_be_a_toggle() {
    let mut game = Topplers::start(&Setup::default(), Seed(1));
    let mut mapper = InputMapper::default();
    game.phase = Phase::Playing;
    let holding = [true, false, false, true, false, true].map(|taps| {
        let grab: &[Action] = if taps { &[GRAB] } else { &[] };
        let controls = Controls { toggles: [GRAB].into_iter().collect(), ..controls(grab, grab) };
        let input = mapper.input(&game.round[Seat::FIRST].player, &controls);
        game.tick(&[input, Input::default()], &mut Vec::new());
        game.round[Seat::FIRST].player.hold().is_some()
    });
    assert_eq!(holding, [true, true, true, false, false, true]);
}
