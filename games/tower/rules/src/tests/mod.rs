//! The fixture that the rules tests share: a game whose tower is drawn as text.

mod abilities;
mod climb;
mod coach;
mod damage;
mod drafts;
mod explosives;
mod invariants;
mod lessons;
mod matching;
mod modes;
mod puzzles;
mod rivals;
mod rolling;
mod rounds;
mod talents;
mod timers;
mod walking;

use quarters_rules::{Game, GameEvent, RulesTable, Seat, Seed};

use crate::dimensions::{BLOCK, COLUMNS};
use crate::*;

const IDLE: Input = Input { heading: None, grab: false, ability: None };
const LEFT: Input = Input { heading: Some(Direction::Left), grab: false, ability: None };
const RIGHT: Input = Input { heading: Some(Direction::Right), grab: false, ability: None };
const GRAB: Input = Input { heading: None, grab: true, ability: None };
const ROLL_LEFT: Input = Input { grab: true, ..LEFT };
const ROLL_RIGHT: Input = Input { grab: true, ..RIGHT };

const FIRST: Input = Input { ability: Some(Slot::First), ..IDLE };
const SECOND: Input = Input { ability: Some(Slot::Second), ..IDLE };

fn rules() -> &'static Rules {
    Rules::newest()
}

/// A game in play, in which the first seat is the one under test.
struct Fixture {
    game: Topplers,
    events: Vec<Event>,
}

/// Draws the top of the first seat's tower, which stands on three more rows.
///
/// A block is its up, right, down and left colours, `.` is empty, and the player stands on the
/// block marked `*`. A `#` is a block that matches nothing but blue and green, which tests
/// otherwise avoid. Columns to the right of the picture are as high as its bottom row.
fn fixture(picture: &str) -> Fixture {
    let mut game = Topplers::start(&Setup::default(), Seed(1));
    game.phase = Phase::Playing;
    let tower = &mut game.round[Seat::FIRST].tower;
    tower.columns = Default::default();
    let mut standing_on = ColumnId::default();
    let floor = ["#"; COLUMNS].join(" ");
    let rows = [floor.as_str(); 3].into_iter().chain(picture.lines().rev());
    for (row, line) in rows.enumerate() {
        let padding = std::iter::repeat(if row == 3 { "#" } else { "." });
        for (column, word) in ColumnId::all().zip(line.split_whitespace().chain(padding)) {
            if word.starts_with('*') {
                standing_on = column;
            }
            let letters = match word.trim_start_matches('*') {
                "." => continue,
                "#" => "BBGG",
                letters => letters,
            };
            let colour = |at: usize| Colour::ALL["RYGB".find(&letters[at..=at]).unwrap()];
            let id = BlockId(tower.blocks_made);
            tower.blocks_made += 1;
            tower[column].blocks.push(Block {
                id,
                sides: std::array::from_fn(colour),
                kind: BlockKind::Plain,
            });
        }
    }
    game.round[Seat::FIRST].player = Player::standing_on(tower, standing_on);
    Fixture { game, events: Vec::new() }
}

impl Fixture {
    fn of(mode: Mode) -> Self {
        Self {
            game: Topplers::start(&Setup { mode, ..Setup::default() }, Seed(1)),
            events: Vec::new(),
        }
    }

    fn board(&self) -> &Board {
        &self.game.round[Seat::FIRST]
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.game.round[Seat::FIRST]
    }

    /// Makes the first seat that class, with a full meter.
    fn with_class(mut self, class: Class) -> Self {
        let board = self.board_mut();
        board.abilities = Some(rules().class(class).abilities);
        board.strength = rules().class(class).strength;
        board.talent = rules().class(class).talent;
        board.meter = 300;
        self
    }

    fn hold(&mut self, input: Input, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.game.tick(&[input, IDLE], &mut self.events);
        }
        self
    }

    fn tap(&mut self, input: Input) -> &mut Self {
        self.hold(input, 1)
    }

    /// Holds `input` until an event of this kind, and returns the ticks that it took.
    fn ticks_until(&mut self, kind: &str, input: Input) -> u32 {
        let so_far = self.count(kind);
        for ticks in 1..20_000 {
            if self.tap(input).count(kind) > so_far {
                return ticks;
            }
        }
        panic!("no {kind} event came")
    }

    /// Grabs, rolls once and waits for the block to rest, still holding it.
    fn roll(&mut self, roll: Input) -> &mut Self {
        self.tap(GRAB).tap(roll).ticks_until("settled", GRAB);
        self
    }

    fn count(&self, kind: &str) -> usize {
        self.events.iter().filter(|event| event.kind() == kind).count()
    }

    fn kinds(&self) -> Vec<&'static str> {
        self.events.iter().map(GameEvent::kind).collect()
    }

    fn heights<const N: usize>(&self) -> [usize; N] {
        std::array::from_fn(|index| self.board().tower.columns[index].height())
    }

    fn column(&self) -> usize {
        self.board().player.column().index()
    }

    /// The level of the player's feet, in blocks.
    fn level(&self) -> f32 {
        self.board().player.y.now as f32 / BLOCK as f32
    }

    fn top_colours(&self, column: i32) -> String {
        let (_, block) = self.board().tower.top(ColumnId::wrapping(column)).unwrap();
        block.sides.iter().map(|&colour| char::from(b"RYGB"[colour as usize])).collect()
    }

    /// Sends damage at the first seat, as the second seat's match would.
    fn add_incoming(&mut self, hundredths: u32) -> &mut Self {
        let defender = self.board().strength;
        self.game.round.pending_damage.deal(Seat::SECOND, Damage(hundredths), defender);
        self
    }

    /// Lets the damage land on the next tick.
    fn land_damage(&mut self, input: Input) -> &mut Self {
        self.game.round.comeback = Some(quarters_rules::Ticks::ONE);
        self.tap(input)
    }
}

/// Plays a game between the bots with these names, and shows `watch` each tick's inputs and events.
fn play_bots(
    setup: &Setup,
    seed: u64,
    names: [&str; 2],
    mut watch: impl FnMut(&Topplers, [Input; 2], &[Event]),
) -> Topplers {
    let seed = Seed(seed);
    let mut game = Topplers::start(setup, seed);
    let mut bots = [0, 1].map(|seat| {
        let kind = Topplers::BOTS.iter().find(|kind| kind.name == names[seat]).unwrap();
        (kind.create)(seed.stream(&format!("bot {seat}")))
    });
    let mut events = Vec::new();
    while !game.status().is_over() {
        let inputs = Seat::BOTH.map(|seat| bots[seat.index()].input(&game, seat));
        events.clear();
        game.tick(&inputs, &mut events);
        watch(&game, inputs, &events);
    }
    game
}

/// One roll to the right matches the block below, and so does each roll after it.
fn red_floor() -> Fixture {
    fixture(
        "*RRRR .    .    .    .
         #     RBGG RBGG RBGG RBGG",
    )
}
