//! The page before a descent: the mountain's map, a tile for each of the sixteen routes, and the
//! split times and medal of the route in focus.

use quarters_cabinet::solo::{ExtraPage, PageExit};
use quarters_cabinet::theme::{self, GOLD, INK, MUTED, PAPER, SMALL, SPACE, TARGET};
use quarters_cabinet::{Focus, LobbyExit, Saved, Ui, tile_grid, time_label};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Color, Element, Paint, Rect, Shape, Text};
use quarters_rules::RulesTable;
use quarters_text::{text, text_for};
use snowball_rules::{Rules, Snowball};

use super::draw_page_background;
use crate::descent::{DescentRecord, Route, describe_medal, newest_rules};
use crate::save::Save;
use crate::view::region_style::RegionStyle;
use crate::{SnowballEffect, art};

const MAX_PAGE_SIZE: Vec2 = vec2(1120.0, 1000.0);
const LEGS: usize = 5;
const START: usize = 0;

#[derive(Default)]
pub struct DescentPage {
    /// The start button comes first, and then the routes.
    focus: Focus,
}

struct Layout {
    map: Rect,
    splits: Rect,
    tiles: Vec<Rect>,
}

fn record(save: &Save, route: Route) -> Option<&DescentRecord> {
    save.descent(Rules::newest().version, route)
}

fn medal(record: &DescentRecord) -> Option<(&'static str, Color)> {
    describe_medal(newest_rules().medal_for(record.time()))
}

