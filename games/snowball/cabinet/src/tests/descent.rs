//! Tests what is saved of a descent, and the ghost that it gives the next.

use quarters_cabinet::time_label;
use quarters_rules::{RulesTable, Ticks};
use snowball_rules::{Rules, Side};

use super::*;
use crate::descent::{DescentRecord, Route, Trace, gap_label};

/// A bot's descent, credited as a person's would be. `watch` sees every tick.
fn descend(
    save: &mut Saved<Save>,
    seed: u64,
    bot: &str,
    mut watch: impl FnMut(&Snowball, &Scene),
) -> Snowball {
    let setup = save.launch_descent().setup;
    let start = Snowball::start(&setup, Seed(seed));
    let mut scene = Scene::new(frame(&start), Some(save));
    scene.trace.follow(&start);
    watch_bots(&setup, Seed(seed), bot, |_, game, events: &[Event]| {
        scene.trace.follow(game);
        for event in events {
            SnowballEffect::credit(&mut scene, save, frame(game), event);
        }
        if game.age.0 % 30 == 0 {
            scene.animate(frame(game), 0.5, &mut Cues::default());
            watch(game, &scene);
        }
    })
}

#[test]
fn a_route_keeps_its_quickest_run_whose_ghost_goes_where_the_ball_went() {
    let mut save = Saved::<Save>::default();
    let mut path = Vec::new();
    let game = descend(&mut save, 1, "5", |game, _| {
        path.push((game.age, game.metres() as f32, game.ball.x.now))
    });
    let route = Route::of(&game).unwrap();
    let record = save.descent(game.rules.version, route).unwrap().clone();
    assert_eq!(record.splits, game.mountain.unwrap().splits);
    assert!(record.trace.len() < 2600 && save.career.best_distance == 0);
    let trace = Trace::decode(&record.trace);
    for &(age, metres, x) in &path[..path.len() - 2] {
        let ghost = trace.at(age.0 as f32).unwrap();
        assert!((ghost.0 - metres).abs() < 2.0 && (ghost.1 - x).abs() < 0.2, "at {age}");
    }

    for (time, is_replaced) in [(Ticks::seconds(200), false), (Ticks::seconds(400), true)] {
        let other = DescentRecord { splits: vec![time; 5], ..DescentRecord::default() };
        let rules = game.rules.version;
        save.change(move |save| {
            _ = save.descents.entry(rules).or_default().insert(route.key(), other.clone())
        });
        descend(&mut save, 1, "5", |_, _| {});
        assert_eq!(save.descent(rules, route) == Some(&record), is_replaced);
    }
}

#[test]
fn the_ghost_is_the_quickest_run_that_took_the_same_forks() {
    let mut save = Saved::<Save>::default();
    let time_of = |number: usize| Ticks::seconds(400 + number as u32);
    save.change(move |save| {
        let records = save.descents.entry(Rules::newest().version).or_default();
        for (number, route) in Route::all().enumerate() {
            let splits = vec![time_of(number); 5];
            records.insert(route.key(), DescentRecord { splits, ..DescentRecord::default() });
        }
    });
    let game = descend(&mut save, 2, "5", |game, scene| {
        let taken = &game.mountain.as_ref().unwrap().route;
        let first = Route::all().position(|route| route.sides().starts_with(taken)).unwrap();
        assert_eq!(scene.record_to_beat().unwrap().time(), time_of(first));
    });
    assert!(Route::of(&game).unwrap().sides().contains(&Side::Right));
}

#[test]
fn a_damaged_trace_gives_no_ghost() {
    for text in ["", "not base64!", "AA"] {
        assert_eq!(Trace::decode(text).at(0.0), None);
    }
}

#[test]
fn times_and_gaps_are_shown_to_a_tenth() {
    assert_eq!(time_label(Ticks(305 * 60 + 59)), "5:05.9");
    assert_eq!(
        [gap_label(Ticks(60), Ticks(150)), gap_label(Ticks(66), Ticks(60))],
        ["−1.5 s", "+0.1 s"]
    );
}
