"""The record's tables, as the steps that built them."""

# Step n takes a database from version n to n + 1. A released step never changes.
#
# In "games", "record" is the game's line of the game file, and with "held" and "aside" it is all
# that counts. The other columns are derived from it, as of "summary_version". The index
# "summaries" spares the statistics reading the lines. Every column that no checksum covers is in
# an index: being a second copy, that lets SQLite's integrity check see damage in it. "source" is
# the digest of the game as an imported file spelt it, and "format" is no longer used.
#
# "removed" is Removed Games. "deleted" has the ids of the games that were deleted on purpose,
# whether or not they are still there. "known_backups" names the backups that hold nothing which
# this record lacks: those that were made from it, and those that it has taken in.
MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        started TEXT NOT NULL,
        rules TEXT NOT NULL,
        state TEXT NOT NULL,
        held TEXT NOT NULL,
        seats TEXT NOT NULL,
        cards BLOB NOT NULL,
        checksum INTEGER NOT NULL,
        record TEXT NOT NULL
    );
    CREATE INDEX summaries ON games (started, number, id, rules, state, seats, cards);
    CREATE INDEX games_in_progress ON games (started) WHERE state = 'playing';
    CREATE TABLE skill (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        findings TEXT NOT NULL,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID
    """,
    """
    ALTER TABLE games ADD COLUMN aside INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE games ADD COLUMN match TEXT;
    ALTER TABLE games ADD COLUMN challenge TEXT;
    ALTER TABLE games ADD COLUMN summary_version INTEGER NOT NULL DEFAULT 0;
    DROP INDEX summaries;
    CREATE INDEX summaries
        ON games (started, number, id, rules, state, seats, cards, match, challenge);
    CREATE INDEX summary_versions ON games (summary_version, format, aside, held);
    CREATE INDEX on_the_table ON games (id) WHERE state = 'playing' AND NOT aside;
    CREATE TABLE deleted (id TEXT PRIMARY KEY) WITHOUT ROWID;
    ALTER TABLE skill ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
    CREATE INDEX findings ON skill (findings);
    CREATE TABLE documents (
        kind TEXT NOT NULL,
        person TEXT NOT NULL,
        key TEXT NOT NULL,
        revision INTEGER NOT NULL,
        value TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        PRIMARY KEY (kind, person, key)
    ) WITHOUT ROWID
    """,
    """
    DROP INDEX summaries;
    DROP INDEX summary_versions;
    ALTER TABLE games ADD COLUMN sorts_at TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN source BLOB;
    UPDATE games SET sorts_at = started;
    CREATE INDEX summaries
        ON games (sorts_at, number, id, started, rules, state, seats, cards, match, challenge);
    CREATE INDEX summary_versions ON games (summary_version, aside, held, source);
    CREATE TABLE removed (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL,
        about TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        record TEXT NOT NULL
    );
    CREATE INDEX removed_ids ON removed (id);
    CREATE TABLE known_backups (name TEXT PRIMARY KEY) WITHOUT ROWID
    """,
)
