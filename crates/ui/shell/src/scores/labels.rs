//! How a game's ranked modes and their results are written.

use quarters_cabinet::{Cabinet, Day, Info, grouped, time_label};
use quarters_rules::{Game, Measure, Occupant, Ticks};
use quarters_scores::Labels;
use quarters_text::{lookup, text};

pub const fn labels_of<C: Cabinet>() -> Labels {
    Labels {
        title: || lookup(C::INFO.title),
        mode: mode_title::<C>,
        score: |measure, result| write_score(&C::INFO, measure, result),
    }
}

pub fn write_score(info: &Info, measure: Measure, result: u64) -> String {
    match measure {
        Measure::Score => info.score(result),
        Measure::Points => grouped(result),
        Measure::Time => time_label(Ticks(result.try_into().unwrap_or(u32::MAX))),
    }
}

fn mode_title<C: Cabinet>(mode: &str) -> String {
    let description = C::Game::RANKING.and_then(|ranking| {
        let setup = (ranking.board_setup)(mode, Day::default(), &Default::default());
        C::describe_run(&setup, &[Occupant::Person])
    });
    description.unwrap_or_else(|| text!("shell-scores-endless").into())
}
