//! The puzzle editor's main page: the tower as a flat grid, the tools, and the solver's verdict.
//!
//! Every control is a tile, so a pointer, keys and a pad all reach the same ones. With keys, choosing
//! a tool goes back to the grid, and Back goes from the grid to the tools.

mod document;
mod options;
mod tools;

use quarters_cabinet::theme::{self, ALARM, GOLD, INK, MINT, MUTED, PAPER, SMALL, SPACE, TARGET};
use quarters_cabinet::{ControlAction, Focus, Nav, Saved, Ui, sounds, tile_grid};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Element, Rect, Text};
use quarters_text::text;
use tower_rules::puzzle::{Draft, Edit};
use tower_rules::{Colour, Side};

use super::next::Next;
use crate::figure::{Animation, Figure};
use crate::run_choice::RunChoice;
use crate::save::Save;
use crate::{art, names, narration};
pub use document::POSITIONS_PER_FRAME;
use document::{Document, Verdict};
use options::{Options, OptionsExit};
use tools::{Tool, side_at};

const PITCH: f32 = TARGET + SPACE;
const LINE: f32 = 3.5 * SPACE;
const MAX_CELL: f32 = 104.0;

pub struct Editor {
    number: u32,
    /// `None` until the first frame, which has the profile to read it from.
    document: Option<Document>,
    options: Option<Options>,
    cursor: Cursor,
}

struct Cursor {
    /// Among the controls that `Layout` lists.
    focus: Focus,
    tool: Tool,
    /// The column and row that the focus was last on.
    cell: (usize, usize),
    /// A paint has been chosen by key, and waits for an arrow to say which side.
    painting: Option<Colour>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Control {
    Tool(Tool),
    Undo,
    Redo,
    Options,
    Play,
    Cell { column: usize, row: usize },
}

struct Layout {
    controls: Vec<Control>,
    tiles: Vec<Rect>,
    grid: Rect,
    status: Rect,
    help: Rect,
}

impl Layout {
    fn new(mut page: Rect, columns: usize) -> Self {
        let actions = [Control::Undo, Control::Redo, Control::Options, Control::Play];
        let mut controls = Vec::from_iter(Tool::ALL.map(Control::Tool).into_iter().chain(actions));
        let help = page.cut_bottom(LINE + SPACE);
        let (mut panel, tools_across, actions_across) = if page.is_portrait() {
            (page.cut_bottom(3.0 * PITCH + SPACE), 6, 4)
        } else {
            (
                page.cut_right(4.0 * PITCH + SPACE)
                    .at_most(vec2(4.0 * PITCH + SPACE, 5.0 * PITCH + SPACE)),
                4,
                2,
            )
        };
        let action_area = panel.cut_bottom((actions.len() / actions_across) as f32 * PITCH);
        let mut tiles = tile_grid(panel.inset(SPACE), Tool::ALL.len(), tools_across, SPACE);
        tiles.extend(tile_grid(
            action_area.inset(SPACE / 2.0),
            actions.len(),
            actions_across,
            SPACE,
        ));

        let status = page.cut_top(2.0 * LINE);
        let cells = vec2(columns as f32, Draft::ROWS as f32);
        let grid = page.inset(2.0 * SPACE).fit(cells).at_most(cells * MAX_CELL);
        tiles.extend(tile_grid(grid, columns * Draft::ROWS, columns, 0.0));
        for row in (0..Draft::ROWS).rev() {
            controls.extend((0..columns).map(|column| Control::Cell { column, row }));
        }
        Self { controls, tiles, grid, status, help }
    }

    fn focus_on(&self, control: Control) -> Focus {
        Focus(self.controls.iter().position(|&it| it == control).unwrap_or(0))
    }
}

impl Editor {
    pub fn new(number: u32) -> Self {
        let cursor = Cursor { focus: Focus(0), tool: Tool::BLOCK, cell: (0, 1), painting: None };
        Self { number, document: None, options: None, cursor }
    }

