use std::ops::ControlFlow;

use quarters_cabinet::{Menu, Picked, Row, Saved, Ui, cycle};
use quarters_canvas::glam::vec2;

use super::controls::ControlsScreen;
use super::hall;
use crate::GameEntry;
use crate::input::Devices;
use crate::settings::{Graphics, Settings};

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
    controls: Option<ControlsScreen>,
}

#[derive(Clone, Copy)]
enum Item {
    Music,
    Effects,
    Fullscreen,
    Graphics,
    ShakeAndFlash,
    Controls { game: usize },
}

impl SettingsScreen {
    pub fn at_controls(game: usize) -> Self {
        Self { controls: Some(ControlsScreen::new(game)), ..Self::default() }
    }

    /// Breaks when the player leaves.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        games: &[GameEntry],
        settings: &mut Saved<Settings>,
        devices: &mut Devices,
    ) -> ControlFlow<()> {
        hall::draw_room(ui.canvas, ui.scenery_time());
        ui.dim(0.55);
        ui.canvas.end_backdrop();
        let mut page = ui.page().at_most(vec2(560.0, 660.0));
        if let Some(controls) = &mut self.controls {
            if controls.show(ui, page, games, settings, devices).is_break() {
                self.controls = None;
            }
            return ControlFlow::Continue(());
        }

        let back = ui.header(&mut page, "Settings");
        ui.footer(&mut page, "Change");
        let mut rows = vec![
            Row::level(Item::Music, "Music", settings.music_volume.fraction()),
            Row::level(Item::Effects, "Effects", settings.effects_volume.fraction()),
            Row::switch(Item::Fullscreen, "Fullscreen", settings.fullscreen),
            Row::choice(Item::Graphics, "Graphics", settings.graphics.label()),
            Row::switch(Item::ShakeAndFlash, "Shake and flash", settings.shake_and_flash),
        ];
        let controls = |(game, entry): (_, &GameEntry)| {
            Row::button(Item::Controls { game }, format!("{} controls", entry.info.title))
        };
        let has_keys_to_bind = |(_, entry): &(_, &GameEntry)| !entry.info.actions.is_empty();
        rows.extend(games.iter().enumerate().filter(has_keys_to_bind).map(controls));
        if let Some(picked) = self.menu.show(ui, page.inset(8.0), &rows) {
            self.apply(picked, settings);
        }
        if back { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Each change sets a value rather than step it, so it means the same on another copy's file.
    fn apply(&mut self, Picked { id, step }: Picked<Item>, settings: &mut Saved<Settings>) {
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
            Item::Controls { game } => self.controls = Some(ControlsScreen::new(game)),
        }
    }
}
