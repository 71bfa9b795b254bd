//! Gives the shell a WebRTC transport and sockets to the server, in a build that has online play.

use quarters_netplay::ServerAddress;
use quarters_shell::online::{Network, Servers};

#[cfg(feature = "online")]
fn network(site: Option<ServerAddress>, defaults: Servers) -> Option<Network> {
    use quarters_netplay::webrtc::{connect, open_socket};

    Some(Network { connect: Box::new(connect), open_socket: Box::new(open_socket), site, defaults })
}

#[cfg(not(feature = "online"))]
fn network(_: Option<ServerAddress>, _: Servers) -> Option<Network> {
    None
}

#[cfg(not(target_arch = "wasm32"))]
pub fn desktop() -> Option<Network> {
    network(None, Servers::default())
}

#[cfg(target_arch = "wasm32")]
pub fn browser() -> Option<Network> {
    use quarters_platform::site_setting;

    let defaults = Servers { server: site_setting("server"), ice: site_setting("ice") };
    network(site_setting("site").parse().ok(), defaults)
}
