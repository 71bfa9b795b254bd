//! Each player picks a character, both at once.

use quarters_cabinet::prompts::{Hint, draw_hints};
use quarters_cabinet::theme::{self, BODY, HEADING, MUTED, PAPER, PLAYERS, SMALL, SPACE, TARGET};
use quarters_cabinet::{Nav, Saved, Ui, cycle, sounds};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::Since;
use quarters_canvas::{Rect, Text};
use quarters_rules::Seat;
use tower_rules::Colour::{Blue, Green, Red, Yellow};
use tower_rules::{Class, Direction};

use super::{PageExit, Rival};
use crate::art;
use crate::figure::{Act, Figure};
use crate::names::{Level, class_name, player_name};
use crate::save::Save;

/// Long enough to see the cheer, in seconds.
const SEND_OFF: f32 = 0.5;

pub struct Characters {
    pub rival: Rival,
    ready: [bool; 2],
    figures: [Figure; 2],
    all_ready_for: Since,
}

/// The computer takes a character that the player has not.
pub fn classes(rival: Rival, save: &Save) -> [Class; 2] {
    let Rival::Computer(level) = rival else { return save.classes };
    [save.classes[0], cycle(&Class::ALL, save.classes[0], 1 + i32::from(level.number() - 1) % 3)]
}

impl Characters {
    pub fn new(rival: Rival) -> Self {
        Self {
            rival,
            ready: [false, rival != Rival::Friend],
            figures: Default::default(),
            all_ready_for: Since::NOW,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Option<PageExit> {
        let mut page = ui.page().at_most(vec2(840.0, 900.0));
        if let Some(press) = ui.input.press {
            let seat = if self.rival == Rival::Friend { press.player } else { Seat::FIRST };
            if self.answer(ui, save, seat, press.nav) {
                ui.input.press = None;
            }
        }
        if ui.header(&mut page, "Characters") {
            return Some(PageExit::Back);
        }
        let cards = if page.is_portrait() { page } else { page.at_most(vec2(page.width(), 520.0)) };
        for (seat, card) in Seat::all().zip(cards.halves(3.0 * SPACE)) {
            if let Some(nav) = self.show_card(ui, card, seat, save) {
                self.answer(ui, save, seat, nav);
            }
        }
        self.all_ready_for = if self.ready == [true; 2] {
            Since(self.all_ready_for.0 + ui.seconds)
        } else {
            Since::NOW
        };
        (self.all_ready_for.0 >= SEND_OFF).then_some(PageExit::Onward)
    }

    /// False if the press means nothing to this player's card.
    fn answer(&mut self, ui: &mut Ui, save: &mut Saved<Save>, seat: Seat, nav: Nav) -> bool {
        let ready = &mut self.ready[seat.index()];
        match (nav, *ready) {
            (Nav::Left | Nav::Right, false) => {
                let class = cycle(
                    &Class::ALL,
                    save.classes[seat.index()],
                    if nav == Nav::Left { -1 } else { 1 },
                );
                save.change(move |save| save.classes[seat.index()] = class);
                self.figures[seat.index()].last_bounce = Since::NOW;
                ui.cues.play(sounds::MOVE.cue());
            }
            (Nav::Accept, false) | (Nav::Back, true) => {
                *ready = !*ready;
                ui.cues.play(if *ready { sounds::ACCEPT.cue() } else { sounds::BACK.cue() });
            }
            _ => return false,
        }
        true
    }

    /// Returns what a tap on the card stands for.
    fn show_card(&mut self, ui: &mut Ui, card: Rect, seat: Seat, save: &Save) -> Option<Nav> {
        let class = classes(self.rival, save)[seat.index()];
        let (color, is_ready) = (PLAYERS[seat.index()], self.ready[seat.index()]);
        let computer = match self.rival {
            Rival::Computer(level) if seat == Seat::SECOND => Some(level),
            _ => None,
        };
        ui.panel(card);
        let mut inside = card.inset(2.0 * SPACE);
        let owner = match (computer, self.rival) {
            (Some(level), _) => format!("Computer: {}", level.name()),
            (None, Rival::Friend) => player_name(seat).into(),
            (None, Rival::Computer(_)) => "You".into(),
        };
        ui.canvas.text(inside.cut_top(4.0 * SPACE).center(), Text::new(&owner, BODY).color(color));
        let hints = inside.cut_bottom(5.0 * SPACE);
        let button =
            inside.cut_bottom(TARGET + 1.5 * SPACE).cut_top(TARGET).at_most(vec2(220.0, TARGET));
        ui.canvas
            .text(inside.cut_bottom(8.0 * SPACE).center(), theme::sign(class_name(class), HEADING));
        self.draw_portrait(ui, inside, seat, class);
        if let Some(level) = computer {
            let strength = format!("Level {} of {}", level.number(), Level::ALL.len());
            ui.canvas.text(button.center(), Text::new(&strength, BODY).color(PAPER));
            ui.canvas.text(
                hints.center(),
                Text::new(&save.record_line(level), SMALL).color(MUTED).within(hints.width()),
            );
            return None;
        }

        let caps = ui.prompts.for_seat(seat, self.rival != Rival::Friend);
        let keys: [Hint; 2] = [(&[&caps.left, &caps.right], "Choose"), (&[&caps.accept], "Ready")];
        draw_hints(ui.canvas, hints, &keys);
        let mut tapped = None;
        if ui.button(button, if is_ready { "Ready!" } else { "Ready" }, f32::from(!is_ready)) {
            tapped = Some(if is_ready { Nav::Back } else { Nav::Accept });
        }
        for (nav, step) in [(Nav::Left, -1), (Nav::Right, 1)].into_iter().filter(|_| !is_ready) {
            let arrow = Rect::square(
                inside.center() + vec2(step as f32 * (inside.width() - TARGET) / 2.0, 0.0),
                TARGET,
            );
            ui.plate(arrow, 0.0);
            ui.chevron(arrow.center(), step, PAPER);
            tapped = tapped.or(ui.input.tap_in(arrow).map(|_| nav));
        }
        tapped
    }

    fn draw_portrait(&mut self, ui: &mut Ui, area: Rect, seat: Seat, class: Class) {
        let figure = &mut self.figures[seat.index()];
        let is_person = seat == Seat::FIRST || self.rival == Rival::Friend;
        let act = if self.ready[seat.index()] && is_person { Act::Cheer } else { Act::Stand };
        figure.animate(act, [Direction::Right, Direction::Left][seat.index()], ui.seconds);
        let block = area.height() * 0.27;
        let feet = area.at(0.5, 1.0) - vec2(0.0, block);
        ui.canvas.glow(
            Rect::square(area.center(), 1.3 * area.height()),
            PLAYERS[seat.index()].fade(0.35),
        );
        for (across, sides) in
            [(-0.5, [Red, Yellow, Green, Blue]), (0.5, [Green, Red, Blue, Yellow])]
        {
            art::draw_flat_block(ui.canvas, feet + vec2(across, 0.5) * block, block, 0.0, sides);
        }
        figure.draw(ui.canvas, class, feet, area.height() * 0.64);
    }
}
