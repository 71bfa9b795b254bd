//! The ladder screen: its four rivals, and how far up the player is.

use quarters_cabinet::theme::{self, BODY, GOLD, MINT, MUTED, PAPER, SMALL, SPACE};
use quarters_cabinet::{Menu, Row, Saved, Ui};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Color, Rect, Text};
use quarters_text::text;
use tower_rules::Colour::{Blue, Green, Red, Yellow};
use tower_rules::Rung;
use tower_rules::puzzle::Medal;

use super::next::Next;
use crate::art;
use crate::figure::{Animation, Figure};
use crate::names::{self, class_name};
use crate::opponent::Opponent;
use crate::run_choice::RunChoice;
use crate::save::Save;

const PICTURE: Vec2 = vec2(520.0, 400.0);
const BLOCK: f32 = 52.0;

#[derive(Clone, Copy)]
enum Item {
    Climb,
    Ladder,
}

pub fn show(ui: &mut Ui, menu: &mut Menu, save: &mut Saved<Save>) -> Option<Next> {
    let mut page = ui.page().at_most(vec2(980.0, 860.0));
    if ui.header(&mut page, text!("tower-menu-ladder")) {
        return Some(Next::MODES);
    }
    let rung = save.rung();
    let is_wide = page.width() > 780.0;
    let height = Menu::height(2);
    let menu_area =
        if is_wide { page.cut_right(340.0) } else { page.cut_bottom(height + 3.0 * SPACE) };
    let panel = page.inset(SPACE).fit(PICTURE);
    ui.panel(panel);
    let time = ui.time;
    ui.canvas.placed(panel.min, panel.width() / PICTURE.x, |canvas| {
        draw_rivals(canvas, save, rung, time)
    });

    let rows = [
        Row::button(
            Item::Climb,
            if rung.step() == 0 {
                text!("tower-ladder-start")
            } else {
                text!("tower-ladder-continue")
            },
        ),
        Row::choice(Item::Ladder, text!("tower-menu-ladder"), names::ladder(rung.ladder())),
    ];
    let picked = menu.show(ui, menu_area.inset(SPACE).at_most(vec2(420.0, height)), &rows)?;
    match picked.id {
        Item::Climb => Some(Next::Characters(RunChoice::Ladder(rung))),
        Item::Ladder => {
            let ladder =
                (rung.ladder() as i32 + picked.step).rem_euclid(Rung::LADDERS as i32) as u8;
            save.change(move |save| save.ladder = ladder);
            None
        }
    }
}

fn draw_rivals(canvas: &mut Canvas, save: &Save, next: Rung, time: f32) {
    let wins = save.ladders[next.ladder()].wins;
    let record = if wins == 0 {
        text!("tower-ladder-not-won").into()
    } else {
        text!("tower-ladder-wins", wins = wins)
    };
    let medal = art::medal(Medal::ALL[Rung::LADDERS - 1 - next.ladder()]);
    canvas.sprite(
        medal,
        Rect::square(vec2(50.0, 50.0), 48.0),
        Color::WHITE.fade(if wins == 0 { 0.35 } else { 1.0 }),
    );
    canvas.text(
        vec2(84.0, 50.0),
        Text::new(&record, BODY).color(if wins == 0 { MUTED } else { GOLD }).align(Align::Left),
    );
    for step in 0..Rung::STEPS {
        let choice = RunChoice::Ladder(Rung::new(next.ladder(), step));
        let class = choice.classes(save)[1];
        let x = 80.0 + 120.0 * step as f32;
        let ground = PICTURE.y - 76.0;
        for row in 0..=step {
            let mut sides = [Red, Yellow, Green, Blue];
            sides.rotate_left((row + 2 * step) % 4);
            art::draw_flat_block(
                canvas,
                vec2(x, ground - BLOCK * (row as f32 + 0.5)),
                BLOCK,
                0.0,
                sides,
            );
        }
        let feet = vec2(x, ground - BLOCK * (step + 1) as f32);
        let (animation, color) = match step.cmp(&next.step()) {
            std::cmp::Ordering::Less => (Animation::Stumble, MINT),
            std::cmp::Ordering::Equal => (Animation::Cheer, GOLD),
            std::cmp::Ordering::Greater => (Animation::Stand, PAPER),
        };
        Figure::posed(class, animation, time).draw(canvas, class, feet, 84.0);
        if step < next.step() {
            canvas.sprite(theme::TICK, Rect::square(feet + vec2(40.0, -60.0), 30.0), MINT);
        }
        canvas.text(vec2(x, ground + 24.0), Text::new(class_name(class), BODY).color(color));
        let level = choice.opponent().map_or("", Opponent::name);
        canvas.text(vec2(x, ground + 50.0), Text::new(level, SMALL + 3.0).color(MUTED));
    }
}
