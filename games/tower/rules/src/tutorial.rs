//! Lessons, each on a tower of its own that is set up again after a setback.

use quarters_rules::{Seat, Seed, Ticks};

use crate::puzzle::Position;
use crate::rules::TutorialRules;
use crate::{ColumnId, Combo, Contender, Event, Input, Motion, Round, Rules, SeatEvent, Strength};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Walk,
    Roll,
    Match,
    Combo,
    Cancel,
    Line,
}

impl Lesson {
    fn position(self, rules: &TutorialRules) -> Position {
        let lesson = rules.lesson(self);
        let filler = std::iter::repeat_n(rules.filler_row, lesson.filler_rows);
        let rows = lesson.picture.iter().copied().chain(filler);
        Position::read(&rows.enumerate().collect::<Vec<_>>()).expect("a tested picture")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Learnt,
    TryAgain,
    MovingOn,
}

#[derive(Clone, Copy, Debug)]
pub struct Tutorial {
    pub lesson: Lesson,
    /// Toward the lesson's goal.
    pub done: u32,
    /// Over every try at this lesson.
    pub(crate) spent: Ticks,
    /// With what is left of the pause that follows it.
    pub verdict: Option<(Verdict, Ticks)>,
}

/// What a tick of the tutorial asks of the game.
pub(crate) enum Turn {
    Stay,
    NewTower,
    Finish,
}

impl Tutorial {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self::at(rules.tutorial.lessons[0].lesson)
    }

    fn at(lesson: Lesson) -> Self {
        Self { lesson, done: 0, spent: Ticks::ZERO, verdict: None }
    }

    pub(crate) fn set_up(&mut self, rules: &'static Rules, seed: Seed) -> Round {
        (self.done, self.verdict) = (0, None);
        let position = self.lesson.position(&rules.tutorial);
        let mut round = Round::solo(Contender::for_lesson(rules, &position, seed), seed);
        match self.lesson {
            Lesson::Cancel => {
                _ = round.balance.strike(Seat::SECOND, rules.tutorial.incoming, Strength::STANDARD)
            }
            Lesson::Line => {
                round[Seat::FIRST].line_timer.start_with(rules.tutorial.time_to_the_line)
            }
            _ => {}
        }
        round
    }

    pub(crate) fn tick(
        &mut self,
        round: &mut Round,
        input: Input,
        events: &mut Vec<Event>,
    ) -> Turn {
        let rules = &round.rules.tutorial;
        self.spent += Ticks::ONE;
        let is_late = self.spent >= rules.lesson(self.lesson).patience;
        let Some((verdict, pause)) = &mut self.verdict else {
            let verdict = self.teach(round, input, events).or(is_late.then_some(Verdict::MovingOn));
            self.verdict = verdict.map(|verdict| (verdict, rules.pause));
            events.extend(verdict.map(|verdict| match verdict {
                Verdict::Learnt => Event::Learnt(self.lesson),
                Verdict::TryAgain | Verdict::MovingOn => Event::LessonMissed(self.lesson),
            }));
            return Turn::Stay;
        };
        // With nothing pressed, a block in the air can land and a column finish rising.
        round[Seat::FIRST].line_timer.stop();
        round.tick([Input::default(); 2], events);
        match (pause.count_down(), rules.lessons.get(rules.index_of(self.lesson) + 1)) {
            (false, _) => Turn::Stay,
            _ if *verdict == Verdict::TryAgain && !is_late => Turn::NewTower,
            (_, Some(next)) => {
                *self = Self::at(next.lesson);
                Turn::NewTower
            }
            (_, None) => Turn::Finish,
        }
    }

    fn teach(
        &mut self,
        round: &mut Round,
        input: Input,
        events: &mut Vec<Event>,
    ) -> Option<Verdict> {
        let rules = &round.rules.tutorial;
        if self.lesson == Lesson::Cancel && round.age < rules.rivals_combo {
            round[Seat::SECOND].combo = Some(Combo::after(round.rules, None, ColumnId::default()));
        }
        let first_event = events.len();
        let has_hole = round.tick([input, Input::default()], events).is_some();
        let mut is_set_back = has_hole;
        for &event in &events[first_event..] {
            let Event::At(Seat::FIRST, event) = event else { continue };
            match (self.lesson, event) {
                (Lesson::Roll, SeatEvent::Settled { .. }) => self.done += 1,
                (Lesson::Match | Lesson::Combo, SeatEvent::Matched { step, .. }) => {
                    self.done = step
                }
                (Lesson::Line, SeatEvent::LineLost) => self.done = 1,
                (Lesson::Match, SeatEvent::Missed { .. })
                | (Lesson::Combo, SeatEvent::ComboDropped { .. })
                | (Lesson::Cancel, SeatEvent::DamageLanded { .. }) => is_set_back = true,
                _ => {}
            }
        }
        let is_threatened = round.balance.incoming(Seat::FIRST).whole_blocks() > 0;
        let Contender { player, tower, line_timer, .. } = &mut round[Seat::FIRST];
        match self.lesson {
            Lesson::Walk => {
                let is_on_foot = matches!(player.motion, Motion::Standing | Motion::Walking);
                self.done = (player.column() == rules.flag && is_on_foot).into();
            }
            Lesson::Cancel => self.done = (!is_threatened).into(),
            Lesson::Line if tower.lines() > 1 && player.hold().is_none() => {
                line_timer.start_with(line_timer.time_left().min(rules.time_once_filled));
            }
            _ => {}
        }
        if is_set_back {
            Some(Verdict::TryAgain)
        } else {
            (self.done >= rules.lesson(self.lesson).goal).then_some(Verdict::Learnt)
        }
    }
}
