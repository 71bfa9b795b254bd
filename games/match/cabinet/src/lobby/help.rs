//! How to play, on three pages.

use match_rules::Colour::{Blue, Green, Orange, Purple, Red, Yellow};
use match_rules::Ink;
use match_rules::Rules;
use match_rules::board::Kind;
use quarters_cabinet::theme::{BODY, GOLD, INK, PAPER, SMALL, SPACE, TARGET};
use quarters_cabinet::{Nav, Ui, cycle, sounds};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Color, Rect, Text};
use quarters_rules::RulesTable;

use crate::art;
use crate::hud::coach::{draw_board_keys, draw_ship_keys};
use crate::view::board::draw_fuse;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Basics,
    Weapons,
    Gems,
}

#[derive(Clone, Copy)]
enum Picture {
    Ship,
    Bullet(Ink),
    Gem(Kind),
    Ice,
    Fuse,
}

type Entry = (Picture, String, String);

const PAGES: [(Topic, &str); 3] =
    [(Topic::Basics, "Basics"), (Topic::Weapons, "Weapons"), (Topic::Gems, "Gems")];

fn entries(topic: Topic, rules: &Rules) -> Vec<Entry> {
    let entry = |picture, title: &str, text: &str| (picture, title.to_owned(), text.to_owned());
    let gem = |kind, title: &str, text: &str| entry(Picture::Gem(kind), title, text);
    let weapon = |colour, text| gem(Kind::Plain(colour), crate::names::weapon(colour), text);
    let Rules { other_colour_factor, grazes_per_flame, flame_run, prism_run, .. } = rules;
    match topic {
        Topic::Basics => vec![
            entry(
                Picture::Ship,
                "Match to fire",
                "Each chain flies to the ship. Holding a gem slows the field.",
            ),
            entry(
                Picture::Bullet(Ink::Of(Blue)),
                "Wear their colour",
                "The ship takes the colour that you match, and absorbs it.",
            ),
            gem(
                Kind::Plain(Red),
                "Safety has a price",
                &format!("Enemies take ×{other_colour_factor} from any colour but their own."),
            ),
            entry(
                Picture::Bullet(Ink::White),
                "White always hurts",
                &format!("Pass close to graze. Each {grazes_per_flame} grazes make a flame gem."),
            ),
        ],
        Topic::Weapons => vec![
            weapon(Red, "They find their own targets."),
            weapon(Orange, "Wide, and best from close by."),
            weapon(Yellow, "Straight up, through everything."),
            weapon(Green, "Fights for you. Saves toward a life."),
            weapon(Blue, "Jumps on. Saves toward a shield."),
            weapon(Purple, "Erases the bullets near you."),
        ],
        Topic::Gems => vec![
            gem(
                Kind::Flame(Green),
                &format!("Flame: {flame_run} in a line"),
                "Clears the gems round it.",
            ),
            gem(Kind::Star(Blue), "Star: an L, a T or a +", "Clears its row and column."),
            gem(
                Kind::Prism,
                &format!("Prism: {prism_run} in a line"),
                "Swap it to clear a whole colour.",
            ),
            gem(Kind::Flame(Purple), "Any two of those", "Swap them for a far larger blast."),
            entry(Picture::Ice, "Frozen", "A match next to it frees it."),
            entry(Picture::Fuse, "Counting", "Clear it, or the boss fires a volley."),
        ],
    }
}

pub struct Help {
    topic: Topic,
}

impl Help {
    pub fn at(topic: Topic) -> Self {
        Self { topic }
    }

    /// True when the player leaves.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let mut page = ui.page().at_most(vec2(1120.0, 900.0));
        let leaves = ui.header(&mut page, "How to play");
        self.show_tabs(ui, page.cut_bottom(TARGET).at_most(vec2(540.0, TARGET)));
        page.cut_bottom(1.5 * SPACE);
        let is_wide = page.width() > 700.0;
        let mut page = page.at_most(vec2(page.width(), if is_wide { 500.0 } else { 720.0 }));
        ui.panel(page);
        if self.topic == Topic::Basics {
            let keys = page.cut_bottom(if is_wide { 7.0 } else { 13.0 } * SPACE).inset(SPACE / 2.0);
            let mut halves = keys;
            let ship = if is_wide {
                halves.cut_left(keys.width() / 2.0)
            } else {
                halves.cut_top(keys.height() / 2.0)
            };
            draw_ship_keys(ui.canvas, ship, &ui.prompts.alone);
            draw_board_keys(ui.canvas, halves, ui.prompts, None);
        }
        let (page, entries) = (page.inset(1.5 * SPACE), entries(self.topic, Rules::newest()));
        let columns = if is_wide { 2 } else { 1 };
        let size = page.size() / vec2(columns as f32, (entries.len() / columns) as f32);
        for (index, entry) in entries.iter().enumerate() {
            let corner = page.min + size * vec2((index % columns) as f32, (index / columns) as f32);
            draw_entry(ui.canvas, Rect::of_size(size).moved(corner), entry, ui.time);
        }
        leaves
    }

    fn show_tabs(&mut self, ui: &mut Ui, mut strip: Rect) {
        let before = self.topic;
        let step = match ui.input.nav() {
            Some(Nav::Left) => -1,
            Some(Nav::Right | Nav::Accept) => 1,
            _ => 0,
        };
        self.topic = cycle(&PAGES.map(|page| page.0), self.topic, step);
        let size = vec2(strip.width() / PAGES.len() as f32, TARGET);
        for (topic, label) in PAGES {
            let tab = strip.cut_left(size.x).at_most(size - Vec2::X * 1.5 * SPACE);
            if ui.button(tab, label, f32::from(topic == self.topic)) {
                self.topic = topic;
            }
        }
        if self.topic != before {
            ui.cues.play(sounds::MOVE.cue());
        }
    }
}

fn draw_entry(canvas: &mut Canvas, mut area: Rect, (picture, title, text): &Entry, time: f32) {
    let is_roomy = area.width() > 480.0 && area.height() > 120.0;
    let (scale, size) = if is_roomy { (1.4, BODY) } else { (1.0, SMALL) };
    if is_roomy {
        area = area.inset(0.75 * SPACE);
        canvas.fill(area.rounded(1.5 * SPACE), INK.shade(0.7).fade(0.6));
        area.cut_left(SPACE);
    }
    canvas.placed(area.cut_left(88.0 * scale).center(), scale, |canvas| match *picture {
        Picture::Ship => art::draw_hull(canvas, Vec2::ZERO, 1.4, art::paint(Blue)),
        Picture::Bullet(ink) => {
            art::stamp(canvas, art::bullet(ink), Vec2::ZERO, 48.0, Color::WHITE)
        }
        Picture::Gem(kind) => art::draw_gem(canvas, kind, Vec2::ZERO, 64.0, time),
        Picture::Ice => {
            canvas.part(art::gem(Orange), Color::WHITE);
            canvas.part(art::ICE, Color::WHITE);
        }
        Picture::Fuse => {
            canvas.part(art::gem(Yellow), Color::WHITE);
            draw_fuse(canvas, Rules::newest(), 9.0 - time % 9.0);
        }
    });
    let text = Text::new(text, size).color(PAPER).align(Align::Left).wrapped(area.width() - SPACE);
    let mut words = area.at_most(vec2(area.width(), canvas.measure(text).y + 4.0 * SPACE));
    let title = Text::new(title, BODY).color(GOLD).align(Align::Left).within(area.width());
    canvas.text(words.cut_top(4.0 * SPACE).at(0.0, 0.5), title);
    canvas.text(words.at(0.0, 0.5), text);
}
