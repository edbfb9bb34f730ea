INSERT INTO games (id, channel, guild, starter, message, reachable, locale, kind, version, state, seat, revision, changed_at, deadline) VALUES
(1457277561994511732, 10, 20, 1, 1, 1, 'en', 'wordhunt-round', 3, '{"board":{"language":"en","rows":["OTEO","BURI","EANI","AESD"]},"closed":true,"first_close":1800086400000,"format":{"match":{"follows":null,"hours":24,"opponent":{"id":2,"name":"Guest"}}},"halt":null,"is_closing":false,"is_standard":true,"last_start":1800086400000,"seconds":80,"shape":"4x4","starter":{"id":1,"name":"@everyone ```1"},"turns":[]}', NULL, 6, 1800000000000, NULL),
(6730338356735295974, 10, 20, 1, 5, 1, 'en', 'wordhunt-round', 3, '{"board":{"language":"en","rows":["SBDR","INLE","OLEG","DFIN"]},"closed":false,"first_close":1800086400000,"format":{"match":{"follows":null,"hours":24,"opponent":{"id":2,"name":"Guest"}}},"halt":null,"is_closing":false,"is_standard":true,"last_start":1800086400000,"seconds":80,"shape":"4x4","starter":{"id":1,"name":"@everyone ```1"},"turns":[]}', NULL, 3, 1800000000000, 1800086400000),
(4399967639555970396, 10, 20, 1, 8, 1, 'en', 'wordhunt-round', 3, '{"board":{"language":"en","rows":["IDEF","TNEA","GESC","MCON"]},"closed":false,"first_close":1800021600000,"format":{"open":{"hours":6}},"halt":null,"is_closing":false,"is_standard":true,"last_start":1800021600000,"seconds":80,"shape":"4x4","starter":{"id":1,"name":"@everyone ```1"},"turns":[]}', 'wordhunt-open-round@10', 0, 1800000000000, 1800021600000),
(5575036355173832587, 10, 20, 1, 9, 1, 'en', 'wordhunt-daily', 3, '{"board":{"language":"en","rows":["AANL","CESS","THEI","UIOR"]},"day":20833,"halt":null,"player":{"id":1,"name":"@everyone ```1"},"seconds":80,"turn":{"ends":1800000080000,"finished":1800000000000,"manner":"typed","player":{"id":1,"name":"@everyone ```1"},"words":["aces","ache"]}}', 'wordhunt-daily:20833:1', 2, 1800000000000, NULL),
(1633231475936992320, 10, 20, 1, NULL, 1, 'en', 'wordhunt-practice', 2, '{"board":{"language":"en","rows":["TIME","XXSX","XXXX"]},"halt":null,"is_replay":false,"player":{"id":1,"name":"@everyone ```1"},"previous":null,"richness":"typical","seconds":null,"turn":{"ends":null,"finished":1800000000000,"manner":"typed","player":{"id":1,"name":"@everyone ```1"},"words":["time"]}}', NULL, 2, 1800000000000, NULL),
(8409593069938497057, 10, 20, 1, 12, 1, 'en', 'wordhunt-practice', 2, '{"board":{"language":"en","rows":["PSOE","EALL","RITT","GCUP"]},"halt":null,"is_replay":false,"player":{"id":1,"name":"@everyone ```1"},"previous":[{"language":"en","rows":["TIME","XXSX","XXXX"]},["time"]],"richness":"typical","seconds":null,"turn":{"ends":null,"manner":null,"player":{"id":1,"name":"@everyone ```1"},"words":[]}}', NULL, 0, 1800000000000, 1800003600000),
(6645749420659186197, 10, 20, 2, 13, 1, 'en', 'wordhunt-practice', 2, '{"board":{"language":"en","rows":["ETOS","INHM","SELE","SASR"]},"halt":null,"is_replay":false,"player":{"id":2,"name":"@everyone ```2"},"previous":null,"richness":"rich","seconds":80,"turn":null}', NULL, 0, 1800000000000, 1800003600000),
(284732989076467400, 10, 20, 1, NULL, 1, 'en', 'wordhunt-solved', 3, '{"alternative":null,"asker":{"id":1,"name":"@everyone ```1"},"board":{"language":"en","rows":["OATR","IHPS","HTNR","ENEI"]},"listing":["swipe","all"],"origin":"typed","rules":"wordhunt","seconds":35,"unsure":[]}', NULL, 0, 1800000000000, NULL);
INSERT INTO notes (game, topic, note) VALUES
(6730338356735295974, 'wordhunt-board:bdln', 'SBDRINLEOLEGDFIN'),
(6730338356735295974, 'wordhunt-board:bins', 'SBDRINLEOLEGDFIN'),
(6730338356735295974, 'wordhunt-board:delr', 'SBDRINLEOLEGDFIN'),
(6730338356735295974, 'wordhunt-board:dflo', 'SBDRINLEOLEGDFIN'),
(6730338356735295974, 'wordhunt-board:eegl', 'SBDRINLEOLEGDFIN'),
(6730338356735295974, 'wordhunt-board:efil', 'SBDRINLEOLEGDFIN'),
(6730338356735295974, 'wordhunt-board:egin', 'SBDRINLEOLEGDFIN'),
(6730338356735295974, 'wordhunt-board:elln', 'SBDRINLEOLEGDFIN'),
(6730338356735295974, 'wordhunt-board:ilno', 'SBDRINLEOLEGDFIN'),
(6730338356735295974, 'wordhunt-board', 'SBDRINLEOLEGDFIN'),
(4399967639555970396, 'wordhunt-board:aces', 'IDEFTNEAGESCMCON'),
(4399967639555970396, 'wordhunt-board:aeef', 'IDEFTNEAGESCMCON'),
(4399967639555970396, 'wordhunt-board:cegm', 'IDEFTNEAGESCMCON'),
(4399967639555970396, 'wordhunt-board:ceos', 'IDEFTNEAGESCMCON'),
(4399967639555970396, 'wordhunt-board:cnos', 'IDEFTNEAGESCMCON'),
(4399967639555970396, 'wordhunt-board:deen', 'IDEFTNEAGESCMCON'),
(4399967639555970396, 'wordhunt-board:dint', 'IDEFTNEAGESCMCON'),
(4399967639555970396, 'wordhunt-board:eens', 'IDEFTNEAGESCMCON'),
(4399967639555970396, 'wordhunt-board:egnt', 'IDEFTNEAGESCMCON'),
(4399967639555970396, 'wordhunt-board', 'IDEFTNEAGESCMCON');
INSERT INTO results (player, game, ranking, guild, score, day) VALUES
(1, 1457277561994511732, 'wordhunt-turns', 20, 8000, NULL),
(2, 1457277561994511732, 'wordhunt-turns', 20, 800, NULL),
(1, 1457277561994511732, 'wordhunt-matches', 20, 2, NULL),
(2, 1457277561994511732, 'wordhunt-matches', 20, 0, NULL),
(1, 5575036355173832587, 'wordhunt-daily', 20, 800, 20833),
(1, 5575036355173832587, 'wordhunt-turns', 20, 800, NULL);
INSERT INTO standings (player, guild, ranking, name, tally, merit) VALUES
(1, 0, 'wordhunt-matches', '@everyone ```1', '{"draws":0,"games":1,"highest":2,"last_day":null,"longest_streak":0,"manner":null,"rating":1016.0,"streak":0,"streak_ends":null,"total":2,"version":2,"wins":1}', 1016.0),
(1, 0, 'wordhunt-turns', '@everyone ```1', '{"draws":0,"games":2,"highest":8000,"last_day":null,"longest_streak":0,"manner":"typed","rating":1000.0,"recent":[8000,800],"streak":0,"streak_ends":null,"total":8800,"version":2,"wins":0}', 4400.0),
(2, 0, 'wordhunt-matches', 'Guest', '{"draws":0,"games":1,"highest":0,"last_day":null,"longest_streak":0,"manner":null,"rating":984.0,"streak":0,"streak_ends":null,"total":0,"version":2,"wins":0}', 984.0),
(2, 0, 'wordhunt-turns', '@everyone ```2', '{"draws":0,"games":1,"highest":800,"last_day":null,"longest_streak":0,"manner":"swiped","rating":1000.0,"recent":[800],"streak":0,"streak_ends":null,"total":800,"version":2,"wins":0}', 800.0),
(1, 20, 'wordhunt-matches', '@everyone ```1', '{"draws":0,"games":1,"highest":2,"last_day":null,"longest_streak":0,"manner":null,"rating":1016.0,"streak":0,"streak_ends":null,"total":2,"version":2,"wins":1}', 1016.0),
(1, 20, 'wordhunt-turns', '@everyone ```1', '{"draws":0,"games":2,"highest":8000,"last_day":null,"longest_streak":0,"manner":"typed","rating":1000.0,"recent":[8000,800],"streak":0,"streak_ends":null,"total":8800,"version":2,"wins":0}', 4400.0),
(2, 20, 'wordhunt-matches', 'Guest', '{"draws":0,"games":1,"highest":0,"last_day":null,"longest_streak":0,"manner":null,"rating":984.0,"streak":0,"streak_ends":null,"total":0,"version":2,"wins":0}', 984.0),
(2, 20, 'wordhunt-turns', '@everyone ```2', '{"draws":0,"games":1,"highest":800,"last_day":null,"longest_streak":0,"manner":"swiped","rating":1000.0,"recent":[800],"streak":0,"streak_ends":null,"total":800,"version":2,"wins":0}', 800.0),
(1, 0, 'wordhunt-daily', '@everyone ```1', '{"draws":0,"games":1,"highest":800,"last_day":20833,"longest_streak":1,"manner":"typed","rating":1000.0,"streak":1,"streak_ends":1800144000000,"total":800,"version":2,"wins":0}', 80000000.0),
(1, 20, 'wordhunt-daily', '@everyone ```1', '{"draws":0,"games":1,"highest":800,"last_day":20833,"longest_streak":1,"manner":"typed","rating":1000.0,"streak":1,"streak_ends":1800144000000,"total":800,"version":2,"wins":0}', 80000000.0);
INSERT INTO guild_settings (guild, settings) VALUES
(20, '{"dailies_on":{},"daily_channel":null,"daily_hour":null,"discord_locale":"en","games_channel":null,"games_off":["mastermind"],"language":"tr","time_zone":null,"version":2,"words":"ru"}');
INSERT INTO secrets (name, secret) VALUES
('seed', '15ced5cc0b7a71b99298b20cbf860d32');
INSERT INTO game_parts (game, place, part) VALUES
(1457277561994511732, 0, '{"ends":1800000080000,"finished":1800000000000,"manner":"typed","player":{"id":1,"name":"@everyone ```1"},"words":["arid","auto","band","bani","bans","bare","barn","base","bean","bear","been","bees","bout","buns","burn","dine","dins","dire","dirt","earn"]}'),
(1457277561994511732, 1, '{"ends":1800000080000,"finished":1800000000000,"manner":"swiped","player":{"id":2,"name":"@everyone ```2"},"words":["arid","auto"]}'),
(6730338356735295974, 0, '{"ends":1800000080000,"finished":1800000000000,"manner":"typed","player":{"id":1,"name":"@everyone ```1"},"words":["bile","bill","bind","bins","bled","dole","doll","done","dons","feed","feel","fell","fend","file","fill","fine","flee","foil","fold","fond"]}');
INSERT INTO game_players (game, player) VALUES
(1457277561994511732, 1),
(1457277561994511732, 2),
(6730338356735295974, 1),
(6730338356735295974, 2),
(4399967639555970396, 1),
(5575036355173832587, 1),
(1633231475936992320, 1),
(8409593069938497057, 1),
(6645749420659186197, 2),
(284732989076467400, 1);
INSERT INTO unsent_redraws (game, revision) VALUES
(1457277561994511732, 6),
(6730338356735295974, 1);
INSERT INTO weekly_standings (week, player, guild, ranking, name, tally, merit) VALUES
(2976, 1, 20, 'wordhunt-matches', '@everyone ```1', '{"draws":0,"games":1,"highest":2,"last_day":null,"longest_streak":0,"manner":null,"rating":1016.0,"streak":0,"streak_ends":null,"total":2,"version":2,"wins":1}', 1016.0),
(2976, 1, 20, 'wordhunt-turns', '@everyone ```1', '{"draws":0,"games":2,"highest":8000,"last_day":null,"longest_streak":0,"manner":"typed","rating":1000.0,"recent":[8000,800],"streak":0,"streak_ends":null,"total":8800,"version":2,"wins":0}', 4400.0),
(2976, 2, 20, 'wordhunt-matches', 'Guest', '{"draws":0,"games":1,"highest":0,"last_day":null,"longest_streak":0,"manner":null,"rating":984.0,"streak":0,"streak_ends":null,"total":0,"version":2,"wins":0}', 984.0),
(2976, 2, 20, 'wordhunt-turns', '@everyone ```2', '{"draws":0,"games":1,"highest":800,"last_day":null,"longest_streak":0,"manner":"swiped","rating":1000.0,"recent":[800],"streak":0,"streak_ends":null,"total":800,"version":2,"wins":0}', 800.0),
(2976, 1, 20, 'wordhunt-daily', '@everyone ```1', '{"draws":0,"games":1,"highest":800,"last_day":null,"longest_streak":0,"manner":"typed","rating":1000.0,"streak":0,"streak_ends":null,"total":800,"version":2,"wins":0}', 80000000.0);
INSERT INTO daily_puzzles (contest, day, edition, puzzle) VALUES
('wordhunt-daily', 20833, 'en', '{"board":{"language":"en","rows":["AANL","CESS","THEI","UIOR"]},"version":1}');
INSERT INTO daily_servers (guild, day, contest, edition) VALUES
(20, 20833, 'wordhunt-daily', 'en');
INSERT INTO daily_tries (day, hash) VALUES
(20833, '0e2fed32fcfc0acbefe3e4dd879a14a5');
INSERT INTO daily_scores (guild, ranking, day, score, players) VALUES
(20, 'wordhunt-daily', 20833, 800, 1);
INSERT INTO unsent_notices (game, revision) VALUES
(1457277561994511732, 6),
(6730338356735295974, 3);
INSERT INTO result_manners (player, game, ranking, manner) VALUES
(1, 1457277561994511732, 'wordhunt-turns', 'typed'),
(2, 1457277561994511732, 'wordhunt-turns', 'swiped'),
(1, 5575036355173832587, 'wordhunt-daily', 'typed'),
(1, 5575036355173832587, 'wordhunt-turns', 'typed');
INSERT INTO links (hash, game, contest, day, player, name, locale, channel, guild, expires_at) VALUES
('b5400765c520e72d5762367df83ccb56d240d858895b2faffc10190ec8ca1c27', 1457277561994511732, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('1c9312002d8220ce9a5a0fd2d5d70766cd0d35fc6c46d9cc2225c4d5b5cea47c', 1457277561994511732, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('3f2345cf853e9d59a32fe242d007215455ba38527a15a6ef0981785e47b923d7', 1457277561994511732, NULL, NULL, 2, '@everyone ```2', 'en', 10, 20, 1800172800000),
('8a51f347be16e2c3f7633efa570d1708895d026942e47a9fc8db6459fb6ab2cf', 6730338356735295974, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('8f9bd79b3d1c3397e1a6b023ae3d7d0b3ad8dcf94f05b26255df4097b024bebb', 6730338356735295974, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('98f81becca1d16c4bcfb67f1775ae0a427675af9860b16fcb830199b187f2e36', NULL, 'wordhunt-daily', 20833, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('a8148e7998e13eb644ae0bf12c2714fa24a3cc36a0c6901d0ac1eacecaf9c8d0', 5575036355173832587, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('d469b194ffbe1d2c6ef398e11a37114d56ade2caef376cb4e5ef5895147a2f05', 5575036355173832587, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('c580b13822c71c7fe704ddee2ead3f94077e129c555532c18b208e05fc36fa63', 1633231475936992320, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('4bd2f177acdd4958f6af63b4209fd7b0dea18a2dab34e1e2fed56c9045c88578', 1633231475936992320, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('add18a4ea11cee81f29ce5738afa926837afaf790fb7d9c5aa4f55506d884741', 8409593069938497057, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('f305b1b49f9509aa9d1ae2214032a2c29cc5bd78ca7f499db55703ea99a9a688', 6645749420659186197, NULL, NULL, 2, '@everyone ```2', 'en', 10, 20, 1800172800000),
('958f9ac5e0be3961de024579a054c994f075859bbae00e96c6e30a7278a725a2', 284732989076467400, NULL, NULL, 0, '', 'en', 10, 20, 1800172800000);
INSERT INTO result_counts (guild, week, ranking, results) VALUES
(20, 0, 'wordhunt-matches', 2),
(20, 2976, 'wordhunt-matches', 2),
(20, 0, 'wordhunt-turns', 3),
(20, 2976, 'wordhunt-turns', 3),
(20, 0, 'wordhunt-daily', 1),
(20, 2976, 'wordhunt-daily', 1);
