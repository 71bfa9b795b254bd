use quarters_cabinet::solo::GoalLine;
use quarters_cabinet::theme::{
    self, BODY, DISPLAY, GOLD, INK, MUTED, PAPER, PLAYERS, SMALL, SPACE,
};
use quarters_cabinet::{Info, Menu, MenuInput, Nav, Restart, Row, Summary, Ui};
use quarters_canvas::glam::{Vec2, Vec3, vec2, vec3};
use quarters_canvas::motion::{Since, ease, progress, sway};
use quarters_canvas::{Align, Burst, Color, Particles, Rect, Shape, Text};

use super::RunChoice;

/// For this many seconds a press is taken to be left over from the game.
const DEAF_TIME: f32 = 0.5;
const STAT_HEIGHT: f32 = 42.0;

pub struct Results {
    summary: Summary,
    can_share: bool,
    menu: Menu,
    opened: Since,
    confetti: Particles,
}

impl Results {
    pub fn new(summary: Summary, can_share: bool) -> Self {
        Self {
            summary,
            can_share,
            menu: Menu::default(),
            opened: Since::NOW,
            confetti: Particles::default(),
        }
    }

    pub fn set_caption(&mut self, caption: &str) {
        self.summary.caption = caption.into();
    }

    /// A `spare_press` is of a key or button that means nothing in a menu.
    pub fn show(&mut self, ui: &mut Ui, info: &Info, spare_press: bool) -> Option<RunChoice> {
        self.opened.advance(ui.seconds);
        if self.opened.0 < DEAF_TIME && info.restart == Restart::FromMenu {
            ui.input = MenuInput::default();
        }
        ui.dim(0.6 * self.opened.rising(0.3));

        let mut rows = vec![
            Row::button(RunChoice::Again, self.summary.again.unwrap_or(info.again)),
            Row::button(RunChoice::Change, self.summary.change.unwrap_or(info.change).0),
            Row::button(RunChoice::Watch, "Watch replay"),
            Row::button(RunChoice::Leave, "Leave"),
        ];
        if self.can_share {
            rows.insert(rows.len() - 1, Row::button(RunChoice::Share, "Challenge a friend"));
        }
        let half = Menu::height(rows.len()) + 2.0 * SPACE;
        let is_narrow = ui.page().width() < 680.0 && ui.page().is_portrait();
        let size =
            if is_narrow { vec2(440.0, 2.0 * half + 190.0) } else { vec2(760.0, half + 190.0) };
        let goals_height = self.summary.goals.len() as f32 * GoalLine::PITCH + SPACE;
        let has_room = size.y + goals_height <= ui.page().height() && goals_height > SPACE;
        let goals_height = if has_room { goals_height } else { 0.0 };
        let mut page = ui.page().at_most(size + vec2(0.0, goals_height));
        let mut goals = page.cut_bottom(goals_height);
        let banner = page.cut_top((page.height() - half - 3.0 * SPACE).clamp(96.0, 150.0));
        if self.summary.celebrate {
            self.draw_rays(ui, banner.center());
        }
        ui.canvas.end_backdrop();
        if self.summary.celebrate {
            self.shower_confetti(ui);
        }
        self.draw_banner(ui, banner);

        let arrived = ease::cubic_out(progress(self.opened.0, 0.15, 0.45));
        let panel = page.moved(vec2(0.0, 5.0 * SPACE * (1.0 - arrived)));
        let [table, menu] = panel.inset(2.0 * SPACE).halves(3.0 * SPACE);
        // A tap cannot choose from a menu that has not come up yet.
        let is_spare_tap =
            ui.input.tap.is_some() && (arrived < 0.5 || ui.input.tap_in(menu).is_none());
        // Many play with the up key, and above the first row there is nothing.
        let is_spare_up = ui.input.nav() == Some(Nav::Up) && self.menu.focus() == 0;
        if info.restart == Restart::OnePress && (spare_press || is_spare_tap || is_spare_up) {
            return Some(RunChoice::Again);
        }
        let picked = ui.faded(arrived, |ui| {
            for line in self.summary.goals.iter().rev().filter(|_| has_room) {
                line.draw(
                    ui.canvas,
                    goals.cut_bottom(GoalLine::PITCH).cut_bottom(GoalLine::HEIGHT),
                );
            }
            ui.panel(panel);
            self.draw_table(ui, table);
            self.menu.show(ui, menu, &rows)
        });
        picked
            .map(|picked| picked.id)
            .or((ui.input.nav() == Some(Nav::Back)).then_some(RunChoice::Leave))
    }

