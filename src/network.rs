//! The real network, where the build has one.

use quarters_shell::online::{Dial, Network, Servers};

#[cfg(feature = "online")]
fn dial(on_hang_up: fn()) -> Option<Dial> {
    Some(Box::new(move |dialling| quarters_netplay::webrtc::dial(dialling, on_hang_up)))
}

#[cfg(not(feature = "online"))]
fn dial(_: fn()) -> Option<Dial> {
    None
}

#[cfg(not(target_arch = "wasm32"))]
pub fn desktop() -> Option<Network> {
    Some(Network { dial: dial(|| ())?, site: None, defaults: Servers::default() })
}

#[cfg(target_arch = "wasm32")]
pub fn browser() -> Option<Network> {
    use quarters_platform::{hang_up, site_setting};

    let defaults = Servers { server: site_setting("server"), ice: site_setting("ice") };
    Some(Network { dial: dial(hang_up)?, site: site_setting("site").parse().ok(), defaults })
}
