//! Checks that a tick never allocates. It is a program of its own, because counting replaces the
//! allocator.

use match_rules::dimensions::FIELD_SIZE;
use match_rules::field::Bullet;
use match_rules::{BulletColour, BulletHell, Difficulty, Setup};
use quarters_rules::looping::watch_bots;
use quarters_rules::{Game, Seed};

#[test]
fn no_tick_of_a_whole_game_allocates() {
    let setup = Setup { difficulty: Difficulty::Hard, ..Setup::default() };
    let mut script = Vec::new();
    watch_bots::<BulletHell>(&setup, Seed(1), "5", |inputs, _, _| script.push(inputs[0]));
    let mut game = BulletHell::start(&setup, Seed(1));
    let mut events = Vec::with_capacity(4096);
    let counted = allocation_counter::measure(|| {
        for &input in &script {
            events.clear();
            game.tick(&[input], &mut events);
        }
    });
    assert!(game.stats.stages_cleared >= 3);
    assert_eq!(counted.count_total, 0);
}

#[test]
fn a_tick_with_2000_bullets_allocates_nothing_even_in_a_clone() {
    let mut game = BulletHell::start(&Setup::default(), Seed(1)).clone();
    let mut events = Vec::with_capacity(64);
    let counted = allocation_counter::measure(|| {
        let still = |n: u16| {
            Bullet::new(FIELD_SIZE * f32::from(n) / 4000.0, FIELD_SIZE / 1e5, BulletColour::White)
        };
        game.field.bullets.extend((0..2000).map(still));
        for _ in 0..60 {
            game.tick(&[Default::default()], &mut events);
        }
    });
    assert_eq!((game.field.bullets.len(), counted.count_total), (2000, 0));
}
