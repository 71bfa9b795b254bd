//! The profile's `high_scores`: the player's key and name, the servers that they have agreed to send
//! runs to, and this device's own boards.

use std::collections::BTreeMap;

use quarters_cabinet::Saved;
use quarters_netplay::ServerAddress;
use quarters_scores::{Name, PlayerKey};
use serde::{Deserialize, Serialize};

use super::LocalEntry;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    #[serde(skip_serializing_if = "String::is_empty")]
    key: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    servers: Vec<String>,
    /// By `GAME/MODE/RULES`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) best_runs: BTreeMap<String, Vec<LocalEntry>>,
}

/// All that is needed to post to a server that the player has joined.
#[derive(Clone)]
pub struct Membership {
    pub server: ServerAddress,
    pub key: PlayerKey,
    pub name: Name,
}

impl Player {
    pub const SECTION: &str = "high_scores";

    pub fn key(&self) -> Option<PlayerKey> {
        PlayerKey::from_text(&self.key)
    }

    /// If two running copies each make a key, the first to be stored is kept.
    pub fn make_key_if_missing(player: &mut Saved<Self>) -> PlayerKey {
        player.key().unwrap_or_else(|| {
            let key = PlayerKey::generate();
            let text = key.to_text();
            player.change(move |player| {
                if player.key().is_none() {
                    player.key = text.clone();
                }
            });
            key
        })
    }

    /// `None` until the player has agreed to send runs to this server.
    pub fn membership(&self, server: ServerAddress) -> Option<Membership> {
        if !self.servers.contains(&server.to_string()) {
            return None;
        }
        Some(Membership { server, key: self.key()?, name: self.name.parse().ok()? })
    }

    pub fn has_joined_any(&self) -> bool {
        !self.servers.is_empty()
    }

    pub fn join(&mut self, server: &ServerAddress, name: &Name) {
        self.leave(server);
        self.servers.push(server.to_string());
        self.name = name.to_string();
    }

    pub fn leave(&mut self, server: &ServerAddress) {
        self.servers.retain(|joined| *joined != server.to_string());
    }
}
