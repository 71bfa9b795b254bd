//! The coach's screen: a chart of a round, and its costliest moments played out beside it.

mod chart;
mod move_player;

use quarters_cabinet::review::{RecordedRun, Review, ReviewExit, TakeOver};
use quarters_cabinet::theme::{BODY, GOLD, MINT, PAPER, SPACE, TARGET};
use quarters_cabinet::{Frame, Menu, Row, Ui, cycle};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Rect, Text};
use quarters_rules::{Occupant, Outcome, Seat};
use quarters_text::text;
use tower_rules::Topplers;
use tower_rules::coach::{self, Gain, Moment, RoundReview};

use crate::figure::Outfit;
use crate::names::seat_name;
use crate::sky::Sky;
use crate::sounds;
use move_player::MovePlayer;

const PANEL_WIDTH: f32 = 520.0;
const ADVICE_HEIGHT: f32 = 11.5 * SPACE;

struct Coach {
    start: Topplers,
    occupants: Vec<Occupant>,
    take_over: TakeOver,
    /// The seats that can be reviewed and taken over, each with its rounds.
    seats: Vec<(Seat, Vec<RoundReview>)>,
    /// Indices into the seats, their rounds and those rounds' moments.
    seat: usize,
    round: usize,
    moment: usize,
    /// `None` if the round has no moments.
    player: Option<MovePlayer>,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    Moment,
    TakeOver,
    Round,
    Seat,
}

pub fn open(run: RecordedRun<Topplers>) -> Box<dyn Review> {
    let first = coach::default_seat(run.occupants);
    let mut seats = Vec::new();
    for (seat, occupant) in Seat::all().zip(run.occupants) {
        if seat == first || occupant.is_person() {
            seats.push((seat, coach::review(&run.start, run.tracks, seat)));
        }
    }
    // A lost round has the most to teach.
    let rounds = &seats[0].1;
    let lost = rounds.iter().rposition(|it| it.outcome == Some(Outcome::Won(first.other())));
    let round = lost.unwrap_or(rounds.len().saturating_sub(1));
    let occupants = run.occupants.into();
    let menu = Menu::default();
    let mut coach = Coach {
        start: run.start,
        occupants,
        take_over: run.take_over,
        seats,
        seat: 0,
        round,
        moment: 0,
        player: None,
        menu,
    };
    coach.start_moment();
    Box::new(coach)
}

impl Review for Coach {
    fn show(&mut self, ui: &mut Ui) -> Option<ReviewExit> {
        ui.cues.music = Some(sounds::PUZZLE.music());
        let rows = self.rows();
        let mut page = ui.page();
        let mut picture = ui.canvas.bounds();
        let menu_height = Menu::height(rows.len().clamp(1, 3));
        let mut panel = if page.is_portrait() {
            page.cut_bottom(menu_height + ADVICE_HEIGHT + 23.0 * SPACE)
        } else {
            page.cut_right(PANEL_WIDTH.min(0.5 * page.width()))
        };
        if ui.page().is_portrait() {
            picture.max.y = panel.min.y + 3.0 * SPACE;
        } else {
            picture.max.x = panel.min.x;
        }
        let sky = Sky { arena: self.start.arena(), time: ui.time, darkness: 0.5, turn: 0.0 };
        sky.draw_behind(ui.canvas);
        ui.canvas.end_scenery();
        ui.canvas.end_backdrop();
        let seat = self.seats[self.seat].0;
        if let Some(player) = &mut self.player {
            let moment = &self.seats[self.seat].1[self.round].moments[self.moment];
            ui.undescribed(|ui| player.show(ui, picture, moment, seat));
        }
        ui.canvas.end_world(sky.look());
        if let Some(player) = &self.player {
            let at = page.at(0.5, 1.0) - vec2(0.0, 4.0 * SPACE);
            ui.undescribed(|ui| player.draw_label(ui.canvas, at, page.width()));
        }
        if ui.back_button(Rect::square(page.min + TARGET / 2.0, TARGET)) {
            return Some(ReviewExit::Leave);
        }

        ui.panel(panel);
        panel = panel.inset(2.0 * SPACE);
        let menu_area = panel.cut_bottom(menu_height);
        self.draw_advice(ui, panel.cut_bottom(ADVICE_HEIGHT));
        if let Some(round) = self.round() {
            let frame = Frame::of(&self.start, &self.occupants);
            let names = Vec::from_iter(
                Seat::all().take(self.occupants.len()).map(|it| seat_name(frame, it)),
            );
            chart::draw(ui.canvas, panel, round, &names, seat, self.moment);
        }
        let picked = self.menu.show(ui, menu_area, &rows)?;
        let step =
            |index: usize, count: usize| cycle(&Vec::from_iter(0..count), index, picked.step);
        match picked.id {
            Item::TakeOver => return Some(ReviewExit::TakeOver(self.moment()?.tick)),
            Item::Moment => self.moment = step(self.moment, self.round()?.moments.len()),
            Item::Round => (self.round, self.moment) = (step(self.round, self.seats[0].1.len()), 0),
            Item::Seat => (self.seat, self.moment) = (step(self.seat, self.seats.len()), 0),
        }
        self.start_moment();
        None
    }
}

