//! Which screen is on top, and where each of its choices leads.

use std::time::Duration;

use quarters_cabinet::Ui;
use quarters_host::PlatformRequest;

use super::Arcade;
use crate::machine::{Doing, Request, Services};
use crate::screens::{
    self, LauncherChoice, ReplaysChoice, ReplaysScreen, SettingsChoice, SettingsScreen,
};

/// The screen that is on top after a frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Same,
    Other,
}

impl Next {
    fn other_if(has_changed: bool) -> Self {
        if has_changed { Self::Other } else { Self::Same }
    }
}

impl Arcade {
    pub(super) fn show_screen(&mut self, ui: &mut Ui, elapsed: Duration) -> Next {
        if let Some(screen) = self.settings_screen.take() {
            self.show_settings(ui, screen)
        } else if self.online.foyer.is_some() {
            Next::other_if(self.show_foyer(ui, elapsed))
        } else if self.doing() == Doing::Menus
            && let Some(screen) = self.replays_screen.take()
        {
            self.show_replays(ui, screen)
        } else if let Some(index) = self.current {
            self.show_machine(ui, elapsed, index)
        } else {
            self.show_launcher(ui, elapsed)
        }
    }

    fn show_settings(&mut self, ui: &mut Ui, mut screen: SettingsScreen) -> Next {
        let venue = self.surroundings.venue;
        ui.cues.music = self.music;
        match screen.show(ui, self.games, &mut self.settings, &mut self.devices, venue) {
            Some(SettingsChoice::Close) => return Next::Other,
            Some(SettingsChoice::Export) => self.export(),
            Some(SettingsChoice::Import) => self.errands.push(PlatformRequest::PickFile),
            None => {}
        }
        self.settings_screen = Some(screen);
        Next::Same
    }

    fn show_replays(&mut self, ui: &mut Ui, mut screen: ReplaysScreen) -> Next {
        self.current = None;
        ui.cues.music = Some(screens::HALL_TUNE.music());
        let has_opened = match screen.show(ui, self.games, &*self.surroundings.store) {
            Some(ReplaysChoice::Close) => return Next::Other,
            Some(ReplaysChoice::Watch(name)) => self.watch_shelved(&name),
            None => false,
        };
        self.replays_screen = Some(screen);
        Next::other_if(has_opened)
    }

    fn show_launcher(&mut self, ui: &mut Ui, elapsed: Duration) -> Next {
        match self.launcher.show(ui, self.games, &mut self.machines, elapsed) {
            Some(LauncherChoice::Game(index)) => self.current = Some(index),
            Some(LauncherChoice::Settings) => {
                self.settings_screen = Some(SettingsScreen::default())
            }
            Some(LauncherChoice::Replays) => {
                self.replays_screen = Some(ReplaysScreen::new(self.launcher.game))
            }
            Some(LauncherChoice::Quit) => self.quitting = true,
            None => return Next::Same,
        }
        Next::Other
    }

    fn show_machine(&mut self, ui: &mut Ui, elapsed: Duration, index: usize) -> Next {
        let machine = &mut self.machines[index];
        let services = Services {
            devices: &mut self.devices,
            settings: &self.settings,
            store: &*self.surroundings.store,
            elapsed,
            venue: self.surroundings.venue,
        };
        match machine.frame(ui, services) {
            Some(Request::Share(link)) => {
                match link {
                    Ok(fragment) => self.errands.push(PlatformRequest::ShareLink { fragment }),
                    Err(cause) => self.notices.extend([format!("Cannot make a link: {cause}.")]),
                }
                return Next::Same;
            }
            Some(Request::Settings) => self.settings_screen = Some(SettingsScreen::default()),
            Some(Request::Online) => self.open_foyer(Some(index)),
            Some(Request::OnlineFailed(error)) => self.fail_online(error.into()),
            Some(Request::Quit) => self.quitting = true,
            Some(Request::Leave) => {
                machine.reset();
                self.current = None;
            }
            None => return Next::other_if(machine.take_cut()),
        }
        Next::Other
    }
}
