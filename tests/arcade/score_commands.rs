//! Tests `quarters scores` against a real server process, and that the server keeps what it has
//! acknowledged through kills, a full disk and a shutdown.

use std::collections::VecDeque;
use std::net::TcpStream;
use std::time::Duration;

use quarters_platform::unix_time;
use quarters_rules::{Day, Ticks};
use quarters_scores::{Action, Bytes, PlayerKey, Refusal, Reply, Request};
use quarters_server::Database;
use serde_json::json;
use shape_rules::Runner;
use tungstenite::Message;

use super::network::Process;
use super::ranking::{played, run_of};
use super::*;

const SERVE: &str = "serve --listen 127.0.0.1:0 --scores scores.sqlite";

/// Returns the process and its address.
fn start(command: Command) -> (Process, String) {
    let mut server = Process::start(command);
    let address = server.next_line().replace("Listening on http://", "");
    (server, address)
}

fn daily_run(number: u64) -> Vec<u8> {
    let run = run_of::<Runner>(json!({}), Day::at(unix_time()).seed());
    played(run, "5", number, Ticks::seconds(12)).replay().encode()
}

/// Posts as a new player. `None` if the server goes away before it replies.
fn post(address: &str, name: &str, replay: &[u8]) -> Option<Reply> {
    let url = format!("ws://{address}/scores/socket");
    let (mut socket, _) = tungstenite::client(url, TcpStream::connect(address).ok()?).ok()?;
    let Reply::Nonce(nonce) = serde_json::from_slice(&socket.read().ok()?.into_data()).ok()? else {
        return None;
    };
    let action = Action::Post { name: name.parse().unwrap(), replay: Bytes(replay.into()) };
    let request = Request::Signed(PlayerKey::generate().sign(&nonce, &action));
    socket.send(Message::text(json!(request).to_string())).ok()?;
    serde_json::from_slice(&socket.read().ok()?.into_data()).ok()
}

fn http_get(address: &str, path: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    std::io::Write::write_all(&mut stream, format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes())
        .unwrap();
    std::io::read_to_string(stream).unwrap()
}

#[test]
fn a_player_posts_moves_their_key_and_deletes_and_an_operator_removes_and_backs_up() {
    let [operator, tern, second_device, other] = [(); 4].map(|()| Sandbox::new());
    let (mut server, address) = start(operator.command(SERVE));
    let at_server = |line: &str| format!("scores {line} --server {address}");
    let names =
        || Vec::from_iter(other.json(&at_server("list shape")).iter().map(|it| it["name"].clone()));
    for sandbox in [&tern, &second_device, &other] {
        for number in [1, 2] {
            std::fs::write(sandbox.path(&format!("{number}.replay")), daily_run(number)).unwrap();
        }
    }
    let posted = tern.json(&at_server("submit 1.replay --name Tern")).remove(0);
    assert_eq!(posted["score"], tern.json("replay verify 1.replay")[0]["score"]);
    assert!(tern.run(&at_server("list shape --period day")).contains("    1  Tern"));
    assert_fails(
        &mut other.command(&at_server("submit 1.replay --name Puffin")),
        1,
        "posted already",
    );
    assert_fails(&mut other.command(&at_server("submit 2.replay --name TERN")), 1, "has that name");
    other.run("sim shape --bot 1 --record bot.replay");
    assert_fails(
        &mut other.command(&at_server("submit bot.replay --name Puffin")),
        1,
        "a bot played",
    );
    other.run(&at_server("submit 2.replay --name Puffin"));

    operator.run("scores backup scores.sqlite copy.sqlite");
    assert_fails(&mut operator.command("scores backup scores.sqlite copy.sqlite"), 1, "exists");
    operator.run("scores remove scores.sqlite --player puffin");
    assert_fails(
        &mut other.command(&at_server("submit 2.replay --name Auk")),
        1,
        "has removed this player",
    );
    assert_eq!(names(), ["Tern"]);

    tern.run(&format!("profile export {}", second_device.path("profile").display()));
    second_device.run("profile import profile");
    second_device.run(&at_server("delete"));
    assert!(names().is_empty());

    Command::new("kill").arg(server.0.id().to_string()).status().unwrap();
    assert!(server.0.wait().unwrap().success() && !operator.path("scores.sqlite-wal").exists());
    assert_fails(&mut tern.command(&at_server("list shape")), 1, "cannot reach the server");

    let (_server, address) =
        start(operator.command(&SERVE.replace("scores.sqlite", "copy.sqlite")));
    operator.run(&format!("scores remove copy.sqlite --entry {}", posted["standings"][0]["id"]));
    let left = other.json(&format!("scores list shape --server {address}"));
    assert_eq!((left.len(), &left[0]["name"], &left[0]["rank"]), (1, &json!("Puffin"), &json!(1)));
}

