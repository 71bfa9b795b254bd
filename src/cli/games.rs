//! `games`.

use serde_json::{Map, Value, json};

use super::output::{Failure, say};
use crate::GAMES;

pub fn list(json: bool) -> Result<(), Failure> {
    for game in GAMES {
        let title = game.info.title;
        let setup = (game.default_setup)();
        let bots = (game.bots)();
        let screens = game.screens();
        let rules = (game.rules_versions)();
        if json {
            let mut content = Map::new();
            for (kind, names) in (game.content)() {
                content.insert(kind.into(), Value::from(names));
            }
            say(json!({
                "game": game.id, "title": title, "setup": setup, "bots": bots, "screens": screens,
                "rules": rules, "content": content,
            }))?;
        } else {
            let rules: Vec<_> = rules.iter().map(ToString::to_string).collect();
            say(format!("{}: {title}", game.id))?;
            say(format!("  setup    {setup}"))?;
            say(format!("  bots     {}", bots.join(", ")))?;
            say(format!("  screens  {}", screens.join(", ")))?;
            say(format!("  rules    {}", rules.join(", ")))?;
        }
    }
    Ok(())
}
