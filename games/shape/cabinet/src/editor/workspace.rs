//! One open course in the editor. It turns the mouse, touches, keys and pads into edits, and saves
//! each of them.

mod description;

use quarters_cabinet::solo::PageExit;
use quarters_cabinet::theme::{self, GOLD, INK, PAPER, SMALL};
use quarters_cabinet::{Creation, Focus, LobbyExit, Nav, Saved, Shortcut, Ui, sounds};
use quarters_canvas::motion::{Since, approach};
use quarters_canvas::{Rect, Text};
use quarters_text::text;
use shape_rules::dimensions::{CELLS_PER_BAR, ROWS};
use shape_rules::{Cell, Draft, Runner, SetCourse, StartPoint};

use super::analysis::Analysis;
use super::buttons::{Button, EditorLayout};
use super::document::{Document, Position, Refusal};
use super::grid::Grid;
use super::options::{self, Item, Options};
use crate::ranks;
use crate::save::Save;

/// The view scrolls to keep this many columns on each side of the cursor.
const CURSOR_MARGIN: f32 = 3.0;
const NOTICE_SECONDS: f32 = 2.5;

type Exit = Option<PageExit<Runner>>;

/// What choosing a cell does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Draw,
    /// It holds the first column, once that has been chosen.
    Copy(Option<usize>),
    Paste,
}

pub struct Workspace {
    document: Document,
    analysis: Analysis,
    /// The course as it is in the profile. A new one is not there until its first edit.
    stored: Option<Creation>,
    cursor: Position,
    tool: Cell,
    mode: Mode,
    /// `None` while the arrows move the cursor.
    focus: Option<Focus>,
    /// The column at the grid's left edge, and the one that it is scrolling to.
    scroll: f32,
    scroll_target: f32,
    /// Where the dragging finger was on the last frame.
    finger_x: Option<f32>,
    notice: Option<(&'static str, Since)>,
    options: Option<Options>,
}

impl Workspace {
    pub fn new(stored: Option<Creation>, draft: Draft) -> Box<Self> {
        let document = Document::new(draft);
        Box::new(Self {
            analysis: Analysis::new(document.draft()),
            document,
            stored,
            cursor: Position { column: 8, row: 0 },
            tool: Cell::Block,
            mode: Mode::Draw,
            focus: None,
            scroll: 0.0,
            scroll_target: 0.0,
            finger_x: None,
            notice: None,
            options: None,
        })
    }

