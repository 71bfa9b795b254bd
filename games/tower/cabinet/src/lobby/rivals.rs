//! The page of rivals: a portrait of each, and the style, rating and record of the one in focus.

use quarters_cabinet::theme::{self, BODY, GOLD, MINT, MUTED, PAPER, SMALL, SPACE};
use quarters_cabinet::{Focus, Ui, tile_grid};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Rect, Text};
use quarters_text::text;
use tower_rules::Rival;

use super::next::Next;
use super::title::TitleMenu;
use crate::figure::{Animation, draw_portrait};
use crate::names::class_name;
use crate::opponent::{Line, Opponent, line_of, rival_name, style_name};
use crate::run_choice::RunChoice;
use crate::save::{Rating, Save};

const DETAILS_HEIGHT: f32 = 17.0 * SPACE;

#[derive(Default)]
pub struct RivalPicker {
    /// With `None`, the focus is on the even rival.
    focus: Option<Focus>,
}

impl RivalPicker {
    pub fn show(&mut self, ui: &mut Ui, save: &Save) -> Option<Next> {
        let is_portrait = ui.page().is_portrait();
        let mut page =
            ui.page().at_most(if is_portrait { vec2(560.0, 900.0) } else { vec2(980.0, 620.0) });
        if ui.header(&mut page, &text!("tower-rivals-heading", rating = save.rating.points)) {
            return Some(Next::Title(TitleMenu::Versus));
        }
        let details = page.cut_bottom(DETAILS_HEIGHT);
        page.cut_bottom(2.0 * SPACE);
        let tiles = tile_grid(page, Rival::ALL.len(), if is_portrait { 3 } else { 6 }, 1.5 * SPACE);
        let even = save.rating.even_rival();
        let focus = self.focus.get_or_insert(Focus(even.rank()));
        let is_chosen = focus.update(ui, &tiles);
        for (rival, &tile) in Rival::ALL.iter().zip(&tiles) {
            let is_focused = focus.0 == rival.rank();
            let ink = ui.plate(tile, focus.on(rival.rank()));
            let mut inside = tile.inset(3.0);
            let name = inside.cut_bottom(3.5 * SPACE);
            let (face, time) =
                if is_focused { (Animation::Cheer, ui.time) } else { (Animation::Stand, 0.0) };
            draw_portrait(ui.canvas, inside, rival.into(), face, time);
            ui.canvas.text(
                name.center(),
                Text::new(rival_name(rival), SMALL).color(ink).within(name.width()),
            );
            if save.record_against(Opponent::Rival(rival)).won > 0 {
                let corner = Rect::square(tile.at(1.0, 0.0) + vec2(-2.0, 2.0) * SPACE, 22.0);
                ui.canvas.sprite(theme::TICK, corner, if is_focused { ink } else { MINT });
            }
        }
        let rival = &Rival::ALL[focus.0];
        draw_details(ui, details, rival, rival == even, save);
        is_chosen.then_some(Next::Characters(RunChoice::Computer(Opponent::Rival(rival))))
    }
}

fn draw_details(ui: &mut Ui, area: Rect, rival: &'static Rival, is_even: bool, save: &Save) {
    ui.panel(area);
    let mut inside = area.inset(1.5 * SPACE);
    let heading = text!(
        "tower-rivals-about",
        rival = rival_name(rival),
        class = class_name(rival.class),
        style = style_name(rival)
    );
    let heading = Text::new(&heading, BODY).color(GOLD).within(inside.width());
    ui.canvas.text(inside.cut_top(4.0 * SPACE).center(), heading);
    let points = Rating::of_rival(rival);
    let rating = if is_even {
        text!("tower-rivals-even", rating = points)
    } else {
        text!("tower-rivals-rating", rating = points)
    };
    let greeting = text!("tower-quoted", line = line_of(rival, Line::Greeting));
    ui.note(&mut inside, &greeting, Align::Center, PAPER);
    ui.note(&mut inside, &rating, Align::Center, if is_even { MINT } else { MUTED });
    ui.note(&mut inside, &save.describe_record(Opponent::Rival(rival)), Align::Center, MUTED);
}
