//! Writes numbers with the current language's separators.

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;

use crate::{Argument, Language};

thread_local! {
    static FORMATTERS: [DecimalFormatter; Language::ALL.len()] = Language::ALL.map(formatter_for);
}

fn formatter_for(language: Language) -> DecimalFormatter {
    let locale: icu_locale_core::Locale = language.code().parse().expect("a language tag");
    DecimalFormatter::try_new(locale.into(), Default::default()).expect("ICU has every language")
}

fn write(number: &Decimal) -> String {
    FORMATTERS
        .with(|formatters| formatters[Language::current() as usize].format(number).to_string())
}

/// Groups the digits, as in `12,345`.
pub fn grouped(number: u64) -> String {
    write(&number.into())
}

/// Rounds to one decimal place, as in `2.5`.
pub fn with_tenths(number: f32) -> String {
    let mut tenths = Decimal::from((10.0 * number).round() as i64);
    tenths.multiply_pow10(-1);
    tenths.pad_end(-1);
    write(&tenths)
}

/// Writes a message's argument, if it is a number. Those are always whole.
pub(crate) fn format_argument<Memoizer>(argument: &Argument, _: &Memoizer) -> Option<String> {
    match argument {
        Argument::Number(number) => Some(write(&(number.value as i128).into())),
        _ => None,
    }
}
