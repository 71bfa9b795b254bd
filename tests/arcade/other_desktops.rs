//! Runs the whole arcade on Wayland, and the Windows program under Wine. `scripts/test-platforms`
//! installs what these tests need, and runs them.

use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use super::network::{Process, SERVER, is_isolated};
use super::x_server::{Desktop, Running, wait_for};
use super::*;

/// From the launcher, in X11's names for keys. Keys that are joined by + are held together. The last
/// item is an event that the keys must cause.
const GAMES: [(&str, &str, &str); 4] = [
    ("tower", "Return Down Return Down Down Return Return x space+d", "solved"),
    ("match", "Right Return Down Return Return a Return Up Escape Up Return", "swap_began"),
    ("shape", "Right Right Return Return space", "jumped"),
    ("snowball", "Right Right Right Return Return x x x x x Escape Up Return", "put_out"),
];

trait System {
    /// The program, with the sandbox's files.
    fn quarters(&self, sandbox: &Sandbox, line: &str) -> Command;
    fn has_window(&self) -> bool;
    /// The X server at which keys are pressed.
    fn desktop(&self) -> &Desktop;

    fn press(&self, chords: &str) {
        for chord in chords.split(' ') {
            assert!(self.desktop().xdotool(&format!("key --delay 60 {chord}")));
            sleep(Duration::from_secs(1));
        }
    }

    fn open(&self, mut command: Command) -> Running {
        wait_for("the last window to go", || !self.has_window());
        let arcade = Running(command.spawn().unwrap());
        wait_for("the window", || self.has_window());
        sleep(Duration::from_secs(4));
        arcade
    }
}

fn play_each_game(system: &dyn System) {
    let sandbox = Sandbox::new();
    let mut scores = Vec::new();
    for (game, keys, event) in GAMES {
        let _arcade = system.open(system.quarters(&sandbox, "--seed 6"));
        system.press(keys);
        let replay = || {
            let files = std::fs::read_dir(sandbox.path("data/replays")).ok()?.flatten();
            let mut names = files.map(|file| file.file_name().into_string().unwrap());
            names.find(|name| name.starts_with(game) && name.ends_with(".replay"))
        };
        wait_for(game, || replay().is_some());
        let run =
            sandbox.json(&format!("replay verify data/replays/{}", replay().unwrap())).remove(0);
        assert!(run["events"][event].as_u64() >= Some(1), "{run}");
        scores.push(run["score"].clone());
        sleep(Duration::from_secs(2));
    }
    let profile = sandbox.read_json("data/profile.json");
    assert_eq!(profile["tower"]["puzzles_by_rules"].as_object().unwrap().len(), 1);
    assert_eq!(
        ["shape", "snowball"].map(|game| profile[game]["career"]["best_distance"].clone()),
        scores[2..]
    );
}

/// The runs must be the ones that the Linux program finds, which `corpus.rs` checks.
fn verify_corpus(system: &dyn System) {
    let sandbox = Sandbox::new();
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus/rules-1");
    let listed = std::fs::read_to_string(corpus.join("runs.jsonl")).unwrap();
    let runs = listed.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let files: Vec<_> = runs.map(|run| run["file"].as_str().unwrap().to_owned()).collect();
    let line = format!("replay verify --json {}", files.join(" "));
    let [found, expected] =
        [system.quarters(&sandbox, &line), sandbox.command(&line)].map(|mut command| {
            String::from_utf8(command.current_dir(&corpus).output().unwrap().stdout).unwrap()
        });
    assert_eq!(found.lines().count(), 237);
    assert!(found.lines().eq(expected.lines()));
}

/// Sway, whose screen and keyboard are an X server's. The arcade is not told of that server.
struct Wayland {
    folder: Sandbox,
    _compositor: Running,
    desktop: Desktop,
}

impl Wayland {
    fn start() -> Self {
        let folder = Sandbox::new();
        let settings = "output X11-1 resolution 800x450\nxwayland disable\ndefault_border none\n";
        std::fs::write(folder.path("sway"), settings).unwrap();
        let desktop = Desktop::start();
        // Sway refuses to run as root, and in a user namespace of its own it is nobody.
        let mut sway = desktop.command("unshare --user sway");
        sway.arg("--config").arg(folder.path("sway"));
        sway.env("XDG_RUNTIME_DIR", folder.path("")).env("SWAYSOCK", folder.path("ipc"));
        sway.env("WLR_BACKENDS", "x11").env("WLR_RENDERER", "pixman");
        let wayland = Self { _compositor: Running(sway.spawn().unwrap()), folder, desktop };
        wait_for("sway", || {
            wayland.command("swaymsg -t get_version").output().unwrap().status.success()
        });
        wayland
    }

    fn connect(&self, command: &mut Command) {
        command
            .env("XDG_RUNTIME_DIR", self.folder.path(""))
            .env("SWAYSOCK", self.folder.path("ipc"));
        command.env("WAYLAND_DISPLAY", "wayland-1");
    }

    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        self.connect(command.args(words));
        command
    }
}

