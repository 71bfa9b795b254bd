//! Serves one player's WebSocket: sends their id, then relays signals until it closes or times out.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use quarters_netplay::Refusal;
use tokio::time::{Instant, sleep_until, timeout};
use uuid::Uuid;

use crate::rooms::Membership;
use crate::state::Server;

/// How many signals a player may send. A handshake takes about ten.
const MAX_SIGNALS: u32 = 500;
const SEND_TIMEOUT: Duration = Duration::from_secs(10);

pub async fn serve_socket(
    mut socket: WebSocket,
    membership: Result<Membership, Refusal>,
    server: &Server,
) {
    let id = match &membership {
        Ok(membership) => membership.id,
        Err(refusal) => {
            tracing::info!(?refusal, "player refused");
            PeerId(Uuid::from_u128(refusal.id()))
        }
    };
    send(&mut socket, Message::text(JsonPeerEvent::IdAssigned(id).to_string())).await;
    if let Ok(mut membership) = membership {
        let _ = timeout(
            server.options.limits.lifetime,
            relay_signals(&mut socket, &mut membership, server),
        )
        .await;
        server.rooms().leave(&membership);
    }
    send(&mut socket, Message::Close(None)).await;
}

/// Returns when the socket or the room closes, or a limit is reached.
async fn relay_signals(
    socket: &mut WebSocket,
    membership: &mut Membership,
    server: &Server,
) -> Option<()> {
    let limits = server.options.limits;
    let mut last_heard = Instant::now();
    let mut signals = 0;
    while signals < MAX_SIGNALS && server.rooms().idle_for(membership) < limits.idle_timeout {
        tokio::select! {
            () = sleep_until(last_heard + limits.silence_timeout) => break,
            outgoing = membership.messages.recv() => send(socket, Message::text(outgoing?)).await?,
            incoming = socket.recv() => {
                last_heard = Instant::now();
                if let Message::Text(text) = incoming?.ok()?
                    && let Ok(JsonPeerRequest::Signal { receiver, data }) = text.parse()
                {
                    signals += 1;
                    server.rooms().relay(membership, receiver, data);
                }
            }
        }
    }
    None
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(SEND_TIMEOUT, socket.send(message)).await.ok()?.ok()
}
