//! `quarters shot`: draws one frame of a run, a replay or a menu to a PNG file, with no window.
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

use super::args::ShotArgs;
use super::files;
use super::output::Failure;
use crate::GAMES;

/// A frame this long ends exactly where the last tick did, and starts no other.
const ALMOST_A_TICK: Duration = Duration::from_nanos(16_666_666);
/// Long enough for a menu to have eased in.
const MENU_SETTLING_FRAMES: u32 = 100;

pub fn screenshot(args: &ShotArgs) -> Result<(), Failure> {
    files::check_destination(&args.out)?;
    let request = args.choices.request(Seed::default());
    let ticks = Ticks(args.tick.unwrap_or(0));
    let mut arcade = if let Some(path) = &args.replay {
        let (game, bytes) = files::read_replay(path)?;
        arcade_at_tick(game, &Opening::Replay(&bytes), ticks).with_context(|| files::name(path))?
    } else {
        let opening = match &args.screen {
            Some(name) => Opening::Screen(name, &request),
            None => Opening::Run(&request),
        };
        arcade_at_tick(args.game.unwrap_or(&GAMES[0]), &opening, ticks).map_err(Failure::usage)?
    };
    let frames = if args.screen.is_some() { MENU_SETTLING_FRAMES } else { 1 };

    let mut picture =
        Offscreen::new(pollster::block_on(Gpu::headless())?, args.size, Pacing::Complete)?;
    let viewport = Viewport::new(args.size.x, args.size.y, 1.0);
    let mut canvas = Canvas::new(viewport, Quality::High);
    for _ in 0..frames {
        canvas.begin(viewport, args.quality);
        arcade.frame(ALMOST_A_TICK, &mut canvas, &mut Cues::default());
    }
    picture.draw(&canvas)?;
    let mut png = Vec::new();
    picture.read()?.write_png(&mut png)?;
    Ok(files::write(&args.out, &png)?)
}

/// An arcade so many ticks into `opening`. It has a new profile of its own, so a picture never
/// depends on, or changes, a player's files.
pub fn arcade_at_tick(
    game: &GameEntry,
    opening: &Opening,
    ticks: Ticks,
) -> Result<Arcade, OpeningError> {
    let store = Box::new(MemoryStore::default());
    let mut arcade = Arcade::new(
        GAMES,
        Surroundings { store, seed: Seed::default(), unix_time, venue: Venue::Desktop },
    );
    arcade.open(game, opening)?;
    arcade.skip(ticks)?;
    Ok(arcade)
}
