//! What a player chooses in an online room.

use quarters_cabinet::online::{Choice, Online, SeatedPlayer};
use quarters_cabinet::{Ui, cycle};
use quarters_canvas::{Canvas, Rect};
use tower_rules::{BestOf, Class, Setup};

use super::characters::draw_on_blocks;
use crate::figure::{Act, Figure};
use crate::sky::Sky;
use crate::{TowerTopplers, names, sounds};

pub const ONLINE: Online<TowerTopplers> = Online {
    first_setup: |save| Setup { best_of: save.best_of, classes: save.classes, ..Setup::default() },
    choices: &[
        Choice {
            label: "Character",
            is_chosen_by_host: false,
            value: |wish| names::class_name(wish.classes[0]).into(),
            step: |wish, step| wish.classes[0] = cycle(&Class::ALL, wish.classes[0], step),
        },
        Choice {
            label: "Length",
            is_chosen_by_host: true,
            value: |wish| names::length(wish.best_of),
            step: |wish, step| wish.best_of = cycle(&BestOf::ALL, wish.best_of, step),
        },
    ],
    backdrop,
    portrait,
};

fn backdrop(ui: &mut Ui) {
    ui.cues.music = Some(sounds::LOBBY.music());
    let sky = Sky { time: ui.time, lateness: 0.0, turn: 0.0 };
    sky.draw_behind(ui.canvas);
    ui.canvas.end_backdrop();
    sky.draw_in_front(ui.canvas);
}

fn portrait(
    canvas: &mut Canvas,
    area: Rect,
    SeatedPlayer { setup, seat, is_ready, time }: SeatedPlayer<Setup>,
) -> &'static str {
    let class = setup.classes[seat.index()];
    let figure = Figure::posed(class, if is_ready { Act::Cheer } else { Act::Stand }, time);
    // A cheer hops.
    let room = Rect { min: area.at(0.0, 0.14), ..area };
    draw_on_blocks(canvas, room.fit([0.8, 1.0].into()), &figure, class, seat);
    names::class_name(class)
}
