//! Files dropped on the window.

use std::path::Path;

use quarters_host::DroppedFile;

use super::disk::read_at_most;

pub struct Drops(Vec<DroppedFile>);

impl Drops {
    pub fn listen() -> Self {
        Self(Vec::new())
    }

    pub fn add(&mut self, path: &Path) {
        self.0.push(DroppedFile {
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            contents: read_at_most(path, DroppedFile::MOST_BYTES)
                .map_err(|error| error.to_string()),
        });
    }

    pub fn take(&mut self) -> Vec<DroppedFile> {
        std::mem::take(&mut self.0)
    }
}
