//! Every word that a player sees. The words are in `locales`, as
//! [Fluent](https://projectfluent.org) messages, and code names them by id.
//!
//! The three macros take only literal ids, so that a test can find every use of a message.

mod language;
mod numbers;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, OnceLock};

pub use fluent_bundle::FluentArgs as Arguments;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
pub use language::Language;
pub use numbers::{grouped, with_tenths};

type Bundle = FluentBundle<FluentResource>;

/// A language's messages are parsed when it is first used.
fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] = [const { OnceLock::new() }; _];

    BUNDLES[language as usize].get_or_init(|| {
        let resource =
            FluentResource::try_new(language.source().to_owned()).expect("the messages parse");
        let mut bundle = Bundle::new_concurrent(vec![language.code().parse().expect("a tag")]);
        // The fonts have no glyphs for the marks that isolate right-to-left arguments.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(numbers::format_argument));
        bundle.add_resource(resource).expect("no id is used twice");
        bundle
    })
}

/// A message's text: `text!("menu-back")` is a `&'static str`, and `text!("coins-won", count = 3)`
/// is a `String`. An argument is a whole number or a string.
#[macro_export]
macro_rules! text {
    ($id:literal) => {
        $crate::lookup($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::format(
            $id,
            &$crate::Arguments::from_iter([
                $((stringify!($name), $crate::Argument::from($value))),+
            ]),
        )
    };
}

/// A message's id, for a constant table. [`lookup`] turns it into text when it is shown.
#[macro_export]
macro_rules! message_id {
    ($id:literal) => {
        $id
    };
}

/// The text for a piece of content: `text_for!("match-stage", "night-garden")` is the message
/// `match-stage-night-garden`. With arguments, which each message may use or not, it is a `String`.
#[macro_export]
macro_rules! text_for {
    ($kind:literal, $name:expr) => {
        $crate::lookup_content($kind, $name)
    };
    ($kind:literal, $name:expr, $($argument:ident = $value:expr),+ $(,)?) => {
        $crate::format_content(
            $kind,
            $name,
            &$crate::Arguments::from_iter([
                $((stringify!($argument), $crate::Argument::from($value))),+
            ]),
        )
    };
}

pub type Argument<'a> = fluent_bundle::FluentValue<'a>;

/// The text of a message that has no arguments. An id with no message is its own text, which lets
/// a game put plain words in its tables until it has a Fluent file.
pub fn lookup(id: &'static str) -> &'static str {
    plain_text(id).unwrap_or(id)
}

/// What [`text_for!`] calls.
///
/// # Panics
/// If there is no such message. Each game's tests ask for the text of all its content.
pub fn lookup_content(kind: &str, name: &str) -> &'static str {
    let id = format!("{kind}-{name}");
    plain_text(&id).unwrap_or_else(|| panic!("there is no message {id}"))
}

/// What [`text_for!`] calls when it has arguments.
///
/// # Panics
/// If there is no such message.
pub fn format_content(kind: &str, name: &str, arguments: &Arguments) -> String {
    let id = format!("{kind}-{name}");
    try_format(&id, arguments).unwrap_or_else(|| panic!("there is no message {id}"))
}

/// What [`text!`] calls when it has arguments.
pub fn format(id: &str, arguments: &Arguments) -> String {
    try_format(id, arguments).unwrap_or_else(|| id.to_owned())
}

/// `None` if there is no such message. One that has not been translated is given in English.
pub fn try_format(id: &str, arguments: &Arguments) -> Option<String> {
    let mut bundle = bundle(Language::current());
    if !bundle.has_message(id) {
        bundle = self::bundle(Language::English);
    }
    let pattern = bundle.get_message(id)?.value()?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text.into_owned())
}

/// Each message is formatted once and kept, so that menus can borrow it on every frame.
fn plain_text(id: &str) -> Option<&'static str> {
    type Texts = HashMap<String, &'static str>;
    static TEXTS: LazyLock<[Mutex<Texts>; Language::ALL.len()]> = LazyLock::new(Default::default);

    let texts = &TEXTS[Language::current() as usize];
    if let Some(&text) = texts.lock().expect("nothing panics under this lock").get(id) {
        return Some(text);
    }
    let text: &str = try_format(id, &Arguments::new())?.leak();
    texts.lock().expect("nothing panics under this lock").insert(id.to_owned(), text);
    Some(text)
}

/// Every character that a language's messages have, for checking its font.
pub fn characters(language: Language) -> impl Iterator<Item = char> {
    language.source().chars().filter(|character| !character.is_control())
}

#[cfg(test)]
mod tests;
