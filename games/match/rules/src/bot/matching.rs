//! How a bot chooses a swap: it prefers long chains, colours that absorb many bullets, fuses, and
//! whatever counters the boss. It avoids thorns.

use quarters_rules::Rng;

use crate::board::{CellSet, Clear, CurseKind, Swap, SwapPreview};
use crate::{BulletColour, BulletHell, Colour, Counter, CounterProgress};

pub fn choose(game: &BulletHell, best_move_percent: u32, rng: &mut Rng) -> Option<Swap> {
    let moves: Vec<_> = game.board.moves().collect();
    if moves.is_empty() || !rng.percent(best_move_percent) {
        return moves.get(rng.below(moves.len() as u32) as usize).map(|(swap, _)| *swap);
    }
    let mut bullets = [0; Colour::ALL.len()];
    for bullet in game.field.bullets.iter() {
        if let BulletColour::Of(colour) = bullet.colour
            && game.field.ship.can_absorb()
        {
            bullets[colour as usize] += 1;
        }
    }
    let fuses = game.board.fuses();
    let thorns = game.board.cursed_with(CurseKind::Thorn);
    let leeches = game.board.cursed_with(CurseKind::Leech);
    let counter = game.director.counter.filter(|progress| !progress.is_made(game.rules));
    let value = |(swap, preview): &(Swap, SwapPreview)| {
        let bullets_made_safe = preview.colour.map_or(0, |colour| match colour {
            Colour::Purple => game.field.bullets.len() / 3 + bullets[colour as usize],
            _ => bullets[colour as usize],
        });
        let defuses = !(CellSet::from(swap.from) & fuses).is_empty();
        let clears =
            |gems: CellSet| !gems.is_empty() && game.board.gems_matched_by(*swap).overlaps(gems);
        let counters =
            counter.is_some_and(|progress| helps_counter(game, progress, *swap, *preview));
        let pairs = game.kept_chain.is_some_and(|kept| Some(kept.colour) == preview.colour);
        40 * preview.gems
            + 150 * usize::from(counters)
            + 150 * usize::from(!clears(thorns))
            + 80 * usize::from(clears(leeches))
            + 60 * usize::from(pairs)
            + bullets_made_safe
            + 150 * usize::from(defuses)
            + 2 * swap.from.row() as usize
    };
    moves.into_iter().max_by_key(value).map(|(swap, _)| swap)
}

/// A bot makes no attempt to time the beat, or to foresee a cascade.
fn helps_counter(
    game: &BulletHell,
    progress: CounterProgress,
    swap: Swap,
    preview: SwapPreview,
) -> bool {
    let board = &game.board;
    let gems = board.gems_matched_by(swap);
    match progress.counter {
        Counter::SameColour => preview.colour == Some(game.field.ship.colour),
        Counter::Detonate => gems.overlaps(board.cells_where(|gem| gem.kind.is_special())),
        Counter::ThawColumn => gems.neighbours().overlaps(board.cursed_with(CurseKind::Ice)),
        Counter::Lift(CurseKind::Ember) => {
            gems.neighbours().overlaps(board.cursed_with(CurseKind::Ember))
        }
        Counter::Lift(kind) => gems.overlaps(board.cursed_with(kind)),
        _ => {
            let cells = board.cells_matched_by(swap);
            let centre = swap.to().filter(|&to| cells.contains(to)).unwrap_or(swap.from);
            let clear = preview.colour.map(|colour| Clear { cells, centre, colour, depth: 0 });
            clear.is_some_and(|clear| progress.gain_from(game.rules, clear) > 0)
        }
    }
}
