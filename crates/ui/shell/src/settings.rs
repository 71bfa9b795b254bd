//! The player's settings as they are stored, with what follows from them: each volume's gain, the
//! steering for a tilt, and each game's key and pad bindings, toggles and clashes.

use std::collections::{BTreeMap, BTreeSet};

use quarters_cabinet::{Action, ActionInfo, ActionSet, Assist, Cabinet, Speed};
use quarters_canvas::{Palette, Quality};
use quarters_host::{Key, PadButton, RawControl, WindowPlacement};
use quarters_rules::{Game, Seat};
use serde::{Deserialize, Serialize};

use crate::online::Servers;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub music_volume: Volume,
    pub effects_volume: Volume,
    pub fullscreen: bool,
    pub graphics: Graphics,
    pub shake_and_flash: bool,
    pub palette: Palette,
    pub game_speed: Speed,
    pub tilt: bool,
    /// The tilt that steers straight on, in degrees.
    pub tilt_centre: f32,
    pub online: Servers,
    /// The player's changes to the controls, by game id.
    pub controls: BTreeMap<String, CustomControls>,
    pub rumble: bool,
    /// The buttons of each model of pad that the player has had to set up, by its name.
    pub pads: BTreeMap<String, PadLayout>,
    /// What each key was last seen to type, where the system does not tell its layout.
    pub key_labels: BTreeMap<Key, char>,
    pub window: Option<WindowPlacement>,
    pub was_warned_of_storage: bool,
    /// A language's code. With none, or one that is not known, the system's language is shown.
    pub language: Option<String>,
    pub text_size: TextSize,
    pub high_contrast: bool,
    /// How long switch scanning stays on each control, in tenths of a second. 0 turns it off.
    pub scan_tenths: u8,
    /// The id of the assist that is on, by game id.
    pub assists: BTreeMap<String, String>,
}

/// In percent, from 100 to 200.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "f32")]
pub struct TextSize(u8);

impl TextSize {
    pub const ALL: [Self; 5] = [Self(100), Self(125), Self(150), Self(175), Self(200)];

    pub fn percent(self) -> u8 {
        self.0
    }
}

impl From<f32> for TextSize {
    fn from(percent: f32) -> Self {
        Self((percent.round() as u8).clamp(100, 200))
    }
}

pub type PadLayout = Vec<(RawControl, PadButton)>;

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: Volume(9),
            effects_volume: Volume(10),
            fullscreen: false,
            graphics: Graphics::Automatic,
            shake_and_flash: true,
            palette: Palette::Standard,
            game_speed: Speed::FULL,
            tilt: false,
            tilt_centre: 0.0,
            online: Servers::default(),
            controls: BTreeMap::new(),
            rumble: true,
            pads: BTreeMap::new(),
            key_labels: BTreeMap::new(),
            window: None,
            was_warned_of_storage: false,
            language: None,
            text_size: TextSize::ALL[0],
            high_contrast: false,
            scan_tenths: 0,
            assists: BTreeMap::new(),
        }
    }
}

/// A volume, from 0 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "f32")]
pub struct Volume(u8);

impl Volume {
    const FULL: f32 = 10.0;

    pub fn fraction(self) -> f32 {
        f32::from(self.0) / Self::FULL
    }

    /// The gain is squared, so that each step sounds about as large as the last.
    pub fn gain(self) -> f32 {
        self.fraction().powi(2)
    }

    pub fn stepped(self, step: i32) -> Self {
        Self::from(f32::from(self.0) + step as f32)
    }
}

impl From<f32> for Volume {
    fn from(level: f32) -> Self {
        Self(level.round().clamp(0.0, Self::FULL) as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Graphics {
    Automatic,
    High,
    Low,
}

impl Graphics {
    pub const ALL: [Self; 3] = [Self::Automatic, Self::High, Self::Low];

    pub fn quality(self) -> Option<Quality> {
        match self {
            Self::Automatic => None,
            Self::High => Some(Quality::High),
            Self::Low => Some(Quality::Low),
        }
    }
}

/// Where one game's controls differ from its defaults. Each field is keyed by action id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CustomControls {
    pub keys: BTreeMap<String, [Key; 2]>,
    pub buttons: BTreeMap<String, PadButton>,
    pub toggles: BTreeSet<String>,
}

/// One game's actions, with the player's changes.
#[derive(Clone, Copy, Default)]
pub struct Bindings<'a> {
    actions: &'static [ActionInfo],
    custom: Option<&'a CustomControls>,
}

impl Settings {
    /// The steering, from −1 to 1, for a device that is tilted by so many degrees.
    pub fn steering(&self, degrees: Option<f32>) -> f32 {
        const DEAD_ZONE_DEGREES: f32 = 1.5;
        const FULL_LOCK_DEGREES: f32 = 18.0;
        let lean = match degrees {
            Some(degrees) if self.tilt => degrees - self.tilt_centre,
            _ => return 0.0,
        };
        lean.signum()
            * ((lean.abs() - DEAD_ZONE_DEGREES) / (FULL_LOCK_DEGREES - DEAD_ZONE_DEGREES))
                .clamp(0.0, 1.0)
    }

    /// `None` if switch scanning is off.
    pub fn scan_seconds(&self) -> Option<f32> {
        (self.scan_tenths > 0).then(|| f32::from(self.scan_tenths) / 10.0)
    }

    pub fn assist<C: Cabinet>(&self) -> Option<&'static Assist<C>> {
        let chosen = self.assists.get(C::Game::ID)?;
        C::ASSISTS.iter().find(|assist| assist.id == chosen)
    }

    pub fn set_assist(&mut self, game: &str, assist: Option<&str>) {
        match assist {
            Some(assist) => self.assists.insert(game.into(), assist.into()),
            None => self.assists.remove(game),
        };
    }

    pub fn bindings(&self, game: &str, actions: &'static [ActionInfo]) -> Bindings<'_> {
        Bindings { actions, custom: self.controls.get(game) }
    }
}

impl Bindings<'_> {
    pub fn actions(&self) -> impl Iterator<Item = (Action, &'static ActionInfo)> + use<> {
        (0..=u8::MAX).map(Action).zip(self.actions)
    }

    pub fn key(&self, action: &ActionInfo, seat: Seat) -> Key {
        self.custom.and_then(|custom| custom.keys.get(action.id)).unwrap_or(&action.keys)
            [seat.index()]
    }

    pub fn uses_key(&self, key: Key) -> bool {
        self.actions
            .iter()
            .any(|action| Seat::BOTH.iter().any(|&seat| self.key(action, seat) == key))
    }

    pub fn button(&self, action: &ActionInfo) -> PadButton {
        *self.custom.and_then(|custom| custom.buttons.get(action.id)).unwrap_or(&action.pad)
    }

    pub fn button_clashes(&self, action: &ActionInfo) -> bool {
        self.actions.iter().filter(|other| self.button(other) == self.button(action)).count() > 1
    }

    pub fn toggles(&self) -> ActionSet {
        let toggles = |id| self.custom.is_some_and(|custom| custom.toggles.contains(id));
        self.actions()
            .filter(|(_, info)| info.can_toggle && toggles(info.id))
            .map(|(action, _)| action)
            .collect()
    }

    /// Whether another action, or the other seat, has the same key.
    pub fn key_clashes(&self, action: &ActionInfo, seat: Seat) -> bool {
        let all_keys =
            self.actions.iter().flat_map(|other| Seat::BOTH.map(|seat| self.key(other, seat)));
        all_keys.filter(|&key| key == self.key(action, seat)).count() > 1
    }
}
