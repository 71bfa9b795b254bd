//! `quarters shot`: draws one frame of a run, a replay or a menu to a PNG file, with no window,
//! or describes it.
//! `arcade_at_tick`, which `quarters bench` also uses, makes an arcade at a chosen tick.

use std::time::Duration;

use anyhow::Context;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::{App, MemoryStore};
use quarters_platform::unix_time;
use quarters_render::{Gpu, Offscreen, Pacing};
use quarters_rules::{Seed, Ticks};
use quarters_shell::{Arcade, GameEntry, Opening, OpeningError, Surroundings, Venue};
use serde_json::Value;

use super::args::ShotArgs;
use super::files;
use super::output::{Failure, print_line};
use crate::GAMES;

/// A frame this long ends exactly where the last tick did, and starts no other.
const ALMOST_A_TICK: Duration = Duration::from_nanos(16_666_666);
/// Long enough for a menu to have eased in.
const MENU_SETTLING_FRAMES: u32 = 100;

pub fn screenshot(args: &ShotArgs) -> Result<(), Failure> {
    if let Some(out) = &args.out {
        files::check_destination(out)?;
    }
    let mut arcade = open(args)?;
    let zoom = arcade.window_settings().zoom();
    let viewport = Viewport { zoom, ..Viewport::new(args.size.x, args.size.y, 1.0) };
    let mut canvas = Canvas::new(viewport, Quality::High);
    for _ in 0..if args.screen.is_some() { MENU_SETTLING_FRAMES } else { 1 } {
        canvas.begin(viewport, args.quality);
        arcade.frame(ALMOST_A_TICK, &mut canvas, &mut Cues::default());
    }
    if let Some(out) = &args.out {
        let gpu = pollster::block_on(Gpu::headless())?;
        let mut picture = Offscreen::new(gpu, args.size, Pacing::Complete)?;
        picture.draw(&canvas)?;
        let mut png = Vec::new();
        picture.read()?.write_png(&mut png)?;
        files::write(out, &png)?;
    }
    match arcade.description() {
        Some(description) if args.describe => print_line(description.to_json()),
        _ => Ok(()),
    }
}

fn open(args: &ShotArgs) -> Result<Arcade, Failure> {
    let request = args.choices.request(Seed::default());
    let ticks = Ticks(args.tick.unwrap_or(0));
    let settings = args.settings.clone().unwrap_or_default();
    let mut arcade = arcade_with_settings(settings.into()).map_err(Failure::usage)?;
    if let Some(path) = &args.replay {
        let (game, bytes) = files::read_replay(path)?;
        go_to(&mut arcade, game, &Opening::Replay(&bytes), ticks)
            .with_context(|| files::name(path))?;
    } else {
        let opening = match &args.screen {
            Some(name) => Opening::Screen(name, &request),
            None => Opening::Run(&request),
        };
        go_to(&mut arcade, args.game.unwrap_or(&GAMES[0]), &opening, ticks)
            .map_err(Failure::usage)?;
    }
    Ok(arcade)
}

/// An arcade so many ticks into `opening`.
pub fn arcade_at_tick(
    game: &GameEntry,
    opening: &Opening,
    ticks: Ticks,
) -> Result<Arcade, OpeningError> {
    let mut arcade = new_arcade();
    go_to(&mut arcade, game, opening, ticks)?;
    Ok(arcade)
}

/// An arcade whose settings have these fields, or else what is wrong with them.
pub fn arcade_with_settings(fields: Value) -> Result<Arcade, String> {
    let mut arcade = new_arcade();
    arcade.replace_settings(fields).map_err(|cause| format!("bad --settings: {cause}"))?;
    Ok(arcade)
}

/// It has a new profile of its own, so a picture never depends on, or changes, a player's files.
fn new_arcade() -> Arcade {
    let store = Box::new(MemoryStore::default());
    Arcade::new(
        GAMES,
        Surroundings { store, seed: Seed::default(), unix_time, venue: Venue::Desktop },
    )
}

fn go_to(
    arcade: &mut Arcade,
    game: &GameEntry,
    opening: &Opening,
    ticks: Ticks,
) -> Result<(), OpeningError> {
    arcade.open(game, opening)?;
    Ok(arcade.skip(ticks)?)
}
