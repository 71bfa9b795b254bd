//! Maps between the editor's cells and the screen, and draws the course, the beat lines, the
//! solver's way through and the strip that shows the whole course.

use std::ops::RangeInclusive;

use quarters_cabinet::theme::{self, ALARM, AMBER, GOLD, INK, MINT, PAPER, SMALL, SPACE};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Color, Paint, Rect, Shape as Path};
use quarters_rules::RulesTable;
use quarters_text::text;
use shape_rules::dimensions::{CELLS_PER_BAR, CELLS_PER_BEAT, ROWS, SIZE};
use shape_rules::solver::{PathPoint, Proof, Verdict};
use shape_rules::{Cell, Column, Draft, Layout, Look, Rules};

use super::analysis::{Analysis, milliseconds};
use super::document::Position;
use crate::figure::{self, Pose};
use crate::world::theme::Theme;
use crate::world::{View, course, draw_layout};

/// Larger cells would show too little of the course on an upright phone.
const MIN_COLUMNS_SHOWN: f32 = 11.0;
const GROUND_HEIGHT: f32 = 3.0 * SPACE;

pub struct Grid {
    pub area: Rect,
    pub cell_size: f32,
    /// The column at the left edge.
    scroll: f32,
    view: View,
}

impl Grid {
    pub fn new(room: Rect, scroll: f32) -> Self {
        let cell_size = ((room.height() - GROUND_HEIGHT) / ROWS as f32)
            .min(room.width() / MIN_COLUMNS_SHOWN)
            .max(1.0);
        let area = room.at_most(vec2(room.width(), cell_size * ROWS as f32 + GROUND_HEIGHT));
        let view = View::flat(area, area.at(0.0, 1.0) - vec2(0.0, GROUND_HEIGHT), cell_size / SIZE);
        Self { area, cell_size, scroll, view }
    }

    pub fn columns_shown(&self) -> f32 {
        self.area.width() / self.cell_size
    }

    /// The nearest cell, even to a point outside the grid.
    pub fn position_at(&self, point: Vec2) -> Position {
        let cells = (point - self.view.origin) / self.cell_size;
        Position {
            column: ((self.scroll + cells.x) as usize).min(Draft::MAX_COLUMNS - 1),
            row: (-cells.y as usize).min(ROWS - 1),
        }
    }

    /// The rectangle that covers two cells and all between them.
    pub fn span(&self, from: Position, to: Position) -> Rect {
        let corner =
            |column: usize, row: usize| self.point(column as f32 * SIZE, row as f32 * SIZE);
        Rect {
            min: corner(from.column.min(to.column), from.row.max(to.row) + 1),
            max: corner(from.column.max(to.column) + 1, from.row.min(to.row)),
        }
    }

    pub fn columns(&self, from: usize, to: usize) -> Rect {
        self.span(Position { column: from, row: 0 }, Position { column: to, row: ROWS - 1 })
    }

    fn point(&self, distance: f32, height: f32) -> Vec2 {
        self.view.point(distance - self.scroll * SIZE, height)
    }

    fn columns_in_sight(&self) -> RangeInclusive<usize> {
        self.scroll as usize..=(self.scroll + self.columns_shown()) as usize + 1
    }

    pub fn draw(&self, canvas: &mut Canvas, analysis: &Analysis, look: Look, time: f32) {
        let draft = analysis.course.draft();
        let hue = Theme::of(draft.world).hue;
        let sky = Paint::vertical(
            Color::hex(0x3a4a8c).mix(hue, 0.2),
            Color::hex(0x6a78b8).mix(hue, 0.35),
        );
        canvas.fill(self.area, sky);
        canvas.fill(Rect { min: self.view.origin, ..self.area }, Theme::of(draft.world).earth);
        self.draw_lines(canvas);
        let finish = self.point(analysis.course.layout().length, 0.0).x;
        canvas.fill(
            Rect { min: vec2(finish, self.area.min.y), ..self.area }.intersect(self.area),
            INK.fade(0.35),
        );
        course::draw_finish(
            canvas,
            &self.view,
            analysis.course.layout().length - self.scroll * SIZE,
        );
        draw_layout(canvas, &self.view, analysis.course.layout(), -self.scroll * SIZE, look, time);
        figure::draw(
            canvas,
            self.point(SIZE / 2.0, 0.0),
            self.view.unit,
            Pose::at_rest(draft.shape, time),
            look,
        );
        match &analysis.verdict {
            Some(Verdict::Passable(proof)) => self.draw_proof(canvas, proof),
            Some(Verdict::Impassable { distance }) => {
                let line = [0.0, ROWS as f32 * SIZE]
                    .map(|height| self.point(distance + SIZE / 2.0, height));
                canvas.stroke(Path::Line(line.into()), 8.0, INK);
                canvas.stroke(Path::Line(line.into()), 4.0, ALARM);
            }
            Some(Verdict::GaveUp) | None => {}
        }
    }

