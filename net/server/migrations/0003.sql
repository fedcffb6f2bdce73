-- The number of the seat's team in its game, or null if that had none. `team` is a tournament's team, which differs.
ALTER TABLE seats ADD COLUMN side INTEGER;
ALTER TABLE seats ADD COLUMN has_conceded INTEGER NOT NULL DEFAULT 0;

-- A server whose administrator has already used one of these names keeps their class.
WITH offered (name, "group", rules) AS (VALUES
    ('Blitz', 'Short', 'extends = "blitz"'),
    ('1983', 'Classic', 'extends = "1983"'),
    ('Heirs', 'Frontier', 'extends = "heirs"'),
    ('Wild planet', 'Frontier', 'extends = "wild"'),
    ('Talents', 'Frontier', 'extends = "tournament"' || char(10) || 'talents = true' || char(10) || 'private_assays = true'),
    ('Duel', 'Company', 'extends = "quick"' || char(10) || 'seats = 2'),
    ('Six players', 'Company', 'extends = "quick"' || char(10) || 'seats = 6'),
    ('Eight players', 'Company', 'extends = "quick"' || char(10) || 'seats = 8'),
    ('Two against two', 'Company', 'extends = "quick"' || char(10) || 'teams = [0, 0, 1, 1]'),
    ('Four against four', 'Company', 'extends = "quick"' || char(10) || 'seats = 8' || char(10) || 'teams = [0, 0, 0, 0, 1, 1, 1, 1]'),
    ('Together', 'Company', 'extends = "coop"')
)
INSERT INTO classes (name, "group", rules, speed, most_games)
    SELECT name, "group", rules, 1, 1000 FROM offered
    WHERE NOT EXISTS (SELECT 1 FROM classes WHERE classes.name = offered.name COLLATE NOCASE AND owner IS NULL);
