//! Parses server addresses and STUN and TURN servers, makes and parses invitation links, and builds
//! a room's URL from a `ConnectRequest`. The checks are strict, because an address that a browser
//! rejects causes a panic inside matchbox.

use std::fmt;
use std::net::Ipv6Addr;
use std::num::NonZeroU16;
use std::str::FromStr;

use crate::{AddressError, RoomCode};

/// Everything needed to connect to a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConnectRequest {
    pub server: ServerAddress,
    pub ice: IceServers,
    /// The room to join. `None` creates a new room.
    pub code: Option<RoomCode>,
}

impl ConnectRequest {
    pub fn url(&self) -> String {
        let ServerAddress { is_secure, location } = &self.server;
        let room = self.code.map(|code| format!("/{code}")).unwrap_or_default();
        format!("{}://{location}/room{room}", if *is_secure { "wss" } else { "ws" })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress {
    is_secure: bool,
    /// A host, and any port and path.
    location: String,
}

/// With no scheme, an address that has a port is taken to have no TLS.
impl FromStr for ServerAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let (scheme, location) = text.trim().split_once("://").unwrap_or(("", text.trim()));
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
        Ok(Self { is_secure, location: location.into() })
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.location)
    }
}

/// Checks a host with an optional port, and returns the port. `None` if either is not valid.
fn parse_authority(authority: &str) -> Option<Option<NonZeroU16>> {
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
            let (url, login) = parse_ice_server(word).ok_or(AddressError::Ice)?;
            servers.urls.push(url);
            if login.is_some() {
                if servers.login.is_some() && servers.login != login {
                    return Err(AddressError::TwoLogins);
                }
                servers.login = login;
            }
        }
        Ok(servers)
    }
}

/// Splits one server into its URL and its login, if it has one.
fn parse_ice_server(word: &str) -> Option<(String, Option<(String, String)>)> {
    match word.split_once(':')? {
        ("stun", authority) => {
            parse_authority(authority)?;
            Some((word.into(), None))
        }
        (scheme @ ("turn" | "turns"), rest) => {
            let (login, location) = rest.rsplit_once('@')?;
            let (user, password) = login.split_once(':')?;
            let (authority, query) =
                location.split_once('?').unwrap_or((location, "transport=udp"));
            parse_authority(authority)?;
            let has_valid_length = |text: &str| (1..=256).contains(&text.len());
            let is_known_transport = matches!(query, "transport=udp" | "transport=tcp");
            if !has_valid_length(user) || !has_valid_length(password) || !is_known_transport {
                return None;
            }
            Some((format!("{scheme}:{location}"), Some((user.into(), password.into()))))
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
        let link = format!("{site}/{}{code}", Self::JOIN);
        if server == site { link } else { format!("{link}{}{server}", Self::SERVER) }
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
