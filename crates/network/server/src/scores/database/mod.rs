//! The SQLite database of players, runs and boards. This file opens, migrates and backs it up.

mod reading;
mod writing;

use std::path::Path;
use std::time::Duration;

use quarters_scores::Refusal;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

/// Step N takes the schema from version N to the next. A released step is never changed.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];
/// Marks the file as ours: "QRTS".
const APPLICATION_ID: i32 = 0x5152_5453;
/// How long to wait for another process, such as an operator's command, to finish writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("there is no player of that name")]
    NoSuchPlayer,
    #[error("it is a database, but not of Quarters scores")]
    Foreign,
    #[error("it has version {0} of the schema, from a newer Quarters")]
    Newer(u32),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

type Result<T> = std::result::Result<T, DatabaseError>;

pub struct Database(Connection);

impl Database {
    pub fn open_or_create(file: &Path) -> Result<Self> {
        Self::open_with(file, OpenFlags::SQLITE_OPEN_CREATE, MIGRATIONS)
    }

    pub fn open(file: &Path) -> Result<Self> {
        Self::open_with(file, OpenFlags::empty(), MIGRATIONS)
    }

    fn open_with(file: &Path, flags: OpenFlags, migrations: &[&str]) -> Result<Self> {
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let mut connection = Connection::open_with_flags(file, flags)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        migrate(&mut connection, migrations)?;
        // With a write-ahead log, readers and backups never wait. FULL syncs it on every commit.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
             PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
        )?;
        connection.set_prepared_statement_cache_capacity(32);
        Ok(Self(connection))
    }

    /// Writes a whole and consistent copy, even while a server is using the database. It fails if the
    /// copy exists and is not empty.
    pub fn back_up(&self, copy: &Path) -> Result<()> {
        let name = copy.to_str().ok_or(rusqlite::Error::InvalidPath(copy.into()))?;
        self.0.execute("VACUUM INTO ?", [name])?;
        Ok(())
    }
}

/// All the steps are made in one transaction, so a failure leaves the file as it was.
fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let (id, version, tables): (i32, u32, u32) = transaction.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if id != APPLICATION_ID && (id, version, tables) != (0, 0, 0) {
        return Err(DatabaseError::Foreign);
    }
    let steps = migrations.get(version as usize..).ok_or(DatabaseError::Newer(version))?;
    if steps.is_empty() {
        return Ok(());
    }
    for step in steps {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(transaction.commit()?)
}

/// Names with the same skeleton could be taken for each other.
fn skeleton(name: &str) -> String {
    // Lower case alone would keep `I` from meeting `l`, so each `i` counts as one too.
    let plain = name.to_lowercase().replace(' ', "");
    unicode_security::skeleton(&plain).collect::<String>().to_lowercase().replace('i', "l")
}

#[cfg(test)]
mod tests;
