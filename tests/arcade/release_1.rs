//! Tests that this build and a real build of release 1 verify each other's replays and play each
//! other online. `scripts/test-release-1` runs these tests.

use super::network::{Process, is_isolated, player};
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
    let _server = Process::server(&sandbox, "");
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
