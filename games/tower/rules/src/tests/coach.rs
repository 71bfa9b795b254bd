//! Proves the coach's advice, by playing it from its moment without the coach's own bookkeeping.

use super::*;
use crate::coach::{MOMENTS, Moment, RoundReview, review};

fn reviewed(setup: &Setup, seed: u64, player: &str) -> (Vec<Vec<Input>>, Vec<RoundReview>) {
    let mut tracks = vec![Vec::new(); 2];
    play_bots(setup, seed, [player, "3"], |_, inputs, _| {
        tracks[0].push(inputs[0]);
        tracks[1].push(inputs[1]);
    });
    let rounds = review(&Topplers::start(setup, Seed(seed)), &tracks, Seat::FIRST);
    (tracks, rounds)
}

/// The game after the recording up to the moment, and then these inputs for the first seat.
fn played_from(
    setup: &Setup,
    seed: u64,
    tracks: &[Vec<Input>],
    moment: &Moment,
    own: &[Input],
) -> Topplers {
    let mut game = Topplers::start(setup, Seed(seed));
    let inputs = tracks[0][..moment.tick.0 as usize].iter().chain(own);
    for (&first, &second) in inputs.zip(&tracks[1]) {
        game.tick(&[first, second], &mut Vec::new());
    }
    game
}

/// All the damage dealt and blocks built so far, in hundredths, and the bombs defused.
fn earned(game: &Topplers) -> u32 {
    let Board { tally, tower, .. } = &game.round[Seat::FIRST];
    tally.damage.0 + 100 * (tower.blocks_made + tally.bombs_defused * rules().bomb_blocks() as u32)
}

#[test]
fn played_from_its_moment_every_piece_of_advice_gains_more_in_no_more_time() {
    let mut proved = 0;
    for (seed, player) in (0..40).zip(["novice", "2", "4", "5", "fizz"].into_iter().cycle()) {
        let classes = [Class::ALL[seed as usize % Class::ALL.len()], Class::Mason];
        let setup = Setup { classes, ..Setup::default() };
        let (tracks, rounds) = reviewed(&setup, seed, player);
        for moment in &rounds[0].moments {
            let played = &tracks[0][moment.tick.0 as usize..][..moment.played.inputs.len()];
            let mut advice = Vec::from_iter(moment.advice.inputs.iter().map(|inputs| inputs[0]));
            assert!(advice.len() <= played.len());
            advice.resize(played.len(), IDLE);
            let [actual, advised] =
                [played, &advice].map(|own| played_from(&setup, seed, &tracks, moment, own));
            assert_eq!(earned(&advised) - earned(&actual), moment.cost().0, "seed {seed}");
            assert!(moment.cost() >= Damage::blocks(1));
            proved += 1;
        }
    }
    assert!(proved >= 100, "{proved}");
}

#[test]
fn each_round_has_its_own_heights_and_moments_in_order() {
    let setup = Setup { best_of: BestOf::Three, ..Setup::default() };
    let (_, rounds) = reviewed(&setup, 1, "2");
    assert_eq!(Vec::from_iter(rounds.iter().map(|it| it.number)), [1, 2]);
    for round in rounds {
        assert_eq!(round.heights[0].lines, [8, 8]);
        assert_eq!(round.heights.last().unwrap().lines[0], 0);
        assert!(round.heights.is_sorted_by(|a, b| a.time < b.time));
        assert_eq!(round.moments.len(), MOMENTS);
        assert!(round.moments.is_sorted_by_key(|it| it.tick));
        assert!(round.moments.iter().all(|it| it.game.round_number == round.number));
    }
}
