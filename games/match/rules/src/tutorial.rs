//! Lessons that each end when the player has done what they teach.

use quarters_rules::Ticks;

use crate::board::{Board, Gem, Swap};
use crate::field::guns::Fire;
use crate::field::{Enemy, Field, Rank, Route, Species};
use crate::rules::TutorialRules;
use crate::{Colour, Event, Rules, SlowGauge, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Fly,
    Match,
    Absorb,
    Recolour,
    Slow,
    Graze,
    Thaw,
    Fight,
}

#[derive(Clone, Copy)]
pub struct Tutorial {
    pub rules: &'static TutorialRules,
    pub lesson: Lesson,
    pub clock: Ticks,
    pub(crate) done: u32,
    /// How much longer a lesson that is over stays up.
    pub praise: Ticks,
    /// The colour that the player is asked to become.
    pub wanted: Option<Colour>,
}

impl Tutorial {
    pub(crate) fn new(rules: &'static Rules) -> Self {
        Self::at(&rules.tutorial, rules.tutorial.lessons[0].0)
    }

    fn at(rules: &'static TutorialRules, lesson: Lesson) -> Self {
        Self { rules, lesson, clock: Ticks::ZERO, done: 0, praise: Ticks::ZERO, wanted: None }
    }

    /// How many times the player must do what the lesson teaches.
    pub fn goal(self) -> u32 {
        self.rules.lessons[self.rules.index_of(self.lesson)].1
    }

    pub fn progress(self) -> f32 {
        (self.done as f32 / self.goal() as f32).min(1.0)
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
            (Lesson::Graze, Event::Kindled(_)) => self.goal(),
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
            match self.rules.lessons.get(self.rules.index_of(self.lesson) + 1) {
                Some(&(lesson, _)) => *self = Self::at(self.rules, lesson),
                None => events.push(Event::Won),
            }
        } else if self.praise.is_zero() {
            self.teach(field, board, gauge, events);
            if self.progress() == 1.0 || self.clock >= self.rules.patience {
                self.praise = self.rules.praise_time;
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
            Lesson::Absorb => self.rain(field, own, events, self.rules.attack_to_absorb),
            Lesson::Recolour => {
                if board.is_settled() && (self.wanted.is_none() || self.hint(board).is_none()) {
                    let mut colours = board.moves().filter_map(|(_, prospect)| prospect.colour);
                    self.wanted = colours.find(|&colour| colour != own);
                }
                self.rain(field, self.wanted.unwrap_or(own), events, self.rules.attack_to_absorb);
            }
            Lesson::Slow => {
                self.done += u32::from(gauge.is_slowing);
                self.rain(field, own, events, self.rules.attack_to_absorb);
            }
            Lesson::Graze => self.rain(field, own, events, self.rules.attack_to_graze),
            Lesson::Thaw => {
                post_sentry(field);
                if self.clock.0.is_multiple_of(self.rules.freeze_interval.0)
                    && board.cells_where(Gem::is_frozen).len() < self.rules.frozen_gems
                {
                    board.freeze(events);
                }
            }
        }
    }

    fn rain(self, field: &mut Field, colour: Colour, events: &mut Vec<Event>, fire: Fire) {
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
        let route = Route::Hover { at: field.rules.tutorial.sentry_at, stay: Ticks::seconds(3600) };
        field.enemies.push(Enemy::new(field.rules, species, [Colour::Yellow, Colour::Blue], route));
    }
}
