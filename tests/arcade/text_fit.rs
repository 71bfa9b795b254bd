//! Lays out every screen in every language, with the focus on each of its controls in turn, and looks
//! for text that a player could not read.

use std::collections::BTreeSet;
use std::time::Duration;

use quarters::GAMES;
use quarters_canvas::drawing::{Drawing, Item};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Canvas, Color, Element, Quality, Rect, Role, Text, Viewport};
use quarters_host::{App, ControlAction, MemoryStore, PlatformEvent};
use quarters_rules::Ticks;
use quarters_session::RunRequest;
use quarters_shell::{GameEntry, Opening};
use quarters_text::{Language, lookup};
use serde_json::json;

use super::driver::{Driver, noon};

const MIN_PIXELS: f32 = 14.0;
/// Of each line's height of 1.25, this much above and below has no ink.
const LEADING: f32 = 0.2;
const LONG_FRAME: Duration = Duration::from_millis(250);
/// These screens are the same for every game.
const SHARED: [&str; 5] = ["launcher", "replays", "settings", "accessibility", "pause"];

#[derive(Clone, Copy, Debug)]
enum Window {
    Desktop,
    Phone,
}

struct Drawn<'a> {
    words: &'a str,
    /// In pixels.
    ink: Rect,
    size: f32,
    clip: Rect,
    /// The button, panel or pill that it is written on.
    background: Option<Rect>,
    has_placeholder: bool,
}

/// The box round a filled shape that has a flat top, unlike scenery.
fn flat_fill(canvas: &Canvas, item: &Item) -> Option<Rect> {
    let Drawing::Fill { points, .. } = &item.drawing else { return None };
    let points = canvas.points()[points.clone()].iter().copied();
    let bounds =
        Rect { min: points.clone().reduce(Vec2::min)?, max: points.clone().reduce(Vec2::max)? };
    let has_flat_top = points.filter(|point| point.y < bounds.min.y + 0.01).count() == 2;
    has_flat_top.then(|| bounds.transformed(item.transform))
}

fn drawn_text(canvas: &Canvas, index: usize) -> Option<Drawn<'_>> {
    let item = &canvas.top_layer()[index];
    let Drawing::Text { paragraph, outline, .. } = &item.drawing else { return None };
    let margin = vec2(0.0, LEADING);
    let ink = Rect { min: margin, max: paragraph.size - margin }.transformed(item.transform);
    let is_shown = item.opacity > 0.9 && !ink.intersect(item.clip).is_empty();
    is_shown.then(|| Drawn {
        words: &paragraph.text,
        ink,
        size: item.transform.matrix2.y_axis.length(),
        clip: item.clip,
        // Text with an outline is made to be read over anything.
        background: canvas.top_layer()[..index]
            .iter()
            .rev()
            .filter(|under| outline.is_none() && under.clip == item.clip)
            .filter_map(|under| flat_fill(canvas, under))
            .find(|fill| fill.contains(ink.center())),
        has_placeholder: paragraph.glyphs.iter().any(|(_, glyph)| glyph.id.is_placeholder()),
    })
}

fn overlap(one: Rect, other: Rect) -> bool {
    (one.max.min(other.max) - one.min.max(other.min)).min_element() > 1.0
}

fn encloses(outer: Rect, inner: Rect) -> bool {
    outer.inset(-1.0).contains(inner.min) && outer.inset(-1.0).contains(inner.max)
}

