-- Comments stay outside these statements. SQLite stores those inside, and first_page.py needs the
-- whole schema to fit on the database's first page.

-- The packs that campaigns carry, as TOML, by its SHA-256. Campaigns on one pack share a row.
CREATE TABLE campaign_packs (digest TEXT NOT NULL PRIMARY KEY, file TEXT NOT NULL);

-- `record` is JSON: see campaign_records.py. `game` is the id of the latest mission's game, and
-- `outcome` is written with the move that ends that game. So the game may be deleted at any time.
CREATE TABLE campaigns (
    id TEXT NOT NULL PRIMARY KEY,
    pack TEXT NOT NULL REFERENCES campaign_packs,
    record TEXT NOT NULL,
    game TEXT UNIQUE,
    outcome TEXT,
    winner TEXT,
    updated REAL NOT NULL
);
CREATE INDEX open_campaigns ON campaigns (updated) WHERE winner IS NULL;

-- As browser_games.
CREATE TABLE browser_campaigns (
    browser TEXT NOT NULL,
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    secrets BLOB NOT NULL,
    PRIMARY KEY (browser, campaign)
);
CREATE INDEX browsers_of_campaign ON browser_campaigns (campaign);
