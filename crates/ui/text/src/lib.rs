//! Every word that a player sees. The words are in `locales/en`, as
//! [Fluent](https://projectfluent.org) messages, and code names them by id.
//!
//! The three macros take only literal ids, so that a test can find every use of a message.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

pub use fluent_bundle::FluentArgs as Arguments;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let resource = FluentResource::try_new(ENGLISH.to_owned()).expect("the messages parse");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // The font has no glyphs for the marks that isolate right-to-left arguments.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("no id is used twice");
    bundle
});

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

/// `None` if there is no such message.
pub fn try_format(id: &str, arguments: &Arguments) -> Option<String> {
    let pattern = BUNDLE.get_message(id)?.value()?;
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text.into_owned())
}

/// Each message is formatted once and kept, so that menus can borrow it on every frame.
fn plain_text(id: &str) -> Option<&'static str> {
    static TEXTS: LazyLock<Mutex<HashMap<String, &str>>> = LazyLock::new(Mutex::default);

    if let Some(&text) = TEXTS.lock().expect("nothing panics under this lock").get(id) {
        return Some(text);
    }
    let text: &str = try_format(id, &Arguments::new())?.leak();
    TEXTS.lock().expect("nothing panics under this lock").insert(id.to_owned(), text);
    Some(text)
}

#[cfg(test)]
mod tests;
