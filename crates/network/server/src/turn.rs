//! Issues TURN logins that expire, in the form that coturn checks with `use-auth-secret`.

use std::fmt;
use std::time::{Duration, SystemTime};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, Mac};
use quarters_netplay::IceServer;
use sha1::Sha1;

/// A login is issued just before it is used. The margin is for a relay whose clock differs.
const LOGIN_LIFETIME: Duration = Duration::from_hours(1);

/// Relays that share a secret with this server.
#[derive(Clone, Default)]
pub struct TurnRelays {
    pub urls: Vec<String>,
    pub secret: String,
}

impl TurnRelays {
    /// Each `user` has a quota of their own on the relay.
    pub(crate) fn logins(&self, user: &str, now: SystemTime) -> Vec<IceServer> {
        let since_1970 = now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let username = format!("{}:{user}", (since_1970 + LOGIN_LIFETIME).as_secs());
        let mut signature =
            Hmac::<Sha1>::new_from_slice(self.secret.as_bytes()).expect("HMAC takes any key");
        signature.update(username.as_bytes());
        let credential = STANDARD.encode(signature.finalize().into_bytes());
        let mut servers = Vec::new();
        for url in self.urls.iter().cloned() {
            servers.push(IceServer {
                url,
                username: username.clone(),
                credential: credential.clone(),
            });
        }
        servers
    }
}

/// The secret stays out of logs.
impl fmt::Debug for TurnRelays {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TurnRelays").field("urls", &self.urls).finish_non_exhaustive()
    }
}
