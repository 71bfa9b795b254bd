//! Queues input signals and hands them to ticks in order, so that none is lost between two ticks.

use std::collections::{BTreeMap, VecDeque};

use quarters_cabinet::Pointer;
use quarters_canvas::glam::Vec2;
use quarters_host::{PadId, PointerId, PointerPhase};

use super::buttons::{Button, Signal};

#[derive(Default)]
pub struct TickQueue {
    waiting: VecDeque<Signal>,
    pub held: Vec<Button>,
    pub pressed: Vec<Button>,
    pub sticks: BTreeMap<PadId, [Vec2; 2]>,
    pub pointers: Vec<Pointer>,
    pub hover: Option<Vec2>,
}

/// Something that can go down or come up only once in a tick.
#[derive(PartialEq)]
enum Switch {
    Button(Button),
    Pointer(PointerId),
}

impl TickQueue {
    pub fn push(&mut self, signal: Signal) {
        self.waiting.push_back(signal);
    }

    /// Takes in signals up to the first that would undo another from this tick. A press and its
    /// release therefore always fall on different ticks, however close they came.
    pub fn step(&mut self) {
        self.clear_last_tick();
        let mut flipped = Vec::new();
        while let Some(&signal) = self.waiting.front() {
            let switch = match signal {
                Signal::Down(button) | Signal::Up(button) => Some(Switch::Button(button)),
                Signal::Pointer(pointer) if pointer.phase != PointerPhase::Moved => {
                    Some(Switch::Pointer(pointer.id))
                }
                _ => None,
            };
            if switch.as_ref().is_some_and(|switch| flipped.contains(switch)) {
                break;
            }
            flipped.extend(switch);
            self.waiting.pop_front();
            self.apply(signal);
        }
    }

    /// Applies every waiting signal.
    pub fn catch_up(&mut self) {
        while !self.waiting.is_empty() {
            self.step();
        }
    }

    /// Lets go of a button early. Its real release then does nothing.
    pub fn release(&mut self, button: Button) {
        self.held.retain(|&held| held != button);
    }

    fn clear_last_tick(&mut self) {
        self.pressed.clear();
        self.hover = None;
        self.pointers.retain(Pointer::is_down);
        for pointer in &mut self.pointers {
            pointer.phase = PointerPhase::Moved;
        }
    }

    fn apply(&mut self, signal: Signal) {
        match signal {
            Signal::Down(button) => {
                self.held.push(button);
                self.pressed.push(button);
            }
            Signal::Up(button) => self.release(button),
            Signal::Stick(pad, stick, tilt) => {
                self.sticks.entry(pad).or_default()[stick as usize] = tilt
            }
            Signal::Pointer(pointer) => {
                match self.pointers.iter_mut().find(|known| known.id == pointer.id) {
                    Some(known) if pointer.phase == PointerPhase::Moved => known.at = pointer.at,
                    Some(known) => *known = pointer,
                    None => self.pointers.push(pointer),
                }
            }
            Signal::Hover(at) => self.hover = Some(at),
        }
    }
}
