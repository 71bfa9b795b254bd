//! Reads and writes one typed part of a JSON save, keeping the fields that it does not know.

use quarters_cabinet::{SaveNumber, Saved};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// The typed parts of one file, each with its key. No key means the file's top level.
pub type Sections<'a, 'b> = [(Option<&'a str>, &'b mut dyn Section)];

/// A typed part of a JSON document.
pub trait Section {
    fn has_unsaved_changes(&self) -> bool;
    /// Fails if `stored` cannot be read as this section's type.
    fn check(&self, stored: &Value) -> Result<(), String>;
    /// Loads `stored`, applies the unsaved changes, and writes the result back into `stored`.
    /// `stored` must have passed `check`.
    fn merge(&mut self, stored: &mut Value);
    /// Whether `stored` has any field of this section's type.
    fn knows_a_field(&self, stored: &Value) -> bool;
    fn mark_saved(&mut self, number: Option<SaveNumber>);
    fn mark_lost_after(&mut self, last_stored: SaveNumber);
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

    fn knows_a_field(&self, stored: &Value) -> bool {
        let known = json!(read::<T>(stored).unwrap_or_default());
        stored.as_object().is_some_and(|fields| fields.keys().any(|key| known.get(key).is_some()))
    }

    fn mark_saved(&mut self, number: Option<SaveNumber>) {
        Saved::mark_saved(self, number);
    }

    fn mark_lost_after(&mut self, last_stored: SaveNumber) {
        Saved::mark_lost_after(self, last_stored);
    }
}

/// Reads a section's value, or its default if it is missing. An error names the field that caused it.
fn read<T: Default + DeserializeOwned>(stored: &Value) -> Result<T, String> {
    let value: Result<Option<T>, _> = serde_path_to_error::deserialize(normalized(stored));
    value.map(Option::unwrap_or_default).map_err(|error| error.to_string())
}

/// Undoes what other programs do to JSON: `3.0` is 3, and a null field is a missing one.
pub fn normalized(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            let present = fields.iter().filter(|(_, value)| !value.is_null());
            present.map(|(key, value)| (key.clone(), normalized(value))).collect()
        }
        Value::Array(items) => items.iter().map(normalized).collect(),
        Value::Number(number) if number.is_f64() => match number.as_f64() {
            Some(float) if float == float as i64 as f64 => Value::from(float as i64),
            _ => value.clone(),
        },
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
