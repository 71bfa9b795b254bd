//! Helpers that the rules' tests share, and the contract tests that every game must pass.

mod board;
mod chains;
mod counters;
mod curses;
mod expedition;
mod fairness;
mod field;
mod figures;
mod interactions;
mod relic_worth;
mod relics;
mod setups;
mod ships;
mod stages;

use glam::{Vec2, vec2};
use quarters_rules::contract::Subject;
use quarters_rules::{Game, Rng, RulesTable, Seed, Ticks};
use strum::VariantArray;

use crate::Colour::{Blue, Green, Orange, Purple, Red, Yellow};
use crate::board::{
    Board, CELL_COUNT, Cell, CellSet, Curse, CurseKind, Direction, Gem, GemKind, Swap,
};
use crate::dimensions::FIELD_SIZE;
use crate::field::*;
use crate::*;

fn rules() -> &'static Rules {
    Rules::newest()
}

fn cell(column: i32, row: i32) -> Cell {
    Cell::at(column, row).unwrap()
}

/// A colour's initial, then `f` for flame, `s` for star or `i` for ice. `*` is a prism.
fn gem(text: &str) -> Option<Gem> {
    let colour = "ROYGBP".find(&text[..1]).map(|index| Colour::ALL[index]);
    let kind = match (text, &text[1..]) {
        ("*", _) => GemKind::Prism,
        (_, "f") => GemKind::Flame(colour?),
        (_, "s") => GemKind::Star(colour?),
        _ => GemKind::Plain(colour?),
    };
    let mut gem = Gem::new(kind);
    gem.curse = text.ends_with('i').then_some(Curse::Ice);
    Some(gem)
}

/// Builds a board whose top left is the picture. Its other gems, and each `.`, make no chain or
/// move and are never red or blue.
fn board(picture: &str) -> Board {
    let mut board = Board::new(rules(), Seed(1).stream("board"));
    for cell in Cell::all() {
        let drawn = picture.lines().nth(cell.row() as usize);
        let drawn = drawn.and_then(|line| line.split_whitespace().nth(cell.column() as usize));
        let filler = [Orange, Yellow, Green, Purple][(cell.column() + 2 * cell.row()) as usize % 4];
        board[cell] = drawn.and_then(gem).or(Some(Gem::new(GemKind::Plain(filler))));
    }
    board
}

fn swap(column: i32, row: i32, direction: Direction) -> Swap {
    Swap { from: cell(column, row), direction }
}

/// A game in which nothing happens by itself.
fn empty_game() -> BulletHell {
    empty_game_of(Setup::default())
}

fn empty_game_of(setup: Setup) -> BulletHell {
    let mut game = BulletHell::start(&setup, Seed(1));
    game.director.section = Section::Done;
    game
}

/// Puts the picture's gems on a game's board, which keeps its ship's rule.
fn set_gems(game: &mut BulletHell, picture: &str) {
    let drawn = board(picture);
    for cell in Cell::all() {
        game.board[cell] = drawn[cell];
    }
}

fn play_swap(game: &mut BulletHell, swap: Swap) -> Vec<Event> {
    let mut events = play(game, Input { swap: Some(swap), ..Input::default() }, 1);
    events.extend(wait(game, rules().swap_time.0));
    events
}

fn fire(game: &mut BulletHell, colour: Colour, power: u32) -> Vec<Event> {
    let power = Power::whole(power);
    game.charges.push(Charge { colour, power, from: Cell::MIDDLE, remaining: Ticks::ONE });
    wait(game, 1)
}

fn add_target(game: &mut BulletHell, position: Vec2, colour: Colour) {
    let kind = EnemyKind { stage: Stage::FIRST, rank: Rank::Heavy };
    let mut enemy = Enemy::new(rules(), kind, [colour; 2], Route::Toward(position));
    enemy.position = quarters_rules::Tracked::at(position);
    enemy.health = 1_000_000;
    game.field.enemies.push(enemy);
}

fn play(game: &mut BulletHell, input: Input, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        game.tick(&[input; 2], &mut events);
    }
    events
}

fn wait(game: &mut BulletHell, ticks: u32) -> Vec<Event> {
    play(game, Input::default(), ticks)
}

