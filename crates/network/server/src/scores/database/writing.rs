//! Adds and removes players and runs. Each change is one transaction, which is on the disk before
//! it returns.

use quarters_scores::{
    Board, Bytes, CheckedRun, Fingerprint, Name, Posted, PublicKey, Refusal, RunId, Standing, Who,
};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

use super::reading::{Place, StoredBoard, find_player};
use super::{Database, DatabaseError, Result, skeleton};

impl Database {
    fn change<T>(&mut self, change: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let changed = change(&transaction)?;
        transaction.commit()?;
        Ok(changed)
    }

    pub fn set_name(&mut self, key: &PublicKey, name: &Name) -> Result<()> {
        self.change(|connection| name_player(connection, key, name).map(drop))
    }

    /// Keeps the run if it is the player's best of its day. Posting one's own run again does no harm.
    pub fn post(
        &mut self,
        key: &PublicKey,
        name: &Name,
        run: &CheckedRun,
        replay: &[u8],
    ) -> Result<Posted> {
        self.change(|connection| {
            let player = name_player(connection, key, name)?;
            let fingerprints = [Some(run.fingerprint), run.opening];
            for fingerprint in fingerprints.iter().flatten() {
                check_claim(connection, fingerprint, key)?;
            }
            let [day, week, all_time] = run.boards().map(|board| add_board(connection, board));
            let boards = [day?, week?, all_time?];
            let stored_boards = boards.each_ref().map(|(_, stored)| *stored);
            let new_run = store_if_best(stored_boards, player, run, replay)?;
            if new_run.is_some() {
                for fingerprint in fingerprints.iter().flatten() {
                    connection
                        .prepare_cached("INSERT OR IGNORE INTO claims VALUES (?, ?)")?
                        .execute([fingerprint.0, fingerprint.owner_mark(key)])?;
                }
            }
            let [day, week, all_time] = boards.map(|(board, stored)| {
                let Place { sort_key, run } =
                    stored.place_of_player(player)?.ok_or(Refusal::NoSuchEntry)?;
                let (rank, players) = (stored.rank(sort_key)?, stored.players()?);
                let is_new_best = new_run == Some(run);
                Result::Ok(Standing { board, id: RunId(run), rank, players, is_new_best })
            });
            Ok(Posted {
                score: run.score,
                measure: run.mode.measure,
                standings: [day?, week?, all_time?],
            })
        })
    }

    /// Removes a player, with their name and all their runs. They may come back.
    pub fn delete_player(&mut self, PublicKey(Bytes(key)): &PublicKey) -> Result<()> {
        self.0.execute("DELETE FROM players WHERE key = ?", [key])?;
        Ok(())
    }

    /// Removes a player in the same way, and refuses their key from then on.
    pub fn ban_player(&mut self, name: &str) -> Result<()> {
        self.change(|connection| {
            let player = find_player(connection, &Who::Name(name.trim().into()))?;
            let id = player.ok_or(DatabaseError::NoSuchPlayer)?;
            connection
                .execute("INSERT INTO banned_keys SELECT key FROM players WHERE id = ?", [id])?;
            connection.execute("DELETE FROM players WHERE id = ?", [id])?;
            Ok(())
        })
    }

    /// Removes a run for good. The player's next best run takes its place on each board.
    pub fn remove_run(&mut self, RunId(id): RunId) -> Result<()> {
        self.change(|connection| {
            let sql = "DELETE FROM runs WHERE id = ? RETURNING player, all_time_board, fingerprint";
            let removed = connection.query_row(sql, [id], |row| row.try_into()).optional()?;
            let (player, board, fingerprint): (i64, i64, Vec<u8>) =
                removed.ok_or(Refusal::NoSuchEntry)?;
            connection
                .execute("UPDATE claims SET owner = x'' WHERE fingerprint = ?", [fingerprint])?;
            // The best comes first, and each later one is ignored where the player has an entry.
            for column in ["week_board", "all_time_board"] {
                let refill = format!(
                    "INSERT OR IGNORE INTO entries SELECT {column}, sort_key, id, player FROM runs
                     WHERE player = ? AND all_time_board = ? ORDER BY sort_key, id"
                );
                connection.execute(&refill, [player, board])?;
            }
            Ok(())
        })
    }
}

/// Adds or renames a player, and returns their id.
fn name_player(connection: &Connection, key: &PublicKey, name: &Name) -> Result<i64> {
    let PublicKey(Bytes(key_bytes)) = key;
    if connection.prepare_cached("SELECT 1 FROM banned_keys WHERE key = ?")?.exists([key_bytes])? {
        return Err(Refusal::Banned.into());
    }
    let owner = find_player(connection, &Who::Name(name.to_string()))?;
    if owner.is_some() && owner != find_player(connection, &Who::Key(key.clone()))? {
        return Err(Refusal::NameTaken.into());
    }
    let mut upsert = connection.prepare_cached(
        "INSERT INTO players (key, name, skeleton) VALUES (?1, ?2, ?3)
         ON CONFLICT (key) DO UPDATE SET name = ?2, skeleton = ?3 RETURNING id",
    )?;
    let values = params![key_bytes, name.as_str(), skeleton(name.as_str())];
    Ok(upsert.query_row(values, |row| row.get(0))?)
}

fn check_claim(connection: &Connection, fingerprint: &Fingerprint, key: &PublicKey) -> Result<()> {
    let is_anothers = connection
        .prepare_cached("SELECT 1 FROM claims WHERE fingerprint = ? AND owner != ?")?
        .exists([fingerprint.0, fingerprint.owner_mark(key)])?;
    if is_anothers { Err(Refusal::Copied.into()) } else { Ok(()) }
}

fn add_board(connection: &Connection, board: Board) -> Result<(Board, StoredBoard<'_>)> {
    connection
        .prepare_cached(
            "INSERT OR IGNORE INTO boards (game, mode, rules, period) VALUES (?, ?, ?, ?)",
        )?
        .execute(params![board.game, board.mode, board.rules.0, board.period.to_string()])?;
    let stored = StoredBoard::find(connection, &board)?.ok_or(Refusal::NoSuchBoard)?;
    Ok((board, stored))
}

/// `boards` are the day's, the week's and that of all time. Returns the run's id if it is stored.
fn store_if_best(
    boards: [StoredBoard; 3],
    player: i64,
    run: &CheckedRun,
    replay: &[u8],
) -> Result<Option<i64>> {
    let connection = boards[0].connection;
    let sort_key = run.mode.measure.sort_key(run.score) as i64;
    if let Some(best) = boards[0].place_of_player(player)? {
        if best.sort_key <= sort_key {
            return Ok(None);
        }
        // The new run beats it wherever it has an entry.
        connection.prepare_cached("DELETE FROM runs WHERE id = ?")?.execute([best.run])?;
    }
    let [day, week, all_time] = boards.map(|board| board.id);
    let id = connection
        .prepare_cached("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?
        .insert(params![
            player,
            run.day.to_string(),
            day,
            week,
            all_time,
            run.score as i64,
            sort_key,
            run.ticks.0,
            run.fingerprint.0,
            replay,
        ])?;
    for board in boards {
        connection
            .prepare_cached("DELETE FROM entries WHERE board = ? AND player = ? AND +sort_key > ?")?
            .execute([board.id, player, sort_key])?;
        if board.place_of_player(player)?.is_none() {
            connection
                .prepare_cached("INSERT INTO entries VALUES (?, ?, ?, ?)")?
                .execute([board.id, sort_key, id, player])?;
        }
    }
    Ok(Some(id))
}
