-- Times are seconds since 1970. Tokens and cookies are kept only as hashes.

-- A deleted account keeps its row, emptied, so that its rivals' figures can still be rebuilt.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT,
    -- The key is the name in lower case, and the shape is the same for names that look alike.
    key TEXT UNIQUE,
    shape TEXT UNIQUE,
    password TEXT,
    role TEXT NOT NULL DEFAULT 'novice',
    is_owner INTEGER NOT NULL DEFAULT 0,
    is_banned INTEGER NOT NULL DEFAULT 0,
    muted_until INTEGER NOT NULL DEFAULT 0,
    has_accepted_terms INTEGER NOT NULL DEFAULT 0,
    joined_at INTEGER NOT NULL,
    species INTEGER NOT NULL DEFAULT 2,
    colour INTEGER NOT NULL DEFAULT 0,
    motto TEXT NOT NULL DEFAULT '',
    victory_line TEXT NOT NULL DEFAULT '',
    -- This is the id of the last message that the player has seen in their inbox.
    read_through INTEGER NOT NULL DEFAULT 0,
    -- This is the guest identity that the player had before they signed up.
    guest BLOB UNIQUE
) STRICT;

CREATE TABLE sign_ins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hash BLOB NOT NULL UNIQUE,
    account INTEGER NOT NULL REFERENCES accounts,
    device TEXT NOT NULL,
    made_at INTEGER NOT NULL,
    used_at INTEGER NOT NULL
) STRICT;
CREATE INDEX sign_ins_of ON sign_ins (account);

-- This table can be rebuilt from the rated seats, taken in the order of their results.
CREATE TABLE standings (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating REAL NOT NULL,
    games INTEGER NOT NULL,
    career REAL NOT NULL,
    points REAL NOT NULL,
    duel_rank INTEGER NOT NULL,
    duel_index INTEGER NOT NULL,
    duelled_at INTEGER
) STRICT;
CREATE INDEX top_rating ON standings (rating);
CREATE INDEX top_career ON standings (career);
CREATE INDEX top_points ON standings (points);
CREATE INDEX top_duel ON standings (duel_rank) WHERE duelled_at IS NOT NULL;

-- A class with no owner is listed, and its games can be rated.
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    "group" TEXT NOT NULL,
    rules TEXT NOT NULL,
    speed REAL NOT NULL,
    most_games INTEGER NOT NULL,
    owner INTEGER REFERENCES accounts,
    is_retired INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX classes_of ON classes (owner) WHERE NOT is_retired;
INSERT INTO classes (name, "group", rules, speed, most_games) VALUES
    ('Quick', 'Short', 'extends = "quick"', 1, 1000),
    ('Beginner', 'Classic', 'extends = "beginner"', 1, 1000),
    ('Standard', 'Classic', 'extends = "standard"', 1, 1000),
    ('Tournament', 'Classic', 'extends = "tournament"', 1, 1000),
    ('Fair planet', 'Frontier', 'extends = "fair"', 1, 1000),
    ('Living planet', 'Frontier', 'extends = "living"', 1, 1000);

CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The commitment to the game's secret is unique, so no game counts twice.
    game BLOB NOT NULL UNIQUE,
    hash TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    -- This is null unless the class is listed.
    class INTEGER,
    class_name TEXT,
    is_public INTEGER NOT NULL,
    -- This says why the game isn't rated, and is null for a rated game.
    unrated TEXT,
    ending TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    colony INTEGER NOT NULL,
    colony_rating INTEGER NOT NULL
) STRICT;
CREATE INDEX results_by_hash ON results (hash);
CREATE INDEX latest ON results (id) WHERE is_public;
CREATE INDEX best_colonies ON results (colony) WHERE class IS NOT NULL AND is_public;
CREATE INDEX record_colonies ON results (class, colony) WHERE class IS NOT NULL AND is_public;

