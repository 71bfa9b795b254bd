//! Tests online play between real processes through the real server: whole matches, error messages
//! and the server's memory use. Each test runs in an isolated network namespace, through helpers
//! that `release_1.rs` shares.

use std::io::{BufRead, BufReader, Lines};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Stdio};

use tungstenite::client::IntoClientRequest;

use super::*;

pub const SERVER: &str = "192.0.2.1:3536";

/// Returns true inside the network namespace. Outside, it runs the test again inside one, and
/// returns false.
pub fn is_isolated<T: Fn()>(_test: T) -> bool {
    if std::env::var_os("QUARTERS_IN_NAMESPACE").is_some() {
        return true;
    }
    let mut again =
        Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/in-namespace"));
    again.arg(std::env::current_exe().unwrap()).args([
        "--nocapture",
        "--include-ignored",
        "--exact",
    ]);
    let output =
        again.arg(std::any::type_name::<T>().trim_start_matches("arcade::")).output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    println!("{said}");
    assert!(output.status.success() && said.contains("1 passed"));
    false
}

pub struct Process(pub Child, Lines<BufReader<ChildStdout>>);

impl Process {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    pub fn server(sandbox: &Sandbox, flags: &str) -> Self {
        let mut server = Self::start(sandbox.command(&format!("serve --listen {SERVER} {flags}")));
        assert_eq!(server.next_line(), format!("Listening on http://{SERVER}"));
        server
    }

    #[track_caller]
    pub fn next_object(&mut self) -> Value {
        let line = self.1.next().unwrap_or_else(|| panic!("{}", self.error_output()));
        serde_json::from_str(&line.unwrap()).unwrap()
    }

    pub fn next_line(&mut self) -> String {
        self.1.next().unwrap().unwrap()
    }