impl System for Wayland {
    fn quarters(&self, sandbox: &Sandbox, line: &str) -> Command {
        let mut command = sandbox.command(line);
        self.connect(&mut command);
        command
    }

    fn has_window(&self) -> bool {
        let tree = self.command("swaymsg -t get_tree").output().unwrap().stdout;
        String::from_utf8(tree).unwrap().contains(r#""app_id": "quarters""#)
    }

    fn desktop(&self) -> &Desktop {
        &self.desktop
    }
}

#[test]
#[ignore = "needs sway: scripts/test-platforms"]
fn wayland_plays_each_game_saves_and_verifies_the_corpus() {
    let wayland = Wayland::start();
    play_each_game(&wayland);
    verify_corpus(&wayland);
}

#[test]
#[ignore = "needs sway: scripts/test-platforms"]
fn wayland_has_the_rooms_link_on_its_clipboard() {
    if !is_isolated(wayland_has_the_rooms_link_on_its_clipboard) {
        return;
    }
    let wayland = Wayland::start();
    let sandbox = Sandbox::new();
    let _server = Process::server(&sandbox, "");
    let _arcade =
        wayland.open(wayland.quarters(&sandbox, &format!("host tower --server {SERVER}")));
    wayland.press("Return");
    let pasted = String::from_utf8(wayland.command("wl-paste").output().unwrap().stdout).unwrap();
    assert!(pasted.starts_with(&format!("http://{SERVER}/#join=")), "{pasted}");
}

/// Wine, on an X server of its own.
struct Windows {
    desktop: Desktop,
}

impl Windows {
    fn start(screen: &str) -> Self {
        Self { desktop: Desktop::of_size(screen) }
    }

    /// `program` is one of those in the folder that `QUARTERS_WINDOWS_BUILD` names.
    fn wine(&self, sandbox: &Sandbox, program: &str, line: &str) -> Command {
        let folder = PathBuf::from(std::env::var_os("QUARTERS_WINDOWS_BUILD").unwrap());
        let mut command = self.desktop.command("wine");
        command
            .arg(folder.join(program))
            .args(line.split_whitespace())
            .current_dir(sandbox.path(""));
        command.env("QUARTERS_DATA_DIR", "data").env("WINEDEBUG", "-all");
        command
    }
}

impl System for Windows {
    fn quarters(&self, sandbox: &Sandbox, line: &str) -> Command {
        self.wine(sandbox, "quarters.exe", line)
    }

    fn has_window(&self) -> bool {
        self.desktop.xdotool("search --onlyvisible --name ^Quarters$")
    }

    fn desktop(&self) -> &Desktop {
        &self.desktop
    }
}

#[test]
#[ignore = "needs Wine: scripts/test-platforms"]
fn windows_plays_each_game_saves_and_verifies_the_corpus() {
    let windows = Windows::start("800x550");
    let _manager = windows.desktop.start_window_manager();
    play_each_game(&windows);
    verify_corpus(&windows);
}

#[test]
#[ignore = "needs Wine: scripts/test-platforms"]
fn windows_fits_its_first_window_to_a_small_laptop() {
    let windows = Windows::start("1366x768");
    let _manager = windows.desktop.start_window_manager();
    let sandbox = Sandbox::new();
    let _arcade = windows.open(windows.quarters(&sandbox, ""));
    let described = windows.desktop.output_of("xwininfo -name Quarters");
    let number = |label: &str| -> u32 {
        let line = described.lines().find_map(|line| line.trim().strip_prefix(label));
        line.unwrap().trim().parse().unwrap()
    };
    let taskbar = 48;
    assert!(number("Absolute upper-left Y:") + number("Height:") <= 768 - taskbar, "{described}");
}

#[test]
#[ignore = "needs Wine: scripts/test-platforms"]
fn windows_prints_an_error_in_a_terminal_and_shows_it_in_a_dialog_elsewhere() {
    let windows = Windows::start("800x550");
    let sandbox = Sandbox::new();
    let mut in_terminal = windows.wine(&sandbox, "quarters.com", "replay play missing");
    assert_fails(in_terminal.stderr(Stdio::piped()), 1, "cannot read missing");

    // `start` gives a program no console and no handles, as Explorer does.
    let program =
        Path::new(&std::env::var_os("QUARTERS_WINDOWS_BUILD").unwrap()).join("quarters.exe");
    let mut start = windows.desktop.command("wine start /unix");
    start.arg(program).args(["replay", "play", "missing"]).current_dir(sandbox.path(""));
    let _start = windows.open(start);
    assert!(
        windows.desktop.xdotool("search --onlyvisible --name ^Quarters$ windowfocus key Return")
    );
    wait_for("the dialog to close", || !windows.has_window());
}