#[test]
fn every_acknowledged_entry_survives_200_kills() {
    let sandbox = Sandbox::new();
    let mut acknowledged = Vec::new();
    let mut runs = (0..).map(|number| (format!("p{number}"), daily_run(number)));
    let mut waiting = VecDeque::new();
    for kill in 0..200 {
        waiting.extend(runs.by_ref().take(6 - waiting.len()));
        let (server, address) = start(sandbox.command(SERVE));
        let mut server = Some(server);
        std::thread::scope(|scope| {
            // A post that is cut off may have been stored, so it is not sent again under a new key.
            while let Some((name, replay)) = waiting.pop_front() {
                match post(&address, &name, &replay) {
                    Some(Reply::Posted(posted)) => {
                        acknowledged.push((posted.standings[0].id, replay))
                    }
                    Some(reply) => assert_eq!(reply, Reply::Refused(Refusal::Copied)),
                    None => break,
                }
                // The kill comes up to 6 ms after the first reply, while the next posts are under way.
                if let Some(server) = server.take() {
                    scope.spawn(move || {
                        std::thread::sleep(Duration::from_micros(30 * kill));
                        drop(server);
                    });
                }
            }
        });
    }
    println!("{} entries were acknowledged", acknowledged.len());
    assert!(acknowledged.len() >= 100);
    let (_server, address) = start(sandbox.command(SERVE));
    let database = Database::open(&sandbox.path("scores.sqlite")).unwrap();
    for (id, replay) in acknowledged {
        assert_eq!(database.replay(id).unwrap(), Bytes(replay));
    }
    assert!(http_get(&address, "/scores?period=all").contains(" 200 OK"));
}

#[test]
fn a_full_disk_refuses_a_post_and_keeps_the_rest_until_there_is_room() {
    let sandbox = Sandbox::new();
    let mut command = Command::new("unshare");
    let script = format!(
        "mount -t tmpfs -o size=1m none . && cd \"$PWD\" && head -c 400000 /dev/zero >filler && exec \"$0\" {SERVE}"
    );
    command.args([
        "--map-root-user",
        "--mount",
        "sh",
        "-c",
        &script,
        env!("CARGO_BIN_EXE_quarters"),
    ]);
    command.current_dir(sandbox.path(""));
    let (server, address) = start(command);
    let listed = || sandbox.json(&format!("scores list shape --top 100 --server {address}")).len();

    let mut stored = 0;
    let refused = (0..100).find(|number| {
        match post(&address, &format!("p{number}"), &daily_run(*number)).unwrap() {
            Reply::Refused(Refusal::StorageFailed) => true,
            reply => {
                stored += usize::from(matches!(reply, Reply::Posted(_)));
                false
            }
        }
    });
    assert!(stored > 0 && listed() == stored);
    assert!(http_get(&address, "/health").contains(" 503 "));

    std::fs::remove_file(format!("/proc/{}/cwd/filler", server.0.id())).unwrap();
    assert!(matches!(
        post(&address, "again", &daily_run(refused.unwrap())),
        Some(Reply::Posted(_))
    ));
    assert!(listed() == stored + 1 && http_get(&address, "/health").contains(" 200 "));
}

#[test]
fn a_file_that_is_not_a_database_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.add_sample("profile-1.json", "scores.sqlite");
    assert_fails(
        &mut sandbox.command(SERVE),
        1,
        "cannot keep scores in scores.sqlite: file is not a database",
    );
    assert_eq!(sandbox.read_json("scores.sqlite")["version"], 1);
}
