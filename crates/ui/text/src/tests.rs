//! Tests that scan the source to check that no message is missing, unused or given the wrong
//! arguments, and tests of looking up and formatting a message.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

use crate::{Language, grouped, lookup, with_tenths};

type Names = BTreeSet<String>;

/// One call of a macro in the source.
#[derive(Debug)]
enum Use {
    Text { id: String, arguments: Names },
    Id(String),
    Content { kind: String },
}

impl Use {
    fn covers(&self, message: &str) -> bool {
        match self {
            Self::Text { id, .. } | Self::Id(id) => id == message,
            Self::Content { kind } => message.starts_with(&format!("{kind}-")),
        }
    }
}

fn find_uses(code: TokenStream, uses: &mut Vec<Use>) {
    let tokens: Vec<_> = code.into_iter().collect();
    for window in tokens.windows(3) {
        if let [TokenTree::Ident(name), TokenTree::Punct(bang), TokenTree::Group(call)] = window
            && bang.as_char() == '!'
        {
            uses.extend(parse_call(&name.to_string(), call.stream()));
        }
    }
    for token in tokens {
        if let TokenTree::Group(group) = token {
            find_uses(group.stream(), uses);
        }
    }
}

fn parse_call(macro_name: &str, call: TokenStream) -> Option<Use> {
    let tokens: Vec<_> = call.into_iter().map(|token| token.to_string()).collect();
    let id = tokens.first()?.trim_matches('"').to_owned();
    let mut arguments = Names::new();
    for window in tokens.windows(3) {
        if window[0] == "," && window[2] == "=" {
            arguments.insert(window[1].clone());
        }
    }
    match macro_name {
        "text" => Some(Use::Text { id, arguments }),
        "message_id" => Some(Use::Id(id)),
        "text_for" => Some(Use::Content { kind: id }),
        _ => None,
    }
}

/// Tests are left out, so that a message which only a test uses counts as unused.
fn uses_in_the_product() -> Vec<Use> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let mut uses = Vec::new();
    for folder in ["crates", "games", "src"] {
        let walk = WalkDir::new(root.join(folder)).into_iter();
        for entry in walk.filter_entry(|it| it.path().file_stem() != Some("tests".as_ref())) {
            let path = entry.unwrap().into_path();
            if path.extension() == Some("rs".as_ref()) {
                find_uses(fs::read_to_string(path).unwrap().parse().unwrap(), &mut uses);
            }
        }
    }
    uses
}

fn add_variables(pattern: &Pattern<&str>, names: &mut Names) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                add_variables(&variant.value, names);
            }
        }
    }
}

/// Each message's id, with the arguments that it needs.
fn messages(source: &str) -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        if let Entry::Message(message) = entry {
            let mut names = Names::new();
            add_variables(&message.value.unwrap(), &mut names);
            messages.insert(message.id.name.to_owned(), names);
        }
    }
    messages
}

fn mismatches(messages: &BTreeMap<String, Names>, uses: &[Use]) -> Vec<String> {
    let mut found = Vec::new();
    for used in uses {
        if !messages.keys().any(|id| used.covers(id)) {
            found.push(format!("missing: {used:?}"));
        } else if let Use::Text { id, arguments } = used
            && messages[id] != *arguments
        {
            found.push(format!("{id} takes {:?}, not {arguments:?}", messages[id]));
        }
    }
    for id in messages.keys() {
        if !uses.iter().any(|used| used.covers(id)) {
            found.push(format!("unused: {id}"));
        }
    }
    found
}

#[test]
fn no_message_is_missing_unused_or_given_the_wrong_arguments() {
    let found = mismatches(&messages(Language::English.source()), &uses_in_the_product());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_kind_of_mismatch_is_found() {
    let code =
        r#"fn f() { g(text!("coins", total = 1), text!("gone"), text_for!("stage", name)) }"#;
    let mut uses = Vec::new();
    find_uses(code.parse().unwrap(), &mut uses);
    let source = "coins = { $count } coins\nspare = Spare\nstage-one = One";
    assert_eq!(
        mismatches(&messages(source), &uses),
        [
            r#"coins takes {"count"}, not {"total"}"#,
            r#"missing: Text { id: "gone", arguments: {} }"#,
            "unused: spare",
        ]
    );
}

#[test]
fn an_argument_stays_plain_text() {
    let text = text!("score-at-speed", score = "{ $percent } <b>", percent = 70);
    assert_eq!(text, "{ $percent } <b> at 70% speed");
}

#[test]
fn words_that_are_no_id_are_shown_as_they_are() {
    assert_eq!(lookup("menu-back"), "Back");
    assert_eq!(lookup("Hit 10 marks"), "Hit 10 marks");
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = messages(Language::English.source());
    for language in Language::ALL {
        let translated = messages(language.source());
        let ids: BTreeSet<_> = english.keys().chain(translated.keys()).collect();
        let wrong = Vec::from_iter(ids.iter().filter(|&&id| english.get(id) != translated.get(id)));
        assert!(
            wrong.is_empty(),
            "missing, spare or with other arguments in {language:?}: {wrong:?}"
        );
    }
}

#[test]
fn every_glossary_has_the_terms_of_the_english_one() {
    let terms = |language: Language| {
        let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../locales");
        let page = fs::read_to_string(locales.join(language.code()).join("glossary.md")).unwrap();
        Vec::from_iter(
            page.lines().filter_map(|row| Some(row.split('|').nth(1)?.trim().to_owned())),
        )
    };
    assert!(terms(Language::English).len() > 50);
    for language in Language::ALL {
        assert_eq!(terms(language), terms(Language::English), "{language:?}");
    }
}

#[test]
fn numbers_follow_the_language() {
    let written = |language: Language| {
        language.make_current();
        [grouped(1_234_567), with_tenths(2.0), text!("solo-metres", metres = 12_345)]
    };
    assert_eq!(written(Language::English), ["1,234,567", "2.0", "12,345 m"]);
    assert_eq!(written(Language::German)[..2], ["1.234.567", "2,0"]);
    assert_eq!(written(Language::French)[0], "1\u{202f}234\u{202f}567");
    assert!(written(Language::Russian)[2].starts_with("12\u{a0}345"));
}

#[test]
fn plurals_follow_the_language() {
    let forms = |language: Language| {
        language.make_current();
        let words = [1, 3, 5, 21].map(|count| text!("match-news-bullets-scored", count = count));
        BTreeSet::from(words.map(|words| words.replace(|it: char| it.is_ascii_digit(), ""))).len()
    };
    assert_eq!([Language::English, Language::Russian, Language::Japanese].map(forms), [2, 3, 1]);
}

#[test]
fn a_tag_finds_its_language_in_any_case_and_for_any_region() {
    for language in Language::ALL {
        assert_eq!(Language::for_tag(language.code()), Some(language));
    }
    let found = ["DE", "pt_PT.UTF-8", "zh-CN", " ja ", "tlh", "", "C"].map(Language::for_tag);
    use Language::*;
    assert_eq!(
        found,
        [Some(German), Some(Portuguese), Some(Chinese), Some(Japanese), None, None, None]
    );
}
