//! What must hold after every tick, whatever the input.

use std::collections::BTreeSet;

use quarters_rules::contract::Subject;
use quarters_rules::{Rng, Ticks};

use super::*;

quarters_rules::contract_tests!(Topplers);

impl Subject for Topplers {
    fn setups() -> Vec<Setup> {
        [BestOf::One, BestOf::Three].map(|best_of| Setup { best_of, ..Setup::default() }).into()
    }

    fn random_input(rng: &mut Rng) -> Input {
        rng.pick(&[IDLE, LEFT, RIGHT, GRAB, ROLL_LEFT, ROLL_RIGHT])
    }

    fn check_tick(&self, before: &Self, events: &[Event]) {
        if before.phase != Phase::Playing {
            return;
        }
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
            the_marked_blocks_went(&before.round, seat, &events);
            the_player_is_outside_every_block(&self.round[seat]);
        }
        if self.round.age.0.is_multiple_of(200) {
            nobody_is_stuck_and_everything_comes_to_rest(self);
        }
    }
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
    // A roll or a lost line on this very tick moves the marks before any frame can show it.
    if !events.iter().any(|event| matches!(event, SeatEvent::Rolled { .. } | SeatEvent::LineLost)) {
        let marked = before.marked(seat).map(|cell| before[seat].tower.block(cell).unwrap().id);
        assert_eq!(destroyed, marked.collect());
    }
}

fn the_player_is_outside_every_block(Contender { player, tower, .. }: &Contender) {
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
            round.contenders.iter_mut().for_each(|side| side.line_timer = LineTimer::default());
            round.balance = Balance::default();
            round.tick(&[input; 2], &mut Vec::new());
        }
        round.contenders.clone()
    };
    let rested = play(IDLE, Ticks::seconds(4));
    for Contender { player, tower, .. } in &rested {
        assert_eq!(player.motion, Motion::Standing);
        assert_eq!(player.y.now, tower[player.column()].height() as i32 * BLOCK);
        assert!(tower.sink.now == 0 && !tower.columns.iter().any(Column::is_locked));
    }
    for (from, to) in rested.iter().zip(play(RIGHT, Ticks::seconds(4))) {
        assert!(to.player.x.now - from.player.x.now > BLOCK, "{:?} is stuck", to.player);
    }
}
