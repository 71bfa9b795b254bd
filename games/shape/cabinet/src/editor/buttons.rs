//! The editor's buttons, and where they and the grid go on the screen.

use quarters_cabinet::theme::{self, SPACE, TARGET};
use quarters_cabinet::{Shortcut, Ui, tile_grid};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Color, Rect};
use quarters_rules::RulesTable;
use quarters_text::{text, text_for};
use shape_rules::dimensions::{ROWS, SIZE};
use shape_rules::{Cell, Layout, Look, Rules};

use crate::art;
use crate::world::{View, draw_layout};

/// A narrower page has two rows of tools, and its status on a line of its own.
const MIN_WIDE_WIDTH: f32 = 880.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Back,
    Undo,
    Redo,
    Copy,
    Paste,
    Test,
    More,
    Tool(Cell),
}

const COMMANDS: [Button; 7] = [
    Button::Back,
    Button::Undo,
    Button::Redo,
    Button::Copy,
    Button::Paste,
    Button::Test,
    Button::More,
];

pub struct EditorLayout {
    /// The commands along the top, and then the tools along the bottom.
    pub buttons: Vec<(Button, Rect)>,
    pub status: Rect,
    pub grid: Rect,
    pub overview: Rect,
}

impl EditorLayout {
    pub fn of(mut page: Rect) -> Self {
        let is_wide = page.width() >= MIN_WIDE_WIDTH;
        let mut top = page.cut_top(TARGET);
        page.cut_top(SPACE);
        let (commands, status) = if is_wide {
            let back = top.cut_left(TARGET);
            let others = COMMANDS.len() - 1;
            let row = top.cut_right(others as f32 * (TARGET + SPACE) - SPACE);
            ([vec![back], tile_grid(row, others, others, SPACE)].concat(), top.inset(SPACE / 2.0))
        } else {
            (tile_grid(top, COMMANDS.len(), COMMANDS.len(), SPACE), page.cut_top(TARGET))
        };
        let count = Cell::IN_COURSES.len();
        let rows = if is_wide { 1 } else { 2 };
        let strip = page.cut_bottom(rows as f32 * (TARGET + SPACE) - SPACE);
        let tools = tile_grid(strip, count, count / rows, SPACE);
        page.cut_bottom(SPACE);
        let overview =
            page.cut_bottom(if page.height() > 400.0 { 5.5 * SPACE } else { 3.0 * SPACE });
        page.cut_bottom(SPACE);
        let buttons = COMMANDS.into_iter().chain(Cell::IN_COURSES.map(Button::Tool));
        Self {
            buttons: buttons.zip([commands, tools].concat()).collect(),
            status,
            grid: page,
            overview,
        }
    }

    pub fn index_of(&self, button: Button) -> usize {
        self.buttons.iter().position(|entry| entry.0 == button).unwrap_or(0)
    }
}

impl Button {
    /// `tool` is the one in use. `None` for a shortcut that has no button.
    pub fn for_shortcut(shortcut: Shortcut, tool: Cell) -> Option<Self> {
        let step_tool = |step| Self::Tool(quarters_cabinet::cycle(&Cell::IN_COURSES, tool, step));
        match shortcut {
            Shortcut::Undo => Some(Self::Undo),
            Shortcut::Redo => Some(Self::Redo),
            Shortcut::Copy => Some(Self::Copy),
            Shortcut::Paste => Some(Self::Paste),
            Shortcut::Test => Some(Self::Test),
            Shortcut::PreviousTool => Some(step_tool(-1)),
            Shortcut::NextTool => Some(step_tool(1)),
            Shortcut::Erase => None,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Back => text!("menu-back"),
            Self::Undo => text!("shape-editor-undo"),
            Self::Redo => text!("shape-editor-redo"),
            Self::Copy => text!("shape-editor-copy"),
            Self::Paste => text!("shape-editor-paste-columns"),
            Self::Test => text!("shape-editor-test"),
            Self::More => text!("shape-editor-more"),
            Self::Tool(cell) => text_for!("shape-cell", cell.into()),
        }
    }

    pub fn draw(self, ui: &mut Ui, tile: Rect, focus: f32, look: Look) {
        let color = ui.plate(tile, focus);
        let icon = match self {
            Self::Back => return ui.chevron(tile.center(), -1, color),
            Self::Tool(cell) => return draw_cell(ui, tile.inset(SPACE).fit(Vec2::ONE), cell, look),
            Self::Undo => art::UNDO,
            Self::Redo => art::REDO,
            Self::Copy => art::COPY,
            Self::Paste => art::PASTE,
            Self::Test => theme::PLAY,
            Self::More => art::MORE,
        };
        let color = if self == Self::Test && focus < 0.5 { theme::MINT } else { color };
        ui.canvas.sprite(icon, Rect::square(tile.center(), 3.25 * SPACE), color);
    }
}

fn draw_cell(ui: &mut Ui, square: Rect, cell: Cell, look: Look) {
    if cell == Cell::Empty {
        return ui.canvas.sprite(art::ERASER, square.inset(SPACE / 2.0), Color::WHITE);
    }
    // The cell is off the ground, where it would have a shadow and a foot.
    const ROW: usize = 7;
    let mut column = [Cell::Empty; ROWS];
    column[ROW] = cell;
    let unit = 0.85 * square.width() / SIZE;
    let origin = square.center() + unit * SIZE * vec2(-0.5, ROW as f32 + 0.5);
    let layout = Layout::of(Rules::newest(), &[column], 0.0);
    ui.canvas.clipped(square.inset(-SPACE / 2.0), |canvas| {
        draw_layout(canvas, &View::flat(square, origin, unit), &layout, 0.0, look, 0.4);
    });
}
