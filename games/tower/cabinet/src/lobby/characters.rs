//! The character select screen, where both players pick at once. Each card shows a class's figure,
//! strength and abilities.

use quarters_cabinet::prompts::draw_hints;
use quarters_cabinet::theme::{self, BODY, HEADING, MUTED, PAPER, PLAYERS, SMALL, SPACE, TARGET};
use quarters_cabinet::{Nav, Saved, Ui, cycle, sounds};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::Since;
use quarters_canvas::{Canvas, Element, Rect, Text};
use quarters_rules::{Occupant, Seat};
use quarters_text::text;
use tower_rules::Colour::{Blue, Green, Red, Yellow};
use tower_rules::{Class, Direction};

use super::class_details;
use super::next::Next;
use super::title::TitleMenu;
use crate::art;
use crate::figure::{Animation, Character, Figure, Outfit};
use crate::level::Level;
use crate::names::{class_name, player_name};
use crate::opponent::{Opponent, style_name};
use crate::run_choice::RunChoice;
use crate::save::Save;
use tower_rules::climb::Arena;

/// The wait once everyone is ready, which is long enough to see the cheer.
const START_DELAY: f32 = 0.5;

pub struct Characters {
    choice: RunChoice,
    ready: [bool; 2],
    figures: [Figure; 2],
    all_ready_for: Since,
}

impl Characters {
    pub fn new(choice: RunChoice) -> Self {
        Self {
            ready: [false, choice != RunChoice::Friend],
            choice,
            figures: Default::default(),
            all_ready_for: Since::NOW,
        }
    }

    pub fn arena(&self) -> Option<Arena> {
        let RunChoice::Climb(fight) = self.choice else { return None };
        Some(fight.arena())
    }

