use quarters_cabinet::{Menu, Picked, Row, Saved, Ui, cycle};
use quarters_canvas::Palette;
use quarters_canvas::glam::vec2;

use super::controls::ControlsScreen;
use super::hall;
use crate::input::Devices;
use crate::settings::{Graphics, Settings};
use crate::{GameEntry, Venue};

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
    controls: Option<ControlsScreen>,
}

/// What the screen leaves to the arcade.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SettingsChoice {
    Close,
    Export,
    Import,
}

#[derive(Clone, Copy)]
enum Item {
    Tilt,
    Calibrate,
    Other(SettingsChoice),
    Music,
    Effects,
    Fullscreen,
    Graphics,
    ShakeAndFlash,
    Palette,
    Speed,
    Controls { game: usize },
}

fn palette_name(palette: Palette) -> &'static str {
    match palette {
        Palette::Standard => "Standard",
        Palette::Protan => "Red-weak",
        Palette::Deutan => "Green-weak",
        Palette::Tritan => "Blue-weak",
    }
}

impl SettingsScreen {
    pub fn at_controls(game: usize) -> Self {
        Self { controls: Some(ControlsScreen::new(game)), ..Self::default() }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        games: &[GameEntry],
        settings: &mut Saved<Settings>,
        devices: &mut Devices,
        venue: Venue,
    ) -> Option<SettingsChoice> {
        let mut page = hall::draw_side_room(ui, vec2(560.0, 960.0));
        if let Some(controls) = &mut self.controls {
            if controls.show(ui, page, games, settings, devices).is_break() {
                self.controls = None;
            }
            return None;
        }

        let back = ui.header(&mut page, "Settings");
        ui.footer(&mut page, "Change");
        let mut rows = vec![
            Row::level(Item::Music, "Music", settings.music_volume.fraction()),
            Row::level(Item::Effects, "Effects", settings.effects_volume.fraction()),
            Row::switch(Item::Fullscreen, "Fullscreen", settings.fullscreen),
            Row::choice(Item::Graphics, "Graphics", settings.graphics.label()),
            Row::switch(Item::ShakeAndFlash, "Shake and flash", settings.shake_and_flash),
            Row::choice(Item::Palette, "Colour vision", palette_name(settings.palette)),
            Row::choice(Item::Speed, "Game speed", format!("{}%", settings.game_speed.percent())),
        ];
        if venue == Venue::Browser {
            rows.push(Row::switch(Item::Tilt, "Steer by tilt", settings.tilt));
            let lean = 0.5 + 0.5 * settings.steering(devices.tilt);
            rows.extend(
                settings.tilt.then(|| Row::level(Item::Calibrate, "Tap to centre tilt", lean)),
            );
            rows.push(Row::button(Item::Other(SettingsChoice::Export), "Export your profile"));
            rows.push(Row::button(Item::Other(SettingsChoice::Import), "Replace it with a file"));
        }
        let controls = |(game, entry): (_, &GameEntry)| {
            Row::button(Item::Controls { game }, format!("{} controls", entry.info.title))
        };
        let has_keys_to_bind = |(_, entry): &(_, &GameEntry)| !entry.info.actions.is_empty();
        rows.extend(games.iter().enumerate().filter(has_keys_to_bind).map(controls));
        let picked = self.menu.show(ui, page.inset(8.0), &rows);
        let choice = picked.and_then(|picked| self.apply(picked, settings, devices.tilt));
        choice.or(back.then_some(SettingsChoice::Close))
    }

    /// Each change sets a value rather than step it, so it means the same on another copy's file.
    fn apply(
        &mut self,
        Picked { id, step }: Picked<Item>,
        settings: &mut Saved<Settings>,
        tilt: Option<f32>,
    ) -> Option<SettingsChoice> {
        let now = Settings::clone(settings);
        match id {
            Item::Music => {
                settings.change(move |s| s.music_volume = now.music_volume.stepped(step))
            }
            Item::Effects => {
                settings.change(move |s| s.effects_volume = now.effects_volume.stepped(step))
            }
            Item::Fullscreen => settings.change(move |s| s.fullscreen = !now.fullscreen),
            Item::Graphics => {
                settings.change(move |s| s.graphics = cycle(&Graphics::ALL, now.graphics, step))
            }
            Item::ShakeAndFlash => {
                settings.change(move |s| s.shake_and_flash = !now.shake_and_flash)
            }
            Item::Palette => {
                settings.change(move |s| s.palette = cycle(&Palette::ALL, now.palette, step))
            }
            Item::Speed => settings.change(move |s| s.game_speed = now.game_speed.stepped(step)),
            Item::Controls { game } => self.controls = Some(ControlsScreen::new(game)),
            Item::Tilt => settings.change(move |s| s.tilt = !now.tilt),
            Item::Calibrate => settings.change(move |s| s.tilt_centre = tilt.unwrap_or(0.0)),
            Item::Other(choice) => return Some(choice),
        }
        None
    }
}
