//! The connection to the other player, and its two data channels.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use futures_channel::mpsc::UnboundedSender;
use rtc::ice::mdns::MulticastDnsMode;
use tokio::task::JoinSet;
use webrtc::data_channel::{DataChannel, DataChannelEvent, RTCDataChannelInit};
use webrtc::error::Error;
use webrtc::peer_connection::{
    PeerConnection, PeerConnectionBuilder, PeerConnectionEventHandler, RTCConfigurationBuilder,
    RTCIceCandidateInit, RTCIceServer, RTCPeerConnectionIceEvent, RTCPeerConnectionState,
    RTCSessionDescription, SettingEngineBuilder,
};

use super::relays;
use crate::webrtc::events::{CHANNELS, ConnectionEvent, channel_label};
use crate::{Channel, IceServer};

type Events = UnboundedSender<ConnectionEvent>;

pub struct Connection {
    peer: Box<dyn PeerConnection>,
    channels: Vec<Arc<dyn DataChannel>>,
    /// The tasks that read the channels and bridge to relays. They end when this is dropped.
    _tasks: JoinSet<()>,
}

impl Connection {
    pub async fn new(servers: &[IceServer], events: Events) -> Result<Self, String> {
        let mut tasks = JoinSet::new();
        let servers = relays::reach(servers, &mut tasks).await;
        // Browsers hide their addresses behind mDNS names. With no default route the multicast
        // group cannot be joined, and a browser's address is then learnt from its first packet.
        let peer = match build(&servers, MulticastDnsMode::QueryOnly, &events).await {
            Ok(peer) => peer,
            Err(error) => {
                tracing::info!(%error, "going on without mDNS");
                build(&servers, MulticastDnsMode::Disabled, &events).await.map_err(describe)?
            }
        };
        let mut channels = Vec::new();
        for channel in CHANNELS {
            let is_reliable = channel == Channel::Reliable;
            let options = RTCDataChannelInit {
                ordered: is_reliable,
                max_retransmits: if is_reliable { None } else { Some(0) },
                negotiated: Some(channel as u16),
                ..RTCDataChannelInit::default()
            };
            let label = channel_label(channel);
            let opened = peer.create_data_channel(&label, Some(options)).await.map_err(describe)?;
            tasks.spawn(read_channel(opened.clone(), events.clone()));
            channels.push(opened);
        }
        Ok(Self { peer, channels, _tasks: tasks })
    }

    pub async fn offer(&self) -> Result<String, String> {
        let offer = self.peer.create_offer(None).await.map_err(describe)?;
        self.peer.set_local_description(offer.clone()).await.map_err(describe)?;
        Ok(offer.sdp)
    }

    pub async fn answer(&self, offer: String) -> Result<String, String> {
        let offer = RTCSessionDescription::offer(offer).map_err(describe)?;
        self.peer.set_remote_description(offer).await.map_err(describe)?;
        let answer = self.peer.create_answer(None).await.map_err(describe)?;
        self.peer.set_local_description(answer.clone()).await.map_err(describe)?;
        Ok(answer.sdp)
    }

    pub async fn accept_answer(&self, answer: String) -> Result<(), String> {
        let answer = RTCSessionDescription::answer(answer).map_err(describe)?;
        self.peer.set_remote_description(answer).await.map_err(describe)
    }

    pub async fn add_candidate(&self, line: String) -> Result<(), String> {
        let candidate = RTCIceCandidateInit { candidate: line, ..RTCIceCandidateInit::default() };
        self.peer.add_ice_candidate(candidate).await.map_err(describe)
    }

    /// A channel that has closed has sent an event, so a failure here needs no report.
    pub async fn send(&self, channel: Channel, packet: Vec<u8>) {
        let _ = self.channels[channel as usize].try_send(packet.as_slice().into()).await;
    }

    pub async fn close(self) {
        let _ = self.peer.close().await;
    }
}

fn describe(error: Error) -> String {
    error.to_string()
}

async fn build(
    servers: &[RTCIceServer],
    mdns: MulticastDnsMode,
    events: &Events,
) -> Result<Box<dyn PeerConnection>, Error> {
    let peer = PeerConnectionBuilder::new()
        .with_configuration(RTCConfigurationBuilder::new().with_ice_servers(servers.into()).build())
        .with_setting_engine(SettingEngineBuilder::new().with_multicast_dns_mode(mdns).build())
        .with_handler(Arc::new(Handler(events.clone())))
        .with_udp_addrs(local_addresses())
        .build()
        .await?;
    Ok(Box::new(peer))
}

/// The wildcards stand for every ordinary address. They leave out link-local ones, which are all
/// that two computers on a bare switch have.
fn local_addresses() -> Vec<String> {
    let mut addresses = vec!["0.0.0.0:0".to_owned(), "[::]:0".to_owned()];
    for interface in rtc::shared::ifaces::ifaces().unwrap_or_default() {
        if let Some(address) = interface.addr
            && let IpAddr::V4(ip) = address.ip()
            && ip.is_link_local()
        {
            addresses.push(SocketAddr::from((ip, 0)).to_string());
        }
    }
    addresses
}

async fn read_channel(channel: Arc<dyn DataChannel>, events: Events) {
    while let Some(event) = channel.poll().await {
        let event = match event {
            DataChannelEvent::OnOpen => ConnectionEvent::ChannelOpened,
            DataChannelEvent::OnMessage(message) => ConnectionEvent::Packet(message.data.into()),
            DataChannelEvent::OnClose => ConnectionEvent::Closed,
            _ => continue,
        };
        let _ = events.unbounded_send(event);
    }
}

struct Handler(Events);

#[async_trait::async_trait]
impl PeerConnectionEventHandler for Handler {
    async fn on_ice_candidate(&self, event: RTCPeerConnectionIceEvent) {
        if let Ok(init) = event.candidate.to_json() {
            let _ = self.0.unbounded_send(ConnectionEvent::Candidate(init.candidate));
        }
    }

    async fn on_connection_state_change(&self, state: RTCPeerConnectionState) {
        tracing::debug!(%state, "connection state changed");
        if state == RTCPeerConnectionState::Failed {
            let _ = self.0.unbounded_send(ConnectionEvent::Failed);
        }
    }
}
