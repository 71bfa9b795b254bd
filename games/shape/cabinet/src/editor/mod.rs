//! The course editor. This file has its list of the player's courses, from which one is opened.

mod analysis;
mod buttons;
pub mod document;
mod grid;
mod options;
mod workspace;

use quarters_cabinet::solo::{ExtraPage, PageExit};
use quarters_cabinet::theme::{INK, MUTED, SPACE, TARGET};
use quarters_cabinet::{Creations, LobbyExit, Menu, Row, Saved, Ui};
use quarters_canvas::Align;
use quarters_canvas::glam::vec2;
use quarters_text::{text, text_for};
use shape_rules::{Draft, Runner, SetCourse};

use crate::save::Save;
use crate::{UberShape, sounds};
use workspace::Workspace;

/// This many of the longest courses keep a profile well within its limit of size.
const MAX_COURSES: usize = 40;

#[derive(Default)]
pub struct EditorPage {
    menu: Menu,
    /// The saved courses that can be read, newest first, and the list that they were read from.
    listed: (Vec<(u32, SetCourse)>, Creations),
    workspace: Option<Box<Workspace>>,
}

#[derive(Clone, Copy)]
enum Item {
    New,
    Paste,
    /// An index into the listed courses.
    Open(usize),
}

impl EditorPage {
    fn show_list(&mut self, ui: &mut Ui, save: &Save) -> Option<PageExit<Runner>> {
        if self.listed.1 != save.own_courses {
            // A course that cannot be read stays in the profile as it is.
            let saved = save.own_courses.all().iter().rev();
            let courses = saved.filter_map(|it| Some((it.number, it.text.parse().ok()?)));
            self.listed = (courses.collect(), save.own_courses.clone());
        }
        let is_full = save.own_courses.all().len() >= MAX_COURSES;
        let mut rows = Vec::new();
        if !is_full {
            rows.push(Row::button(Item::New, text!("shape-editor-new")));
        }
        rows.push(Row::button(Item::Paste, text!("shape-editor-paste")));
        for (index, (_, course)) in self.listed.0.iter().enumerate() {
            let world = text_for!("shape-world", course.draft().world.name());
            let detail =
                text!("shape-editor-row", world = world, seconds = course.seconds().round() as u32);
            rows.push(Row::detailed(Item::Open(index), crate::title_of(course.draft()), detail));
        }
        let mut page =
            ui.page().at_most(vec2(520.0, Menu::height(rows.len()) + 2.0 * TARGET + SPACE));
        if ui.header(&mut page, text!("shape-editor")) {
            return Some(PageExit::Back);
        }
        let note = if is_full { text!("shape-editor-full") } else { text!("shape-editor-about") };
        ui.note(&mut page.cut_top(TARGET), note, Align::Center, MUTED);
        match self.menu.show(ui, page, &rows)?.id {
            Item::Paste => return Some(PageExit::Lobby(LobbyExit::Paste)),
            Item::New => {
                let titles = options::titles();
                let title = titles[save.own_courses.next_number() as usize % titles.len()].clone();
                self.workspace = Some(Workspace::new(None, Draft { title, ..Draft::default() }));
            }
            Item::Open(index) => {
                let (number, course) = &self.listed.0[index];
                let stored = save.own_courses.all().iter().find(|it| it.number == *number).cloned();
                self.workspace = Some(Workspace::new(stored, course.draft().clone()));
            }
        }
        ui.canvas.has_turned_page = true;
        None
    }
}

impl ExtraPage<UberShape> for EditorPage {
    fn show(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Option<PageExit<Runner>> {
        ui.canvas.fill(ui.canvas.bounds().inset(-1.0), INK);
        ui.cues.music = Some(sounds::LOBBY.music());
        let Some(workspace) = &mut self.workspace else { return self.show_list(ui, save) };
        match workspace.show(ui, save)? {
            PageExit::Back => {
                self.workspace = None;
                ui.canvas.has_turned_page = true;
                None
            }
            exit => Some(exit),
        }
    }
}
