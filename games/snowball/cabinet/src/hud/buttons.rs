//! Draws the buttons along the bottom of the screen: the items and the jump.

use quarters_cabinet::theme::{self, GOLD, INK, MUTED, PAPER, SMALL, SPACE};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::Since;
use quarters_canvas::{Canvas, Color, Rect, Shape, Text};
use quarters_text::text;
use snowball_rules::{Event, Item, Refusal, Snowball};

use crate::controls::buttons::{self, Button};
use crate::controls::{InputState, JUMP, SHIELD, SUPER};
use crate::{Frame, art, ball};

#[derive(Default)]
pub struct Buttons {
    /// The time since an event made the jump button wobble.
    since_wobble: Since,
}

impl Buttons {
    pub fn react(&mut self, event: &Event) {
        if matches!(
            event,
            Event::CrystalRow
                | Event::Jumped
                | Event::JumpUnlocked
                | Event::Refused(Refusal::JumpLocked)
        ) {
            self.since_wobble = Since::NOW;
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.since_wobble.advance(seconds);
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: Frame, input_state: &InputState) {
        let game = frame.game;
        for (button, area) in buttons::all(canvas.safe_area(), game) {
            let (action, is_ready) = match button {
                Button::Jump => {
                    draw_jump(
                        canvas,
                        area.inset(-SPACE * self.since_wobble.wobble(0.5, 3.0)),
                        game,
                    );
                    (JUMP, game.jump.is_unlocked)
                }
                Button::Item(item) => {
                    draw_item(canvas, area, game, item);
                    (if item == Item::Shield { SHIELD } else { SUPER }, game.can_use(item))
                }
            };
            if is_ready
                && !input_state.is_pointing
                && let Some(prompts) = frame.prompts
            {
                prompts
                    .alone
                    .action(action)
                    .draw(canvas, area.at(0.5, 0.0) - vec2(0.0, 1.5 * SPACE));
            }
        }
    }
}

fn draw_jump(canvas: &mut Canvas, area: Rect, game: &Snowball) {
    let (ink, label) = match game.jump {
        jump if !jump.is_unlocked => (MUTED.fade(0.75), text!("snowball-button-jump")),
        jump if jump.is_free => (INK, text!("snowball-button-free-jump")),
        _ if game.can_jump() => (PAPER, text!("snowball-button-jump")),
        _ => (MUTED.fade(0.75), text!("snowball-button-jump")),
    };
    canvas.fill(area.pill(), if game.jump.is_free { GOLD } else { INK.fade(0.85) });
    canvas.stroke(
        area.pill(),
        4.0,
        if game.can_jump() { Color::hex(0x5cb0ff) } else { MUTED.fade(0.4) },
    );
    let icon = if game.jump.is_unlocked { art::LEAP } else { theme::LOCK };
    canvas.sprite(icon, Rect::square(area.at(0.5, 0.38), 0.4 * area.width()), ink);
    canvas.text(area.at(0.5, 0.72), Text::new(label, SMALL).color(ink));
}

/// Draws an item's button. While the item is active, a ring shows how much of it is left.
fn draw_item(canvas: &mut Canvas, area: Rect, game: &Snowball, item: Item) {
    let center = area.center();
    let radius = area.width() / 2.0;
    let left = match item {
        Item::Shield => f32::from(game.ball.shield) / f32::from(game.rules.shield_hits),
        Item::Super => game.super_left.fraction_of(game.rules.super_time),
    };
    let count = game.items.count(item);
    canvas.faded(if count > 0 || left > 0.0 { 1.0 } else { 0.35 }, |canvas| {
        canvas.fill(area.pill(), INK.fade(0.85));
        canvas.stroke(area.pill(), 3.0, MUTED.fade(0.4));
        canvas.stroke(Shape::Arc { center, radius, turns: 0.0..left }, 7.0, GOLD);
        match item {
            Item::Shield => {
                ball::draw(canvas, center, 0.48 * radius, game.setup.skin, ball::rolled(0.0));
                ball::draw_shield(canvas, center, 0.56 * radius, 0);
            }
            Item::Super => ball::draw_second_ball(canvas, center, 0.45 * radius, 0.1),
        }
        let badge = Rect::around(area.at(0.88, 0.86), Vec2::splat(3.5 * SPACE));
        canvas.fill(badge.pill(), PAPER);
        canvas.text(
            badge.center(),
            Text::new(&count.to_string(), SMALL).color(INK).within(3.0 * SPACE),
        );
    });
}
