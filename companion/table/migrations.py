"""How tables.sqlite came to be: each script raises its format by one. A released script never changes."""

_FORMAT_1 = """
CREATE TABLE tables (code TEXT PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE decks (code TEXT PRIMARY KEY, deck TEXT NOT NULL);
CREATE TABLE steps (
    code TEXT NOT NULL, seq INTEGER NOT NULL, move_id TEXT, step TEXT NOT NULL,
    PRIMARY KEY (code, seq)
) WITHOUT ROWID;
CREATE UNIQUE INDEX moves_once ON steps (code, move_id) WHERE move_id IS NOT NULL;
CREATE TABLE finished (code TEXT PRIMARY KEY, summary TEXT NOT NULL);
CREATE TABLE classes (code TEXT PRIMARY KEY, class TEXT NOT NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
"""

# A game's state and its log are played back from its steps, and are no longer stored beside them. The
# sentences of format 1 stay where they are, and are read as they were written.
_FORMAT_2 = """
UPDATE tables SET record = json_set(record, '$.edition', coalesce(
    json_extract(record, '$.edition'), json_extract(record, '$.rules_version')
)) WHERE json_valid(record) AND json_type(record, '$.snapshot') = 'object';
UPDATE tables SET record = json_remove(record, '$.vote')
    WHERE json_valid(record) AND json_extract(record, '$.vote.about') = 'seat';
UPDATE tables SET record = json_remove(record, '$.snapshot', '$.notes', '$.log', '$.timer')
    WHERE json_valid(record);
"""

MIGRATIONS = (_FORMAT_1, _FORMAT_2)
