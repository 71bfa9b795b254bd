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
}

impl InputState {
    pub fn new(frame: Frame) -> Self {
        Self {
            mappers: Default::default(),
            touch_seat: frame.lone_person().unwrap_or(Seat::FIRST),
            touched: ActionSet::default(),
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
        self.mappers[seat.index()].input(&game.round[seat].player, &controls)
    }
}
