use quarters_cabinet::Saved;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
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
        read::<T>(stored).map(drop).map_err(|error| error.to_string())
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

fn read<T: Default + DeserializeOwned>(stored: &Value) -> serde_json::Result<T> {
    Option::deserialize(stored).map(Option::unwrap_or_default)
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
