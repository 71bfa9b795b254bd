//! Where the field, the board, the HUD and a question's buttons go, on a screen of any shape. It
//! also converts between points on the screen, points on the field and cells of the board.

use match_rules::Answer;
use match_rules::board::{Cell, SIDE};
use match_rules::dimensions::FIELD_SIZE;
use quarters_cabinet::theme::{SPACE, TARGET};
use quarters_canvas::Rect;
use quarters_canvas::glam::{Affine2, Vec2, vec2};

/// A cell's side, in the board's own units.
pub const CELL: f32 = 64.0;
pub const BOARD: Rect = Rect::new(0.0, 0.0, CELL * SIDE as f32, CELL * SIDE as f32);
/// The gap between the field and the board, which holds the slow gauge.
const GAP: f32 = 5.0 * SPACE;
const STATUS_HEIGHT: f32 = 84.0;
const METERS_HEIGHT: f32 = 60.0;
const SIDEBAR_WIDTH: f32 = 156.0;
/// In a lower window the panels go beside the board, which then has the whole height.
const MIN_STACKED_HEIGHT: f32 = 600.0;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub field: Rect,
    pub board: Rect,
    pub gauge: Rect,
    /// The panel with the score and the lives.
    pub status: Rect,
    /// The panel with the shield, life and graze meters.
    pub meters: Rect,
}

/// A point on the field or on the board, in that half's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorldPoint {
    Field(Vec2),
    Board(Vec2),
}

pub fn centre_of(cell: Cell) -> Vec2 {
    (vec2(cell.column() as f32, cell.row() as f32) + 0.5) * CELL
}

/// Where the shell may put a short line: on the field's bottom edge, below where the ship flies.
pub fn shell_message_position(safe_area: Rect) -> Vec2 {
    Layout::new(safe_area).field.at(0.5, 1.0) - Vec2::Y * SPACE / 2.0
}

impl Layout {
    pub fn new(safe_area: Rect) -> Self {
        let page = safe_area.inset(1.5 * SPACE);
        if page.height() > 1.25 * page.width() {
            Self::portrait(page)
        } else if page.height() < MIN_STACKED_HEIGHT && page.width() > 1.6 * page.height() {
            Self::low(page)
        } else {
            Self::wide(page)
        }
    }

    fn wide(page: Rect) -> Self {
        let field =
            Rect::of_size(vec2(0.52 * (page.width() - GAP), page.height())).fit(FIELD_SIZE).size();
        let panels = STATUS_HEIGHT + METERS_HEIGHT + 3.0 * SPACE;
        let side = (page.width() - GAP - field.x).min(page.height() - panels).max(1.0);
        let mut area = page.at_most(vec2(field.x + GAP + side, field.y.max(side + panels)));
        let field = area.cut_left(field.x).at_most(field);
        let gap = area.cut_left(GAP);
        let status = area.cut_top(STATUS_HEIGHT);
        let meters = area.cut_bottom(METERS_HEIGHT);
        let board = area.fit(Vec2::ONE);
        let gauge = Rect::around(vec2(gap.center().x, board.center().y), vec2(12.0, side));
        Self { field, board, gauge, status, meters }
    }

    fn low(page: Rect) -> Self {
        let aspect = FIELD_SIZE.x / FIELD_SIZE.y + 1.0;
        let height = page.height().min((page.width() - GAP - SIDEBAR_WIDTH) / aspect).max(1.0);
        let mut area = page.at_most(vec2(aspect * height + GAP + SIDEBAR_WIDTH, page.height()));
        let field = area.cut_left(height * FIELD_SIZE.x / FIELD_SIZE.y).fit(FIELD_SIZE);
        let gauge = area.cut_left(GAP).at_most(vec2(12.0, height));
        let board = area.cut_left(height).fit(Vec2::ONE);
        area.cut_left(2.0 * SPACE);
        // Leave the corner free for the pause button.
        area.cut_top(TARGET + SPACE);
        let meters = area.cut_bottom(3.0 * METERS_HEIGHT);
        Self { field, board, gauge, status: area.cut_top(170.0), meters }
    }

    fn portrait(mut page: Rect) -> Self {
        let side = page.width().min(0.45 * page.height());
        let status = page.cut_top(STATUS_HEIGHT - 2.0 * SPACE);
        let board = page.cut_bottom(side).fit(Vec2::ONE);
        let gauge = page.cut_bottom(GAP - SPACE).at_most(vec2(side, 12.0));
        let meters =
            page.cut_bottom(METERS_HEIGHT - 1.5 * SPACE).at_most(vec2(side, METERS_HEIGHT));
        Self { field: page.fit(FIELD_SIZE), board, gauge, status, meters }
    }

    pub fn field_transform(&self) -> Affine2 {
        Rect::of_size(FIELD_SIZE).onto(self.field)
    }

    pub fn board_transform(&self) -> Affine2 {
        BOARD.onto(self.board)
    }

    pub fn on_screen(&self, place: WorldPoint) -> Vec2 {
        match place {
            WorldPoint::Field(position) => self.field_transform().transform_point2(position),
            WorldPoint::Board(position) => self.board_transform().transform_point2(position),
        }
    }

    pub fn cell_width(&self) -> f32 {
        self.board.width() / f32::from(SIDE)
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        if !self.board.contains(point) {
            return None;
        }
        let cells = ((point - self.board.min) / self.cell_width()).floor();
        Cell::at(cells.x as i32, cells.y as i32)
    }

    pub fn question_panel(&self) -> Rect {
        let width = self.field.width().clamp(320.0, 420.0) - 2.0 * SPACE;
        Rect::around(self.field.center(), vec2(width, 236.0))
    }

    pub fn answer_buttons(&self) -> [(Answer, Rect); 2] {
        let row = self.question_panel().inset(2.5 * SPACE).cut_bottom(TARGET);
        let [yes, no] = row.halves(2.0 * SPACE);
        [(Answer::Yes, yes), (Answer::No, no)]
    }
}
