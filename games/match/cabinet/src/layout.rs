//! Where the two halves and their gauges go, on a screen of any shape.

use match_rules::board::{Cell, SIDE};
use match_rules::dimensions::FIELD;
use quarters_cabinet::theme::{SPACE, TARGET};
use quarters_canvas::Rect;
use quarters_canvas::glam::{Affine2, Vec2, vec2};

/// A cell's side, in the board's own units.
pub const CELL: f32 = 64.0;
pub const BOARD: Rect = Rect::new(0.0, 0.0, CELL * SIDE as f32, CELL * SIDE as f32);
/// Between the halves, with the slow gauge in it.
const SEAM: f32 = 5.0 * SPACE;
const STATUS_HEIGHT: f32 = 84.0;
const STORES_HEIGHT: f32 = 60.0;
const SIDEBAR: f32 = 156.0;
/// In a lower window the panels go beside the board, which then has the whole height.
const LOWEST_STACK: f32 = 600.0;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub field: Rect,
    pub board: Rect,
    pub gauge: Rect,
    /// Score and lives.
    pub status: Rect,
    /// What matches and grazes are saving toward.
    pub stores: Rect,
}

/// A point in either half, in that half's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Field(Vec2),
    Board(Vec2),
}

pub fn centre_of(cell: Cell) -> Vec2 {
    (vec2(cell.column() as f32, cell.row() as f32) + 0.5) * CELL
}

/// On the field's bottom edge, below where the ship can fly clear of it.
pub fn aside(safe_area: Rect) -> Vec2 {
    Layout::new(safe_area).field.at(0.5, 1.0) - Vec2::Y * SPACE / 2.0
}

impl Layout {
    pub fn new(safe_area: Rect) -> Self {
        let page = safe_area.inset(1.5 * SPACE);
        if page.height() > 1.25 * page.width() {
            Self::upright(page)
        } else if page.height() < LOWEST_STACK && page.width() > 1.6 * page.height() {
            Self::low(page)
        } else {
            Self::wide(page)
        }
    }

    fn wide(page: Rect) -> Self {
        let field =
            Rect::of_size(vec2(0.52 * (page.width() - SEAM), page.height())).fit(FIELD).size();
        let panels = STATUS_HEIGHT + STORES_HEIGHT + 3.0 * SPACE;
        let side = (page.width() - SEAM - field.x).min(page.height() - panels).max(1.0);
        let mut all = page.at_most(vec2(field.x + SEAM + side, field.y.max(side + panels)));
        let field = all.cut_left(field.x).at_most(field);
        let seam = all.cut_left(SEAM);
        let (status, stores) = (all.cut_top(STATUS_HEIGHT), all.cut_bottom(STORES_HEIGHT));
        let board = all.fit(Vec2::ONE);
        let gauge = Rect::around(vec2(seam.center().x, board.center().y), vec2(12.0, side));
        Self { field, board, gauge, status, stores }
    }

    fn low(page: Rect) -> Self {
        let shares = FIELD.x / FIELD.y + 1.0;
        let height = page.height().min((page.width() - SEAM - SIDEBAR) / shares).max(1.0);
        let mut all = page.at_most(vec2(shares * height + SEAM + SIDEBAR, page.height()));
        let field = all.cut_left(height * FIELD.x / FIELD.y).fit(FIELD);
        let gauge = all.cut_left(SEAM).at_most(vec2(12.0, height));
        let board = all.cut_left(height).fit(Vec2::ONE);
        all.cut_left(2.0 * SPACE);
        // The pause button has the corner.
        all.cut_top(TARGET + SPACE);
        let stores = all.cut_bottom(3.0 * STORES_HEIGHT);
        Self { field, board, gauge, status: all.cut_top(170.0), stores }
    }

    fn upright(mut page: Rect) -> Self {
        let side = page.width().min(0.45 * page.height());
        let status = page.cut_top(STATUS_HEIGHT - 2.0 * SPACE);
        let board = page.cut_bottom(side).fit(Vec2::ONE);
        let gauge = page.cut_bottom(SEAM - SPACE).at_most(vec2(side, 12.0));
        let stores =
            page.cut_bottom(STORES_HEIGHT - 1.5 * SPACE).at_most(vec2(side, STORES_HEIGHT));
        Self { field: page.fit(FIELD), board, gauge, status, stores }
    }

    pub fn onto_field(&self) -> Affine2 {
        Rect::of_size(FIELD).onto(self.field)
    }

    pub fn onto_board(&self) -> Affine2 {
        BOARD.onto(self.board)
    }

    pub fn on_screen(&self, place: Place) -> Vec2 {
        match place {
            Place::Field(at) => self.onto_field().transform_point2(at),
            Place::Board(at) => self.onto_board().transform_point2(at),
        }
    }

    pub fn cell_width(&self) -> f32 {
        self.board.width() / f32::from(SIDE)
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let cells = ((point - self.board.min) / self.cell_width()).floor();
        Cell::at(cells.x as i32, cells.y as i32).filter(|_| self.board.contains(point))
    }
}
