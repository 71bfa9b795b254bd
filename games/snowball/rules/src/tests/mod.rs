//! Helpers for the tests of Snowball Effect's rules, and the contract tests.

mod abilities;
mod ball;
mod combo;
mod items;
mod mountain;
mod route;

use quarters_rules::contract::Subject;
use quarters_rules::{Game, GameEvent, Rng, RulesTable, Seed, Status, Ticks};

use crate::*;

fn with_jump() -> Setup {
    Setup { jump: true, ..Setup::default() }
}

/// A slope with nothing on it, straight for as far as it has been built.
fn empty_slope(setup: Setup) -> Snowball {
    empty_slope_under(Rules::newest(), setup)
}

fn empty_slope_under(rules: &'static Rules, setup: Setup) -> Snowball {
    let mut game = Snowball::new(rules, &setup, Seed(1));
    game.entities = EntityList::new();
    game.patches.clear();
    game.spawner.spawned_to = i64::MAX;
    if let Some(mountain) = &mut game.mountain {
        mountain.leg.start = -1000;
        mountain.leg.end = i64::MAX / 2;
    }
    game.slope.reshape(Segment::default());
    game
}

impl Snowball {
    fn put(&mut self, hazard: Hazard, ahead: i64, x: f32) -> EntityId {
        self.entities.add(EntityKind::Hazard(hazard), self.position.segment + ahead, x)
    }

    /// The kinds of event in so many ticks, but for milestones and the moves of a combo.
    fn hold(&mut self, input: Input, ticks: u32) -> Vec<&'static str> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.tick(&[input], &mut events);
        }
        events
            .iter()
            .map(GameEvent::kind)
            .filter(|&kind| !matches!(kind, "milestone" | "combo"))
            .collect()
    }

    fn press(&mut self, input: Input) -> Vec<&'static str> {
        self.hold(input, 1)
    }

    fn wait(&mut self, ticks: u32) -> Vec<&'static str> {
        self.hold(Input::default(), ticks)
    }

    /// Runs into a hazard, and waits until the hit pause and the invulnerability are over.
    fn run_into(&mut self, hazard: Hazard) -> Vec<&'static str> {
        self.put(hazard, 0, self.ball.x.now);
        self.wait(66)
    }
}

fn steering(amount: f32) -> Input {
    Input { steer: Steer::new(amount), ..Input::default() }
}

#[track_caller]
fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

impl Subject for Snowball {
    fn has_press(input: Input) -> bool {
        input.jump
            || input.throw.is_some()
            || input.item.is_some()
            || input.smash.is_some()
            || input.answer.is_some()
    }

    fn setups() -> Vec<Setup> {
        let items = Items { revive: 2, shield: 2, super_ball: 1 };
        vec![
            Setup::default(),
            Setup { items, ..with_jump() },
            Setup { mode: Mode::Descent, ..with_jump() },
        ]
    }

    fn random_input(rng: &mut Rng) -> Input {
        /// A small number, on `percent` of the calls.
        fn sometimes(rng: &mut Rng, percent: u32) -> Option<u32> {
            if rng.percent(percent) { Some(rng.below(150)) } else { None }
        }
        Input {
            jump: sometimes(rng, 10).is_some(),
            throw: sometimes(rng, 50).map(EntityId),
            smash: sometimes(rng, 50).map(EntityId),
            item: sometimes(rng, 2).map(|n| [Item::Shield, Item::Super][n as usize % 2]),
            second_ball: sometimes(rng, 50).map(|n| [n as i16, i16::MIN]),
            answer: sometimes(rng, 5)
                .map(|n| if n < 120 { Answer::Revive } else { Answer::GiveUp }),
            steer: Steer::new(rng.within(-1.0..1.0)),
        }
    }

    fn check_tick(&self, before: &Self, events: &[Event]) {
        assert!(
            self.position.segment >= before.position.segment
                && (0.0..1.0).contains(&self.position.offset)
        );
        assert!(self.ball.x.now.abs() < 1.0 && self.energy <= Energy(self.rules.full_energy));
        assert_eq!(self.has_melted(), self.ball.size < self.rules.min_size);
        let paid = |event: &Event| match *event {
            Event::Coin { value: coins, .. }
            | Event::Crushed { coins, .. }
            | Event::Gathered { coins, .. }
            | Event::ComboEnded { coins, .. }
            | Event::ChaseWon { coins }
            | Event::PutOut { coins, .. } => coins,
            Event::Smashed(_) => 1,
            _ => 0,
        };
        assert_eq!(self.stats.coins - before.stats.coins, events.iter().map(paid).sum::<u32>());
        let has_a_trap =
            self.entities.all().any(|entity| entity.kind == EntityKind::Hazard(Hazard::Trap));
        assert!(self.jump.is_unlocked || !has_a_trap);
    }
}

quarters_rules::contract_tests!(Snowball);
