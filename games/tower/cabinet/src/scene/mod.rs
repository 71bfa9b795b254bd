//! The whole screen during a game.

mod drawing;

use quarters_cabinet::ActionSet;
use quarters_canvas::glam::Vec3;
use quarters_canvas::motion::{Since, approach};
use quarters_rules::{Game, Seat};
use tower_rules::{Event, SeatEvent, Topplers};

use crate::Frame;
use crate::controls::Hands;
use crate::hud::Hud;
use crate::hud::banner::Banner;
use crate::hud::coach::Coach;
use crate::sounds::Alarms;
use crate::view::{Sight, View, center_of};

/// In seconds.
const BOLT_TIME: f32 = 0.45;

pub struct Scene {
    pub hands: [Hands; 2],
    /// The buttons that fingers are on.
    pub thumbs: ActionSet,
    pub thumbs_seat: Seat,
    pub alarms: Alarms,
    seats: [SeatScene; 2],
    /// With the round that it is a view of.
    ghost: Option<(View, u32)>,
    round_number: u32,
    round_began: Since,
    banner: Option<Banner>,
    bolts: Vec<Bolt>,
    time: f32,
    lateness: f32,
}

struct SeatScene {
    view: View,
    hud: Hud,
    coach: Coach,
}

/// Damage flying from a match to the tray where it counts.
struct Bolt {
    from: Seat,
    start: Vec3,
    to: Seat,
    size: f32,
    age: Since,
}

fn sight(frame: Frame<'_>, seat: Seat) -> Sight<'_> {
    Sight::new(frame.game, seat, frame.blend, frame.shake_and_flash)
}

/// Night falls as the line timer speeds up.
fn lateness(game: &Topplers) -> f32 {
    game.round[Seat::FIRST].line_timer.stage() as f32
        / (game.rules.line_times.times.len() - 1) as f32
}

impl Scene {
    pub fn new(frame: Frame) -> Self {
        let game = frame.game;
        let seat_scene = |seat| SeatScene {
            view: View::new(&Sight::new(game, seat, 1.0, false)),
            hud: Hud::default(),
            coach: Coach::default(),
        };
        Self {
            hands: Default::default(),
            thumbs: ActionSet::default(),
            thumbs_seat: frame.lone_person().unwrap_or(Seat::FIRST),
            alarms: Alarms::default(),
            seats: Seat::BOTH.map(seat_scene),
            ghost: None,
            round_number: game.round_number,
            round_began: Since::LONG_AGO,
            banner: None,
            bolts: Vec::new(),
            time: 0.0,
            lateness: lateness(game),
        }
    }

    fn keep_up_with(&mut self, frame: Frame) {
        if frame.game.round_number != self.round_number {
            *self = Self { round_began: Since::NOW, ..Self::new(frame) };
        }
    }

    pub fn react(&mut self, frame: Frame, event: &Event) {
        self.keep_up_with(frame);
        let Event::At(seat, event) = *event else {
            self.banner = Banner::for_event(frame, event).or(self.banner.take());
            if *event == Event::Undone {
                self.seats[0].view.rewind(&sight(frame, Seat::FIRST));
            }
            return;
        };
        self.seats[seat.index()].view.react(&sight(frame, seat), &event);
        self.seats[seat.index()].hud.react(&event);
        if let SeatEvent::Matched { cell, damage, .. } = event {
            let still_threatened = frame.game.round.balance.incoming(seat).0 > 0;
            let to = if still_threatened { seat } else { seat.other() };
            let size = 36.0 + 8.0 * (damage.whole_blocks() as f32).sqrt();
            let bolt = Bolt { from: seat, start: center_of(cell), to, size, age: Since::NOW };
            self.bolts.extend((to.index() < frame.occupants.len()).then_some(bolt));
        }
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32) {
        self.keep_up_with(frame);
        self.time += seconds;
        self.round_began.advance(seconds);
        approach(&mut self.lateness, lateness(frame.game), 3.0, seconds);
        let seats = Seat::all().zip(&mut self.seats).take(Topplers::seats(&frame.game.setup));
        for (seat, SeatScene { view, hud, coach }) in seats {
            view.animate(&sight(frame, seat), seconds);
            hud.animate(frame, seat, seconds);
            coach.animate(frame, seat, seconds);
        }
        self.ghost = frame.ghost.map(|ghost| {
            let sight = Sight::new(ghost, Seat::FIRST, frame.blend, false);
            let kept = self.ghost.take().filter(|(_, round)| *round == ghost.round_number);
            let mut view = kept.map_or_else(|| View::new(&sight), |(view, _)| view);
            view.animate(&sight, seconds);
            (view, ghost.round_number)
        });
        self.banner.iter_mut().for_each(|banner| banner.age.advance(seconds));
        self.bolts.iter_mut().for_each(|bolt| bolt.age.advance(seconds));
        self.bolts.retain(|bolt| bolt.age.0 < BOLT_TIME);
    }
}
