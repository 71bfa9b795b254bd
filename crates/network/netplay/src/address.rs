//! Parses server addresses, makes and parses invitation links, and builds a room's URL from a
//! `ConnectRequest`.

use std::fmt;
use std::net::Ipv6Addr;
use std::num::NonZeroU16;
use std::str::FromStr;

use quarters_rules::RulesVersion;

use crate::{AddressError, IceServers, RoomCode};

/// Everything needed to connect to a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConnectRequest {
    pub server: ServerAddress,
    pub ice: IceServers,
    /// The room to join. `None` creates a new room.
    pub code: Option<RoomCode>,
    /// Puts a new room in the queue for quick matches.
    pub queue: Option<QueueTicket>,
}

/// What the server pairs a waiting player by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueueTicket {
    pub game: String,
    pub rules: RulesVersion,
    pub rating: i32,
}

impl ConnectRequest {
    /// The URL asks for [`ServerNotice`](crate::ServerNotice)s, which an older server ignores.
    pub fn url(&self) -> String {
        let room = self.code.map(|code| format!("/{code}")).unwrap_or_default();
        let url = self.server.socket_url(&format!("room{room}?notices=true"));
        match &self.queue {
            Some(QueueTicket { game, rules, rating }) => {
                format!("{url}&queue={game}&rules={rules}&rating={rating}")
            }
            None => url,
        }
    }

    /// The URL by which a host who has lost the server takes their room back.
    pub fn reclaim_url(&self, code: RoomCode, key: &str) -> String {
        let request = Self { code: Some(code), ..self.clone() };
        format!("{}&reclaim={key}", request.url())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress {
    is_secure: bool,
    /// A host, and any port and path.
    location: String,
    /// Whether the address was given with `index.html`. Some hosts, such as itch.io, refuse a
    /// folder's address without it.
    names_index: bool,
}

impl ServerAddress {
    /// The URL of the WebSocket at one of the server's routes.
    pub fn socket_url(&self, route: &str) -> String {
        format!("{}://{}/{route}", if self.is_secure { "wss" } else { "ws" }, self.location)
    }

    /// The address of the web build's page.
    fn page(&self) -> String {
        format!("{self}/{}", if self.names_index { "index.html" } else { "" })
    }
}

/// With no scheme, an address that has a port is taken to have no TLS.
impl FromStr for ServerAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let (scheme, location) = text.trim().split_once("://").unwrap_or(("", text.trim()));
        let names_index = location.ends_with("/index.html");
        let location = location.trim_end_matches("/index.html").trim_end_matches('/');
        let (authority, path) = location.split_once('/').unwrap_or((location, ""));
        let port = parse_authority(authority).ok_or(AddressError::Server)?;
        let is_secure = match &*scheme.to_ascii_lowercase() {
            "https" | "wss" => true,
            "http" | "ws" => false,
            "" => port.is_none(),
            _ => return Err(AddressError::Server),
        };
        let is_valid_path = path.chars().all(|c| c.is_ascii_alphanumeric() || "-._~%/".contains(c));
        if !is_valid_path {
            return Err(AddressError::Server);
        }
        Ok(Self { is_secure, location: location.into(), names_index })
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.location)
    }
}

/// Checks a host with an optional port, and returns the port. `None` if either is not valid.
pub(crate) fn parse_authority(authority: &str) -> Option<Option<NonZeroU16>> {
    let (host, port) = match authority.rsplit_once(':') {
        // The colons of an IPv6 address do not start a port.
        Some(_) if authority.ends_with(']') => (authority, None),
        Some((_, port)) if port.starts_with('+') => return None,
        Some((host, port)) => (host, Some(port.parse().ok()?)),
        None => (authority, None),
    };
    let is_label = |label: &str| {
        (1..64).contains(&label.len())
            && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    let is_host = match host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(numbers) => numbers.parse::<Ipv6Addr>().is_ok(),
        None => host.len() < 254 && host.split('.').all(is_label),
    };
    is_host.then_some(port)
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
        let link = format!("{}{}{code}", site.page(), Self::JOIN);
        let is_same_place = server.to_string() == site.to_string();
        if is_same_place { link } else { format!("{link}{}{server}", Self::SERVER) }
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
