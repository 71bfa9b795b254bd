//! The results screen, shown over a run that has ended: a headline, a table of figures, goals, a picture, and
//! a menu of what to do next. It celebrates with rays and confetti, and lets some games restart on
//! any press.

use quarters_cabinet::solo::GoalLine;
use quarters_cabinet::theme::{
    self, BODY, DISPLAY, GOLD, INK, MUTED, PAPER, PLAYERS, SMALL, SPACE,
};
use quarters_cabinet::{
    AnswerGuard, Info, Menu, MenuInput, Nav, Picture, Restart, Row, Stat, Summary, Ui,
};
use quarters_canvas::glam::{Vec2, Vec3, vec2, vec3};
use quarters_canvas::motion::{Since, approach, ease, progress, sway};
use quarters_canvas::{Align, Burst, Color, Particles, Rect, Shape, Text};
use quarters_text::{lookup, text};

use super::names;
use crate::context::Context;
use crate::stack::{Overlay, RunChoice, Screen, Transition};

const STAT_HEIGHT: f32 = 42.0;
/// The least and the most room that a picture takes above the panel, or else beside it.
const PICTURE_HEIGHT: [f32; 2] = [100.0, 170.0];
const PICTURE_WIDTH: [f32; 2] = [180.0, 260.0];
/// How faint the menu is while it takes no presses.
const WAITING_OPACITY: f32 = 0.55;

pub struct ResultsScreen {
    info: Info,
    summary: Summary,
    picture: Option<Picture>,
    can_share: bool,
    can_review: bool,
    /// The label of the practice that the game offers.
    practice: Option<String>,
    /// The message id of the assist that is offered.
    assist: Option<&'static str>,
    /// Asked on every frame. Text that it gives replaces the summary's caption.
    live_caption: Box<dyn Fn() -> Option<&'static str>>,
    menu: Menu,
    answer_guard: AnswerGuard,
    menu_opacity: f32,
    opened: Since,
    confetti: Particles,
}

struct Layout {
    banner: Rect,
    /// Holds the table and the menu.
    panel: Rect,
    /// `None` if there is no room for the goals.
    goals: Option<Rect>,
    picture: Option<Rect>,
}

impl Screen for ResultsScreen {
    fn name(&self) -> &'static str {
        names::RESULTS
    }

    fn overlay(&self) -> Option<Overlay> {
        Some(Overlay::Results)
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        if let Some(caption) = (self.live_caption)() {
            self.summary.caption = caption.into();
        }
        if let Some(standing) = context.poster.latest_standing.take() {
            self.summary.caption =
                text!("shell-scores-standing", rank = standing.rank, players = standing.players);
        }
        self.opened.advance(ui.seconds);
        // A game that restarts on one press promises to do so within half a second of its end.
        let can_answer = self.info.restart == Restart::OnePress
            || self.answer_guard.allows(ui.seconds, context.devices.has_answering_press());
        if !can_answer {
            ui.input = MenuInput::default();
        }
        let opacity = if can_answer { 1.0 } else { WAITING_OPACITY };
        approach(&mut self.menu_opacity, opacity, 0.05, ui.seconds);
        let rows = self.rows();
        let layout = self.layout(ui.page(), rows.len());
        self.draw_background(ui, layout.banner);

        let arrived = ease::cubic_out(progress(self.opened.0, 0.15, 0.45));
        let panel = layout.panel.moved(vec2(0.0, 5.0 * SPACE * (1.0 - arrived)));
        let [table, menu] = panel.inset(2.0 * SPACE).halves(3.0 * SPACE);
        if self.info.restart == Restart::OnePress
            && self.is_press_unused(ui, menu, arrived, context)
        {
            return Some(RunChoice::Again.into());
        }
        let picked = ui.faded(arrived, |ui| {
            if let Some(area) = layout.goals {
                self.draw_goals(ui, area);
            }
            if let (Some(picture), Some(area)) = (&self.picture, layout.picture) {
                let time = ui.scenery_time();
                ui.undescribed(|ui| picture(ui.canvas, area, time));
            }
            ui.panel(panel);
            self.draw_table(ui, table);
            ui.faded(self.menu_opacity, |ui| self.menu.show(ui, menu, &rows))
        });
        match picked {
            Some(picked) => Some(picked.id.into()),
            None if ui.input.nav() == Some(Nav::Back) => Some(RunChoice::Leave.into()),
            None => None,
        }
    }
}

