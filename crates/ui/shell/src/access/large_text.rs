//! The large text view: a menu as one scrolling list of wrapped text, for a text size at which its own
//! layout would not fit. The menu still runs, unseen, and gets commands from the list.

use quarters_cabinet::theme::{self, BODY, GOLD, INK, PAPER, SMALL, SPACE, TARGET};
use quarters_cabinet::{Command, ControlAction, MenuInput, Nav, Ui, sounds};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::approach;
use quarters_canvas::{Element, ElementKey, Rect, Role, Text};

const MAX_WIDTH: f32 = 900.0;
const GAP: f32 = 1.5 * SPACE;

#[derive(Default)]
pub struct LargeText {
    /// The row that the keys are on, and its place in the list in case its name changes.
    cursor: Option<(ElementKey, usize)>,
    /// The elements from before the cursor last moved. Text that is not among them is about the
    /// cursor's row, and is shown under it.
    keys_before_move: Option<Vec<ElementKey>>,
    /// Whether the list scrolls to keep the cursor in view.
    follows_cursor: bool,
    scroll: f32,
    /// For the menu's next frame.
    command: Option<Command>,
}

struct ListRow<'a> {
    element: &'a Element,
    words: String,
    area: Rect,
}

impl LargeText {
    /// The menu gets only this list's commands, and Back.
    pub fn input_for_screen(&mut self, input: MenuInput) -> MenuInput {
        let press = input.press.filter(|press| press.nav == Nav::Back);
        MenuInput { press, command: self.command.take(), ..MenuInput::default() }
    }

    /// `scale` is how much larger than usual the text must be.
    pub fn show(&mut self, ui: &mut Ui, elements: &[Element], scale: f32) {
        ui.canvas.fill(ui.canvas.bounds().inset(-1.0), INK);
        let window = ui.page().at_most(vec2(MAX_WIDTH, f32::INFINITY));
        let mut rows = lay_out(ui, &self.order(elements), window, scale);
        let Some(cursor) = self.find_cursor(&rows) else { return };
        let length = rows[rows.len() - 1].area.max.y - window.min.y;
        self.scroll_to(ui, rows[cursor].area, window, length);
        let mut asked = self.read_keys(ui, &rows, cursor, window);
        for (index, row) in rows.iter_mut().enumerate() {
            row.area = row.area.moved(vec2(0.0, -self.scroll));
            let shown = window.inset(-SPACE);
            if let Some(action) =
                ui.within(shown, 1.0, |ui| show_row(ui, row, index == cursor, scale))
            {
                asked = Some((index, action));
            }
        }
        ui.scroll_bar(window, self.scroll, length);
        self.cursor = Some((rows[cursor].element.key, cursor));
        let Some((index, action)) = asked else { return };
        let element = rows[index].element;
        if index != cursor {
            self.cursor = Some((element.key, index));
            self.follows_cursor = ui.input.tap.is_none();
        }
        if element.role.is_control() {
            self.command = Some(Command { control: element.id, action });
            if action == ControlAction::Focus {
                self.keys_before_move = Some(elements.iter().map(|it| it.key).collect());
            }
        }
    }