    /// Draws the clipboard as it would be pasted.
    pub fn draw_preview(&self, canvas: &mut Canvas, columns: &[Column], at: usize, look: Look) {
        let shown = &columns[..columns.len().min(self.columns_shown() as usize + 2)];
        let layout = Layout::of(Rules::newest(), shown, 0.0);
        canvas.fill(self.columns(at, at + shown.len().max(1) - 1), INK.fade(0.6));
        draw_layout(canvas, &self.view, &layout, (at as f32 - self.scroll) * SIZE, look, 0.0);
    }

    fn draw_lines(&self, canvas: &mut Canvas) {
        for row in 0..ROWS {
            let y = self.view.point(0.0, row as f32 * SIZE).y;
            let opacity = if row == 0 { 0.9 } else { 0.07 };
            canvas.fill(Rect::new(self.area.min.x, y, self.area.width(), 1.5), PAPER.fade(opacity));
        }
        for column in self.columns_in_sight() {
            let foot = self.point(column as f32 * SIZE, 0.0);
            let is_bar = column % CELLS_PER_BAR == 0;
            let (width, opacity) = match column % CELLS_PER_BEAT {
                0 if is_bar => (3.0, 0.55),
                0 => (2.0, 0.3),
                _ => (1.0, 0.07),
            };
            let line =
                Rect::new(foot.x - width / 2.0, self.area.min.y, width, foot.y - self.area.min.y);
            canvas.fill(line, PAPER.fade(opacity));
            if is_bar && (self.area.min.x..self.area.max.x - 5.0 * SPACE).contains(&foot.x) {
                let number = (1 + column / CELLS_PER_BAR).to_string();
                let at = foot + vec2(SPACE / 2.0, GROUND_HEIGHT / 2.0 + 1.0);
                canvas.text(at, theme::sign(&number, SMALL).align(Align::Left));
            }
        }
    }

    fn draw_proof(&self, canvas: &mut Canvas, proof: &Proof) {
        let place = |point: &PathPoint| self.point(point.distance, point.body.middle());
        let near = self.area.inset(-self.cell_size);
        let is_in_sight = |at: &Vec2| (near.min.x..near.max.x).contains(&at.x);
        let line: Vec<_> = proof.path.iter().map(place).filter(is_in_sight).collect();
        if line.len() > 1 {
            canvas.stroke(Path::Line(line.clone()), 6.0, INK.fade(0.5));
            canvas.stroke(Path::Line(line), 3.0, MINT);
        }
        for press in &proof.presses {
            let at = place(&proof.path[press.tick.0 as usize]);
            if !is_in_sight(&at) {
                continue;
            }
            let is_tightest = proof.tightest_press == Some(press.tick);
            let (radius, color) = if is_tightest { (9.0, AMBER) } else { (5.0, MINT) };
            canvas.fill(Path::circle(at, radius + 2.0), INK);
            canvas.fill(Path::circle(at, radius), color);
            let label_at = at - vec2(4.5 * SPACE, 3.0 * SPACE);
            if let Some(window) = proof.tightest_window.filter(|_| is_tightest)
                && self.area.inset(4.5 * SPACE).contains(label_at)
            {
                let label = text!("shape-editor-window", milliseconds = milliseconds(window));
                canvas.text(label_at, theme::sign(&label, SMALL).color(GOLD));
            }
        }
    }

    /// Draws the whole course in a strip that is `columns` long, with the part in sight framed.
    pub fn draw_overview(
        &self,
        canvas: &mut Canvas,
        strip: Rect,
        columns: usize,
        analysis: &Analysis,
    ) {
        let across = |distance: f32| strip.at(distance / (columns as f32 * SIZE), 0.5);
        canvas.fill(strip.rounded(SPACE), theme::PANEL);
        let cells = &analysis.course.draft().columns;
        // One mark stands for several columns, so that a long course costs no more to draw.
        let step = columns.div_ceil(200);
        for (first, group) in (0..).step_by(step).zip(cells.chunks(step)) {
            let top = group
                .iter()
                .filter_map(|column| {
                    column.iter().rposition(|cell| !matches!(cell, Cell::Empty | Cell::Coin))
                })
                .max();
            if let Some(top) = top {
                let height = (strip.height() - SPACE) * (top + 2) as f32 / (ROWS + 1) as f32;
                let width = strip.width() * step as f32 / columns as f32;
                let mark = Rect::new(
                    across(first as f32 * SIZE).x,
                    strip.max.y - 4.0 - height,
                    width,
                    height,
                );
                canvas.fill(mark, theme::MUTED.fade(0.7));
            }
        }
        let notable = match &analysis.verdict {
            Some(Verdict::Impassable { distance }) => Some((*distance, ALARM)),
            Some(Verdict::Passable(proof)) => {
                proof.tightest_press.map(|tick| (proof.path[tick.0 as usize].distance, AMBER))
            }
            Some(Verdict::GaveUp) | None => None,
        };
        if let Some((distance, color)) = notable {
            canvas.fill(Path::circle(across(distance), 6.0), color);
        }
        let [left, right] =
            [self.scroll, self.scroll + self.columns_shown()].map(|it| across(it * SIZE).x);
        let window = Rect::new(left, strip.min.y, right - left, strip.height()).intersect(strip);
        canvas.stroke(window.rounded(SPACE / 2.0), 2.0, PAPER);
    }
}