impl ResultsScreen {
    pub fn new(info: Info, summary: Summary, can_share: bool) -> Box<Self> {
        Box::new(Self {
            info,
            summary,
            picture: None,
            can_share,
            can_review: false,
            practice: None,
            assist: None,
            live_caption: Box::new(|| None),
            menu: Menu::default(),
            answer_guard: AnswerGuard::default(),
            menu_opacity: WAITING_OPACITY,
            opened: Since::NOW,
            confetti: Particles::default(),
        })
    }

    pub fn with_picture(mut self: Box<Self>, picture: Option<Picture>) -> Box<Self> {
        self.picture = picture;
        self
    }

    pub fn offering_review(mut self: Box<Self>, can_review: bool) -> Box<Self> {
        self.can_review = can_review;
        self
    }

    pub fn offering_practice(mut self: Box<Self>, label: Option<String>) -> Box<Self> {
        self.practice = label;
        self
    }

    pub fn offering_assist(mut self: Box<Self>, label: Option<&'static str>) -> Box<Self> {
        self.assist = label;
        self
    }

    pub fn with_live_caption(
        mut self: Box<Self>,
        caption: impl Fn() -> Option<&'static str> + 'static,
    ) -> Box<Self> {
        self.live_caption = Box::new(caption);
        self
    }

    fn rows(&self) -> Vec<Row<RunChoice>> {
        let again = self.summary.again.unwrap_or(self.info.again);
        let (change, _) = self.summary.change.unwrap_or(self.info.change);
        let mut rows = vec![
            Row::button(RunChoice::Again, lookup(again)),
            Row::button(RunChoice::Change, lookup(change)),
            Row::button(RunChoice::Watch, text!("shell-results-watch")),
        ];
        if let Some(label) = self.assist {
            let offer = text!("shell-results-assist", assist = lookup(label));
            rows.insert(1, Row::button(RunChoice::Assist, offer));
        }
        if self.can_review {
            rows.push(Row::button(RunChoice::Review, text!("shell-results-review")));
        }
        if let Some(label) = &self.practice {
            rows.push(Row::button(RunChoice::Practise, label));
        }
        if self.can_share {
            rows.push(Row::button(RunChoice::Share, text!("shell-results-share")));
        }
        rows.push(Row::button(RunChoice::Leave, text!("shell-results-leave")));
        rows
    }

    fn layout(&self, page: Rect, rows: usize) -> Layout {
        let menu_height = Menu::height(rows) + 2.0 * SPACE;
        let is_narrow = page.width() < 680.0 && page.is_portrait();
        let size = if is_narrow {
            vec2(440.0, 2.0 * menu_height + 190.0)
        } else {
            vec2(760.0, menu_height + 190.0)
        };
        let goals_height = self.summary.goals.len() as f32 * GoalLine::PITCH + SPACE;
        let shows_goals = !self.summary.goals.is_empty() && size.y + goals_height <= page.height();
        let goals_height = if shows_goals { goals_height } else { 0.0 };

        let size = size + vec2(0.0, goals_height);
        let spare = if self.picture.is_some() { page.size() - size } else { Vec2::ZERO };
        let mut picture_room = Vec2::ZERO;
        if spare.y >= PICTURE_HEIGHT[0] {
            picture_room.y = spare.y.min(PICTURE_HEIGHT[1]);
        } else if spare.x >= PICTURE_WIDTH[0] {
            picture_room.x = spare.x.min(PICTURE_WIDTH[1]);
        }

        let mut panel = page.at_most(size + picture_room);
        let mut beside = panel.cut_left(picture_room.x);
        let goals = panel.cut_bottom(goals_height);
        let above_menu = panel.height() - picture_room.y - menu_height - 3.0 * SPACE;
        let banner = panel.cut_top(above_menu.clamp(96.0, 150.0));
        let mut above = panel.cut_top(picture_room.y);
        let picture = if picture_room.y > 0.0 {
            Some(above.cut_top(picture_room.y - SPACE))
        } else {
            (picture_room.x > 0.0).then(|| beside.cut_left(picture_room.x - SPACE))
        };
        Layout { banner, panel, goals: shows_goals.then_some(goals), picture }
    }