    pub fn show(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Option<Next> {
        let mut page = ui.page().at_most(vec2(980.0, 1000.0));
        if let Some(press) = ui.input.press {
            let seat = if self.choice == RunChoice::Friend { press.player } else { Seat::FIRST };
            if self.handle_press(ui, save, seat, press.nav) {
                ui.input.press = None;
            }
        }
        if ui.header(&mut page, text!("tower-characters")) {
            return Some(match self.choice {
                RunChoice::Ladder(_) => Next::Ladder,
                RunChoice::Climb(_) => Next::Climb,
                _ if self.choice.is_solo() => Next::Title(TitleMenu::Solo),
                _ => Next::Title(TitleMenu::Versus),
            });
        }
        let cards = if page.is_portrait() { page } else { page.at_most(vec2(page.width(), 600.0)) };
        let cards = if self.choice.is_solo() {
            vec![cards.at_most(vec2(520.0, 640.0))]
        } else {
            cards.halves(3.0 * SPACE).into()
        };
        for (seat, card) in Seat::all().zip(cards) {
            if let Some(nav) = self.show_card(ui, card, seat, save) {
                self.handle_press(ui, save, seat, nav);
            }
        }
        self.all_ready_for = if self.ready == [true; 2] {
            Since(self.all_ready_for.0 + ui.seconds)
        } else {
            Since::NOW
        };
        if self.all_ready_for.0 < START_DELAY {
            return None;
        }
        let choice = self.choice.clone();
        if save.matches_made == 0 {
            Some(Next::Help { then_play: Some(choice) })
        } else {
            Some(Next::Play(choice))
        }
    }

    /// False if the press means nothing to this player's card.
    fn handle_press(&mut self, ui: &mut Ui, save: &mut Saved<Save>, seat: Seat, nav: Nav) -> bool {
        let ready = &mut self.ready[seat.index()];
        match (nav, *ready) {
            (Nav::Left | Nav::Right, false) => {
                let class = cycle(
                    &Class::ALL,
                    save.classes()[seat.index()],
                    if nav == Nav::Left { -1 } else { 1 },
                );
                save.change(move |save| save.choose_class(seat, class));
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
        let class = self.choice.classes(save)[seat.index()];
        let color = PLAYERS[seat.index()];
        let is_ready = self.ready[seat.index()];
        let computer = if seat == Seat::SECOND { self.choice.opponent() } else { None };
        let is_alone = self.choice != RunChoice::Friend;
        ui.panel(card);
        let mut inside = card.inset(1.5 * SPACE);
        let owner = match computer {
            Some(opponent) => opponent.name(),
            None if is_alone => text!("tower-seat-you"),
            None => player_name(seat),
        };
        let title = text!("tower-characters-card", player = owner, class = class_name(class));
        ui.canvas.text(
            inside.cut_top(5.0 * SPACE).center(),
            theme::sign(&title, 0.8 * HEADING).color(color).within(inside.width()),
        );
        let mut foot = inside.cut_bottom(TARGET);
        inside.cut_bottom(SPACE);
        let details = inside.cut_bottom(class_details::height(class));
        class_details::draw(ui, details, class, self.choice.is_solo());
        let occupants =
            [Occupant::Person, self.choice.opponent().map_or(Occupant::Person, Opponent::occupant)];
        let outfit = Outfit::for_seat(seat, self.choice.classes(save), &occupants);
        self.draw_portrait(ui, inside, seat, Character { class, outfit });

        if let Some(opponent) = computer {
            let about = match opponent {
                Opponent::Level(level) => {
                    text!(
                        "tower-characters-level",
                        level = level.number(),
                        total = Level::ALL.len()
                    )
                }
                Opponent::Rival(rival) => style_name(rival).into(),
            };
            ui.canvas.text(foot.at(0.5, 0.25), Text::new(&about, BODY).color(PAPER));
            ui.canvas.text(
                foot.at(0.5, 0.8),
                Text::new(&save.describe_record(opponent), SMALL).color(MUTED).within(foot.width()),
            );
            return None;
        }

        let button = foot.cut_right(0.27 * foot.width());
        let caps = ui.prompts.for_seat(seat, is_alone);
        let key = foot.cut_right(caps.accept.width(ui.canvas) + SPACE);
        caps.accept.draw(ui.canvas, key.center() - vec2(2.0, 0.0));
        draw_hints(
            ui.canvas,
            foot,
            &[(&[&caps.left, &caps.right], text!("tower-characters-choose"))],
        );
        let mut tapped = None;
        if ui.button(
            button,
            if is_ready {
                text!("tower-characters-is-ready")
            } else {
                text!("tower-characters-ready")
            },
            f32::from(!is_ready),
        ) {
            tapped = Some(if is_ready { Nav::Back } else { Nav::Accept });
        }
        if is_ready {
            return tapped;
        }
        for (nav, step) in [(Nav::Left, -1), (Nav::Right, 1)] {
            let arrow = Rect::square(
                inside.center() + vec2(step as f32 * (inside.width() - TARGET) / 2.0, 0.0),
                TARGET,
            );
            ui.plate(arrow, 0.0);
            ui.chevron(arrow.center(), step, PAPER);
            let name = if step < 0 { text!("menu-previous") } else { text!("menu-next") };
            if ui.is_pressed(Element::button(arrow, name)) && tapped.is_none() {
                tapped = Some(nav);
            }
        }
        tapped
    }

    fn draw_portrait(&mut self, ui: &mut Ui, area: Rect, seat: Seat, who: Character) {
        let figure = &mut self.figures[seat.index()];
        let is_person = seat == Seat::FIRST || self.choice == RunChoice::Friend;
        let animation =
            if self.ready[seat.index()] && is_person { Animation::Cheer } else { Animation::Stand };
        figure.animate(
            who.class,
            animation,
            [Direction::Right, Direction::Left][seat.index()],
            ui.seconds,
        );
        draw_on_blocks(ui.canvas, area, figure, who, seat);
    }
}

pub fn draw_on_blocks(
    canvas: &mut Canvas,
    area: Rect,
    figure: &Figure,
    who: Character,
    seat: Seat,
) {
    let block = area.height() * 0.27;
    let feet = area.at(0.5, 1.0) - vec2(0.0, block);
    canvas.glow(Rect::square(area.center(), 1.3 * area.height()), PLAYERS[seat.index()].fade(0.35));
    for (across, sides) in [(-0.5, [Red, Yellow, Green, Blue]), (0.5, [Green, Red, Blue, Yellow])] {
        art::draw_flat_block(canvas, feet + vec2(across, 0.5) * block, block, 0.0, sides);
    }
    figure.draw(canvas, who, feet, area.height() * 0.64);
}
