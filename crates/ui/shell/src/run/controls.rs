//! Reads the devices for each tick of a run, and has the cabinet turn them into the game's input.

use quarters_cabinet::{Cabinet, Controls, InputOf, Rumble, Ui};
use quarters_canvas::{Rect, Viewport};
use quarters_rules::{Game, Seat};

use super::{Helper, PersonInput};
use crate::input::{Devices, Sharing};
use crate::settings::{Bindings, Settings};
use crate::widgets::pause_button;

/// Who is at the controls.
pub enum Controller<'a> {
    /// Nothing is pressed.
    Idle(Viewport),
    Devices {
        devices: &'a mut Devices,
        bindings: Bindings<'a>,
        sharing: Sharing,
        /// From −1 to 1.
        tilt: f32,
        viewport: Viewport,
        /// A press that begins here is not the game's.
        pause_button: Rect,
    },
}

impl<'a> Controller<'a> {
    pub fn nobody() -> Self {
        Self::Idle(Viewport::default())
    }

    pub fn devices<C: Cabinet>(
        ui: &Ui,
        devices: &'a mut Devices,
        settings: &'a Settings,
        sharing: Sharing,
    ) -> Self {
        Self::Devices {
            bindings: settings.bindings(C::Game::ID, C::INFO.actions),
            sharing,
            tilt: settings.steering(devices.tilt),
            viewport: ui.canvas.viewport(),
            pause_button: pause_button::area(ui, &C::INFO),
            devices,
        }
    }

    pub fn rumble(&mut self, rumble: Rumble) {
        if let Self::Devices { devices, sharing, .. } = self {
            devices.rumble(rumble, *sharing);
        }
    }

    fn controls(&self, seat: Seat) -> Controls {
        match self {
            Self::Idle(viewport) => Controls { viewport: *viewport, ..Controls::default() },
            Self::Devices { devices, bindings, sharing, tilt, viewport, pause_button } => {
                let mut controls = devices.controls(seat, *sharing, *bindings, *viewport);
                controls.pointers.retain(|pointer| !pause_button.contains(pointer.began_at));
                controls.tilt = *tilt;
                controls
            }
        }
    }
}

pub struct CabinetInput<'a, 'b, C: Cabinet> {
    pub scene: &'a mut C::Scene,
    pub controller: &'a mut Controller<'b>,
    pub helper: Option<&'a mut Helper<C>>,
}

impl<C: Cabinet> PersonInput<C::Game> for CabinetInput<'_, '_, C> {
    fn begin_tick(&mut self) {
        if let Controller::Devices { devices, .. } = self.controller {
            devices.begin_tick();
        }
    }

    fn input(&mut self, game: &C::Game, seat: Seat) -> InputOf<C> {
        let own = C::input(self.scene, game, seat, &self.controller.controls(seat));
        match &mut self.helper {
            Some(helper) => helper.help(game, seat, own),
            None => own,
        }
    }
}
