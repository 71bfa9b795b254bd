//! Gives the shell a WebRTC transport, in a build that has online play.

use quarters_shell::online::{Connect, Network, Servers};

#[cfg(feature = "online")]
fn connect() -> Option<Connect> {
    Some(Box::new(quarters_netplay::webrtc::connect))
}

#[cfg(not(feature = "online"))]
fn connect() -> Option<Connect> {
    None
}

#[cfg(not(target_arch = "wasm32"))]
pub fn desktop() -> Option<Network> {
    Some(Network { connect: connect()?, site: None, defaults: Servers::default() })
}

#[cfg(target_arch = "wasm32")]
pub fn browser() -> Option<Network> {
    use quarters_platform::site_setting;

    let defaults = Servers { server: site_setting("server"), ice: site_setting("ice") };
    Some(Network { connect: connect()?, site: site_setting("site").parse().ok(), defaults })
}
