//! Lessons that each end when the player has done what they teach.

use glam::vec2;
use quarters_rules::Ticks;
use serde::Serialize;

use crate::board::{Board, Gem, Swap};
use crate::field::geometry::sine;
use crate::field::guns::{Guns, Shot};
use crate::field::{Enemy, Field, Rank, Route, Species};
use crate::tuning::GRAZES_A_FLAME;
use crate::{Colour, Event, SlowGauge, Stage};

/// A lesson moves on by itself after this long, so that nobody is stuck.
const PATIENCE: Ticks = Ticks::seconds(45);
const PRAISE_TIME: Ticks = Ticks(90);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Lesson {
    #[default]
    Fly,
    Match,
    Absorb,
    Recolour,
    Slow,
    Graze,
    Thaw,
    Fight,
}

impl Lesson {
    pub const ALL: [Self; 8] = [
        Self::Fly,
        Self::Match,
        Self::Absorb,
        Self::Recolour,
        Self::Slow,
        Self::Graze,
        Self::Thaw,
        Self::Fight,
    ];

    /// Steps flown, swaps, bullets, and so on.
    const fn goal(self) -> u32 {
        match self {
            Self::Fly => 70,
            Self::Match => 3,
            Self::Absorb => 15,
            Self::Recolour => 1,
            Self::Slow => 35,
            Self::Graze => GRAZES_A_FLAME,
            Self::Thaw | Self::Fight => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tutorial {
    pub lesson: Lesson,
    pub clock: Ticks,
    done: u32,
    /// How much longer a lesson that is over stays up.
    pub praise: Ticks,
    /// The colour that the player is asked to become.
    pub wanted: Option<Colour>,
}

impl Tutorial {
    pub fn progress(self) -> f32 {
        (self.done as f32 / self.lesson.goal() as f32).min(1.0)
    }

    /// The move that the lesson is waiting for.
    pub fn hint(self, board: &Board) -> Option<Swap> {
        let mut moves = board.moves().filter(|_| self.praise.is_zero());
        let found = match self.lesson {
            Lesson::Match => moves.next(),
            Lesson::Recolour => moves.find(|(_, prospect)| prospect.colour == self.wanted),
            _ => None,
        };
        found.map(|(swap, _)| swap)
    }

    pub(crate) fn notice(&mut self, event: Event) {
        self.done += match (self.lesson, event) {
            (Lesson::Match, Event::Swapped { .. })
            | (Lesson::Absorb, Event::Absorbed { .. })
            | (Lesson::Graze, Event::Grazed(_))
            | (Lesson::Thaw, Event::Thawed(_))
            | (Lesson::Fight, Event::Destroyed { .. }) => 1,
            (Lesson::Graze, Event::Kindled(_)) => GRAZES_A_FLAME,
            (Lesson::Recolour, Event::Recoloured(colour)) => (Some(colour) == self.wanted).into(),
            _ => 0,
        };
    }

    pub(crate) fn step(
        &mut self,
        field: &mut Field,
        board: &mut Board,
        gauge: SlowGauge,
        events: &mut Vec<Event>,
    ) {
        self.clock += Ticks::ONE;
        field.is_lull = self.lesson != Lesson::Fight || !self.praise.is_zero();
        if self.praise.count_down() {
            field.sweep_clean(events);
            board.lift_curses(events);
            match Lesson::ALL.get(self.lesson as usize + 1) {
                Some(&lesson) => *self = Self { lesson, ..Self::default() },
                None => events.push(Event::Won),
            }
        } else if self.praise.is_zero() {
            self.teach(field, board, gauge, events);
            if self.progress() == 1.0 || self.clock >= PATIENCE {
                self.praise = PRAISE_TIME;
                events.extend((self.progress() == 1.0).then_some(Event::Learnt(self.lesson)));
            }
        }
    }

    fn teach(
        &mut self,
        field: &mut Field,
        board: &mut Board,
        gauge: SlowGauge,
        events: &mut Vec<Event>,
    ) {
        let own = field.ship.colour;
        match self.lesson {
            Lesson::Fly => self.done += u32::from(field.ship.at.before != field.ship.at.now),
            Lesson::Match | Lesson::Fight => post_sentry(field),
            Lesson::Absorb => self.rain(field, own, events, rings),
            Lesson::Recolour => {
                if board.is_settled() && (self.wanted.is_none() || self.hint(board).is_none()) {
                    let mut colours = board.moves().filter_map(|(_, prospect)| prospect.colour);
                    self.wanted = colours.find(|&colour| colour != own);
                }
                self.rain(field, self.wanted.unwrap_or(own), events, rings);
            }
            Lesson::Slow => {
                self.done += u32::from(gauge.is_slowing);
                self.rain(field, own, events, rings);
            }
            Lesson::Graze => self.rain(field, own, events, streams),
            Lesson::Thaw => {
                post_sentry(field);
                if self.clock.0.is_multiple_of(8) && board.cells_where(Gem::is_frozen).len() < 8 {
                    board.freeze(events);
                }
            }
        }
    }

    fn rain(self, field: &mut Field, colour: Colour, events: &mut Vec<Event>, fire: fn(&mut Guns)) {
        post_sentry(field);
        let sentry = &mut field.enemies[0];
        sentry.colours = [colour; 2];
        let muzzle = sentry.at.now;
        field.fire((muzzle, [colour; 2], self.clock), events, fire);
    }
}

fn post_sentry(field: &mut Field) {
    if field.enemies.is_empty() {
        let species = Species { stage: Stage::FIRST, rank: Rank::Heavy };
        let route = Route::Hover { at: vec2(240.0, 220.0), stay: Ticks::seconds(3600) };
        field.enemies.push(Enemy::new(species, [Colour::Yellow, Colour::Blue], route));
    }
}

fn rings(guns: &mut Guns) {
    if let Some(volley) = guns.every_after(30, 50) {
        guns.ring(guns.coloured(0, 1.9), 24, volley as f32 * 0.013);
    }
}

fn streams(guns: &mut Guns) {
    if guns.every_after(12, 50).is_some() {
        guns.fan(Shot::white(2.0), 2, 0.004 * sine(guns.clock.as_seconds() / 4.0), 0.045);
    }
}
