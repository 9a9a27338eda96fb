-- The identities that a person has on other computers, learnt by restoring their backups. They keep
-- matching after either computer renames the person.
CREATE TABLE other_identities (
    person   INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    identity TEXT NOT NULL PRIMARY KEY
);
