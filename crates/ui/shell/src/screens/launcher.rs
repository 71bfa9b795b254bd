//! The launcher, the first screen: a row of cabinets, each showing its game's demo and medals. The
//! player picks a game by key, pad, tap or swipe, or uses the buttons round them.

use quarters_cabinet::prompts::draw_hints;
use quarters_cabinet::theme::{self, BODY, GOLD, MUTED, SMALL, SPACE, TARGET};
use quarters_cabinet::{ControlAction, Nav, Ui, sounds};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Spring, approach};
use quarters_canvas::{Element, Rect, Shape};
use quarters_text::{lookup, text};

use super::launcher_layout::{cabinet_areas, focus_amount};
use super::scores::ScoresScreen;
use super::{ReplayListScreen, SettingsScreen, names};
use crate::context::Context;
use crate::game_slot::MedalStatus;
use crate::stack::{Screen, Transition};
use crate::widgets::hall;

const SIDE_BUTTON_WIDTH: f32 = 128.0;
const SCORES_BUTTON_WIDTH: f32 = 190.0;
const MIN_SWIPE: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Settings,
    /// One of the row of cabinets.
    Game(usize),
    /// The button under them, which plays the one in front.
    Play,
    Replays,
    Quit,
    /// The button above the cabinets.
    Scores,
}

pub struct LauncherScreen {
    can_quit: bool,
    focus: Item,
    /// The chosen game, whose cabinet is drawn largest.
    front: usize,
    /// Follows `front`, so that the cabinets slide.
    slide: Spring,
    /// How focused each of the buttons looks.
    glows: [f32; 5],
}

impl Screen for LauncherScreen {
    fn name(&self) -> &'static str {
        names::LAUNCHER
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        if let Some(game) = context.launcher_target.take() {
            self.focus_on(Item::Game(game));
            self.slide = Spring::at(game as f32);
        }
        ui.cues.music = Some(hall::TUNE.music());
        let focus_before = self.focus;
        let Some(item) = self.show_hall(ui, context) else {
            if self.focus != focus_before {
                ui.cues.play(sounds::MOVE.cue());
            }
            return None;
        };
        if item == Item::Play {
            self.focus = Item::Game(self.front);
        }
        let is_game = matches!(item, Item::Game(_) | Item::Play);
        ui.cues.play(if is_game { sounds::COIN.tuned(0) } else { sounds::ACCEPT.cue() });
        Some(match item {
            Item::Game(_) | Item::Play => {
                Transition::push((context.games[self.front].make_screen.lobby)())
            }
            Item::Settings => Transition::push(SettingsScreen::new()),
            Item::Replays => Transition::push(ReplayListScreen::new(self.front)),
            Item::Scores => {
                Transition::push(ScoresScreen::new(&context.games[self.front], context))
            }
            Item::Quit => Transition::quit(),
        })
    }
}

impl LauncherScreen {
    pub fn new(can_quit: bool) -> Box<Self> {
        Box::new(Self {
            can_quit,
            focus: Item::Game(0),
            front: 0,
            slide: Spring::at(0.0),
            glows: [0.0, 1.0, 0.0, 0.0, 0.0],
        })
    }