    pub fn show(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Exit {
        let exit = if self.options.is_some() {
            self.show_options(ui, save)
        } else {
            self.show_course(ui, save)
        };
        if self.document.draft() != self.analysis.course.draft() {
            self.store(save);
        }
        self.analysis.update(self.document.draft());
        exit
    }

    fn store(&mut self, save: &mut Saved<Save>) {
        let number = self.stored.as_ref().map_or(save.own_courses.next_number(), |it| it.number);
        let text = self.document.draft().to_string();
        let old = self.stored.replace(Creation { number, text: text.clone() }).map(|it| it.text);
        save.change(move |save| save.own_courses.replace(number, old.as_deref(), &text));
    }

    fn show_options(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Exit {
        let (item, step) = self.options.as_mut()?.show(ui, self.document.draft())?;
        let draft = self.document.draft();
        let outcome = match item {
            Item::Link => {
                return Some(PageExit::Lobby(LobbyExit::ShareLink { text: draft.to_string() }));
            }
            Item::File => {
                let (name, text) = (file_name(draft), draft.to_string());
                return Some(PageExit::Lobby(LobbyExit::SaveFile { name, text }));
            }
            Item::Title | Item::World | Item::Shape | Item::Tempo => {
                let worlds = ranks::open_worlds(&save.career);
                let outcome =
                    self.document.edit(|draft| options::change_setting(draft, item, step, worlds));
                return self.report(ui, outcome);
            }
            Item::Delete => {
                if let Some(Creation { number, text }) = self.stored.take() {
                    save.change(move |save| save.own_courses.remove(number, &text));
                }
                return Some(PageExit::Back);
            }
            Item::InsertBeat => self.document.insert_beat(self.cursor.column),
            Item::RemoveBeat => self.document.remove_beat(self.cursor.column),
            Item::Close | Item::Play => Ok(()),
        };
        self.options = None;
        if item == Item::Play { self.test(save, None) } else { self.report(ui, outcome) }
    }

    fn test(&self, save: &Save, start: Option<StartPoint>) -> Exit {
        let mut launch = save.launch_course(SetCourse::new(self.document.draft().clone()), false);
        launch.setup.start = start;
        Some(PageExit::Lobby(LobbyExit::Launch(launch)))
    }

    fn report(&mut self, ui: &mut Ui, outcome: Result<(), Refusal>) -> Exit {
        match outcome {
            Ok(()) => {}
            Err(Refusal::TooManyGems) => self.refuse(ui, text!("shape-editor-gem-limit")),
            Err(Refusal::TooLong) => self.refuse(ui, text!("shape-editor-length-limit")),
        }
        None
    }

    fn refuse(&mut self, ui: &mut Ui, reason: &'static str) {
        ui.cues.play(sounds::REFUSE.cue());
        self.notice = Some((reason, Since::NOW));
    }

    fn show_course(&mut self, ui: &mut Ui, save: &Save) -> Exit {
        ui.canvas.needs_picture = true;
        let layout = EditorLayout::of(ui.page());
        let grid = Grid::new(layout.grid, self.scroll);
        let commanded = self.describe_controls(ui, &layout, &grid);
        let pressed = self.read_buttons(ui, &layout, &grid).or(commanded);
        self.read_pointer(ui, &grid);
        self.scroll_view(ui, &layout, &grid);
        self.notice.take_if(|(_, since)| {
            since.advance(ui.seconds);
            since.0 > NOTICE_SECONDS
        });
        let exit = pressed.and_then(|button| self.press(ui, save, button));
        ui.undescribed(|ui| self.draw(ui, &layout, &grid, save));
        ui.canvas.label(layout.status, self.analysis.status().0);
        ui.canvas.label(layout.status, self.prompt(&layout));
        exit
    }

    /// Moves the cursor or the focus, and returns the button that has been pressed.
    fn read_buttons(&mut self, ui: &mut Ui, layout: &EditorLayout, grid: &Grid) -> Option<Button> {
        if let Some(&(button, _)) =
            layout.buttons.iter().find(|(_, tile)| ui.input.tap_in(*tile).is_some())
        {
            self.focus = None;
            ui.cues.play(sounds::ACCEPT.cue());
            return Some(button);
        }
        if ui.input.shortcut == Some(Shortcut::Erase) {
            let outcome = self.document.fill(self.cursor, self.cursor, Cell::Empty);
            self.report(ui, outcome);
        }
        if let Some(button) = ui.input.shortcut.and_then(|it| Button::for_shortcut(it, self.tool)) {
            return Some(button);
        }
        if let Some(index) = layout.buttons.iter().position(|(_, tile)| ui.input.hovers(*tile)) {
            self.focus = Some(Focus(index));
        }
        match (ui.input.nav()?, self.focus) {
            (Nav::Back, None) if self.mode == Mode::Draw => return Some(Button::Back),
            (Nav::Back, _) => (self.mode, self.focus) = (Mode::Draw, None),
            (nav, None) => self.move_cursor(ui, nav, layout),
            (_, Some(mut focus)) => {
                // The grid is one more tile, so the arrows lead back to it.
                let mut tiles: Vec<_> = layout.buttons.iter().map(|entry| entry.1).collect();
                tiles.push(grid.area);
                let is_chosen = focus.follow_input(ui, &tiles);
                let button = layout.buttons.get(focus.0).map(|entry| entry.0);
                let stays = button.is_some()
                    && (!is_chosen || matches!(button, Some(Button::Undo | Button::Redo)));
                self.focus = stays.then_some(focus);
                return button.filter(|_| is_chosen);
            }
        }
        None
    }

    fn move_cursor(&mut self, ui: &mut Ui, nav: Nav, layout: &EditorLayout) {
        let Position { column, row } = &mut self.cursor;
        match nav {
            Nav::Accept => return self.choose(ui, self.cursor, self.cursor),
            Nav::Left => *column = column.saturating_sub(1),
            Nav::Right => *column = (*column + 1).min(Draft::MAX_COLUMNS - 1),
            Nav::Up if *row + 1 < ROWS => *row += 1,
            Nav::Down if *row > 0 => *row -= 1,
            Nav::Up => self.focus = Some(Focus(layout.index_of(Button::Test))),
            Nav::Down => self.focus = Some(Focus(layout.index_of(Button::Tool(self.tool)))),
            Nav::Back => {}
        }
        ui.cues.play(sounds::MOVE.cue());
    }

    fn read_pointer(&mut self, ui: &mut Ui, grid: &Grid) {
        if let Some(at) = ui.input.hover.filter(|&at| grid.area.contains(at)) {
            self.cursor = grid.position_at(at);
            self.focus = None;
        }
        if let Some([from, to]) = ui.input.tap.filter(|&[from, _]| grid.area.contains(from)) {
            // A finger that slips a little still means one cell. Only a mouse drags out a rectangle.
            let to = if ui.prompts.is_touch() { from } else { to };
            self.cursor = grid.position_at(to);
            self.focus = None;
            self.choose(ui, grid.position_at(from), self.cursor);
        }
    }

    /// Acts on the cells between two corners, as the mode says.
    fn choose(&mut self, ui: &mut Ui, from: Position, to: Position) {
        ui.cues.play(sounds::MOVE.tuned(4));
        let outcome = match self.mode {
            Mode::Draw => {
                let erases = from == to && self.document.cell(to) == self.tool;
                self.document.fill(from, to, if erases { Cell::Empty } else { self.tool })
            }
            Mode::Copy(None) if from.column == to.column => {
                return self.mode = Mode::Copy(Some(to.column));
            }
            Mode::Copy(first) => {
                self.document.copy(first.unwrap_or(from.column), to.column);
                return self.mode = Mode::Paste;
            }
            Mode::Paste => {
                self.mode = Mode::Draw;
                self.document.paste(to.column)
            }
        };
        self.report(ui, outcome);
    }

    fn press(&mut self, ui: &mut Ui, save: &Save, button: Button) -> Exit {
        self.mode = Mode::Draw;
        match button {
            Button::Back => return Some(PageExit::Back),
            Button::Test => return self.test(save, self.analysis.start_for(self.cursor)),
            Button::Undo => self.document.undo(),
            Button::Redo => self.document.redo(),
            Button::Copy => self.mode = Mode::Copy(None),
            Button::Paste if self.document.clipboard().is_empty() => {
                self.refuse(ui, text!("shape-editor-nothing-copied"));
            }
            Button::Paste => self.mode = Mode::Paste,
            Button::More => self.options = Some(Options::default()),
            Button::Tool(cell) => self.tool = cell,
        }
        None
    }

    /// The view reaches two bars past the finish, to build on.
    fn reachable_columns(&self) -> usize {
        let used = self.document.draft().columns.len().max(self.cursor.column);
        (used + 2 * CELLS_PER_BAR).min(Draft::MAX_COLUMNS)
    }

    fn scroll_view(&mut self, ui: &Ui, layout: &EditorLayout, grid: &Grid) {
        let shown = grid.columns_shown();
        let last_finger_x = self.finger_x.take();
        match ui.input.drag.or(ui.input.tap) {
            Some([from, to]) if layout.overview.contains(from) => {
                let along = (to.x - layout.overview.min.x) / layout.overview.width();
                self.scroll_target = along * self.reachable_columns() as f32 - shown / 2.0;
            }
            Some([from, to]) if ui.prompts.is_touch() && grid.area.contains(from) => {
                self.scroll_target += (last_finger_x.unwrap_or(to.x) - to.x) / grid.cell_size;
                self.finger_x = ui.input.drag.map(|_| to.x);
            }
            _ if ui.input.nav().is_some() || ui.input.command.is_some() => {
                let column = self.cursor.column as f32;
                let least = column + 1.0 + CURSOR_MARGIN - shown;
                self.scroll_target = self.scroll_target.max(least).min(column - CURSOR_MARGIN);
            }
            _ => self.scroll_target += 3.0 * ui.input.scroll / grid.cell_size,
        }
        self.scroll_target =
            self.scroll_target.min(self.reachable_columns() as f32 - shown).max(0.0);
        approach(&mut self.scroll, self.scroll_target, 0.05, ui.seconds);
        // The cursor stays in sight, so that a test starts at what is being looked at.
        let first = self.scroll_target.ceil() as usize;
        let last = ((self.scroll_target + shown) as usize).saturating_sub(1).max(first);
        self.cursor.column = self.cursor.column.clamp(first, last);
    }

    fn draw(&self, ui: &mut Ui, layout: &EditorLayout, grid: &Grid, save: &Save) {
        let look = save.look();
        let time = ui.scenery_time();
        let marked = self.marked_area(ui, grid);
        ui.canvas.clipped(grid.area, |canvas| {
            grid.draw(canvas, &self.analysis, look, time);
            if self.mode == Mode::Paste {
                grid.draw_preview(canvas, self.document.clipboard(), self.cursor.column, look);
            }
            let color = if self.focus.is_none() { GOLD } else { PAPER.fade(0.5) };
            canvas.fill(marked, color.fade(0.18));
            canvas.stroke(marked.rounded(4.0), 6.0, INK.fade(0.6));
            canvas.stroke(marked.rounded(4.0), 3.0, color);
        });
        grid.draw_overview(ui.canvas, layout.overview, self.reachable_columns(), &self.analysis);
        for (index, &(button, tile)) in layout.buttons.iter().enumerate() {
            let is_usable = match button {
                Button::Undo => self.document.can_undo(),
                Button::Redo => self.document.can_redo(),
                Button::Paste => !self.document.clipboard().is_empty(),
                _ => true,
            };
            let focus = self.focus.map_or(0.0, |focus| focus.on(index));
            ui.faded(if is_usable { 1.0 } else { 0.5 }, |ui| button.draw(ui, tile, focus, look));
            if button == self.active_button() {
                ui.canvas.stroke(tile.inset(-2.0).rounded(theme::RADIUS + 2.0), 3.0, PAPER);
            }
        }
        let (status, color) = self.analysis.status();
        let width = layout.status.width();
        ui.canvas.text(
            layout.status.at(0.5, 0.22),
            Text::new(&status, SMALL).color(color).within(width),
        );
        ui.canvas.text(
            layout.status.at(0.5, 0.7),
            Text::new(self.prompt(layout), SMALL).color(GOLD).within(width),
        );
    }

    fn active_button(&self) -> Button {
        match self.mode {
            Mode::Draw => Button::Tool(self.tool),
            Mode::Copy(_) => Button::Copy,
            Mode::Paste => Button::Paste,
        }
    }

    /// The cells that the next choice will act on.
    fn marked_area(&self, ui: &Ui, grid: &Grid) -> Rect {
        let drag =
            ui.input.drag.filter(|&[from, _]| grid.area.contains(from) && !ui.prompts.is_touch());
        let [from, to] = drag.map_or([self.cursor; 2], |drag| drag.map(|at| grid.position_at(at)));
        match self.mode {
            Mode::Draw => grid.span(from, to),
            Mode::Copy(first) => grid.columns(first.unwrap_or(from.column), to.column),
            Mode::Paste => grid.columns(
                self.cursor.column,
                self.cursor.column + self.document.clipboard().len() - 1,
            ),
        }
    }

    fn prompt(&self, layout: &EditorLayout) -> &'static str {
        match (self.notice, self.focus, self.mode) {
            (Some((notice, _)), ..) => notice,
            (_, Some(focus), _) => layout.buttons[focus.0].0.label(),
            (.., Mode::Draw) => self.active_button().label(),
            (.., Mode::Copy(None)) => text!("shape-editor-pick-first"),
            (.., Mode::Copy(Some(_))) => text!("shape-editor-pick-last"),
            (.., Mode::Paste) => text!("shape-editor-pick-place"),
        }
    }
}

/// Only the title's letters and digits go into it, so that it is a plain name on any system.
fn file_name(draft: &Draft) -> String {
    let words =
        draft.title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let name: Vec<_> = ["shape"].into_iter().chain(words).collect();
    format!("{}.course", name.join("-").to_lowercase())
}
