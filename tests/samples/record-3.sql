PRAGMA application_id = 0;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE deleted (id TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "deleted" VALUES('removed');
CREATE TABLE documents (
        kind TEXT NOT NULL,
        person TEXT NOT NULL,
        key TEXT NOT NULL,
        revision INTEGER NOT NULL,
        value TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        PRIMARY KEY (kind, person, key)
    ) WITHOUT ROWID
    ;
INSERT INTO "documents" VALUES('person','cy','',0,'{"name":"Cy","portrait":"owl","colour":"gold","hidden":true}',3685520737);
INSERT INTO "documents" VALUES('sheet','','sheet-dce0df7aa289-ef4ee47269b0',0,'{"id":"sheet-dce0df7aa289-3c61e548b03f"}',4179647453);
CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        started TEXT NOT NULL,
        rules TEXT NOT NULL,
        state TEXT NOT NULL,
        held TEXT NOT NULL,
        seats TEXT NOT NULL,
        cards BLOB NOT NULL,
        checksum INTEGER NOT NULL,
        record TEXT NOT NULL
    , aside INTEGER NOT NULL DEFAULT 0, format INTEGER NOT NULL DEFAULT 1, match TEXT, challenge TEXT, summary_version INTEGER NOT NULL DEFAULT 0, sorts_at TEXT NOT NULL DEFAULT '', source BLOB);
INSERT INTO "games" VALUES(1,'result','2026-12-01T19:00:00.000000+00:00','standard','finished','','[["Zoë",null,null],["Ben",null,null]]',X'010001000101EF00000000000000FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF000000000000000000000000030001000101B900000000000000FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF000000000000000000000000',1156514598,'{"id":"result","started":"2026-12-01T19:00:00Z","rules":"standard","seats":[{"name":"Zoë","real_dice":true},{"name":"Ben","real_dice":true}],"abandoned":false,"totals":[239,185]}',0,1,NULL,NULL,3,'2026-12-01T19:00:00.000000+00:00',NULL);
INSERT INTO "games" VALUES(2,'comings-and-goings','2026-12-02T19:00:00.000000+00:00','standard','finished','','[["Zoë",null,null],["Ben",null,null],["Cy",null,null]]',X'00000001010103000000000000000300FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF000000000000000000000000010001000101B800000000000100010004000300040005000600FFFFFFFF0500050019001E00280032000600000000000000000000000000030001000101B600000000000100010002000300040005000600FFFFFFFF0500050019001E00280032000600000000000000000000000000',2450185852,'{"id":"comings-and-goings","started":"2026-12-02T19:00:00Z","rules":"standard","seats":[{"name":"Zoë","real_dice":true,"left":{"after":1}},{"name":"Ben","real_dice":true},{"name":"Cy","real_dice":true,"joined":2}],"abandoned":false,"turns":[{"row":"twos","points":4,"seat":1},{"row":"ones","points":3},{"row":"ones","points":1},{"row":"ones","points":1},{"row":"twos","points":2},{"row":"threes","points":3},{"row":"threes","points":3},{"row":"fours","points":4},{"row":"fours","points":4},{"row":"fives","points":5},{"row":"fives","points":5},{"row":"sixes","points":6},{"row":"sixes","points":6},{"row":"three-of-a-kind","points":5},{"row":"three-of-a-kind","points":5},{"row":"four-of-a-kind","points":5},{"row":"four-of-a-kind","points":5},{"row":"full-house","points":25},{"row":"full-house","points":25},{"row":"small-straight","points":30},{"row":"small-straight","points":30},{"row":"large-straight","points":40},{"row":"large-straight","points":40},{"row":"five-of-a-kind","points":50},{"row":"five-of-a-kind","points":50},{"row":"chance","points":6},{"row":"chance","points":6}]}',0,1,NULL,NULL,3,'2026-12-02T19:00:00.000000+00:00',NULL);
INSERT INTO "games" VALUES(4,'emptied','2026-12-03T19:00:00.000000+00:00','standard','playing','','[["Zoë",null,null],["Earl","earl","easy"]]',X'0000000001010400000000000000FFFF0400FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF0000000000000000000000000000000000001700000000000000FFFF0800FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF0F00020005000100010001000000',4178771087,'{"id":"emptied","started":"2026-12-03T19:00:00Z","rules":"standard","seats":[{"name":"Zoë","real_dice":true},{"name":"Earl","computer":"earl","difficulty":"easy"}],"abandoned":false,"revision":1,"turns":[{"rolls":["12345"],"row":"chance","seat":1},{"row":"twos","points":4},{"rolls":["22221"],"row":"twos","seat":1}]}',0,1,NULL,NULL,3,'2026-12-03T19:00:00.000000+00:00',NULL);
INSERT INTO "games" VALUES(5,'sheet-dce0df7aa289-ef4ee47269b0','2025-12-24T12:00:00.000000+00:00','standard','finished','','[["Ann",null,null],["Ben",null,null]]',X'01000100010120012300000001000200060009000C000F001800FFFFFFFF1500000019001E002800320013000000000000000000000000000300010001018700000000000000010004000600080014000C00FFFFFFFF11000E0000001E00000000001700000000000000000000000000',2757143746,'{"id":"sheet-dce0df7aa289-ef4ee47269b0","started":"2025-12-24T12:00:00Z","rules":"standard","seats":[{"name":"Ann","real_dice":true},{"name":"Ben","real_dice":true}],"abandoned":false,"turns":[{"row":"ones","points":2},{"row":"ones","points":1},{"row":"twos","points":6},{"row":"twos","points":4},{"row":"threes","points":9},{"row":"threes","points":6},{"row":"fours","points":12},{"row":"fours","points":8},{"row":"fives","points":15},{"row":"fives","points":20},{"row":"sixes","points":24},{"row":"sixes","points":12},{"row":"three-of-a-kind","points":21},{"row":"three-of-a-kind","points":17},{"row":"four-of-a-kind","points":0},{"row":"four-of-a-kind","points":14},{"row":"full-house","points":25},{"row":"full-house","points":0},{"row":"small-straight","points":30},{"row":"small-straight","points":30},{"row":"large-straight","points":40},{"row":"large-straight","points":0},{"row":"five-of-a-kind","points":50},{"row":"five-of-a-kind","points":0},{"row":"chance","points":19},{"row":"chance","points":23}]}',0,1,NULL,NULL,3,'2025-12-24T12:00:00.000000+00:00',NULL);
CREATE TABLE known_backups (name TEXT PRIMARY KEY) WITHOUT ROWID
    ;
