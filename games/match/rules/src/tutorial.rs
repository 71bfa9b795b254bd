//! Runs the tutorial: a series of lessons that each end when the player has done what they teach.

use quarters_rules::Ticks;

use crate::board::chains::MIN_RUN_LENGTH;
use crate::board::{Board, Gem, Special, Swap};
use crate::field::emitter::FirePattern;
use crate::field::{BulletShape, Enemy, EnemyKind, Field, Rank, Route, Shooter};
use crate::rules::TutorialRules;
use crate::{Colour, Event, Power, Rules, SlowGauge, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Fly,
    Focus,
    Match,
    Weapons,
    Absorb,
    Recolour,
    Slow,
    Graze,
    SpecialGems,
    /// The meters that earn a shield and a life.
    Meters,
    Thaw,
    Fight,
}

#[derive(Clone, Copy)]
pub struct Tutorial {
    pub rules: &'static TutorialRules,
    pub lesson: Lesson,
    pub clock: Ticks,
    /// How many times the player has done what the lesson teaches.
    pub(crate) count: u32,
    /// How much longer a finished lesson stays on screen.
    pub outro: Ticks,
    /// The colour that the player is asked to become.
    pub target_colour: Option<Colour>,
    /// Which colours have fired in this lesson.
    fired: [bool; Colour::ALL.len()],
}

impl Tutorial {
    pub(crate) fn new(rules: &'static Rules) -> Self {
        Self::starting(&rules.tutorial, rules.tutorial.lessons[0].0)
    }

    fn starting(rules: &'static TutorialRules, lesson: Lesson) -> Self {
        Self {
            rules,
            lesson,
            clock: Ticks::ZERO,
            count: 0,
            outro: Ticks::ZERO,
            target_colour: None,
            fired: [false; Colour::ALL.len()],
        }
    }

    /// How many times the player must do what the lesson teaches.
    pub fn goal(self) -> u32 {
        self.rules.lessons[self.rules.index_of(self.lesson)].1
    }

    pub fn progress(self) -> f32 {
        (self.count as f32 / self.goal() as f32).min(1.0)
    }

    /// The move that the lesson is waiting for.
    pub fn hint(self, board: &Board) -> Option<Swap> {
        if !self.outro.is_zero() {
            return None;
        }
        let mut moves = board.moves();
        let found = match self.lesson {
            Lesson::Match => moves.next(),
            Lesson::Recolour => moves.find(|(_, preview)| preview.colour == self.target_colour),
            Lesson::Weapons => moves.find(|(_, preview)| {
                preview.colour.is_some_and(|colour| !self.fired[colour as usize])
            }),
            Lesson::SpecialGems => {
                let specials = board.cells_where(|gem| gem.kind.is_special());
                moves.find(|&(swap, _)| board.gems_matched_by(swap).overlaps(specials))
            }
            Lesson::Meters => moves
                .find(|(_, preview)| matches!(preview.colour, Some(Colour::Blue | Colour::Green))),
            _ => None,
        };
        found.map(|(swap, _)| swap)
    }

