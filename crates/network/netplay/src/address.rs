//! Servers and invitations, as players write them. They are checked strictly, because a browser's
//! complaint about an address would be a panic inside matchbox.

use std::fmt;
use std::net::Ipv6Addr;
use std::num::NonZeroU16;
use std::str::FromStr;

use crate::RoomCode;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("a room code is eight letters and digits, as in 7KQ2-M9XD")]
    Code,
    #[error("a server's address is like https://example.org or 192.168.1.5:3536")]
    Server,
    #[error("a relay is like stun:HOST:3478 or turn:USER:PASSWORD@HOST:3478")]
    Ice,
    #[error("all TURN servers must have the same user and password")]
    TwoLogins,
}

/// All that it takes to reach a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConnectRequest {
    pub server: ServerAddress,
    pub ice: IceServers,
    /// `None` makes a new room.
    pub code: Option<RoomCode>,
}

impl ConnectRequest {
    pub fn url(&self) -> String {
        let ServerAddress { is_secure, place } = &self.server;
        let room = self.code.map(|code| format!("/{code}")).unwrap_or_default();
        format!("{}://{place}/room{room}", if *is_secure { "wss" } else { "ws" })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress {
    is_secure: bool,
    /// A host, and any port and path.
    place: String,
}

/// With no scheme, an address that has a port is taken to have no TLS.
impl FromStr for ServerAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let (scheme, place) = text.trim().split_once("://").unwrap_or(("", text.trim()));
        let place = place.trim_end_matches("/index.html").trim_end_matches('/');
        let (authority, path) = place.split_once('/').unwrap_or((place, ""));
        let port = port_of(authority).ok_or(AddressError::Server)?;
        let is_secure = match &*scheme.to_ascii_lowercase() {
            "https" | "wss" => true,
            "http" | "ws" => false,
            "" => port.is_none(),
            _ => return Err(AddressError::Server),
        };
        let is_plain = path.chars().all(|it| it.is_ascii_alphanumeric() || "-._~%/".contains(it));
        is_plain.then(|| Self { is_secure, place: place.into() }).ok_or(AddressError::Server)
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.place)
    }
}

/// `None` unless this is a host, with or without a port.
fn port_of(authority: &str) -> Option<Option<NonZeroU16>> {
    let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
        Some((_, port)) if port.starts_with('+') => return None,
        Some((host, port)) => (host, Some(port.parse().ok()?)),
        None => (authority, None),
    };
    let is_label = |label: &str| {
        (1..64).contains(&label.len())
            && label.chars().all(|it| it.is_ascii_alphanumeric() || it == '-')
    };
    let is_host = match host.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
        Some(numbers) => numbers.parse::<Ipv6Addr>().is_ok(),
        None => host.len() < 254 && host.split('.').all(is_label),
    };
    is_host.then_some(port)
}

/// STUN and TURN servers. The default has none, which is enough within one network.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IceServers {
    pub urls: Vec<String>,
    /// A user and a password.
    pub login: Option<(String, String)>,
}

/// Addresses with spaces or commas between them, or `none`.
impl FromStr for IceServers {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let mut servers = Self::default();
        for word in text.split([' ', ',']).filter(|word| !["", "none"].contains(word)) {
            let (url, login) = ice_server(word).ok_or(AddressError::Ice)?;
            servers.urls.push(url);
            if let Some(login) = login
                && *servers.login.get_or_insert_with(|| login.clone()) != login
            {
                return Err(AddressError::TwoLogins);
            }
        }
        Ok(servers)
    }
}

fn ice_server(word: &str) -> Option<(String, Option<(String, String)>)> {
    match word.split_once(':')? {
        ("stun", authority) => port_of(authority).map(|_| (word.into(), None)),
        (scheme @ ("turn" | "turns"), rest) => {
            let (login, place) = rest.rsplit_once('@')?;
            let is_fit = |text: &str| (1..=256).contains(&text.len());
            let (user, password) =
                login.split_once(':').filter(|it| is_fit(it.0) && is_fit(it.1))?;
            let (authority, query) = place.split_once('?').unwrap_or((place, "transport=udp"));
            port_of(authority).filter(|_| ["transport=udp", "transport=tcp"].contains(&query))?;
            Some((format!("{scheme}:{place}"), Some((user.into(), password.into()))))
        }
        _ => None,
    }
}

/// A room's code, alone or in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub code: RoomCode,
    pub server: Option<ServerAddress>,
}

impl Invitation {
    const JOIN: &str = "#join=";
    const SERVER: &str = "&server=";

    pub fn is_link(text: &str) -> bool {
        text.contains(Self::JOIN)
    }

    /// `site` has the web build. The server is named only if it is somewhere else.
    pub fn link(code: RoomCode, server: &ServerAddress, site: &ServerAddress) -> String {
        let elsewhere = (server != site).then(|| format!("{}{server}", Self::SERVER));
        format!("{site}/{}{code}{}", Self::JOIN, elsewhere.unwrap_or_default())
    }
}

impl FromStr for Invitation {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let Some((page, rest)) = text.split_once(Self::JOIN) else {
            return Ok(Self { code: text.parse()?, server: None });
        };
        let site = page.split_once('?').map_or(page, |(site, _)| site);
        let (code, server) = rest.split_once(Self::SERVER).unwrap_or((rest, site));
        Ok(Self { code: code.parse()?, server: Some(server.parse()?) })
    }
}
