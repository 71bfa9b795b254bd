//! Serves one player's WebSocket: sends their id, then relays signals until it closes or times out.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use quarters_netplay::{Refusal, ServerNotice};
use serde::Serialize;
use tokio::time::{Instant, sleep_until, timeout};
use uuid::Uuid;

use crate::listener::Client;
use crate::rooms::{Membership, ToMember};
use crate::state::Server;

/// How many signals a player may send. A handshake takes about ten.
const MAX_SIGNALS: u32 = 500;
const SEND_TIMEOUT: Duration = Duration::from_secs(10);

/// The connection broke or went silent, and the player did not say that they were leaving.
pub struct ConnectionLost;

pub async fn serve_socket(
    mut socket: WebSocket,
    membership: Result<Membership, Refusal>,
    client: Client,
    server: &Server,
) {
    let mut membership = match membership {
        Ok(membership) => membership,
        Err(refusal) => {
            tracing::info!(?refusal, "player refused");
            let refusal = JsonPeerEvent::IdAssigned(PeerId(Uuid::from_u128(refusal.id())));
            let _ = send(&mut socket, Message::text(refusal.to_string())).await;
            let _ = send(&mut socket, Message::Close(None)).await;
            return;
        }
    };
    let limits = server.options.limits;
    let ending =
        timeout(limits.lifetime, relay_signals(&mut socket, &mut membership, server)).await;
    let may_come_back = membership.takes_notices && membership.reclaim_key.is_some();
    if may_come_back && matches!(ending, Ok(Err(ConnectionLost))) {
        drop((socket, client));
        server.rooms().hold(&membership);
        // The messages end when the host's new connection takes over.
        let replaced = async { while membership.messages.recv().await.is_some() {} };
        let _ = timeout(limits.reclaim_timeout, replaced).await;
        server.rooms().leave(&membership);
    } else {
        server.rooms().leave(&membership);
        let _ = send(&mut socket, Message::Close(None)).await;
    }
}

/// Returns when the socket or the room closes, or a limit is reached.
async fn relay_signals(
    socket: &mut WebSocket,
    membership: &mut Membership,
    server: &Server,
) -> Result<(), ConnectionLost> {
    match membership.reclaim_key {
        Some(key) => notify(socket, membership, ServerNotice::ReclaimKey(key.to_string())).await?,
        None => offer_ice_servers(socket, membership, server).await?,
    }
    if membership.is_queued {
        notify(socket, membership, ServerNotice::Queued).await?;
    }
    send(socket, Message::text(JsonPeerEvent::IdAssigned(membership.id).to_string())).await?;

    let limits = server.options.limits;
    let mut last_heard = Instant::now();
    let mut signals = 0;
    while signals < MAX_SIGNALS && server.rooms().idle_for(membership) < limits.idle_timeout {
        tokio::select! {
            () = sleep_until(last_heard + limits.silence_timeout) => return Err(ConnectionLost),
            outgoing = membership.messages.recv() => match outgoing {
                Some(ToMember::Event(event)) => {
                    if let JsonPeerEvent::NewPeer(_) = event {
                        offer_ice_servers(socket, membership, server).await?;
                    }
                    send(socket, Message::text(event.to_string())).await?;
                }
                Some(ToMember::Notice(notice)) => notify(socket, membership, notice).await?,
                None => break,
            },
            incoming = socket.recv() => {
                last_heard = Instant::now();
                match incoming {
                    Some(Ok(Message::Text(text))) => {
                        if let Ok(JsonPeerRequest::Signal { receiver, data }) = text.parse() {
                            signals += 1;
                            server.rooms().relay(membership, receiver, data);
                        } else if let Ok(message) = serde_json::from_str(&text) {
                            server.rooms().broadcast(membership, &message, &text);
                        }
                    }
                    Some(Ok(Message::Close(_))) => break,
                    Some(Ok(_)) => {}
                    Some(Err(_)) | None => return Err(ConnectionLost),
                }
            }
        }
    }
    Ok(())
}

async fn offer_ice_servers(
    socket: &mut WebSocket,
    membership: &Membership,
    server: &Server,
) -> Result<(), ConnectionLost> {
    notify(socket, membership, ServerNotice::IceServers(server.ice_servers(membership.id))).await
}

async fn notify(
    socket: &mut WebSocket,
    membership: &Membership,
    notice: ServerNotice,
) -> Result<(), ConnectionLost> {
    if !membership.takes_notices {
        return Ok(());
    }
    send_json(socket, &notice).await
}

pub async fn send_json(
    socket: &mut WebSocket,
    message: &impl Serialize,
) -> Result<(), ConnectionLost> {
    let json = serde_json::to_string(message).expect("a message is plain data");
    send(socket, Message::text(json)).await
}

pub async fn send(socket: &mut WebSocket, message: Message) -> Result<(), ConnectionLost> {
    match timeout(SEND_TIMEOUT, socket.send(message)).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(ConnectionLost),
    }
}