impl Coach {
    fn round(&self) -> Option<&RoundReview> {
        self.seats[self.seat].1.get(self.round)
    }

    fn moment(&self) -> Option<&Moment> {
        self.round()?.moments.get(self.moment)
    }

    fn start_moment(&mut self) {
        let seat = self.seats[self.seat].0;
        let outfit = Outfit::for_seat(seat, self.start.setup.classes, &self.occupants);
        self.player = self.moment().map(|moment| MovePlayer::new(moment, seat, outfit));
    }

    fn rows(&self) -> Vec<Row<Item>> {
        let of = |index: usize, total: usize| {
            text!("tower-lesson-progress", done = index + 1, goal = total)
        };
        let mut rows = Vec::new();
        if let Some(round) = self.round().filter(|round| !round.moments.is_empty()) {
            rows.push(Row::choice(
                Item::Moment,
                text!("tower-review-moment"),
                of(self.moment, round.moments.len()),
            ));
            if self.take_over == TakeOver::Offered {
                rows.push(Row::button(Item::TakeOver, text!("tower-review-take-over")));
            }
        }
        let rounds = self.seats[0].1.len();
        if rounds > 1 {
            rows.push(Row::choice(
                Item::Round,
                text!("tower-review-round"),
                of(self.round, rounds),
            ));
        }
        if self.seats.len() > 1 {
            let name = seat_name(Frame::of(&self.start, &self.occupants), self.seats[self.seat].0);
            rows.push(Row::choice(Item::Seat, text!("tower-review-player"), name));
        }
        rows
    }

    fn draw_advice(&self, ui: &mut Ui, mut area: Rect) {
        let Some(moment) = self.moment() else {
            ui.note(&mut area, text!("tower-review-nothing"), Align::Center, PAPER);
            return;
        };
        let time = moment.game.round.age.to_string();
        let heading =
            text!("tower-review-cost", time = time, blocks = moment.cost().whole_blocks());
        let heading = Text::new(&heading, BODY).color(GOLD).within(area.width());
        ui.canvas.text(area.cut_top(4.0 * SPACE).center(), heading);
        let played = text!("tower-review-played", gain = describe(moment.played.gain));
        let better = text!("tower-review-better", gain = describe(moment.advice.gain));
        ui.note(&mut area, &played, Align::Center, PAPER);
        ui.note(&mut area, &better, Align::Center, MINT);
    }
}

fn describe(gain: Gain) -> String {
    let damage = gain.damage.whole_blocks();
    match gain.sides {
        0 => text!("tower-gain-miss").into(),
        _ if gain.saved > 0 => text!("tower-gain-defusal", damage = damage),
        sides => text!("tower-gain-match", sides = sides, damage = damage, raised = gain.raised),
    }
}
