//! Sends the outbox to the server that the player has joined, one run at a time, whichever screen is
//! open. A run leaves the outbox only once the server has taken it, or has refused it for good.

use std::time::Duration;

use quarters_host::FileId;
use quarters_scores::{Action, Bytes, MAX_POSTED_BYTES, Refusal, Reply, Standing};

use super::outbox::list_outbox;
use super::{Exchange, ScoreError};
use crate::context::Context;
use crate::error_text;

const RETRY_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Poster {
    /// The files that this pass through the outbox has yet to try.
    to_try: Vec<FileId>,
    sending: Option<(FileId, Exchange)>,
    until_next_pass: Duration,
    /// The file of the run whose results are on the screen.
    latest_run: Option<Vec<u8>>,
    is_sending_latest: bool,
    has_warned_of_name: bool,
    /// Where that run has put the player on its day's board, if it is their best.
    pub latest_standing: Option<Standing>,
    /// It goes up whenever a board has changed.
    pub runs_posted: u32,
}

impl Poster {
    pub fn send_soon(&mut self) {
        self.until_next_pass = Duration::ZERO;
    }

    /// Takes the replay of each run as it ends.
    pub fn note_finished_run(&mut self, replay: &[u8]) {
        self.latest_run = Some(replay.into());
        self.is_sending_latest = false;
        self.latest_standing = None;
        self.send_soon();
    }

    /// To be called every frame.
    pub fn advance(context: &mut Context) {
        let elapsed = context.frame.elapsed;
        let poster = &mut context.poster;
        poster.until_next_pass = poster.until_next_pass.saturating_sub(elapsed);
        let Some((file, exchange)) = &mut poster.sending else { return Self::send_next(context) };
        let Some(reply) = exchange.poll(elapsed).transpose() else { return };
        let is_settled = match reply {
            Ok(Reply::Posted(posted)) => {
                let [today, ..] = posted.standings;
                if poster.is_sending_latest && today.is_new_best {
                    poster.latest_standing = Some(today);
                }
                poster.runs_posted += 1;
                true
            }
            Err(ScoreError::Refused(refusal)) if !refusal.may_pass() => {
                tracing::info!(?refusal, "a run was refused");
                // Two very short runs can be the same by chance, and an old run has only expired.
                if !matches!(refusal, Refusal::Copied | Refusal::WrongSeed) {
                    context.notices.error(error_text::scores(&refusal.into()));
                }
                true
            }
            Err(ScoreError::Refused(Refusal::TooEarly)) => false,
            // The name was chosen on another server. The runs wait until the player changes it.
            Err(error @ ScoreError::Refused(Refusal::NameTaken)) if !poster.has_warned_of_name => {
                poster.has_warned_of_name = true;
                context.notices.error(error_text::scores(&error));
                false
            }
            failure => {
                tracing::info!(error = ?failure.err(), "a run waits to be sent");
                poster.to_try.clear();
                false
            }
        };
        if is_settled {
            let _ = context.data.store.remove(file);
        }
        poster.sending = None;
    }

    fn send_next(context: &mut Context) {
        if context.poster.to_try.is_empty() && !context.poster.until_next_pass.is_zero() {
            return;
        }
        let membership = context.membership();
        let (poster, store) = (&mut context.poster, &*context.data.store);
        let (Some(membership), Some(network)) = (membership, &context.online.network) else {
            poster.to_try.clear();
            poster.until_next_pass = RETRY_INTERVAL;
            return;
        };
        if poster.to_try.is_empty() {
            poster.to_try = list_outbox(store).into_iter().rev().map(|run| run.file).collect();
            poster.until_next_pass = RETRY_INTERVAL;
        }
        let Some(file) = poster.to_try.pop() else { return };
        let Ok(Some(replay)) = store.read(&file, MAX_POSTED_BYTES) else { return };
        poster.is_sending_latest = poster.latest_run.as_ref() == Some(&replay);
        let post = Action::Post { name: membership.name, replay: Bytes(replay) };
        poster.sending =
            Some((file, Exchange::act(network, &membership.server, membership.key, post)));
    }
}
