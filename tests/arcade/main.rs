//! Tests of the finished program. They share one binary, because each extra binary costs a link.
//! This file holds `Sandbox`, which runs the program in a temporary folder, and shared checks.

mod assists;
#[cfg(target_os = "linux")]
mod at_spi;
#[cfg(all(target_os = "linux", feature = "online"))]
mod awkward_networks;
mod command_line;
mod corpus;
mod drawing;
mod driver;
mod flashes;
mod formats;
mod fuzz;
mod kills;
mod languages;
mod large_text;
mod layouts;
mod leaving;
mod match_made;
mod media;
mod monkey;
mod navigation;
#[cfg(all(target_os = "linux", feature = "online"))]
mod network;
mod one_switch;
mod online;
#[cfg(all(target_os = "linux", feature = "online"))]
mod other_desktops;
mod phone;
#[cfg(all(target_os = "linux", feature = "online"))]
mod quick_match;
mod ranking;
#[cfg(all(target_os = "linux", feature = "online"))]
mod release_1;
mod replay_list;
mod replays;
mod rollback;
mod rules_versions;
mod saves;
#[cfg(all(target_os = "linux", feature = "online"))]
mod score_commands;
#[cfg(feature = "online")]
mod score_screens;
mod screen_readers;
mod shape;
mod shape_courses;
mod snowball;
mod text_fit;
mod tower;
mod tower_career;
mod tower_editor;
mod tower_modes;
mod transitions;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod window_system;
#[cfg(target_os = "linux")]
mod x_server;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A folder of its own to run the program in, with no display.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `line` is split at spaces.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quarters"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.env("QUARTERS_DATA_DIR", self.path("data")).env("XDG_RUNTIME_DIR", self.0.path());
        command.env("LANGUAGE", "en").env_remove("QUARTERS_LANGUAGE");
        command.env_remove("DBUS_SESSION_BUS_ADDRESS").env_remove("AT_SPI_BUS_ADDRESS");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    /// Runs a command that must succeed, and returns its output.
    #[track_caller]
    fn run(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        assert!(status.success(), "{line}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    #[track_caller]
    fn json(&self, line: &str) -> Vec<Value> {
        self.run(&format!("{line} --json"))
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    fn read_json(&self, name: &str) -> Value {
        serde_json::from_slice(&std::fs::read(self.path(name)).unwrap()).unwrap()
    }

    /// Copies a file in from `tests/samples`.
    fn add_sample(&self, sample: &str, name: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::copy(
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(sample),
            self.path(name),
        )
        .unwrap();
    }
}

/// One field of each run, in rising order.
fn sorted(runs: &[Value], field: &str) -> Vec<u64> {
    let mut values: Vec<_> = runs.iter().map(|run| run[field].as_u64().unwrap()).collect();
    values.sort();
    values
}

/// Checks that a command fails with this status and one line that names the cause.
#[track_caller]
fn assert_fails(command: &mut Command, status: i32, cause: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(status), 1), "{message}");
    assert!(message.starts_with("quarters: ") && message.contains(cause), "{message}");
}
