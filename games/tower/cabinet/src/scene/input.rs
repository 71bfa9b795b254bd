//! The input state of a game: each seat's keys, and the touch buttons that are held.

use quarters_cabinet::{ActionSet, Controls};
use quarters_rules::Seat;
use tower_rules::{Input, Topplers};

use crate::Frame;
use crate::controls::InputMapper;
use crate::touch::TouchButtons;

pub struct InputState {
    mappers: [InputMapper; 2],
    /// The seat that the touch buttons control.
    touch_seat: Seat,
    /// The touch buttons that fingers are on.
    pub touched: ActionSet,
    /// A direction has been held since the last lesson ended. It would walk the player off the
    /// block that the next lesson is about.
    is_heading_stale: bool,
}

impl InputState {
    pub fn new(frame: Frame) -> Self {
        Self {
            mappers: Default::default(),
            touch_seat: frame.lone_person().unwrap_or(Seat::FIRST),
            touched: ActionSet::default(),
            is_heading_stale: frame.game.setup.mode.is_teaching() && frame.game.round_number > 1,
        }
    }

    pub fn read(&mut self, game: &Topplers, seat: Seat, controls: &Controls) -> Input {
        let mut controls = controls.clone();
        if seat == self.touch_seat {
            let buttons = TouchButtons::new(controls.viewport.safe_area(), &game.setup.mode);
            self.touched = buttons.held(&controls);
            controls.held = controls.held | self.touched;
            controls.pressed = controls.pressed | buttons.pressed(&controls);
        }
        let mut input = self.mappers[seat.index()].input(&game.round[seat].player, &controls);
        self.is_heading_stale &= input.heading.is_some();
        if self.is_heading_stale {
            input.heading = None;
        }
        input
    }
}
