//! Tests `quarters sound` and `quarters clip`, and saving a clip from the replay viewer.

use serde_json::json;

use super::*;

/// A sandbox with ten seconds of Uber Shape in `run.replay`.
fn with_replay() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("sim shape --bot 5 --max-ticks 600 --record run.replay");
    sandbox
}

/// A GIF's width, height and number of frames.
fn measure_gif(path: &Path) -> (u16, u16, usize) {
    let decoder = gif::DecodeOptions::new().read_info(std::fs::File::open(path).unwrap()).unwrap();
    (decoder.width(), decoder.height(), decoder.into_iter().map(Result::unwrap).count())
}

#[test]
fn a_listed_tune_renders_as_a_stereo_file_at_the_stated_loudness() {
    let sandbox = Sandbox::new();
    let tunes = &sandbox.json("games")[3]["content"]["tunes"];
    assert_eq!(
        tunes,
        &json!([
            "forest", "village", "glacier", "night", "resort", "springs", "railway", "volcano",
            "lobby"
        ])
    );
    let report = &sandbox.json("sound snowball --tune night --out night.wav")[0];
    let [seconds, lufs, peak] =
        ["seconds", "lufs", "true_peak_db"].map(|it| report[it].as_f64().unwrap());
    assert!(seconds >= 150.0 && (lufs + 16.0).abs() <= 2.0 && peak < -1.0, "{report}");

    let mut wav = hound::WavReader::open(sandbox.path("night.wav")).unwrap();
    assert_eq!((wav.spec().channels, f64::from(wav.duration()) / 44_100.0), (2, seconds));
    let samples: Vec<i16> = wav.samples().take(400_000).map(Result::unwrap).collect();
    assert!(samples.chunks(2).any(|frame| frame[0].abs_diff(frame[1]) > 1000));
}

#[test]
fn a_replay_and_a_score_file_render_for_as_long_as_they_last() {
    let sandbox = with_replay();
    let score =
        "\u{feff}Tempo 120\r\n\r\ntrack a harp 1 0 0\r\nsection s\r\na C4 e4 | g4\r\nplay s\r\n";
    std::fs::write(sandbox.path("mine.score"), score).unwrap();
    for (source, seconds) in [
        ("--replay run.replay", 10.0),
        ("--replay run.replay --from 2 --to 5", 3.0),
        ("--score mine.score", 4.0),
    ] {
        let report = &sandbox.json(&format!("sound shape {source} --out out.wav"))[0];
        assert!(report["seconds"] == seconds && report["lufs"].as_f64() > Some(-30.0), "{report}");
    }
}

#[test]
fn a_clip_has_twenty_frames_for_each_second_up_to_the_replays_end() {
    let sandbox = with_replay();
    sandbox.run("clip run.replay --from 9.5 --to 20 --size 160x90 --out end.gif");
    assert_eq!(measure_gif(&sandbox.path("end.gif")), (160, 90, 10));
}

#[test]
fn mistakes_are_named_and_write_nothing() {
    let sandbox = with_replay();
    std::fs::write(sandbox.path("bad.score"), "tempo fast").unwrap();
    sandbox.run("sim snowball --bot 5 --max-ticks 4000 --record long.replay");
    for (line, status, cause) in [
        ("sound shape --tune jazz", 2, "shape has no tune \"jazz\"; it has run, dunes, quay"),
        ("sound shape --tune run --replay run.replay", 2, "cannot be used with"),
        ("sound shape --from 3", 2, "--from and --to are for a replay"),
        ("sound tower --replay run.replay", 1, "is a replay of shape, not of tower"),
        ("sound shape --score bad.score", 1, "bad.score: line 1 of the score"),
        ("clip run.replay --from 11 --to 12", 2, "before the replay ends, at 10.0 s"),
        ("clip run.replay --from 3 --to 3", 2, "--to must be later than --from"),
        ("clip run.replay --from NaN", 2, "a number of seconds"),
        ("clip long.replay", 2, "over the limit of 60 s"),
        ("clip bad.score", 1, "bad.score"),
    ] {
        assert_fails(&mut sandbox.command(&format!("{line} --out out")), status, cause);
        assert!(!sandbox.path("out").exists());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_viewer_saves_a_clip_in_the_data_folder() {
    let desktop = x_server::Desktop::start();
    let sandbox = Sandbox::new();
    sandbox.run("sim shape --bot 5 --max-ticks 60 --record run.replay");
    let _arcade = desktop.open(&sandbox, "replay play run.replay");
    desktop.press("g");
    let clip = || {
        let mut files = std::fs::read_dir(sandbox.path("data/clips")).ok()?.flatten();
        files.find(|file| file.path().extension().is_some_and(|it| it == "gif"))
    };
    x_server::wait_for("the clip", || clip().is_some());
    assert_eq!(measure_gif(&clip().unwrap().path()), (640, 360, 20));
}
