//! The WebSocket to the signalling server.

use futures_channel::mpsc::UnboundedSender;
use wasm_bindgen::prelude::*;
use web_sys::{DomException, MessageEvent, WebSocket};

use crate::webrtc::events::{SocketError, SocketEvent};

pub struct Socket {
    /// `None` if the browser refused the address.
    socket: Option<WebSocket>,
    on_message: Closure<dyn Fn(MessageEvent)>,
    on_close: Closure<dyn Fn()>,
}

impl Socket {
    pub fn open(url: String, events: UnboundedSender<SocketEvent>) -> Self {
        let texts = events.clone();
        let closes = events.clone();
        let mut opened = Self {
            socket: None,
            on_message: Closure::new(move |event: MessageEvent| {
                if let Some(text) = event.data().as_string() {
                    let _ = texts.unbounded_send(SocketEvent::Text(text));
                }
            }),
            on_close: Closure::new(move || {
                let _ = closes.unbounded_send(SocketEvent::Closed(SocketError::Lost));
            }),
        };
        match WebSocket::new(&url) {
            Ok(socket) => {
                socket.set_onmessage(Some(opened.on_message.as_ref().unchecked_ref()));
                socket.set_onclose(Some(opened.on_close.as_ref().unchecked_ref()));
                opened.socket = Some(socket);
            }
            Err(error) => {
                let name = error.dyn_ref().map(DomException::name);
                let is_insecure = name.is_some_and(|name| name == "SecurityError");
                let cause = if is_insecure { SocketError::Insecure } else { SocketError::Lost };
                let _ = events.unbounded_send(SocketEvent::Closed(cause));
            }
        }
        opened
    }

    pub fn send(&self, text: String) {
        if let Some(socket) = &self.socket
            && socket.ready_state() == WebSocket::OPEN
        {
            let _ = socket.send_with_str(&text);
        }
    }

    /// The browser sends the Close frame, so there is nothing to wait for.
    pub async fn close(self) {}
}

impl Drop for Socket {
    fn drop(&mut self) {
        if let Some(socket) = &self.socket {
            socket.set_onmessage(None);
            socket.set_onclose(None);
            let _ = socket.close();
        }
    }
}