    pub fn error_output(&mut self) -> String {
        std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub fn player(sandbox: &Sandbox, line: &str) -> Command {
    sandbox.command(&format!("{line} --server {SERVER} --ice none --headless --json"))
}

/// Starts a host, and returns it with its room's code.
pub fn host(sandbox: &Sandbox, line: &str) -> (Process, String) {
    let mut host = Process::start(player(sandbox, &format!("host {line}")));
    let code = host.next_object()["code"].as_str().unwrap().to_owned();
    (host, code)
}

#[test]
fn two_processes_finish_a_match_of_each_game_with_equal_hashes() {
    if !is_isolated(two_processes_finish_a_match_of_each_game_with_equal_hashes) {
        return;
    }
    let here = Sandbox::new();
    let there = Sandbox::new();
    let _server = Process::server(&here, "");
    let matches = [
        ("tower --bot 5 --seed 1", "--bot 1", true, 2),
        (r#"match --bot 4 --seed 1 --setup {"mode":"practice","phase":1}"#, "--bot 4", true, 2),
        ("tower --bot 3 --rules 1", "--max-ticks 300", false, 1),
    ];
    let started = matches.map(|(hosts, guests, is_finished, rules)| {
        let (host, code) = host(&here, hosts);
        (
            [host, Process::start(player(&there, &format!("join {code} {guests}")))],
            is_finished,
            rules,
        )
    });
    for (mut players, is_finished, rules) in started {
        let [host, guest] = players.each_mut().map(Process::next_object);
        assert!(host == guest && host["finished"] == is_finished, "{host} {guest}");
        assert_eq!(host["rules"], rules);
        assert!(players.iter_mut().all(|player| player.0.wait().unwrap().success()));
    }
    assert_eq!(std::fs::read_dir(there.path("data/replays")).unwrap().count(), 3);
}

#[test]
fn each_failure_is_one_clear_line() {
    if !is_isolated(each_failure_is_one_clear_line) {
        return;
    }
    let sandbox = Sandbox::new();
    assert_fails(&mut sandbox.command("host tower --headless"), 2, "no server is set");
    assert_fails(&mut player(&sandbox, "host shape"), 2, "shape has no online play");
    assert_fails(&mut player(&sandbox, "join abc"), 2, "eight letters and digits");
    assert_fails(&mut player(&sandbox, "host tower"), 1, "cannot reach the server");
    let server = Process::server(&sandbox, "");
    assert_fails(&mut sandbox.command(&format!("serve --listen {SERVER}")), 1, "cannot listen");
    assert_fails(&mut player(&sandbox, "join 0000-0000"), 1, "no room with that code");

    let (mut left, code) = host(&sandbox, "tower");
    let guest = Process::start(player(&sandbox, &format!("join {code}")));
    std::thread::sleep(std::time::Duration::from_secs(5));
    assert_fails(&mut player(&sandbox, &format!("join {code}")), 1, "already has two players");
    drop(guest);
    assert_eq!(left.error_output(), "quarters: your friend has left\n");

    let (mut waiting, _) = host(&sandbox, "tower");
    drop(server);
    assert!(waiting.error_output().contains("the server has closed the room"));
}

#[test]
fn a_thousand_full_rooms_take_under_100_mb() {
    if !is_isolated(a_thousand_full_rooms_take_under_100_mb) {
        return;
    }
    let sandbox = Sandbox::new();
    let server = Process::server(&sandbox, "--behind-proxy");
    let enter = |room: u32, path: &str| {
        let mut request = format!("ws://{SERVER}/room{path}").into_client_request().unwrap();
        let address = std::net::Ipv4Addr::from_bits(0xc612_0000 + room);
        request.headers_mut().insert("x-forwarded-for", address.to_string().parse().unwrap());
        let mut socket =
            tungstenite::client(request, TcpStream::connect(SERVER).unwrap()).unwrap().0;
        let event: Value = serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
        (socket, event["IdAssigned"].as_str().unwrap().to_owned())
    };
    let fill = |room| {
        let (mut host, hosts_id) = enter(room, "");
        let id = u128::from_str_radix(&hosts_id.replace('-', ""), 16).unwrap();
        let (mut guest, guests_id) =
            enter(room, &format!("/{}", quarters_netplay::RoomCode::of_host(id)));
        let offer =
            serde_json::json!({"Signal": {"receiver": guests_id, "data": "x".repeat(4000)}});
        host.send(offer.to_string().into()).unwrap();
        assert!(guest.read().unwrap().len() > 4000);
        (host, guest)
    };
    let _rooms: Vec<_> = (0..1000).map(fill).collect();
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.0.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let kilobytes: u32 = peak.unwrap().trim().parse().unwrap();
    println!("the server's peak was {kilobytes} KiB");
    assert!(kilobytes * 1024 < 100_000_000);
}

#[test]
fn a_headless_match_that_is_told_to_stop_keeps_its_replay() {
    if !is_isolated(a_headless_match_that_is_told_to_stop_keeps_its_replay) {
        return;
    }
    let sandbox = Sandbox::new();
    let other = Sandbox::new();
    let _server = Process::server(&sandbox, "");
    let (mut host, code) = host(&sandbox, "tower --bot 1 --record hosts");
    let mut guest = Process::start(player(&other, &format!("join {code} --bot 1 --record guests")));
    x_server::wait_for("the match to be under way", || sandbox.path("data/replays").is_dir());
    assert!(Command::new("kill").arg(host.0.id().to_string()).status().unwrap().success());
    let ticks = host.next_object()["ticks"].clone();
    assert!(host.0.wait().unwrap().success() && ticks.as_u64() >= Some(180));
    assert_eq!(sandbox.json("replay verify hosts")[0]["ticks"], ticks);
    assert_eq!(std::fs::read_dir(sandbox.path("data/replays")).unwrap().count(), 1);

    assert_eq!(guest.error_output(), "quarters: your friend has left\n");
    assert!(other.json("replay verify guests")[0]["ticks"].as_u64() >= Some(120));
}

#[test]
fn the_server_raises_its_limit_on_files_and_beyond_that_says_that_it_is_full() {
    if !is_isolated(the_server_raises_its_limit_on_files_and_beyond_that_says_that_it_is_full) {
        return;
    }
    let sandbox = Sandbox::new();
    let mut command = Command::new("prlimit");
    command.args(["--nofile=64:400", env!("CARGO_BIN_EXE_quarters"), "serve", "--listen", SERVER]);
    let mut server = Process::start(command);
    server.next_line();
    let connect =
        |count| -> Vec<_> { (0..count).map(|_| TcpStream::connect(SERVER).unwrap()).collect() };
    let _within_hard_limit = connect(200);
    assert_fails(&mut player(&sandbox, "join 0000-0000"), 1, "no room with that code");
    let _beyond = connect(250);
    assert_fails(&mut player(&sandbox, "host tower"), 1, "the server is full");
}
