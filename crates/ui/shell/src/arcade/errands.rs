//! Files, links and messages that pass between the arcade and its platform.

use quarters_host::{OpenedFile, PlatformEvent, PlatformRequest};

use quarters_session::ReplayError;

use super::Arcade;
use crate::challenge::{self, ChallengeError};
use crate::machine::profile_sections;
use crate::saves::{
    ImportError, SaveError, ScheduledFile, decode_text, import_profile, read_replay,
};
use crate::{Opening, find_replay_game};

const CANNOT_OPEN: &str = "Cannot open";

impl Arcade {
    /// Opens a replay, or a file that some game can play, in place of whatever is open.
    pub fn open_file(&mut self, bytes: &[u8]) -> Result<(), String> {
        match find_replay_game(self.games, bytes) {
            Err(ReplayError::NotAReplay) => {}
            Err(fault) => return Err(fault.to_string()),
            Ok(game) => {
                let index = self.index_of(game);
                self.machines[index].open(&Opening::Replay(bytes)).map_err(|it| it.to_string())?;
                self.go_to(index);
                return Ok(());
            }
        }
        let text = decode_text(bytes).ok_or("it is not Unicode text; save it as UTF-8")?;
        let mut machines = self.machines.iter_mut().enumerate();
        let answer = machines.find_map(|(index, machine)| Some((index, machine.open_file(&text)?)));
        let (index, opened) = answer.ok_or("no game opens files")?;
        opened.map(|()| self.go_to(index))
    }

    /// Takes what follows the `#` of a challenge link. Returns the challenge in words, or tells the
    /// player what is wrong with it.
    pub fn open_challenge(&mut self, fragment: &str) -> Option<String> {
        let mut open = || -> Result<_, ChallengeError> {
            let file = challenge::replay_in(fragment)?;
            let game = find_replay_game(self.games, &file)?;
            let index = self.index_of(game);
            let target = self.machines[index].open_challenge(&file)?;
            self.go_to(index);
            Ok(format!("Beat {target} in {}", game.info.title))
        };
        let opened = open();
        self.notices.extend(
            opened.as_ref().err().map(|cause| format!("{CANNOT_OPEN} the challenge: {cause}.")),
        );
        opened.ok()
    }

    /// True if it has opened.
    pub(super) fn watch_shelved(&mut self, name: &str) -> bool {
        let file = read_replay(&*self.surroundings.store, name).map_err(|it| it.to_string());
        let opened = file.and_then(|file| self.open_file(&file.ok_or("it has gone")?));
        self.notices
            .extend(opened.as_ref().err().map(|cause| format!("{CANNOT_OPEN} {name}: {cause}.")));
        opened.is_ok()
    }

    pub(super) fn go_to(&mut self, index: usize) {
        if let Some(other) = self.current.replace(index).filter(|&other| other != index) {
            self.machines[other].reset();
        }
        self.launcher.stand_at(index);
        (self.settings_screen, self.replays_screen, self.online.foyer) = (None, None, None);
    }

    pub(super) fn hear(&mut self, news: PlatformEvent) {
        let notice = match news {
            PlatformEvent::Dropped(OpenedFile { name, contents }) => {
                self.notices.withdraw(CANNOT_OPEN);
                let opened = contents.and_then(|bytes| self.open_file(&bytes));
                opened.err().map(|cause| format!("{CANNOT_OPEN} {name}: {cause}."))
            }
            PlatformEvent::Picked(OpenedFile { name, contents }) => {
                Some(match contents.and_then(|it| self.import(&it)) {
                    Ok(outcome) => outcome.into(),
                    Err(cause) => format!("Cannot import {name}: {cause}. Nothing has changed."),
                })
            }
            PlatformEvent::Pasted(text) => {
                self.in_foyer(|foyer, reception| foyer.paste(reception, &text));
                None
            }
            PlatformEvent::ClipboardRefused => {
                Some("The clipboard is empty, or cannot be reached.".into())
            }
            PlatformEvent::FullscreenEnded => {
                return self.settings.change(|it| it.fullscreen = false);
            }
            PlatformEvent::TiltRefused => {
                self.settings.change(|it| it.tilt = false);
                Some("Tilt is off: this device has no sensor, or does not allow it.".into())
            }
            PlatformEvent::FrameDrawn { .. } => None,
            PlatformEvent::Updated => {
                Some("A new version of Quarters is ready for your next visit.".into())
            }
        };
        self.notices.extend(notice);
    }

    /// It has all that has been earned, even what storage would not take.
    pub(super) fn export(&mut self) {
        self.for_each_file(ScheduledFile::load);
        let bytes = self.profile_file.file.contents(&mut profile_sections(&mut self.machines));
        self.errands
            .push(PlatformRequest::Download { name: "quarters-profile.json".into(), bytes });
    }

    fn import(&mut self, bytes: &[u8]) -> Result<&'static str, String> {
        let outcome = match import_profile(self.games, &*self.surroundings.store, bytes) {
            Ok(()) => "Your profile has been imported.",
            Err(ImportError::Present(SaveError::Store(_)))
                if self.profile_file.file.is_out_of_reach(&*self.surroundings.store) =>
            {
                "Your profile has been imported for this visit, as it cannot be saved."
            }
            Err(error) => return Err(error.to_string()),
        };
        let sections = &mut profile_sections(&mut self.machines);
        self.profile_file.file.adopt(bytes, sections).map_err(|error| error.to_string())?;
        Ok(outcome)
    }
}
