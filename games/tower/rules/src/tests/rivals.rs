//! Tests that each rival's style shows in what it does, and that no rival stands idle.

use std::collections::BTreeMap;

use super::*;

/// How often the first seat did each thing, for each of its matches, against an equal.
fn per_match(rival: &Rival, style: Style) -> BTreeMap<&'static str, f32> {
    let mut counts = BTreeMap::new();
    for seed in (0..16).map(Seed) {
        let mut game =
            Topplers::start(&Setup { classes: [rival.class; 2], ..Setup::default() }, seed);
        let mut bots =
            [Rival { style, ..*rival }.bot(seed.stream("a")), rival.bot(seed.stream("b"))];
        let mut events = Vec::new();
        while !game.status().is_over() {
            let inputs = Seat::BOTH.map(|seat| bots[seat.index()].input(&game, seat));
            game.tick(&inputs, &mut events);
        }
        for event in events.iter().filter(|it| matches!(it, Event::At(Seat::FIRST, _))) {
            *counts.entry(event.kind()).or_insert(0.0) += 1.0;
        }
    }
    counts.iter().map(|(&kind, count)| (kind, count / counts["matched"])).collect()
}

#[test]
fn each_style_does_more_of_its_own_thing_than_the_other_styles_do() {
    let styles = [Style::ComboChaser, Style::Builder, Style::Bomber, Style::CounterPuncher];
    let rival = Rival::named("cinder").unwrap();
    let [chaser, builder, bomber, counter] = styles.map(|style| per_match(rival, style));
    let all = [&chaser, &builder, &bomber, &counter];
    let rank = |own: &BTreeMap<_, f32>, kind| all.iter().filter(|it| it[kind] > own[kind]).count();
    let ranks = [
        rank(&chaser, "combo_dropped"),
        rank(&builder, "raised"),
        rank(&bomber, "bomb"),
        rank(&counter, "cancelled"),
    ];
    assert_eq!(ranks, [3, 0, 0, 0], "{all:#?}");
}

#[test]
fn no_rival_keeps_still_for_three_seconds_and_the_weak_ones_miss() {
    for rival in Rival::ALL {
        let mut still_for = 0;
        let setup = Setup { classes: [rival.class; 2], ..Setup::default() };
        let mut misses = 0;
        for seed in 0..2 {
            let game = play_bots(&setup, seed, [rival.name; 2], |game, [input, _], _| {
                let is_standing = game.round[Seat::FIRST].player.motion == Motion::Standing;
                let is_still = game.phase == Phase::Playing && input == IDLE && is_standing;
                still_for = if is_still { still_for + 1 } else { 0 };
                assert!(still_for < 180, "{} stands still", rival.name);
            });
            misses += game.round[Seat::FIRST].tally.misses;
        }
        assert!(rival.rank() > 3 || misses > 0, "{} never misses", rival.name);
    }
}
