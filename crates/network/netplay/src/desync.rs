//! Detects a desync by comparing the two players' state hashes.

use std::collections::VecDeque;

use quarters_rules::{StateHash, Ticks};

use crate::NetError;

/// An honest player is never more than a few hashes ahead.
const MAX_PENDING_HASHES: usize = 256;

/// Equal games choose the same ticks to hash, so the two lists must be the same.
#[derive(Default)]
pub struct DesyncDetector {
    local: VecDeque<(Ticks, StateHash)>,
    remote: VecDeque<(Ticks, StateHash)>,
    /// The last tick whose hashes matched.
    agreed: Ticks,
}

impl DesyncDetector {
    pub fn add_local(&mut self, tick: Ticks, hash: StateHash) {
        self.local.push_back((tick, hash));
    }

    pub fn add_remote(&mut self, tick: Ticks, hash: StateHash) {
        if self.remote.len() < MAX_PENDING_HASHES {
            self.remote.push_back((tick, hash));
        }
    }

    /// Compares the hashes that both players have sent, and returns the last tick that matched.
    pub fn agreed_up_to(&mut self) -> Result<Ticks, NetError> {
        while let Some((&local, &remote)) = self.local.front().zip(self.remote.front()) {
            if local != remote {
                return Err(NetError::Desync(local.0.min(remote.0)));
            }
            self.agreed = local.0;
            self.local.pop_front();
            self.remote.pop_front();
        }
        Ok(self.agreed)
    }
}
