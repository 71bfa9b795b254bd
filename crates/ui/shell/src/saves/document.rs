//! The two kinds of save file (profile and settings) and their JSON contents: parsing, the checks
//! on the format marker and version, and merging in unsaved changes.

use quarters_host::{FileId, Folder};
use serde_json::{Value, json};

use super::section::normalized;
use super::{SaveError, Sections, encoding};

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
pub struct Document(Value);

impl Document {
    pub fn empty(kind: SaveKind) -> Self {
        Self(json!({ "format": kind.format_marker(), "version": kind.version }))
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
            section.check(part).map_err(SaveError::Damaged)?;
        }
        let mut document = Self::empty(kind);
        for (key, value) in fields {
            document.0[key] = value.clone();
        }
        Ok(document)
    }

    /// Loads each section from the document, and adds the section's unsaved changes to both.
    pub fn merge(&mut self, sections: &mut Sections) {
        for (key, section) in sections {
            let part = match key {
                Some(key) => &mut self.0[*key],
                None => &mut self.0,
            };
            section.merge(part);
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        format!("{:#}\n", self.0).into_bytes()
    }
}

/// A file with no format marker is accepted if it has any of the expected sections.
fn is_of_kind(stored: &Value, kind: SaveKind, sections: &Sections) -> bool {
    match stored.get("format") {
        Some(format) => *format == kind.format_marker(),
        None => sections.iter().any(|(key, _)| key.is_none_or(|key| stored.get(key).is_some())),
    }
}
