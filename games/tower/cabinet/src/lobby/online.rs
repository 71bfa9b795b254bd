//! The game's part of an online room: the choices of class and length, the backdrop and each
//! player's portrait.

use quarters_cabinet::online::{Choice, Online, SeatedPlayer};
use quarters_cabinet::{Ui, cycle};
use quarters_canvas::{Canvas, Rect};
use quarters_text::message_id;
use tower_rules::{BestOf, Class, Setup};

use super::characters::draw_on_blocks;
use crate::figure::{Animation, Character, Figure, Outfit};
use crate::opponent::Opponent;
use crate::run_choice::RunChoice;
use crate::sky::Sky;
use crate::{TowerTopplers, names, sounds};

pub const ONLINE: Online<TowerTopplers> = Online {
    first_setup: |save| Setup {
        best_of: save.best_of,
        classes: save.classes(),
        ..Setup::default()
    },
    choices: &[
        Choice {
            label: message_id!("tower-menu-character"),
            is_chosen_by_host: false,
            value: |setup| names::class_name(setup.classes[0]).into(),
            step: |setup, step| setup.classes[0] = cycle(&Class::ALL, setup.classes[0], step),
        },
        Choice {
            label: message_id!("tower-menu-length"),
            is_chosen_by_host: true,
            value: |setup| names::length(setup.best_of),
            step: |setup, step| setup.best_of = cycle(&BestOf::ALL, setup.best_of, step),
        },
    ],
    rating: |save| save.rating.points,
    warm_up: |save| RunChoice::Computer(Opponent::Rival(save.rating.even_rival())).launch(save),
    backdrop,
    portrait,
};

fn backdrop(ui: &mut Ui) {
    ui.cues.music = Some(sounds::LOBBY.music());
    let sky = Sky { arena: None, time: ui.time, darkness: 0.0, turn: 0.0 };
    sky.draw_behind(ui.canvas);
    ui.canvas.end_scenery();
    ui.canvas.end_backdrop();
    sky.draw_in_front(ui.canvas);
    ui.canvas.end_world(sky.look());
}

fn portrait(
    canvas: &mut Canvas,
    area: Rect,
    SeatedPlayer { setup, seat, is_ready, time }: SeatedPlayer<Setup>,
) -> &'static str {
    let class = setup.classes[seat.index()];
    let figure =
        Figure::posed(class, if is_ready { Animation::Cheer } else { Animation::Stand }, time);
    let outfit = Outfit::for_seat(seat, setup.classes, &[]);
    // The top is left free for the hop of a cheer.
    let room = Rect { min: area.at(0.0, 0.14), ..area };
    draw_on_blocks(canvas, room.fit([0.8, 1.0].into()), &figure, Character { class, outfit }, seat);
    names::class_name(class)
}
