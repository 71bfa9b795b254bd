//! Tests the boards through their socket and pages: posting, limits, names as text, and bad input.

use std::net::SocketAddr;

use quarters_rules::{Day, RulesVersion, Seed, Ticks};
use quarters_scores::{
    Action, Board, Bytes, MAX_POSTED_BYTES, PageQuery, Period, PlayerKey, Refusal, Reply, Request,
    Who,
};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::Message;

use super::http::get;
use super::runs::{daily_run, games, noon};
use super::{Socket, start_with};
use crate::{Limits, Options, ScoreOptions};

fn start(limits: Limits) -> (SocketAddr, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let scores =
        ScoreOptions { file: folder.path().join("scores"), games: games(), unix_time: noon };
    (start_with(Options { limits, scores: Some(scores), ..Options::default() }), folder)
}

/// Returns the socket that the reply will come on, or a refusal that came in place of the nonce.
fn send(server: SocketAddr, request: impl FnOnce(&str) -> Request) -> Result<Socket, Reply> {
    let mut socket = Socket::open(server, "scores/socket");
    match socket.receive().unwrap() {
        Reply::Nonce(nonce) => socket.send(&request(&nonce)),
        refusal => return Err(refusal),
    }
    Ok(socket)
}

fn ask(server: SocketAddr, request: impl FnOnce(&str) -> Request) -> Reply {
    send(server, request).map_or_else(|refusal| refusal, |mut socket| socket.receive().unwrap())
}

fn post(name: &str, replay: &[u8]) -> Action {
    Action::Post { name: name.parse().unwrap(), replay: Bytes(replay.into()) }
}

fn act(server: SocketAddr, key: &PlayerKey, action: &Action) -> Reply {
    ask(server, |nonce| Request::Signed(key.sign(nonce, action)))
}

fn short_run() -> Vec<u8> {
    daily_run("3", 1, Ticks::seconds(10)).encode()
}

fn body_of(response: &str) -> &str {
    response.split_once("\r\n\r\n").unwrap().1
}

fn todays_board() -> Board {
    let period = Period::Day(Day::at(noon()));
    Board { game: "shape".into(), mode: "endless".into(), rules: RulesVersion(2), period }
}

#[test]
fn a_posted_run_is_listed_with_the_servers_own_score_and_can_be_fetched() {
    let (server, _folder) = start(Limits::default());
    let replay = daily_run("3", 1, Ticks::seconds(10));
    let (key, file) = (PlayerKey::generate(), replay.encode());
    let Reply::Posted(posted) = act(server, &key, &post("Tern", &file)) else { panic!() };
    assert_eq!(posted.score, quarters_session::verify(replay).unwrap().score);
    assert_eq!(
        ask(server, |_| Request::Replay(posted.standings[0].id)),
        Reply::Replay(Bytes(file))
    );

    let listed: Value = serde_json::from_str(body_of(&get(server, "/scores.json", ""))).unwrap();
    assert_eq!(listed["boards"][0]["seed"], 20_270_115);
    let mut players = Vec::new();
    for board in listed["boards"].as_array().unwrap() {
        let response = get(server, &format!("/{}", board["url"].as_str().unwrap()), "");
        players.push(serde_json::from_str::<Value>(body_of(&response)).unwrap()["players"].clone());
    }
    assert_eq!(players, [vec![json!(1); 3], vec![json!(0); 3 * 31]].concat());
    assert!(
        get(server, "/metrics", "").contains("quarters_score_replies_total{kind=\"posted\"} 1")
    );

    assert_eq!(act(server, &PlayerKey::generate(), &Action::Delete), Reply::Done);
    assert!(get(server, "/scores", "").contains("Tern"));
    assert_eq!(act(server, &key, &Action::Delete), Reply::Done);
    assert!(!get(server, "/scores", "").contains("Tern"));
}

#[test]
fn a_signed_request_that_is_sent_again_is_refused() {
    let (server, _folder) = start(Limits::default());
    let mut copy = None;
    let delete = |nonce: &str| Request::Signed(PlayerKey::generate().sign(nonce, &Action::Delete));
    assert_eq!(ask(server, |nonce| copy.insert(delete(nonce)).clone()), Reply::Done);
    assert_eq!(ask(server, |_| copy.unwrap()), Reply::Refused(Refusal::BadSignature));
}

#[test]
fn a_name_stays_text_in_the_page_and_the_database() {
    let (server, _folder) = start(Limits::default());
    act(server, &PlayerKey::generate(), &post("<b>\"');--&", &short_run()));
    let page = get(server, "/scores?player=%3Cb%3E%22%27);--%26", "");
    assert_eq!(page.matches("&lt;b&gt;&quot;');--&amp;").count(), 3, "{page}");
    assert!(!page.contains("<b>") && page.contains("content-security-policy: default-src 'none'"));
}

