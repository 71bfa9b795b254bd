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
const STATUS_HEIGHT: f32 = 68.0;
const METERS_HEIGHT: f32 = 48.0;
/// Room for a heading and two lines.
const NOTICE_HEIGHT: f32 = 76.0;
/// The strip over the field, which holds the boss's health.
const BOSS_BAR_HEIGHT: f32 = 18.0;
const SIDEBAR_WIDTH: f32 = 164.0;
/// The width of the strips beside the field, for relics or for narrow meters.
const STRIP_WIDTH: f32 = 44.0;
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
    /// The panel for all that the game says in play, since no text goes on the field or the board.
    pub notice: Rect,
    pub boss_bar: Rect,
    /// The strip for the relics held. It is empty where there is no room.
    pub relics: Rect,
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
        let room = vec2(0.52 * (page.width() - GAP), page.height() - BOSS_BAR_HEIGHT);
        let field = Rect::of_size(room.max(Vec2::ONE)).fit(FIELD_SIZE).size();
        let panels = STATUS_HEIGHT + NOTICE_HEIGHT + METERS_HEIGHT + 3.5 * SPACE;
        let side = (page.width() - GAP - field.x).min(page.height() - panels).max(1.0);
        let height = field.y + BOSS_BAR_HEIGHT;
        let mut area = page.at_most(vec2(field.x + GAP + side, height.max(side + panels)));
        let mut field = area.cut_left(field.x).at_most(vec2(field.x, height));
        let boss_bar = field.cut_top(BOSS_BAR_HEIGHT);
        let gap = area.cut_left(GAP);
        let status = area.cut_top(STATUS_HEIGHT);
        let notice = area.cut_top(NOTICE_HEIGHT);
        let meters = area.cut_bottom(METERS_HEIGHT);
        let board = area.fit(Vec2::ONE);
        let gauge = Rect::around(vec2(gap.center().x, board.center().y), vec2(12.0, side));
        let relics = strip_beside(field, -1.0).intersect(page);
        Self { field, board, gauge, status, meters, notice, boss_bar, relics }
    }

    fn low(page: Rect) -> Self {
        let aspect = FIELD_SIZE.x / FIELD_SIZE.y + 1.0;
        let height = page.height().min((page.width() - GAP - SIDEBAR_WIDTH) / aspect).max(1.0);
        let field_height = (height - BOSS_BAR_HEIGHT).max(1.0);
        let field_width = field_height * FIELD_SIZE.x / FIELD_SIZE.y;
        let mut area =
            page.at_most(vec2(field_width + GAP + height + 1.25 * SIDEBAR_WIDTH, page.height()));
        let mut field = area.cut_left(field_width).at_most(vec2(field_width, height));
        let boss_bar = field.cut_top(BOSS_BAR_HEIGHT);
        let gauge = area.cut_left(GAP).at_most(vec2(12.0, height));
        let board = area.cut_left(height).fit(Vec2::ONE);
        area.cut_left(2.0 * SPACE);
        let status = area.cut_top(TARGET + 3.0 * 28.0);
        let meters = area.cut_bottom(METERS_HEIGHT);
        area.cut_bottom(SPACE);
        Self {
            field,
            board,
            gauge,
            status,
            meters,
            notice: area,
            boss_bar,
            relics: Rect::of_size(Vec2::ZERO),
        }
    }

    fn portrait(mut page: Rect) -> Self {
        let side = page.width().min(0.45 * page.height());
        let status = page.cut_top(STATUS_HEIGHT - SPACE);
        let board = page.cut_bottom(side).fit(Vec2::ONE);
        let gauge = page.cut_bottom(GAP - 1.5 * SPACE).at_most(vec2(side - 4.0 * SPACE, 12.0));
        let notice = page.cut_bottom(NOTICE_HEIGHT);
        page.cut_bottom(SPACE);
        let top = page.cut_top(BOSS_BAR_HEIGHT);
        let room = vec2(page.width() - 2.0 * (STRIP_WIDTH + SPACE), page.height());
        let field = page.at_most(room.max(Vec2::ONE)).fit(FIELD_SIZE);
        let boss_bar =
            Rect::new(field.min.x, field.min.y - top.height(), field.width(), top.height());
        let [relics, meters] = [-1.0, 1.0].map(|side| strip_beside(field, side));
        Self { field, board, gauge, status, meters, notice, boss_bar, relics }
    }

    /// Whether the meters have room for their labels.
    pub fn has_wide_meters(&self) -> bool {
        self.meters.width() > 330.0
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

/// `side` is −1 for the field's left, and 1 for its right.
fn strip_beside(field: Rect, side: f32) -> Rect {
    let offset = side * (field.width() / 2.0 + SPACE + STRIP_WIDTH / 2.0);
    Rect::around(field.center() + Vec2::X * offset, vec2(STRIP_WIDTH, field.height()))
}

/// Where the parts of an expedition's choice go. It covers the whole screen.
pub struct ChoiceLayout {
    pub heading: Rect,
    /// Holds the map, or the relics held.
    pub overview: Rect,
    pub cards: Vec<Rect>,
}

impl ChoiceLayout {
    pub fn new(safe_area: Rect, count: usize) -> Self {
        let mut page = safe_area.inset(2.0 * SPACE).at_most(vec2(1180.0, 1000.0));
        let heading = page.cut_top(TARGET);
        let is_upright = page.width() < 760.0;
        let (pitch, way) = if is_upright {
            (vec2(page.width(), (0.19 * page.height()).min(160.0)), Vec2::Y)
        } else {
            (vec2(page.width() / 3.0, (0.6 * page.height()).min(300.0)), Vec2::X)
        };
        let row = page.cut_bottom(if is_upright { 3.0 * pitch.y } else { pitch.y });
        let card = |index: usize| {
            let offset = way * pitch * (index as f32 - (count as f32 - 1.0) / 2.0);
            Rect::around(row.center() + offset, pitch).inset(SPACE)
        };
        Self { heading, overview: page, cards: (0..count).map(card).collect() }
    }
}
