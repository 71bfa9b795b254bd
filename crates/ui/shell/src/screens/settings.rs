//! The settings screen: volumes, language, display, colour vision, game speed, rumble and ways to the
//! accessibility screen and each game's controls. In a browser it also has tilt steering, and the export and import of the profile.

use quarters_cabinet::theme::SPACE;
use quarters_cabinet::{Menu, Picked, Row, Ui, cycle};
use quarters_canvas::Palette;
use quarters_canvas::glam::vec2;
use quarters_host::{PadId, PlatformRequest};
use quarters_text::{Language, lookup, text};

use super::{AccessibilityScreen, ControlsScreen, PadSetupScreen, names};
use crate::context::Context;
use crate::settings::{Graphics, Settings};
use crate::stack::{Screen, Transition};
use crate::widgets::hall;
use crate::{GameEntry, Venue};

pub struct SettingsScreen {
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    Setting(Setting),
    Language,
    Accessibility,
    Export,
    Import,
    SetUpPad(PadId),
    Controls(&'static GameEntry),
}

#[derive(Clone, Copy)]
enum Setting {
    Music,
    Effects,
    Fullscreen,
    Graphics,
    ShakeAndFlash,
    Palette,
    Speed,
    Tilt,
    TiltCentre,
    Rumble,
}

impl SettingsScreen {
    pub fn new() -> Box<Self> {
        Box::new(Self { menu: Menu::default() })
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        names::SETTINGS
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.cues.music = context.frame.last_music;
        let mut page = hall::draw_menu_backdrop(ui, vec2(560.0, 960.0));
        let goes_back = ui.header(&mut page, text!("shell-settings-heading"));
        ui.footer(&mut page, text!("shell-hint-change"));
        if let Some(Picked { id, step }) = self.menu.show(ui, page.inset(SPACE), &rows(context)) {
            match id {
                Item::Setting(setting) => change(setting, step, context),
                Item::Language => change_language(step, context),
                Item::Accessibility => {
                    return Some(Transition::push(AccessibilityScreen::new()).in_place());
                }
                Item::Export => context.export_profile(),
                Item::SetUpPad(pad) => return Some(Transition::push(PadSetupScreen::new(pad))),
                Item::Import => context.requests.push(PlatformRequest::PickFile),
                Item::Controls(game) => {
                    return Some(Transition::push(ControlsScreen::new(game)).in_place());
                }
            }
        }
        goes_back.then(Transition::pop)
    }
}

fn rows(context: &Context) -> Vec<Row<Item>> {
    let settings = &context.data.settings;
    let item = Item::Setting;
    let music = settings.music_volume.fraction();
    let effects = settings.effects_volume.fraction();
    let graphics = graphics_label(settings.graphics);
    let shakes = settings.shake_and_flash;
    let palette = palette_label(settings.palette);
    let speed = text!("percent", percent = settings.game_speed.percent());
    let picked = context.language.picked(settings);
    let language = picked.map_or(text!("shell-language-automatic"), Language::name);
    let mut rows = vec![
        Row::choice(Item::Language, text!("shell-settings-language"), language),
        Row::button(Item::Accessibility, text!("shell-settings-access")),
        Row::level(item(Setting::Music), text!("shell-settings-music"), music),
        Row::level(item(Setting::Effects), text!("shell-settings-effects"), effects),
    ];
    if context.has_fullscreen {
        let label = text!("shell-settings-fullscreen");
        rows.push(Row::switch(item(Setting::Fullscreen), label, settings.fullscreen));
    }
    rows.extend([
        Row::choice(item(Setting::Graphics), text!("shell-settings-graphics"), graphics),
        Row::switch(item(Setting::ShakeAndFlash), text!("shell-settings-shake"), shakes),
        Row::choice(item(Setting::Palette), text!("shell-settings-palette"), palette),
        Row::choice(item(Setting::Speed), text!("shell-settings-speed"), speed),
    ]);
    if context.venue == Venue::Browser {
        rows.push(Row::switch(item(Setting::Tilt), text!("shell-settings-tilt"), settings.tilt));
        if settings.tilt {
            let lean = 0.5 + 0.5 * settings.steering(context.devices.tilt);
            rows.push(Row::level(item(Setting::TiltCentre), text!("shell-settings-centre"), lean));
        }
        rows.push(Row::button(Item::Export, text!("shell-settings-export")));
        rows.push(Row::button(Item::Import, text!("shell-settings-import")));
    }
    rows.push(Row::switch(item(Setting::Rumble), text!("shell-settings-rumble"), settings.rumble));
    if let Some(&pad) = context.devices.pads.unknown_layouts.first() {
        rows.push(Row::button(Item::SetUpPad(pad), text!("shell-pad-setup-heading")));
    }
    for game in context.games {
        if !game.info.actions.is_empty() {
            let label = text!("shell-settings-controls", game = lookup(game.info.title));
            rows.push(Row::button(Item::Controls(game), label));
        }
    }
    rows
}

/// Each change sets an absolute value, because it is applied again to the stored file on saving.
fn change(setting: Setting, step: i32, context: &mut Context) {
    let old = Settings::clone(&context.data.settings);
    let tilt = context.devices.tilt.unwrap_or(0.0);
    context.data.settings.change(move |new| match setting {
        Setting::Music => new.music_volume = old.music_volume.stepped(step),
        Setting::Effects => new.effects_volume = old.effects_volume.stepped(step),
        Setting::Fullscreen => new.fullscreen = !old.fullscreen,
        Setting::Graphics => new.graphics = cycle(&Graphics::ALL, old.graphics, step),
        Setting::ShakeAndFlash => new.shake_and_flash = !old.shake_and_flash,
        Setting::Palette => new.palette = cycle(&Palette::ALL, old.palette, step),
        Setting::Speed => new.game_speed = old.game_speed.stepped(step),
        Setting::Tilt => new.tilt = !old.tilt,
        Setting::Rumble => new.rumble = !old.rumble,
        Setting::TiltCentre => new.tilt_centre = tilt,
    });
}

fn change_language(step: i32, context: &mut Context) {
    let mut choices = vec![None];
    choices.extend(Language::ALL.map(Some));
    let picked = cycle(&choices, context.language.picked(&context.data.settings), step);
    context.language.forced = None;
    context.language.unavailable = None;
    context.data.settings.change(move |new| new.language = picked.map(|it| it.code().into()));
}

fn graphics_label(graphics: Graphics) -> &'static str {
    match graphics {
        Graphics::Automatic => text!("shell-graphics-automatic"),
        Graphics::High => text!("shell-graphics-high"),
        Graphics::Low => text!("shell-graphics-low"),
    }
}

fn palette_label(palette: Palette) -> &'static str {
    match palette {
        Palette::Standard => text!("shell-palette-standard"),
        Palette::Protan => text!("shell-palette-protan"),
        Palette::Deutan => text!("shell-palette-deutan"),
        Palette::Tritan => text!("shell-palette-tritan"),
    }
}
