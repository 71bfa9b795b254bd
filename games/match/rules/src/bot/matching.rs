//! How a bot chooses a swap: it prefers long chains, colours that absorb many bullets, and fuses.

use quarters_rules::Rng;

use crate::board::{CellSet, Swap, SwapPreview};
use crate::{BulletColour, BulletHell, Colour};

pub fn choose(game: &BulletHell, best_move_percent: u32, rng: &mut Rng) -> Option<Swap> {
    let moves: Vec<_> = game.board.moves().collect();
    if moves.is_empty() || !rng.percent(best_move_percent) {
        return moves.get(rng.below(moves.len() as u32) as usize).map(|(swap, _)| *swap);
    }
    let mut bullets = [0; Colour::ALL.len()];
    for bullet in game.field.bullets.iter() {
        if let BulletColour::Of(colour) = bullet.colour {
            bullets[colour as usize] += 1;
        }
    }
    let fuses = game.board.fuses();
    let value = |(swap, preview): &(Swap, SwapPreview)| {
        let bullets_made_safe = preview.colour.map_or(0, |colour| match colour {
            Colour::Purple => game.field.bullets.len() / 3 + bullets[colour as usize],
            _ => bullets[colour as usize],
        });
        let defuses = !(CellSet::from(swap.from) & fuses).is_empty();
        40 * preview.gems
            + bullets_made_safe
            + 150 * usize::from(defuses)
            + 2 * swap.from.row() as usize
    };
    moves.into_iter().max_by_key(value).map(|(swap, _)| swap)
}
