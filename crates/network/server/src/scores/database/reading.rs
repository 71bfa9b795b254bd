//! Reads a board's pages and ranks, and the runs' replays.

use quarters_rules::{Measure, Ticks};
use quarters_scores::{
    Board, Bytes, Entry, MAX_PAGE_LENGTH, Page, PageQuery, PublicKey, Refusal, RunId, Who,
};
use rusqlite::types::{FromSqlError, Type};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{Database, Result, skeleton};

/// How many neighbours a player has on each side.
const NEIGHBOURS: u32 = 2;

/// An entry's place in its board's order. Of two equal scores, the earlier run comes first.
#[derive(Clone, Copy)]
pub struct Place {
    pub sort_key: i64,
    pub run: i64,
}

impl Place {
    const BEFORE_ALL: Self = Self { sort_key: -1, run: 0 };

    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { sort_key: row.get("sort_key")?, run: row.get("run")? })
    }
}

/// A board that has a row in the database.
#[derive(Clone, Copy)]
pub struct StoredBoard<'a> {
    pub connection: &'a Connection,
    pub id: i64,
}

impl Database {
    pub fn page(&mut self, query: &PageQuery, measure: Measure) -> Result<Page> {
        // A transaction keeps the ranks and the entries in step while others write.
        let transaction = self.0.transaction()?;
        let mut page = Page {
            board: query.board.clone(),
            measure,
            players: 0,
            entries: Vec::new(),
            own: None,
            neighbours: Vec::new(),
        };
        let Some(board) = StoredBoard::find(&transaction, &query.board)? else { return Ok(page) };
        page.players = board.players()?;
        let after = match query.after {
            Some(run) => board.place_of_run(run)?.ok_or(Refusal::NoSuchEntry)?,
            None => Place::BEFORE_ALL,
        };
        page.entries = board.entries_after(after, query.length.min(MAX_PAGE_LENGTH))?;
        if let Some(who) = &query.player
            && let Some(player) = find_player(&transaction, who)?
            && let Some(own) = board.place_of_player(player)?
        {
            page.own = Some(RunId(own.run));
            page.neighbours = board.neighbours(own)?;
        }
        Ok(page)
    }

    pub fn replay(&self, RunId(id): RunId) -> Result<Bytes> {
        let mut select = self.0.prepare_cached("SELECT replay FROM runs WHERE id = ?")?;
        let replay = select.query_row([id], |row| row.get(0)).optional()?;
        Ok(Bytes(replay.ok_or(Refusal::NoSuchEntry)?))
    }
}

pub fn find_player(connection: &Connection, who: &Who) -> Result<Option<i64>> {
    let found = match who {
        Who::Key(PublicKey(Bytes(key))) => connection
            .prepare_cached("SELECT id FROM players WHERE key = ?")?
            .query_row([key], |row| row.get(0)),
        Who::Name(name) => connection
            .prepare_cached("SELECT id FROM players WHERE skeleton = ?")?
            .query_row([skeleton(name)], |row| row.get(0)),
    };
    Ok(found.optional()?)
}

impl<'a> StoredBoard<'a> {
    pub fn find(connection: &'a Connection, board: &Board) -> Result<Option<Self>> {
        let Board { game, mode, rules, period } = board;
        let id = connection
            .prepare_cached(
                "SELECT id FROM boards WHERE (game, mode, rules, period) = (?, ?, ?, ?)",
            )?
            .query_row(params![game, mode, rules.0, period.to_string()], |row| row.get(0))
            .optional()?;
        Ok(id.map(|id| Self { connection, id }))
    }

    pub fn players(self) -> Result<u64> {
        self.tally(32, 0, i64::MAX)
    }

    /// One more than the number of better entries.
    pub fn rank(self, sort_key: i64) -> Result<u64> {
        let mut better = 0;
        for shift in [0, 8, 16, 24, 32] {
            let prefix = sort_key >> shift;
            better += self.tally(shift, prefix & !0xff, prefix)?;
        }
        Ok(better + 1)
    }

    /// How many entries have a prefix from `start` up to but not including `end`.
    fn tally(self, shift: u8, start: i64, end: i64) -> Result<u64> {
        let mut select = self.connection.prepare_cached(
            "SELECT coalesce(sum(count), 0) FROM tallies
             WHERE board = ? AND shift = ? AND prefix >= ? AND prefix < ?",
        )?;
        let sum: i64 = select.query_row(params![self.id, shift, start, end], |row| row.get(0))?;
        Ok(sum as u64)
    }

    pub fn place_of_player(self, player: i64) -> Result<Option<Place>> {
        let sql = "SELECT sort_key, run FROM entries WHERE board = ? AND player = ?";
        let mut select = self.connection.prepare_cached(sql)?;
        Ok(select.query_row([self.id, player], Place::read).optional()?)
    }

    fn place_of_run(self, RunId(run): RunId) -> Result<Option<Place>> {
        let mut select =
            self.connection.prepare_cached("SELECT sort_key, id AS run FROM runs WHERE id = ?")?;
        Ok(select.query_row([run], Place::read).optional()?)
    }

    fn neighbours(self, own: Place) -> Result<Vec<Entry>> {
        let mut select = self.connection.prepare_cached(
            "SELECT sort_key, run FROM entries WHERE board = ? AND (sort_key, run) < (?, ?)
             ORDER BY sort_key DESC, run DESC LIMIT ?",
        )?;
        let above =
            select.query_map(params![self.id, own.sort_key, own.run, NEIGHBOURS], Place::read)?;
        let above = above.collect::<rusqlite::Result<Vec<_>>>()?;
        let first = above.last().unwrap_or(&own);
        let just_before = Place { run: first.run - 1, ..*first };
        self.entries_after(just_before, above.len() as u32 + 1 + NEIGHBOURS)
    }

    fn entries_after(self, after: Place, length: u32) -> Result<Vec<Entry>> {
        let mut select = self.connection.prepare_cached(
            "SELECT entries.sort_key, run, name, score, ticks, day FROM entries
             JOIN runs ON runs.id = run JOIN players ON players.id = entries.player
             WHERE board = ? AND (entries.sort_key, run) > (?, ?)
             ORDER BY entries.sort_key, run LIMIT ?",
        )?;
        let mut rows = select.query(params![self.id, after.sort_key, after.run, length])?;
        let mut entries = Vec::new();
        let mut previous = None;
        while let Some(row) = rows.next()? {
            let Place { sort_key, run } = Place::read(row)?;
            let rank = match previous {
                None => self.rank(sort_key)?,
                Some((key, rank)) if key == sort_key => rank,
                Some((key, rank)) => rank + self.tally(0, key, key + 1)?,
            };
            previous = Some((sort_key, rank));
            entries.push(Entry {
                id: RunId(run),
                rank,
                name: parsed(row, "name")?,
                score: row.get::<_, i64>("score")? as u64,
                ticks: Ticks(row.get("ticks")?),
                day: parsed(row, "day")?,
            });
        }
        Ok(entries)
    }
}

fn parsed<T: std::str::FromStr>(row: &Row, column: &str) -> rusqlite::Result<T> {
    let invalid = || {
        rusqlite::Error::FromSqlConversionFailure(0, Type::Text, FromSqlError::InvalidType.into())
    };
    row.get::<_, String>(column)?.parse().map_err(|_| invalid())
}
