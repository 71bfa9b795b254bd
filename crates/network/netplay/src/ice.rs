//! The addresses of STUN and TURN servers, which help two players find a route to each other.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::AddressError;
use crate::address::parse_authority;

const DEFAULT_PORT: u16 = 3478;
const DEFAULT_TLS_PORT: u16 = 5349;
const MAX_LOGIN_BYTES: usize = 256;

/// The servers that a player or an operator has listed. The default has none, which is enough
/// within one network.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IceServers {
    pub urls: Vec<String>,
    /// A user and a password.
    pub login: Option<(String, String)>,
    /// Whether the list says `none`, which also turns down those that the room's server offers.
    pub refuses_others: bool,
}

/// One server, with its own login.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IceServer {
    pub url: String,
    /// The user and the password are empty for a STUN server.
    pub username: String,
    pub credential: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IceKind {
    Stun,
    TurnOverUdp,
    TurnOverTcp,
    TurnOverTls,
}

/// The parts of a URL such as `turn:example.org:3478?transport=tcp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IceUrl<'a> {
    pub kind: IceKind,
    /// A name or an address. An IPv6 address has no brackets.
    pub host: &'a str,
    pub port: u16,
}

impl<'a> IceUrl<'a> {
    pub fn parse(url: &'a str) -> Option<Self> {
        let (scheme, rest) = url.split_once(':')?;
        let (authority, query) = match rest.split_once('?') {
            Some((authority, query)) => (authority, Some(query)),
            None => (rest, None),
        };
        let kind = match (scheme, query) {
            ("stun", None) => IceKind::Stun,
            ("turn", None | Some("transport=udp")) => IceKind::TurnOverUdp,
            ("turn", Some("transport=tcp")) => IceKind::TurnOverTcp,
            ("turns", None | Some("transport=tcp" | "transport=udp")) => IceKind::TurnOverTls,
            _ => return None,
        };
        let (host, port) = match parse_authority(authority)? {
            Some(port) => (authority.rsplit_once(':')?.0, port.get()),
            None if kind == IceKind::TurnOverTls => (authority, DEFAULT_TLS_PORT),
            None => (authority, DEFAULT_PORT),
        };
        Some(Self { kind, host: host.trim_matches(['[', ']']), port })
    }
}

impl IceServer {
    /// Whether a browser would take it. One bad server makes a browser refuse the whole list.
    pub fn is_valid(&self) -> bool {
        let has_valid_length = |text: &str| (1..=MAX_LOGIN_BYTES).contains(&text.len());
        match IceUrl::parse(&self.url) {
            Some(IceUrl { kind: IceKind::Stun, .. }) => true,
            Some(_) => has_valid_length(&self.username) && has_valid_length(&self.credential),
            None => false,
        }
    }

    /// Reads `stun:HOST` or `turn:USER:PASSWORD@HOST`.
    fn parse(word: &str) -> Option<Self> {
        let (scheme, rest) = word.split_once(':')?;
        let server = if scheme == "stun" {
            Self { url: word.into(), username: String::new(), credential: String::new() }
        } else {
            let (login, location) = rest.rsplit_once('@')?;
            let (user, password) = login.split_once(':')?;
            let url = format!("{scheme}:{location}");
            Self { url, username: user.into(), credential: password.into() }
        };
        server.is_valid().then_some(server)
    }
}

impl IceServers {
    /// The listed servers, and after them those of `offered` that are welcome and new.
    pub fn with_offered(&self, offered: &[IceServer]) -> Vec<IceServer> {
        let mut servers = Vec::new();
        for url in &self.urls {
            let login = if url.starts_with("stun:") { None } else { self.login.clone() };
            let (username, credential) = login.unwrap_or_default();
            servers.push(IceServer { url: url.clone(), username, credential });
        }
        if !self.refuses_others {
            for server in offered {
                if server.is_valid() && !servers.contains(server) {
                    servers.push(server.clone());
                }
            }
        }
        servers
    }
}

/// Addresses with spaces or commas between them, or `none`.
impl FromStr for IceServers {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let mut servers = Self::default();
        for word in text.split([' ', ',']).filter(|word| !word.is_empty()) {
            if word == "none" {
                servers.refuses_others = true;
                continue;
            }
            let IceServer { url, username, credential } =
                IceServer::parse(word).ok_or(AddressError::Ice)?;
            servers.urls.push(url);
            if !username.is_empty() {
                let login = Some((username, credential));
                if servers.login.is_some() && servers.login != login {
                    return Err(AddressError::TwoLogins);
                }
                servers.login = login;
            }
        }
        Ok(servers)
    }
}
