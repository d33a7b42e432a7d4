-- The `status` of the latest move's view, as JSON, for the list of games.
ALTER TABLE games ADD COLUMN status TEXT;

DROP TRIGGER latest_move;
CREATE TRIGGER latest_move AFTER INSERT ON moves BEGIN
    UPDATE games SET seq = new.seq, deciders = new.deciders, winner = new.winner, updated = new.at,
        status = json_extract(CAST(new.frame AS TEXT), '$.view.status')
    WHERE number = new.game;
END;

-- At most one row: how long servers have run on this database. Clocks go by it: see uptime.py.
CREATE TABLE uptime (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seconds REAL NOT NULL
);
