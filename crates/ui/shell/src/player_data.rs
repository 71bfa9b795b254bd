//! The player's settings, profile and finished runs in memory, the calls that load and store them,
//! and the export and import of the profile. It also gives the time and today's date.

use std::time::Duration;

use quarters_cabinet::{Cabinet, Day, Saved};
use quarters_host::{Store, StoreError};
use quarters_session::Recoverable;
use quarters_text::text;

use crate::game_slot::{AnyGameSlot, GameSlot, profile_sections};
use crate::run::FinishedRun;
use crate::saves::{
    Durability, ImportError, SaveError, ScheduledFile, Sections, UnfinishedReplay, import_profile,
    recover_unfinished, store_replay,
};
use crate::scores::{Player, add_to_outbox};
use crate::settings::Settings;
use crate::widgets::Notices;
use crate::{GameEntry, Surroundings};

type ReplayCallback = Box<dyn FnOnce(&[u8])>;

pub struct PlayerData {
    pub store: Box<dyn Store>,
    pub settings: Saved<Settings>,
    /// One for each game, in the order of the list. With `player`, they hold the profile.
    pub slots: Vec<Box<dyn AnyGameSlot>>,
    pub player: Saved<Player>,
    /// The runs whose replays will be stored at the end of this frame.
    pub finished_runs: Vec<FinishedRun>,
    /// A callback that receives the next replay to be stored.
    pub on_next_replay: Option<ReplayCallback>,
    /// Whether a run has earned a score since the program started.
    pub has_made_progress: bool,
    unfinished: UnfinishedReplay,
    clock: fn() -> Duration,
    settings_file: ScheduledFile,
    profile_file: ScheduledFile,
}

/// How long an imported profile lasts.
pub enum Imported {
    Stored,
    /// Storage is blocked, so the profile is only in memory.
    ForThisVisit,
}

impl PlayerData {
    pub fn new(games: &[GameEntry], surroundings: Surroundings) -> Self {
        recover_unfinished(&*surroundings.store);
        Self {
            store: surroundings.store,
            settings: Saved::default(),
            slots: games.iter().map(|game| (game.slot)(surroundings.seed)).collect(),
            player: Saved::default(),
            finished_runs: Vec::new(),
            on_next_replay: None,
            has_made_progress: false,
            unfinished: UnfinishedReplay::default(),
            clock: surroundings.unix_time,
            settings_file: ScheduledFile::settings(),
            profile_file: ScheduledFile::profile(surroundings.venue),
        }
    }

    pub fn slot<C: Cabinet>(&mut self) -> &mut GameSlot<C> {
        GameSlot::find(&mut self.slots)
    }

    pub fn save_of<C: Cabinet>(&mut self) -> &mut Saved<C::Save> {
        &mut self.slot::<C>().save
    }

    pub fn unix_time(&self) -> Duration {
        (self.clock)()
    }

    pub fn today(&self) -> Day {
        Day::at(self.unix_time())
    }

    /// `use_settings` runs before the profile is read, so that its errors are in the chosen language.
    pub fn load(&mut self, notices: &mut Notices, use_settings: impl FnOnce(&Settings)) {
        let store = &*self.store;
        let of_settings = self.settings_file.load(store, &mut [(None, &mut self.settings)]);
        use_settings(&self.settings);
        let of_profile =
            self.profile_file.load(store, &mut profile_sections(&mut self.slots, &mut self.player));
        for message in of_profile.into_iter().chain(of_settings) {
            notices.error(message);
        }
    }

    pub fn save_if_due(&mut self, durability: Durability, seconds: f32, notices: &mut Notices) {
        self.with_each_file(notices, |file, store, sections| {
            file.save_if_due(store, sections, durability, seconds)
        });
    }

    pub fn save_now(&mut self, notices: &mut Notices) {
        self.with_each_file(notices, |file, store, sections| {
            file.save(store, sections, Durability::Synced)
        });
    }

    pub fn check_for_lost_changes(&mut self, notices: &mut Notices) {
        self.with_each_file(notices, |scheduled, store, sections| {
            scheduled.file.check_for_lost_changes(store, sections);
            Vec::new()
        });
    }

    /// `work` returns what the player should be told.
    fn with_each_file(
        &mut self,
        notices: &mut Notices,
        work: impl Fn(&mut ScheduledFile, &dyn Store, &mut Sections) -> Vec<String>,
    ) {
        let store = &*self.store;
        let profile = &mut profile_sections(&mut self.slots, &mut self.player);
        let mut messages = work(&mut self.profile_file, store, profile);
        messages.extend(work(&mut self.settings_file, store, &mut [(None, &mut self.settings)]));
        for message in messages {
            notices.error(message);
        }
    }

    pub fn save_unfinished_run(&mut self, run: &dyn Recoverable) {
        let now = self.unix_time();
        self.unfinished.save_if_due(&*self.store, run, now);
    }

    pub fn store_replays(&mut self, games: &[GameEntry], notices: &mut Notices) {
        for run in std::mem::take(&mut self.finished_runs) {
            if let Some(callback) = self.on_next_replay.take() {
                callback(&run.file);
            }
            let store = &*self.store;
            let game = games.iter().find(|game| game.id == run.game).expect("a listed game");
            let now = self.unix_time();
            let stored = store_replay(store, game, now, run.run_score, &run.file);
            let mut unfinished = std::mem::take(&mut self.unfinished);
            if stored.is_ok() {
                unfinished.remove(store);
            }
            self.has_made_progress |= run.run_score.is_some_and(|run_score| run_score.score > 0);
            let stored = stored.and_then(|()| run.offer_as_ghost(store));
            if let Err(error) = stored.and(self.rank(&run, now)) {
                notices.error(text!("shell-replay-not-saved", cause = error.to_string()));
            }
        }
    }

    /// Puts a run on this device's board, and in the outbox if a server's board would take it.
    fn rank(&mut self, run: &FinishedRun, now: Duration) -> Result<(), StoreError> {
        let Some(result) = run.result else { return Ok(()) };
        if run.run_score.is_some() {
            self.player.change(move |player| player.add_run(result, now));
        }
        let Some(day) = run.day_on_board(Day::at(now)) else { return Ok(()) };
        add_to_outbox(&*self.store, result, day, &run.file, self.player.has_joined_any())
    }

    /// The profile's file, with all that has been earned, even what storage would not take.
    pub fn export_profile(&mut self, notices: &mut Notices) -> Vec<u8> {
        self.load(notices, |_| ());
        self.profile_file.file.contents(&mut profile_sections(&mut self.slots, &mut self.player))
    }

    /// Replaces the profile in storage and in memory, or only in memory if storage is blocked.
    pub fn import_profile(
        &mut self,
        games: &[GameEntry],
        bytes: &[u8],
    ) -> Result<Imported, ImportError> {
        let store = &*self.store;
        let file = &mut self.profile_file.file;
        let imported = match import_profile(games, store, bytes) {
            Ok(()) => Imported::Stored,
            Err(ImportError::Current(SaveError::Store(_))) if file.is_unreadable(store) => {
                Imported::ForThisVisit
            }
            Err(error) => return Err(error),
        };
        let sections = &mut profile_sections(&mut self.slots, &mut self.player);
        file.replace_in_memory(bytes, sections).map_err(ImportError::Incoming)?;
        Ok(imported)
    }
}
