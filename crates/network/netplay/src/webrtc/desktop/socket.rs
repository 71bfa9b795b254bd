//! The WebSocket to the signalling server.

use std::time::Duration;

use futures_channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use futures_util::{SinkExt, StreamExt};
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{Connector, connect_async_tls_with_config};

use super::tls;
use crate::webrtc::events::{SocketError, SocketEvent};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(6);
const CLOSE_TIMEOUT: Duration = Duration::from_millis(100);

pub struct Socket {
    outgoing: UnboundedSender<String>,
    task: JoinHandle<()>,
}

impl Socket {
    pub fn open(url: String, events: UnboundedSender<SocketEvent>) -> Self {
        let (outgoing, texts) = mpsc::unbounded();
        let task = tokio::spawn(async move {
            let cause = match exchange(&url, texts, &events).await {
                Ok(()) => SocketError::Lost,
                Err(error) => cause_of(&error),
            };
            let _ = events.unbounded_send(SocketEvent::Closed(cause));
        });
        Self { outgoing, task }
    }

    pub fn send(&self, text: String) {
        let _ = self.outgoing.unbounded_send(text);
    }

    /// Sends a Close frame, by which the server knows that the player meant to leave.
    pub async fn close(self) {
        drop(self.outgoing);
        let _ = timeout(CLOSE_TIMEOUT, self.task).await;
    }
}

async fn exchange(
    url: &str,
    mut texts: UnboundedReceiver<String>,
    events: &UnboundedSender<SocketEvent>,
) -> Result<(), Error> {
    let connector = if url.starts_with("wss:") {
        Connector::Rustls(tls::CONFIG.clone())
    } else {
        Connector::Plain
    };
    let connecting = connect_async_tls_with_config(url, None, true, Some(connector));
    let (mut socket, _) =
        timeout(CONNECT_TIMEOUT, connecting).await.map_err(std::io::Error::from)??;
    loop {
        tokio::select! {
            text = texts.next() => match text {
                Some(text) => socket.send(Message::text(text)).await?,
                None => return socket.close(None).await,
            },
            message = socket.next() => match message.transpose()? {
                Some(Message::Text(text)) => {
                    let _ = events.unbounded_send(SocketEvent::Text(text.to_string()));
                }
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
        }
    }
}

fn cause_of(error: &Error) -> SocketError {
    match error {
        Error::Io(error) => match error.get_ref().and_then(|inner| inner.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(_)) => SocketError::UntrustedCertificate,
            _ => SocketError::Lost,
        },
        _ => SocketError::Lost,
    }
}
