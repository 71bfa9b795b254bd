//! Tests online menus and matches between two whole arcades on a simulated link: rooms, rematches,
//! leaving, entering a room code and setting a server.

use std::cell::RefCell;
use std::rc::Rc;

use quarters_host::Key::{self, *};
use quarters_host::{
    App, DeviceEvent, Folder, MemoryStore, PadButton, PadId, PlatformEvent, PlatformRequest, Store,
};
use quarters_netplay::simulated::{Conditions, Link};
use quarters_netplay::{LinkState, NetError, Refusal, RoomCode, ServerSocket};
use quarters_rules::Seed;
use quarters_shell::online::{Network, Servers};

use super::driver::{Driver, FRAME, game, noon, profile};

type ConnectedUrls = Rc<RefCell<Vec<String>>>;

/// As from a release 1 server, which has no route but rooms.
struct DeadSocket;

impl ServerSocket for DeadSocket {
    fn send(&mut self, _: String) {}

    fn receive(&mut self) -> Result<Option<String>, NetError> {
        Err(NetError::ServerDown(String::new()))
    }
}

fn connect(driver: &mut Driver, link: &Link, end: usize, server: &str) -> ConnectedUrls {
    let link = link.clone();
    let urls = ConnectedUrls::default();
    let log = urls.clone();
    let defaults = Servers { server: server.into(), ice: String::new() };
    let connect = Box::new(move |connect_request: &quarters_netplay::ConnectRequest| {
        log.borrow_mut().push(connect_request.url());
        link.end(end)
    });
    let open_socket = Box::new(|_: &_, _: &_| Box::new(DeadSocket) as _);
    driver.arcade.connect_to(Network { connect, open_socket, site: None, defaults });
    urls
}

fn at_online_menu(state: LinkState, server: &str) -> (Driver, ConnectedUrls) {
    let link = Link::new(Conditions::POOR, Seed(1));
    link.set_state(state);
    let mut driver = Driver::at_launcher(MemoryStore::default(), noon).open("tower", "online");
    let urls = connect(&mut driver, &link, 0, server);
    driver.wait(0.5);
    (driver, urls)
}

fn write(driver: &mut Driver, text: &str) {
    for character in text.chars() {
        driver.tap_key(format!("Key{}", character.to_ascii_uppercase()).parse().unwrap_or(Digit0));
        driver.arcade.event(DeviceEvent::Typed(character));
    }
    driver.wait(0.3).press(&[Enter]).wait(0.3);
}

struct Pair {
    link: Link,
    players: [Driver; 2],
    stores: [MemoryStore; 2],
}

impl Pair {
    /// The host is at a desk, and the guest has followed a link on a phone.
    fn in_room(id: &str) -> Self {
        let link = Link::new(Conditions::POOR, Seed(1));
        let stores = <[MemoryStore; 2]>::default();
        let mut host = Driver::at_launcher(stores[0].clone(), noon).open(id, "online");
        let mut guest = Driver::on_phone(stores[1].clone(), [390, 844]);
        connect(&mut host, &link, 0, "example.org");
        connect(&mut guest, &link, 1, "");
        host.press(&[Enter]);
        guest.arcade.accept_invitation("https://example.org/#join=0000-0000");
        let mut pair = Self { link, players: [host, guest], stores };
        pair.wait_for(1, "Input delay").wait(1.0);
        pair
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds * 60.0) as u32 {
            self.link.advance(FRAME);
            for player in &mut self.players {
                player.frame(FRAME);
            }
        }
        self
    }

    #[track_caller]
    fn wait_for(&mut self, player: usize, part: &str) -> &mut Self {
        let found = (0..6000).any(|_| self.wait(0.1).players[player].shows(part));
        assert!(found, "{part:?} is not among {:?}", self.players[player].texts());
        self
    }

    fn press(&mut self, player: usize, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.players[player].tap_key(key);
            self.wait(0.2);
        }
        self
    }

    fn replay(&self, player: usize, id: &str) -> quarters_session::Report {
        let store = &self.stores[player];
        let name = store.list(Folder::Replays).unwrap().pop().unwrap();
        (game(id).verify)(&store.read(&Folder::Replays.file(name), 1 << 20).unwrap().unwrap())
            .unwrap()
    }
}

