//! Keeps what a host broadcasts, and sends it to each spectator at that spectator's own pace. The
//! host only ever adds to the log, so no spectator can hold up a match.

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use quarters_netplay::{Broadcast, Refusal, ServerNotice};
use tokio::sync::watch;
use tokio::time::{Instant, interval_at};

use crate::Limits;
use crate::connection::{ConnectionLost, send, send_json};

/// A match of an hour takes under half of this.
const MAX_MATCH_BYTES: usize = 2 << 20;
/// All that one room may broadcast.
const MAX_ROOM_BYTES: usize = 32 << 20;
/// What a message costs to keep, beyond its text.
const OVERHEAD_BYTES: usize = 32;

/// The messages of a room's latest match.
#[derive(Default)]
pub struct MatchLog {
    /// How many matches have started.
    number: u32,
    messages: Vec<Utf8Bytes>,
    match_bytes: usize,
    room_bytes: usize,
}

impl MatchLog {
    /// False if the log is past a limit, and the broadcast must end.
    pub fn add(&mut self, message: &Broadcast, text: &str) -> bool {
        if let Broadcast::Start(_) = message {
            *self =
                Self { number: self.number + 1, room_bytes: self.room_bytes, ..Self::default() };
        }
        // A copy, because the socket's own text would keep its whole buffer alive.
        self.messages.push(text.into());
        self.match_bytes += text.len() + OVERHEAD_BYTES;
        self.room_bytes += text.len() + OVERHEAD_BYTES;
        self.match_bytes <= MAX_MATCH_BYTES && self.room_bytes <= MAX_ROOM_BYTES
    }
}

pub async fn serve_socket(
    mut socket: WebSocket,
    log: Result<watch::Receiver<MatchLog>, Refusal>,
    limits: Limits,
) {
    let _ = match log {
        Ok(log) => follow(&mut socket, log, limits).await,
        Err(refusal) => send_json(&mut socket, &ServerNotice::Refused(refusal as u8)).await,
    };
    let _ = send(&mut socket, Message::Close(None)).await;
}

/// Returns when the room has closed and all is sent, or the spectator has gone.
async fn follow(
    socket: &mut WebSocket,
    mut log: watch::Receiver<MatchLog>,
    limits: Limits,
) -> Result<(), ConnectionLost> {
    send_json(socket, &ServerNotice::Watching).await?;
    let ping_interval = limits.silence_timeout / 5;
    let mut pings = interval_at(Instant::now() + ping_interval, ping_interval);
    let mut last_heard = Instant::now();
    let mut number = 0;
    let mut sent = 0;
    loop {
        let next = {
            let log = log.borrow_and_update();
            if log.number != number {
                (number, sent) = (log.number, 0);
            }
            log.messages.get(sent).cloned()
        };
        if let Some(text) = next {
            sent += 1;
            send(socket, Message::Text(text)).await?;
            continue;
        }
        tokio::select! {
            changed = log.changed() => changed.or(Err(ConnectionLost))?,
            incoming = socket.recv() => match incoming {
                Some(Ok(Message::Pong(_))) => last_heard = Instant::now(),
                _ => return Ok(()),
            },
            _ = pings.tick() => {
                if last_heard.elapsed() > limits.silence_timeout {
                    return Err(ConnectionLost);
                }
                send(socket, Message::Ping(Default::default())).await?;
            }
        }
    }
}
