-- The same row number is somebody else in another server's backup, so each account also has a unique identity.
-- An account of version 1 gets the same one in the database and in each of its backups.
ALTER TABLE accounts ADD COLUMN identity TEXT;
UPDATE accounts SET identity = '1:' || id || ':' || joined_at;
CREATE UNIQUE INDEX accounts_by_identity ON accounts (identity);

-- A moderator has removed the account's messages in the lobby's chat, up to the message with this id.
ALTER TABLE accounts ADD COLUMN chat_removed_through INTEGER NOT NULL DEFAULT 0;
UPDATE accounts SET chat_removed_through = coalesce(
    (SELECT min(id) - 1 FROM messages WHERE sender = accounts.id AND recipient IS NULL),
    (SELECT max(id) FROM messages), 0
) WHERE id IN (SELECT subject FROM audit WHERE action = 'banned' OR action LIKE 'muted%');

-- This lists the changes that aren't yet copied to `facts.sqlite`. A row with no account only advances the revision.
CREATE TABLE unsaved_facts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER
) STRICT;
CREATE TRIGGER account_made AFTER INSERT ON accounts
    BEGIN INSERT INTO unsaved_facts (account) VALUES (new.id); END;
CREATE TRIGGER account_changed
    AFTER UPDATE OF name, password, role, is_owner, is_banned, muted_until, chat_removed_through ON accounts
    BEGIN INSERT INTO unsaved_facts (account) VALUES (new.id); END;
CREATE TRIGGER sign_in_ended AFTER DELETE ON sign_ins
    BEGIN INSERT INTO unsaved_facts (account) VALUES (NULL); END;
CREATE TRIGGER audit_noted AFTER INSERT ON audit
    BEGIN INSERT INTO unsaved_facts (account) VALUES (NULL); END;

-- A rated seat counts for this fraction of a game, depending on whom its player had met lately. Null means 1.
ALTER TABLE seats ADD COLUMN weight REAL;
CREATE INDEX duels ON seats (account) WHERE duel_before IS NOT NULL;
CREATE INDEX unsettled ON pairings (id) WHERE NOT is_settled;

-- Version 1 left a deleted account's tournaments open, so they are ended here.
UPDATE pairings SET is_settled = 1 WHERE tournament IN
    (SELECT tournaments.id FROM tournaments JOIN accounts ON accounts.id = organiser WHERE accounts.name IS NULL);
UPDATE tournaments SET is_over = 1, description = '' WHERE organiser IN (SELECT id FROM accounts WHERE name IS NULL);
