//! Tests saving, importing and exporting the profile on a real disk: where it is kept, its size
//! limit, and what is left when the program is killed during a save.

use std::fs;
use std::process::Stdio;
use std::time::Instant;

use super::*;

fn with_profile() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.add_sample("profile-1.json", "sample.json");
    sandbox.run("profile import sample.json");
    sandbox
}

#[test]
fn the_flag_moves_the_files_and_beats_the_variable() {
    let sandbox = with_profile();
    sandbox.run("profile import sample.json --data-dir elsewhere");
    assert_eq!(sandbox.read_json("elsewhere/profile.json"), sandbox.read_json("sample.json"));
}

#[test]
#[cfg(target_os = "linux")]
fn by_default_the_profile_is_in_the_usual_folder() {
    let sandbox = with_profile();
    let mut import = sandbox.command("profile import sample.json");
    import
        .env_remove("QUARTERS_DATA_DIR")
        .env_remove("XDG_DATA_HOME")
        .env("HOME", sandbox.path("home"));
    assert!(import.output().unwrap().status.success());
    assert!(sandbox.path("home/.local/share/quarters/profile.json").is_file());
}

#[test]
fn a_file_over_4_mb_is_refused_and_left_alone() {
    let sandbox = with_profile();
    // Sparse, and so large that reading it whole would never finish.
    fs::File::create(sandbox.path("huge")).unwrap().set_len(1 << 36).unwrap();
    assert_fails(&mut sandbox.command("profile import huge"), 1, "limit of 4 MB");
    assert_eq!(sandbox.read_json("data/profile.json"), sandbox.read_json("sample.json"));

    fs::rename(sandbox.path("huge"), sandbox.path("data/profile.json")).unwrap();
    assert_fails(&mut sandbox.command("profile export out"), 1, "limit of 4 MB");
    assert_eq!(fs::metadata(sandbox.path("data/profile.json")).unwrap().len(), 1 << 36);
}

#[test]
fn a_save_cut_off_by_a_kill_is_reported() {
    let sandbox = with_profile();
    fs::write(sandbox.path("data/profile.json.draft"), "{\"form").unwrap();
    let told = sandbox.command("profile export out").output().unwrap().stderr;
    assert!(String::from_utf8(told).unwrap().contains("stopped while saving"));
    assert_eq!(sandbox.read_json("out"), sandbox.read_json("sample.json"));
}

#[test]
fn a_kill_at_any_moment_leaves_the_old_profile_or_the_new_one() {
    const KILLS: u32 = 100;
    let sandbox = with_profile();
    let old = sandbox.read_json("sample.json");
    let mut new = old.clone();
    new["padding"] = "x".repeat(1 << 20).into();
    fs::write(sandbox.path("new.json"), new.to_string()).unwrap();
    let started = Instant::now();
    sandbox.run("profile import new.json");
    let whole_import = started.elapsed();

    for kill in 0..KILLS {
        sandbox.run("profile import sample.json");
        let mut import =
            sandbox.command("profile import new.json").stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(whole_import * kill / KILLS);
        import.kill().unwrap();
        import.wait().unwrap();
        for name in ["data/profile.json", "data/profile.json.backup"] {
            assert!([&old, &new].contains(&&sandbox.read_json(name)), "{name} after kill {kill}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_export_to_standard_output_is_added_to_a_log() {
    let sandbox = with_profile();
    for stream in ["/dev/stdout", "/dev/fd/1"] {
        fs::write(sandbox.path("log"), "earlier\n").unwrap();
        let log = fs::File::options().append(true).open(sandbox.path("log")).unwrap();
        assert!(
            sandbox
                .command(&format!("profile export {stream}"))
                .stdout(log)
                .status()
                .unwrap()
                .success()
        );
        assert!(
            fs::read_to_string(sandbox.path("log")).unwrap().starts_with("earlier\n{"),
            "{stream}"
        );
    }
}

#[test]
fn a_failed_import_names_one_true_cause_and_changes_nothing() {
    let sandbox = with_profile();
    let import = |json: &str| {
        fs::write(sandbox.path("new.json"), json).unwrap();
        String::from_utf8(sandbox.command("profile import new.json").output().unwrap().stderr)
            .unwrap()
    };
    assert_eq!(
        import(r#"{"shape":{"w":3},"type":"rect"}"#),
        "quarters: cannot import new.json: it is not a Quarters profile file\n"
    );
    assert!(
        import(r#"{"snowball":{"career":{"coins":"x"}}}"#).contains("in snowball, career.coins: ")
    );

    // A folder where the draft goes makes the last step fail.
    fs::create_dir(sandbox.path("data/profile.json.draft")).unwrap();
    let files = || fs::read_dir(sandbox.path("data")).unwrap().count();
    let files_before = files();
    let message = import(r#"{"format":"quarters-profile"}"#);
    assert!(message.starts_with("quarters: the present profile cannot be replaced: "), "{message}");
    assert_eq!((message.matches(':').count(), files()), (2, files_before), "{message}");
    assert_eq!(sandbox.read_json("data/profile.json"), sandbox.read_json("sample.json"));
}
