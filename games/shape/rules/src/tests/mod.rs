//! Helpers for the tests of Uber Shape's rules, and the contract tests.

mod coins;
mod course_files;
mod courses;
mod mechanics;
mod patterns;
mod route;
mod running;
mod shapes;
mod solver;
mod style;

use quarters_rules::contract::Subject;
use quarters_rules::{Bot, Game, GameEvent, Rng, RulesTable, Seat, Seed, Ticks};

use crate::dimensions::*;
use crate::pattern::Pattern;
use crate::solver::{Graph, Moves, Search, Step};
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
    game.terrain = terrain::Terrain::empty(rules(), Seed(1));
    game
}

/// A game in which the player stands in the first cell of a drawing's bottom row.
fn before(drawing: &'static str) -> Runner {
    let mut game = open_ground(Setup::default());
    let pattern = drawn(drawing);
    game.terrain.obstacles.append(&pattern.layout.obstacles, -pattern.tier.run_up - SIZE / 2.0);
    game
}

fn drawn(drawing: &'static str) -> Pattern {
    Pattern::parse(rules(), drawing, &rules().tiers[0])
}

/// Every way through a layout and a jump beyond it that ends the right way up.
fn search(
    layout: &Layout,
    speed: RunSpeed,
    (shape, moves): (Shape, Moves),
    reward: impl Fn(f32, &Step) -> i32,
) -> Graph {
    let mut search = Search::new(rules(), shape, moves, Body::default());
    while search.distance() < (layout.length + rules().jump.length).into() {
        let distance = search.distance() as f32;
        search.advance(&layout.obstacles, speed.per_tick(), |step| reward(distance, step));
    }
    search.finish(|body| !body.is_upside_down)
}

/// Lets a bot play until the run is over or has gone this far.
fn play(mut game: Runner, mut bot: impl Bot<Runner>, metres: u32) -> Runner {
    while !game.status().is_over() && game.metres() < metres {
        game.tick(&[bot.input(&game, Seat::FIRST)], &mut Vec::new());
    }
    game
}

fn on_course(course: SetCourse) -> Setup {
    Setup { course: Some(course), ..Setup::default() }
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
        let course = |name| on_course(SetCourse::named(name).unwrap());
        vec![
            Setup::default(),
            Setup { magnet, shield: true, head_start: true, ..Setup::default() },
            course("first-steps"),
            Setup { practice: true, ..course("grand-finale") },
        ]
    }

    fn random_input(rng: &mut Rng) -> Input {
        Input { press: rng.percent(20), held: rng.percent(50) }
    }

    fn check_tick(&self, before: &Self, events: &[Event]) {
        assert!(self.distance >= before.distance || events == [Event::Respawned]);
        assert!(self.body.y >= 0.0 && self.speed <= top_speed());
        if self.course_run.is_none() {
            assert!(self.speed >= RunSpeed::minimum(self.rules, self.distance as f32));
        }
        assert!(
            self.shape_state.bar < rules().full_bar
                && self.shape_state.next != self.shape_state.shape
        );
        let is_inside = |it: &&Platform| {
            let near = 0.001;
            let y = self.body.y;
            it.kind == PlatformKind::Block
                && it.spans(-near)
                && it.spans(near)
                && y < it.top - near
                && y + SIZE > it.bottom + near
        };
        assert_eq!(self.platforms().iter().find(is_inside), None, "{:?}", self.body);
        let value = |event: &Event| match *event {
            Event::Coin { value, .. } | Event::Gem { value, .. } => value,
            _ => 0,
        };
        assert_eq!(self.stats.coins - before.stats.coins, events.iter().map(value).sum::<u32>());
        assert!(self.pickups.len() < 40 && self.platforms().len() < 40);
    }
}

quarters_rules::contract_tests!(Runner);
