//! Writes dates and times for a player to read.

use chrono::Datelike;
use quarters_rules::{Day, TICKS_PER_SECOND, Ticks};
use quarters_text::{text, with_tenths};

/// The date as the current language writes it.
pub fn date_in_words(day: Day) -> String {
    let date = day.date();
    // A number would have its digits grouped.
    let year = date.year().to_string();
    text!("date", year = year, month = date.month(), day = date.day())
}

/// A time to the tenth of a second, as in 5:09.3.
pub fn time_label(time: Ticks) -> String {
    let tenths = time.0 % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND;
    format!("{time}{}", with_tenths(tenths as f32 / 10.0).trim_start_matches('0'))
}

#[test]
fn a_date_is_written_in_the_current_language() {
    let day = "2026-12-31".parse().unwrap();
    assert_eq!(date_in_words(day), "31 Dec 2026");
    quarters_text::Language::Japanese.make_current();
    assert_eq!(date_in_words(day), "2026年12月31日");
}