CREATE TABLE removed (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL,
        about TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        record TEXT NOT NULL
    );
INSERT INTO "removed" VALUES(1,'removed','{"why":"deleted","removed":"2026-12-31T07:40:23Z","state":"finished","round":1,"totals":[100]}',1839734305,'{"id":"removed","started":"2026-12-04T19:00:00Z","rules":"standard","seats":[{"name":"Zoë","real_dice":true}],"abandoned":false,"totals":[100]}');
INSERT INTO "removed" VALUES(2,'sheet-dce0df7aa289-ef4ee47269b0','{"why":"gave-way","removed":"2026-12-31T07:40:23Z","state":"finished","round":13,"totals":[288,135]}',748684504,'{"id":"sheet-dce0df7aa289-ef4ee47269b0","started":"2025-12-24T12:00:00Z","rules":"standard","seats":[{"name":"Ann","real_dice":true},{"name":"Benn","real_dice":true}],"abandoned":false,"turns":[{"row":"ones","points":2},{"row":"ones","points":1},{"row":"twos","points":6},{"row":"twos","points":4},{"row":"threes","points":9},{"row":"threes","points":6},{"row":"fours","points":12},{"row":"fours","points":8},{"row":"fives","points":15},{"row":"fives","points":20},{"row":"sixes","points":24},{"row":"sixes","points":12},{"row":"three-of-a-kind","points":21},{"row":"three-of-a-kind","points":17},{"row":"four-of-a-kind","points":0},{"row":"four-of-a-kind","points":14},{"row":"full-house","points":25},{"row":"full-house","points":0},{"row":"small-straight","points":30},{"row":"small-straight","points":30},{"row":"large-straight","points":40},{"row":"large-straight","points":0},{"row":"five-of-a-kind","points":50},{"row":"five-of-a-kind","points":0},{"row":"chance","points":19},{"row":"chance","points":23}]}');
CREATE TABLE skill (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        findings TEXT NOT NULL, version INTEGER NOT NULL DEFAULT 1,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID
    ;
CREATE INDEX games_in_progress ON games (started) WHERE state = 'playing';
CREATE INDEX on_the_table ON games (id) WHERE state = 'playing' AND NOT aside;
CREATE INDEX findings ON skill (findings);
CREATE INDEX summaries
        ON games (sorts_at, number, id, started, rules, state, seats, cards, match, challenge);
CREATE INDEX summary_versions ON games (summary_version, aside, held, source);
CREATE INDEX removed_ids ON removed (id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('removed',2);
COMMIT;
