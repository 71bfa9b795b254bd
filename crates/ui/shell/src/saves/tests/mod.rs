//! Helpers that the tests of saves share: a running copy of the program, direct file access, and a
//! replay of the toy game.

mod files;
mod ghosts;
mod notices;
mod replays;
mod schedule;
mod transfer;
mod two_tabs;

use quarters_cabinet::Saved;
use quarters_host::{Folder, MemoryStore, Store};
use quarters_rules::toy::{Toy, ToySetup};
use quarters_rules::{Occupant, RulesVersion, Seed};
use quarters_session::{Run, Session};

use super::*;
use crate::tests::toy_cabinet::{GAMES, HAT_PRICE, Purse};

const PROFILE: &str = "profile.json";
const BACKUP: &str = "profile.json.backup";

/// One running copy of the program.
struct Instance {
    store: MemoryStore,
    file: SaveFile,
    purse: Saved<Purse>,
    /// What the last sync told the player.
    notices: String,
}

impl Instance {
    fn start(store: &MemoryStore) -> Self {
        let mut instance = Self {
            store: store.clone(),
            file: SaveFile::profile(),
            purse: Saved::default(),
            notices: String::new(),
        };
        instance.sync();
        instance
    }

    fn sync(&mut self) {
        self.notices = self
            .file
            .sync(&self.store, &mut [(Some("toy"), &mut self.purse)], Durability::Synced)
            .join(" ");
    }

    fn earn(&mut self, coins: u32) -> &mut Self {
        self.purse.change(move |purse| purse.coins += coins);
        self.sync();
        self
    }
}

fn read(store: &MemoryStore, name: &str) -> Vec<u8> {
    store.read(&Folder::Data.file(name), usize::MAX).unwrap().unwrap()
}

fn write(store: &MemoryStore, name: &str, bytes: &[u8]) {
    store.write(&Folder::Data.file(name), bytes).unwrap();
}

fn store_with_coins(coins: u32) -> MemoryStore {
    let store = MemoryStore::default();
    Instance::start(&store).earn(coins);
    store
}

/// A replay file in which the first seat taps its button `taps` times.
fn toy_replay(rules: RulesVersion, seed: Seed, taps: u32) -> Vec<u8> {
    let occupants = vec![Occupant::Person, Occupant::Idle];
    let mut session =
        Session::<Toy>::start(Run { rules, setup: ToySetup::default(), seed, occupants });
    for _ in 0..taps {
        session.tick(|_, _| true);
        session.tick(|_, _| false);
    }
    session.replay().encode()
}
