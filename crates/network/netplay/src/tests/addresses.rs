//! Tests the parsing of room codes, server addresses, relays and invitation links.

use crate::*;

#[test]
fn a_code_is_read_however_it_is_typed() {
    let code = RoomCode::of_host(0x0044_3214_c700 << 80);
    assert_eq!(code.to_string(), "0123-4567");
    for typed in ["0123-4567", "o123 4567\n", "Ol234567", " 0I23-45-67 "] {
        assert_eq!(typed.parse(), Ok(code), "{typed}");
    }
    for typed in ["", "0123-456", "0123-45678", "0123-456é", "0123/4567"] {
        assert_eq!(typed.parse::<RoomCode>(), Err(AddressError::Code), "{typed}");
    }
}

#[test]
fn a_server_is_read_in_any_usual_form() {
    let url = |text: &str| {
        text.parse().map(|server| {
            ConnectRequest { server, ice: IceServers::default(), queue: None, code: None }.url()
        })
    };
    for (text, expected) in [
        ("example.org", "wss://example.org/room"),
        (" HTTPS://example.org/arcade/index.html", "wss://example.org/arcade/room"),
        ("192.168.1.5:3536", "ws://192.168.1.5:3536/room"),
        ("ws://[::1]:80/", "ws://[::1]:80/room"),
    ] {
        assert_eq!(url(text), Ok(format!("{expected}?notices=true")));
    }
    for text in ["", "ftp://a", "a b", "a:0", "a:70000", "a..b", "a/b?c", "[:]", "me@a", "a/\u{1b}"]
    {
        assert_eq!(url(text), Err(AddressError::Server), "{text}");
    }
}

#[test]
fn relays_share_one_login_which_stays_out_of_their_urls() {
    let servers: IceServers = "stun:a.org:3478, turn:me:p@ss@a.org?transport=tcp".parse().unwrap();
    assert_eq!(servers.urls, ["stun:a.org:3478", "turn:a.org?transport=tcp"]);
    assert_eq!(servers.login, Some(("me".into(), "p@ss".into())));
    assert_eq!("".parse(), Ok(IceServers::default()));
    assert_eq!("turn:a:b@c turn:a:x@c".parse::<IceServers>(), Err(AddressError::TwoLogins));
    for text in ["a.org", "turn:a.org", "turn::b@a.org", "stun://a.org", "turn:a:b@c?x"] {
        assert_eq!(text.parse::<IceServers>(), Err(AddressError::Ice), "{text}");
    }
}

#[test]
fn a_link_leads_to_its_room_wherever_the_site_is() {
    let code = RoomCode::of_host(u128::MAX);
    let server: ServerAddress = "example.org/play".parse().unwrap();
    assert_eq!(
        Invitation::link(code, &server, &server),
        "https://example.org/play/#join=ZZZZ-ZZZZ"
    );
    for site in ["example.org/play", "games.example"] {
        let link = Invitation::link(code, &server, &site.parse().unwrap());
        assert_eq!(link.parse(), Ok(Invitation { code, server: Some(server.clone()) }));
    }
}

#[test]
fn a_link_keeps_the_index_page_that_its_site_names() {
    let site = "https://html.example/html/7/index.html".parse().unwrap();
    assert_eq!(
        Invitation::link(RoomCode::of_host(0), &"a.org".parse().unwrap(), &site),
        "https://html.example/html/7/index.html#join=0000-0000&server=https://a.org"
    );
}

#[test]
fn a_relay_has_the_usual_port_of_its_kind() {
    for (url, kind, host, port) in [
        ("stun:a.org", IceKind::Stun, "a.org", 3478),
        ("turn:[::1]:80?transport=udp", IceKind::TurnOverUdp, "::1", 80),
        ("turn:[::1]?transport=tcp", IceKind::TurnOverTcp, "::1", 3478),
        ("turns:a.org", IceKind::TurnOverTls, "a.org", 5349),
    ] {
        assert_eq!(IceUrl::parse(url), Some(IceUrl { kind, host, port }));
    }
}

#[test]
fn the_servers_relays_are_added_unless_they_are_known_bad_or_refused() {
    let server = |url: &str, login: &str| IceServer {
        url: url.into(),
        username: login.into(),
        credential: login.into(),
    };
    let offered = [server("stun:a.org", ""), server("turn:b.org", ""), server("turn:c.org", "x")];
    let own: IceServers = "stun:a.org".parse().unwrap();
    assert_eq!(own.with_offered(&offered), [offered[0].clone(), offered[2].clone()]);
    assert_eq!("none".parse::<IceServers>().unwrap().with_offered(&offered), []);
}
