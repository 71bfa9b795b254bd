//! Which match to make.

use quarters_rules::Rng;

use crate::board::{Cells, Prospect, Swap};
use crate::{BulletHell, Colour, Ink};

pub fn choose(game: &BulletHell, wit: u32, rng: &mut Rng) -> Option<Swap> {
    let moves: Vec<_> = game.board.moves().collect();
    if moves.is_empty() || !rng.percent(wit) {
        return moves.get(rng.below(moves.len() as u32) as usize).map(|(swap, _)| *swap);
    }
    let mut bullets = [0; Colour::ALL.len()];
    for bullet in game.field.bullets.iter() {
        if let Ink::Of(colour) = bullet.ink {
            bullets[colour as usize] += 1;
        }
    }
    let fuses = game.board.fuses();
    let worth = |(swap, prospect): &(Swap, Prospect)| {
        let shelter = prospect.colour.map_or(0, |colour| match colour {
            Colour::Purple => game.field.bullets.len() / 3 + bullets[colour as usize],
            _ => bullets[colour as usize],
        });
        let defuses = !(Cells::from(swap.from) & fuses).is_empty();
        40 * prospect.gems + shelter + 150 * usize::from(defuses) + 2 * swap.from.row() as usize
    };
    moves.into_iter().max_by_key(worth).map(|(swap, _)| swap)
}