    /// Whether the player has pressed something that the menu has no use for.
    fn is_press_unused(&self, ui: &Ui, menu: Rect, arrived: f32, context: &Context) -> bool {
        // A tap cannot choose from a menu that has not come up yet.
        let is_unused_tap =
            ui.input.tap.is_some() && (arrived < 0.5 || ui.input.tap_in(menu).is_none());
        // Many people play with the up key, and there is nothing above the first row.
        let is_unused_up = ui.input.nav() == Some(Nav::Up) && self.menu.focus() == 0;
        is_unused_tap || is_unused_up || context.devices.was_non_menu_button_pressed()
    }

    fn draw_background(&mut self, ui: &mut Ui, banner: Rect) {
        ui.dim(0.6 * self.opened.rising(0.3));
        if self.summary.celebrate {
            self.draw_rays(ui, banner.center());
        }
        ui.canvas.end_backdrop();
        if self.summary.celebrate {
            self.show_confetti(ui);
        }
        self.draw_banner(ui, banner);
    }

    fn draw_goals(&self, ui: &mut Ui, mut area: Rect) {
        for line in self.summary.goals.iter().rev() {
            line.draw(ui.canvas, area.cut_bottom(GoalLine::PITCH).cut_bottom(GoalLine::HEIGHT));
        }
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

    fn show_confetti(&mut self, ui: &mut Ui) {
        let bounds = ui.canvas.bounds();
        for color in [GOLD, PLAYERS[0], PLAYERS[1], PAPER] {
            self.confetti.emit_over_time(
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
        ui.heading_picture(area, &self.summary.headline, |ui| {
            ui.canvas.placed(area.at(0.5, 0.35), scale, |canvas| canvas.text(Vec2::ZERO, headline));
        });
        let caption = theme::sign(&self.summary.caption, BODY).within(area.width());
        ui.canvas.faded(self.opened.rising(0.5), |canvas| canvas.text(area.at(0.5, 0.78), caption));
    }

    fn draw_table(&self, ui: &mut Ui, area: Rect) {
        let Summary { columns, stats, .. } = &self.summary;
        let lines = (stats.len() + usize::from(!columns.is_empty())) as f32;
        let height = STAT_HEIGHT.min(area.height() / lines);
        let mut area = area.at_most(vec2(area.width(), height * lines));
        let width = 0.6 * area.width() / columns.len().max(1) as f32;
        let draw_cells =
            |ui: &mut Ui, mut line: Rect, cells: &[String], size, colors: [Color; 2]| {
                let mut left_edge = line.max.x;
                for (cell, color) in cells.iter().zip(colors).rev() {
                    let slot = line.cut_right(width);
                    let text = Text::new(cell, size).color(color).within(width);
                    // A value is centred under a heading, and right-aligned if it has none.
                    let drawn = if columns.is_empty() {
                        let at = slot.at(1.0, 0.5) - Vec2::X * 1.5 * SPACE;
                        ui.canvas.text(at, text.align(Align::Right))
                    } else {
                        ui.canvas.text(slot.center(), text)
                    };
                    left_edge = drawn.min.x;
                }
                left_edge
            };
        if !columns.is_empty() {
            let line = area.cut_top(height);
            ui.undescribed(|ui| draw_cells(ui, line, columns, SMALL, PLAYERS));
        }
        for (index, stat) in stats.iter().enumerate() {
            let line = area.cut_top(height);
            let shown = progress(self.opened.0 - 0.1 * index as f32, 0.3, 0.5);
            ui.faded(shown, |ui| {
                ui.canvas.fill(line.inset(2.0).rounded(SPACE), INK.shade(0.7).fade(0.6));
                ui.canvas.label(line, describe(stat, columns));
                ui.undescribed(|ui| {
                    let values_start = draw_cells(ui, line, &stat.values, BODY, [PAPER; 2]);
                    let at = line.at(0.0, 0.5) + vec2(1.5 * SPACE, 0.0);
                    let label = Text::new(stat.label, SMALL).color(MUTED).align(Align::Left);
                    ui.canvas.text(at, label.within(values_start - at.x - SPACE / 2.0));
                });
            });
        }
    }
}

/// A row of the table in words, with each value after its column's heading.
fn describe(stat: &Stat, columns: &[String]) -> String {
    let mut parts = vec![stat.label.to_owned()];
    for (index, value) in stat.values.iter().enumerate() {
        parts.push(match columns.get(index) {
            Some(column) => format!("{column}: {value}"),
            None => value.clone(),
        });
    }
    parts.join(", ")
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