#[test]
fn a_server_with_no_database_says_so_and_is_healthy() {
    let server = start_with(Options::default());
    assert_eq!(ask(server, |_| unreachable!()), Reply::Refused(Refusal::NoBoards));
    assert!(get(server, "/scores", "").starts_with("HTTP/1.1 404"));
    assert!(get(server, "/health", "").starts_with("HTTP/1.1 200"));
}

#[test]
fn each_limit_has_its_own_refusal() {
    let limits = Limits {
        posts_per_minute: 1,
        score_requests_per_minute: 4,
        score_requests: 1,
        ..Limits::default()
    };
    let (server, _folder) = start(limits);
    let key = PlayerKey::generate();
    let too_large = post("Tern", &vec![0; MAX_POSTED_BYTES + 1]);
    assert_eq!(act(server, &key, &too_large), Reply::Refused(Refusal::TooLarge));
    assert_eq!(act(server, &key, &Action::Delete), Reply::Refused(Refusal::TooManyRequests));
    let mut silent = Socket::open(server, "scores/socket");
    assert!(matches!(silent.receive(), Some(Reply::Nonce(_))));
    assert_eq!(ask(server, |_| unreachable!()), Reply::Refused(Refusal::Busy));
    assert!(get(server, "/scores", "").starts_with("HTTP/1.1 429"));
}

#[test]
fn with_every_worker_held_up_the_queue_refuses_and_rooms_and_pages_still_open() {
    let (server, folder) =
        start(Limits { queued_posts: 2, posts_per_minute: 1000, ..Limits::default() });
    let operator = rusqlite::Connection::open(folder.path().join("scores")).unwrap();
    operator.execute_batch("BEGIN IMMEDIATE").unwrap();
    let (key, action) = (PlayerKey::generate(), post("Tern", &short_run()));
    let room = std::thread::available_parallelism().unwrap().get() + 3;
    let sign = |nonce: &str| Request::Signed(key.sign(nonce, &action));
    let mut waiting: Vec<_> = (0..room + 1).map(|_| send(server, sign).unwrap()).collect();
    while !get(server, "/metrics", "").contains("kind=\"busy\"") {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(Socket::open(server, "room").receive::<Value>().unwrap()["IdAssigned"].is_string());
    assert!(get(server, "/scores", "").starts_with("HTTP/1.1 200"));

    operator.execute_batch("COMMIT").unwrap();
    let replies: Vec<Reply> = waiting.iter_mut().map(|it| it.receive().unwrap()).collect();
    assert!(replies.iter().filter(|it| matches!(it, Reply::Posted(_))).count() >= 2);
    assert!(replies.contains(&Reply::Refused(Refusal::Busy)));
}

#[test]
fn mangled_requests_and_addresses_are_answered_and_store_nothing_wrong() {
    let limits = Limits {
        posts_per_minute: u32::MAX,
        score_requests_per_minute: u32::MAX,
        ..Limits::default()
    };
    let (server, _folder) = start(limits);
    let key = PlayerKey::generate();
    let file = short_run();
    let Reply::Posted(posted) = act(server, &key, &post("Tern", &file)) else { panic!() };
    let player = Some(Who::Name("Tern".into()));
    let query = PageQuery {
        board: todays_board(),
        after: Some(posted.standings[0].id),
        length: 10,
        player,
    };
    let mut rng = Seed(1).stream("mangling");
    let mut mangle = |text: &str| {
        let odd =
            ["-1", "99999999999999999999", "%00", "%ff", "'", "null", "[", "W", "0", "", "%22"];
        let mut text = text.to_owned();
        for _ in 0..=rng.below(2) {
            let start = rng.below(text.len() as u32) as usize;
            let end = text.len().min(start + rng.below(4) as usize);
            text.replace_range(start..end, rng.pick(&odd));
        }
        text
    };
    for round in 0..600 {
        let mut socket = Socket::open(server, "scores/socket");
        let Some(Reply::Nonce(nonce)) = socket.receive() else { panic!() };
        let request = match round % 3 {
            0 => Request::Pages(vec![query.clone()]),
            1 => Request::Replay(posted.standings[0].id),
            _ => Request::Signed(key.sign(&nonce, &post("Tern", &file))),
        };
        let text = mangle(&json!(request).to_string());
        socket.0.send(Message::text(&text)).unwrap();
        let reply: Reply = socket.receive().unwrap();
        assert_ne!(reply, Reply::Refused(Refusal::StorageFailed), "{text}");

        let address = mangle("game=shape&mode=endless&rules=2&period=2027-W02&after=1&player=Tern");
        let response = get(server, &format!("/scores?{address}"), "");
        assert!(["200", "400", "404"].contains(&&response[9..12]), "{address}");
    }
    let Reply::Pages(pages) =
        ask(server, |_| Request::Pages(vec![PageQuery { after: None, ..query }]))
    else {
        panic!()
    };
    assert_eq!((pages[0].players, pages[0].entries[0].score), (1, posted.score));
}
