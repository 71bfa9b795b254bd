//! What the arcade keeps for each game, whichever screen is open: its save, demo and next seed.
//! `AnyGameSlot` gives the save, the medals and the demo to code that does not know the game.

use std::any::Any;
use std::time::Duration;

use quarters_cabinet::{Cabinet, Saved};
use quarters_canvas::Canvas;
use quarters_rules::{Game, Seed};
use quarters_text::lookup;

use crate::run::Demo;
use crate::saves::Section;
use crate::scores::Player;

pub struct GameSlot<C: Cabinet> {
    pub save: Saved<C::Save>,
    /// The seed of the game's next run or room.
    pub next_seed: Seed,
    /// How many runs in a row have gone badly since the program started.
    pub setbacks: u32,
    demo: Demo<C>,
}

impl<C: Cabinet> GameSlot<C> {
    pub fn new(seed: Seed) -> Self {
        Self { save: Saved::default(), next_seed: seed, setbacks: 0, demo: Demo::new(seed) }
    }

    /// This game's slot, among those of all the games.
    pub fn find(slots: &mut [Box<dyn AnyGameSlot>]) -> &mut Self {
        let mut slots = slots.iter_mut().map(|slot| &mut **slot as &mut dyn Any);
        slots.find_map(|slot| slot.downcast_mut()).expect("a listed game")
    }
}

#[derive(Clone, Copy)]
pub struct MedalStatus {
    /// What wins the medal, as text.
    pub feat: &'static str,
    pub is_won: bool,
}

/// A [`GameSlot`] with its game's types erased.
pub trait AnyGameSlot: Any {
    /// The game's part of the profile, and its key there.
    fn profile_section(&mut self) -> (&'static str, &mut dyn Section);
    fn medals(&self) -> [MedalStatus; 3];
    fn show_demo(&mut self, elapsed: Duration, canvas: &mut Canvas);
}

impl<C: Cabinet> AnyGameSlot for GameSlot<C> {
    fn profile_section(&mut self) -> (&'static str, &mut dyn Section) {
        (C::Game::ID, &mut self.save)
    }

    fn medals(&self) -> [MedalStatus; 3] {
        C::MEDALS.map(|medal| MedalStatus {
            feat: lookup(medal.feat),
            is_won: (medal.is_won)(&self.save),
        })
    }

    fn show_demo(&mut self, elapsed: Duration, canvas: &mut Canvas) {
        self.demo.show(elapsed, canvas);
    }
}

/// Every part of the profile.
pub fn profile_sections<'a>(
    slots: &'a mut [Box<dyn AnyGameSlot>],
    player: &'a mut Saved<Player>,
) -> Vec<(Option<&'static str>, &'a mut dyn Section)> {
    let games = slots.iter_mut().map(|slot| slot.profile_section());
    let mut sections: Vec<_> = games.map(|(key, section)| (Some(key), section)).collect();
    sections.push((Some(Player::SECTION), player));
    sections
}
