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
        text.parse()
            .map(|server| ConnectRequest { server, ice: IceServers::default(), code: None }.url())
    };
    for (text, expected) in [
        ("example.org", "wss://example.org/room"),
        (" HTTPS://example.org/arcade/index.html", "wss://example.org/arcade/room"),
        ("192.168.1.5:3536", "ws://192.168.1.5:3536/room"),
        ("ws://[::1]:80/", "ws://[::1]:80/room"),
    ] {
        assert_eq!(url(text).as_deref(), Ok(expected));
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
    assert_eq!("none".parse(), Ok(IceServers::default()));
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
