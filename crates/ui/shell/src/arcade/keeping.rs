//! Keeps what the player has done: files, replays and medals.

use quarters_host::Store;

use super::{Arcade, Surroundings};
use crate::machine::{Doing, profile_sections};
use crate::saves::{ScheduledFile, Sections, shelve};
use crate::screens::MEDAL_NAMES;

impl Arcade {
    /// Those that were won before the first call are no news. A run is not interrupted.
    pub(super) fn announce_medals(&mut self) {
        if self.doing() == Doing::Playing && !self.medals.is_empty() {
            return;
        }
        for ((game, machine), told) in self.games.iter().zip(&self.machines).zip(&self.medals) {
            let medals = MEDAL_NAMES.iter().zip(machine.medals()).zip(told);
            let news = medals.filter(|((_, medal), told)| medal.is_won && !**told);
            let title = game.info.title;
            self.notices.extend(
                news.map(|((name, it), _)| format!("{name} medal in {title}! {}.", it.feat)),
            );
        }
        self.medals =
            self.machines.iter().map(|it| it.medals().map(|medal| medal.is_won)).collect();
    }

    pub(super) fn for_each_file(
        &mut self,
        step: impl Fn(&mut ScheduledFile, &dyn Store, &mut Sections) -> Vec<String>,
    ) {
        let store = &*self.surroundings.store;
        let profile = &mut profile_sections(&mut self.machines);
        self.notices.extend(step(&mut self.profile_file, store, profile));
        self.notices.extend(step(
            &mut self.settings_file,
            store,
            &mut [(None, &mut self.settings)],
        ));
    }

    pub(super) fn shelve_replays(&mut self) {
        let Surroundings { store, unix_time, .. } = &self.surroundings;
        for (game, machine) in self.games.iter().zip(&mut self.machines) {
            for recording in machine.take_recordings() {
                if let Some(recorder) = self.recorder.take() {
                    recorder(&recording.file);
                }
                let shelved =
                    shelve(&**store, game.id, unix_time(), recording.mark, &recording.file)
                        .and_then(|()| machine.offer_as_ghost(&**store, &recording));
                self.notices
                    .extend(shelved.err().map(|cause| format!("Cannot save the replay: {cause}.")));
            }
        }
    }
}
