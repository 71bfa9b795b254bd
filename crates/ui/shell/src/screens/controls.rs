//! Rebinding one game's keys and pad buttons.

use std::ops::ControlFlow;

use quarters_cabinet::prompts::Cap;
use quarters_cabinet::theme::{GOLD, MUTED, SPACE};
use quarters_cabinet::{ActionInfo, Menu, MenuInput, Players, Row, Saved, Ui, sounds};
use quarters_canvas::{Align, Rect};
use quarters_host::PadButton;
use quarters_rules::Seat;

use crate::GameEntry;
use crate::input::{Devices, ESCAPE};
use crate::settings::{Bindings, Settings};

pub struct ControlsScreen {
    game: usize,
    menu: Menu,
    /// The binding that the next press will go to.
    listening: Option<(&'static ActionInfo, Slot)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Keys(Seat),
    Pad,
}

#[derive(Clone, Copy)]
enum Item {
    Bind(&'static ActionInfo, Slot),
    Toggle(&'static ActionInfo, bool),
    Reset,
}

impl ControlsScreen {
    pub fn new(game: usize) -> Self {
        Self { game, menu: Menu::default(), listening: None }
    }

    /// Breaks when the player leaves.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut page: Rect,
        games: &[GameEntry],
        settings: &mut Saved<Settings>,
        devices: &mut Devices,
    ) -> ControlFlow<()> {
        let GameEntry { id: game, ref info, .. } = games[self.game];
        if let Some((action, slot)) = self.listening {
            if bind(settings, game, action, slot, devices).is_some() {
                ui.cues.play(sounds::ACCEPT.cue());
            }
            let was_pressed = devices.last_key().is_some() || devices.last_pad_button().is_some();
            if was_pressed || ui.input.press.is_some() || ui.input.tap.is_some() {
                self.listening = None;
            }
            // The key was for the binding, whatever else it means in a menu.
            devices.forget_menu_presses();
            ui.input = MenuInput::default();
        }

        let back = ui.header(&mut page, "Controls");
        ui.footer(&mut page, "Change");
        ui.note(&mut page, info.title, Align::Center, GOLD);
        let help = match self.listening {
            Some((_, Slot::Pad)) => "Press the new button, or Start to keep the old one.",
            Some(_) => "Press the new key, or Esc to keep the old one.",
            None if info.actions.is_empty() => "Any key, button, click or tap plays. Back pauses.",
            None => match info.players {
                Players::One => "Each action has two keys.",
                Players::OneOrTwo => "On your own, both players' keys are yours.",
                Players::Halves(_) => "Two players each keep one set of keys, for either half.",
            },
        };
        ui.note(&mut page, help, Align::Center, MUTED);
        page.cut_top(SPACE);
        let rows = self.rows(settings.bindings(game, info.actions), info.players, devices);
        match self.menu.show(ui, page.inset(SPACE), &rows).map(|picked| picked.id) {
            Some(Item::Bind(action, slot)) => self.listening = Some((action, slot)),
            Some(Item::Toggle(action, toggles)) => settings.change(move |settings| {
                let set = &mut settings.controls.entry(game.into()).or_default().toggles;
                set.remove(action.id);
                set.extend(toggles.then(|| action.id.into()));
            }),
            Some(Item::Reset) => {
                settings.change(move |settings| drop(settings.controls.remove(game)))
            }
            None => {}
        }
        if back { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn rows(&self, bindings: Bindings, players: Players, devices: &Devices) -> Vec<Row<Item>> {
        let mut rows = Vec::new();
        for slot in [Slot::Keys(Seat::FIRST), Slot::Keys(Seat::SECOND), Slot::Pad] {
            for (_, action) in bindings.actions() {
                let is_listening =
                    self.listening.is_some_and(|(to, at)| (to.id, at) == (action.id, slot));
                let (cap, clashes) = match slot {
                    Slot::Pad if is_listening => (Cap::Key("Press a button".into()), false),
                    Slot::Pad => {
                        (Cap::Pad(bindings.button(action)), bindings.button_clashes(action))
                    }
                    Slot::Keys(_) if is_listening => (Cap::Key("Press a key".into()), false),
                    Slot::Keys(seat) => {
                        (devices.cap(bindings.key(action, seat)), bindings.clashes(action, seat))
                    }
                };
                let label = match (players, slot) {
                    (_, Slot::Pad) => format!("Pad: {}", action.label),
                    (Players::OneOrTwo, Slot::Keys(seat)) => {
                        format!("Player {}: {}", seat.0 + 1, action.label)
                    }
                    (Players::Halves(names), Slot::Keys(seat)) => {
                        format!("{}: {}", names[seat.index()], action.label)
                    }
                    (Players::One, Slot::Keys(Seat::FIRST)) => action.label.into(),
                    (Players::One, _) => format!("{}, second key", action.label),
                };
                rows.push(Row::cap(
                    Item::Bind(action, slot),
                    label,
                    cap,
                    clashes.then(|| "Used twice".into()),
                ));
            }
        }
        for (action, info) in bindings.actions().filter(|(_, info)| info.can_toggle) {
            let toggles = bindings.toggles().contains(action);
            rows.push(Row::choice(
                Item::Toggle(info, !toggles),
                info.label,
                if toggles { "Toggle" } else { "Hold" },
            ));
        }
        if !rows.is_empty() {
            rows.push(Row::button(Item::Reset, "Reset to defaults"));
        }
        rows
    }
}

/// `None` if nothing that can be bound there was pressed.
fn bind(
    settings: &mut Saved<Settings>,
    game: &'static str,
    action: &'static ActionInfo,
    slot: Slot,
    devices: &Devices,
) -> Option<()> {
    match slot {
        Slot::Keys(seat) => {
            let key = devices.last_key().filter(|&key| key != ESCAPE)?;
            settings.change(move |settings| {
                let keys = &mut settings.controls.entry(game.into()).or_default().keys;
                keys.entry(action.id.into()).or_insert(action.keys)[seat.index()] = key;
            });
        }
        Slot::Pad => {
            let button = devices.last_pad_button().filter(|&it| it != PadButton::Start)?;
            settings.change(move |settings| {
                settings
                    .controls
                    .entry(game.into())
                    .or_default()
                    .buttons
                    .insert(action.id.into(), button);
            });
        }
    }
    Some(())
}