    /// Returns what the player has chosen, by any device.
    fn show_hall(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Item> {
        let has_scores = context.games[self.front].ranked.is_some();
        let pressed = self.answer_presses(ui, context.games.len(), has_scores);
        self.slide.follow(self.front as f32, 0.14, ui.seconds);

        hall::draw_room(ui.canvas, ui.scenery_time());
        let mut page = ui.page();
        let buttons = page.cut_bottom(TARGET);
        let caption = page.cut_bottom(8.5 * SPACE);
        let sign = page.cut_top((page.height() * 0.15).min(130.0));
        let scores_strip = if page.is_portrait() || page.width() < 900.0 {
            page.cut_top(TARGET + SPACE)
        } else {
            { sign }.cut_right(SCORES_BUTTON_WIDTH)
        };
        let scores = scores_strip.at_most(vec2(SCORES_BUTTON_WIDTH, TARGET));
        ui.canvas.end_scenery();
        ui.heading_picture(sign, text!("shell-launcher-sign"), |ui| {
            hall::draw_sign(ui.canvas, sign, ui.scenery_time())
        });
        let tapped_cabinet = ui.undescribed(|ui| self.show_cabinets(ui, page, context));
        self.draw_caption(ui, caption, context);
        let tapped_button = self.show_buttons(ui, buttons, has_scores.then_some(scores));
        pressed.or(tapped_cabinet).or(tapped_button)
    }

    fn answer_presses(&mut self, ui: &Ui, games: usize, has_scores: bool) -> Option<Item> {
        if self.focus == Item::Scores {
            match ui.input.nav()? {
                Nav::Accept if has_scores => return Some(Item::Scores),
                Nav::Up => {}
                _ => self.focus = Item::Game(self.front),
            }
            return None;
        }
        // Left and right stay in the row of cabinets, or in the row of buttons under it.
        let mut row = vec![Item::Settings];
        match self.focus {
            Item::Game(_) => row.extend((0..games).map(Item::Game)),
            _ => row.push(Item::Play),
        }
        row.push(Item::Replays);
        if self.can_quit {
            row.push(Item::Quit);
        }
        let at = row.iter().position(|&item| item == self.focus)?;
        self.focus_on(match ui.input.nav()? {
            Nav::Accept => return Some(self.focus),
            Nav::Left => row[at.saturating_sub(1)],
            Nav::Right => row[(at + 1).min(row.len() - 1)],
            Nav::Up if has_scores && matches!(self.focus, Item::Game(_)) => Item::Scores,
            Nav::Up => Item::Game(self.front),
            Nav::Down if matches!(self.focus, Item::Game(_)) => Item::Settings,
            Nav::Back if self.can_quit => Item::Quit,
            Nav::Down | Nav::Back => self.focus,
        });
        None
    }

    fn focus_on(&mut self, item: Item) {
        self.focus = item;
        if let Item::Game(game) = item {
            self.front = game;
        }
    }

    fn show_cabinets(&mut self, ui: &mut Ui, area: Rect, context: &mut Context) -> Option<Item> {
        let games = context.games;
        let slots = &mut context.data.slots;
        let places = cabinet_areas(area, games.len(), self.slide.value);
        for (index, game) in games.iter().enumerate() {
            let medals = slots[index].medals().map(|medal| medal.is_won);
            hall::draw_cabinet(ui.canvas, places[index], &game.info, medals);
        }
        ui.canvas.end_world(hall::LOOK);
        ui.canvas.end_backdrop();
        for (index, &place) in places.iter().enumerate() {
            if !place.intersect(ui.canvas.bounds()).is_empty() {
                hall::draw_screen(ui.canvas, place, |canvas| {
                    slots[index].show_demo(context.frame.elapsed, canvas)
                });
            }
        }

        for (index, game) in games.iter().enumerate() {
            let item = Item::Game(index);
            let button = Element::button(places[index], lookup(game.info.title));
            if let Some(action) = ui.control(button.focused(self.focus == item)) {
                self.focus_on(item);
                if action == ControlAction::Activate {
                    return Some(item);
                }
            }
        }

        let front = area.fit(hall::CABINET_SIZE);
        let hides_neighbours = area.width() < front.width() + 4.0 * TARGET;
        if hides_neighbours && area.max.y - front.max.y >= 4.0 * SPACE {
            self.draw_dots(ui, front.at(0.5, 1.0) + vec2(0.0, 3.0 * SPACE), games.len());
        }
        if let Some(next) = self.show_arrows(ui, area, games.len(), hides_neighbours) {
            self.focus_on(Item::Game(next));
            return None;
        }

        // A tap on a cabinet at the back only brings it forward.
        let tapped = places.iter().position(|&place| ui.input.tap_in(place).is_some())?;
        let was_in_front = tapped == self.front;
        self.focus_on(Item::Game(tapped));
        was_in_front.then_some(self.focus)
    }

    /// Draws a dot for each cabinet, where only one can be seen.
    fn draw_dots(&self, ui: &mut Ui, center: Vec2, games: usize) {
        for index in 0..games {
            let focus_amount = focus_amount(index, self.slide.value);
            let at = center + Vec2::X * 3.0 * SPACE * (index as f32 - (games - 1) as f32 / 2.0);
            let color = MUTED.fade(0.5).mix(GOLD, focus_amount);
            ui.canvas.fill(Shape::circle(at, 5.0 + 2.0 * focus_amount), color);
        }
    }

    /// Returns the neighbouring game that a swipe or an arrow asks for.
    fn show_arrows(
        &self,
        ui: &mut Ui,
        area: Rect,
        games: usize,
        has_arrows: bool,
    ) -> Option<usize> {
        let mut asked = None;
        for (step, side) in [(-1, 0.0), (1, 1.0)] {
            let Some(next) = self.front.checked_add_signed(step).filter(|&next| next < games)
            else {
                continue;
            };
            let arrow = Rect::square(area.inset(TARGET / 2.0).at(side, 0.5), TARGET);
            if has_arrows {
                let ink = ui.plate(arrow, 0.0);
                ui.chevron(arrow.center(), step as i32, ink);
            }
            let is_tapped = has_arrows && ui.input.tap_in(arrow).is_some();
            let is_swiped = ui.input.swipe * step as f32 > MIN_SWIPE;
            if asked.is_none() && (is_tapped || is_swiped) {
                asked = Some(next);
            }
        }
        asked
    }

    /// Draws the front game's tagline, and its next medal.
    fn draw_caption(&self, ui: &mut Ui, area: Rect, context: &Context) {
        let tagline = theme::sign(lookup(context.games[self.front].info.tagline), BODY);
        ui.canvas.text(area.at(0.5, 0.28), tagline.within(area.width()));
        let medal = next_medal(context.data.slots[self.front].medals());
        let medal = theme::sign(&medal, SMALL).color(GOLD);
        ui.canvas.text(area.at(0.5, 0.68), medal.within(area.width()));
    }

    fn show_buttons(&mut self, ui: &mut Ui, strip: Rect, scores: Option<Rect>) -> Option<Item> {
        let side = SIDE_BUTTON_WIDTH.min(strip.width() / if self.can_quit { 4.6 } else { 3.6 });
        let mut row =
            strip.at_most(vec2(2.0 * side + 260.0 + f32::from(self.can_quit) * side, TARGET));
        let settings = row.cut_left(side);
        let right = row.cut_right(f32::from(self.can_quit) * (side + SPACE));
        let replays = row.cut_right(side);
        let play = row.at_most(row.size() - vec2(3.0 * SPACE, 0.0));
        let mut buttons = vec![
            (Item::Settings, settings, text!("shell-launcher-settings")),
            (Item::Game(self.front), play, text!("shell-launcher-play")),
            (Item::Replays, replays, text!("shell-launcher-replays")),
        ];
        if self.can_quit {
            buttons.push((Item::Quit, { right }.cut_right(side), text!("shell-launcher-quit")));
        }
        buttons.extend(scores.map(|area| (Item::Scores, area, text!("shell-scores-heading"))));

        let mut tapped = None;
        for ((item, area, label), glow) in buttons.into_iter().zip(&mut self.glows) {
            if ui.input.hovers(area) {
                self.focus = item;
            }
            let is_play = item == Item::Game(self.front) && self.focus == Item::Play;
            let is_focused = self.focus == item || is_play;
            approach(glow, f32::from(is_focused), 0.04, ui.seconds);
            ui.draw_button(area, label, *glow);
            let action = ui.control(Element::button(area, label).focused(is_focused));
            if action.is_some() {
                self.focus = if let Item::Game(_) = item { Item::Play } else { item };
            }
            let is_pressed =
                ui.input.tap_in(area).is_some() || action == Some(ControlAction::Activate);
            if is_pressed && tapped.is_none() {
                tapped = Some(item);
            }
        }
        let corner = { strip }.cut_right(190.0);
        if corner.min.x > right.max.x {
            let hint = text!("shell-hint-choose");
            draw_hints(ui.canvas, corner, &[(&[&ui.prompts.alone.accept], hint)]);
        }
        tapped
    }
}

fn next_medal([bronze, silver, gold]: [MedalStatus; 3]) -> String {
    if !bronze.is_won {
        text!("shell-medal-next-bronze", feat = bronze.feat)
    } else if !silver.is_won {
        text!("shell-medal-next-silver", feat = silver.feat)
    } else if !gold.is_won {
        text!("shell-medal-next-gold", feat = gold.feat)
    } else {
        text!("shell-medal-all-won").into()
    }
}
