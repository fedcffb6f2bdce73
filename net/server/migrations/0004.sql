-- Each account's first finished game of a daily challenge is on that day's list. Later tries aren't kept here.
CREATE TABLE daily_results (
    challenge INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts,
    result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    -- This is null if the player left the game or the colony failed.
    score INTEGER,
    PRIMARY KEY (challenge, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_list ON daily_results (challenge, score);
CREATE INDEX daily_results_of ON daily_results (account);
