//! What a player chooses in an online room.

use match_rules::{Colour, Difficulty, Mode, Setup, Stage};
use quarters_cabinet::online::{Choice, Online, SeatedPlayer};
use quarters_cabinet::{Ui, cycle};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::sway;
use quarters_canvas::{Canvas, Color, Rect};
use quarters_rules::Seat;

use crate::view::backdrop::Scenery;
use crate::{MatchMadeInBulletHell, art, names};

pub const ONLINE: Online<MatchMadeInBulletHell> = Online {
    first_setup: |save| Setup {
        difficulty: save.difficulty,
        colour: save.colour,
        ..Setup::default()
    },
    choices: &[
        Choice {
            label: "Mode",
            is_chosen_by_host: true,
            value: |wish| names::mode(wish.mode).into(),
            step: |wish, step| wish.mode = cycle(&[Mode::Story, Mode::Endless], wish.mode, step),
        },
        Choice {
            label: "Difficulty",
            is_chosen_by_host: true,
            value: |wish| names::difficulty(wish.difficulty).into(),
            step: |wish, step| wish.difficulty = cycle(&Difficulty::ALL, wish.difficulty, step),
        },
        Choice {
            label: "Ship",
            is_chosen_by_host: true,
            value: |wish| names::colour(wish.colour).into(),
            step: |wish, step| wish.colour = cycle(&Colour::ALL, wish.colour, step),
        },
    ],
    backdrop: |ui: &mut Ui| super::show_scenery(ui, &Scenery::of(Stage::FIRST)),
    portrait,
};

fn portrait(
    canvas: &mut Canvas,
    area: Rect,
    SeatedPlayer { setup, seat, is_ready, time }: SeatedPlayer<Setup>,
) -> &'static str {
    let liveliness = if is_ready { 1.0 } else { 0.3 };
    canvas.placed(area.center(), area.fit(Vec2::ONE).width() / 170.0, |canvas| {
        if seat == Seat::FIRST {
            let (at, color) =
                (vec2(20.0 * liveliness * sway(time, 0.4), 0.0), art::paint(setup.colour));
            canvas.glow(Rect::square(at, 200.0), color.fade(0.6));
            art::draw_hull(canvas, at, 2.4, color);
            return "Flies the ship";
        }
        for (place, colour) in (0u8..9).zip(Colour::ALL.into_iter().cycle().step_by(5)) {
            let at = 52.0 * vec2(f32::from(place % 3) - 1.0, f32::from(place / 3) - 1.0);
            let hop = 4.0 * liveliness * sway(time + 0.1 * f32::from(place), 1.0);
            art::stamp(canvas, art::gem(colour), at + Vec2::Y * hop, 50.0, Color::WHITE);
        }
        "Plays the board"
    })
}
