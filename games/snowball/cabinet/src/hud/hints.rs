//! Shows one hint at a time, about what to do now or what has just changed.

use quarters_cabinet::prompts::{Hint, draw_hints};
use quarters_cabinet::theme::SPACE;
use quarters_canvas::motion::{Since, progress};
use quarters_canvas::{Canvas, Rect};
use quarters_text::{text, text_for};
use snowball_rules::rules::Behaviour;
use snowball_rules::{Entity, EntityKind, Event, Item, Mode, Refusal, Snowball};

use crate::Frame;
use crate::controls::{DOWN, InputState, JUMP, LEFT, NEXT_PIT, RIGHT, THROW, UP};
use crate::save::Save;

/// A player is told the controls for this many runs.
const RUNS_WITH_HINTS: u32 = 5;
/// A player is told what the mountain's surfaces do until the album has this many things.
const THINGS_WITH_HINTS: usize = 16;
const SECONDS_SHOWN: f32 = 3.5;

#[derive(Clone, Copy, PartialEq)]
enum HintKind {
    Basics,
    Jump,
    Fly,
    Message(&'static str),
}

pub struct Hints {
    is_learning: bool,
    is_exploring: bool,
    hint: Option<(HintKind, Since)>,
}

impl Hints {
    pub fn new(save: Option<&Save>) -> Self {
        let is_learning = save.is_some_and(|save| save.career.runs < RUNS_WITH_HINTS);
        let hint = if is_learning { Some((HintKind::Basics, Since::NOW)) } else { None };
        let is_exploring = save.is_some_and(|save| save.album.len() < THINGS_WITH_HINTS);
        Self { is_learning, is_exploring, hint }
    }

    pub fn react(&mut self, game: &Snowball, event: &Event) {
        let hint = match *event {
            Event::CrystalRow if game.stats.traps_jumped < 2 => HintKind::Jump,
            Event::Used(Item::Super) => HintKind::Fly,
            Event::JumpUnlocked => HintKind::Message(text!("snowball-hint-jump-unlocked")),
            Event::Refused(Refusal::JumpLocked) => {
                HintKind::Message(text!("snowball-hint-jump-locked"))
            }
            Event::Refused(Refusal::NoEnergy) => {
                HintKind::Message(text!("snowball-hint-no-energy"))
            }
            Event::Grew { size: 2 } if game.mountain.is_none() => {
                HintKind::Message(text!("snowball-hint-crush-rocks"))
            }
            Event::Grew { size: 3 } if game.mountain.is_none() => {
                HintKind::Message(text!("snowball-hint-crush-trees"))
            }
            Event::Grew { size: 4 } if game.mountain.is_none() => {
                HintKind::Message(text!("snowball-hint-crush-cabins"))
            }
            Event::Gathered { .. } if self.is_exploring && game.load.total() <= 6 => {
                HintKind::Message(text!("snowball-hint-litter"))
            }
            Event::Entered(surface)
                if self.is_exploring && game.stats.ticks_on[surface as usize] == 1 =>
            {
                HintKind::Message(text_for!("snowball-hint-on", surface.into()))
            }
            Event::ComboEnded { .. } if self.is_exploring && game.setup.mode == Mode::Descent => {
                HintKind::Message(text!("snowball-hint-pace"))
            }
            Event::Hurt(Entity { kind: EntityKind::Hazard(hazard), .. })
                if game.rules.hazard(hazard).behaviour == Behaviour::Passage =>
            {
                HintKind::Message(text!("snowball-hint-too-large"))
            }
            Event::Scraped if self.is_learning => HintKind::Message(text!("snowball-hint-banks")),
            Event::Jumped => {
                if matches!(self.hint, Some((HintKind::Jump, _))) {
                    self.hint = None;
                }
                return;
            }
            _ => return,
        };
        // A remark waits for another time if the controls are still being shown.
        let is_remark = matches!(event, Event::Gathered { .. } | Event::Entered(_));
        if !is_remark || self.hint.is_none() {
            self.hint = Some((hint, Since::NOW));
        }
    }

    pub fn animate(&mut self, game: &Snowball, input_state: &InputState, seconds: f32) {
        let Some((hint, since)) = &mut self.hint else { return };
        since.advance(seconds);
        // The basics stay up until the first throw, or for as long as a first row is in sight.
        if *hint == HintKind::Basics
            && game.stats.pits_out == 0
            && (game.metres() < 200 || input_state.marker.pit.is_some())
        {
            since.0 = since.0.min(SECONDS_SHOWN - 1.0);
        }
        if since.0 > SECONDS_SHOWN {
            self.hint = None;
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        mut page: Rect,
        frame: Frame,
        input_state: &InputState,
    ) {
        let Some((hint, since)) = self.hint else { return };
        let Some(prompts) = frame.prompts else { return };
        let cap = |action| prompts.alone.action(action);
        let hints: &[Hint] = match (hint, input_state.is_pointing) {
            (HintKind::Basics, true) => &[(&[], text!("snowball-hint-basics-pointer"))],
            (HintKind::Basics, false) => &[
                (&[cap(LEFT), cap(RIGHT)], text!("snowball-hint-steer")),
                (&[cap(THROW)], text!("snowball-hint-throw")),
                (&[cap(NEXT_PIT)], text!("snowball-hint-next-pit")),
            ],
            (HintKind::Jump, true) => &[(&[], text!("snowball-hint-trap-pointer"))],
            (HintKind::Jump, false) => &[(&[cap(JUMP)], text!("snowball-hint-trap"))],
            (HintKind::Fly, true) => &[(&[], text!("snowball-hint-super-pointer"))],
            (HintKind::Fly, false) => {
                &[(&[cap(LEFT), cap(UP), cap(DOWN), cap(RIGHT)], text!("snowball-hint-super"))]
            }
            (HintKind::Message(text), _) => &[(&[], text)],
        };
        // The hint goes between the buttons if there is room, and otherwise above them.
        if page.width() < 940.0 {
            page.cut_bottom(16.0 * SPACE);
        }
        let opacity = since.rising(0.15) * progress(since.0, SECONDS_SHOWN, SECONDS_SHOWN - 0.3);
        canvas.faded(opacity, |canvas| draw_hints(canvas, page.cut_bottom(6.0 * SPACE), hints));
    }
}
