//! Prepares STUN and TURN servers for the `webrtc` crate, which speaks TURN only over UDP. For a
//! relay over TCP or TLS it is given a UDP port on this computer, which is bridged to the relay.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::pin::Pin;
use std::time::Duration;

use futures_util::future::join_all;
use rustls::pki_types::ServerName;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpStream, UdpSocket, lookup_host};
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use webrtc::peer_connection::RTCIceServer;

use super::tls;
use crate::{IceKind, IceServer, IceUrl};

/// A server that takes longer to look up or to connect to is left out.
const REACH_TIMEOUT: Duration = Duration::from_secs(3);
const MAX_DATAGRAM_BYTES: usize = 2048;
const STUN_HEADER_BYTES: usize = 20;
const CHANNEL_HEADER_BYTES: usize = 4;

type Bridge = Pin<Box<dyn Future<Output = ()> + Send>>;

/// Returns the servers that can be used, with their names looked up. Bridges run in `tasks`.
pub async fn reach(servers: &[IceServer], tasks: &mut JoinSet<()>) -> Vec<RTCIceServer> {
    let attempts = servers
        .iter()
        .map(|server| async { timeout(REACH_TIMEOUT, reach_one(&server.url)).await? });
    let mut reached = Vec::new();
    for (server, result) in servers.iter().zip(join_all(attempts).await) {
        match result {
            Ok((urls, bridge)) => {
                let IceServer { username, credential, .. } = server.clone();
                reached.push(RTCIceServer { urls, username, credential });
                if let Some(bridge) = bridge {
                    tasks.spawn(bridge);
                }
            }
            Err(error) => tracing::warn!(url = ?server.url, %error, "cannot reach an ICE server"),
        }
    }
    reached
}

async fn reach_one(url: &str) -> io::Result<(Vec<String>, Option<Bridge>)> {
    let IceUrl { kind, host, port } = IceUrl::parse(url).ok_or(ErrorKind::InvalidInput)?;
    if let IceKind::Stun | IceKind::TurnOverUdp = kind {
        let scheme = if kind == IceKind::Stun { "stun" } else { "turn" };
        let addresses: Vec<_> = lookup_host((host, port)).await?.collect();
        let first_ipv4 = addresses.iter().find(|address| address.is_ipv4());
        let first_ipv6 = addresses.iter().find(|address| address.is_ipv6());
        let urls = first_ipv4.iter().chain(&first_ipv6).map(|found| format!("{scheme}:{found}"));
        return Ok((urls.collect(), None));
    }

    let stream = TcpStream::connect((host, port)).await?;
    stream.set_nodelay(true)?;
    let udp = UdpSocket::bind((stream.local_addr()?.ip(), 0)).await?;
    let urls = vec![format!("turn:{}", udp.local_addr()?)];
    if kind == IceKind::TurnOverTcp {
        return Ok((urls, Some(Box::pin(run_bridge(udp, stream)))));
    }
    let name = ServerName::try_from(host.to_owned()).map_err(io::Error::other)?;
    let stream = TlsConnector::from(tls::CONFIG.clone()).connect(name, stream).await?;
    Ok((urls, Some(Box::pin(run_bridge(udp, stream)))))
}

async fn run_bridge(udp: UdpSocket, stream: impl AsyncRead + AsyncWrite) {
    let (reader, writer) = tokio::io::split(stream);
    let ended = async {
        udp.connect(first_local_sender(&udp).await?).await?;
        tokio::try_join!(copy_to_relay(&udp, writer), copy_from_relay(reader, &udp))
    };
    if let Err(error) = ended.await {
        tracing::warn!(%error, "the connection to a relay has ended");
    }
}

/// A TCP connection holds one allocation, so it serves one socket: the one on its own address.
async fn first_local_sender(udp: &UdpSocket) -> io::Result<SocketAddr> {
    let mut datagram = [0; MAX_DATAGRAM_BYTES];
    loop {
        let (_, sender) = udp.peek_from(&mut datagram).await?;
        if sender.ip() == udp.local_addr()?.ip() {
            return Ok(sender);
        }
        udp.recv_from(&mut datagram).await?;
    }
}

/// Over a stream, each message is padded to a multiple of four bytes (RFC 8656, section 12.5).
async fn copy_to_relay(udp: &UdpSocket, mut writer: impl AsyncWrite + Unpin) -> io::Result<()> {
    let client = udp.peer_addr()?;
    loop {
        let mut datagram = [0; MAX_DATAGRAM_BYTES];
        let (length, sender) = udp.recv_from(&mut datagram).await?;
        // Datagrams that were waiting before the socket was connected may be from others.
        if sender == client {
            writer.write_all(&datagram[..length.next_multiple_of(4)]).await?;
            writer.flush().await?;
        }
    }
}

async fn copy_from_relay(mut reader: impl AsyncRead + Unpin, udp: &UdpSocket) -> io::Result<()> {
    loop {
        let mut message = vec![0; CHANNEL_HEADER_BYTES];
        reader.read_exact(&mut message).await?;
        // A STUN message starts with two zero bits. Both kinds then give their body's length.
        let is_stun = message[0] >> 6 == 0;
        let header = if is_stun { STUN_HEADER_BYTES } else { CHANNEL_HEADER_BYTES };
        let body = usize::from(u16::from_be_bytes([message[2], message[3]]));
        message.resize((header + body).next_multiple_of(4), 0);
        reader.read_exact(&mut message[CHANNEL_HEADER_BYTES..]).await?;
        udp.send(&message).await?;
    }
}
