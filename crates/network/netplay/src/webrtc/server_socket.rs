//! A real `ServerSocket`. A task of its own holds the WebSocket, and passes its messages on.

use futures_channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use futures_util::{FutureExt, StreamExt};

use super::events::SocketEvent;
use super::system::{Socket, spawn_detached};
use crate::{NetError, ServerAddress, ServerSocket};

struct RealSocket {
    server: String,
    outgoing: UnboundedSender<String>,
    events: UnboundedReceiver<SocketEvent>,
    has_heard_server: bool,
}

pub fn open_socket(server: &ServerAddress, route: &str) -> Box<dyn ServerSocket> {
    let url = server.socket_url(route);
    let (outgoing, mut texts) = mpsc::unbounded();
    let (reports, events) = mpsc::unbounded();
    spawn_detached(move || async move {
        let socket = Socket::open(url, reports);
        while let Some(text) = texts.next().await {
            socket.send(text);
        }
        socket.close().await;
    });
    Box::new(RealSocket { server: server.to_string(), outgoing, events, has_heard_server: false })
}

impl ServerSocket for RealSocket {
    fn send(&mut self, text: String) {
        // A socket that has closed shows in `receive`.
        let _ = self.outgoing.unbounded_send(text);
    }

    fn receive(&mut self) -> Result<Option<String>, NetError> {
        let Some(event) = self.events.next().now_or_never() else { return Ok(None) };
        match event {
            Some(SocketEvent::Text(text)) => {
                self.has_heard_server = true;
                Ok(Some(text))
            }
            _ if self.has_heard_server => Err(NetError::ServerLost),
            Some(SocketEvent::Closed(error)) => Err(error.on_opening(self.server.clone())),
            None => Err(NetError::ServerDown(self.server.clone())),
        }
    }
}
