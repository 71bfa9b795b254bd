//! The screen on which one replay is kept for good, renamed or deleted.

use quarters_cabinet::theme::{GOLD, MUTED, SPACE};
use quarters_cabinet::{Menu, Row, Ui};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Rect};
use quarters_host::{Folder, PlatformRequest, StoreError};
use quarters_text::text;

use super::replay_entry::ReplayEntry;
use crate::GameEntry;
use crate::context::Context;
use crate::saves::{RenameError, keep_replay, rename_replay};
use crate::stack::{Screen, TextEntry, Transition};
use crate::widgets::{Alphabet, Answer, Confirmation, Keypad, KeypadExit, KeypadLabels, hall};

pub struct ReplayOptionsScreen {
    game: &'static GameEntry,
    entry: ReplayEntry,
    is_kept: bool,
    menu: Menu,
    page: Page,
}

enum Page {
    Menu,
    Rename { keypad: Keypad, error: Option<&'static str> },
    Delete(Confirmation),
}

#[derive(Clone, Copy)]
enum Item {
    Keep,
    Rename,
    Delete,
}

impl ReplayOptionsScreen {
    pub fn new(game: &'static GameEntry, entry: ReplayEntry, is_kept: bool) -> Box<Self> {
        Box::new(Self { game, entry, is_kept, menu: Menu::default(), page: Page::Menu })
    }

    fn show_menu(
        &mut self,
        ui: &mut Ui,
        mut page: Rect,
        context: &mut Context,
    ) -> Option<Transition> {
        if ui.header(&mut page, text!("shell-replay-options-heading")) {
            return Some(close());
        }
        ui.footer(&mut page, text!("shell-hint-choose"));
        let [title, detail] = self.entry.lines(self.game, ui.unix_time);
        ui.note(&mut page, &title, Align::Center, GOLD);
        ui.note(&mut page, &detail, Align::Center, MUTED);
        let mut rows = Vec::new();
        if !self.is_kept {
            rows.push(Row::button(Item::Keep, text!("shell-replay-keep")));
        }
        rows.push(Row::button(Item::Rename, text!("shell-replay-rename")));
        rows.push(Row::button(Item::Delete, text!("shell-replay-delete")));

        self.page = match self.menu.show(ui, page.inset(SPACE), &rows)?.id {
            Item::Keep => {
                let kept = keep_replay(&*context.data.store, &self.entry.file);
                return Some(close_after_keeping(kept, context));
            }
            Item::Rename => {
                let keypad = Keypad::new(Alphabet::Name, &self.entry.name().unwrap_or_default());
                Page::Rename { keypad, error: None }
            }
            Item::Delete => Page::Delete(Confirmation::new(
                text!("shell-confirm-delete"),
                text!("shell-confirm-delete-note"),
                text!("shell-replay-delete"),
            )),
        };
        None
    }

    fn rename(&mut self, name: &str, context: &mut Context) -> Option<Transition> {
        let games: Vec<_> = context.games.iter().map(|game| game.id).collect();
        let refusal = match rename_replay(&*context.data.store, &games, &self.entry.file, name) {
            Ok(()) if self.is_kept => return Some(close()),
            Ok(()) => return Some(close_after_keeping(Ok(()), context)),
            Err(RenameError::Store(error)) => {
                return Some(close_after_keeping(Err(error), context));
            }
            Err(RenameError::NotAllowed) => text!("shell-replay-name-not-allowed"),
            Err(RenameError::Taken) => text!("shell-replay-name-taken"),
        };
        if let Page::Rename { error, .. } = &mut self.page {
            *error = Some(refusal);
        }
        None
    }

    fn delete(&self, context: &mut Context) -> Transition {
        if let Err(error) = context.data.store.remove(&Folder::Replays.file(&self.entry.file)) {
            context.notices.error(text!("shell-replay-not-deleted", cause = error.to_string()));
        }
        close()
    }
}

fn close() -> Transition {
    Transition::pop().in_place()
}

fn close_after_keeping(kept: Result<(), StoreError>, context: &mut Context) -> Transition {
    match kept {
        Ok(()) => context.notices.info(text!("shell-replay-was-kept")),
        Err(error) => {
            context.notices.error(text!("shell-replay-not-saved", cause = error.to_string()))
        }
    }
    close()
}

impl Screen for ReplayOptionsScreen {
    fn name(&self) -> &'static str {
        "replay options"
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.cues.music = context.frame.last_music;
        let page = hall::draw_menu_backdrop(ui, vec2(560.0, 440.0));
        match &mut self.page {
            Page::Menu => return self.show_menu(ui, page, context),
            Page::Rename { keypad, error } => {
                let title = text!("shell-replay-rename");
                let labels = KeypadLabels {
                    title,
                    placeholder: text!("shell-replay-name-hint"),
                    error: *error,
                };
                match keypad.show(ui, &context.devices.typed, labels)? {
                    KeypadExit::Back => self.page = Page::Menu,
                    KeypadExit::Paste => context.requests.push(PlatformRequest::Paste),
                    KeypadExit::Done(name) => return self.rename(&name, context),
                }
            }
            Page::Delete(confirmation) => match confirmation.show(ui)? {
                Answer::Cancel => self.page = Page::Menu,
                Answer::GoAhead => return Some(self.delete(context)),
            },
        }
        None
    }

    fn text_entry(&self) -> TextEntry {
        if matches!(self.page, Page::Rename { .. }) { TextEntry::Typing } else { TextEntry::None }
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        if let Page::Rename { keypad, .. } = &mut self.page {
            keypad.paste(text);
        }
    }
}