/// `pictures` are areas whose text is art, such as a logo or a game in miniature.
fn faults(canvas: &Canvas, pictures: &[Rect]) -> Vec<String> {
    let window = Rect::of_size(canvas.viewport().pixels.as_vec2());
    let mut texts =
        Vec::from_iter((0..canvas.top_layer().len()).filter_map(|index| drawn_text(canvas, index)));
    let mut faults = Vec::new();
    for text in texts.iter().filter(|text| text.has_placeholder) {
        faults.push(format!("missing glyph: {:?}", text.words));
    }
    texts.retain(|text| !pictures.iter().any(|picture| picture.contains(text.ink.center())));
    for (index, Drawn { words, ink, size, clip, background, .. }) in texts.iter().enumerate() {
        if *size < MIN_PIXELS {
            faults.push(format!("{size:.1} px: {words:?}"));
        }
        // A list that scrolls cuts its rows off at the top and the bottom.
        let fits_across = clip.min.x <= ink.min.x + 1.0 && ink.max.x <= clip.max.x + 1.0;
        if !fits_across || *clip == window && !encloses(window, *ink) {
            faults.push(format!("clipped: {words:?}"));
        }
        if background.is_some_and(|background| !encloses(background, *ink)) {
            faults.push(format!("off its background: {words:?}"));
        }
        let shown = ink.intersect(*clip);
        for other in &texts[..index] {
            // A word and its shadow are the same text.
            if other.words != *words && overlap(shown, other.ink.intersect(other.clip)) {
                faults.push(format!("overlap: {words:?} and {:?}", other.words));
            }
        }
    }
    faults
}

fn pictures(screen: &str, elements: &[Element]) -> Vec<Rect> {
    let titles = Vec::from_iter(GAMES.iter().map(|game| lookup(game.info.title)));
    let is_picture = |it: &&Element| {
        titles.contains(&it.name.as_str()) && (it.role == Role::Heading || screen == "launcher")
    };
    elements.iter().filter(is_picture).map(|element| element.area).collect()
}

/// The buttons to press in turn, to see the rest of a screen.
fn page_turners(game: &str, screen: &str, driver: &Driver) -> Vec<String> {
    let controls = driver.description().elements.iter().filter(|it| it.role.is_control());
    match (game, screen) {
        (_, "goals") => vec![lookup("menu-scroll-down").into(); 18],
        ("tower", "puzzles") => vec![lookup("menu-next").into(); 9],
        ("tower", "climb" | "characters") => vec![lookup("menu-next").into(); 5],
        ("shape", "courses") => controls.skip(2).take(5).map(|tab| tab.name.clone()).collect(),
        _ => Vec::new(),
    }
}

struct Survey {
    language: Language,
    window: Window,
    settings: serde_json::Value,
    faults: BTreeSet<String>,
}

impl Survey {
    fn open(&self, game: &GameEntry, opening: &Opening) -> Driver {
        self.language.make_current();
        let store = MemoryStore::default();
        let driver = match self.window {
            Window::Desktop => Driver::at_launcher(store, noon),
            Window::Phone => Driver::on_phone(store, [390, 844]),
        };
        let mut driver = driver.with_settings(self.settings.clone());
        driver.arcade.open(game, opening).unwrap();
        driver
    }

    fn check(&mut self, driver: &mut Driver, game: &GameEntry, screen: &str, frames: usize) {
        for _ in 0..frames {
            driver.frame(LONG_FRAME);
        }
        let elements = &driver.description().elements;
        for fault in faults(&driver.canvas, &pictures(screen, elements)) {
            let Self { language, window, .. } = self;
            self.faults.insert(format!(
                "{} {window:?} {} {screen}: {fault}",
                language.code(),
                game.id
            ));
        }
    }

    fn visit_menu(&mut self, game: &GameEntry, screen: &str) {
        let request = RunRequest { bots: vec!["1".into()], ..RunRequest::default() };
        let has_bot = screen == "review" || screen == "results" && game.id == "tower";
        let request = if has_bot { request } else { RunRequest::default() };
        let mut driver = self.open(game, &Opening::Screen(screen, &request));
        self.check(&mut driver, game, screen, if screen == "results" { 10 } else { 4 });
        self.visit_controls(&mut driver, game, screen);
        for name in page_turners(game.id, screen, &driver) {
            let Some(turner) =
                driver.description().elements.iter().find(|it| it.name.starts_with(&name))
            else {
                continue;
            };
            let (element, action) = (turner.key, ControlAction::Activate);
            driver.arcade.platform_event(PlatformEvent::Command { element, action });
            self.check(&mut driver, game, screen, 3);
            if screen != "goals" {
                self.visit_controls(&mut driver, game, screen);
            }
        }
    }

