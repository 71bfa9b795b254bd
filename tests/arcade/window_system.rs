//! Tests the real window against what a desktop does to it: other keyboard layouts, a window
//! manager, a lost graphics device, the screen saver and a hard kill.

use std::thread::sleep;
use std::time::Duration;

use x11rb::protocol::screensaver::ConnectionExt;

use super::x_server::{Desktop, Running, times_logged, wait_for, wait_for_log};
use super::*;

const PAUSED: &str = r#"screen opened screen="pause""#;
/// A run that goes on for minutes with nobody at the controls.
const LONG_RUN: &str = "play shape --bot 5 --seed 1";

fn geometry(desktop: &Desktop) -> String {
    let described = desktop.output_of("xdotool search --name Quarters getwindowgeometry");
    described.lines().skip(1).collect()
}

#[test]
fn escape_pauses_wherever_the_system_has_put_it() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::new();
    let _arcade = desktop.open(&sandbox, LONG_RUN);
    // The first key from xdotool makes the server switch keyboards, and forget any earlier layout.
    desktop.press("x");
    assert!(desktop.command("setxkbmap us -option caps:swapescape").status().unwrap().success());
    let caps_lock_keycode = "66";
    desktop.press(caps_lock_keycode);
    wait_for_log(&sandbox, PAUSED, 1);
}

#[test]
fn the_layouts_labels_are_known_before_any_press() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::new();
    assert!(desktop.command("setxkbmap fr").status().unwrap().success());
    let _arcade = desktop.open(&sandbox, "");
    wait_for_log(&sandbox, "KeyLabel { key: KeyW, types: 'z' }", 1);
}

#[test]
fn the_window_fits_a_small_screen_and_then_opens_as_it_was_left() {
    let desktop = Desktop::of_size("1024x600");
    let _manager = desktop.start_window_manager();
    let sandbox = Sandbox::new();
    let mut arcade = desktop.open(&sandbox, "");
    assert!(geometry(&desktop).ends_with("888x499"), "{}", geometry(&desktop));
    assert!(desktop.xdotool("search --name Quarters windowsize 500 300 windowmove 120 90 sleep 2"));
    let left_as = geometry(&desktop);
    assert!(left_as.ends_with("500x300"));
    arcade.signal("TERM");
    arcade.expect_clean_exit();

    let arcade = desktop.open(&sandbox, "");
    assert_eq!(geometry(&desktop), left_as);
    drop(arcade);
    let smaller = Desktop::of_size("560x315");
    let _arcade = smaller.open(&sandbox, "");
    assert!(geometry(&smaller).ends_with("640x360"), "{}", geometry(&smaller));
}

#[test]
fn the_click_that_gives_the_window_its_focus_does_nothing_else() {
    let desktop = Desktop::of_size("1024x600");
    let _manager = desktop.start_window_manager();
    let sandbox = Sandbox::new();
    let _arcade = desktop.open(&sandbox, LONG_RUN);
    desktop.xdotool("search --name Quarters windowmove 0 0 windowsize 800 450 sleep 1");
    let _other = Running(desktop.command("xmessage -geometry +900+500 Other").spawn().unwrap());
    wait_for_log(&sandbox, PAUSED, 1);

    let click_leave =
        "search --name Quarters mousemove --window %1 400 335 sleep 0.5 click 1 sleep 2";
    assert!(desktop.xdotool(click_leave));
    assert_eq!(times_logged(&sandbox, "run ended"), 0);
    assert!(desktop.xdotool(click_leave));
    wait_for_log(&sandbox, "run ended", 1);
}

#[test]
fn a_lost_graphics_device_pauses_the_game_and_is_replaced() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::new();
    let mut arcade = desktop.open(&sandbox, LONG_RUN);
    sleep(Duration::from_secs(1));
    arcade.signal("USR1");
    wait_for_log(&sandbox, PAUSED, 1);
    wait_for_log(&sandbox, "graphics adapter opened", 2);
    desktop.press("Up Return");
    wait_for_log(&sandbox, "run ended", 1);
    arcade.signal("TERM");
    arcade.expect_clean_exit();
}

#[test]
fn a_run_with_no_keys_pressed_holds_off_the_screen_saver() {
    let desktop = Desktop::start();
    let (server, screen) = x11rb::connect(Some(&desktop.display)).unwrap();
    let root = x11rb::connection::Connection::setup(&server).roots[screen].root;
    let idle = || server.screensaver_query_info(root).unwrap().reply().unwrap().ms_since_user_input;
    wait_for("the server to idle", || idle() > 2000);
    let sandbox = Sandbox::new();
    let _arcade = desktop.open(&sandbox, LONG_RUN);
    wait_for("the idle time to start again", || idle() < 2000);
}

#[test]
fn a_real_opengl_adapter_is_chosen_over_a_software_vulkan_one() {
    let sandbox = Sandbox::new();
    let backend = |renderer: &str| {
        let mut shot = sandbox.command("shot --screen settings --size 64x36 --out shot.png");
        // Mesa then gives its software OpenGL this name, by which wgpu judges an adapter.
        shot.env("force_gl_renderer", renderer).env("QUARTERS_LOG", "quarters_render=info");
        String::from_utf8(shot.output().unwrap().stderr).unwrap()
    };
    assert!(backend("llvmpipe").contains("backend=Vulkan"));
    assert!(backend("Acme Graphics 9000").contains("backend=Gl"));
}

#[test]
fn a_hard_kill_leaves_the_runs_replay_for_the_next_start() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::new();
    let files = || -> Vec<_> {
        let entries = std::fs::read_dir(sandbox.path("data/replays")).into_iter().flatten();
        entries.map(|entry| entry.unwrap().path().display().to_string()).collect()
    };
    let arcade = desktop.open(&sandbox, LONG_RUN);
    wait_for("a part of the run", || files().iter().any(|file| file.ends_with(".unfinished")));
    drop(arcade);
    let _arcade = desktop.open(&sandbox, "");
    let [file] = &files()[..] else { panic!("{:?}", files()) };
    assert!(file.ends_with(".replay"));
    assert!(sandbox.json(&format!("replay verify {file}"))[0]["ticks"].as_u64() >= Some(180));
}
