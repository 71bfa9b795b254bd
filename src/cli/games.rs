use serde_json::json;

use super::output::{Failure, say};
use crate::GAMES;

pub fn list(json: bool) -> Result<(), Failure> {
    for game in GAMES {
        let (title, setup, bots, screens) =
            (game.info.title, (game.default_setup)(), (game.bots)(), game.screens());
        if json {
            say(
                json!({ "game": game.id, "title": title, "setup": setup, "bots": bots, "screens": screens }),
            )?;
        } else {
            say(format!("{}: {title}", game.id))?;
            say(format!("  setup    {setup}"))?;
            say(format!("  bots     {}", bots.join(", ")))?;
            say(format!("  screens  {}", screens.join(", ")))?;
        }
    }
    Ok(())
}
