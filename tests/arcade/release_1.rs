//! Tests that this build and a real build of release 1 verify each other's replays and play each
//! other online. `scripts/test-release-1` runs these tests.

use super::network::{Process, SERVER, host, is_isolated, player};
use super::*;

/// The same command, given to release 1.
fn by_release_1(command: Command) -> Command {
    let mut old = Command::new(std::env::var_os("QUARTERS_RELEASE_1").expect("release 1's path"));
    old.args(command.get_args()).current_dir(command.get_current_dir().unwrap());
    old.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    old
}

#[test]
#[ignore = "needs a build of release 1"]
fn each_verifies_what_the_other_records_under_rules_1() {
    for run in [
        r#"tower --bot 5 --bot 4 --setup {"classes":["sapper","duelist"]}"#,
        r#"tower --bot 3 --bot 3 --setup {"classes":["warden","mason"]}"#,
        "match --bot human",
        r#"match --bot 4 --bot 5 --setup {"players":2,"mode":"endless","difficulty":"hard"}"#,
        r#"shape --bot 4 --setup {"magnet":2,"shield":true,"head_start":true}"#,
        r#"snowball --bot 4 --setup {"jump":true,"items":{"revive":1,"shield":2,"super":2}}"#,
    ] {
        let sandbox = Sandbox::new();
        let sim = |rest| sandbox.command(&format!("sim {run} --seed 5000 --runs 40 {rest}"));
        let verify = |name| {
            let files: Vec<_> = (5000..5040).map(|seed| format!("{name}-{seed}.replay")).collect();
            sandbox.command(&format!("replay verify {}", files.join(" ")))
        };
        for mut command in [
            by_release_1(sim("--record old.replay")),
            sim("--rules 1 --record new.replay"),
            by_release_1(verify("new")),
            verify("old"),
        ] {
            let output = command.output().unwrap();
            assert!(output.status.success(), "{run}: {}", String::from_utf8_lossy(&output.stderr));
        }
    }
}

#[test]
#[ignore = "needs a build of release 1"]
fn an_online_match_is_played_under_rules_1_whichever_hosts() {
    if !is_isolated(an_online_match_is_played_under_rules_1_whichever_hosts) {
        return;
    }
    let sandbox = Sandbox::new();
    let _server = Process::server(&sandbox, "--scores scores.sqlite");
    for game in ["tower", r#"match --setup {"mode":"practice","phase":1}"#] {
        for old_hosts in [true, false] {
            let start = |line: String, is_old| {
                let command = player(&sandbox, &format!("{line} --bot 4 --max-ticks 1200"));
                Process::start(if is_old { by_release_1(command) } else { command })
            };
            let mut host = start(format!("host {game}"), old_hosts);
            let code = host.next_object()["code"].as_str().unwrap().to_owned();
            let mut guest = start(format!("join {code}"), !old_hosts);
            let [host, guest] = [host.next_object(), guest.next_object()];
            let [old, new] = if old_hosts { [host, guest] } else { [guest, host] };
            corpus::assert_includes(&new, &old, game);
            assert_eq!(new["rules"], 1);
            assert!(new["ticks"] == 1200 || new["finished"] == true, "{new}");
        }
    }

    let mut host = Process::start(player(&sandbox, "host tower --rules 2"));
    let code = host.next_object()["code"].as_str().unwrap().to_owned();
    let mut guest = by_release_1(player(&sandbox, &format!("join {code}")));
    assert_fails(&mut guest, 1, "version 1 of the tower rules and your friend has version 2");
}

#[test]
#[ignore = "needs a build of release 1"]
fn release_1_plays_itself_through_this_server_and_opens_a_newer_profile() {
    if !is_isolated(release_1_plays_itself_through_this_server_and_opens_a_newer_profile) {
        return;
    }
    let sandbox = Sandbox::new();
    let _server = Process::server(&sandbox, "--scores scores.sqlite");
    let start = |line: &str| Process::start(by_release_1(player(&sandbox, line)));
    let mut host = start("host tower --bot 4 --max-ticks 300 --record old.replay");
    let code = host.next_object()["code"].as_str().unwrap().to_owned();
    let mut watch = sandbox.command(&format!("watch {code} --server {SERVER} --headless"));
    assert_fails(&mut watch, 1, "its host needs an update");
    assert_eq!(start(&format!("join {code} --bot 4")).next_object(), host.next_object());
    let submit = format!("scores submit old.replay --name Tern --server {SERVER}");
    assert_fails(&mut sandbox.command(&submit), 1, "from release 1");

    sandbox.add_sample("profile-1-newer.json", "newer.json");
    for line in ["profile import newer.json", "profile export out.json"] {
        assert!(by_release_1(sandbox.command(line)).status().unwrap().success());
    }
    corpus::assert_includes(&sandbox.read_json("out.json"), &sandbox.read_json("newer.json"), "");
}

#[test]
#[ignore = "needs a build of release 1"]
fn this_build_plays_through_release_1s_server() {
    if !is_isolated(this_build_plays_through_release_1s_server) {
        return;
    }
    let sandbox = Sandbox::new();
    let mut server =
        Process::start(by_release_1(sandbox.command(&format!("serve --listen {SERVER}"))));
    server.next_line();
    let (mut host, code) = host(&sandbox, "match --bot 4 --max-ticks 300");
    let mut guest = Process::start(player(&sandbox, &format!("join {code} --bot 4")));
    assert_eq!(guest.next_object(), host.next_object());
}