CREATE TABLE seats (
    result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    -- The kind is 'person', 'bot', 'program' or 'latecomer'.
    kind TEXT NOT NULL,
    account INTEGER,
    guest BLOB,
    -- A name is kept here only while the seat has no account to take it from.
    name TEXT,
    species INTEGER NOT NULL,
    -- A person's seat copies the result's class. Profiles and records count only those seats.
    class INTEGER,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    has_abandoned INTEGER NOT NULL,
    team TEXT,
    -- The remaining columns are null unless the seat is rated.
    rating_before REAL,
    rating_after REAL,
    career_before REAL,
    career_after REAL,
    points_before REAL,
    points_after REAL,
    duel_before INTEGER,
    duel_after INTEGER,
    PRIMARY KEY (result, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX history ON seats (account, result, class, place, score, has_abandoned) WHERE account IS NOT NULL;
CREATE INDEX guests ON seats (guest) WHERE guest IS NOT NULL;
CREATE INDEX record_scores ON seats (class, score) WHERE class IS NOT NULL AND NOT has_abandoned;

CREATE TABLE replays (
    result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    file BLOB NOT NULL
) STRICT;

-- A message with no recipient is in the lobby's chat. One with no sender is a notice from the server.
CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sender INTEGER REFERENCES accounts,
    recipient INTEGER REFERENCES accounts,
    text TEXT NOT NULL,
    sent_at INTEGER NOT NULL
) STRICT;
CREATE INDEX messages_to ON messages (recipient, id);
CREATE INDEX messages_from ON messages (sender, id);

CREATE TABLE blocks (
    account INTEGER NOT NULL REFERENCES accounts,
    blocked INTEGER NOT NULL REFERENCES accounts,
    PRIMARY KEY (account, blocked)
) STRICT, WITHOUT ROWID;

CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reporter INTEGER NOT NULL REFERENCES accounts,
    accused INTEGER NOT NULL REFERENCES accounts,
    reason TEXT NOT NULL,
    evidence TEXT NOT NULL,
    made_at INTEGER NOT NULL,
    outcome TEXT
) STRICT;
CREATE UNIQUE INDEX open_reports ON reports (reporter, accused) WHERE outcome IS NULL;

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    description TEXT NOT NULL,
    organiser INTEGER NOT NULL REFERENCES accounts,
    class INTEGER NOT NULL REFERENCES classes,
    rounds INTEGER NOT NULL,
    round INTEGER NOT NULL DEFAULT 0,
    takes_requests INTEGER NOT NULL,
    is_over INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX tournaments_by_state ON tournaments (is_over, id);

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    account INTEGER NOT NULL REFERENCES accounts,
    -- The status is 'invited', 'asking', 'playing' or 'withdrawn'.
    status TEXT NOT NULL,
    team TEXT,
    PRIMARY KEY (tournament, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX entries_of ON entrants (account);

CREATE TABLE pairings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    round INTEGER NOT NULL,
    code TEXT NOT NULL,
    -- A settled pairing with no result is void.
    is_settled INTEGER NOT NULL DEFAULT 0,
    result INTEGER REFERENCES results
) STRICT;
CREATE INDEX pairings_of ON pairings (tournament);

CREATE TABLE paired (
    pairing INTEGER NOT NULL REFERENCES pairings,
    account INTEGER NOT NULL REFERENCES accounts,
    points REAL NOT NULL DEFAULT 0,
    share REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (pairing, account)
) STRICT, WITHOUT ROWID;

CREATE TABLE news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    headline TEXT NOT NULL,
    text TEXT NOT NULL,
    posted_at INTEGER NOT NULL
) STRICT;

-- An entry with no actor was made from the command line.
CREATE TABLE audit (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    done_at INTEGER NOT NULL,
    actor INTEGER,
    action TEXT NOT NULL,
    subject INTEGER,
    detail TEXT NOT NULL
) STRICT;

-- This table always has exactly one row.
CREATE TABLE switches (
    allows_sign_ups INTEGER NOT NULL,
    allows_new_games INTEGER NOT NULL,
    quick_class INTEGER NOT NULL
) STRICT;
INSERT INTO switches VALUES (1, 1, 1);
