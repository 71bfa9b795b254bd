//! One line at a time that says what to do now, or what has just changed.

use quarters_cabinet::prompts::{Hint, draw_hints};
use quarters_cabinet::theme::SPACE;
use quarters_canvas::motion::{Since, progress};
use quarters_canvas::{Canvas, Rect};
use snowball_rules::{Event, Item, Refusal, Snowball};

use crate::Frame;
use crate::controls::{DOWN, Hands, JUMP, LEFT, NEXT_PIT, RIGHT, THROW, UP};
use crate::save::Save;

/// A player is told the controls for this many runs.
const RUNS_TO_LEARN: u32 = 5;
/// In seconds.
const SHOWN_FOR: f32 = 3.5;

#[derive(Clone, Copy, PartialEq)]
enum Advice {
    Basics,
    Jump,
    Fly,
    Say(&'static str),
}

pub struct Coach {
    is_learning: bool,
    advice: Option<(Advice, Since)>,
}

impl Coach {
    pub fn new(save: Option<&Save>) -> Self {
        let is_learning = save.is_some_and(|save| save.career.runs < RUNS_TO_LEARN);
        Self { is_learning, advice: is_learning.then_some((Advice::Basics, Since::NOW)) }
    }

    pub fn react(&mut self, game: &Snowball, event: &Event) {
        let advice = match *event {
            Event::Band if game.tally.traps_jumped < 2 => Advice::Jump,
            Event::Used(Item::Super) => Advice::Fly,
            Event::JumpUnlocked => Advice::Say("The jump is yours. Traps ahead!"),
            Event::Refused(Refusal::JumpLocked) => {
                Advice::Say("Put out 5 pits in one run to unlock the jump")
            }
            Event::Refused(Refusal::NoEnergy) => Advice::Say("Collect blue crystals for energy"),
            Event::Grew { size: 2 } => Advice::Say("Size 2: you crush rocks"),
            Event::Grew { size: 3 } => Advice::Say("Size 3: you crush trees"),
            Event::Grew { size: 4 } => Advice::Say("Size 4: you crush cabins"),
            Event::Scraped if self.is_learning => Advice::Say("The banks scrape snow off you"),
            Event::Jumped => {
                self.advice.take_if(|(advice, _)| *advice == Advice::Jump);
                return;
            }
            _ => return,
        };
        self.advice = Some((advice, Since::NOW));
    }

    pub fn animate(&mut self, game: &Snowball, hands: &Hands, seconds: f32) {
        let Some((advice, since)) = &mut self.advice else { return };
        since.advance(seconds);
        // The basics stay up until the first throw, or for as long as a first row is in sight.
        if *advice == Advice::Basics
            && game.tally.pits_out == 0
            && (game.metres() < 200 || hands.marker.pit.is_some())
        {
            since.0 = since.0.min(SHOWN_FOR - 1.0);
        }
        self.advice.take_if(|(_, since)| since.0 > SHOWN_FOR);
    }

    pub fn draw(&self, canvas: &mut Canvas, mut page: Rect, frame: Frame, hands: &Hands) {
        let (Some((advice, since)), Some(prompts)) = (self.advice, frame.prompts) else { return };
        let cap = |action| prompts.alone.action(action);
        let hints: &[Hint] = match (advice, hands.are_pointing) {
            (Advice::Basics, true) => &[(&[], "Drag to steer. Tap a fire to put it out.")],
            (Advice::Basics, false) => &[
                (&[cap(LEFT), cap(RIGHT)], "Steer"),
                (&[cap(THROW)], "Throw"),
                (&[cap(NEXT_PIT)], "Next pit"),
            ],
            (Advice::Jump, true) => &[(&[], "Press Jump just before the trap")],
            (Advice::Jump, false) => &[(&[cap(JUMP)], "Jump just before the trap")],
            (Advice::Fly, true) => &[(&[], "Move the gold ball over hazards")],
            (Advice::Fly, false) => {
                &[(&[cap(LEFT), cap(UP), cap(DOWN), cap(RIGHT)], "Fly the gold ball")]
            }
            (Advice::Say(text), _) => &[(&[], text)],
        };
        // Between the buttons if there is room, and otherwise over them.
        if page.width() < 940.0 {
            page.cut_bottom(16.0 * SPACE);
        }
        let opacity = since.rising(0.15) * progress(since.0, SHOWN_FOR, SHOWN_FOR - 0.3);
        canvas.faded(opacity, |canvas| draw_hints(canvas, page.cut_bottom(6.0 * SPACE), hints));
    }
}
