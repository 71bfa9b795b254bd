//! Runs the contract tests that all games share, and checks after every tick of random play that no
//! block is lost, damage takes the marked blocks, and no player is stuck or inside a block.

use std::collections::BTreeSet;

use quarters_rules::contract::Subject;
use quarters_rules::{Rng, Ticks};

use super::*;

quarters_rules::contract_tests!(Topplers);

impl Subject for Topplers {
    fn has_press(input: Input) -> bool {
        input.ability.is_some()
    }

    fn setups() -> Vec<Setup> {
        let puzzle = Mode::Puzzle(puzzle::BUNDLED_PUZZLES[20].puzzle.clone());
        let solo =
            [Mode::Endless, Mode::Tutorial, puzzle].map(|mode| Setup { mode, ..Setup::default() });
        let versus = [
            Setup { classes: [Class::Mason, Class::Sapper], ..Setup::default() },
            Setup {
                classes: [Class::Warden, Class::Duelist],
                best_of: BestOf::Three,
                ..Setup::default()
            },
        ];
        versus.into_iter().chain(solo).collect()
    }

    fn random_input(rng: &mut Rng) -> Input {
        let ability = if rng.percent(6) { Some(rng.pick(&Slot::BOTH)) } else { None };
        Input { ability, ..rng.pick(&[IDLE, LEFT, RIGHT, GRAB, ROLL_LEFT, ROLL_RIGHT]) }
    }

    fn check_tick(&self, before: &Self, events: &[Event]) {
        let is_new_tower =
            self.round_number != before.round_number || events.contains(&Event::Undone);
        if before.phase != Phase::Playing || is_new_tower {
            return;
        }
        // It adds its damage at once, so on the tick that damage lands there is no time to mark it.
        let has_rocket_returned = events.iter().any(|event| event.kind() == "rocket_returned");
        for seat in Seat::BOTH {
            let on_this_tower = |event: &Event| match *event {
                Event::At(at, event) if at == seat => Some(event),
                _ => None,
            };
            let events: Vec<_> = events.iter().filter_map(on_this_tower).collect();
            every_block_is_accounted_for(
                &before.round[seat].tower,
                &self.round[seat].tower,
                &events,
            );
            if !has_rocket_returned {
                the_marked_blocks_went(&before.round, seat, &events);
            }
            the_player_is_outside_every_block(&self.round[seat]);
        }
        if self.round.age.0.is_multiple_of(200) {
            nobody_is_stuck_and_everything_comes_to_rest(self);
        }
    }
}

/// Random play earns little meter, so this test refills the meter on every tick.
#[test]
fn abilities_used_at_any_moment_break_no_invariant() {
    let mut used = BTreeSet::new();
    for seed in (0..72).map(Seed) {
        let classes = [seed.0 % 6, seed.0 / 6 % 6].map(|it| Class::ALL[it as usize]);
        let mut game = Topplers::start(&Setup { classes, ..Setup::default() }, seed);
        let mut rng = seed.stream("inputs");
        let mut inputs = [IDLE; 2];
        for _ in 0..3000 {
            for (seat, input) in Seat::all().zip(&mut inputs) {
                game.round[seat].meter = 300;
                *input = if rng.percent(15) {
                    Topplers::random_input(&mut rng)
                } else {
                    Topplers::predict(*input)
                };
            }
            let before = game.clone();
            let mut events = Vec::new();
            game.tick(&inputs, &mut events);
            game.check_tick(&before, &events);
            used.extend(events.iter().map(GameEvent::kind));
        }
    }
    let abilities =
        Class::ALL.into_iter().flat_map(|class| rules().class(class).abilities).map(<&str>::from);
    assert!(
        abilities.chain(["exploded", "rocket_fired", "defused"]).all(|kind| used.contains(kind))
    );
}

fn ids(tower: &Tower) -> BTreeSet<BlockId> {
    tower.columns.iter().flat_map(Column::blocks).map(|block| block.id).collect()
}

fn every_block_is_accounted_for(before: &Tower, after: &Tower, events: &[SeatEvent]) {
    let mut expected = ids(before);
    let mut new_ids = (before.blocks_made..).map(BlockId);
    for event in events {
        match *event {
            SeatEvent::Raised { blocks, .. } => expected.extend(new_ids.by_ref().take(blocks)),
            SeatEvent::Destroyed { block, .. } => assert!(expected.remove(&block.id)),
            SeatEvent::Planted { replaced, .. } => {
                assert!(expected.remove(&replaced));
                expected.extend(new_ids.next());
            }
            _ => {}
        }
    }
    assert_eq!(ids(after), expected);
    assert_eq!(after.block_count(), expected.len(), "a block is in two places");
}

fn the_marked_blocks_went(before: &Round, seat: Seat, events: &[SeatEvent]) {
    let destroyed = events.iter().filter_map(|event| match *event {
        SeatEvent::Destroyed { block, cause: Cause::Damage, .. } => Some(block.id),
        _ => None,
    });
    let destroyed: BTreeSet<_> = destroyed.collect();
    if destroyed.is_empty() {
        return;
    }
    // Any of these on this very tick moves the marks before a frame can show it.
    let moves_marks = |event: &SeatEvent| {
        use SeatEvent::{Exploded, LineLost, Planted, RocketFired, Rolled, Used};
        matches!(
            event,
            Rolled { .. }
                | LineLost
                | Used { .. }
                | Planted { .. }
                | Exploded { .. }
                | RocketFired { .. }
        )
    };
    if !events.iter().any(moves_marks) {
        let marked = before.marked(seat).map(|cell| before[seat].tower.block(cell).unwrap().id);
        assert_eq!(destroyed, marked.collect());
    }
}

fn the_player_is_outside_every_block(Board { player, tower, .. }: &Board) {
    let mut floor = tower[player.column()].surface();
    if let Some(hold) = player.hold() {
        assert_eq!(tower.grabbable(hold.column).map(|(_, top)| top.id), Some(hold.block));
        match hold.roll {
            // The grid has the block where it is going, not yet where it is.
            Some(_) if hold.column == player.column() => floor -= BLOCK,
            Some(_) => {}
            None => assert_eq!(player.y.now, floor),
        }
    }
    assert!(player.y.now >= floor, "{player:?} is below {floor}");
}

fn nobody_is_stuck_and_everything_comes_to_rest(game: &Topplers) {
    let mut round = game.round.clone();
    let mut play = |input, time: Ticks| {
        for _ in 0..time.0 {
            for board in &mut round.boards {
                board.line_timer = LineTimer::new(rules());
                board.tower.fuses.clear();
            }
            round.pending_damage = PendingDamage::default();
            round.tick([input; 2], &mut Vec::new());
        }
        round.boards.clone()
    };
    let rested = play(IDLE, Ticks::seconds(4));
    for Board { player, tower, .. } in &rested {
        assert_eq!(player.motion, Motion::Standing);
        assert_eq!(player.y.now, tower[player.column()].height() as i32 * BLOCK);
        assert!(tower.sink.now == 0 && !tower.columns.iter().any(Column::is_locked));
    }
    for (from, to) in rested.iter().zip(play(RIGHT, Ticks::seconds(4))) {
        assert!(to.player.x.now - from.player.x.now > BLOCK, "{:?} is stuck", to.player);
    }
}
