//! Helpers for the tests of Uber Shape's rules, and the contract tests.

mod coins;
mod running;
mod shapes;
mod terrain;

use quarters_rules::contract::Subject;
use quarters_rules::{Game, GameEvent, Rng, RulesTable, Seed, Ticks};

use crate::dimensions::*;
use crate::pattern::Pattern;
use crate::*;

fn rules() -> &'static Rules {
    Rules::newest()
}

fn top_speed() -> RunSpeed {
    RunSpeed(rules().top_speed)
}

/// Level ground without end.
fn open_ground(setup: Setup) -> Runner {
    let mut game = Runner::start(&setup, Seed(1));
    game.pickups.clear();
    game.terrain.spawns.clear();
    game.terrain.end = f32::INFINITY;
    game
}

/// A game in which the player stands in the first cell of a drawing's bottom row.
fn before(drawing: &'static str) -> Runner {
    let mut game = open_ground(Setup::default());
    let pattern = Pattern::parse(rules(), drawing, &rules().tiers[0]);
    let columns = drawing.lines().skip(1).map(|row| row.trim().len()).max().unwrap();
    let first_cell = pattern.length - (columns as f32 - 0.5) * SIZE;
    game.terrain.platforms = pattern.platforms.iter().map(|it| it.moved(-first_cell)).collect();
    game
}

impl Runner {
    fn press(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        self.tick(&[Input::tap(true)], &mut events);
        events
    }

    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.tick(&[Input::default()], &mut events);
        }
        events
    }

    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        for waited in 0..6000 {
            if is_done(self) {
                return waited;
            }
            self.wait(1);
        }
        panic!("it did not happen within 100 s");
    }

    fn touch(&mut self, kind: PickupKind) -> Vec<Event> {
        self.pickups.push(Pickup::new(kind, 0.0, self.body.middle()));
        self.wait(1)
    }
}

fn kinds(events: &[Event]) -> Vec<&'static str> {
    events.iter().map(GameEvent::kind).collect()
}

#[track_caller]
fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

impl Subject for Runner {
    fn has_press(input: Input) -> bool {
        input.press
    }

    fn setups() -> Vec<Setup> {
        let magnet = Magnet::STRONGEST;
        let plain = Setup::default();
        vec![plain, Setup { magnet, shield: true, head_start: true, ..plain }]
    }

    fn random_input(rng: &mut Rng) -> Input {
        Input { press: rng.percent(20), held: rng.percent(50) }
    }

    fn check_tick(&self, before: &Self, events: &[Event]) {
        assert!(self.distance >= before.distance && self.body.y >= 0.0);
        assert!(
            self.speed <= top_speed()
                && self.speed >= RunSpeed::minimum(self.rules, self.distance as f32)
        );
        assert!(
            self.shape_state.bar < rules().full_bar
                && self.shape_state.next != self.shape_state.shape
        );
        let is_inside = |it: &&Platform| {
            let near = 0.001;
            let y = self.body.y;
            it.spans(-near) && it.spans(near) && y < it.top - near && y + SIZE > it.bottom + near
        };
        assert_eq!(self.platforms().iter().find(is_inside), None, "{:?}", self.body);
        let value = |event: &Event| match *event {
            Event::Coin { value, .. } | Event::Gem { value, .. } => value,
            _ => 0,
        };
        assert_eq!(self.stats.coins - before.stats.coins, events.iter().map(value).sum::<u32>());
        assert!(self.pickups.len() < 40 && self.platforms().len() < 20);
    }
}

quarters_rules::contract_tests!(Runner);
