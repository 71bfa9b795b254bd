//! Tests of what makes each counter, and of what a counter does to the boss.

use quarters_rules::looping::watch_bots;

use super::*;
use crate::board::{Blast, Clear, Region};

fn matched(colour: Colour, cells: &[(i32, i32)], depth: u8) -> Event {
    let centre = cell(cells[0].0, cells[0].1);
    let cells = cells.iter().map(|&(column, row)| cell(column, row)).collect();
    Event::Matched(Clear { cells, centre, colour, depth })
}

/// Whether these events make the counter, for a blue ship.
fn makes(counter: Counter, events: &[Event]) -> bool {
    let mut progress = CounterProgress::new(counter);
    for &event in events {
        progress.observe(rules(), event, Blue);
    }
    progress.is_made(rules())
}

#[test]
fn each_counter_is_made_by_what_it_asks_and_not_by_a_near_miss() {
    let across = |colour| matched(colour, &[(0, 0), (1, 0), (2, 0)], 0);
    let down = matched(Red, &[(4, 3), (4, 4), (4, 5)], 0);
    let swapped = |colour| Event::Swapped { cell: Cell::MIDDLE, colour: Some(colour) };
    let lifted = |kind| Event::CurseLifted { cell: Cell::MIDDLE, kind };
    let thawed = Event::Thawed(Cell::MIDDLE);
    let detonated = Event::Detonated { cell: Cell::MIDDLE, blast: Blast::EightWay, colour: Red };
    let cases = [
        (Counter::Colour(Purple), vec![across(Purple)], vec![across(Red)]),
        (Counter::ThawColumn, vec![thawed; 2], vec![thawed]),
        (Counter::Lift(CurseKind::Vine), vec![lifted(CurseKind::Vine)], vec![thawed]),
        (Counter::Lit(Region::Top), vec![across(Red); 2], vec![across(Red), down]),
        (
            Counter::LongChain,
            vec![matched(Red, &[(0, 0), (1, 0), (2, 0), (3, 0)], 0)],
            vec![down; 3],
        ),
        (Counter::Cascade, vec![matched(Red, &[(0, 0)], 1)], vec![down; 3]),
        (Counter::Across, vec![across(Red); 2], vec![across(Red), down]),
        (Counter::Down, vec![down; 2], vec![across(Red), down]),
        (Counter::SameColour, vec![swapped(Blue)], vec![swapped(Red)]),
        (
            Counter::ManyColours,
            [Red, Blue, Green, Yellow].map(across).into(),
            [Red, Blue, Green, Red].map(across).into(),
        ),
        (Counter::ManyGems, vec![down; 7], vec![down; 6]),
        (Counter::Detonate, vec![detonated], vec![down]),
    ];
    for (counter, enough, too_little) in cases {
        assert!(makes(counter, &enough) && !makes(counter, &too_little), "{counter:?}");
    }
}

#[test]
fn the_beat_counts_a_change_of_colour_only_while_it_is_lit() {
    let counts = [0, 69, 70, 99, 100, 175].map(|clock| {
        let mut progress =
            CounterProgress { clock: Ticks(clock), ..CounterProgress::new(Counter::OnTheBeat) };
        progress.observe(rules(), Event::Recoloured(Red), Blue);
        progress.count
    });
    assert_eq!(counts, [0, 0, 1, 1, 0, 1]);
}

#[test]
fn a_counter_hurts_the_boss_and_stops_its_white_fire_until_the_next_barrage() {
    let setup = Setup { phase: Some(Phase::FIRST), ..Setup::default() };
    let mut game = BulletHell::start(&setup, Seed(1));
    game.field.ship.kind = ShipKind::Unarmed;
    game.field.ship.invulnerability = Ticks(u32::MAX);
    let has_white =
        |game: &BulletHell| game.field.bullets.iter().any(|it| it.colour == BulletColour::White);
    while !has_white(&game) {
        wait(&mut game, 1);
    }
    set_gems(&mut game, "B B . B");
    let events = play_swap(&mut game, swap(3, 0, Direction::Left));
    let boss = game.field.boss().unwrap();
    assert_eq!((count(&events, "countered"), boss.health), (1, boss.full_health * 9 / 10));
    while game.director.counter.is_some() {
        assert!(!has_white(&game));
        wait(&mut game, 1);
    }
    wait(&mut game, rules().lull_time.0 + rules().counters.threat_delay.0 + 2);
    assert!(has_white(&game));
}

#[test]
fn a_bot_makes_every_phases_counter() {
    for (stage, phase) in every_phase() {
        let setup = practice(stage, Some(phase), Difficulty::Normal);
        let counters = |seed| {
            let mut counters = 0;
            watch_bots::<BulletHell>(&setup, Seed(seed), "4", |_, _, events| {
                counters += count(events, "countered")
            });
            counters
        };
        assert!((0..10).any(|seed| counters(seed) > 0), "{stage:?}, {phase:?}");
    }
}
