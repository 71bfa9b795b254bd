//! The entry point in a browser. It opens the game, run or room that the address asks for
//! (see `docs/reference/web.md`), saves the replay on a panic, and exports `verifyReplay`.

use quarters_netplay::Invitation;
use quarters_platform::{
    BrowserStore, link_fragment, link_parameter, set_page_title, site_setting, unix_time,
};
use quarters_rules::Seed;
use quarters_shell::challenge::is_challenge;
use quarters_shell::{Arcade, Surroundings, Venue, file_link, find_replay_game};
use quarters_text::{Language, text};
use wasm_bindgen::prelude::*;

use crate::{GAMES, fresh_seed, network};

pub fn main() {
    quarters_platform::show_panics(|| ());
    let seed =
        link_parameter("seed").and_then(|seed| seed.parse().ok()).map_or_else(fresh_seed, Seed);
    let surroundings =
        Surroundings { store: Box::new(BrowserStore), seed, unix_time, venue: Venue::Browser };
    quarters_platform::system_language().make_current();
    let mut arcade = Arcade::new(GAMES, surroundings);
    if let Some(language) = link_parameter("language").as_deref().and_then(Language::for_tag) {
        arcade.force_language(language);
    }
    let crash_recorder = arcade.crash_recorder.clone();
    quarters_platform::show_panics(move || crash_recorder.save_replay(&BrowserStore, unix_time()));
    if let Some(game) =
        link_parameter("game").and_then(|id| GAMES.iter().find(|game| game.id == id))
    {
        arcade.open_lobby(game);
    }
    if let Some(fragment) = link_fragment()
        && is_challenge(&fragment)
        && let Some(challenge) = arcade.open_challenge(&fragment)
    {
        set_page_title(&text!("shell-page-title", subject = challenge));
    }
    if let Some(fragment) = link_fragment().filter(|it| file_link::file_in(it).is_some()) {
        arcade.open_file_link(&fragment);
    }
    if let Some(network) = network::browser() {
        arcade.connect_to(network);
    }
    if let Some(fragment) = link_fragment() {
        arcade.open_posted_run(&fragment);
    }
    let address = site_setting("address");
    if Invitation::is_link(&address) {
        arcade.accept_invitation(&address);
    }
    quarters_platform::run(arcade);
}

/// Plays a replay file and gives its run as JSON, as `quarters replay verify --json` does.
#[wasm_bindgen(js_name = verifyReplay)]
pub fn verify_replay(file: &[u8]) -> Result<String, JsError> {
    let report = (find_replay_game(GAMES, file)?.verify)(file)?;
    Ok(serde_json::to_string(&report)?)
}
