use quarters_cabinet::Saved;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// The typed parts of one file, each with its key. No key means the file's top level.
pub type Sections<'a, 'b> = [(Option<&'a str>, &'b mut dyn Section)];

/// A typed part of a JSON document.
pub trait Section {
    fn has_unsaved_changes(&self) -> bool;
    fn check(&self, stored: &Value) -> Result<(), String>;
    /// Takes up what is stored, which has been checked, and adds the unsaved changes to it.
    fn merge(&mut self, stored: &mut Value);
    fn mark_saved(&mut self);
}

impl<T: Default + Serialize + DeserializeOwned> Section for Saved<T> {
    fn has_unsaved_changes(&self) -> bool {
        Saved::has_unsaved_changes(self)
    }

    fn check(&self, stored: &Value) -> Result<(), String> {
        read::<T>(stored).map(drop)
    }

    fn merge(&mut self, stored: &mut Value) {
        let value: T = read(stored).unwrap_or_default();
        let before = json!(value);
        self.rebase(value);
        overlay(stored, &before, json!(**self));
    }

    fn mark_saved(&mut self) {
        Saved::mark_saved(self);
    }
}

/// An error names the field that caused it.
fn read<T: Default + DeserializeOwned>(stored: &Value) -> Result<T, String> {
    let value: Result<Option<T>, _> = serde_path_to_error::deserialize(tidied(stored));
    value.map(Option::unwrap_or_default).map_err(|error| error.to_string())
}

/// Undoes what other programs do to JSON: `3.0` is 3, and a null field is a missing one.
pub fn tidied(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            let present = fields.iter().filter(|(_, value)| !value.is_null());
            present.map(|(key, value)| (key.clone(), tidied(value))).collect()
        }
        Value::Array(items) => items.iter().map(tidied).collect(),
        Value::Number(number) if number.is_f64() => {
            let whole = number.as_f64().filter(|float| *float == *float as i64 as f64);
            whole.map_or_else(|| value.clone(), |float| (float as i64).into())
        }
        _ => value.clone(),
    }
}

/// Writes `after` over `stored`. A field that neither `before` nor `after` has is one that this
/// version does not know, and it stays.
fn overlay(stored: &mut Value, before: &Value, after: Value) {
    match (stored, after) {
        (Value::Object(stored), Value::Object(after)) => {
            stored.retain(|key, _| after.contains_key(key) || before.get(key).is_none());
            for (key, value) in after {
                let before = &before[&key];
                overlay(stored.entry(key).or_insert(Value::Null), before, value);
            }
        }
        (stored, after) => *stored = after,
    }
}
