//! The connection to the other player, and its two data channels.

use futures_channel::mpsc::UnboundedSender;
use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    MessageEvent, RtcConfiguration, RtcDataChannel, RtcDataChannelInit, RtcDataChannelType,
    RtcIceCandidateInit, RtcIceServer, RtcPeerConnection, RtcPeerConnectionIceEvent,
    RtcPeerConnectionState, RtcSdpType, RtcSessionDescriptionInit,
};

use crate::webrtc::events::{CHANNELS, ConnectionEvent, channel_label};
use crate::{Channel, IceServer};

type Events = UnboundedSender<ConnectionEvent>;

pub struct Connection {
    peer: RtcPeerConnection,
    channels: Vec<RtcDataChannel>,
}

impl Connection {
    pub async fn new(servers: &[IceServer], events: Events) -> Result<Self, String> {
        let peer = RtcPeerConnection::new_with_configuration(&configuration(servers));
        let peer = peer.map_err(describe)?;
        peer.set_onicecandidate(Some(&handler(&events, |event| {
            let line = event.unchecked_ref::<RtcPeerConnectionIceEvent>().candidate()?.candidate();
            if line.is_empty() { None } else { Some(ConnectionEvent::Candidate(line)) }
        })));
        let watched = peer.clone();
        peer.set_onconnectionstatechange(Some(&handler(&events, move |_| {
            let has_failed = watched.connection_state() == RtcPeerConnectionState::Failed;
            has_failed.then_some(ConnectionEvent::Failed)
        })));
        let channels = CHANNELS.iter().map(|&kind| open_channel(&peer, kind, &events)).collect();
        Ok(Self { peer, channels })
    }

    pub async fn offer(&self) -> Result<String, String> {
        self.set_own_description(self.peer.create_offer()).await
    }

    pub async fn answer(&self, offer: String) -> Result<String, String> {
        self.set_their_description(RtcSdpType::Offer, &offer).await?;
        self.set_own_description(self.peer.create_answer()).await
    }

    pub async fn accept_answer(&self, answer: String) -> Result<(), String> {
        self.set_their_description(RtcSdpType::Answer, &answer).await
    }

    async fn set_own_description(&self, created: Promise) -> Result<String, String> {
        let description: RtcSessionDescriptionInit = wait(created).await?.unchecked_into();
        wait(self.peer.set_local_description(&description)).await?;
        Ok(description.get_sdp().unwrap_or_default())
    }

    async fn set_their_description(&self, kind: RtcSdpType, sdp: &str) -> Result<(), String> {
        let description = RtcSessionDescriptionInit::new(kind);
        description.set_sdp(sdp);
        wait(self.peer.set_remote_description(&description)).await?;
        Ok(())
    }

    pub async fn add_candidate(&self, line: String) -> Result<(), String> {
        let candidate = RtcIceCandidateInit::new(&line);
        candidate.set_sdp_m_line_index(Some(0));
        wait(self.peer.add_ice_candidate_with_opt_rtc_ice_candidate_init(Some(&candidate))).await?;
        Ok(())
    }

    /// A channel that has closed has sent an event, so a failure here needs no report.
    pub async fn send(&self, channel: Channel, packet: Vec<u8>) {
        let _ = self.channels[channel as usize].send_with_u8_array(&packet);
    }

    pub async fn close(self) {
        self.peer.close();
    }
}

fn configuration(servers: &[IceServer]) -> RtcConfiguration {
    let list = Array::new();
    for IceServer { url, username, credential } in servers {
        let server = RtcIceServer::new();
        server.set_urls(&url.into());
        server.set_username(username);
        server.set_credential(credential);
        list.push(&server);
    }
    let configuration = RtcConfiguration::new();
    configuration.set_ice_servers(&list);
    configuration
}

fn open_channel(peer: &RtcPeerConnection, channel: Channel, events: &Events) -> RtcDataChannel {
    let options = RtcDataChannelInit::new();
    options.set_negotiated(true);
    options.set_id(channel as u16);
    if channel == Channel::Unreliable {
        options.set_ordered(false);
        options.set_max_retransmits(0);
    }
    let opened = peer.create_data_channel_with_data_channel_dict(&channel_label(channel), &options);
    opened.set_binary_type(RtcDataChannelType::Arraybuffer);
    opened.set_onopen(Some(&handler(events, |_| Some(ConnectionEvent::ChannelOpened))));
    opened.set_onclose(Some(&handler(events, |_| Some(ConnectionEvent::Closed))));
    opened.set_onmessage(Some(&handler(events, |event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        let buffer = data.dyn_ref::<js_sys::ArrayBuffer>()?;
        Some(ConnectionEvent::Packet(Uint8Array::new(buffer).to_vec()))
    })));
    opened
}

/// The browser owns the function, and frees it with the object that it is set on.
fn handler(
    events: &Events,
    translate: impl Fn(JsValue) -> Option<ConnectionEvent> + 'static,
) -> Function {
    let events = events.clone();
    let closure = Closure::<dyn Fn(JsValue)>::new(move |event| {
        if let Some(event) = translate(event) {
            let _ = events.unbounded_send(event);
        }
    });
    closure.into_js_value().unchecked_into()
}

async fn wait(promise: Promise) -> Result<JsValue, String> {
    JsFuture::from(promise).await.map_err(describe)
}

fn describe(error: JsValue) -> String {
    error.unchecked_into::<js_sys::Object>().to_string().into()
}