    /// Puts the text before the controls, except for what is about the cursor's row.
    fn order<'a>(&self, elements: &'a [Element]) -> Vec<&'a Element> {
        let is_cursor = |element: &Element| self.cursor.is_some_and(|(key, _)| key == element.key);
        let place_of_cursor = elements.iter().position(is_cursor).unwrap_or(elements.len());
        let is_new =
            |it: &Element| self.keys_before_move.as_ref().is_some_and(|old| !old.contains(&it.key));
        let mut ordered = Vec::from_iter(elements.iter().enumerate());
        ordered.sort_by_key(|&(place, element)| match element.role {
            _ if element.role.is_control() && place <= place_of_cursor => 1,
            _ if element.role.is_control() => 3,
            Role::Label if is_new(element) && !is_cursor(element) => 2,
            _ => 0,
        });
        ordered.into_iter().map(|(_, element)| element).collect()
    }

    /// `None` if the list is empty.
    fn find_cursor(&mut self, rows: &[ListRow]) -> Option<usize> {
        let last = rows.len().checked_sub(1)?;
        let focus = rows.iter().position(|row| row.element.has_focus);
        let Some((key, place)) = self.cursor else { return focus.or(Some(0)) };
        let found = rows.iter().position(|row| row.element.key == key);
        if found.is_none() {
            self.keys_before_move = None;
        }
        Some(found.or(focus).unwrap_or(place.min(last)))
    }

    fn read_keys(
        &mut self,
        ui: &mut Ui,
        rows: &[ListRow],
        cursor: usize,
        window: Rect,
    ) -> Option<(usize, ControlAction)> {
        let has_steps = rows[cursor].element.role.has_steps();
        let nav = ui.input.nav()?;
        let area = rows[cursor].area.moved(vec2(0.0, -self.scroll));
        let step = match nav {
            Nav::Accept => return Some((cursor, ControlAction::Activate)),
            Nav::Left if has_steps => return Some((cursor, ControlAction::Decrease)),
            Nav::Right if has_steps => return Some((cursor, ControlAction::Increase)),
            // A long text is scrolled through before the cursor leaves it.
            Nav::Down if area.height() > window.height() && area.max.y > window.max.y + 1.0 => {
                self.follows_cursor = false;
                self.scroll += window.height() / 2.0;
                return None;
            }
            Nav::Up | Nav::Left => rows.len() - 1,
            Nav::Down | Nav::Right => 1,
            Nav::Back => return None,
        };
        ui.cues.play(sounds::MOVE.cue());
        // The text about the cursor's row goes as the cursor leaves, so it is no place to stop.
        let is_passing = |row: &ListRow| {
            let old = self.keys_before_move.as_ref();
            row.element.role == Role::Label
                && old.is_some_and(|old| !old.contains(&row.element.key))
        };
        let mut others = (1..rows.len()).map(|count| (cursor + count * step) % rows.len());
        Some((others.find(|&index| !is_passing(&rows[index]))?, ControlAction::Focus))
    }

    fn scroll_to(&mut self, ui: &Ui, cursor: Rect, window: Rect, length: f32) {
        self.follows_cursor &= ui.input.scroll == 0.0;
        self.scroll += ui.input.scroll;
        if self.follows_cursor {
            // The cursor stays high, to leave room for the text about its row.
            let above = (0.25 * window.height()).min(window.height() - cursor.height()).max(0.0);
            approach(&mut self.scroll, cursor.min.y - window.min.y - above, 0.05, ui.seconds);
        }
        self.scroll = self.scroll.min(length - window.height()).max(0.0);
    }
}

fn style<'a>(element: &Element, words: &'a str, width: f32, scale: f32) -> Text<'a> {
    let (size, color) = match element.role {
        Role::Heading => (BODY, GOLD),
        Role::Label => (SMALL, PAPER),
        _ => (BODY, PAPER),
    };
    let margin = if element.role.has_steps() { TARGET } else { GAP };
    Text::new(words, scale * size).color(color).wrapped(width - 2.0 * margin)
}

fn lay_out<'a>(
    ui: &mut Ui,
    elements: &[&'a Element],
    window: Rect,
    scale: f32,
) -> Vec<ListRow<'a>> {
    let mut rows = Vec::new();
    let mut top = window.min.y;
    for &element in elements {
        let words = match &element.value {
            Some(value) => format!("{}\n{value}", element.name),
            None => element.name.clone(),
        };
        let mut height = ui.canvas.measure(style(element, &words, window.width(), scale)).y;
        if element.role.is_control() {
            height = (height + 2.0 * SPACE).max(TARGET);
        }
        let area = Rect::new(window.min.x, top, window.width(), height);
        rows.push(ListRow { element, words, area });
        top += height + GAP;
    }
    rows
}

/// Returns what a tap or a command asks of the row.
fn show_row(ui: &mut Ui, row: &ListRow, is_cursor: bool, scale: f32) -> Option<ControlAction> {
    let ListRow { element, words, area } = row;
    let role = element.role;
    let commanded = ui.control(Element { area: *area, has_focus: is_cursor, ..(*element).clone() });
    if area.intersect(ui.canvas.bounds()).is_empty() {
        return commanded;
    }
    let mut text = style(element, words, area.width(), scale);
    if role.is_control() {
        let color = ui.plate(*area, f32::from(is_cursor));
        text = text.color(color);
        for (side, step) in [(0.0, -1), (1.0, 1)].into_iter().filter(|_| role.has_steps()) {
            ui.chevron(area.at(side, 0.5) - Vec2::X * step as f32 * TARGET / 2.0, step, color);
        }
    } else if is_cursor {
        ui.canvas.stroke(area.inset(-SPACE / 2.0).rounded(theme::RADIUS), 2.0, GOLD);
    }
    ui.canvas.undescribed(|canvas| canvas.text(area.center(), text));
    let tapped = ui.input.tap_in(*area).map(|at| match role.has_steps() {
        true if at.x < area.center().x => ControlAction::Decrease,
        _ => ControlAction::Activate,
    });
    commanded.or(tapped)
}
