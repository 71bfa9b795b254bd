//! Tests against a real server on a local port.

mod http;
mod rooms;

use std::net::{SocketAddr, TcpListener};

use crate::{Options, serve};

fn start_with(options: Options) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || serve(listener, options));
    address
}
