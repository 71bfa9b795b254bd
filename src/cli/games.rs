//! `quarters games`: lists each game with its setup, bots, screens and rules versions.

use serde_json::{Map, Value, json};

use super::output::{Failure, print_line};
use crate::GAMES;

pub fn list(json: bool) -> Result<(), Failure> {
    for game in GAMES {
        let title = quarters_text::lookup(game.info.title);
        let setup = (game.default_setup)();
        let bots = (game.bots)();
        let screens = game.screens();
        let rules = (game.rules_versions)();
        if json {
            let mut content = Map::new();
            for (kind, names) in (game.content)() {
                content.insert(kind.into(), Value::from(names));
            }
            print_line(json!({
                "game": game.id, "title": title, "setup": setup, "bots": bots, "screens": screens,
                "rules": rules, "content": content,
            }))?;
        } else {
            let rules: Vec<_> = rules.iter().map(ToString::to_string).collect();
            print_line(format!("{}: {title}", game.id))?;
            print_line(format!("  setup    {setup}"))?;
            print_line(format!("  bots     {}", bots.join(", ")))?;
            print_line(format!("  screens  {}", screens.join(", ")))?;
            print_line(format!("  rules    {}", rules.join(", ")))?;
        }
    }
    Ok(())
}
