//! Switch scanning: a ring moves from control to control by itself, and one button chooses. A long
//! row of controls is one stop, and choosing it scans along it.

use std::ops::Range;

use quarters_cabinet::theme::{INK, MINT, RADIUS, SPACE};
use quarters_cabinet::{MenuInput, Nav, Ui};
use quarters_canvas::glam::Vec2;
use quarters_canvas::{Element, ElementKey, Rect, Shape};
use quarters_host::ControlAction;

/// A row of at least this many controls is scanned as a group.
const MIN_GROUP: usize = 4;
/// The first stop of a screen or of a group lasts this many times longer, as it comes unforeseen.
const FIRST_STOP_FACTOR: f32 = 1.5;

#[derive(Default)]
pub struct Scanner {
    /// `None` until the screen has controls.
    place: Option<Place>,
    seconds_left: f32,
    /// The controls at the last frame, by which a new page is noticed.
    keys: Vec<ElementKey>,
}

#[derive(Clone, Copy)]
struct Place {
    /// An index into the stops.
    stop: usize,
    /// Whether the ring is on this one stop of a group, rather than round all of it.
    is_inside: bool,
}

#[derive(Clone, Copy)]
struct Stop {
    key: ElementKey,
    action: ControlAction,
    /// In pixels.
    area: Rect,
    has_focus: bool,
}

/// A value has one stop for down and one for up.
fn stops_of(elements: &[Element]) -> Vec<Stop> {
    let mut stops = Vec::new();
    for &Element { role, key, area, has_focus, .. } in elements {
        let actions: &[_] = match role {
            _ if role.has_steps() => &[ControlAction::Decrease, ControlAction::Increase],
            _ if role.is_control() => &[ControlAction::Activate],
            _ => &[],
        };
        stops.extend(actions.iter().map(|&action| Stop { key, action, area, has_focus }));
    }
    stops
}

/// The stops that are scanned together with this one. A stop in a short row is on its own.
fn group_of(stops: &[Stop], index: usize) -> Range<usize> {
    let middle = stops[index].area.center().y;
    let is_in_row = |stop: &&Stop| (stop.area.center().y - middle).abs() < 1.0;
    let start = index - stops[..index].iter().rev().take_while(is_in_row).count();
    let end = index + stops[index..].iter().take_while(is_in_row).count();
    if end - start >= MIN_GROUP { start..end } else { index..index + 1 }
}

impl Scanner {
    /// Takes the switch's press out of `input`. Returns what to do to which control.
    pub fn update(
        &mut self,
        elements: &[Element],
        input: &mut MenuInput,
        seconds: f32,
        interval: f32,
    ) -> Option<(ElementKey, ControlAction)> {
        let stops = stops_of(elements);
        let keys = Vec::from_iter(stops.iter().map(|stop| stop.key));
        let kept = keys.iter().filter(|key| self.keys.contains(key)).count();
        let is_new_page = 2 * kept < keys.len();
        self.keys = keys;
        // Someone who helps may use the arrows, and the ring then goes on from their focus.
        let is_moved = input.nav().is_some_and(|nav| nav != Nav::Accept);
        if stops.is_empty() || is_moved {
            self.place = None;
            return None;
        }
        let Some(place) = self.place.as_mut().filter(|it| it.stop < stops.len() && !is_new_page)
        else {
            let stop = stops.iter().position(|stop| stop.has_focus).unwrap_or(0);
            self.place = Some(Place { stop, is_inside: true });
            self.seconds_left = FIRST_STOP_FACTOR * interval;
            return None;
        };
        let group = group_of(&stops, place.stop);
        if input.press.take_if(|press| press.nav == Nav::Accept).is_some() {
            self.seconds_left = FIRST_STOP_FACTOR * interval;
            if group.len() == 1 || place.is_inside {
                return Some((stops[place.stop].key, stops[place.stop].action));
            }
            *place = Place { stop: group.start, is_inside: true };
        } else {
            self.seconds_left -= seconds;
            if self.seconds_left > 0.0 {
                return None;
            }
            self.seconds_left = interval;
            place.is_inside &= place.stop + 1 < group.end;
            place.stop = if place.is_inside { place.stop + 1 } else { group.end % stops.len() };
        }
        Some((stops[place.stop].key, ControlAction::Focus))
    }

    pub fn draw(&self, ui: &mut Ui, elements: &[Element]) {
        let stops = stops_of(elements);
        let Some(place) = self.place.filter(|place| place.stop < stops.len()) else { return };
        let stop = stops[place.stop];
        let ringed =
            if place.is_inside { place.stop..place.stop + 1 } else { group_of(&stops, place.stop) };
        let mut pixels = stop.area;
        for other in &stops[ringed] {
            pixels =
                Rect { min: pixels.min.min(other.area.min), max: pixels.max.max(other.area.max) };
        }
        let viewport = ui.canvas.viewport();
        let ring =
            Rect { min: viewport.to_canvas(pixels.min), max: viewport.to_canvas(pixels.max) }
                .inset(-0.75 * SPACE);
        ui.canvas.stroke(ring.rounded(RADIUS + 4.0), 10.0, INK);
        ui.canvas.stroke(ring.rounded(RADIUS + 4.0), 5.0, MINT);
        let (side, step) = match stop.action {
            ControlAction::Decrease => (0.0, -1),
            ControlAction::Increase => (1.0, 1),
            ControlAction::Activate | ControlAction::Focus => return,
        };
        let badge = ring.at(side, 0.5) - Vec2::X * step as f32 * SPACE / 2.0;
        ui.canvas.fill(Shape::circle(badge, 2.25 * SPACE), MINT);
        ui.chevron(badge, step, INK);
    }
}