    fn draw_rays(&self, ui: &mut Ui, center: Vec2) {
        let light = GOLD.fade(0.07 * self.opened.rising(0.5)).additive();
        for ray in 0..12 {
            let turns = ray as f32 / 12.0 + 0.015 * ui.scenery_time();
            let edge = |turns| {
                center + 2.0 * ui.canvas.bounds().size().max_element() * Shape::bearing(turns)
            };
            let ray = Shape::Polygon(vec![center, edge(turns), edge(turns + 0.035)]);
            ui.canvas.fill(ray, light);
        }
    }

    fn shower_confetti(&mut self, ui: &mut Ui) {
        let bounds = ui.canvas.bounds();
        for color in [GOLD, PLAYERS[0], PLAYERS[1], PAPER] {
            self.confetti.trickle(
                bounds.at(0.5, 0.0).extend(0.0),
                &confetti(color, bounds),
                9.0,
                ui.seconds,
            );
        }
        self.confetti.advance(ui.seconds);
        self.confetti.draw_flat(ui.canvas);
    }

    fn draw_banner(&self, ui: &mut Ui, area: Rect) {
        let scale =
            ease::back_out(self.opened.rising(0.4)) * (1.0 + 0.015 * sway(self.opened.0, 0.6));
        let color = if self.summary.celebrate { GOLD } else { PAPER };
        let headline =
            theme::sign(&self.summary.headline, DISPLAY).color(color).within(area.width());
        ui.canvas.placed(area.at(0.5, 0.35), scale, |canvas| canvas.text(Vec2::ZERO, headline));
        let caption = theme::sign(&self.summary.caption, BODY).within(area.width());
        ui.canvas.faded(self.opened.rising(0.5), |canvas| canvas.text(area.at(0.5, 0.78), caption));
    }

    fn draw_table(&self, ui: &mut Ui, area: Rect) {
        let Summary { columns, stats, .. } = &self.summary;
        let lines = (stats.len() + usize::from(!columns.is_empty())) as f32;
        let height = STAT_HEIGHT.min(area.height() / lines);
        let mut area = area.at_most(vec2(area.width(), height * lines));
        let width = 0.6 * area.width() / columns.len().max(2) as f32;
        let draw_cells =
            |ui: &mut Ui, mut line: Rect, cells: &[String], size, colors: [Color; 2]| {
                for (cell, color) in cells.iter().zip(colors).rev() {
                    let (slot, text) = (line.cut_right(width), Text::new(cell, size).color(color));
                    // Under a heading a value is centred. Alone, its digits line up with the next's.
                    let (at, text) = match columns.is_empty() {
                        true => {
                            (slot.at(1.0, 0.5) - Vec2::X * 1.5 * SPACE, text.align(Align::Right))
                        }
                        false => (slot.center(), text),
                    };
                    ui.canvas.text(at, text.within(width));
                }
            };
        if !columns.is_empty() {
            draw_cells(ui, area.cut_top(height), columns, SMALL, PLAYERS);
        }
        for (index, stat) in stats.iter().enumerate() {
            let line = area.cut_top(height);
            let shown = progress(self.opened.0 - 0.1 * index as f32, 0.3, 0.5);
            ui.faded(shown, |ui| {
                ui.canvas.fill(line.inset(2.0).rounded(SPACE), INK.shade(0.7).fade(0.6));
                let label = Text::new(stat.label, SMALL).color(MUTED).align(Align::Left);
                ui.canvas.text(line.at(0.0, 0.5) + vec2(1.5 * SPACE, 0.0), label);
                draw_cells(ui, line, &stat.values, BODY, [PAPER; 2]);
            });
        }
    }
}

fn confetti(color: Color, bounds: Rect) -> Burst {
    Burst {
        sprite: theme::CONFETTI,
        color,
        count: 1,
        spread: vec3(bounds.width() / 2.0, 0.0, 0.0),
        speed: 20.0..120.0,
        drift: Vec3::Y * 160.0,
        gravity: Vec3::Y * 160.0,
        drag: 0.7,
        seconds: 2.5..4.0,
        size: 12.0..20.0,
    }
}
