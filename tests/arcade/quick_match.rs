//! Tests quick matches and spectators, through the real server and real connections.

use std::time::Duration;

use quarters_host::ControlAction::Activate;
use quarters_host::MemoryStore;

use super::driver::{Driver, FRAME, noon, set_profile, without_lessons};
use super::network::{Process, SERVER, host, is_isolated, player};
use super::score_screens::{plug_in, start_server};
use super::*;

/// Runs everyone in real time, until one of them shows a text.
#[track_caller]
fn wait_for(drivers: &mut [Driver], who: usize, part: &str) {
    for _ in 0..60 * 60 {
        for driver in &mut *drivers {
            driver.frame(FRAME);
        }
        if drivers[who].shows(part) {
            return;
        }
        std::thread::sleep(FRAME);
    }
    panic!("{part:?} is not among {:?}", drivers[who].texts())
}

#[test]
fn two_strangers_meet_while_one_plays_the_computer_and_a_third_watches_by_their_code() {
    if !is_isolated(
        two_strangers_meet_while_one_plays_the_computer_and_a_third_watches_by_their_code,
    ) {
        return;
    }
    let sandbox = Sandbox::new();
    start_server(&sandbox, SERVER);
    let mut drivers = [(); 3].map(|()| {
        let store = MemoryStore::default();
        set_profile(&store, &without_lessons());
        let mut driver = Driver::at_launcher(store, noon).open("tower", "online");
        plug_in(&mut driver, SERVER);
        driver.wait(0.5);
        driver
    });
    drivers[0].command("Quick match", Activate).command("Play while you wait", Activate);
    wait_for(&mut drivers, 0, "Lines");
    drivers[1].command("Quick match", Activate);
    for who in [0, 1] {
        wait_for(&mut drivers, who, "Your room");
    }
    let texts = drivers[0].texts();
    let code = texts
        .iter()
        .find_map(|text| text.strip_prefix("Code for spectators: "))
        .unwrap()
        .to_owned();
    for driver in &mut drivers[..2] {
        driver.tap_key(quarters_host::Key::Enter);
    }
    wait_for(&mut drivers, 1, "Lines");

    drivers[2].arcade.accept_invitation(&code);
    wait_for(&mut drivers, 2, "Lines");
    drivers[2].expect("Watching");
    quarters_host::App::close(&mut drivers[0].arcade);
    wait_for(&mut drivers, 2, "The server has closed the room");
}

#[test]
fn eight_spectators_who_come_at_any_time_see_the_match_that_the_players_agree_on() {
    if !is_isolated(eight_spectators_who_come_at_any_time_see_the_match_that_the_players_agree_on) {
        return;
    }
    let sandbox = Sandbox::new();
    let _server = Process::server(&sandbox, "");
    let watch =
        |code: &str| sandbox.command(&format!("watch {code} --server {SERVER} --headless --json"));
    let mut rooms = Vec::new();
    for game in ["tower", "match"] {
        let (host, code) = host(&sandbox, &format!("{game} --bot 4 --max-ticks 720"));
        let early = (game == "tower").then(|| Process::start(watch(&code)));
        let guest = Process::start(player(&sandbox, &format!("join {code} --bot 4")));
        rooms.push((code, Vec::from_iter([host, guest].into_iter().chain(early))));
    }
    std::thread::sleep(Duration::from_secs(4));
    for (code, everyone) in &mut rooms {
        everyone.resize_with(10, || Process::start(watch(code)));
    }
    for (_, everyone) in &mut rooms {
        let results: Vec<_> = everyone.iter_mut().map(Process::next_object).collect();
        assert!(
            results[0]["ticks"] == 720 && results.iter().all(|it| *it == results[0]),
            "{results:?}"
        );
    }
    assert_fails(&mut watch("0000-0000"), 1, "there is no room with that code");
}
