//! Which gamepad is whose, when two people play.

use quarters_host::PadId;
use quarters_rules::Seat;

#[derive(Default)]
pub struct Seating {
    /// The pads, in the order that they were plugged in.
    connected: Vec<PadId>,
    /// The pads that someone has pressed a button on.
    used: Vec<PadId>,
    /// A pad that is pulled out during a run keeps its seat until another takes it.
    seats: [Option<PadId>; 2],
    /// Set while a run is open, so that no pad changes seat.
    is_locked: bool,
}

impl Seating {
    pub fn connect(&mut self, pad: PadId) {
        if !self.connected.contains(&pad) {
            self.connected.push(pad);
        }
        if self.is_locked && self.seat_of(pad).is_none() {
            let has_lost_pad =
                |seat: &Seat| self.seats[seat.index()].is_some() && !self.has_pad(*seat);
            let orphaned = Seat::BOTH.into_iter().find(has_lost_pad);
            let free = [Seat::SECOND, Seat::FIRST].into_iter().find(|&seat| !self.has_pad(seat));
            if let Some(seat) = orphaned.or(free) {
                self.seats[seat.index()] = Some(pad);
            }
        }
        self.assign_seats();
    }

    /// True if someone was using the pad.
    pub fn disconnect(&mut self, pad: PadId) -> bool {
        self.connected.retain(|&other| other != pad);
        self.assign_seats();
        self.used.extract_if(.., |other| *other == pad).count() > 0
    }

    pub fn mark_used(&mut self, pad: PadId) {
        if !self.used.contains(&pad) {
            self.used.push(pad);
            self.connect(pad);
        }
    }

    pub fn set_locked(&mut self, is_locked: bool) {
        self.is_locked = is_locked;
        self.assign_seats();
    }

    pub fn seat_of(&self, pad: PadId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.seats[seat.index()] == Some(pad))
    }

    pub fn pad_of(&self, seat: Seat) -> Option<PadId> {
        self.seats[seat.index()].filter(|pad| self.connected.contains(pad))
    }

    pub fn has_pad(&self, seat: Seat) -> bool {
        self.pad_of(seat).is_some()
    }

    /// Seats change only when they must. A lone pad goes to the second seat, which leaves the
    /// first player the keyboard.
    fn assign_seats(&mut self) {
        let mut pads = self.connected.clone();
        if pads.len() > self.seats.len() {
            // Some systems list other devices as pads, so pads that were used come first.
            pads.sort_by_key(|pad| !self.used.contains(pad));
            pads.truncate(self.seats.len());
        }
        let is_settled = pads.iter().all(|&pad| self.seat_of(pad).is_some());
        if self.is_locked || (is_settled && pads.len() == self.seats.len()) {
            return;
        }
        self.seats = match pads[..] {
            [] => [None, None],
            [only] => [None, Some(only)],
            [first, second, ..] => [Some(first), Some(second)],
        };
    }
}
