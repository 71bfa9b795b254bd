//! Helpers for the tests of Uber Shape's cabinet.

mod by_ear;
mod career;
mod editor;
mod picture;
mod reachable_goals;
mod sound;

use quarters_cabinet::solo::{Career, ItemKind, ItemStatus};
use quarters_canvas::drawing::Drawing;
use quarters_canvas::drawing::Placement::{Fit, Stretch};
use quarters_canvas::glam::Vec2;
use quarters_canvas::{Quality, Viewport};
use quarters_rules::looping::watch_bots;
use quarters_rules::{Game, Seed};
use quarters_synth::testing;
use shape_rules::dimensions::{SIZE, SKY_COLORS, VIEW_AHEAD};
use shape_rules::{Look, Magnet, Pickup, PickupKind, World};

use super::*;
use crate::palette::PaletteColors;
use crate::shop::{HEAD_START, MAGNET, SHIELD};
use crate::world::sky::{COLORS, Sky};
use crate::world::theme::{Place, Theme};
use crate::world::{View, land};

const TICK: f32 = 1.0 / 60.0;

fn frame(game: &Runner) -> Frame<'_> {
    Frame::of(game, &[Occupant::Person])
}

/// A bot plays a run that is credited as a person's would be.
fn credited_run(save: &mut Saved<Save>, seed: u64, bot: &str) -> Runner {
    credited_run_of(save.setup(Course::Fresh), save, seed, bot)
}

fn credited_run_of(setup: Setup, save: &mut Saved<Save>, seed: u64, bot: &str) -> Runner {
    let mut scene = Scene::new(frame(&Runner::start(&setup, Seed(seed))), Some(save));
    watch_bots(&setup, Seed(seed), bot, |_, game, events: &[Event]| {
        for event in events.iter() {
            UberShape::credit(&mut scene, save, frame(game), event);
        }
    })
}

fn owning(items: &[(&ShopItem, u32)]) -> Saved<Save> {
    let owned = items.iter().map(|(item, count)| (item.id.into(), *count)).collect();
    let mut save = Saved::<Save>::default();
    save.rebase(Save { career: Career { owned, ..Career::default() }, ..Save::default() });
    save
}
