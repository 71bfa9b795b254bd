//! Six lessons, each on a tower of its own that is set up again after a setback.

use quarters_rules::{Seat, Seed, Ticks};
use serde::Serialize;

use crate::puzzle::Position;
use crate::{ColumnId, Combo, Contender, Damage, Event, Input, Motion, Round, SeatEvent, Strength};

/// How long the tower stays up after a lesson or a setback.
const PAUSE: Ticks = Ticks(90);
const INCOMING: Damage = Damage::blocks(4);
/// How long the unseen rival keeps up the combo that holds the damage back.
const RIVALS_COMBO: Ticks = Ticks::seconds(9);
const TIME_TO_THE_LINE: Ticks = Ticks::seconds(12);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Lesson {
    #[default]
    Walk,
    Roll,
    Match,
    Combo,
    Cancel,
    Line,
}

impl Lesson {
    pub const ALL: [Self; 6] =
        [Self::Walk, Self::Roll, Self::Match, Self::Combo, Self::Cancel, Self::Line];
    /// Where the first lesson's flag stands.
    pub const FLAG: ColumnId = ColumnId::wrapping(4);

    /// It moves on by itself after this long. With the pauses, they come to under three minutes.
    const fn patience(self) -> Ticks {
        Ticks::seconds([20, 20, 32, 32, 32, 32][self as usize])
    }

    pub const fn goal(self) -> u32 {
        match self {
            Self::Roll | Self::Combo => 3,
            _ => 1,
        }
    }

    /// Its top rows. In the later lessons every roll matches, so that only the new idea is hard.
    const fn picture(self) -> &'static [&'static str] {
        match self {
            Self::Walk => &[
                ".    .     .    .    YBRG .    .    .    .    .    .    .",
                ".    .     .    GRYB RGBY .    .    .    BYGR .    .    .",
                "RYGB *BGYR YRBG BYRG GBYR RBGY YGRB GYBR RGYB BRGY YBGR GRBY",
            ],
            Self::Roll => &[
                ".    *RYGB .    .    .    .    .    .    .    .    .    .",
                "#    #     #    #    #    #    #    #    #    #    #    #",
            ],
            Self::Match => &[
                ".    *RYGB .    .    .    .    .    .    .    .    .    .",
                "GYBR YGRB  GRYB RBGY YGBR BYRG GRBY YBGR BGRY GYRB YRBG GBYR",
            ],
            Self::Combo => &[
                ".    *RRRR .    .    .    .    .    .    .    .    .    .",
                "RRRR RRRR  RRRR RRRR RRRR RRRR RRRR RRRR RRRR RRRR RRRR RRRR",
                "RYGB RGBY  RBYG RYGB RGBY RBYG RYGB RGBY RBYG RYGB RGBY RBYG",
            ],
            Self::Cancel => &[
                ".    *BBBB .    .    .    .    .    .    .    .    .    .",
                "BBBB BBBB  BBBB BBBB BBBB BBBB BBBB BBBB BBBB BBBB BBBB BBBB",
                "BYGR BGRY  BRYG BYGR BGRY BRYG BYGR BGRY BRYG BYGR BGRY BRYG",
            ],
            Self::Line => &[
                "YRGB RBYG *GGGG .   BYRG GRBY YBGR RGYB BRYG GYRB YGBR RYBG",
                "GBYR RYBG BGRY .    YRGB BYGR RGBY GBRY YRGB BGYR RBGY GRYB",
                "BYRG GRYB YBGR GGGG RGBY YBRG GYBR BRGY RYGB GBRY BYGR YGRB",
            ],
        }
    }

    fn position(self) -> Position {
        const FILLING: &str = "YGRB RBYG GYBR BRGY YGRB RBYG GYBR BRGY YGRB RBYG GYBR BRGY";
        let filling = if self == Self::Line { 0 } else { 3 };
        let rows = self.picture().iter().copied().chain(std::iter::repeat_n(FILLING, filling));
        Position::read(&rows.enumerate().collect::<Vec<_>>()).expect("a tested picture")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Verdict {
    Learnt,
    TryAgain,
    MovingOn,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tutorial {
    pub lesson: Lesson,
    /// Toward the lesson's goal.
    pub done: u32,
    /// Over every try at this lesson.
    spent: Ticks,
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
    pub(crate) fn set_up(&mut self, seed: Seed) -> Round {
        (self.done, self.verdict) = (0, None);
        let mut round = Round::solo(Contender::for_lesson(&self.lesson.position(), seed), seed);
        match self.lesson {
            Lesson::Cancel => _ = round.balance.strike(Seat::SECOND, INCOMING, Strength::STANDARD),
            Lesson::Line => round[Seat::FIRST].line_timer.start_with(TIME_TO_THE_LINE),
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
        self.spent += Ticks::ONE;
        let is_late = self.spent >= self.lesson.patience();
        let Some((verdict, pause)) = &mut self.verdict else {
            let verdict = self.teach(round, input, events).or(is_late.then_some(Verdict::MovingOn));
            self.verdict = verdict.map(|verdict| (verdict, PAUSE));
            events.extend(verdict.map(|verdict| match verdict {
                Verdict::Learnt => Event::Learnt(self.lesson),
                Verdict::TryAgain | Verdict::MovingOn => Event::LessonMissed(self.lesson),
            }));
            return Turn::Stay;
        };
        // With nothing pressed, a block in the air can land and a column finish rising.
        round[Seat::FIRST].line_timer.stop();
        round.tick([Input::default(); 2], events);
        match (pause.count_down(), Lesson::ALL.get(self.lesson as usize + 1)) {
            (false, _) => Turn::Stay,
            _ if *verdict == Verdict::TryAgain && !is_late => Turn::NewTower,
            (_, Some(&lesson)) => {
                *self = Self { lesson, ..Self::default() };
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
        if self.lesson == Lesson::Cancel && round.age < RIVALS_COMBO {
            round[Seat::SECOND].combo = Some(Combo::after(None, ColumnId::default()));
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
                self.done = (player.column() == Lesson::FLAG && is_on_foot).into();
            }
            Lesson::Cancel => self.done = (!is_threatened).into(),
            // Once the pit is filled there is nothing to wait for.
            Lesson::Line if tower.lines() > 1 && player.hold().is_none() => {
                line_timer.start_with(line_timer.time_left().min(Ticks::seconds(2)));
            }
            _ => {}
        }
        if is_set_back {
            Some(Verdict::TryAgain)
        } else {
            (self.done >= self.lesson.goal()).then_some(Verdict::Learnt)
        }
    }
}
