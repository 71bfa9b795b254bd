//! Draws the HUD's two ability buttons, with each one's name, cost, readiness and key. The character
//! select screen uses the same badges.

use quarters_cabinet::theme::{self, BODY, GOLD, INK, MUTED, PAPER, SMALL, SPACE};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Since, pulse};
use quarters_canvas::{Canvas, Color, Rect, Shape};
use quarters_rules::Seat;
use tower_rules::{Ability, Lesson, Rules, SeatEvent, Slot, Topplers};

use crate::Frame;
use crate::art::{self, PURPLE};
use crate::controls::ABILITIES;
use crate::names::ability_name;

const RADIUS: f32 = 28.0;
/// From one badge to the next, which leaves room for their names.
const PITCH: f32 = 84.0;

/// Draws an ability's icon on a disc, with a pip for each segment that it costs.
pub fn draw_badge(canvas: &mut Canvas, rules: &Rules, ability: Ability, readiness: f32, time: f32) {
    let is_ready = readiness >= 1.0;
    if is_ready {
        canvas.glow(
            Rect::square(Vec2::ZERO, 4.2 * RADIUS),
            PURPLE.fade(0.6 + 0.3 * pulse(time, 1.0)),
        );
    }
    canvas.fill(
        Shape::circle(Vec2::ZERO, RADIUS),
        if is_ready { PURPLE } else { theme::ROW.shade(1.3) },
    );
    let ring =
        Shape::Arc { center: Vec2::ZERO, radius: RADIUS - 1.0, turns: 0.0..readiness.min(1.0) };
    canvas.stroke(ring, 3.0, if is_ready { GOLD } else { PURPLE });
    let tint = if is_ready { Color::WHITE } else { MUTED.fade(0.7) };
    canvas.sprite(art::ability(ability), Rect::square(Vec2::ZERO, 1.4 * RADIUS), tint);
    let segments = rules.segments(ability);
    for pip in 0..segments {
        let at = vec2(11.0 * (f32::from(pip) - f32::from(segments - 1) / 2.0), RADIUS);
        canvas.fill(Shape::circle(at, 6.0), INK);
        canvas.fill(Shape::circle(at, 4.0), PURPLE.mix(Color::WHITE, 0.4));
    }
}

/// In a narrower HUD a computer's buttons would run into the minimap.
const MIN_HUD_WIDTH: f32 = 440.0;

pub fn center(area: Rect, slot: Slot) -> Vec2 {
    area.at(0.0, 1.0) + vec2(138.0 + PITCH * f32::from(slot as u8), -RADIUS - 3.0 * SPACE)
}

/// The ability that a lesson is waiting for.
pub fn ability_to_press(game: &Topplers) -> Option<(Slot, Ability)> {
    let Some(Lesson::Ability(ability)) = game.lesson() else { return None };
    let abilities = game.round[Seat::FIRST].abilities?;
    let slot = Slot::BOTH.into_iter().find(|&slot| abilities[slot as usize] == ability)?;
    (!game.tutorial.has_used_ability).then_some((slot, ability))
}

#[derive(Default)]
pub struct AbilityButtons {
    /// When each button was last pressed to no effect.
    refused: [Since; 2],
}

impl AbilityButtons {
    pub fn react(&mut self, event: &SeatEvent) {
        if let SeatEvent::AbilityRefused { slot } = *event {
            self.refused[slot as usize] = Since::NOW;
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        for since in &mut self.refused {
            since.advance(seconds);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, frame: Frame, seat: Seat, time: f32) {
        let round = &frame.game.round;
        let own = &frame.game.round[seat];
        let is_person = frame.occupants[seat.index()].is_person();
        if !is_person && area.width() < MIN_HUD_WIDTH {
            return;
        }
        let caps = match frame.prompts {
            Some(prompts) if is_person => {
                Some(prompts.for_seat(seat, frame.lone_person().is_some()))
            }
            _ => None,
        };
        for (slot, ability) in Slot::BOTH.into_iter().zip(own.abilities.into_iter().flatten()) {
            let index = slot as usize;
            let at = center(area, slot);
            let saved = f32::from(own.meter) / f32::from(round.rules.cost(ability));
            let readiness = if round.usable(seat, slot).is_some() { 1.0 } else { saved.min(0.999) };
            let shake = Vec2::X * 9.0 * self.refused[index].wobble(0.3, 9.0);
            canvas.placed(at + shake, 1.0, |canvas| {
                draw_badge(canvas, round.rules, ability, readiness, time)
            });
            let name = theme::sign(ability_name(ability), SMALL);
            canvas.text(
                at + vec2(0.0, RADIUS + 2.2 * SPACE),
                name.color(if readiness < 1.0 { PAPER } else { GOLD }),
            );
            if ability_to_press(frame.game).is_some_and(|(wanted, _)| wanted == slot) {
                let ring = Shape::circle(at, RADIUS + 6.0 + 8.0 * pulse(time, 1.2));
                canvas.stroke(ring, 5.0, GOLD);
            }
            let modifiers = own.player.modifiers;
            let left = match ability {
                Ability::Crane => modifiers.crane_moves.into(),
                Ability::Overdrive => modifiers.overdrive.as_seconds().ceil() as u32,
                Ability::Strike => modifiers.strike_rolls.into(),
                Ability::Buttress => own.buttressed_lines.into(),
                _ => 0,
            };
            if left > 0 {
                canvas.text(at, theme::sign(&left.to_string(), 1.4 * BODY).color(GOLD));
            }
            if let Some(caps) = caps {
                let cap = caps.action(ABILITIES[index]);
                canvas.faded(0.55 + 0.45 * readiness.floor(), |it| {
                    cap.draw(it, at - Vec2::Y * (RADIUS + 20.0))
                });
            }
        }
    }
}