    pub fn show(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Option<Next> {
        let document = self.document.get_or_insert_with(|| Document::open(self.number, save));
        document.search();
        if let Some(options) = &mut self.options {
            match options.show(ui, document, save)? {
                OptionsExit::Next(next) => return Some(next),
                OptionsExit::Back => self.options = None,
            }
            ui.canvas.has_turned_page = true;
            return None;
        }
        ui.canvas.needs_picture = true;
        let mut page = ui.page().at_most(vec2(1100.0, 1000.0));
        let mut body = page;
        body.cut_top(PITCH);
        let layout = Layout::new(body, document.draft().columns().len());
        let chosen = self.cursor.answer_input(ui, &layout, document, save);
        let is_leaving = ui.header(&mut page, &document.title());
        draw_status(ui, &layout, document);
        self.cursor.draw(ui, &layout, document, save);
        match chosen {
            _ if is_leaving => return Some(Next::OwnPuzzles),
            Some(Control::Undo) => document.undo(save),
            Some(Control::Redo) => document.redo(save),
            Some(Control::Options) => {
                self.options = Some(Options::default());
                ui.canvas.has_turned_page = true;
            }
            Some(Control::Play) => match document.puzzle() {
                Some(puzzle) => return Some(Next::Play(RunChoice::Puzzle(puzzle))),
                None => ui.cues.play(sounds::REFUSE.cue()),
            },
            _ => {}
        }
        None
    }
}

impl Cursor {
    /// Uses the tools and the grid. Returns any other control that has been chosen.
    fn answer_input(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        document: &mut Document,
        save: &mut Saved<Save>,
    ) -> Option<Control> {
        let (column, row) = self.cell;
        let mut nav = ui.input.nav();
        if self.painting.is_some() {
            nav = side_buttons(ui, layout.tiles[self.focus.0]).or(nav);
        }
        if let Some(colour) = self.painting.take_if(|_| nav.is_some() || ui.input.tap.is_some())
            && let Some(nav) = nav
        {
            ui.input.press = None;
            let side = match nav {
                Nav::Up => Side::Up,
                Nav::Right => Side::Right,
                Nav::Down => Side::Down,
                Nav::Left => Side::Left,
                Nav::Accept | Nav::Back => return None,
            };
            ui.cues.play(sounds::ACCEPT.cue());
            document.change(save, |draft| draft.apply(Edit::Paint(side, colour), column, row));
            return None;
        }
        let is_on_grid = matches!(layout.controls.get(self.focus.0), Some(Control::Cell { .. }));
        if is_on_grid && ui.input.press.take_if(|press| press.nav == Nav::Back).is_some() {
            ui.cues.play(sounds::MOVE.cue());
            self.focus = layout.focus_on(Control::Tool(self.tool));
        }
        let is_chosen = self.painting.is_none() && self.focus.update(ui, &layout.tiles);
        let tap = ui.input.tap_in(layout.tiles[self.focus.0]);
        match layout.controls[self.focus.0] {
            Control::Cell { column, row } => {
                self.cell = (column, row);
                let edit = match (self.tool, tap) {
                    _ if !is_chosen => return None,
                    (Tool::Edit(edit), _) => edit,
                    (Tool::Paint(colour), Some(at)) => {
                        Edit::Paint(side_at(at - layout.tiles[self.focus.0].center()), colour)
                    }
                    (Tool::Paint(colour), None) => {
                        self.painting = Some(colour);
                        return None;
                    }
                };
                document.change(save, |draft| draft.apply(edit, column, row));
            }
            _ if !is_chosen => {}
            Control::Tool(tool) => {
                self.tool = tool;
                if tap.is_none() {
                    let column = column.min(document.draft().columns().len() - 1);
                    self.focus = layout.focus_on(Control::Cell { column, row });
                }
            }
            action => return Some(action),
        }
        None
    }

