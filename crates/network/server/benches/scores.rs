//! Measures the boards: `cargo bench --package quarters-server`. `docs/reference/hosting.md` has the
//! figures.

#[path = "../src/tests/runs.rs"]
mod runs;

use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::time::{Duration, Instant};

use quarters_rules::{Day, Measure, Seed, Ticks};
use quarters_scores::{Action, Bytes, PageQuery, PlayerKey, Reply, Request, RunId, Who, check};
use quarters_server::{Database, Limits, Options, ReadyServer, ScoreOptions};
use runs::{daily_run, games, noon};
use tungstenite::Message;

const ENTRIES: u32 = 1_000_000;
const SENDERS: usize = 8;
const POSTS_EACH: usize = 250;

fn main() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let file = folder.path().join("scores.sqlite");
    let replay = daily_run("exact", 0, Ticks::seconds(300));
    assert!(replay.length() >= Ticks::seconds(300), "the bot has crashed early");
    println!("The replay lasts {} and has {} bytes.", replay.length(), replay.encode().len());
    measure_checks(&replay.encode());
    fill_board(&file, &replay.encode());
    measure_reads(&file, &replay.encode());
    measure_posts(&file, &replay.encode());
}

fn measure_checks(replay: &[u8]) {
    const CHECKS_EACH: usize = 500;
    let threads = std::thread::available_parallelism().unwrap().get();
    let start = Instant::now();
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                for _ in 0..CHECKS_EACH {
                    check(&games(), replay, Day::at(noon())).unwrap();
                }
            });
        }
    });
    let rate = (threads * CHECKS_EACH) as f64 / start.elapsed().as_secs_f64();
    println!("Checked on {threads} threads: {rate:.0} a second");
}

/// Posts one run, and adds a million made-up ones to its all-time board. Hardly any two scores tie.
fn fill_board(file: &Path, replay: &[u8]) {
    let mut run = check(&games(), replay, Day::at(noon())).unwrap();
    (run.fingerprint.0, run.opening) = ([0; 32], None);
    let (key, name) = (PlayerKey::generate().public(), "first".parse().unwrap());
    Database::open_or_create(file).unwrap().post(&key, &name, &run, replay).unwrap();
    let top = Measure::MAX_RESULT;
    let sql = format!(
        "PRAGMA cache_size = -1000000; BEGIN;
         WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {ENTRIES})
         INSERT INTO players SELECT i, randomblob(32), i, 'p' || i FROM n;
         INSERT INTO runs SELECT id, id, '2027-01-15', 1, 2, 3, id * 7919 % 5000011,
             {top} - id * 7919 % 5000011, 18000, x'', zeroblob(100) FROM players WHERE id > 1;
         INSERT INTO entries SELECT 3, sort_key, id, id FROM runs WHERE id > 1 ORDER BY sort_key;
         COMMIT;"
    );
    rusqlite::Connection::open(file).unwrap().execute_batch(&sql).unwrap();
}

fn measure_reads(file: &Path, replay: &[u8]) {
    let [_, _, board] = check(&games(), replay, Day::at(noon())).unwrap().boards();
    let mut database = Database::open(file).unwrap();
    let mut rng = Seed(1).stream("reads");
    let mut pages = Vec::new();
    let mut ranks = Vec::new();
    while ranks.len() < 1000 {
        let id = 2 + rng.below(ENTRIES - 2);
        let mut query = PageQuery {
            board: board.clone(),
            after: Some(RunId(id.into())),
            length: 50,
            player: None,
        };
        let start = Instant::now();
        let page = database.page(&query, Measure::Score).unwrap();
        pages.push(start.elapsed());
        assert_eq!(page.players, u64::from(ENTRIES));

        // The skeleton of a name keeps all digits but these two.
        let id = (2 + rng.below(ENTRIES - 2)).to_string();
        if !id.contains(['0', '1']) {
            query = PageQuery {
                after: None,
                length: 0,
                player: Some(Who::Name(format!("p{id}"))),
                ..query
            };
            let start = Instant::now();
            assert!(database.page(&query, Measure::Score).unwrap().own.is_some());
            ranks.push(start.elapsed());
        }
    }
    print_times("A page of 50 among a million", pages);
    print_times("A player's rank and neighbours", ranks);
}

/// Each post is a whole exchange on a new socket, and is synced to the disk. Meanwhile rooms are made.
fn measure_posts(file: &Path, replay: &[u8]) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let open = |route: &str| {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        tungstenite::client(format!("ws://{address}/{route}"), stream).unwrap().0
    };
    let limits = Limits {
        tries_per_minute: u32::MAX,
        posts_per_minute: u32::MAX,
        score_requests_per_minute: u32::MAX,
        ..Limits::default()
    };
    let scores = Some(ScoreOptions { file: file.into(), games: games(), unix_time: noon });
    let server = ReadyServer::new(Options { limits, scores, ..Options::default() }).unwrap();
    std::thread::spawn(move || server.serve(listener));

    // One key must post every copy of the run. A new name each time makes each post write.
    let key = PlayerKey::generate();
    let post = |name: String| {
        let mut socket = open("scores/socket");
        let receive = |socket: &mut tungstenite::WebSocket<_>| {
            serde_json::from_slice::<Reply>(&socket.read().unwrap().into_data()).unwrap()
        };
        let Reply::Nonce(nonce) = receive(&mut socket) else { panic!("no nonce") };
        let action = Action::Post { name: name.parse().unwrap(), replay: Bytes(replay.into()) };
        let request = Request::Signed(key.sign(&nonce, &action));
        socket.send(Message::text(serde_json::to_string(&request).unwrap())).unwrap();
        assert!(matches!(receive(&mut socket), Reply::Posted(_)));
    };
    let start = Instant::now();
    let mut rooms = Vec::new();
    std::thread::scope(|scope| {
        let post_all = |sender| (0..POSTS_EACH).for_each(|it| post(format!("s{sender} {it}")));
        let senders: Vec<_> = (0..SENDERS).map(|it| scope.spawn(move || post_all(it))).collect();
        while !senders.iter().all(|sender| sender.is_finished()) {
            let asked = Instant::now();
            open("room").read().unwrap();
            rooms.push(asked.elapsed());
            std::thread::sleep(Duration::from_millis(20));
        }
    });
    let rate = (SENDERS * POSTS_EACH) as f64 / start.elapsed().as_secs_f64();
    println!("Posted through the socket: {rate:.0} a second");
    print_times("Making a room meanwhile", rooms);
}

fn print_times(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, p99] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("{what}: median {median:.2?}, 99th percentile {p99:.2?}");
}
