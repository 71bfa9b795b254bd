//! What lets more people use the menus: the description for screen readers, scanning for a single
//! switch, and the large text view. All three work from the elements that the widgets describe, so a
//! screen needs no code for any of them.

mod announcer;
mod large_text;
mod scanner;

use std::collections::VecDeque;

use quarters_cabinet::{Command, MenuInput, Ui};
use quarters_canvas::ElementKey;
use quarters_canvas::glam::Vec2;
use quarters_host::{ControlAction, Description, DeviceEvent, PointerId, PointerPhase};
use quarters_text::Language;

use crate::input::Devices;
use crate::settings::Settings;
use announcer::Announcer;
use large_text::LargeText;
use scanner::Scanner;

/// No real finger has this number.
const PRETEND_FINGER: PointerId = PointerId::Touch(u64::MAX);
/// A smaller shortfall in size is not worth losing a menu's pictures for.
const MIN_LARGE_TEXT_SCALE: f32 = 1.05;

#[derive(Default)]
pub struct Access {
    pub description: Description,
    /// What a screen reader has asked for. Each frame takes one.
    requests: VecDeque<(ElementKey, ControlAction)>,
    announcer: Announcer,
    scanner: Scanner,
    /// `Some` while it covers the screen.
    large_text: Option<LargeText>,
    /// The player's input, kept for the large text view.
    held_input: MenuInput,
}

impl Access {
    pub fn ask(&mut self, element: ElementKey, action: ControlAction) {
        self.requests.push_back((element, action));
    }

    /// Turns this frame's input into what the screen should get.
    pub fn prepare_input(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        devices: &mut Devices,
        is_playing: bool,
    ) {
        let elements = &self.description.elements;
        // In play there is nothing to scan but a question that the game asks.
        let can_scan = !is_playing || elements.iter().any(|element| element.has_focus);
        let scanned = match settings.scan_seconds() {
            Some(interval) if can_scan => {
                self.scanner.update(elements, &mut ui.input, ui.seconds, interval)
            }
            _ => {
                self.scanner = Scanner::default();
                None
            }
        };
        if let Some((key, action)) = self.requests.pop_front().or(scanned)
            && let Some(element) = self.description.find(key)
            && element.role.is_control()
        {
            if is_playing {
                // A game's questions are answered inside its ticks, which know only devices.
                let at = ui.canvas.viewport().to_canvas(element.area.center());
                point_at(devices, at, action);
            } else {
                ui.input.command = Some(Command { control: element.id, action });
            }
        }
        if let Some(large_text) = &mut self.large_text {
            self.held_input = ui.input;
            ui.input = large_text.input_for_screen(ui.input);
        }
    }

    /// Draws the large text view in place of a menu, if the menu could not be drawn large enough.
    pub fn cover_menu(&mut self, ui: &mut Ui, is_menu: bool) {
        let scale = ui.canvas.viewport().zoom_left_over();
        if !is_menu || ui.canvas.needs_picture || scale < MIN_LARGE_TEXT_SCALE {
            self.large_text = None;
            return;
        }
        let elements = ui.canvas.elements();
        ui.canvas.erase();
        ui.input = std::mem::take(&mut self.held_input);
        self.large_text.get_or_insert_default().show(ui, &elements, scale);
    }

    pub fn end_frame(&mut self, ui: &mut Ui, has_changed_screen: bool) {
        if has_changed_screen {
            self.scanner = Scanner::default();
            self.announcer = Announcer::default();
            self.large_text = self.large_text.take().map(|_| LargeText::default());
        }
        let description = &mut self.description;
        description.language = Language::current().code();
        description.elements = ui.canvas.elements();
        if let Some(news) = self.announcer.update(&description.elements, ui.seconds) {
            description.announcement = news;
        }
        self.scanner.draw(ui, &description.elements);
    }
}

fn point_at(devices: &mut Devices, at: Vec2, action: ControlAction) {
    if action == ControlAction::Activate {
        for phase in [PointerPhase::Down, PointerPhase::Up] {
            devices.event(DeviceEvent::Pointer { id: PRETEND_FINGER, phase, at });
        }
    } else {
        devices.event(DeviceEvent::Pointer {
            id: PointerId::Mouse,
            phase: PointerPhase::Moved,
            at,
        });
    }
}