    fn draw(&self, ui: &mut Ui, layout: &Layout, document: &Document, save: &Save) {
        let draft = document.draft();
        ui.panel(layout.grid.inset(-SPACE));
        for (index, (&control, &tile)) in layout.controls.iter().zip(&layout.tiles).enumerate() {
            let focus = self.focus.on(index);
            let (label, is_enabled) = match control {
                Control::Cell { column, row } => {
                    let block = draft.columns()[column].get(row).copied();
                    ui.canvas.label(tile, narration::describe_place(column, row, block));
                    match block {
                        Some(block) => {
                            art::draw_map_block(ui.canvas, tile.center(), tile.width(), block)
                        }
                        None => ui.canvas.fill(tile.inset(3.0).rounded(SPACE), MUTED.fade(0.07)),
                    }
                    continue;
                }
                Control::Tool(tool) => {
                    ui.plate(tile, focus);
                    if let Tool::Paint(colour) = tool {
                        ui.canvas.label(tile, narration::colour_name(colour));
                    }
                    ui.canvas.label(tile, tool.description());
                    tool.draw_icon(ui.canvas, tile.center(), 0.68 * tile.size().min_element());
                    if tool == self.tool {
                        ui.canvas.stroke(tile.inset(-2.0).rounded(theme::RADIUS), 4.0, PAPER);
                    }
                    continue;
                }
                Control::Undo => (text!("tower-touch-undo"), document.can_undo()),
                Control::Redo => (text!("tower-editor-redo"), document.can_redo()),
                Control::Options => (text!("tower-editor-options"), true),
                Control::Play => (text!("tower-editor-play"), true),
            };
            ui.faded(if is_enabled { 1.0 } else { 0.55 }, |ui| ui.button(tile, label, focus));
        }
        let cell = layout.grid.height() / Draft::ROWS as f32;
        let height = draft.columns()[draft.start()].len().min(Draft::ROWS) as f32;
        let feet = layout.grid.at(0.0, 1.0) + cell * vec2(draft.start() as f32 + 0.5, -height);
        let class = save.classes()[0];
        Figure::posed(class, Animation::Stand, 0.0).draw(ui.canvas, class, feet, 0.8 * cell);
        self.draw_focus(ui, layout);
    }

    fn draw_focus(&self, ui: &mut Ui, layout: &Layout) {
        let tile = layout.tiles[self.focus.0];
        let mut help = self.tool.description();
        match layout.controls[self.focus.0] {
            Control::Cell { .. } => {
                ui.canvas.stroke(tile.rounded(SPACE), 8.0, INK);
                ui.canvas.stroke(tile.rounded(SPACE), 4.0, GOLD);
            }
            Control::Tool(tool) => help = tool.description(),
            _ => {}
        }
        if let Some(colour) = self.painting {
            help = text!("tower-editor-which-side");
            for offset in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                art::draw_colour(
                    ui.canvas,
                    tile.center() + 0.62 * offset * tile.size(),
                    3.5 * SPACE,
                    colour,
                );
            }
        }
        ui.canvas.text(layout.help.center(), theme::sign(help, SMALL).within(layout.help.width()));
    }
}

/// Describes a block's four sides as buttons, and returns the arrow that a command stands for.
fn side_buttons(ui: &mut Ui, block: Rect) -> Option<Nav> {
    let mut chosen = None;
    for (nav, offset, name) in [
        (Nav::Up, Vec2::NEG_Y, text!("cap-up")),
        (Nav::Right, Vec2::X, text!("cap-right")),
        (Nav::Down, Vec2::Y, text!("cap-down")),
        (Nav::Left, Vec2::NEG_X, text!("cap-left")),
    ] {
        let area = Rect::square(block.center() + 0.62 * offset * block.size(), 3.5 * SPACE);
        if ui.control(Element::button(area, name)) == Some(ControlAction::Activate) {
            chosen = Some(nav);
        }
    }
    chosen
}

fn draw_status(ui: &mut Ui, layout: &Layout, document: &Document) {
    let goal = document.draft().goal;
    let color = match document.verdict() {
        Verdict::Solved { .. } => MINT,
        Verdict::Searching(_) | Verdict::TooLarge { .. } => PAPER,
        Verdict::Impossible | Verdict::AlreadyMet => ALARM,
    };
    let area = layout.status.at_most(vec2(440.0, 2.0 * LINE));
    ui.canvas.fill(area.rounded(theme::RADIUS), INK.fade(0.85));
    for (words, color, down) in
        [(names::goal(goal), GOLD, 0.28), (document.verdict().describe(goal), color, 0.72)]
    {
        ui.canvas
            .text(area.at(0.5, down), Text::new(&words, SMALL).color(color).within(area.width()));
    }
}
