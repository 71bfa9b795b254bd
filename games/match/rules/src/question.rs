//! The questions that pause a run: whether to continue, whether to trade halves, and an
//! expedition's choices of relic and route.

use quarters_rules::Ticks;

use crate::{Answer, BulletHell, Event, Input};

/// The game is paused until a question is answered. One that times out takes a no, or its first
/// choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub kind: QuestionKind,
    pub age: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    Continue,
    TradeHalves,
    Relic,
    Route,
}

impl QuestionKind {
    /// Whether it is answered with `Answer::Pick`, rather than yes or no.
    pub fn is_choice(self) -> bool {
        matches!(self, Self::Relic | Self::Route)
    }
}

impl BulletHell {
    pub(crate) fn ask(&mut self, kind: QuestionKind) {
        self.question = Some(Question { kind, age: Ticks::ZERO });
    }

    pub(crate) fn tick_question(
        &mut self,
        question: Question,
        inputs: &[Input],
        events: &mut Vec<Event>,
    ) {
        let question = Question { age: question.age + Ticks::ONE, ..question };
        let Some(answer) = self.answer_to(question, inputs) else {
            self.question = Some(question);
            return;
        };
        self.question = None;
        match (question.kind, answer) {
            (QuestionKind::Continue, Answer::Yes) => {
                self.field.ship.lives = self.rules.difficulty(self.setup.difficulty).lives;
                self.field.clear_enemy_fire(events);
                self.gauge.add(self.rules.gauge_full);
                events.push(Event::Continued);
            }
            (QuestionKind::Continue, _) => events.push(Event::Lost),
            (QuestionKind::TradeHalves, Answer::Yes) => {
                self.pilot = self.pilot.other();
                events.push(Event::TradedHalves);
            }
            (QuestionKind::Relic, Answer::Pick(index)) => self.pick_relic(index, events),
            (QuestionKind::Route, Answer::Pick(lane)) => self.pick_lane(lane, events),
            _ => {}
        }
        self.ask_next_choice();
    }

    fn answer_to(&self, question: Question, inputs: &[Input]) -> Option<Answer> {
        let picks = self.picks();
        let fits = |answer: &Answer| match answer {
            Answer::Pick(number) => picks.contains(number),
            Answer::Yes | Answer::No => !question.kind.is_choice(),
        };
        let given = inputs.iter().filter_map(|input| input.answer).find(fits);
        let (time_limit, fallback) = match (&self.expedition, picks.first()) {
            (Some(expedition), Some(&first)) => (expedition.rules.choice_time, Answer::Pick(first)),
            _ => (self.rules.question_time, Answer::No),
        };
        let given = given.filter(|_| question.age > self.rules.answer_delay);
        given.or((question.age >= time_limit).then_some(fallback))
    }
}
