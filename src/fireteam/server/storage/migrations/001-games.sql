-- What games start from. Games that start alike share a row.
CREATE TABLE setups (
    digest TEXT PRIMARY KEY,
    file TEXT NOT NULL,   -- a game file without steps, carrying its pack
    names BLOB NOT NULL,  -- JSON, as is the scene: both let a game be watched without its rules
    scene BLOB NOT NULL
);

CREATE TABLE games (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    setup TEXT NOT NULL REFERENCES setups,
    record TEXT NOT NULL,  -- JSON: see records.GameMetadata
    -- Copied from the latest move, so that games can be listed without reading their moves.
    seq INTEGER NOT NULL DEFAULT 0,
    deciders TEXT NOT NULL DEFAULT '',
    winner TEXT,
    updated REAL NOT NULL DEFAULT 0
);
CREATE INDEX open_games ON games (updated) WHERE winner IS NULL;

-- One row for each command: see records.StoredCommand.
CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at REAL NOT NULL,
    kept INTEGER NOT NULL,
    steps TEXT NOT NULL,
    entropy TEXT NOT NULL,
    undo TEXT,
    deciders TEXT NOT NULL,
    winner TEXT,
    frame BLOB NOT NULL,
    PRIMARY KEY (game, seq)
);

CREATE TRIGGER latest_move AFTER INSERT ON moves BEGIN
    UPDATE games SET seq = new.seq, deciders = new.deciders, winner = new.winner, updated = new.at
    WHERE number = new.game;
END;

CREATE TABLE chat (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    at REAL NOT NULL,
    seat TEXT,
    text TEXT NOT NULL
);
CREATE INDEX chat_of_game ON chat (game);
