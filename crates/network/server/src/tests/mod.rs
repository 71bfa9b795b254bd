//! Tests against a real server on a local port.

mod http;
mod queue_and_spectators;
mod rooms;
mod runs;
mod scores;

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::Duration;

use tungstenite::{Message, WebSocket};

use crate::{Options, ReadyServer};

fn start_with(options: Options) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let server = ReadyServer::new(options).unwrap();
    std::thread::spawn(move || server.serve(listener));
    address
}

struct Socket(WebSocket<TcpStream>);

impl Socket {
    fn open(server: SocketAddr, route: &str) -> Self {
        let stream = TcpStream::connect(server).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        Self(tungstenite::client(format!("ws://{server}/{route}"), stream).unwrap().0)
    }

    fn send(&mut self, message: &impl serde::Serialize) {
        self.0.send(Message::text(serde_json::to_string(message).unwrap())).unwrap();
    }

    /// The next message of this type, past any others. `None` once the server has closed the socket.
    fn receive<T: serde::de::DeserializeOwned>(&mut self) -> Option<T> {
        loop {
            match self.0.read().unwrap() {
                Message::Close(_) => return None,
                message => {
                    if let Ok(parsed) = serde_json::from_slice(&message.into_data()) {
                        return Some(parsed);
                    }
                }
            }
        }
    }
}
