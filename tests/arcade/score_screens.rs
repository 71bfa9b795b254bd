//! Tests the high-score screens against a real server in this process: this device's board, consent,
//! posting, sending later, watching, racing and deleting.

use std::cell::Cell;
use std::net::TcpListener;
use std::rc::Rc;
use std::time::Duration;

use quarters::GAMES;
use quarters_host::ControlAction::{Activate, Increase};
use quarters_host::{App, DeviceEvent, Folder, Key, MemoryStore, Store};
use quarters_netplay::webrtc::{connect, open_socket};
use quarters_server::{Options, ReadyServer, ScoreOptions};
use quarters_shell::online::{Network, Servers};

use super::driver::{Driver, FRAME, noon, profile, set_profile, without_lessons};
use super::*;

/// Returns the server's address.
pub fn start_server(sandbox: &Sandbox, listen: &str) -> String {
    let listener = TcpListener::bind(listen).unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let games = GAMES.iter().filter_map(|game| game.ranked).collect();
    let scores = Some(ScoreOptions { file: sandbox.path("scores"), games, unix_time: noon });
    let server = ReadyServer::new(Options { scores, ..Options::default() }).unwrap();
    std::thread::spawn(move || server.serve(listener));
    address
}

#[derive(Clone, Default)]
pub struct Cable {
    is_unplugged: Rc<Cell<bool>>,
    sockets_opened: Rc<Cell<u32>>,
}

pub fn plug_in(driver: &mut Driver, server: &str) -> Cable {
    let cable = Cable::default();
    let Cable { is_unplugged, sockets_opened } = cable.clone();
    driver.arcade.connect_to(Network {
        connect: Box::new(connect),
        open_socket: Box::new(move |server, route| {
            sockets_opened.update(|count| count + 1);
            open_socket(server, if is_unplugged.get() { "nowhere" } else { route })
        }),
        site: None,
        defaults: Servers { server: server.into(), ice: "none".into() },
    });
    cable
}

impl Driver {
    /// Runs frames that take no time in the game, until the server's answer shows.
    #[track_caller]
    fn wait_on_server(&mut self, part: &str) -> &mut Self {
        self.wait(0.25);
        for _ in 0..4000 {
            if self.frame(FRAME / 20).shows(part) {
                return self.wait(0.5);
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        panic!("{part:?} is not among {:?}", self.texts())
    }

    fn give_name(&mut self, name: &str) -> &mut Self {
        for character in name.chars() {
            self.arcade.event(DeviceEvent::Typed(character));
        }
        self.wait(0.2).press(&[Key::Enter])
    }

    /// Plays from the board's screen, with one jump after so many seconds.
    fn play_for_board(&mut self, seconds: f32) -> &mut Self {
        self.command("Play for this board", Activate).wait(seconds).press(&[Key::Space]);
        self.wait_for("Watch replay");
        self.wait(1.0)
    }
}

fn unsent(store: &MemoryStore) -> usize {
    store.list(Folder::Replays).unwrap().iter().filter(|name| name.ends_with(".unsent")).count()
}

#[test]
fn with_no_server_the_screen_shows_this_devices_runs() {
    let store = MemoryStore::default();
    let mut driver = Driver::at_launcher(store.clone(), noon);
    driver.press(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowUp, Key::Enter]).wait(0.5);
    driver.expect("Uber Shape").expect("No runs yet").play_for_board(0.2).press(&[Key::Escape]);
    driver.wait(0.5).expect("The ten best runs on this device").expect("15 Jan 2027");

    let mut driver = Driver::at_launcher(store, noon).open("shape", "scores");
    driver.wait(0.5).command("Race a run", Activate).press(&[Key::Enter]).wait(0.5).expect("Beat ");
}

#[test]
fn a_locked_course_and_the_expedition_lead_to_their_own_menus() {
    for (id, menu) in [("shape", "First Steps"), ("match", "Daily expedition")] {
        let mut driver = Driver::at_launcher(MemoryStore::default(), noon).open(id, "scores");
        driver.wait(0.5).press(&[Key::ArrowDown, Key::ArrowLeft]);
        driver.command("Play for this board", Activate).expect(menu);
    }
}

#[test]
fn every_game_starts_each_daily_mode_on_the_terms_of_its_board() {
    for (id, steps) in [("tower", 0), ("tower", 1), ("match", 0), ("match", 1), ("snowball", 0)] {
        let store = MemoryStore::default();
        set_profile(&store, &without_lessons());
        let mut driver = Driver::at_launcher(store.clone(), noon).open(id, "scores");
        driver.wait(0.5).press(&[Key::ArrowDown]).press(&vec![Key::ArrowRight; steps]);
        driver.command("Play for this board", Activate);
        while unsent(&store) == 0 {
            assert!(!driver.shows("Watch replay"), "{id} {steps}");
            driver.arcade.skip(quarters_rules::Ticks::seconds(30)).unwrap();
            // The bullet hell asks whether to continue.
            driver.wait(1.5);
        }
    }
}

#[test]
fn nothing_is_sent_until_the_player_agrees_and_then_even_an_offline_run_arrives() {
    let sandbox = Sandbox::new();
    let server = start_server(&sandbox, "127.0.0.1:0");
    let store = MemoryStore::default();
    let mut tern = Driver::at_launcher(store.clone(), noon).open("shape", "scores");
    let cable = plug_in(&mut tern, &server);
    tern.wait(0.5).play_for_board(0.2).press(&[Key::Escape]).wait(61.0);
    tern.command("Join the boards", Activate).expect("anyone can watch them");
    tern.command("Agree, and pick a name", Activate);
    assert_eq!((cable.sockets_opened.get(), unsent(&store)), (0, 1));
    tern.give_name("Tern").wait_on_server("Players on this board: 1").expect("Tern");
    assert_eq!(unsent(&store), 0);

    let mut puffin = Driver::on_phone(MemoryStore::default(), [390, 844]).open("shape", "scores");
    plug_in(&mut puffin, &server);
    puffin.wait(0.5).tap("Join the boards").tap("Agree, and pick a name");
    puffin.give_name("tern").wait_on_server("Someone has that name");
    puffin.give_name("2").wait_on_server("Players on this board: 1");
    puffin.tap("Tern").wait_on_server("Take over").press(&[Key::Escape]).wait(0.5);
    puffin.tap("Race a run").press(&[Key::Enter]).wait_on_server("Beat ");
    puffin.command("Take it on", Activate).wait(2.5).press(&[Key::Space]).wait_for("Watch replay");
    puffin.wait_on_server(" of 2 for the day");

    cable.is_unplugged.set(true);
    tern.command("Uber Shape", Increase).wait_on_server("Cannot reach the server");
    tern.command("Play for this board", Activate).wait_for("Watch replay");
    tern.arcade.close();
    assert_eq!(unsent(&store), 1);
    let mut tern = Driver::at_launcher(store.clone(), noon).open("snowball", "scores");
    plug_in(&mut tern, &server);
    tern.wait_on_server("Players on this board: 1");

    tern.command("Your name", Activate)
        .command("Delete entries", Activate)
        .command("Delete", Activate);
    tern.wait_on_server("Join the boards").arcade.close();
    assert!(profile(&store)["high_scores"]["servers"].is_null());
    assert_eq!(sandbox.json(&format!("scores list shape --server {server}"))[0]["name"], "tern2");
    assert!(sandbox.json(&format!("scores list snowball --server {server}")).is_empty());
}
