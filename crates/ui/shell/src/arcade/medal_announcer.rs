//! Announces newly won medals, once the current run has stopped.

use quarters_text::{lookup, text};

use crate::context::Context;

#[derive(Default)]
pub struct MedalAnnouncer {
    /// Which medals the player knows that they have, by game. It is empty until the first frame, so
    /// medals from earlier visits are not announced.
    known: Vec<[bool; 3]>,
}

impl MedalAnnouncer {
    pub fn announce(&mut self, context: &mut Context, is_playing: bool) {
        if is_playing && !self.known.is_empty() {
            return;
        }
        let mut won = Vec::new();
        for (index, slot) in context.data.slots.iter().enumerate() {
            let medals = slot.medals();
            won.push(medals.map(|medal| medal.is_won));
            let Some(known) = self.known.get(index) else { continue };
            for (rank, medal) in medals.into_iter().enumerate() {
                if medal.is_won && !known[rank] {
                    let game = lookup(context.games[index].info.title);
                    context.notices.info(announcement(rank, game, medal.feat));
                }
            }
        }
        self.known = won;
    }
}

fn announcement(rank: usize, game: &str, feat: &str) -> String {
    match rank {
        0 => text!("shell-medal-won-bronze", game = game, feat = feat),
        1 => text!("shell-medal-won-silver", game = game, feat = feat),
        _ => text!("shell-medal-won-gold", game = game, feat = feat),
    }
}
