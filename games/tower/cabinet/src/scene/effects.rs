//! The state that is only for show, and how events and time update it: each tower's view and HUD, a
//! ghost's view, banners, flying damage, the sky's darkness and the alarm sounds.

use quarters_canvas::motion::{Since, approach};
use quarters_canvas::sound::Cues;
use quarters_rules::Seat;
use tower_rules::{Direction, Event, SeatEvent, Topplers};

use super::projectile::{FLIGHT_SECONDS, Projectile};
use crate::Frame;
use crate::figure::Outfit;
use crate::hud::Hud;
use crate::hud::banner::Banner;
use crate::hud::key_hints::KeyHints;
use crate::hud::speech::Speech;
use crate::layout::shows_second_tower;
use crate::sounds::Alarms;
use crate::view::{SeatSnapshot, TowerView, center_of};

pub struct SceneEffects {
    pub seats: [SeatEffects; 2],
    pub ghost: Option<GhostView>,
    pub round_began: Since,
    pub banner: Option<Banner>,
    pub projectiles: Vec<Projectile>,
    /// The seconds since the round's scene was made.
    pub time: f32,
    /// The sky, from 0 at sunset to 1 at night.
    pub darkness: f32,
    alarms: Alarms,
}

pub struct SeatEffects {
    pub view: TowerView,
    pub hud: Hud,
    pub key_hints: KeyHints,
    pub speech: Speech,
}

/// The tower of a replay that is being raced.
pub struct GhostView {
    pub view: TowerView,
    round_number: u32,
}

pub fn snapshot_of(frame: Frame<'_>, seat: Seat) -> SeatSnapshot<'_> {
    SeatSnapshot::new(frame.game, seat, frame.blend, frame.shake_and_flash)
}

/// Night falls as the line timer speeds up.
fn darkness(game: &Topplers) -> f32 {
    game.round[Seat::FIRST].line_timer.stage() as f32
        / (game.rules.line_times.times.len() - 1) as f32
}

impl SceneEffects {
    pub fn new(frame: Frame) -> Self {
        let seats = Seat::BOTH.map(|seat| {
            let mut view = TowerView::new(&SeatSnapshot::new(frame.game, seat, 1.0, false));
            let classes = Seat::BOTH.map(|seat| frame.game.class_of(seat));
            view.outfit = Outfit::for_seat(seat, classes, frame.occupants);
            let is_on_the_left = seat == frame.lone_person().unwrap_or(Seat::FIRST);
            view.falls_toward = if is_on_the_left { Direction::Left } else { Direction::Right };
            SeatEffects {
                view,
                hud: Hud::default(),
                key_hints: KeyHints::default(),
                speech: Speech::default(),
            }
        });
        Self {
            seats,
            ghost: None,
            round_began: Since::LONG_AGO,
            banner: None,
            projectiles: Vec::new(),
            time: 0.0,
            darkness: darkness(frame.game),
            alarms: Alarms::default(),
        }
    }

    pub fn fade_in(&mut self) {
        self.round_began = Since::NOW;
    }

    pub fn react(&mut self, frame: Frame, event: &Event) {
        if let Some(banner) = Banner::for_event(frame, event) {
            self.banner = Some(banner);
        }
        for (seat, effects) in Seat::all().zip(&mut self.seats) {
            effects.speech.react(frame, seat, event);
        }
        match *event {
            Event::At(seat, event) => self.react_to_seat(frame, seat, event),
            Event::Undone => self.seats[0].view.rewind(&snapshot_of(frame, Seat::FIRST)),
            _ => {}
        }
    }

    fn react_to_seat(&mut self, frame: Frame, seat: Seat, event: SeatEvent) {
        self.seats[seat.index()].view.react(&snapshot_of(frame, seat), &event);
        self.seats[seat.index()].hud.react(&event);
        let SeatEvent::Matched { cell, damage, .. } = event else { return };
        let still_threatened = frame.game.round.pending_damage.incoming(seat).0 > 0;
        let to = if still_threatened { seat } else { seat.other() };
        if to.index() < frame.occupants.len() {
            let blocks = damage.whole_blocks().max(1);
            let start = center_of(cell);
            self.projectiles.push(Projectile { from: seat, start, to, blocks, age: Since::NOW });
        }
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32, cues: &mut Cues) {
        self.time += seconds;
        self.round_began.advance(seconds);
        approach(&mut self.darkness, darkness(frame.game), 3.0, seconds);
        let seats =
            Seat::all().zip(&mut self.seats).take(1 + usize::from(shows_second_tower(frame.game)));
        for (seat, SeatEffects { view, hud, key_hints, speech }) in seats {
            speech.animate(seconds);
            view.animate(&snapshot_of(frame, seat), seconds);
            hud.animate(frame, seat, seconds);
            key_hints.animate(frame, seat, seconds);
        }
        self.animate_ghost(frame, seconds);
        if let Some(banner) = &mut self.banner {
            banner.age.advance(seconds);
        }
        for projectile in &mut self.projectiles {
            projectile.age.advance(seconds);
        }
        for arrived in self.projectiles.extract_if(.., |it| it.age.0 >= FLIGHT_SECONDS) {
            if arrived.to != arrived.from {
                let snapshot = snapshot_of(frame, arrived.to);
                self.seats[arrived.to.index()].view.strike(&snapshot, arrived.blocks);
            }
        }
        self.alarms.update(frame, cues);
    }

    fn animate_ghost(&mut self, frame: Frame, seconds: f32) {
        let Some(game) = frame.ghost else {
            self.ghost = None;
            return;
        };
        let snapshot = SeatSnapshot::new(game, Seat::FIRST, frame.blend, false);
        let mut ghost = match self.ghost.take() {
            Some(ghost) if ghost.round_number == game.round_number => ghost,
            _ => GhostView { view: TowerView::new(&snapshot), round_number: game.round_number },
        };
        ghost.view.animate(&snapshot, seconds);
        self.ghost = Some(ghost);
    }
}
