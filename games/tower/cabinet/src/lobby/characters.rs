//! Each player picks a character, both at once.

use quarters_cabinet::prompts::{Hint, draw_hints};
use quarters_cabinet::theme::{
    self, BODY, GOLD, HEADING, MUTED, PAPER, PLAYERS, SMALL, SPACE, TARGET,
};
use quarters_cabinet::{Nav, Saved, Ui, cycle, sounds};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::Since;
use quarters_canvas::{Align, Canvas, Rect, Text};
use quarters_rules::RulesTable;
use quarters_rules::Seat;
use tower_rules::Colour::{Blue, Green, Red, Yellow};
use tower_rules::Rules;
use tower_rules::{Class, Direction, Strength};

use super::{Next, Page};
use crate::art;
use crate::figure::{Act, Figure};
use crate::hud::buttons::draw_badge;
use crate::modes::Outing;
use crate::names::{Level, ability_effect, ability_name, class_name, player_name};
use crate::save::Save;

/// Long enough to see the cheer, in seconds.
const SEND_OFF: f32 = 0.5;

const KIT_HEIGHT: f32 = 20.0 * SPACE;

pub struct Characters {
    outing: Outing,
    ready: [bool; 2],
    figures: [Figure; 2],
    all_ready_for: Since,
}

impl Characters {
    pub fn new(outing: Outing) -> Self {
        Self {
            ready: [false, outing != Outing::Friend],
            outing,
            figures: Default::default(),
            all_ready_for: Since::NOW,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Option<Next> {
        let mut page = ui.page().at_most(vec2(980.0, 1000.0));
        if let Some(press) = ui.input.press {
            let seat = if self.outing == Outing::Friend { press.player } else { Seat::FIRST };
            if self.answer(ui, save, seat, press.nav) {
                ui.input.press = None;
            }
        }
        if ui.header(&mut page, "Characters") {
            return Some(Next::home());
        }
        let cards = if page.is_portrait() { page } else { page.at_most(vec2(page.width(), 600.0)) };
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
        (self.all_ready_for.0 >= SEND_OFF).then(|| match self.outing.clone() {
            outing if save.matches_made == 0 => Next::Page(Page::Help { then_play: Some(outing) }),
            outing => Next::Play(outing),
        })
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
        let class = self.outing.classes(save)[seat.index()];
        let (color, is_ready) = (PLAYERS[seat.index()], self.ready[seat.index()]);
        let computer = self.outing.rival().filter(|_| seat == Seat::SECOND);
        let is_alone = self.outing != Outing::Friend;
        ui.panel(card);
        let mut inside = card.inset(1.5 * SPACE);
        let owner = match computer {
            Some(level) => level.name(),
            None if is_alone => "You",
            None => player_name(seat),
        };
        let title = format!("{owner}: {}", class_name(class));
        ui.canvas.text(
            inside.cut_top(5.0 * SPACE).center(),
            theme::sign(&title, 0.8 * HEADING).color(color).within(inside.width()),
        );
        let mut foot = inside.cut_bottom(TARGET);
        inside.cut_bottom(SPACE);
        draw_kit(ui, inside.cut_bottom(KIT_HEIGHT), class);
        self.draw_portrait(ui, inside, seat, class);

        if let Some(level) = computer {
            let strength = format!("Level {} of {}", level.number(), Level::ALL.len());
            ui.canvas.text(foot.at(0.5, 0.25), Text::new(&strength, BODY).color(PAPER));
            ui.canvas.text(
                foot.at(0.5, 0.8),
                Text::new(&save.record_line(level), SMALL).color(MUTED).within(foot.width()),
            );
            return None;
        }

        let (button, hints) = (foot.cut_right(0.3 * foot.width()), foot);
        let caps = ui.prompts.for_seat(seat, is_alone);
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
        let is_person = seat == Seat::FIRST || self.outing == Outing::Friend;
        let act = if self.ready[seat.index()] && is_person { Act::Cheer } else { Act::Stand };
        figure.animate(class, act, [Direction::Right, Direction::Left][seat.index()], ui.seconds);
        draw_on_blocks(ui.canvas, area, figure, class, seat);
    }
}

pub fn draw_on_blocks(canvas: &mut Canvas, area: Rect, figure: &Figure, class: Class, seat: Seat) {
    let block = area.height() * 0.27;
    let feet = area.at(0.5, 1.0) - vec2(0.0, block);
    canvas.glow(Rect::square(area.center(), 1.3 * area.height()), PLAYERS[seat.index()].fade(0.35));
    for (across, sides) in [(-0.5, [Red, Yellow, Green, Blue]), (0.5, [Green, Red, Blue, Yellow])] {
        art::draw_flat_block(canvas, feet + vec2(across, 0.5) * block, block, 0.0, sides);
    }
    figure.draw(canvas, class, feet, area.height() * 0.64);
}

fn draw_kit(ui: &mut Ui, mut area: Rect, class: Class) {
    let rules = Rules::newest();
    let Strength { attack, resistance } = rules.class(class).strength;
    let figures = format!("Attack {attack}%  ·  Resistance {resistance}%");
    ui.canvas.text(
        area.cut_top(5.0 * SPACE).center(),
        Text::new(&figures, SMALL).color(GOLD).within(area.width()),
    );
    let (height, time) = (area.height() / 2.0, ui.time);
    for ability in rules.class(class).abilities {
        let mut row = area.cut_top(height).at_most(vec2(380.0, height));
        ui.canvas.placed(row.cut_left(8.0 * SPACE).at(0.4, 0.45), 0.82, |canvas| {
            draw_badge(canvas, rules, ability, 1.0, time)
        });
        ui.canvas.text(
            row.at(0.0, 0.27),
            Text::new(ability_name(ability), BODY).color(PAPER).align(Align::Left),
        );
        let effect = ability_effect(rules, ability);
        ui.canvas.text(
            row.at(0.0, 0.7),
            Text::new(&effect, SMALL).color(MUTED).align(Align::Left).within(row.width()),
        );
    }
}