fn count(events: &[Event], kind: &str) -> usize {
    events.iter().filter(|&event| <&str>::from(event) == kind).count()
}

/// A bullet that falls past the ship, `aside` from its middle.
fn drop_bullet(game: &mut BulletHell, aside: f32, speed: f32, colour: BulletColour) {
    let position = game.field.ship.position.now + vec2(aside, -50.0);
    game.field.bullets.push(Bullet::new(position, Vec2::Y * speed, colour));
}

fn practice(stage: Stage, phase: Option<Phase>, difficulty: Difficulty) -> Setup {
    Setup { mode: Mode::Practice, stage, phase, difficulty, ..Setup::default() }
}

/// Runs a long measurement for the three ships at once.
fn for_each_ship<T: Send>(measure: impl Fn(ShipModel) -> T + Copy + Send) -> [T; 3] {
    std::thread::scope(|scope| {
        ShipModel::ALL
            .map(|ship| scope.spawn(move || measure(ship)))
            .map(|thread| thread.join().unwrap())
    })
}

fn every_phase() -> impl Iterator<Item = (Stage, Phase)> {
    Stage::ALL
        .into_iter()
        .flat_map(|stage| rules().stage(stage).phases().map(move |phase| (stage, phase)))
}

impl Subject for BulletHell {
    fn has_press(input: Input) -> bool {
        input.swap.is_some() || input.answer.is_some()
    }

    fn setups() -> Vec<Setup> {
        let default_setup = Setup::default();
        let last = Stage::ALL[4];
        vec![
            Setup { players: Players::Two, difficulty: Difficulty::Easy, ..default_setup },
            Setup { mode: Mode::Endless, stage: Stage::ALL[2], ..default_setup },
            Setup { mode: Mode::Tutorial, ..default_setup },
            Setup {
                mode: Mode::Expedition,
                ship: ShipModel::Rascal,
                relics: Vec::from(Relic::VARIANTS).into(),
                ..default_setup
            },
            Setup {
                ship: ShipModel::Locket,
                stage: Stage::ALL[6],
                phase: Some(Phase(3)),
                ..default_setup
            },
            Setup { stage: last, phase: Some(Phase::FIRST), ..default_setup },
        ]
    }

    fn random_input(rng: &mut Rng) -> Input {
        let cell = cell(rng.below(8) as i32, rng.below(8) as i32);
        Input {
            steer: Steer::new(vec2(rng.within(-1.2..1.2), rng.within(-1.2..1.2))),
            focus: rng.percent(30),
            slow: rng.percent(10),
            selection: rng.pick(&[
                Selection::None,
                Selection::None,
                Selection::Hovering(cell),
                Selection::Holding(cell),
            ]),
            swap: rng
                .percent(70)
                .then(|| Swap { from: cell, direction: rng.pick(&Direction::WITH_DIAGONALS) }),
            answer: rng.percent(20).then(|| {
                rng.pick(&[Answer::Yes, Answer::Yes, Answer::No, Answer::Pick(1), Answer::Pick(9)])
            }),
        }
    }

    fn check_tick(&self, before: &Self, events: &[Event]) {
        let ship = &self.field.ship;
        let ship_before = &before.field.ship;
        assert!(ship.position.now.distance(ship_before.position.now) <= rules().speed + 1e-3);
        assert_eq!(ship.position.now, ship.clamp_to_field(ship.position.now));
        assert!(ship.lives <= rules().max_lives);
        assert!(
            ship.lives >= ship_before.lives
                || events.contains(&Event::Hit)
                || self.relics != before.relics
        );
        assert!(self.score() >= before.score() || events.contains(&Event::Continued));
        assert!((0.0..=1.0).contains(&self.gauge.fraction()));
        assert!(self.field.bullets.iter().all(|bullet| bullet.position.is_finite()));
        if self.board.is_settled() && !before.board.is_settled() {
            assert_eq!(self.board.cells_where(Gem::is_resting).len(), CELL_COUNT);
            assert!(self.board.moves().next().is_some());
        }
    }
}

quarters_rules::contract_tests!(BulletHell);
