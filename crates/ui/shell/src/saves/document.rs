//! The two kinds of save file (profile and settings) and their JSON contents: parsing, the checks
//! on the format marker and version, and merging in unsaved changes.

use quarters_host::{FileId, Folder};
use serde_json::{Value, json};

use super::section::{Section, normalized};
use super::write_marks::WriteMarks;
use super::{SaveError, Sections, encoding};

/// The field that holds the [`WriteMarks`].
const MARKS_FIELD: &str = "saved_by";

/// A kind of save file.
#[derive(Clone, Copy, Debug)]
pub struct SaveKind {
    pub name: &'static str,
    pub folder: Folder,
    /// The newest format version that this program can read.
    pub version: u64,
}

pub const PROFILE: SaveKind = SaveKind { name: "profile", folder: Folder::Data, version: 1 };
pub const SETTINGS: SaveKind = SaveKind { name: "settings", folder: Folder::Settings, version: 1 };

impl SaveKind {
    pub fn file(self) -> FileId {
        self.folder.file(format!("{}.json", self.name))
    }

    pub fn backup(self) -> FileId {
        self.file().with_suffix(".backup")
    }

    fn format_marker(self) -> Value {
        format!("quarters-{}", self.name).into()
    }
}

/// A save's contents. They are JSON, because a truncated JSON file never parses.
#[derive(Clone, Debug)]
pub struct Document {
    fields: Value,
    /// Whether the file said what kind it is.
    has_marker: bool,
}

impl Document {
    pub fn empty(kind: SaveKind) -> Self {
        let fields = json!({ "format": kind.format_marker(), "version": kind.version });
        Self { fields, has_marker: true }
    }

    /// Reads a file, and checks that it is of this kind and that every section can be read.
    pub fn parse(kind: SaveKind, bytes: &[u8], sections: &Sections) -> Result<Self, SaveError> {
        let text = encoding::decode(bytes).ok_or(SaveError::NotUnicode)?;
        if text.trim().is_empty() {
            return Err(SaveError::Empty);
        }
        let stored: Value =
            serde_json::from_str(&text).map_err(|error| SaveError::Damaged(error.to_string()))?;
        let Some(fields) = stored.as_object() else {
            return Err(SaveError::WrongKind(kind.name));
        };
        if !is_of_kind(&stored, kind, sections) {
            return Err(SaveError::WrongKind(kind.name));
        }
        if let Some(version) = fields.get("version") {
            let version = normalized(version).as_u64().ok_or(SaveError::BadVersion)?;
            if version > kind.version {
                return Err(SaveError::Newer(version));
            }
        }
        for (key, section) in sections {
            let part = match key {
                Some(key) => &stored[*key],
                None => &stored,
            };
            if let Err(cause) = section.check(part) {
                return Err(SaveError::Damaged(match key {
                    Some(game) => format!("in {game}, {cause}"),
                    None => cause,
                }));
            }
        }
        let mut document = Self::empty(kind);
        for (key, value) in fields {
            document.fields[key] = value.clone();
        }
        document.has_marker = fields.contains_key("format");
        Ok(document)
    }

    /// Whether it is marked as a save, or holds something of a game's. Other programs' JSON can have
    /// a field called `shape` or `match` too.
    pub fn is_recognizable(&self, sections: &Sections) -> bool {
        let is_known = |key: &str, section: &dyn Section| section.knows_a_field(&self.fields[key]);
        self.has_marker
            || sections
                .iter()
                .any(|(key, section)| key.is_some_and(|key| is_known(key, &**section)))
    }

    pub fn marks(&self) -> WriteMarks {
        serde_json::from_value(self.fields[MARKS_FIELD].clone()).unwrap_or_default()
    }

    pub fn set_marks(&mut self, marks: &WriteMarks) {
        if !marks.is_empty() {
            self.fields[MARKS_FIELD] = json!(marks);
        } else if let Some(fields) = self.fields.as_object_mut() {
            fields.shift_remove(MARKS_FIELD);
        }
    }

    /// The bytes for a file that leaves this device.
    pub fn into_export(mut self) -> Vec<u8> {
        self.set_marks(&WriteMarks::default());
        self.to_bytes()
    }

    /// Loads each section from the document, and adds the section's unsaved changes to both.
    pub fn merge(&mut self, sections: &mut Sections) {
        for (key, section) in sections {
            let Some(key) = key else {
                section.merge(&mut self.fields);
                continue;
            };
            let mut part = self.fields.get_mut(*key).map(Value::take).unwrap_or_default();
            section.merge(&mut part);
            // A section that has never held anything is not added.
            if part != json!({}) || self.fields.get(*key).is_some() {
                self.fields[*key] = part;
            }
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        format!("{:#}\n", self.fields).into_bytes()
    }
}

/// A file with no format marker is accepted if it has any of the expected sections.
fn is_of_kind(stored: &Value, kind: SaveKind, sections: &Sections) -> bool {
    match stored.get("format") {
        Some(format) => *format == kind.format_marker(),
        None => sections.iter().any(|(key, _)| key.is_none_or(|key| stored.get(key).is_some())),
    }
}
