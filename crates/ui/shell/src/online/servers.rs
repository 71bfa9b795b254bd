//! The addresses of the signalling server and of the STUN and TURN servers, and the request to
//! connect that is made from them.

use quarters_netplay::{ConnectRequest, Invitation};
use serde::{Deserialize, Serialize};

use super::OnlineError;

/// The addresses are kept as they were typed, so that a mistake is explained when one is used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Servers {
    pub server: String,
    pub ice: String,
}

impl Servers {
    /// Fills each blank address from `defaults`.
    pub fn or(&self, defaults: &Self) -> Self {
        let mut servers = self.clone();
        if servers.server.trim().is_empty() {
            servers.server = defaults.server.clone();
        }
        if servers.ice.trim().is_empty() {
            servers.ice = defaults.ice.clone();
        }
        servers
    }

    /// With no invitation, the request is for a new room. A link's server overrides `server`.
    pub fn connect_request(
        &self,
        invitation: Option<&Invitation>,
    ) -> Result<ConnectRequest, OnlineError> {
        let server = match invitation.and_then(|invitation| invitation.server.clone()) {
            Some(server) => server,
            None if self.server.is_empty() => return Err(OnlineError::NoServer),
            None => self.server.parse()?,
        };
        let code = invitation.map(|invitation| invitation.code);
        Ok(ConnectRequest { server, ice: self.ice.parse()?, code, queue: None })
    }
}
