//! Sends a match's confirmed ticks to the server, for spectators. It sends nothing until the room is
//! watched, and then starts from the match's beginning.

use std::rc::Rc;

use quarters_netplay::{Broadcast, Room};
use quarters_rules::{Game, Ticks};
use quarters_scores::Bytes;
use quarters_session::{Header, MAX_REPLAY_LENGTH, Recorder};

/// The least and the most that a message holds. The server takes 16 KB.
const MIN_EXCERPT: Ticks = Ticks(15);
const MAX_EXCERPT: Ticks = Ticks::seconds(3);

pub struct Broadcaster<G: Game> {
    recorder: Rc<Recorder<G>>,
    progress: Progress,
}

#[derive(Clone, Copy)]
enum Progress {
    NotStarted,
    SentUpTo(Ticks),
    Ended,
}

impl<G: Game> Broadcaster<G> {
    pub fn new(recorder: Rc<Recorder<G>>) -> Self {
        Self { recorder, progress: Progress::NotStarted }
    }

    /// During a match it sends one message a frame, so that a late spectator costs the host little.
    pub fn send(&mut self, room: &mut Room<G>) {
        while room.is_watched()
            && let Some(message) = self.next_message(room.is_playing())
        {
            room.broadcast(&message);
            if room.is_playing() {
                break;
            }
        }
    }

    fn next_message(&mut self, is_playing: bool) -> Option<Broadcast> {
        let recorded = self.recorder.ticks().min(MAX_REPLAY_LENGTH);
        let (message, progress) = match self.progress {
            Progress::NotStarted => {
                let header = serde_json::json!(Header::of(self.recorder.run()));
                (Broadcast::Start(header), Progress::SentUpTo(Ticks::ZERO))
            }
            Progress::SentUpTo(sent) if is_playing && recorded < sent + MIN_EXCERPT => return None,
            Progress::SentUpTo(sent) if sent == recorded => (Broadcast::End, Progress::Ended),
            Progress::SentUpTo(sent) => {
                let end = recorded.min(sent + MAX_EXCERPT);
                let excerpt = Bytes(self.recorder.excerpt(sent..end));
                (Broadcast::Ticks(excerpt.into()), Progress::SentUpTo(end))
            }
            Progress::Ended => return None,
        };
        self.progress = progress;
        Some(message)
    }
}
