-- A long game is stored, and deleted, in several transactions, so that other games need not wait.
-- Meanwhile this is 1, and the row is no game: any that a crash leaves is deleted at the next start.
ALTER TABLE games ADD COLUMN partial INTEGER NOT NULL DEFAULT 0;

-- The games that each browser has a part in: see browsers.py.
CREATE TABLE browser_games (
    browser TEXT NOT NULL,  -- the hash of its cookie
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    secrets BLOB NOT NULL,  -- encrypted with a key that only the cookie gives
    PRIMARY KEY (browser, game)
);
CREATE INDEX browsers_of_game ON browser_games (game);
