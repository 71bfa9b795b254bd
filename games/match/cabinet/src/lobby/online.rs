//! The choices and the portraits in this game's online room.

use match_rules::{Colour, Difficulty, Mode, Setup, ShipModel, Stage};
use quarters_cabinet::online::{Choice, Online, SeatedPlayer};
use quarters_cabinet::{Course, Launch, Ui, cycle};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::sway;
use quarters_canvas::{Canvas, Color, Rect};
use quarters_rules::{Occupant, Seat};
use quarters_text::{message_id, text};

use super::backdrop;
use crate::save::Save;
use crate::scenery::Scenery;
use crate::{MatchMadeInBulletHell, art, names};

pub const ONLINE: Online<MatchMadeInBulletHell> = Online {
    first_setup: Save::chosen_setup,
    choices: &[
        Choice {
            label: message_id!("match-setup-mode"),
            is_chosen_by_host: true,
            value: |setup| names::mode(setup.mode).into(),
            step: |setup, step| {
                setup.mode =
                    cycle(&[Mode::Story, Mode::Endless, Mode::Expedition], setup.mode, step)
            },
        },
        Choice {
            label: message_id!("match-setup-difficulty"),
            is_chosen_by_host: true,
            value: |setup| names::difficulty(setup.difficulty).into(),
            step: |setup, step| setup.difficulty = cycle(&Difficulty::ALL, setup.difficulty, step),
        },
        Choice {
            label: message_id!("match-setup-ship"),
            is_chosen_by_host: true,
            value: |setup| names::ship(setup.ship).into(),
            step: |setup, step| setup.ship = cycle(&ShipModel::ALL, setup.ship, step),
        },
    ],
    rating: |_| 0,
    warm_up: |save| Launch {
        setup: Setup { mode: Mode::Endless, ..save.chosen_setup() },
        occupants: vec![Occupant::Person],
        course: Course::Fresh,
    },
    backdrop: |ui: &mut Ui| backdrop::show(ui, &Scenery::of(Stage::FIRST)),
    portrait,
};

fn portrait(
    canvas: &mut Canvas,
    area: Rect,
    SeatedPlayer { setup, seat, is_ready, time }: SeatedPlayer<Setup>,
) -> &'static str {
    let amplitude = if is_ready { 1.0 } else { 0.3 };
    canvas.placed(area.center(), area.fit(Vec2::ONE).width() / 170.0, |canvas| {
        if seat == Seat::FIRST {
            let position = vec2(20.0 * amplitude * sway(time, 0.4), 0.0);
            let color = art::color_of(setup.colour);
            canvas.glow(Rect::square(position, 200.0), color.fade(0.6));
            art::draw_hull(canvas, setup.ship, position, 2.4, color);
            return text!("match-online-ship");
        }
        for (index, colour) in (0u8..9).zip(Colour::ALL.into_iter().cycle().step_by(5)) {
            let position = 52.0 * vec2(f32::from(index % 3) - 1.0, f32::from(index / 3) - 1.0);
            let hop = 4.0 * amplitude * sway(time + 0.1 * f32::from(index), 1.0);
            art::draw_sprite(
                canvas,
                art::gem(colour),
                position + Vec2::Y * hop,
                50.0,
                Color::WHITE,
            );
        }
        text!("match-online-board")
    })
}
