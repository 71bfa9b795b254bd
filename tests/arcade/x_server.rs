//! Helpers for tests of the real window: an X server of its own, and processes that end with the test.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::*;

/// Generous, as the machine may be busy. A passing test never waits this long.
const TIMEOUT: Duration = Duration::from_secs(120);

/// Ends its process when dropped, so that a failed test leaves nothing running.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Running {
    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("kill")
                .args(["-s", name, &self.0.id().to_string()])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn expect_clean_exit(&mut self) {
        wait_for("the arcade to quit", || self.0.try_wait().unwrap().is_some());
        assert!(self.0.wait().unwrap().success());
    }
}

pub struct Desktop {
    pub display: String,
    _server: Running,
}

impl Desktop {
    pub fn start() -> Self {
        Self::of_size("800x450")
    }

    pub fn of_size(size: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(format!("-displayfd 1 -nolisten tcp -noreset -screen 0 {size}x24").split(' '));
        let mut server =
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), _server: Running(server) }
    }

    pub fn xdotool(&self, line: &str) -> bool {
        let mut xdotool = Command::new("xdotool");
        xdotool
            .args(line.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is installed")
            .status
            .success()
    }

    /// A command for this display. `line` is split at spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).env("DISPLAY", &self.display).stderr(Stdio::null());
        command
    }

    pub fn start_window_manager(&self) -> Running {
        let manager = Running(self.command("openbox --sm-disable").spawn().unwrap());
        wait_for("the window manager", || self.xdotool("get_num_desktops"));
        manager
    }

    pub fn output_of(&self, line: &str) -> String {
        String::from_utf8(self.command(line).output().unwrap().stdout).unwrap()
    }

    /// Opens the arcade with its log in the sandbox's file `log`.
    pub fn open(&self, sandbox: &Sandbox, line: &str) -> Running {
        self.open_with(sandbox, sandbox.command(line))
    }

    pub fn open_with(&self, sandbox: &Sandbox, mut command: Command) -> Running {
        command.env("DISPLAY", &self.display).env("QUARTERS_LOG", "error,quarters=debug");
        let log = std::fs::File::create(sandbox.path("log")).unwrap();
        let arcade = Running(command.stderr(log).spawn().unwrap());
        wait_for("the window", || {
            self.xdotool("search --name Quarters") && self.xdotool("getwindowfocus getwindowname")
        });
        arcade
    }

    pub fn press(&self, keys: &str) {
        for key in keys.split(' ') {
            assert!(self.xdotool(&format!("key {key} sleep 0.3")));
        }
    }
}

pub fn wait_for(what: &str, mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < TIMEOUT, "gave up waiting for {what}");
        sleep(Duration::from_millis(100));
    }
}

/// How often the log of [`Desktop::open`] has said something.
pub fn times_logged(sandbox: &Sandbox, text: &str) -> usize {
    std::fs::read_to_string(sandbox.path("log")).unwrap().matches(text).count()
}

#[track_caller]
pub fn wait_for_log(sandbox: &Sandbox, text: &str, times: usize) {
    wait_for(text, || times_logged(sandbox, text) >= times);
}