    pub(crate) fn observe(&mut self, event: Event) {
        self.count += match (self.lesson, event) {
            (Lesson::Match, Event::Swapped { .. })
            | (Lesson::Absorb, Event::Absorbed { .. })
            | (Lesson::Graze, Event::Grazed(_))
            | (Lesson::SpecialGems, Event::Detonated { .. })
            | (Lesson::Meters, Event::ShieldGained | Event::LifeGained)
            | (Lesson::Thaw, Event::Thawed(_))
            | (Lesson::Fight, Event::EnemyDestroyed { .. }) => 1,
            (Lesson::Weapons, Event::Fired(charge)) => {
                (!std::mem::replace(&mut self.fired[charge.colour as usize], true)).into()
            }
            (Lesson::Graze, Event::FlameGemEarned(_)) => self.goal(),
            (Lesson::Recolour, Event::Recoloured(colour)) => {
                (Some(colour) == self.target_colour).into()
            }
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
        field.is_lull = self.lesson != Lesson::Fight || !self.outro.is_zero();
        if self.outro.count_down() {
            field.clear_enemy_fire(events);
            board.remove_curses(events);
            match self.rules.lessons.get(self.rules.index_of(self.lesson) + 1) {
                Some(&(lesson, _)) => *self = Self::starting(self.rules, lesson),
                None => events.push(Event::Won),
            }
        } else if self.outro.is_zero() {
            self.step_lesson(field, board, gauge, events);
            if self.progress() == 1.0 || self.clock >= self.rules.lesson_time_limit {
                self.outro = self.rules.outro_time;
                if self.progress() == 1.0 {
                    events.push(Event::LessonCompleted(self.lesson));
                }
            }
        }
    }

    fn step_lesson(
        &mut self,
        field: &mut Field,
        board: &mut Board,
        gauge: SlowGauge,
        events: &mut Vec<Event>,
    ) {
        let ship_colour = field.ship.colour;
        match self.lesson {
            Lesson::Fly => {
                self.count += u32::from(field.ship.position.before != field.ship.position.now)
            }
            Lesson::Focus => {
                let ship = &field.ship;
                self.count +=
                    u32::from(ship.is_focused && ship.position.before != ship.position.now)
            }
            Lesson::Match | Lesson::Weapons | Lesson::Fight => spawn_target(field),
            Lesson::SpecialGems => {
                spawn_target(field);
                if board.is_settled() && self.hint(board).is_none() {
                    board.give_special_gem(Special::Flame, events);
                }
            }
            Lesson::Meters => {
                spawn_target(field);
                // One chain of either colour is enough to fill its meter.
                if self.clock == Ticks::ONE {
                    for meter in [&mut field.ship.shield, &mut field.ship.extra_life] {
                        meter.stored =
                            Power(meter.capacity.0 - Power::whole(MIN_RUN_LENGTH as u32).0);
                    }
                }
            }
            Lesson::Absorb => {
                self.fire_from_target(field, ship_colour, events, self.rules.attack_to_absorb)
            }
            Lesson::Recolour => {
                if board.is_settled()
                    && (self.target_colour.is_none() || self.hint(board).is_none())
                {
                    let mut colours = board.moves().filter_map(|(_, preview)| preview.colour);
                    self.target_colour = colours.find(|&colour| colour != ship_colour);
                }
                self.fire_from_target(
                    field,
                    self.target_colour.unwrap_or(ship_colour),
                    events,
                    self.rules.attack_to_absorb,
                );
            }
            Lesson::Slow => {
                self.count += u32::from(gauge.is_slowing);
                self.fire_from_target(field, ship_colour, events, self.rules.attack_to_absorb);
            }
            Lesson::Graze => {
                self.fire_from_target(field, ship_colour, events, self.rules.attack_to_graze)
            }
            Lesson::Thaw => {
                spawn_target(field);
                if self.clock.0.is_multiple_of(self.rules.freeze_interval.0)
                    && board.cells_where(Gem::is_frozen).len() < self.rules.frozen_gems
                {
                    board.freeze(events);
                }
            }
        }
    }

    fn fire_from_target(
        self,
        field: &mut Field,
        colour: Colour,
        events: &mut Vec<Event>,
        fire: FirePattern,
    ) {
        spawn_target(field);
        let target = &mut field.enemies[0];
        target.colours = [colour; 2];
        let muzzle = target.position.now;
        let shapes = [BulletShape::Gem; 2];
        field.fire(
            Shooter { muzzle, colours: [colour; 2], shapes, clock: self.clock },
            events,
            fire,
        );
    }
}

/// Adds the enemy that the player practises on, unless there is one.
fn spawn_target(field: &mut Field) {
    if field.enemies.is_empty() {
        let kind = EnemyKind { stage: Stage::FIRST, rank: Rank::Heavy };
        let route = Route::Hover {
            position: field.rules.tutorial.target_position,
            stay: Ticks::seconds(3600),
        };
        field.enemies.push(Enemy::new(field.rules, kind, [Colour::Yellow, Colour::Blue], route));
    }
}
