use std::time::Duration;

use quarters_cabinet::{Cabinet, Controls, Ui};
use quarters_host::Store;
use quarters_rules::{Game, Seat};

use crate::Venue;
use crate::input::{Company, Devices};
use crate::screens::pause_button;
use crate::settings::Settings;

/// What a machine has of the arcade during one frame.
pub struct Services<'a> {
    pub devices: &'a mut Devices,
    pub settings: &'a Settings,
    pub store: &'a dyn Store,
    pub elapsed: Duration,
    pub venue: Venue,
}

impl Services<'_> {
    /// A seat's controls on the tick that has begun, less any press on the pause button.
    pub fn controls<C: Cabinet>(&self, ui: &Ui, seat: Seat, company: Company) -> Controls {
        let bindings = self.settings.bindings(C::Game::ID, C::INFO.actions);
        let mut controls = self.devices.controls(seat, company, bindings, ui.canvas.viewport());
        let pause_button = pause_button(ui, &C::INFO);
        controls.pointers.retain(|pointer| !pause_button.contains(pointer.began_at));
        Controls { tilt: self.settings.steering(self.devices.tilt), ..controls }
    }
}
