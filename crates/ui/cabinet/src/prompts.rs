//! Button prompts: which key or pad button each player should press, how its picture is drawn, and
//! the row of hints that pairs those pictures with labels.

use std::f32::consts::TAU;

use quarters_canvas::glam::{Affine2, Vec2, vec2};
use quarters_canvas::{Align, Canvas, Rect, Shape, Text};
use quarters_host::{PadButton, PadFamily};
use quarters_rules::Seat;
use quarters_text::text;

use crate::Action;
use crate::theme::{self, INK, MUTED, PAPER, RADIUS, SMALL, SPACE};

pub const CAP_HEIGHT: f32 = 32.0;

/// One key or button, as a player would recognise it.
#[derive(Clone, Debug, PartialEq)]
pub enum Cap {
    Key(String),
    /// An arrow key, this many quarter turns clockwise from pointing right.
    Arrow(u8),
    Pad(PadButton, PadFamily),
    /// A touch screen has nothing to show, and a hint that needs a cap is left out.
    Touch,
}

/// The caps of one person's device.
#[derive(Clone, Debug, PartialEq)]
pub struct Caps {
    pub left: Cap,
    pub right: Cap,
    pub up: Cap,
    pub down: Cap,
    pub accept: Cap,
    pub back: Cap,
    /// In the order of the game's actions.
    pub actions: Vec<Cap>,
}

impl Caps {
    pub fn action(&self, action: Action) -> &Cap {
        &self.actions[usize::from(action.0)]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prompts {
    /// For the device that was used last.
    pub alone: Caps,
    /// For each seat, when two people play.
    pub together: [Caps; 2],
    /// For a game in which one person has a use for each set of keys.
    pub second_keys: Caps,
}

impl Prompts {
    pub fn is_touch(&self) -> bool {
        self.alone.accept == Cap::Touch
    }

    pub fn for_seat(&self, seat: Seat, alone: bool) -> &Caps {
        if alone { &self.alone } else { &self.together[seat.index()] }
    }
}

impl Cap {
    pub fn width(&self, canvas: &mut Canvas) -> f32 {
        let text = self.text().map_or(0.0, |text| canvas.measure(Text::new(text, SMALL)).x);
        (text + 2.0 * SPACE).max(CAP_HEIGHT)
    }

    pub fn draw(&self, canvas: &mut Canvas, center: Vec2) {
        if *self == Self::Touch {
            return;
        }
        let area = Rect::around(center, vec2(self.width(canvas), CAP_HEIGHT));
        let radius = if matches!(self, Self::Pad(..)) { CAP_HEIGHT } else { SPACE };
        let face = Rect { max: area.max - vec2(0.0, 3.0), ..area };
        canvas.fill(area.inset(-2.0).rounded(radius + 2.0), INK);
        canvas.fill(area.rounded(radius), MUTED.shade(0.75));
        canvas.fill(face.rounded(radius), PAPER);

        let middle = face.center();
        if let Some(text) = self.text() {
            canvas.undescribed(|canvas| canvas.text(middle, Text::new(text, SMALL).color(INK)));
        } else if let Some(quarters) = self.arrow() {
            let turned = Affine2::from_angle_translation(f32::from(quarters) * TAU / 4.0, middle);
            canvas.transformed(turned, |canvas| {
                canvas.sprite(theme::ARROW, Rect::square(Vec2::ZERO, 17.0), INK)
            });
        } else {
            // The four face buttons, with this one filled in.
            let buttons = [PadButton::North, PadButton::East, PadButton::South, PadButton::West];
            for (button, turns) in buttons.into_iter().zip([0.0, 0.25, 0.5, 0.75]) {
                let (radius, ink) = if matches!(self, Self::Pad(own, _) if *own == button) {
                    (4.5, INK)
                } else {
                    (3.0, INK.fade(0.3))
                };
                canvas.fill(Shape::circle(middle + 7.0 * Shape::bearing(turns), radius), ink);
            }
        }
    }

    /// The cap in words, for a screen reader.
    pub fn name(&self) -> String {
        let arrows = [text!("cap-right"), text!("cap-down"), text!("cap-left"), text!("cap-up")];
        let name = match self {
            Self::Pad(PadButton::North, _) => text!("cap-north"),
            Self::Pad(PadButton::East, _) => text!("cap-east"),
            Self::Pad(PadButton::South, _) => text!("cap-south"),
            Self::Pad(PadButton::West, _) => text!("cap-west"),
            _ if let Some(quarters) = self.arrow() => arrows[usize::from(quarters)],
            _ => self.text().unwrap_or_default(),
        };
        name.into()
    }

    fn text(&self) -> Option<&str> {
        match self {
            Self::Key(label) => Some(label),
            Self::Pad(button, family) => pad_label(*button, *family),
            Self::Arrow(_) | Self::Touch => None,
        }
    }

    fn arrow(&self) -> Option<u8> {
        let directions = [PadButton::Right, PadButton::Down, PadButton::Left, PadButton::Up];
        match self {
            Self::Arrow(quarters) => Some(*quarters),
            Self::Pad(button, _) => {
                directions.iter().position(|known| known == button).map(|at| at as u8)
            }
            Self::Key(_) | Self::Touch => None,
        }
    }
}

/// Face buttons and the d-pad are drawn by their place, and have no label.
fn pad_label(button: PadButton, family: PadFamily) -> Option<&'static str> {
    let [xbox, playstation, nintendo] = match button {
        PadButton::LeftBumper => [text!("pad-left-bumper"), "L1", "L"],
        PadButton::RightBumper => [text!("pad-right-bumper"), "R1", "R"],
        PadButton::LeftTrigger => [text!("pad-left-trigger"), "L2", "ZL"],
        PadButton::RightTrigger => [text!("pad-right-trigger"), "R2", "ZR"],
        PadButton::Start => [text!("pad-start"), text!("pad-options"), "+"],
        PadButton::Select => [text!("pad-select"), text!("pad-share"), "−"],
        _ => return None,
    };
    Some(match family {
        PadFamily::Xbox => xbox,
        PadFamily::PlayStation => playstation,
        PadFamily::Nintendo => nintendo,
    })
}

/// Some caps, and what pressing them does.
pub type Hint<'a> = (&'a [&'a Cap], &'a str);

const CAP_GAP: f32 = 0.75 * SPACE;
const HINT_GAP: f32 = 3.0 * SPACE;
const HINT_MARGIN: f32 = 2.0 * SPACE;

fn hint_text(words: &str, width: f32) -> Text<'_> {
    Text::new(words, SMALL).color(PAPER).align(Align::Left).within(width)
}

