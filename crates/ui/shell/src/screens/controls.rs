//! The screen for rebinding one game's keys and pad buttons. It also warns of clashes, switches an
//! action between hold and toggle, and resets the defaults.

use quarters_cabinet::prompts::Cap;
use quarters_cabinet::theme::{GOLD, MUTED, SPACE};
use quarters_cabinet::{ActionInfo, Menu, MenuInput, Players, Row, Ui, sounds};
use quarters_canvas::Align;
use quarters_canvas::glam::vec2;
use quarters_host::PadButton;
use quarters_rules::Seat;
use quarters_text::{lookup, text};

use super::names;
use crate::GameEntry;
use crate::context::Context;
use crate::input::{CHORD_KEYS, Devices, Interruption, can_bind};
use crate::settings::{Bindings, CustomControls};
use crate::stack::{Screen, Transition};
use crate::widgets::hall;

pub struct ControlsScreen {
    game: &'static GameEntry,
    menu: Menu,
    /// The binding that the next press will go to.
    rebinding: Option<(&'static ActionInfo, Slot)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Keys(Seat),
    Pad,
}

#[derive(Clone, Copy)]
enum Item {
    Bind(&'static ActionInfo, Slot),
    SetToggle(&'static ActionInfo, bool),
    Reset,
}

impl ControlsScreen {
    pub fn new(game: &'static GameEntry) -> Box<Self> {
        Box::new(Self { game, menu: Menu::default(), rebinding: None })
    }

    fn read_new_binding(&mut self, ui: &mut Ui, context: &mut Context) {
        let Some((action, slot)) = self.rebinding else { return };
        let key = context.devices.last_key();
        let button = context.devices.last_pad_button();
        match (slot, key, button) {
            (Slot::Keys(seat), Some(key), _) if can_bind(key) => {
                self.change(context, move |custom| {
                    custom.keys.entry(action.id.into()).or_insert(action.keys)[seat.index()] = key;
                });
                ui.cues.play(sounds::ACCEPT.cue());
            }
            (Slot::Pad, _, Some(button)) if button != PadButton::Start => {
                self.change(context, move |custom| {
                    custom.buttons.insert(action.id.into(), button);
                });
                ui.cues.play(sounds::ACCEPT.cue());
            }
            _ => {}
        }
        let starts_chord = key.is_some_and(|key| CHORD_KEYS.contains(&key) && !can_bind(key));
        let has_pressed = key.is_some() || button.is_some() || ui.input.press.is_some();
        let is_commanded = ui.input.command.is_some();
        let has_left = context.devices.interruption() == Some(Interruption::FocusLost);
        if (has_pressed && !starts_chord) || has_left || ui.input.tap.is_some() || is_commanded {
            self.rebinding = None;
        }
        // The press was for the binding, whatever else it means in a menu.
        context.devices.forget_menu_presses();
        ui.input = MenuInput::default();
    }

    fn change(&self, context: &mut Context, change: impl Fn(&mut CustomControls) + 'static) {
        let game = self.game.id;
        let settings = &mut context.data.settings;
        settings.change(move |settings| change(settings.controls.entry(game.into()).or_default()));
    }

    fn apply(&mut self, item: Item, context: &mut Context) {
        let game = self.game.id;
        match item {
            Item::Bind(action, slot) => self.rebinding = Some((action, slot)),
            Item::SetToggle(action, toggles) => self.change(context, move |custom| {
                if toggles {
                    custom.toggles.insert(action.id.into());
                } else {
                    custom.toggles.remove(action.id);
                }
            }),
            Item::Reset => context.data.settings.change(move |settings| {
                settings.controls.remove(game);
            }),
        }
    }

    fn help(&self) -> &'static str {
        let info = &self.game.info;
        match self.rebinding {
            Some((_, Slot::Pad)) => text!("shell-controls-help-new-button"),
            Some((_, Slot::Keys(_))) => text!("shell-controls-help-new-key"),
            None if info.actions.is_empty() => text!("shell-controls-help-one-button"),
            None => match info.players {
                Players::One => text!("shell-controls-help-one-player"),
                Players::OneOrTwo => text!("shell-controls-help-two-players"),
                Players::Halves(_) => text!("shell-controls-help-halves"),
            },
        }
    }

    fn rows(&self, context: &Context) -> Vec<Row<Item>> {
        let bindings = context.data.settings.bindings(self.game.id, self.game.info.actions);
        let mut rows = Vec::new();
        for slot in [Slot::Keys(Seat::FIRST), Slot::Keys(Seat::SECOND), Slot::Pad] {
            for (_, action) in bindings.actions() {
                rows.push(self.binding_row(action, slot, bindings, &context.devices));
            }
        }
        for (action, info) in bindings.actions().filter(|(_, info)| info.can_toggle) {
            let toggles = bindings.toggles().contains(action);
            let mode =
                if toggles { text!("shell-controls-toggle") } else { text!("shell-controls-hold") };
            rows.push(Row::choice(Item::SetToggle(info, !toggles), lookup(info.label), mode));
        }
        if !rows.is_empty() {
            rows.push(Row::button(Item::Reset, text!("shell-controls-reset")));
        }
        rows
    }

    fn binding_row(
        &self,
        action: &'static ActionInfo,
        slot: Slot,
        bindings: Bindings,
        devices: &Devices,
    ) -> Row<Item> {
        let is_rebinding = self.rebinding.is_some_and(|it| it.0.id == action.id && it.1 == slot);
        let (cap, clashes) = match slot {
            Slot::Pad if is_rebinding => {
                (Cap::Key(text!("shell-controls-press-button").into()), false)
            }
            Slot::Keys(_) if is_rebinding => {
                (Cap::Key(text!("shell-controls-press-key").into()), false)
            }
            Slot::Pad => {
                (devices.pad_cap(bindings.button(action)), bindings.button_clashes(action))
            }
            Slot::Keys(seat) => {
                (devices.cap(bindings.key(action, seat)), bindings.key_clashes(action, seat))
            }
        };
        let label = binding_label(lookup(action.label), slot, self.game.info.players);
        let warning = clashes.then(|| text!("shell-controls-clash").into());
        Row::cap(Item::Bind(action, slot), label, cap, warning)
    }
}

fn binding_label(action: &str, slot: Slot, players: Players) -> String {
    let Slot::Keys(seat) = slot else { return text!("shell-controls-pad", action = action) };
    match players {
        Players::OneOrTwo => text!("shell-controls-player", player = seat.0 + 1, action = action),
        Players::Halves(halves) => {
            text!("shell-controls-half", half = lookup(halves[seat.index()]), action = action)
        }
        Players::One if seat == Seat::FIRST => action.into(),
        Players::One => text!("shell-controls-second-key", action = action),
    }
}

impl Screen for ControlsScreen {
    fn name(&self) -> &'static str {
        names::CONTROLS
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.cues.music = context.frame.last_music;
        let mut page = hall::draw_menu_backdrop(ui, vec2(560.0, 960.0));
        self.read_new_binding(ui, context);
        let goes_back = ui.header(&mut page, text!("shell-controls-heading"));
        ui.footer(&mut page, text!("shell-hint-change"));
        ui.note(&mut page, lookup(self.game.info.title), Align::Center, GOLD);
        ui.note(&mut page, self.help(), Align::Center, MUTED);
        page.cut_top(SPACE);
        let rows = self.rows(context);
        if let Some(picked) = self.menu.show(ui, page.inset(SPACE), &rows) {
            self.apply(picked.id, context);
        }
        goes_back.then(|| Transition::pop().in_place())
    }
}
