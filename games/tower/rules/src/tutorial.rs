//! Runs the tutorial's lessons, and judges when each is passed, failed or out of time. Each has its
//! own tower, which is reset after a failed try.

use quarters_rules::{Seat, Seed, Ticks};

use crate::puzzle::Position;
use crate::rules::TutorialRules;
use crate::{
    Ability, BlockKind, Board, ColumnId, Combo, Event, Input, Lesson, Motion, Round, Rules,
    SeatEvent, Side, Strength,
};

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
    /// Whether the player has pressed anything in this try. Until then, no fuse burns.
    pub(crate) has_begun: bool,
    /// Whether the lesson's ability has been used in this try.
    pub has_used_ability: bool,
    /// Whether a block has been let go with no match in this try.
    pub has_slipped: bool,
}

/// What a tick of the tutorial asks of the game.
pub(crate) enum TutorialAction {
    Stay,
    NewTower,
    Finish,
}

impl Tutorial {
    pub(crate) fn at(lesson: Lesson) -> Self {
        Self {
            lesson,
            progress: 0,
            elapsed: Ticks::ZERO,
            result: None,
            has_begun: false,
            has_used_ability: false,
            has_slipped: false,
        }
    }

    pub(crate) fn set_up(&mut self, rules: &'static Rules, seed: Seed) -> Round {
        *self = Self { elapsed: self.elapsed, ..Self::at(self.lesson) };
        let position = self.lesson.position(&rules.tutorial);
        let mut board = Board::for_lesson(rules, &position, seed);
        if let Some(class) = rules.class_taught_by(self.lesson) {
            board.talent = class.talent;
            if let Lesson::Ability(ability) = self.lesson {
                let is_solo = !class.abilities.contains(&ability);
                board.abilities =
                    Some(if is_solo { class.solo_abilities } else { class.abilities });
                board.meter = rules.full_meter();
            }
        }
        let mut round = Round::solo(board, seed);
        match self.lesson {
            Lesson::Cancel | Lesson::Ability(Ability::Bulwark) => {
                let is_cancel = self.lesson == Lesson::Cancel;
                let damage = if is_cancel { rules.tutorial.incoming } else { rules.bulwark_damage };
                round.pending_damage.deal(Seat::SECOND, damage, Strength::STANDARD);
            }
            Lesson::Line | Lesson::Ability(Ability::Brace | Ability::Buttress) => {
                round[Seat::FIRST].line_timer.start_with(rules.tutorial.line_time);
            }
            _ => {}
        }
        round
    }

    /// `course` is the lessons of this run, in order.
    pub(crate) fn tick(
        &mut self,
        course: &[Lesson],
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
        let Some(&next) = course.iter().skip_while(|&&it| it != self.lesson).nth(1) else {
            return TutorialAction::Finish;
        };
        *self = Self::at(next);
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
        self.prepare_tick(round, input);
        let has_rolled = round[Seat::FIRST].player.hold().is_some_and(|hold| hold.has_rolled);
        let first_event = events.len();
        let has_hole = round.tick([input, Input::default()], events).is_some();
        let mut has_failed = has_hole;
        for &event in &events[first_event..] {
            if let Event::At(Seat::FIRST, event) = event {
                self.has_slipped |= has_rolled && event == SeatEvent::Released;
                self.count(event, rules);
                has_failed |= self.is_failed_by(event);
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
            Lesson::TurnRocket if player.hold().is_none() => {
                let nose_up = BlockKind::Rocket { nose: Side::Up };
                if tower.explosives().any(|it| it.block.kind == nose_up) {
                    tower.fuses[0].left = tower.fuses[0].left.min(rules.max_fuse_once_turned);
                }
            }
            // A match that earns no bonus uses the lesson's block up.
            Lesson::Talent(_) => {
                has_failed |= self.progress == 0 && round[Seat::FIRST].combo.is_some()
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

    /// Holds back whatever would run out while the player is still reading.
    fn prepare_tick(&mut self, round: &mut Round, input: Input) {
        let rules = round.rules;
        self.has_begun |= input != Input::default();
        if !self.has_begun {
            for fuse in &mut round[Seat::FIRST].tower.fuses {
                fuse.left = rules.fuse_time;
            }
        }
        let holds_damage = match self.lesson {
            Lesson::Cancel => round.age < rules.tutorial.rival_combo_time,
            lesson => lesson == Lesson::Ability(Ability::Bulwark),
        };
        if holds_damage {
            round[Seat::SECOND].combo = Some(Combo::after(rules, None, ColumnId::default()));
        }
        if matches!(self.lesson, Lesson::Ability(_)) {
            round[Seat::FIRST].meter = rules.full_meter();
        }
    }

    fn count(&mut self, event: SeatEvent, rules: &TutorialRules) {
        match (self.lesson, event) {
            (Lesson::Roll, SeatEvent::Settled { .. }) => self.progress += 1,
            (Lesson::Match | Lesson::Combo, SeatEvent::Matched { step, .. }) => {
                self.progress = step
            }
            (Lesson::Line, SeatEvent::LineLost)
            | (Lesson::Defuse, SeatEvent::Defused { .. })
            | (Lesson::TurnRocket, SeatEvent::RocketFired { nose: Side::Up, .. })
            | (Lesson::Talent(_), SeatEvent::Bonus { .. }) => self.progress = 1,
            (Lesson::Ability(taught), SeatEvent::Used { ability }) if ability == taught => {
                self.has_used_ability = true;
                self.progress += u32::from(!rules.lesson(self.lesson).asks_for_matches);
            }
            (Lesson::Ability(_), SeatEvent::Matched { .. }) if self.has_used_ability => {
                self.progress += 1;
            }
            _ => {}
        }
    }

    fn is_failed_by(&self, event: SeatEvent) -> bool {
        match (self.lesson, event) {
            (Lesson::TurnRocket, SeatEvent::RocketFired { nose, .. }) => nose != Side::Up,
            (Lesson::Match, SeatEvent::Missed { .. })
            | (Lesson::Combo, SeatEvent::ComboDropped { .. })
            | (Lesson::Cancel, SeatEvent::DamageLanded { .. })
            | (Lesson::Defuse, SeatEvent::Exploded { .. }) => true,
            _ => false,
        }
    }
}