/// Draws hints in a row in the middle of `area`, or in two rows if they would not fit.
pub fn draw_hints(canvas: &mut Canvas, area: Rect, hints: &[Hint]) {
    const MIN_HINTS: usize = 3;
    const ROW_PITCH: f32 = CAP_HEIGHT + SPACE / 2.0;
    let room = area.width() - 2.0 * HINT_MARGIN;
    let mut rows: Vec<(f32, Vec<Hint>)> = Vec::new();
    let shown = hints.iter().filter(|(caps, _)| !caps.contains(&&Cap::Touch));
    for (count, &(caps, words)) in shown.enumerate() {
        let caps_width: f32 = caps.iter().map(|cap| cap.width(canvas) + CAP_GAP).sum();
        let width = caps_width + canvas.measure(hint_text(words, room - caps_width)).x;
        match rows.last_mut() {
            Some((used, row)) if *used + HINT_GAP + width <= room => {
                *used += HINT_GAP + width;
                row.push((caps, words));
            }
            // The later hints matter less, and are left out rather than take another row.
            _ if count >= MIN_HINTS => break,
            _ => rows.push((width, vec![(caps, words)])),
        }
    }
    let Some(widest) = rows.iter().map(|&(width, _)| width).reduce(f32::max) else { return };
    let spread = (rows.len() - 1) as f32 * ROW_PITCH;
    let size = vec2(widest + 2.0 * HINT_MARGIN, spread + CAP_HEIGHT + 2.0 * SPACE);
    // A second row goes on top, as hints stand at the foot of things.
    let mut at = area.center() - vec2(0.0, spread);
    let background = Rect::around(at + vec2(0.0, spread / 2.0), size);
    canvas.fill(background.rounded(RADIUS), INK.fade(0.85));
    for (width, row) in rows {
        canvas.undescribed(|canvas| draw_hint_row(canvas, at - vec2(width / 2.0, 0.0), &row, room));
        at.y += ROW_PITCH;
    }
}

fn draw_hint_row(canvas: &mut Canvas, mut at: Vec2, hints: &[Hint], room: f32) {
    for &(caps, words) in hints {
        let start = at.x;
        for cap in caps {
            let width = cap.width(canvas);
            cap.draw(canvas, at + vec2(width / 2.0, 0.0));
            at.x += width + CAP_GAP;
        }
        at.x = canvas.text(at, hint_text(words, room - (at.x - start))).max.x + HINT_GAP;
    }
}

/// Draws a remark on a dark background in the middle of `area`, in as many lines as it needs.
pub fn draw_footnote(canvas: &mut Canvas, area: Rect, words: &str) {
    let text = Text::new(words, SMALL).color(PAPER).wrapped(area.width() - 3.0 * SPACE);
    let size = canvas.measure(text) + vec2(3.0 * SPACE, 2.0 * SPACE);
    let background = Rect::around(area.center(), size.max(vec2(0.0, CAP_HEIGHT + 2.0 * SPACE)));
    canvas.fill(background.rounded(RADIUS), INK.fade(0.85));
    canvas.text(area.center(), text);
}