#[test]
fn two_players_choose_play_get_the_replay_and_go_again() {
    let mut pair = Pair::in_room("tower");
    pair.press(0, &[ArrowUp, ArrowLeft, ArrowDown, Enter]).wait_for(1, "One round");
    pair.press(1, &[ArrowDown, ArrowLeft, ArrowUp]).wait_for(0, "Alchemist").press(1, &[Enter]);
    pair.wait_for(1, "Lines").wait(5.0).players[1]
        .arcade
        .event(DeviceEvent::KeyDown { key: Space, types: None });
    pair.wait(0.2).press(1, &[KeyD]).players[1].arcade.event(DeviceEvent::KeyUp { key: Space });
    pair.wait_for(0, "Rematch").wait(2.0);
    let replay = pair.replay(0, "tower");
    assert!(replay.finished && replay.events["rolled"] == 1 && replay == pair.replay(1, "tower"));
    assert!(pair.stores.iter().all(|store| profile(store)["tower"]["games_played"] == 1));

    pair.press(0, &[Enter])
        .wait_for(1, "ready for another")
        .press(1, &[Enter])
        .wait_for(0, "Lines");
    pair.press(1, &[Escape, ArrowDown, Enter]).wait(25.0).players[1].expect("How to play");
    assert!(pair.players[0].shows("Ping"), "the match goes on behind the help");
    pair.press(1, &[Escape, Escape]).players[1].expect("cannot pause");
    pair.press(1, &[ArrowDown, ArrowDown, Enter]).wait(2.0).players[0]
        .expect("Your friend has left.");
    assert!(!pair.replay(0, "tower").finished);
}

#[test]
fn a_guest_is_taken_to_the_hosts_game_and_hidden_tabs_are_explained() {
    let mut pair = Pair::in_room("match");
    pair.press(0, &[ArrowDown, ArrowRight, ArrowUp, Enter]).press(1, &[Enter]).wait(2.5);
    assert!(pair.players[1].shows("Fly") && !pair.players[1].shows("Pick up"));
    assert!(pair.players[0].shows("Pick up") && !pair.players[0].shows("Focus"));
    for _ in 0..90 {
        pair.link.advance(FRAME);
        pair.players[0].frame(FRAME);
    }
    pair.players[0].expect("Waiting for your friend");
    assert!(!pair.wait(1.0).players[0].shows("Waiting for your friend"));
}

#[test]
fn a_code_can_be_typed_pasted_or_entered_by_pad_or_finger() {
    let refused =
        || at_online_menu(LinkState::Failed(NetError::Refused(Refusal::NoSuchRoom)), "example.org");
    let entries: [(fn(&mut Driver), _); 4] = [
        (|driver| write(driver, "wasd-o1x\u{8}2z"), "WASD-012Z"),
        (
            |driver| driver.arcade.platform_event(PlatformEvent::Pasted(" 7kq2-m9xd\n".into())),
            "7KQ2-M9XD",
        ),
        (
            |driver| {
                for _ in 0..8 {
                    driver.tap("K");
                }
                driver.tap("Join");
            },
            "KKKK-KKKK",
        ),
        (
            |driver| {
                for button in [PadButton::Down].into_iter().chain([PadButton::South; 9]) {
                    for down in [true, false] {
                        driver.arcade.event(DeviceEvent::PadButton { pad: PadId(0), button, down });
                    }
                    driver.wait(0.1);
                }
            },
            "6666-6666",
        ),
    ];
    for (enter, code) in entries {
        let (mut driver, urls) = refused();
        enter(driver.tap("Join a room"));
        driver.wait(0.5).expect("There is no room with that code");
        assert_eq!(*urls.borrow(), [format!("wss://example.org/room/{code}?notices=true")]);
    }
}

#[test]
fn with_no_server_the_menu_says_how_to_get_one_and_then_takes_its_address() {
    let admitted = LinkState::Admitted { code: RoomCode::of_host(0), has_missed_guest: false };
    let (mut driver, urls) = at_online_menu(admitted, "");
    write(driver.expect("quarters serve").tap("Set a server"), "desk:port");
    write(driver.expect("A server's address is like"), "\u{8}\u{8}\u{8}\u{8}3536");
    let requests =
        driver.tap("Make a room").expect("0000-0000").tap("Copy the link").arcade.take_requests();
    assert_eq!(
        requests,
        [PlatformRequest::Invite { link: "http://desk:3536/#join=0000-0000".into() }]
    );
    assert_eq!(*urls.borrow(), ["ws://desk:3536/room?notices=true"]);
}
