//! Compares the two players' state hashes.

use std::collections::VecDeque;

use quarters_rules::{StateHash, Ticks};

use crate::NetError;

/// An honest player is never more than a few ahead.
const MAX_UNANSWERED: usize = 256;

/// Equal games choose the same ticks to hash, so the two lists must be the same.
#[derive(Default)]
pub struct Audit {
    own: VecDeque<(Ticks, StateHash)>,
    theirs: VecDeque<(Ticks, StateHash)>,
    agreed: Ticks,
}

impl Audit {
    pub fn note(&mut self, tick: Ticks, hash: StateHash) {
        self.own.push_back((tick, hash));
    }

    pub fn hear(&mut self, tick: Ticks, hash: StateHash) {
        self.theirs.extend((self.theirs.len() < MAX_UNANSWERED).then_some((tick, hash)));
    }

    pub fn agreed_up_to(&mut self) -> Result<Ticks, NetError> {
        while let Some((&own, &theirs)) = self.own.front().zip(self.theirs.front()) {
            if own != theirs {
                return Err(NetError::Desync(own.0.min(theirs.0)));
            }
            self.agreed = own.0;
            self.own.pop_front();
            self.theirs.pop_front();
        }
        Ok(self.agreed)
    }
}
