//! `quarters languages`: lists each language's code and its own name for itself.

use quarters_text::Language;
use serde_json::json;

use super::output::{Failure, print_line};

pub fn list(json: bool) -> Result<(), Failure> {
    for language in Language::ALL {
        let (code, name) = (language.code(), language.name());
        if json {
            print_line(json!({ "code": code, "name": name }))?;
        } else {
            print_line(format!("{code:8} {name}"))?;
        }
    }
    Ok(())
}
