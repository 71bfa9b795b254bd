//! Keeps a question that interrupts play from being answered by presses that were meant for the
//! game. The question takes answers only after a pause in the tapping.

use quarters_rules::Ticks;

use crate::{Controls, Nav};

/// How long a question ignores presses at least.
pub const ANSWER_DELAY: Ticks = Ticks(30);
/// People who keep tapping leave shorter gaps than this.
const PAUSE_SECONDS: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub struct AnswerGuard {
    seconds_left: f32,
}

impl Default for AnswerGuard {
    fn default() -> Self {
        Self { seconds_left: ANSWER_DELAY.as_seconds() }
    }
}

impl AnswerGuard {
    /// Lets time pass, and says whether a press now is an answer. Once true, it stays true.
    pub fn allows(&mut self, seconds: f32, has_press: bool) -> bool {
        if self.seconds_left <= 0.0 {
            return true;
        }
        self.seconds_left = if has_press { PAUSE_SECONDS } else { self.seconds_left - seconds };
        false
    }

    /// The same for one tick of a game. A finger that is still down counts as a press.
    pub fn allows_in_play(&mut self, controls: &Controls) -> bool {
        let has_press = controls.nav == Some(Nav::Accept) || !controls.pointers.is_empty();
        self.allows(Ticks::ONE.as_seconds(), has_press)
    }
}

#[test]
fn steady_tapping_is_never_an_answer_and_any_press_after_a_pause_is() {
    let mut guard = AnswerGuard::default();
    for tenth in 0..100 {
        assert!(!guard.allows(0.1, tenth % 5 == 4));
    }
    for _ in 0..7 {
        guard.allows(0.1, false);
    }
    assert!(guard.allows(0.1, true) && guard.allows(0.1, true));
}
