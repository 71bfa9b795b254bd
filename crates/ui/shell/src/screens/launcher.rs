use std::time::Duration;

use quarters_cabinet::prompts::draw_hints;
use quarters_cabinet::theme::{self, BODY, GOLD, MUTED, SMALL, SPACE, TARGET};
use quarters_cabinet::{Nav, Ui, sounds};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Spring, approach};
use quarters_canvas::sound::Tune;
use quarters_canvas::{Rect, Shape};

use super::line_up::{line_up, nearness};
use super::{MEDAL_NAMES, hall};
use crate::GameEntry;
use crate::machine::AnyMachine;

pub static TUNE: Tune = Tune { score: include_str!("../../assets/hall.score") };

const SIDE_BUTTON_WIDTH: f32 = 128.0;
const SHORTEST_SWIPE: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LauncherChoice {
    Settings,
    Game(usize),
    Replays,
    Quit,
}

/// A row of cabinets in a dark hall. Left and right run through settings, the games, replays and
/// quit.
pub struct Launcher {
    can_quit: bool,
    focus: LauncherChoice,
    /// The cabinet that stands forward.
    pub game: usize,
    slide: Spring,
    /// How focused the four buttons look.
    glows: [f32; 4],
}

impl Launcher {
    pub fn new(can_quit: bool) -> Self {
        Self {
            can_quit,
            focus: LauncherChoice::Game(0),
            game: 0,
            slide: Spring::at(0.0),
            glows: [0.0, 1.0, 0.0, 0.0],
        }
    }

    pub fn stand_at(&mut self, game: usize) {
        self.focus_on(LauncherChoice::Game(game));
        self.slide = Spring::at(game as f32);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        games: &[GameEntry],
        machines: &mut [Box<dyn AnyMachine>],
        elapsed: Duration,
    ) -> Option<LauncherChoice> {
        ui.cues.music = Some(TUNE.music());
        let focus_before = self.focus;
        let pressed = self.answer_presses(ui, games.len());
        self.slide.follow(self.game as f32, 0.14, ui.seconds);

        hall::draw_room(ui.canvas, ui.scenery_time());
        let mut page = ui.page();
        let buttons = page.cut_bottom(TARGET);
        let tagline = page.cut_bottom(8.5 * SPACE);
        hall::draw_sign(
            ui.canvas,
            page.cut_top((page.height() * 0.15).min(130.0)),
            ui.scenery_time(),
        );
        let at_cabinet = self.show_cabinets(ui, page, games, machines, elapsed);
        ui.canvas.text(
            tagline.at(0.5, 0.28),
            theme::sign(games[self.game].info.tagline, BODY).within(tagline.width()),
        );
        let mut medals = MEDAL_NAMES.iter().zip(machines[self.game].medals());
        let next = medals
            .find(|(_, medal)| !medal.is_won)
            .map(|(name, it)| format!("{name} medal: {}", it.feat));
        let next = next.as_deref().unwrap_or("All three medals are yours");
        ui.canvas.text(
            tagline.at(0.5, 0.68),
            theme::sign(next, SMALL).color(GOLD).within(tagline.width()),
        );
        let at_button = self.show_buttons(ui, buttons);

        let choice = pressed.or(at_cabinet).or(at_button);
        match choice {
            Some(LauncherChoice::Game(_)) => ui.cues.play(sounds::COIN.tuned(0)),
            Some(_) => ui.cues.play(sounds::ACCEPT.cue()),
            None if self.focus != focus_before => ui.cues.play(sounds::MOVE.cue()),
            None => {}
        }
        choice
    }

    fn answer_presses(&mut self, ui: &Ui, games: usize) -> Option<LauncherChoice> {
        let mut order = vec![LauncherChoice::Settings];
        order.extend((0..games).map(LauncherChoice::Game));
        order.push(LauncherChoice::Replays);
        order.extend(self.can_quit.then_some(LauncherChoice::Quit));
        let at = order.iter().position(|&choice| choice == self.focus)?;
        self.focus_on(match ui.input.nav()? {
            Nav::Accept => return Some(self.focus),
            Nav::Left => order[at.saturating_sub(1)],
            Nav::Right => order[(at + 1).min(order.len() - 1)],
            Nav::Up => LauncherChoice::Game(self.game),
            Nav::Down if self.focus == LauncherChoice::Settings => LauncherChoice::Replays,
            Nav::Down => LauncherChoice::Settings,
            Nav::Back if self.can_quit => LauncherChoice::Quit,
            Nav::Back => self.focus,
        });
        None
    }

    fn focus_on(&mut self, choice: LauncherChoice) {
        self.focus = choice;
        if let LauncherChoice::Game(game) = choice {
            self.game = game;
        }
    }

