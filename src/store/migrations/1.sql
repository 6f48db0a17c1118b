-- A set of seats is a bit mask: bit n is the ruleset's nth seat, and bit 15 the umpire.

CREATE TABLE server (
    signing_seed BLOB NOT NULL
) STRICT;

CREATE TABLE components (
    hash     BLOB PRIMARY KEY,
    document TEXT NOT NULL
) STRICT;

CREATE TABLE games (
    number      INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    ruleset     TEXT NOT NULL,
    title       TEXT,
    components  BLOB NOT NULL REFERENCES components,
    secret      BLOB NOT NULL,
    -- JSON: the id, key, receipt and inherited secrets that an imported game came with.
    imported    TEXT,
    -- The rest is for branches. The parent is the game that wrote entry fork_seq.
    parent      INTEGER REFERENCES games,
    fork_seq    INTEGER NOT NULL,
    depth       INTEGER NOT NULL,
    -- The seats whose secrets the maker could see in the parent, and at most in the games before it.
    knew        INTEGER NOT NULL,
    knew_before INTEGER NOT NULL,
    private     INTEGER NOT NULL,
    -- The credential that made the branch, as a game and a number in it.
    made_from   INTEGER REFERENCES games,
    made_by     INTEGER
) STRICT;

CREATE INDEX games_by_maker ON games (made_from, made_by) WHERE made_from IS NOT NULL;

-- Where each log ends, so that a cut-off one is noticed. Small rows keep a commit to few pages.
CREATE TABLE heads (
    game     INTEGER PRIMARY KEY REFERENCES games,
    seq      INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    -- Whether the service owes the game a move, for a bot or a standing order.
    due      INTEGER NOT NULL
) STRICT;

CREATE TABLE entries (
    game           INTEGER NOT NULL,
    seq            INTEGER NOT NULL,
    -- Digests of the Idempotency-Key with its token, and of the body that it came with.
    request_key    BLOB,
    request_digest BLOB,
    entry          TEXT NOT NULL,
    UNIQUE (game, seq)
) STRICT;

CREATE TABLE credentials (
    game   INTEGER NOT NULL REFERENCES games,
    number INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    hash   BLOB NOT NULL,
    seats  INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER entries_are_never_changed BEFORE UPDATE ON entries
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;

CREATE TRIGGER entries_are_never_deleted BEFORE DELETE ON entries
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;

-- REPLACE deletes a row without firing the trigger above. ABORT would make each insert journal the pages that it changes.
CREATE TRIGGER entries_are_never_replaced BEFORE INSERT ON entries
WHEN EXISTS (SELECT 1 FROM entries WHERE game = NEW.game AND seq = NEW.seq)
  OR EXISTS (SELECT 1 FROM entries WHERE rowid = NEW.rowid)
BEGIN SELECT RAISE(ROLLBACK, 'the log is append-only'); END;

CREATE TRIGGER games_are_never_changed BEFORE UPDATE ON games
BEGIN SELECT RAISE(ABORT, 'a game is never changed'); END;

CREATE TRIGGER games_are_never_deleted BEFORE DELETE ON games
BEGIN SELECT RAISE(ABORT, 'a game is never deleted'); END;

CREATE TRIGGER games_are_never_replaced BEFORE INSERT ON games
WHEN EXISTS (SELECT 1 FROM games WHERE number = NEW.number OR id = NEW.id)
BEGIN SELECT RAISE(ABORT, 'a game is never replaced'); END;

CREATE TRIGGER components_are_never_replaced BEFORE INSERT ON components
WHEN EXISTS (SELECT 1 FROM components WHERE hash = NEW.hash OR rowid = NEW.rowid)
BEGIN SELECT RAISE(ABORT, 'components are never replaced'); END;

CREATE TRIGGER components_are_never_changed BEFORE UPDATE ON components
BEGIN SELECT RAISE(ABORT, 'components are never changed'); END;

CREATE TRIGGER components_are_never_deleted BEFORE DELETE ON components
BEGIN SELECT RAISE(ABORT, 'components are never deleted'); END;
