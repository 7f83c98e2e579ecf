BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE log (
	room TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	checkpoint BOOLEAN NOT NULL, 
	entry TEXT NOT NULL, 
	PRIMARY KEY (room, seq), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES('XeMQG2l2TV2irsEe',1,1,'{"checkpoint":true,"sections":{"people":{"everyone":[{"id":1,"name":"Ana","bot":null,"token":"f81a3996c790b697a0b8b84c8a7323af","former_tokens":[]}],"host":1,"away_host":null,"founder":null,"claims":[],"last_id":1},"table":{"game":null,"preset":null,"options":{},"seats":[1],"stake":0,"clock":0,"hints":false}},"chat":[{"n":1,"person":null,"name":null,"text":null,"key":"server.notice.joined","params":{"name":"Ana"}}]}');
INSERT INTO "log" VALUES('XeMQG2l2TV2irsEe',2,0,'{"sections":{"people":{"everyone":[{"id":1,"name":"Ana","bot":null,"token":"f81a3996c790b697a0b8b84c8a7323af","former_tokens":[]},{"id":2,"name":"Beto","bot":null,"token":"bde2611c6231a3670549eb0ef690f3c5","former_tokens":[]}],"host":1,"away_host":null,"founder":null,"claims":[],"last_id":2},"table":{"game":null,"preset":null,"options":{},"seats":[1,2],"stake":0,"clock":0,"hints":false}},"chat":[{"n":2,"person":null,"name":null,"text":null,"key":"server.notice.joined","params":{"name":"Beto"}}],"done":{"bde2611c6231":["0"]}}');
INSERT INTO "log" VALUES('XeMQG2l2TV2irsEe',3,0,'{"sections":{"table":{"game":null,"preset":null,"options":{},"seats":[1,2],"stake":500,"clock":0,"hints":false}},"done":{"f81a3996c790":["1"]}}');
INSERT INTO "log" VALUES('XeMQG2l2TV2irsEe',4,0,'{"sections":{"table":{"game":"dudo","preset":null,"options":{"dice":1},"seats":[1,2],"stake":500,"clock":0,"hints":false}},"done":{"f81a3996c790":["2"]}}');
INSERT INTO "log" VALUES('XeMQG2l2TV2irsEe',5,1,'{"checkpoint":true,"sections":{"sitting":{"number":1,"status":"playing","game":"dudo","revision":1,"players":[{"person":1,"name":"Ana","bot":null,"lent":false,"veiled":false,"approved_by":null},{"person":2,"name":"Beto","bot":null,"lent":false,"veiled":false,"approved_by":null}],"stake":500},"people":{"everyone":[{"id":1,"name":"Ana","bot":null,"token":"f81a3996c790b697a0b8b84c8a7323af","former_tokens":[]},{"id":2,"name":"Beto","bot":null,"token":"bde2611c6231a3670549eb0ef690f3c5","former_tokens":[]}],"host":1,"away_host":null,"founder":null,"claims":[],"last_id":2},"table":{"game":"dudo","preset":null,"options":{"dice":1},"seats":[1,2],"stake":500,"clock":0,"hints":false},"ledger":{"accounts":[]},"reading":{"seats":[]},"answers":{"moves":{}}},"record":["{\"format\":1,\"game\":\"dudo\",\"revision\":1,\"players\":2,\"options\":{\"view\":\"tradicional\",\"to_aces\":\"half_up\",\"open_with_aces\":\"free\",\"siciliana\":true,\"calzo_on_opening\":false,\"calzo_when\":\"half_and_three_players\",\"obligar\":\"cerrado\",\"paso\":false,\"grillo\":false,\"molestoso\":false,\"dice\":1,\"rounds\":null},\"drawn\":\"2 3\"}"],"tallies":[[0,[1,1]]],"chat":[{"n":1,"person":null,"name":null,"text":null,"key":"server.notice.joined","params":{"name":"Ana"}},{"n":2,"person":null,"name":null,"text":null,"key":"server.notice.joined","params":{"name":"Beto"}}],"done":{"bde2611c6231":["0"],"f81a3996c790":["1","2","3"]}}');
INSERT INTO "log" VALUES('XeMQG2l2TV2irsEe',6,0,'{"record":["{\"seat\":0,\"move\":\"1x6\"}"],"done":{"f81a3996c790":["4"]}}');
INSERT INTO "log" VALUES('XeMQG2l2TV2irsEe',7,0,'{"sections":{"sitting":{"number":1,"status":"over","game":"dudo","revision":1,"players":[{"person":1,"name":"Ana","bot":null,"lent":false,"veiled":false,"approved_by":null},{"person":2,"name":"Beto","bot":null,"lent":false,"veiled":false,"approved_by":null}],"stake":500},"ledger":{"accounts":[{"name":"Ana","played":1,"won":0,"balance":-500},{"name":"Beto","played":1,"won":1,"balance":500}]}},"record":["{\"seat\":1,\"move\":\"dudo\"}"],"tallies":[[1,[0,1]]],"done":{"bde2611c6231":["5"]}}');
INSERT INTO "log" VALUES('XeMQG2l2TV2irsEe',8,0,'{"chat":[{"n":3,"person":1,"name":"Ana","text":"¡La revancha!","key":null,"params":{}}],"done":{"f81a3996c790":["6"]}}');
INSERT INTO "log" VALUES('XeMQG2l2TV2irsEe',9,0,'{"sections":{"table":{"game":"dudo","preset":null,"options":{"dice":2},"seats":[1,2],"stake":500,"clock":0,"hints":false}},"done":{"f81a3996c790":["7"]}}');
INSERT INTO "log" VALUES('XeMQG2l2TV2irsEe',10,1,'{"checkpoint":true,"sections":{"sitting":{"number":2,"status":"playing","game":"dudo","revision":1,"players":[{"person":1,"name":"Ana","bot":null,"lent":false,"veiled":false,"approved_by":null},{"person":2,"name":"Beto","bot":null,"lent":false,"veiled":false,"approved_by":null}],"stake":500},"people":{"everyone":[{"id":1,"name":"Ana","bot":null,"token":"f81a3996c790b697a0b8b84c8a7323af","former_tokens":[]},{"id":2,"name":"Beto","bot":null,"token":"bde2611c6231a3670549eb0ef690f3c5","former_tokens":[]}],"host":1,"away_host":null,"founder":null,"claims":[],"last_id":2},"table":{"game":"dudo","preset":null,"options":{"dice":2},"seats":[1,2],"stake":500,"clock":0,"hints":false},"ledger":{"accounts":[{"name":"Ana","played":1,"won":0,"balance":-500},{"name":"Beto","played":1,"won":1,"balance":500}]},"reading":{"seats":[]},"answers":{"moves":{}}},"record":["{\"format\":1,\"game\":\"dudo\",\"revision\":1,\"players\":2,\"options\":{\"view\":\"tradicional\",\"to_aces\":\"half_up\",\"open_with_aces\":\"free\",\"siciliana\":true,\"calzo_on_opening\":false,\"calzo_when\":\"half_and_three_players\",\"obligar\":\"cerrado\",\"paso\":false,\"grillo\":false,\"molestoso\":false,\"dice\":2,\"rounds\":null},\"drawn\":\"2 3 4 5\"}"],"tallies":[[0,[2,2]]],"chat":[{"n":1,"person":null,"name":null,"text":null,"key":"server.notice.joined","params":{"name":"Ana"}},{"n":2,"person":null,"name":null,"text":null,"key":"server.notice.joined","params":{"name":"Beto"}},{"n":3,"person":1,"name":"Ana","text":"¡La revancha!","key":null,"params":{}}],"done":{"bde2611c6231":["0","5"],"f81a3996c790":["1","2","3","4","6","7","8"]}}');
INSERT INTO "log" VALUES('XeMQG2l2TV2irsEe',11,0,'{"record":["{\"seat\":0,\"move\":\"1x2\"}"],"done":{"f81a3996c790":["9"]}}');
CREATE TABLE matches (
	room TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	summary TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "matches" VALUES('XeMQG2l2TV2irsEe',1,'{"number":1,"game":"dudo","options":{"view":"tradicional","to_aces":"half_up","open_with_aces":"free","siciliana":true,"calzo_on_opening":false,"calzo_when":"half_and_three_players","obligar":"cerrado","paso":false,"grillo":false,"molestoso":false,"dice":1,"rounds":null},"names":["Ana","Beto"],"sides":[0,1],"scores":[0,1],"winners":[1],"stake":500,"ending":"played","ended_at":1798886769}','{"sheet":[[0,1]],"events":[{"type":"rolled","round":1,"opener":0},{"type":"move","seat":0,"move":"1x6"},{"type":"move","seat":1,"move":"dudo"},{"type":"result","result":{"round":1,"call":"dudo","caller":1,"right":true,"bid":{"seat":0,"quantity":1,"face":6},"passer":null,"cups":[[2],[3]],"aces_wild":true,"found":0,"seat":0,"change":-1,"answered_heckle":[],"dice":[0,1]}}]}','{"format":1,"game":"dudo","revision":1,"players":2,"options":{"view":"tradicional","to_aces":"half_up","open_with_aces":"free","siciliana":true,"calzo_on_opening":false,"calzo_when":"half_and_three_players","obligar":"cerrado","paso":false,"grillo":false,"molestoso":false,"dice":1,"rounds":null},"drawn":"2 3"}
{"seat":0,"move":"1x6"}
{"seat":1,"move":"dudo"}
');
CREATE TABLE rooms (
	id TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('XeMQG2l2TV2irsEe');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('host_key','frozen-host-key');
COMMIT;
