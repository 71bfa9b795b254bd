//! One player's WebSocket, from their id to its end.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use quarters_netplay::Refusal;
use tokio::time::{Instant, sleep_until, timeout};
use uuid::Uuid;

use crate::rooms::Pass;
use crate::{Server, lock};

/// A handshake takes about ten.
const MAX_SIGNALS: u32 = 500;
const SEND_PATIENCE: Duration = Duration::from_secs(10);

pub async fn attend(mut socket: WebSocket, pass: Result<Pass, Refusal>, server: &Server) {
    let id = pass.as_ref().map_or_else(|it| PeerId(Uuid::from_u128(it.id())), |pass| pass.id);
    send(&mut socket, Message::text(JsonPeerEvent::IdAssigned(id).to_string())).await;
    if let Ok(mut pass) = pass {
        let _ =
            timeout(server.options.limits.lifetime, converse(&mut socket, &mut pass, server)).await;
        lock(&server.rooms).leave(&pass);
    }
    send(&mut socket, Message::Close(None)).await;
}

async fn converse(socket: &mut WebSocket, pass: &mut Pass, server: &Server) -> Option<()> {
    let (limits, mut last_heard, mut signals) = (server.options.limits, Instant::now(), 0);
    while signals < MAX_SIGNALS && lock(&server.rooms).idle_for(pass) < limits.idleness {
        tokio::select! {
            () = sleep_until(last_heard + limits.silence) => break,
            outgoing = pass.messages.recv() => send(socket, Message::text(outgoing?)).await?,
            incoming = socket.recv() => {
                last_heard = Instant::now();
                if let Message::Text(text) = incoming?.ok()?
                    && let Ok(JsonPeerRequest::Signal { receiver, data }) = text.parse()
                {
                    signals += 1;
                    lock(&server.rooms).relay(pass, receiver, data);
                }
            }
        }
    }
    None
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(SEND_PATIENCE, socket.send(message)).await.ok()?.ok()
}
