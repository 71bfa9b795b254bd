//! The map of the Climb: one arena's fights as rising steps, and the twists and stars of the one in
//! focus.

use quarters_cabinet::theme::{self, BODY, GOLD, MINT, MUTED, PAPER, SMALL, SPACE, TARGET};
use quarters_cabinet::{Focus, Ui, sounds, tile_grid};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Rect, Text};
use quarters_rules::RulesTable;
use quarters_text::text;
use tower_rules::Rules;
use tower_rules::climb::{Arena, FightNumber};

use super::next::Next;
use super::pager;
use crate::figure::{Animation, draw_portrait};
use crate::opponent::rival_name;
use crate::run_choice::RunChoice;
use crate::save::Save;
use crate::{art, names};

/// The least that the steps rise by where they stand in one row, as a fraction of the map's height.
const MIN_RISE: f32 = 0.2;
const MAX_STEP_HEIGHT: f32 = 180.0;

#[derive(Default)]
pub struct ClimbMap {
    /// The fight on show and the focus. With `None`, they are on the fight that is next.
    place: Option<(FightNumber, Focus)>,
}

impl ClimbMap {
    pub fn arena(&self, save: &Save) -> Arena {
        self.place.map_or(save.climb.chosen(), |(fight, _)| fight).arena()
    }

    pub fn show(&mut self, ui: &mut Ui, save: &Save) -> Option<Next> {
        let is_portrait = ui.page().is_portrait();
        let mut page =
            ui.page().at_most(if is_portrait { vec2(560.0, 900.0) } else { vec2(980.0, 660.0) });
        let total = 3 * FightNumber::COUNT;
        if ui.header(
            &mut page,
            &text!("tower-climb-heading", stars = save.climb.star_count(), total = total),
        ) {
            return Some(Next::MODES);
        }
        let arena = self.arena(save);
        let strip = page.cut_top(TARGET).at_most(vec2(440.0, TARGET));
        let details = page.cut_bottom(if is_portrait { 27.0 } else { 16.0 } * SPACE);
        let mut tiles = steps(page.inset(1.5 * SPACE), is_portrait);
        tiles.extend(pager::arrows(strip));
        let chosen = save.climb.chosen();
        let (shown, focus) =
            self.place.get_or_insert((chosen, Focus(chosen.index() % Arena::FIGHTS)));
        let is_chosen = focus.update(ui, &tiles);
        let fights = fights_of(arena);
        *shown = fights.get(focus.0).copied().unwrap_or(*shown);

        let title =
            text!("tower-climb-arena", number = arena as usize + 1, arena = names::arena(arena));
        pager::draw(ui, strip, &title, *focus, Arena::FIGHTS);
        for (index, &fight) in fights.iter().enumerate() {
            draw_step(ui, tiles[index], fight, focus.on(index), save);
        }
        draw_details(ui, details, *shown, save);
        if !is_chosen {
            return None;
        }
        if let Some(arrow) = focus.0.checked_sub(Arena::FIGHTS) {
            *shown = fights_of(Arena::ALL[pager::turn(arena as usize, Arena::ALL.len(), arrow)])[0];
            ui.canvas.has_turned_page = true;
        } else if save.climb.is_open(*shown) {
            return Some(Next::Characters(RunChoice::Climb(*shown)));
        } else {
            ui.cues.play(sounds::REFUSE.cue());
        }
        None
    }
}

fn fights_of(arena: Arena) -> Vec<FightNumber> {
    FightNumber::all().filter(|fight| fight.arena() == arena).collect()
}

fn steps(area: Rect, is_portrait: bool) -> Vec<Rect> {
    let mut tiles =
        tile_grid(area, Arena::FIGHTS, if is_portrait { 3 } else { Arena::FIGHTS }, 1.5 * SPACE);
    if !is_portrait {
        let rise = (area.height() - MAX_STEP_HEIGHT).max(MIN_RISE * area.height());
        for (index, tile) in tiles.iter_mut().enumerate() {
            let climbed = index as f32 / (Arena::FIGHTS - 1) as f32;
            tile.cut_top(rise * (1.0 - climbed));
            tile.cut_bottom(rise * climbed);
        }
    }
    tiles
}

fn draw_step(ui: &mut Ui, tile: Rect, fight: FightNumber, focus: f32, save: &Save) {
    let ink = ui.plate(tile, focus);
    let mut inside = tile.inset(3.0);
    let foot = inside.cut_bottom(4.0 * SPACE);
    if save.climb.is_open(fight) {
        let stars = save.climb.stars(fight);
        let face = if stars[0] { Animation::Stumble } else { Animation::Stand };
        draw_portrait(
            ui.canvas,
            inside,
            Rules::newest().fight(fight).rival().into(),
            face,
            focus * ui.time,
        );
        art::draw_stars(ui.canvas, foot.center(), 28.0, &stars);
    } else {
        ui.canvas.sprite(theme::LOCK, Rect::square(tile.center(), 40.0), ink.fade(0.6));
    }
    let number = (fight.index() + 1).to_string();
    ui.canvas.text(tile.min + 2.0 * SPACE, Text::new(&number, SMALL).color(ink));
    ui.canvas.label(tile, names::fight(fight));
    if save.climb.is_open(fight) {
        let stars = save.climb.stars(fight);
        let won = stars.iter().filter(|&&is_won| is_won).count();
        ui.canvas.label(tile, text!("tower-read-stars", count = won, total = stars.len()));
    } else {
        ui.canvas.label(tile, text!("menu-locked"));
    }
}

fn draw_details(ui: &mut Ui, area: Rect, number: FightNumber, save: &Save) {
    ui.panel(area);
    let fight = Rules::newest().fight(number);
    let [mut about, mut goals] = area.inset(1.5 * SPACE).halves(SPACE);
    if area.width() < 600.0 {
        about = area.inset(1.5 * SPACE);
        goals = about.cut_bottom(10.0 * SPACE);
    }
    let heading =
        text!("tower-climb-fight", fight = names::fight(number), rival = rival_name(fight.rival()));
    let heading = Text::new(&heading, BODY).color(GOLD).within(about.width());
    ui.canvas.text(about.cut_top(4.0 * SPACE).center(), heading);
    for &twist in fight.twists {
        ui.note(&mut about, names::twist_effect(twist), Align::Center, PAPER);
    }
    if !save.climb.is_open(number) {
        ui.note(&mut about, text!("tower-climb-locked"), Align::Center, MUTED);
    } else if fight.twists.is_empty() {
        ui.note(&mut about, text!("tower-climb-no-twist"), Align::Center, MUTED);
    }
    let [second, third] = fight.goals.map(names::star_goal);
    let height = goals.height() / 3.0;
    for (words, is_won) in
        [text!("tower-star-win").into(), second, third].iter().zip(save.climb.stars(number))
    {
        let mut row = goals.cut_top(height);
        art::draw_stars(ui.canvas, row.cut_left(5.0 * SPACE).center(), 26.0, &[is_won]);
        let text = Text::new(words, SMALL).color(if is_won { MINT } else { PAPER });
        ui.canvas.text(row.at(0.0, 0.5), text.align(Align::Left).within(row.width()));
    }
}
