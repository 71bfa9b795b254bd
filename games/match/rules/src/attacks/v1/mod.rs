//! The boss phases of rules version 1. They are released, so they never change.

mod clinging_vine;
mod cupids_arrows;
mod first_glance;
mod frosty_reception;
mod full_bloom;
mod head_spin;
mod heartstrings;
mod icebreaker;
mod love_triangle;
mod loves_me_not;
mod mixed_signals;
mod ring_bearer;
mod second_hand;
mod stonewall;
mod till_death;
mod ultimatum;

use super::*;
pub use clinging_vine::CLINGING_VINE;
pub use cupids_arrows::CUPIDS_ARROWS;
pub use first_glance::FIRST_GLANCE;
pub use frosty_reception::FROSTY_RECEPTION;
pub use full_bloom::FULL_BLOOM;
pub use head_spin::HEAD_SPIN;
pub use heartstrings::HEARTSTRINGS;
pub use icebreaker::ICEBREAKER;
pub use love_triangle::LOVE_TRIANGLE;
pub use loves_me_not::LOVES_ME_NOT;
pub use mixed_signals::MIXED_SIGNALS;
pub use ring_bearer::RING_BEARER;
pub use second_hand::SECOND_HAND;
pub use stonewall::STONEWALL;
pub use till_death::TILL_DEATH;
pub use ultimatum::ULTIMATUM;
