use quarters_host::{FileId, Folder};
use serde_json::{Value, json};

use super::section::tidied;
use super::{SaveError, Sections, encoding};

/// A kind of save file.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub name: &'static str,
    pub folder: Folder,
    pub version: u64,
}

pub const PROFILE: Kind = Kind { name: "profile", folder: Folder::Data, version: 1 };
pub const SETTINGS: Kind = Kind { name: "settings", folder: Folder::Settings, version: 1 };

impl Kind {
    pub fn file(self) -> FileId {
        self.folder.file(format!("{}.json", self.name))
    }

    pub fn backup(self) -> FileId {
        self.file().with_suffix(".backup")
    }

    fn marker(self) -> Value {
        format!("quarters-{}", self.name).into()
    }
}

/// A save as JSON, which unlike most text formats cannot be cut short and still look whole.
#[derive(Clone, Debug)]
pub struct Document(Value);

impl Document {
    pub fn blank(kind: Kind) -> Self {
        Self(json!({ "format": kind.marker(), "version": kind.version }))
    }

    pub fn parse(kind: Kind, bytes: &[u8], sections: &Sections) -> Result<Self, SaveError> {
        let damaged = |cause: &str| SaveError::Damaged(cause.into());
        let text = encoding::decode(bytes).ok_or(damaged("it is not Unicode text"))?;
        if text.trim().is_empty() {
            return Err(damaged("it is empty"));
        }
        let stored: Value =
            serde_json::from_str(&text).map_err(|error| damaged(&error.to_string()))?;

        let has_section =
            |(key, _): &(Option<&str>, _)| key.is_none_or(|key| stored.get(key).is_some());
        let is_this_kind = stored
            .get("format")
            .map_or(sections.iter().any(has_section), |format| *format == kind.marker());
        let Some(fields) = stored.as_object().filter(|_| is_this_kind) else {
            return Err(SaveError::WrongKind(kind.name));
        };
        match fields.get("version").map(|version| tidied(version).as_u64()) {
            Some(Some(version)) if version > kind.version => return Err(SaveError::Newer(version)),
            Some(None) => return Err(damaged("its version is not a whole number")),
            _ => {}
        }
        for (key, section) in sections {
            section.check(key.map_or(&stored, |key| &stored[key])).map_err(SaveError::Damaged)?;
        }
        let mut document = Self::blank(kind);
        fields.iter().for_each(|(key, value)| document.0[key] = value.clone());
        Ok(document)
    }

    pub fn merge(&mut self, sections: &mut Sections) {
        for (key, section) in sections {
            section.merge(match key {
                Some(key) => &mut self.0[*key],
                None => &mut self.0,
            });
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        format!("{:#}\n", self.0).into_bytes()
    }
}
