//! Each rule that defines the game has a test whose name starts with `fixed_`.

mod abilities;
mod damage;
mod explosives;
mod invariants;
mod matching;
mod modes;
mod puzzles;
mod rolling;
mod rounds;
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
struct Table {
    game: Topplers,
    events: Vec<Event>,
}

/// Draws the top of the first seat's tower, which stands on three more rows.
///
/// A block is its up, right, down and left colours, `.` is empty, and the player stands on the
/// block marked `*`. A `#` is a block that matches nothing but blue and green, which tests
/// otherwise avoid. Columns to the right of the picture are as high as its bottom row.
fn table(picture: &str) -> Table {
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
                make: Make::Plain,
            });
        }
    }
    game.round[Seat::FIRST].player = Player::standing_on(tower, standing_on);
    Table { game, events: Vec::new() }
}

impl Table {
    fn of(mode: Mode) -> Self {
        Self {
            game: Topplers::start(&Setup { mode, ..Setup::default() }, Seed(1)),
            events: Vec::new(),
        }
    }
    fn me(&self) -> &Contender {
        &self.game.round[Seat::FIRST]
    }

    fn me_mut(&mut self) -> &mut Contender {
        &mut self.game.round[Seat::FIRST]
    }

    /// Makes the first seat that class, with a full meter.
    fn with_class(mut self, class: Class) -> Self {
        let me = self.me_mut();
        (me.abilities, me.strength, me.meter) =
            (Some(rules().class(class).abilities), rules().class(class).strength, 300);
        self
    }

    fn hold(&mut self, input: Input, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.game.tick(&[input, IDLE], &mut self.events));
        self
    }

    fn tap(&mut self, input: Input) -> &mut Self {
        self.hold(input, 1)
    }

    /// Holds `input` until an event of this kind, and returns the ticks that it took.
    fn ticks_until(&mut self, kind: &str, input: Input) -> u32 {
        let so_far = self.count(kind);
        (1..20_000).find(|_| self.tap(input).count(kind) > so_far).expect(kind)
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
        std::array::from_fn(|index| self.me().tower.columns[index].height())
    }

    fn column(&self) -> usize {
        self.me().player.column().index()
    }

    /// The level of the player's feet, in blocks.
    fn level(&self) -> f32 {
        self.me().player.y.now as f32 / BLOCK as f32
    }

    fn top_colours(&self, column: i32) -> String {
        let (_, block) = self.me().tower.top(ColumnId::wrapping(column)).unwrap();
        block.sides.iter().map(|&colour| char::from(b"RYGB"[colour as usize])).collect()
    }

    /// Sends damage at the first seat, as the second seat's match would.
    fn threaten(&mut self, hundredths: u32) -> &mut Self {
        let defender = self.me().strength;
        self.game.round.balance.strike(Seat::SECOND, Damage(hundredths), defender);
        self
    }

    /// Lets the damage land on the next tick.
    fn land(&mut self, input: Input) -> &mut Self {
        self.game.round.comeback = Some(quarters_rules::Ticks::ONE);
        self.tap(input)
    }
}

/// One roll to the right matches the block below, and so does each roll after it.
fn red_carpet() -> Table {
    table(
        "*RRRR .    .    .    .
         #     RBGG RBGG RBGG RBGG",
    )
}
