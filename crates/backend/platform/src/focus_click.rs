//! Tells the click that brings a window back from one that is meant for the arcade. The player
//! cannot see what the first will land on, and it might be Leave.

use std::time::Duration;

use web_time::Instant;

/// Some systems report the focus before the click that gave it, and a frame may come between them.
const MAX_CLICK_DELAY: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, Default)]
pub enum FocusClick {
    #[default]
    NotDue,
    /// The window has lost the focus.
    Due,
    /// The focus has just come back, perhaps by a click.
    DueUntil(Instant),
}

impl FocusClick {
    pub fn gain_focus(&mut self, now: Instant) {
        if let Self::Due = self {
            *self = Self::DueUntil(now + MAX_CLICK_DELAY);
        }
    }

    /// Whether a press that comes now only gives the focus.
    pub fn takes_press(&mut self, now: Instant) -> bool {
        match std::mem::take(self) {
            Self::NotDue => false,
            Self::Due => true,
            Self::DueUntil(deadline) => now <= deadline,
        }
    }
}

#[test]
fn only_the_press_that_comes_with_the_focus_is_taken() {
    let now = Instant::now();
    for (delay, is_taken) in [(Duration::ZERO, true), (2 * MAX_CLICK_DELAY, false)] {
        let mut click = FocusClick::Due;
        click.gain_focus(now);
        assert_eq!(
            [click.takes_press(now + delay), click.takes_press(now + delay)],
            [is_taken, false]
        );
    }
    let mut first_focus = FocusClick::default();
    first_focus.gain_focus(now);
    assert!(!first_focus.takes_press(now));
}
