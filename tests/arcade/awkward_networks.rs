//! Tests online play where the network is not kind: no default route, only a relay, a connection to
//! the server that breaks, and a friend whose connection details are nonsense.

use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc;

use serde_json::json;
use tungstenite::WebSocket;

use super::network::{Process, SERVER, host, is_isolated, player};
use super::x_server::{Running, wait_for};
use super::*;

const SHORT_MATCH: &str = "--bot 3 --max-ticks 120 --headless --json";

#[track_caller]
fn run(line: &str) {
    assert!(Command::new("sh").args(["-ec", line]).status().unwrap().success(), "{line}");
}

/// A network namespace with no connection to any other.
struct Computer {
    holder: Running,
    sandbox: Sandbox,
}

impl Computer {
    fn new() -> Self {
        let holder =
            Running(Command::new("unshare").args(["--net", "sleep", "600"]).spawn().unwrap());
        let namespace =
            |process: &str| std::fs::read_link(format!("/proc/{process}/ns/net")).unwrap();
        wait_for("a namespace", || namespace(&holder.0.id().to_string()) != namespace("self"));
        let computer = Self { holder, sandbox: Sandbox::new() };
        computer.ip("link set lo up");
        computer
    }

    fn id(&self) -> u32 {
        self.holder.0.id()
    }

    fn ip(&self, line: &str) {
        run(&format!("nsenter --net --target {} ip {line}", self.id()));
    }

    fn set_address(&self, address: &str) {
        self.ip(&format!("address add {address} dev cable"));
        self.ip("link set cable up");
    }

    /// It can reach the server's address, and nothing else.
    fn behind_firewall(number: u8) -> Self {
        let computer = Self::new();
        run(&format!(
            "ip link add to{number} type veth peer name cable netns {}
             ip address add 198.18.{number}.1/24 dev to{number}
             ip link set to{number} up",
            computer.id()
        ));
        computer.set_address(&format!("198.18.{number}.2/24"));
        computer.ip(&format!("route add 192.0.2.1 via 198.18.{number}.1"));
        computer
    }

    fn start(&self, line: &str) -> Process {
        let mut command = Command::new("nsenter");
        command.args(["--net", "--target", &self.id().to_string(), env!("CARGO_BIN_EXE_quarters")]);
        command.args(line.split_whitespace()).env("QUARTERS_DATA_DIR", self.sandbox.path("data"));
        command.env("SSL_CERT_FILE", self.sandbox.path("trusted.pem"));
        Process::start(command)
    }
}

fn start_match(computers: &[Computer; 2], flags: &str) -> [Process; 2] {
    let mut host = computers[0].start(&format!("host tower {SHORT_MATCH} {flags}"));
    let code = host.next_object()["code"].as_str().unwrap().to_owned();
    [host, computers[1].start(&format!("join {code} {SHORT_MATCH} {flags}"))]
}

#[track_caller]
fn assert_same_match(mut players: [Process; 2]) {
    let [guest, host] = [1, 0].map(|index| players[index].next_object());
    assert!(host == guest && host["ticks"] == 120, "{host} {guest}");
}

#[test]
fn two_computers_on_a_switch_with_no_default_route_finish_a_match() {
    if !is_isolated(two_computers_on_a_switch_with_no_default_route_finish_a_match) {
        return;
    }
    // The second network is the one that computers choose when nothing gives them addresses.
    for network in ["10.1.1", "169.254.7"] {
        let computers = [Computer::new(), Computer::new()];
        let [first, second] = computers.each_ref().map(Computer::id);
        run(&format!("ip link add cable netns {first} type veth peer name cable netns {second}"));
        computers[0].set_address(&format!("{network}.1/16"));
        computers[1].set_address(&format!("{network}.2/16"));
        let mut server = computers[0].start("serve --listen 0.0.0.0:3536");
        server.next_line();
        assert_same_match(start_match(&computers, &format!("--server {network}.1:3536")));
    }
}

#[test]
fn servers_that_never_answer_do_not_stop_a_match() {
    if !is_isolated(servers_that_never_answer_do_not_stop_a_match) {
        return;
    }
    let sandbox = Sandbox::new();
    // Nobody is at this address in the namespace.
    let _server = Process::server(
        &sandbox,
        "--ice stun:192.0.2.9 --ice turn:a:b@192.0.2.9 --ice turns:a:b@192.0.2.9",
    );
    let start = |line: &str| {
        Process::start(sandbox.command(&format!("{line} {SHORT_MATCH} --server {SERVER}")))
    };
    let mut host = start("host tower");
    let guest = start(&format!("join {}", host.next_object()["code"].as_str().unwrap()));
    assert_same_match([host, guest]);
}

