CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    key BLOB NOT NULL UNIQUE,
    name TEXT NOT NULL,
    -- The name without case or look-alike letters.
    skeleton TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE banned_keys (key BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    rules INTEGER NOT NULL,
    period TEXT NOT NULL,
    UNIQUE (game, mode, rules, period)
) STRICT;

-- Each player's best run of each day, in each mode.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT NOT NULL,
    day_board INTEGER NOT NULL REFERENCES boards,
    week_board INTEGER NOT NULL REFERENCES boards,
    all_time_board INTEGER NOT NULL REFERENCES boards,
    score INTEGER NOT NULL,
    -- Lower is better, and it has 40 bits.
    sort_key INTEGER NOT NULL,
    ticks INTEGER NOT NULL,
    fingerprint BLOB NOT NULL,
    replay BLOB NOT NULL
) STRICT;
CREATE INDEX runs_by_player ON runs (player, all_time_board);

-- An entry is inserted and deleted but never updated, so two triggers keep the tallies right.
CREATE TABLE entries (
    board INTEGER NOT NULL REFERENCES boards,
    sort_key INTEGER NOT NULL,
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    player INTEGER NOT NULL,
    PRIMARY KEY (board, sort_key, run),
    UNIQUE (board, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX entries_by_run ON entries (run);

-- How many of a board's entries have `sort_key >> shift = prefix`. Counting the entries above a
-- player would read them all. With these, a rank is a sum of at most 255 rows for each shift.
CREATE TABLE tallies (
    board INTEGER NOT NULL,
    shift INTEGER NOT NULL,
    prefix INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (board, shift, prefix)
) STRICT, WITHOUT ROWID;

CREATE VIEW shifts (shift) AS VALUES (0), (8), (16), (24), (32);

CREATE TRIGGER count_entry AFTER INSERT ON entries BEGIN
    INSERT INTO tallies SELECT new.board, shift, new.sort_key >> shift, 1 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER discount_entry AFTER DELETE ON entries BEGIN
    INSERT INTO tallies SELECT old.board, shift, old.sort_key >> shift, 0 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET count = count - 1;
END;

-- Every run that has been stored, even if it has gone since, so that nobody else can post it.
CREATE TABLE claims (
    fingerprint BLOB PRIMARY KEY,
    -- A hash of the fingerprint and the poster's key. It is empty if the operator removed the run.
    owner BLOB NOT NULL
) STRICT, WITHOUT ROWID;
