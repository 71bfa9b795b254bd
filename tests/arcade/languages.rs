//! Choosing a language, its font, and names in other scripts.

use quarters_canvas::drawing::Drawing;
use quarters_canvas::glam::Vec2;
use quarters_canvas::{Canvas, Quality, Text, Viewport};
use quarters_host::ControlAction::{Activate, Increase};
use quarters_host::{App, DeviceEvent, Folder, Key, MemoryStore, Store};
use quarters_shell::show_language;
use quarters_text::Language;
use serde_json::json;

use super::driver::{Driver, noon};
use super::*;

fn has_placeholder(canvas: &Canvas) -> bool {
    canvas.items().iter().any(|item| match &item.drawing {
        Drawing::Text { paragraph, .. } => {
            paragraph.glyphs.iter().any(|it| it.1.id.is_placeholder())
        }
        _ => false,
    })
}

#[test]
fn the_fonts_have_every_character_of_every_message() {
    let mut canvas = Canvas::new(Viewport::default(), Quality::Low);
    for language in Language::ALL {
        assert!(show_language(language));
        let mut characters = Vec::from_iter(quarters_text::characters(language));
        characters.extend(language.name().chars().chain(quarters_text::grouped(1 << 30).chars()));
        characters.sort();
        characters.dedup();
        characters.retain(|character| {
            canvas.erase();
            canvas.text(Vec2::ZERO, Text::new(&character.to_string(), 20.0));
            has_placeholder(&canvas)
        });
        assert!(characters.is_empty(), "{language:?} lacks {characters:?}: run scripts/cut-fonts");
    }
}

#[test]
fn the_setting_changes_the_language_at_once_and_is_kept() {
    let store = MemoryStore::default();
    let mut driver = Driver::at_launcher(store.clone(), noon).open("tower", "settings");
    driver.wait(0.3).command("Language", Increase).command("Language", Increase).expect("Idioma");
    driver.arcade.close();

    Language::English.make_current();
    let mut driver = Driver::at_launcher(store, noon);
    assert_eq!(driver.wait(0.3).expect("Jugar").description().language, "es");
    driver.arcade.force_language(Language::German);
    driver.wait(0.1).expect("Spielen");
}

#[test]
fn a_language_that_a_later_version_stored_falls_back_on_the_systems() {
    Language::French.make_current();
    let driver = Driver::at_launcher(MemoryStore::default(), noon);
    driver.with_settings(json!({"language": "tlh"})).wait(0.3).expect("Jouer");
}

#[test]
fn commands_list_the_languages_and_draw_in_the_one_asked_for_or_else_the_systems() {
    let sandbox = Sandbox::new();
    let listed = sandbox.json("languages");
    assert_eq!((listed.len(), &listed[8]), (10, &json!({"code": "ja", "name": "日本語"})));
    let language_of = |options: &str, system: &str| {
        let mut command = sandbox.command(&format!("shot --screen settings --describe {options}"));
        let output = command.env("LANGUAGE", system).output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["language"].clone()
    };
    assert_eq!(language_of("", "sv_SE:pl_PL:en"), "pl");
    assert_eq!(language_of("--language ZH-cn", "pl"), "zh-Hans");
    assert_fails(
        &mut sandbox.command("shot --screen settings --describe --language xx"),
        2,
        "pt-BR",
    );
}

#[test]
fn a_replay_takes_a_name_in_any_script_and_shows_it() {
    let store = MemoryStore::default();
    let sample = include_bytes!("../samples/tower-1.replay");
    store.write(&Folder::Replays.file("old.replay"), sample).unwrap();
    let mut driver = Driver::at_launcher(store.clone(), noon).open("tower", "replays");
    driver.wait(0.3).command("Recent runs", Increase).command("Best runs", Increase);
    driver.press(&[Key::ArrowDown, Key::ArrowRight]).wait(0.5).command("Rename", Activate);
    let name = "Żółw Ёж さいこう 中文";
    for character in "\u{8}\u{8}\u{8}".chars().chain(name.chars()).chain("/<".chars()) {
        driver.arcade.event(DeviceEvent::Typed(character));
    }
    driver.wait(0.1).press(&[Key::Enter]).wait(0.5).expect(name);
    assert!(!has_placeholder(&driver.canvas));
    assert_eq!(store.list(Folder::Replays).unwrap(), [format!("{name}.replay")]);
}
