//! What is known of each gamepad beyond its presses: its name, and the rumble that it is due.

use std::collections::{BTreeMap, BTreeSet};

use quarters_cabinet::Rumble;
use quarters_host::{PadFamily, PadId, RawControl};

use super::{DeviceInUse, Devices, Sharing};

#[derive(Default)]
pub struct Pads {
    pub names: BTreeMap<PadId, String>,
    pub last_used: Option<PadId>,
    /// The pads that have shown that the system does not know their layout.
    pub unknown_layouts: BTreeSet<PadId>,
    /// The controls of such pads that went down in this frame.
    pub raw_presses: Vec<(PadId, RawControl)>,
    /// The strongest rumble of this frame for each pad, in percent.
    pub rumbles: BTreeMap<PadId, u8>,
}

impl Pads {
    pub fn name(&self, pad: PadId) -> &str {
        self.names.get(&pad).map_or("", String::as_str)
    }

    pub fn family(&self, pad: Option<PadId>) -> PadFamily {
        pad.map(|pad| PadFamily::of(self.name(pad))).unwrap_or_default()
    }
}

impl Devices {
    /// Shakes the pad in the hands of a seat's player. One that lies on the desk stays still.
    pub fn rumble(&mut self, Rumble { seat, percent }: Rumble, sharing: Sharing) {
        let pad = match sharing {
            Sharing::OnePlayer if self.in_use == DeviceInUse::Pad => self.pads.last_used,
            Sharing::OnePlayer => None,
            Sharing::TwoPlayers => self.seating.pad_of(seat),
        };
        if let Some(pad) = pad {
            let strongest = self.pads.rumbles.entry(pad).or_default();
            *strongest = percent.max(*strongest);
        }
    }
}
