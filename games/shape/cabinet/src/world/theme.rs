//! What each world looks and sounds like.

use quarters_canvas::Color;
use quarters_canvas::motion::{ease, progress};
use quarters_canvas::sound::Tune;
use shape_rules::{Runner, World};

use crate::sounds;

/// A world's scenery rises from the horizon, or sinks behind it, within this distance of a border.
const BORDER_FADE: f32 = 16.0;

pub struct Theme {
    /// It is mixed into the sky's tint on the land.
    pub hue: Color,
    /// The top of the ground, and what lies under it, by day.
    pub turf: Color,
    pub earth: Color,
    pub skyline: Skyline,
    /// The ids of the sprites in the middle distance, near the course, in the earth and in front.
    pub landmarks: &'static [&'static str],
    pub plants: &'static [&'static str],
    pub buried: &'static [&'static str],
    pub foreground: &'static [&'static str],
    /// How hilly the land is, from 0 to 1.
    pub relief: f32,
    pub weather: Weather,
    pub life: Life,
    pub tune: &'static Tune,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skyline {
    Downs,
    Mesas,
    Chimneys,
    Peaks,
    Shards,
    Towers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weather {
    Seeds,
    Sand,
    Rain,
    Snow,
    RisingSparks,
    Blossom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Sheep,
    Camels,
    Airships,
    Kites,
    Jellyfish,
    Dragon,
}

static THEMES: [Theme; 6] = [
    Theme {
        hue: Color::hex(0x58b868),
        turf: Color::hex(0x4f9a58),
        earth: Color::hex(0x4a3428),
        skyline: Skyline::Downs,
        landmarks: &["mill", "cottage", "spires", "mill", "cottage"],
        plants: &["poplar", "oak", "bushes", "oak"],
        buried: &["pebbles", "fossil", "pebbles", "pot"],
        foreground: &["grass", "flowers", "grass"],
        relief: 1.0,
        weather: Weather::Seeds,
        life: Life::Sheep,
        tune: &sounds::RUN,
    },
    Theme {
        hue: Color::hex(0xff9a3a),
        turf: Color::hex(0xc98f4e),
        earth: Color::hex(0x6e3f2a),
        skyline: Skyline::Mesas,
        landmarks: &["pyramid", "arches", "columns", "obelisk", "dome"],
        plants: &["cactus", "palm", "rocks", "rocks"],
        buried: &["bones", "pot", "pebbles"],
        foreground: &["agave", "rocks"],
        relief: 0.8,
        weather: Weather::Sand,
        life: Life::Camels,
        tune: &sounds::DUNES,
    },
    Theme {
        hue: Color::hex(0x3f8f96),
        turf: Color::hex(0x5d7480),
        earth: Color::hex(0x24343f),
        skyline: Skyline::Chimneys,
        landmarks: &["crane", "lighthouse", "gear", "clock-tower", "crane"],
        plants: &["warehouse", "crates", "lamp-post"],
        buried: &["gear", "pipe", "bones"],
        foreground: &["bollards", "crates"],
        relief: 0.0,
        weather: Weather::Rain,
        life: Life::Airships,
        tune: &sounds::QUAY,
    },
    Theme {
        hue: Color::hex(0xcfe4ff),
        turf: Color::hex(0xa9c2e4),
        earth: Color::hex(0x39476e),
        skyline: Skyline::Peaks,
        landmarks: &["island", "stupa", "island", "pine"],
        plants: &["pine", "flags", "pine", "rocks"],
        buried: &["fossil", "pebbles", "crystals"],
        foreground: &["rocks", "pine"],
        relief: 1.0,
        weather: Weather::Snow,
        life: Life::Kites,
        tune: &sounds::HEIGHTS,
    },
    Theme {
        hue: Color::hex(0x8a4fd6),
        turf: Color::hex(0x6b4aa6),
        earth: Color::hex(0x2a1a4a),
        skyline: Skyline::Shards,
        landmarks: &["toadstool", "upturned-tree", "toadstool", "crystals"],
        plants: &["crystals", "fern", "fern"],
        buried: &["crystals", "fossil", "bones"],
        foreground: &["crystals", "fern"],
        relief: 0.7,
        weather: Weather::RisingSparks,
        life: Life::Jellyfish,
        tune: &sounds::HOLLOW,
    },
    Theme {
        hue: Color::hex(0xe0587a),
        turf: Color::hex(0x8f4a5e),
        earth: Color::hex(0x3a1c30),
        skyline: Skyline::Towers,
        landmarks: &["pagoda", "moon-gate", "pagoda", "tea-house"],
        plants: &["bamboo", "tea-house", "lamp-post", "bamboo"],
        buried: &["pipe", "pot", "pebbles"],
        foreground: &["bamboo", "grass"],
        relief: 0.15,
        weather: Weather::Blossom,
        life: Life::Dragon,
        tune: &sounds::CITY,
    },
];

impl Theme {
    pub fn of(world: World) -> &'static Self {
        &THEMES[world as usize]
    }
}

/// A world, and how much of it shows.
#[derive(Clone, Copy)]
pub struct Place {
    pub theme: &'static Theme,
    /// From 0 on a border between two worlds to 1 well inside one.
    pub presence: f32,
}

impl Place {
    pub fn inside(world: World) -> Self {
        Self { theme: Theme::of(world), presence: 1.0 }
    }

    pub fn of(game: &Runner, distance: f64) -> Self {
        let Some(visit) = game.route().map(|route| route.visit()) else {
            return Self::inside(game.world());
        };
        let come = if visit.start > 0.0 { distance - visit.start } else { f64::MAX };
        let to_border = come.min(visit.end - distance) as f32;
        let presence = ease::sine_out(progress(to_border, 0.0, BORDER_FADE));
        Self { theme: Theme::of(visit.world), presence }
    }

    /// One of the theme's colours, which gives way to `neutral` at a border.
    pub fn color(&self, own: Color, neutral: Color) -> Color {
        neutral.mix(own, self.presence)
    }
}
