BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE log (
	room TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	checkpoint BOOLEAN NOT NULL, 
	entry TEXT NOT NULL, 
	PRIMARY KEY (room, seq), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES('iXD6Pdm-xfLtugVl',1,1,'{"checkpoint":true,"sections":{"people":{"everyone":[{"id":1,"name":"Ana","bot":null,"token":"7361227ee08bdd1f49127873a5d34810","former_tokens":[]}],"host":1,"away_host":null,"founder":null,"claims":[],"last_id":1},"table":{"game":null,"preset":null,"options":{},"seats":[1],"stake":0,"clock":0,"hints":false}},"chat":[{"n":1,"person":null,"name":null,"text":null,"key":"server.notice.joined","params":{"name":"Ana"}}]}');
INSERT INTO "log" VALUES('iXD6Pdm-xfLtugVl',2,0,'{"sections":{"notebook":{"sheet":{"number":1,"game":"carioca","names":["Ana","Tata"],"started_at":1798890481,"stake":500,"options":{"contracts":[1]},"dealer":-1,"rows":[],"writes":0,"ended":false,"entered":[],"entered_stake":0,"renames_seen":0},"sheets":1,"turned":1,"after_match":0}},"chat":[{"n":2,"person":null,"name":null,"text":null,"key":"notebook.notice.new_sheet","params":{"by":"Ana"}}],"done":{"7361227ee08b":["0"]}}');
INSERT INTO "log" VALUES('iXD6Pdm-xfLtugVl',3,0,'{"sections":{"notebook":{"sheet":{"number":1,"game":"carioca","names":["Ana","Tata"],"started_at":1798890481,"stake":500,"options":{"contracts":[1]},"dealer":-1,"rows":[[[0,false,"Ana",1,1,[]],null]],"writes":1,"ended":false,"entered":[],"entered_stake":0,"renames_seen":0},"sheets":1,"turned":1,"after_match":0}},"done":{"7361227ee08b":["2"]}}');
INSERT INTO "log" VALUES('iXD6Pdm-xfLtugVl',4,0,'{"sections":{"notebook":{"sheet":{"number":1,"game":"carioca","names":["Ana","Tata"],"started_at":1798890481,"stake":500,"options":{"contracts":[1]},"dealer":-1,"rows":[[[0,false,"Ana",1,1,[]],[35,false,"Ana",2,1,[]]]],"writes":2,"ended":false,"entered":[["Ana",true,true],["Tata",false,true]],"entered_stake":500,"renames_seen":0},"sheets":1,"turned":1,"after_match":0},"ledger":{"accounts":[{"name":"Ana","played":1,"won":1,"balance":500},{"name":"Tata","played":1,"won":0,"balance":-500}]}},"done":{"7361227ee08b":["4"]}}');
INSERT INTO "log" VALUES('iXD6Pdm-xfLtugVl',5,0,'{"sections":{"notebook":{"sheet":{"number":2,"game":"rummy","names":["Ana","Tata"],"started_at":1798890481,"stake":0,"options":{},"dealer":-1,"rows":[],"writes":0,"ended":false,"entered":[],"entered_stake":0,"renames_seen":0},"sheets":2,"turned":2,"after_match":0}},"chat":[{"n":3,"person":null,"name":null,"text":null,"key":"notebook.notice.new_sheet","params":{"by":"Ana"}}],"done":{"7361227ee08b":["6"]}}');
INSERT INTO "log" VALUES('iXD6Pdm-xfLtugVl',6,0,'{"sections":{"notebook":{"sheet":{"number":2,"game":"rummy","names":["Ana","Tata"],"started_at":1798890481,"stake":0,"options":{},"dealer":-1,"rows":[[[45,false,"Ana",1,1,[]],null]],"writes":1,"ended":false,"entered":[],"entered_stake":0,"renames_seen":0},"sheets":2,"turned":2,"after_match":0}},"done":{"7361227ee08b":["8"]}}');
INSERT INTO "log" VALUES('iXD6Pdm-xfLtugVl',7,0,'{"sections":{"notebook":{"sheet":{"number":2,"game":"rummy","names":["Ana","Tata"],"started_at":1798890481,"stake":0,"options":{},"dealer":-1,"rows":[[[45,false,"Ana",1,1,[]],[-110,false,"Ana",2,1,[]]]],"writes":2,"ended":false,"entered":[],"entered_stake":0,"renames_seen":0},"sheets":2,"turned":2,"after_match":0}},"done":{"7361227ee08b":["10"]}}');
INSERT INTO "log" VALUES('iXD6Pdm-xfLtugVl',8,0,'{"sections":{"notebook":{"sheet":{"number":2,"game":"rummy","names":["Ana","Tata"],"started_at":1798890481,"stake":0,"options":{},"dealer":-1,"rows":[[[45,false,"Ana",1,1,[]],[-100,false,"Ana",2,2,[[-110,"Ana"]]]]],"writes":3,"ended":false,"entered":[],"entered_stake":0,"renames_seen":0},"sheets":2,"turned":2,"after_match":0}},"chat":[{"n":4,"person":null,"name":null,"text":null,"key":"notebook.notice.corrected","params":{"by":"Ana","name":"Tata","was":"-110","now":"-100"}}],"done":{"7361227ee08b":["13"]}}');
CREATE TABLE matches (
	room TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	summary TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
);
CREATE TABLE rooms (
	id TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('iXD6Pdm-xfLtugVl');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('host_key','frozen-host-key');
CREATE TABLE sheets (
	room TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	summary TEXT NOT NULL, 
	sheet TEXT NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "sheets" VALUES('iXD6Pdm-xfLtugVl',1,'{"number":1,"game":"carioca","names":["Ana","Tata"],"sides":[0,1],"totals":[0,35],"winners":[0],"stake":500,"started_at":1798890481}','{"number":1,"game":"carioca","names":["Ana","Tata"],"started_at":1798890481,"stake":500,"options":{"contracts":[1]},"dealer":-1,"rows":[[[0,false,"Ana",1,1,[]],[35,false,"Ana",2,1,[]]]],"writes":2,"ended":false,"entered":[["Ana",true,true],["Tata",false,true]],"entered_stake":500,"renames_seen":0}');
COMMIT;
