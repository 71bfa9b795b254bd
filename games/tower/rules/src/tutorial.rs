//! Runs the tutorial's lessons, and judges when each is passed, failed or out of time. Each has its
//! own tower, which is reset after a failed try.

use quarters_rules::{Seat, Seed, Ticks};

use crate::puzzle::Position;
use crate::rules::TutorialRules;
use crate::{Board, ColumnId, Combo, Event, Input, Motion, Round, Rules, SeatEvent, Strength};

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
pub enum LessonResult {
    Learnt,
    TryAgain,
    MovingOn,
}

#[derive(Clone, Copy, Debug)]
pub struct Tutorial {
    pub lesson: Lesson,
    /// The count toward the lesson's goal.
    pub progress: u32,
    /// The time elapsed over every try at this lesson.
    pub(crate) elapsed: Ticks,
    /// How the lesson ended, and what is left of the pause that follows.
    pub result: Option<(LessonResult, Ticks)>,
}

/// What a tick of the tutorial asks of the game.
pub(crate) enum TutorialAction {
    Stay,
    NewTower,
    Finish,
}

impl Tutorial {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self::at(rules.tutorial.lessons[0].lesson)
    }

    fn at(lesson: Lesson) -> Self {
        Self { lesson, progress: 0, elapsed: Ticks::ZERO, result: None }
    }

    pub(crate) fn set_up(&mut self, rules: &'static Rules, seed: Seed) -> Round {
        self.progress = 0;
        self.result = None;
        let position = self.lesson.position(&rules.tutorial);
        let mut round = Round::solo(Board::for_lesson(rules, &position, seed), seed);
        match self.lesson {
            Lesson::Cancel => {
                round.pending_damage.deal(
                    Seat::SECOND,
                    rules.tutorial.incoming,
                    Strength::STANDARD,
                );
            }
            Lesson::Line => round[Seat::FIRST].line_timer.start_with(rules.tutorial.line_time),
            _ => {}
        }
        round
    }

    pub(crate) fn tick(
        &mut self,
        round: &mut Round,
        input: Input,
        events: &mut Vec<Event>,
    ) -> TutorialAction {
        let rules = &round.rules.tutorial;
        self.elapsed += Ticks::ONE;
        let is_late = self.elapsed >= rules.lesson(self.lesson).time_limit;
        let Some((result, pause)) = &mut self.result else {
            let mut result = self.play_lesson(round, input, events);
            if result.is_none() && is_late {
                result = Some(LessonResult::MovingOn);
            }
            if let Some(result) = result {
                self.result = Some((result, rules.pause));
                events.push(match result {
                    LessonResult::Learnt => Event::Learnt(self.lesson),
                    LessonResult::TryAgain | LessonResult::MovingOn => {
                        Event::LessonMissed(self.lesson)
                    }
                });
            }
            return TutorialAction::Stay;
        };
        // With nothing pressed, a block in the air can land and a column finish rising.
        round[Seat::FIRST].line_timer.stop();
        round.tick([Input::default(); 2], events);
        if !pause.count_down() {
            return TutorialAction::Stay;
        }
        if *result == LessonResult::TryAgain && !is_late {
            return TutorialAction::NewTower;
        }
        let Some(next) = rules.lessons.get(rules.index_of(self.lesson) + 1) else {
            return TutorialAction::Finish;
        };
        *self = Self::at(next.lesson);
        TutorialAction::NewTower
    }

    /// Plays one tick of the lesson. Returns its result, if that tick decided it.
    fn play_lesson(
        &mut self,
        round: &mut Round,
        input: Input,
        events: &mut Vec<Event>,
    ) -> Option<LessonResult> {
        let rules = &round.rules.tutorial;
        if self.lesson == Lesson::Cancel && round.age < rules.rival_combo_time {
            round[Seat::SECOND].combo = Some(Combo::after(round.rules, None, ColumnId::default()));
        }
        let first_event = events.len();
        let has_hole = round.tick([input, Input::default()], events).is_some();
        let mut has_failed = has_hole;
        for &event in &events[first_event..] {
            let Event::At(Seat::FIRST, event) = event else { continue };
            match (self.lesson, event) {
                (Lesson::Roll, SeatEvent::Settled { .. }) => self.progress += 1,
                (Lesson::Match | Lesson::Combo, SeatEvent::Matched { step, .. }) => {
                    self.progress = step
                }
                (Lesson::Line, SeatEvent::LineLost) => self.progress = 1,
                (Lesson::Match, SeatEvent::Missed { .. })
                | (Lesson::Combo, SeatEvent::ComboDropped { .. })
                | (Lesson::Cancel, SeatEvent::DamageLanded { .. }) => has_failed = true,
                _ => {}
            }
        }
        let is_threatened = round.pending_damage.incoming(Seat::FIRST).whole_blocks() > 0;
        let Board { player, tower, line_timer, .. } = &mut round[Seat::FIRST];
        match self.lesson {
            Lesson::Walk => {
                let is_on_foot = matches!(player.motion, Motion::Standing | Motion::Walking);
                self.progress = (player.column() == rules.flag && is_on_foot).into();
            }
            Lesson::Cancel => self.progress = (!is_threatened).into(),
            Lesson::Line if tower.lines() > 1 && player.hold().is_none() => {
                line_timer.start_with(line_timer.time_left().min(rules.max_line_time_once_filled));
            }
            _ => {}
        }
        if has_failed {
            Some(LessonResult::TryAgain)
        } else if self.progress >= rules.lesson(self.lesson).goal {
            Some(LessonResult::Learnt)
        } else {
            None
        }
    }
}
