-- This creates ACCOUNTS accounts, and ten times as many rated games of three people and a bot. Account 1 is the owner, who plays in a hundredth of them.
-- The scores are left at zero, for the server's own rebuild to work out.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -1000000;
BEGIN;
CREATE TEMP TABLE numbers AS WITH RECURSIVE run(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM run WHERE n < 10 * ACCOUNTS) SELECT n FROM run;

INSERT INTO accounts (id, identity, name, key, shape, password, joined_at, species, colour, motto)
SELECT n, hex(randomblob(16)), 'Settler ' || n, 'settler ' || n, 'settler' || n, (SELECT password FROM accounts WHERE id = 1), unixepoch(), n % 8, n % 4, 'Mules first'
FROM numbers WHERE n BETWEEN 2 AND ACCOUNTS;

INSERT INTO results (id, game, hash, ended_at, class, class_name, is_public, ending, rounds, colony, colony_rating)
SELECT n, CAST(printf('%032d', n) AS BLOB), printf('%016x', n), unixepoch() - 30 * (10 * ACCOUNTS - n), 1 + n % 6, 'Standard', 1, 'ship', 12, 20000 + abs(random()) % 100000, 4
FROM numbers;

INSERT INTO seats (result, seat, kind, account, name, species, class, place, score, has_abandoned,
    rating_before, rating_after, career_before, career_after, points_before, points_after)
SELECT n, seat, iif(zero IS NULL, 'bot', 'person'),
    iif(seat = 0 AND n % 100 = 0, 1, 2 + (n * (7919 + 2 * seat)) % (ACCOUNTS / 3) + ACCOUNTS / 3 * seat + CAST(zero AS INTEGER)), iif(zero IS NULL, 'Tor', NULL),
    (n + seat) % 8, iif(zero IS NULL, NULL, 1 + n % 6), 1 + (n / 7 + seat) % 4, 5000 + abs(random()) % 30000, 0, zero, zero, zero, zero, zero, zero
FROM numbers CROSS JOIN (SELECT 0 AS seat, 0.0 AS zero UNION ALL SELECT 1, 0.0 UNION ALL SELECT 2, 0.0 UNION ALL SELECT 3, NULL);

INSERT INTO messages (sender, recipient, text, sent_at)
SELECT 1 + n % ACCOUNTS, CASE WHEN n <= 200 THEN NULL WHEN n <= 400 THEN 1 ELSE 2 + n * 31 % (ACCOUNTS - 1) END, 'Good game!', unixepoch() FROM numbers WHERE n <= 2 * ACCOUNTS;
INSERT INTO reports (reporter, accused, reason, evidence, made_at) SELECT n, n + 1, 'Rude', 'Lobby: Boo', unixepoch() FROM numbers WHERE n <= 500;
INSERT INTO audit (done_at, actor, action, subject, detail) SELECT unixepoch(), 1, 'unmuted', n, '' FROM numbers WHERE n <= ACCOUNTS;
INSERT INTO news (headline, text, posted_at) SELECT 'News', 'Bring a mule.', unixepoch() FROM numbers WHERE n <= 500;

-- The first tournament is as large as one may be: 256 players, after twelve rounds.
INSERT INTO tournaments (name, description, organiser, class, rounds, round, takes_requests, is_over) SELECT 'Cup', '', n, 1, 12, 12, 1, n > 60 FROM numbers WHERE n <= 2000;
INSERT INTO entrants SELECT 1, n, 'playing', 'Team ' || (n % 32) FROM numbers WHERE n <= 256;
INSERT INTO pairings SELECT n, 1, 1 + (n - 1) / 64, printf('%06d', n), 1, n FROM numbers WHERE n <= 768;
INSERT INTO paired SELECT 1 + (n - 1) / 4, 1 + (n - 1) % 256, n % 4, 0.25 FROM numbers WHERE n <= 3072;
COMMIT;
