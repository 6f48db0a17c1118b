-- A player's tokens share a holder: the number of the first of them.
ALTER TABLE credentials ADD COLUMN holder INTEGER NOT NULL DEFAULT 0;
UPDATE credentials SET holder = number;

-- Digests of the Idempotency-Key that a game was created with, and of the body that it came with.
CREATE TABLE creations (
    game           INTEGER PRIMARY KEY,
    request_key    BLOB NOT NULL UNIQUE,
    request_digest BLOB NOT NULL
) STRICT;

-- A game in an inbox. An inbox is known by the hash of its key, and a game by its id, since this row outlives it.
CREATE TABLE listings (
    game      TEXT NOT NULL,
    inbox     BLOB NOT NULL,
    -- The hashes of the tokens that put it there, end to end. With none, it has left the inbox.
    tokens    BLOB NOT NULL,
    label     TEXT,
    -- Each inbox counts its changes. These are the one that added the game, and its latest.
    added     INTEGER NOT NULL,
    changed   INTEGER NOT NULL,
    your_move INTEGER NOT NULL,
    -- JSON: the row as it is served, so that no game need be loaded.
    summary   TEXT NOT NULL,
    UNIQUE (game, inbox)
) STRICT;

CREATE INDEX listings_by_change ON listings (inbox, changed);
CREATE INDEX listings_of_game ON listings (game) WHERE length(tokens) > 0;
CREATE INDEX listings_in_order ON listings (inbox, added, your_move) WHERE length(tokens) > 0;

-- Times are in milliseconds since 1970.
CREATE TABLE webhooks (
    inbox        BLOB PRIMARY KEY,
    url          TEXT NOT NULL,
    secret       BLOB NOT NULL,
    given_up     INTEGER NOT NULL DEFAULT 0,
    abandoned    INTEGER NOT NULL DEFAULT 0,
    last_success INTEGER,
    last_error   TEXT
) STRICT, WITHOUT ROWID;

-- What is yet to be delivered. Each is stored with the entry that it tells of.
CREATE TABLE notices (
    id       TEXT NOT NULL UNIQUE,
    inbox    BLOB NOT NULL REFERENCES webhooks ON DELETE CASCADE,
    body     TEXT NOT NULL,
    made     INTEGER NOT NULL,
    due      INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX notices_by_inbox ON notices (inbox, due);

-- A deleted game, for as long as a branch needs its rows.
CREATE TABLE deletions (
    game INTEGER PRIMARY KEY
) STRICT;

-- What `orderly games delete` has asked a running server to delete.
CREATE TABLE deletion_requests (
    id TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

CREATE INDEX games_by_parent ON games (parent) WHERE parent IS NOT NULL;
CREATE INDEX games_by_components ON games (components);

-- A log can go only as a whole, in the one statement that deletes its game.
DROP TRIGGER games_are_never_deleted;
CREATE TRIGGER games_stay_until_deleted BEFORE DELETE ON games
WHEN NOT EXISTS (SELECT 1 FROM deletions WHERE game = OLD.number)
  OR EXISTS (SELECT 1 FROM games WHERE parent = OLD.number)
  OR EXISTS (SELECT 1 FROM games WHERE made_from = OLD.number)
BEGIN SELECT RAISE(ABORT, 'a game stays until it is deleted and no branch needs it'); END;

CREATE TRIGGER games_go_whole AFTER DELETE ON games
BEGIN
    DELETE FROM entries WHERE game = OLD.number;
    DELETE FROM heads WHERE game = OLD.number;
    DELETE FROM credentials WHERE game = OLD.number;
    DELETE FROM deletions WHERE game = OLD.number;
    DELETE FROM components WHERE hash = OLD.components AND NOT EXISTS (SELECT 1 FROM games WHERE components = hash);
END;

DROP TRIGGER entries_are_never_deleted;
CREATE TRIGGER entries_go_only_with_their_game BEFORE DELETE ON entries
WHEN EXISTS (SELECT 1 FROM games WHERE number = OLD.game)
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;

DROP TRIGGER components_are_never_deleted;
CREATE TRIGGER components_go_only_with_their_games BEFORE DELETE ON components
WHEN EXISTS (SELECT 1 FROM games WHERE components = OLD.hash)
BEGIN SELECT RAISE(ABORT, 'components stay while a game has them'); END;

-- So that a flipped bit in the seed is noticed. The migration fills it in.
ALTER TABLE server ADD COLUMN seed_hash BLOB;

-- REPLACE can also delete a row by taking its rowid, which a trigger may read only after the insert.
CREATE TABLE newest_rows (
    entries    INTEGER NOT NULL,
    components INTEGER NOT NULL
) STRICT;
INSERT INTO newest_rows VALUES (0, 0);

DROP TRIGGER entries_are_never_replaced;
CREATE TRIGGER entries_are_never_replaced BEFORE INSERT ON entries
BEGIN
    SELECT RAISE(ROLLBACK, 'the log is append-only')
    WHERE EXISTS (SELECT 1 FROM entries WHERE game = NEW.game AND seq = NEW.seq);
    UPDATE newest_rows SET entries = coalesce((SELECT max(rowid) FROM entries), 0);
END;

CREATE TRIGGER entries_go_at_the_end AFTER INSERT ON entries
WHEN NEW.rowid <= (SELECT entries FROM newest_rows)
BEGIN SELECT RAISE(ROLLBACK, 'the log is append-only'); END;

DROP TRIGGER components_are_never_replaced;
CREATE TRIGGER components_are_never_replaced BEFORE INSERT ON components
BEGIN
    SELECT RAISE(ABORT, 'components are never replaced') WHERE EXISTS (SELECT 1 FROM components WHERE hash = NEW.hash);
    UPDATE newest_rows SET components = coalesce((SELECT max(rowid) FROM components), 0);
END;

CREATE TRIGGER components_go_at_the_end AFTER INSERT ON components
WHEN NEW.rowid <= (SELECT components FROM newest_rows)
BEGIN SELECT RAISE(ABORT, 'components are never replaced'); END;
