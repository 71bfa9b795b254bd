//! Measures flashes in rendered frames, against success criterion 2.3.1 of WCAG 2.2.
//!
//! A flash is a pair of opposing changes. More than three in a second fail, if those that come at
//! once cover over a quarter of any 10° of the view, which WCAG takes as a third of the screen each
//! way. Changes come at once if they go the same way on the same frame.

use std::collections::VecDeque;

use quarters::cli::arcade_at_tick;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::App;
use quarters_render::{Gpu, Offscreen, Pacing};
use quarters_rules::{Seed, Ticks};
use quarters_session::RunRequest;
use quarters_shell::Opening;
use serde_json::{Value, json};

use super::driver::{FRAME, game};

const WIDTH: usize = 192;
const HEIGHT: usize = 108;
const FRAMES_PER_SECOND: usize = 60;
const MAX_CHANGES: usize = 6;
const MAX_SHARE: f32 = 0.25;

/// Counts the swings of one pixel's measure.
#[derive(Clone, Default)]
struct Swings {
    /// The furthest that the measure has gone since the last change, and whether that was upward.
    extreme: Option<(f32, bool)>,
    /// The frames of the last second on which it changed.
    changes: VecDeque<usize>,
}

impl Swings {
    /// `is_change` is given the lower and the higher of two values. If the pixel has just changed once
    /// too often, this says whether that was upward.
    fn add(&mut self, frame: usize, value: f32, is_change: fn(f32, f32) -> bool) -> Option<bool> {
        let (extreme, is_rising) = self.extreme.get_or_insert((value, true));
        if (value > *extreme) == *is_rising {
            *extreme = value;
        } else if is_change(value.min(*extreme), value.max(*extreme)) {
            (*extreme, *is_rising) = (value, !*is_rising);
            self.changes.push_back(frame);
        }
        self.changes.pop_front_if(|first| *first + FRAMES_PER_SECOND <= frame);
        let is_now = self.changes.back() == Some(&frame);
        (is_now && self.changes.len() > MAX_CHANGES).then_some(*is_rising)
    }
}

fn linear(channel: u8) -> f32 {
    let value = f32::from(channel) / 255.0;
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

/// The largest share of any third of the screen that flashes at once, in brightness or in red.
fn worst_share(frames: impl Iterator<Item = Vec<[u8; 3]>>) -> f32 {
    let linear: [f32; 256] = std::array::from_fn(|channel| linear(channel as u8));
    let mut swings = vec![[Swings::default(), Swings::default()]; WIDTH * HEIGHT];
    let mut worst = 0.0_f32;
    for (frame, pixels) in frames.enumerate() {
        let mut directions = Vec::new();
        for (pixel, [brightness, redness]) in pixels.iter().zip(&mut swings) {
            let [red, green, blue] = pixel.map(|channel| linear[usize::from(channel)]);
            let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
            let is_saturated_red = red >= 0.8 * (red + green + blue);
            let red = if is_saturated_red { 320.0 * (red - green - blue) } else { 0.0 };
            let in_brightness =
                brightness.add(frame, luminance, |low, high| high - low >= 0.1 && low < 0.8);
            let in_red = redness.add(frame, red, |low, high| high - low > 20.0);
            directions.push(in_brightness.or(in_red));
        }
        for is_rising in [false, true] {
            let is_flashing = Vec::from_iter(directions.iter().map(|&it| it == Some(is_rising)));
            worst = worst.max(largest_share(&is_flashing));
        }
    }
    worst
}

fn largest_share(is_flashing: &[bool]) -> f32 {
    let (width, height) = (WIDTH / 3, HEIGHT / 3);
    let mut most = 0;
    for top in (0..=HEIGHT - height).step_by(height / 4) {
        for left in (0..=WIDTH - width).step_by(width / 4) {
            let rows = is_flashing.chunks(WIDTH).skip(top).take(height);
            most =
                most.max(rows.flat_map(|row| &row[left..left + width]).filter(|&&it| it).count());
        }
    }
    most as f32 / (width * height) as f32
}

#[test]
fn four_flashes_a_second_fail_and_three_or_a_small_or_a_faint_one_pass() {
    let strobe = |per_second: usize, columns: usize, colours: [[u8; 3]; 2]| {
        worst_share((0..120).map(|frame| {
            let lit = colours[2 * frame * per_second / FRAMES_PER_SECOND % 2];
            (0..WIDTH * HEIGHT).map(|at| if at % WIDTH < columns { lit } else { [0; 3] }).collect()
        }))
    };
    let black_and_white = [[0; 3], [255; 3]];
    assert_eq!(strobe(4, WIDTH, black_and_white), 1.0);
    assert_eq!(strobe(3, WIDTH, black_and_white), 0.0);
    assert_eq!(strobe(4, 8, black_and_white), 0.125);
    assert_eq!(strobe(4, WIDTH, [[100; 3], [120; 3]]), 0.0);
    assert_eq!(strobe(4, WIDTH, [[200, 0, 0], [100; 3]]), 1.0);
}

/// Four seconds of the best bot's play, with every effect on.
fn share_in(id: &str, setup: Value, from_second: u32) -> f32 {
    let bots = vec!["5".to_owned(); if id == "tower" { 2 } else { 1 }];
    let setup = setup.as_object().unwrap().clone();
    let request = RunRequest { setup, bots, seed: Seed(1), rules: None };
    let mut arcade =
        arcade_at_tick(game(id), &Opening::Run(&request), Ticks::seconds(from_second)).unwrap();
    let viewport = Viewport::new(WIDTH as u32, HEIGHT as u32, 0.1);
    let gpu = pollster::block_on(Gpu::headless()).unwrap();
    let mut picture = Offscreen::new(gpu, viewport.pixels, Pacing::Complete).unwrap();
    let mut canvas = Canvas::new(viewport, Quality::High);
    worst_share((0..4 * FRAMES_PER_SECOND).map(|_| {
        canvas.begin(viewport, Quality::High);
        arcade.frame(FRAME, &mut canvas, &mut Cues::default());
        assert!(canvas.is_in_play, "{id} has ended");
        picture.draw(&canvas).unwrap();
        picture.read().unwrap().pixels
    }))
}

#[test]
fn the_busiest_scenes_flash_less_than_wcag_allows() {
    let shares = [
        share_in("tower", json!({"classes": ["sapper", "sapper"]}), 40),
        share_in(
            "match",
            json!({"mode": "practice", "stage": 6, "phase": 5, "difficulty": "lunatic"}),
            10,
        ),
        share_in("shape", json!({"course": "grand-finale"}), 6),
        share_in("shape", json!({}), 200),
        share_in("snowball", json!({"jump": true}), 240),
    ];
    println!("{shares:?}");
    assert!(shares.iter().all(|&share| share <= MAX_SHARE), "{shares:?}");
}