#[test]
#[ignore = "needs coturn: scripts/test-platforms"]
fn players_with_no_route_meet_through_a_relay_over_udp_tcp_or_tls() {
    if !is_isolated(players_with_no_route_meet_through_a_relay_over_udp_tcp_or_tls) {
        return;
    }
    let sandbox = Sandbox::new();
    let computers = [1, 2].map(Computer::behind_firewall);
    let folder = sandbox.path("").display().to_string();
    run(&format!(
        "cd {folder}; openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out certificate -subj /CN=relay \
         -addext subjectAltName=IP:192.0.2.1 -addext basicConstraints=CA:FALSE 2>/dev/null"
    ));
    for computer in &computers {
        std::fs::copy(sandbox.path("certificate"), computer.sandbox.path("trusted.pem")).unwrap();
    }
    let flags = "-n --listening-ip 192.0.2.1 --relay-ip 192.0.2.1 --realm test --use-auth-secret \
                 --static-auth-secret right --cert ./certificate --pkey ./key --no-cli --db ./db --pidfile ./pid \
                 --log-file ./log --no-stdout-log";
    let mut coturn = Command::new("turnserver");
    let _coturn =
        Running(coturn.args(flags.split_whitespace()).current_dir(&folder).spawn().unwrap());
    wait_for("the relay", || TcpStream::connect("192.0.2.1:5349").is_ok());

    for relay in ["turn:192.0.2.1", "turn:192.0.2.1?transport=tcp", "turns:192.0.2.1"] {
        println!("through {relay}");
        let _server = Process::server(&sandbox, &format!("--turn {relay} --turn-secret right"));
        assert_same_match(start_match(&computers, &format!("--server {SERVER}")));
    }
    let _server = Process::server(&sandbox, "--turn turn:192.0.2.1 --turn-secret wrong");
    let [_host, mut guest] = start_match(&computers, &format!("--server {SERVER}"));
    assert!(guest.error_output().contains("no route to your friend"));
}

/// Passes connections on to the server, and gives each one to the test, which can cut it.
fn start_proxy() -> (String, mpsc::Receiver<[TcpStream; 2]>) {
    let listener = TcpListener::bind("192.0.2.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let (sender, connections) = mpsc::channel();
    std::thread::spawn(move || {
        for client in listener.incoming() {
            let ends = [client.unwrap(), TcpStream::connect(SERVER).unwrap()];
            for pair in [[0, 1], [1, 0]] {
                let [mut from, mut to] = pair.map(|end| ends[end].try_clone().unwrap());
                std::thread::spawn(move || std::io::copy(&mut from, &mut to));
            }
            sender.send(ends).unwrap();
        }
    });
    (address, connections)
}

#[test]
fn a_host_who_sleeps_and_loses_the_server_comes_back_to_a_waiting_guest() {
    if !is_isolated(a_host_who_sleeps_and_loses_the_server_comes_back_to_a_waiting_guest) {
        return;
    }
    let sandbox = Sandbox::new();
    let _server = Process::server(&sandbox, "");
    let (proxy, connections) = start_proxy();
    let mut host =
        Process::start(sandbox.command(&format!("host tower {SHORT_MATCH} --server {proxy}")));
    let code = host.next_object()["code"].as_str().unwrap().to_owned();
    run(&format!("kill -STOP {}", host.0.id()));
    for end in connections.recv().unwrap() {
        end.shutdown(Shutdown::Both).unwrap();
    }
    let guest =
        Process::start(sandbox.command(&format!("join {code} {SHORT_MATCH} --server {SERVER}")));
    run(&format!("sleep 2; kill -CONT {}", host.0.id()));
    assert_same_match([host, guest]);
}

struct FakeFriend(WebSocket<TcpStream>);

impl FakeFriend {
    /// Also returns its id.
    fn enter(path: &str) -> (Self, String) {
        let url = format!("ws://{SERVER}/room{path}");
        let mut friend =
            Self(tungstenite::client(url, TcpStream::connect(SERVER).unwrap()).unwrap().0);
        let id = friend.receive()["IdAssigned"].as_str().unwrap().to_owned();
        (friend, id)
    }

    fn receive(&mut self) -> Value {
        serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap()
    }

    fn signal(&mut self, receiver: &Value, data: Value) {
        self.0
            .send(json!({"Signal": {"receiver": receiver, "data": data}}).to_string().into())
            .unwrap();
    }
}

#[test]
fn connection_details_that_cannot_be_read_are_named_as_the_cause() {
    if !is_isolated(connection_details_that_cannot_be_read_are_named_as_the_cause) {
        return;
    }
    let unreadable = "quarters: your friend's game sent connection details that cannot be read\n";
    let sandbox = Sandbox::new();
    let _server = Process::server(&sandbox, "");
    let (mut real_host, code) = host(&sandbox, "tower");
    let (mut guest, _) = FakeFriend::enter(&format!("/{code}"));
    let offer = guest.receive()["Signal"].clone();
    guest.signal(&offer["sender"], json!({"IceCandidate": "{"}));
    guest.signal(&offer["sender"], json!({"Answer": "v=0\r\nnonsense"}));
    assert_eq!(real_host.error_output(), unreadable);

    let sdp = offer["data"]["Offer"].as_str().unwrap();
    for data in [
        json!(7),
        json!({"Offer": ""}),
        json!({"Offer": sdp[..sdp.len() / 3]}),
        json!({"Offer": sdp.replace("a=ice-ufrag", "a=other")}),
        json!({"Offer": sdp.replace("a=fingerprint", "a=other")}),
        json!({"Offer": sdp.replace("m=application", "m=\u{1f600}")}),
    ] {
        let (mut fake_host, id) = FakeFriend::enter("");
        let code = quarters_netplay::RoomCode::of_host(
            u128::from_str_radix(&id.replace('-', ""), 16).unwrap(),
        );
        let mut real_guest = Process::start(player(&sandbox, &format!("join {code}")));
        let guests_id = fake_host.receive()["NewPeer"].clone();
        fake_host.signal(&guests_id, data.clone());
        assert_eq!(real_guest.error_output(), unreadable, "{data}");
    }
}