impl ExtraPage<SnowballEffect> for DescentPage {
    fn show(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Option<PageExit<Snowball>> {
        draw_page_background(ui);
        let mut page = ui.page().at_most(MAX_PAGE_SIZE);
        if ui.header(&mut page, text!("snowball-descent")) {
            return Some(PageExit::Back);
        }
        let Layout { map, splits, tiles } = layout(page);
        let is_chosen = self.focus.update(ui, &tiles);
        let quickest = Route::all().filter_map(|it| Some((it, record(save, it)?.time())));
        let shown = match self.focus.0.checked_sub(1) {
            Some(index) => Route::all().nth(index),
            None => quickest.min_by_key(|&(_, time)| time).map(|(route, _)| route),
        };
        ui.undescribed(|ui| draw_map(ui.canvas, map, save, shown));
        draw_splits(ui, splits, shown.map(|route| (route, record(save, route))));
        ui.button(tiles[START], text!("snowball-descent-start"), self.focus.on(START));
        for (index, route) in (1..).zip(Route::all()) {
            draw_route_tile(ui, tiles[index], self.focus.on(index), route, record(save, route));
            let regions =
                (0..LEGS).map(|leg| text_for!("snowball-region", route.region(leg).name()));
            let regions = Vec::from_iter(regions).join(", ");
            let name = text!("snowball-route-label", number = index, regions = regions);
            ui.canvas.label(tiles[index], name);
        }
        let starts = is_chosen && self.focus.0 == START;
        starts.then(|| PageExit::Lobby(LobbyExit::Launch(save.launch_descent())))
    }
}

fn layout(mut page: Rect) -> Layout {
    const ROUTES_HEIGHT: f32 = 2.0 * TARGET + SPACE / 2.0;
    let map = if page.is_portrait() {
        page.cut_top((page.height() - 450.0).min(page.width()))
    } else {
        let map = page.cut_left((page.width() - 480.0).min(0.56 * page.width()));
        page.cut_left(2.0 * SPACE);
        map
    };
    if page.min.y >= map.max.y {
        page.cut_top(1.5 * SPACE);
    }
    let mut tiles = vec![page.cut_top(TARGET)];
    page.cut_top(SPACE);
    tiles.extend(tile_grid(page.cut_top(ROUTES_HEIGHT), Route::all().count(), 8, SPACE / 2.0));
    page.cut_top(SPACE);
    Layout { map, splits: page, tiles }
}

/// Where a place of the map lies in a triangle that fills `area`.
fn node(area: Rect, leg: usize, place: usize) -> Vec2 {
    let last = (LEGS - 1) as f32;
    area.at(0.5 + (place as f32 - leg as f32 / 2.0) / last, leg as f32 / last)
}

fn path(area: Rect, route: Route) -> Shape {
    Shape::Line((0..LEGS).map(|leg| node(area, leg, route.place(leg))).collect())
}

fn draw_map(canvas: &mut Canvas, area: Rect, save: &Save, shown: Option<Route>) {
    let sky = Paint::vertical(Color::hex(0x2f6fe0), Color::hex(0xa8d4ff));
    canvas.fill(area.rounded(theme::RADIUS), sky);
    let outline = [
        (0.5, 0.01),
        (0.64, 0.17),
        (0.7, 0.2),
        (0.98, 0.7),
        (0.98, 0.98),
        (0.02, 0.98),
        (0.02, 0.72),
        (0.27, 0.26),
        (0.35, 0.2),
    ];
    let mountain = Shape::Polygon(outline.map(|(across, down)| area.at(across, down)).into());
    canvas.fill(mountain, Paint::vertical(Color::WHITE, Color::hex(0xb9d2f4)));

    let radius = (0.082 * area.width()).min(0.085 * area.height());
    let inside = area.inset(radius + 2.5 * SPACE);
    for route in Route::all() {
        canvas.stroke(path(inside, route), 4.0, Color::hex(0x8fa8d8));
    }
    for route in Route::all().filter(|&route| record(save, route).is_some()) {
        canvas.stroke(path(inside, route), 7.0, Color::hex(0x3b4b95));
    }
    if let Some(route) = shown {
        canvas.stroke(path(inside, route), 16.0, INK);
        canvas.stroke(path(inside, route), 10.0, GOLD);
    }
    for (leg, regions) in newest_rules().map.iter().enumerate() {
        for (place, &region) in regions.iter().enumerate() {
            let center = node(inside, leg, place);
            let is_on_route = shown.is_some_and(|route| route.place(leg) == place);
            let rim = if is_on_route { INK } else { RegionStyle::of(region).accent };
            canvas.fill(Shape::circle(center, radius), if is_on_route { GOLD } else { PAPER });
            canvas.stroke(Shape::circle(center, radius), 4.0, rim);
            let emblem = Rect::square(center - vec2(0.0, 0.06 * radius), 1.35 * radius);
            canvas.sprite(art::landmark(region).sprite, emblem, Color::WHITE);
        }
    }
}

/// A tile shows its route's shape, on its medal if it has one.
fn draw_route_tile(
    ui: &mut Ui,
    tile: Rect,
    focus: f32,
    route: Route,
    record: Option<&DescentRecord>,
) {
    let mut ink = ui.plate(tile, focus).fade(if record.is_some() { 1.0 } else { 0.45 });
    let face = Rect::square(tile.center(), tile.size().min_element() - SPACE);
    if let Some((_, color)) = record.and_then(medal) {
        ui.canvas.fill(face.pill(), color);
        ui.canvas.stroke(face.pill(), 2.0, INK);
        ink = INK;
    }
    ui.canvas.stroke(path(face.inset(SPACE), route), 4.0, ink);
}

fn draw_splits(ui: &mut Ui, area: Rect, shown: Option<(Route, Option<&DescentRecord>)>) {
    ui.canvas.fill(area.rounded(theme::RADIUS), INK.fade(0.88));
    let mut inside = area.inset(1.5 * SPACE);
    let height = (inside.height() / (LEGS + 1) as f32).min(6.0 * SPACE);
    let [bronze, silver, gold] = newest_rules().medal_times.map(|time| time.to_string());
    let times = text!("snowball-medal-times", bronze = bronze, silver = silver, gold = gold);
    ui.canvas.text(
        inside.cut_bottom(height).center(),
        Text::new(&times, SMALL).color(MUTED).within(inside.width()),
    );
    let Some((route, record)) = shown else {
        return ui.note(&mut inside, text!("snowball-descent-rules"), Align::Left, PAPER);
    };
    for leg in 0..LEGS {
        let line = inside.cut_top(height);
        ui.canvas.describe(Element::group(line));
        let name = text_for!("snowball-region", route.region(leg).name());
        ui.canvas.text(line.at(0.0, 0.5), Text::new(name, SMALL).align(Align::Left));
        let Some((record, &split)) = record.and_then(|it| Some((it, it.splits.get(leg)?))) else {
            continue;
        };
        let mut time = time_label(split);
        let mut color = PAPER;
        if leg == LEGS - 1 {
            time = record.speed.marking(time);
            if let Some((name, metal)) = medal(record) {
                time = text!("snowball-medal-time", medal = name, time = time);
                color = metal;
            }
        }
        ui.canvas.text(line.at(1.0, 0.5), Text::new(&time, SMALL).color(color).align(Align::Right));
    }
}
