//! A `Store` in memory, for screenshots and tests. Its writes can be made to fail.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::{FileId, Folder, Lock, Store, StoreError};

/// Files that last as long as the process. Clones share them.
#[derive(Clone, Default)]
pub struct MemoryStore {
    files: Rc<RefCell<BTreeMap<FileId, Vec<u8>>>>,
    write_failure: Rc<RefCell<Option<StoreError>>>,
}

impl MemoryStore {
    /// Makes every write fail for this reason, or with `None` work again.
    pub fn fail_writes(&self, reason: Option<&str>) {
        self.write_failure.replace(reason.map(|reason| StoreError::Failed(reason.into())));
    }

    fn check_writable(&self) -> Result<(), StoreError> {
        self.write_failure.borrow().clone().map_or(Ok(()), Err)
    }
}

impl Store for MemoryStore {
    fn read(&self, file: &FileId, limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
        match self.files.borrow().get(file) {
            Some(bytes) if bytes.len() > limit => Err(StoreError::TooLarge { limit }),
            bytes => Ok(bytes.cloned()),
        }
    }

    fn write(&self, file: &FileId, bytes: &[u8]) -> Result<(), StoreError> {
        self.check_writable()?;
        self.files.borrow_mut().insert(file.clone(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, file: &FileId) -> Result<(), StoreError> {
        self.check_writable()?;
        self.files.borrow_mut().remove(file);
        Ok(())
    }

    fn list(&self, folder: Folder) -> Result<Vec<String>, StoreError> {
        let files = self.files.borrow();
        Ok(files
            .keys()
            .filter(|file| file.folder == folder)
            .map(|file| file.name.clone())
            .collect())
    }

    fn lock(&self, _: Folder) -> Result<Lock, StoreError> {
        Ok(Box::new(()))
    }

    fn clean_up_interrupted_write(&self, _: &FileId) -> bool {
        false
    }
}