    fn show_cabinets(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        games: &[GameEntry],
        machines: &mut [Box<dyn AnyMachine>],
        elapsed: Duration,
    ) -> Option<LauncherChoice> {
        let places = line_up(area, games.len(), self.slide.value);
        for (index, game) in games.iter().enumerate() {
            hall::draw_cabinet(
                ui.canvas,
                places[index],
                &game.info,
                machines[index].medals().map(|it| it.is_won),
            );
        }
        ui.canvas.end_backdrop();
        let mut tapped = None;
        for (index, machine) in machines.iter_mut().enumerate() {
            let place = places[index];
            if !place.intersect(ui.canvas.bounds()).is_empty() {
                hall::draw_screen(ui.canvas, place, |canvas| machine.show_demo(elapsed, canvas));
            }
            tapped = tapped.or(ui.input.tap_in(place).map(|_| index));
        }
        let front = area.fit(hall::CABINET_SIZE);
        let hides_neighbours = area.width() < front.width() + 4.0 * TARGET;
        if hides_neighbours && area.max.y - front.max.y >= 4.0 * SPACE {
            self.draw_dots(ui, front.at(0.5, 1.0) + vec2(0.0, 3.0 * SPACE), games.len());
        }
        if let Some(next) = self.turn(ui, area, games.len(), hides_neighbours) {
            self.focus_on(LauncherChoice::Game(next));
            return None;
        }
        // A cabinet at the back comes forward first.
        let (index, was_in_front) = (tapped?, tapped == Some(self.game));
        self.focus_on(LauncherChoice::Game(index));
        was_in_front.then_some(self.focus)
    }

    /// One for each cabinet, where only one can be seen.
    fn draw_dots(&self, ui: &mut Ui, center: Vec2, games: usize) {
        for index in 0..games {
            let nearness = nearness(index, self.slide.value);
            let at = center + Vec2::X * 3.0 * SPACE * (index as f32 - (games - 1) as f32 / 2.0);
            let color = MUTED.fade(0.5).mix(GOLD, nearness);
            ui.canvas.fill(Shape::circle(at, 5.0 + 2.0 * nearness), color);
        }
    }

    /// The neighbour that a swipe or an arrow asks for.
    fn turn(&self, ui: &mut Ui, area: Rect, games: usize, has_arrows: bool) -> Option<usize> {
        let swipe = ui.input.swipe;
        let mut asked = None;
        for (step, side) in [(-1, 0.0), (1, 1.0)] {
            let Some(next) = self.game.checked_add_signed(step).filter(|&next| next < games) else {
                continue;
            };
            let arrow = Rect::square(area.inset(TARGET / 2.0).at(side, 0.5), TARGET);
            if has_arrows {
                let ink = ui.plate(arrow, 0.0);
                ui.chevron(arrow.center(), step as i32, ink);
            }
            let is_tapped = has_arrows && ui.input.tap_in(arrow).is_some();
            asked = asked.or((is_tapped || swipe * step as f32 > SHORTEST_SWIPE).then_some(next));
        }
        asked
    }

    fn show_buttons(&mut self, ui: &mut Ui, strip: Rect) -> Option<LauncherChoice> {
        let side = SIDE_BUTTON_WIDTH.min(strip.width() / if self.can_quit { 4.6 } else { 3.6 });
        let mut row =
            strip.at_most(vec2(2.0 * side + 260.0 + f32::from(self.can_quit) * side, TARGET));
        let (left, right) =
            (row.cut_left(side), row.cut_right(f32::from(self.can_quit) * (side + SPACE)));
        let replays = row.cut_right(side);
        let buttons = [
            (LauncherChoice::Settings, left, "Settings"),
            (
                LauncherChoice::Game(self.game),
                row.at_most(row.size() - vec2(3.0 * SPACE, 0.0)),
                "Play",
            ),
            (LauncherChoice::Replays, replays, "Replays"),
            (LauncherChoice::Quit, { right }.cut_right(side), "Quit"),
        ];
        let mut tapped = None;
        for (index, (choice, area, label)) in
            buttons.into_iter().take(3 + usize::from(self.can_quit)).enumerate()
        {
            if ui.input.hovers(area) {
                self.focus = choice;
            }
            approach(&mut self.glows[index], f32::from(self.focus == choice), 0.04, ui.seconds);
            tapped = tapped.or(ui.button(area, label, self.glows[index]).then_some(choice));
        }
        let corner = { strip }.cut_right(160.0);
        if corner.min.x > right.max.x {
            draw_hints(ui.canvas, corner, &[(&[&ui.prompts.alone.accept], "Choose")]);
        }
        tapped
    }
}
