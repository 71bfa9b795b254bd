//! Tests the output, errors and exit statuses of the commands, chiefly `games`, `sim`, `shot` and
//! `replay verify`.

use std::fs;
use std::io::Cursor;

use serde_json::json;

use super::*;

#[test]
fn help_and_version_need_no_display() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("--version"), format!("quarters {}\n", env!("CARGO_PKG_VERSION")));
    let help = sandbox.run("--help");
    assert!(
        ["games", "play", "sim", "shot", "replay", "profile"]
            .iter()
            .all(|command| help.contains(command))
    );
}

#[test]
fn games_lists_a_setup_that_sim_accepts() {
    let sandbox = Sandbox::new();
    let tower = &sandbox.json("games")[0];
    assert_eq!((&tower["game"], &tower["setup"]["best_of"]), (&json!("tower"), &json!(1)));
    assert_eq!(
        sandbox.json(&format!("sim tower --setup {}", tower["setup"])),
        sandbox.json("sim tower")
    );
}

#[test]
fn run_i_uses_seed_n_plus_i_and_bots_fill_the_last_seats() {
    let sandbox = Sandbox::new();
    let runs = sandbox.json("sim tower --seed 7 --runs 3 --bot 3");
    assert_eq!(runs[2], sandbox.json("sim tower --seed 9 --bot 3")[0]);
    assert!(
        runs.iter().all(|run| run["winner"] == 1 && run["finished"] == true && run["score"] == 0)
    );
}

#[test]
fn a_run_stopped_early_is_unfinished() {
    let run = &Sandbox::new().json("sim tower --max-ticks 200")[0];
    assert_eq!(
        (&run["ticks"], &run["finished"], &run["winner"]),
        (&json!(200), &json!(false), &Value::Null)
    );
    assert_eq!(run["events"], json!({"countdown": 3, "round_started": 1}));
    let hash = run["hash"].as_str().unwrap();
    assert!(hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok());
}

#[test]
fn recorded_runs_verify_to_the_same_reports() {
    let sandbox = Sandbox::new();
    let runs = sandbox
        .json(r#"sim tower --bot 2 --bot 3 --runs 2 --setup {"best_of":3} --record game.replay"#);
    let mut verified = sandbox.json("replay verify game-0.replay game-1.replay");
    for run in &mut verified {
        run.as_object_mut().unwrap().remove("file");
    }
    assert_eq!(verified, runs);
}

#[test]
fn a_bad_replay_fails_the_check_without_stopping_it() {
    let sandbox = Sandbox::new();
    sandbox.run("sim tower --record good");
    fs::write(sandbox.path("cut"), &fs::read(sandbox.path("good")).unwrap()[..100]).unwrap();
    assert_fails(&mut sandbox.command("replay verify cut good"), 1, "cut: cut short");
    assert!(
        sandbox.command("replay verify cut good").output().unwrap().stdout.starts_with(b"good: ok")
    );
}

#[test]
fn bad_usage_is_one_line_and_status_2() {
    let cases = [
        ("dance", "unrecognized subcommand"),
        ("replay", "requires a subcommand"),
        ("sim golf", "the games are: tower"),
        ("sim tower --bot 6", "no bot named \"6\""),
        ("play tower --bot 1 --bot 1 --bot 1", "3 bots were given for 2 seats"),
        ("sim tower --setup [1]", "must be a JSON object"),
        (r#"sim tower --setup {"rounds":3}"#, "unknown field `rounds`"),
        (r#"sim tower --setup {"best_of":2}"#, "must be 1, 3 or 5"),
        ("sim tower --runs 0", "--runs"),
        ("shot tower --tick 1000000000 --out a.png", "--tick"),
        ("shot tower --tick 1 --size 0x0 --out a.png", "from 1 to 8192"),
        ("shot tower --screen attic --out a.png", "no screen named \"attic\""),
    ];
    for (line, cause) in cases {
        assert_fails(&mut Sandbox::new().command(line), 2, cause);
    }
}

#[test]
fn other_failures_are_one_line_and_status_1() {
    let sandbox = Sandbox::new();
    assert_fails(&mut sandbox.command("replay verify missing"), 1, "cannot read missing");
    assert_fails(&mut sandbox.command("sim tower --record nowhere/a"), 1, "no such folder");
    assert_fails(
        sandbox.command("replay verify").arg("two\nlines\u{1b}[2J"),
        1,
        r"two\nlines\u{1b}[2J",
    );
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_and_no_adapter_are_each_one_clear_line() {
    let sandbox = Sandbox::new();
    assert_fails(&mut sandbox.command(""), 1, "there is no display");
    // Linux has no Metal, so this leaves no adapter to find.
    let mut shot = sandbox.command("shot tower --tick 1 --out a.png");
    assert_fails(shot.env("WGPU_BACKEND", "metal"), 1, "no graphics adapter");
}

#[test]
fn a_shot_has_the_size_asked_for_and_shows_its_tick() {
    let sandbox = Sandbox::new();
    sandbox.run("sim tower --bot 4 --bot 4 --max-ticks 700 --record run");
    let shot = |what: &str| {
        sandbox.run(&format!("shot {what} --size 320x200 --out a.png"));
        fs::read(sandbox.path("a.png")).unwrap()
    };
    let live = shot("tower --bot 4 --bot 4 --tick 600");
    assert_eq!(
        png::Decoder::new(Cursor::new(&live)).read_info().unwrap().info().size(),
        (320, 200)
    );
    assert!(live == shot("--replay run --tick 600"), "a replay draws as its run did");
    assert!(live != shot("--replay run --tick 660"));
    assert!(!sandbox.path("data").exists(), "a shot leaves the player's files alone");
}

#[test]
fn a_check_fails_for_a_bad_file_even_if_nobody_reads_its_output() {
    let sandbox = Sandbox::new();
    sandbox.add_sample("shape-1.replay", "good.replay");
    std::fs::write(
        sandbox.path("good.puzzle"),
        "goal: matches 1\nmoves: 1\ntower:\n*RYGB .\n# YGBR\n",
    )
    .unwrap();
    std::fs::write(sandbox.path("bad"), "QRT").unwrap();
    for (line, status) in [
        ("replay verify bad good.replay", 1),
        ("replay verify good.replay bad", 1),
        ("replay verify good.replay", 0),
        ("puzzle check good.puzzle bad", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(
            sandbox.command(line).stdout(writer).output().unwrap().status.code(),
            Some(status),
            "{line}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_solver_gives_up_on_the_largest_tower_within_100_mb() {
    let mut random = quarters_rules::Seed(1).stream("tower");
    let mut text = String::from("goal: damage 999\nmoves: 30\ntower:");
    for block in 0..12 * 17 {
        text.push(if block % 12 == 0 { '\n' } else { ' ' });
        text.extend([(); 4].map(|()| random.pick(&['R', 'Y', 'G', 'B'])));
    }
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path("large.puzzle"), text).unwrap();
    let mut check = Command::new("prlimit");
    check.args(["--data=100000000", env!("CARGO_BIN_EXE_quarters"), "puzzle", "check"]);
    assert_fails(check.arg(sandbox.path("large.puzzle")), 1, "the solver gave up");
}