    /// Gives each the focus, and steps through some of its values.
    fn visit_controls(&mut self, driver: &mut Driver, game: &GameEntry, screen: &str) {
        let left_alone =
            ["shell-settings-language", "shell-access-text-size", "shell-access-switch"]
                .map(lookup);
        let elements = driver.description().elements.clone();
        for element in elements.iter().filter(|element| element.role.is_control()) {
            let is_value = element.role == Role::Choice && !left_alone.contains(&&*element.name);
            let steps = [ControlAction::Increase; 3].into_iter().filter(|_| is_value);
            for action in [ControlAction::Focus].into_iter().chain(steps) {
                driver
                    .arcade
                    .platform_event(PlatformEvent::Command { element: element.key, action });
                self.check(driver, game, screen, 2);
            }
        }
    }

    fn visit_run(&mut self, game: &GameEntry, setup: serde_json::Value) {
        let request =
            RunRequest { setup: setup.as_object().unwrap().clone(), ..RunRequest::default() };
        let mut driver = self.open(game, &Opening::Run(&request));
        driver.arcade.skip(Ticks::seconds(if game.id == "shape" { 1 } else { 5 })).unwrap();
        driver.wait(0.05);
        self.check(&mut driver, game, &format!("run {setup}"), 0);
    }

    fn visit_all(&mut self) {
        for game in GAMES {
            for screen in game.screens() {
                if game.id == GAMES[0].id || !SHARED.contains(&screen) {
                    self.visit_menu(game, screen);
                }
            }
            self.visit_run(game, json!({}));
        }
        self.visit_run(&GAMES[0], json!({"mode": "tutorial"}));
        self.visit_run(&GAMES[1], json!({"mode": "tutorial"}));
        self.visit_run(&GAMES[1], json!({"mode": "expedition"}));
    }
}

fn assert_fits(languages: &[Language], windows: &[Window], settings: serde_json::Value) {
    let mut faults = BTreeSet::new();
    for &language in languages {
        for &window in windows {
            let mut survey = Survey { language, window, settings: settings.clone(), faults };
            survey.visit_all();
            faults = survey.faults;
        }
    }
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn every_language_fits_a_desktop_window() {
    assert_fits(&Language::ALL, &[Window::Desktop], json!({}));
}

#[test]
fn every_language_fits_a_phone() {
    assert_fits(&Language::ALL, &[Window::Phone], json!({}));
}

#[test]
fn larger_text_fits_too() {
    assert_fits(&[Language::English], &[Window::Desktop], json!({"text_size": 125}));
    assert_fits(&[Language::German], &[Window::Phone], json!({"text_size": 200}));
}

#[test]
fn each_kind_of_fault_is_found() {
    let mut canvas = Canvas::new(Viewport::default(), Quality::Low);
    let button = Rect::square(Vec2::splat(500.0), 60.0);
    canvas.fill(button.rounded(8.0), Color::BLACK);
    for (words, size, at) in [
        ("한", 20.0, vec2(100.0, 100.0)),
        ("Tiny", 13.0, vec2(300.0, 100.0)),
        ("Off the edge", 20.0, vec2(1270.0, 100.0)),
        ("Far too long for it", 20.0, button.center()),
        ("One", 20.0, vec2(100.0, 300.0)),
        ("Other", 20.0, vec2(110.0, 305.0)),
    ] {
        canvas.text(at, Text::new(words, size));
    }
    assert_eq!(
        faults(&canvas, &[]),
        [
            r#"missing glyph: "한""#,
            r#"13.0 px: "Tiny""#,
            r#"clipped: "Off the edge""#,
            r#"off its background: "Far too long for it""#,
            r#"overlap: "Other" and "One""#,
        ]
    );
}
