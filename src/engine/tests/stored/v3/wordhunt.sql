INSERT INTO games (id, channel, guild, starter, message, reachable, locale, kind, version, state, seat, revision, changed_at, deadline) VALUES
(961381057756883326, 10, 20, 1, 1, 1, 'en', 'wordhunt-round', 3, '{"board":{"language":"en","rows":["OTEO","BURI","EANI","AESD"]},"closed":true,"first_close":1800086400000,"format":{"match":{"follows":null,"hours":24,"opponent":{"id":2,"name":"Guest"}}},"halt":null,"is_closing":false,"is_standard":true,"last_start":1800086400000,"seconds":80,"shape":"4x4","starter":{"id":1,"name":"@everyone ```1"},"turns":[]}', NULL, 6, 1800000000000, NULL),
(527088955764318494, 10, 20, 1, 5, 1, 'en', 'wordhunt-round', 3, '{"board":{"language":"en","rows":["SBDR","INLE","OLEG","DFIN"]},"closed":false,"first_close":1800086400000,"format":{"match":{"follows":null,"hours":24,"opponent":{"id":2,"name":"Guest"}}},"halt":null,"is_closing":false,"is_standard":true,"last_start":1800086400000,"seconds":80,"shape":"4x4","starter":{"id":1,"name":"@everyone ```1"},"turns":[]}', NULL, 3, 1800000000000, 1800086400000),
(3172197266684488666, 10, 20, 1, 8, 1, 'en', 'wordhunt-round', 3, '{"board":{"language":"en","rows":["IDEF","TNEA","GESC","MCON"]},"closed":false,"first_close":1800021600000,"format":{"open":{"hours":6}},"halt":null,"is_closing":false,"is_standard":true,"last_start":1800021600000,"seconds":80,"shape":"4x4","starter":{"id":1,"name":"@everyone ```1"},"turns":[]}', 'wordhunt-open-round@10', 0, 1800000000000, 1800021600000),
(5765885667458120233, 10, 20, 1, 9, 1, 'en', 'wordhunt-daily', 3, '{"board":{"language":"en","rows":["CURN","TPOS","RERV","ATIE"]},"day":20833,"halt":null,"player":{"id":1,"name":"@everyone ```1"},"seconds":80,"turn":{"ends":1800000080000,"finished":1800000000000,"manner":"typed","player":{"id":1,"name":"@everyone ```1"},"words":["cute","eons"]}}', 'wordhunt-daily:20833:1', 2, 1800000000000, NULL),
(7040840399515781049, 10, 20, 1, NULL, 1, 'en', 'wordhunt-practice', 2, '{"board":{"language":"en","rows":["TIME","XXSX","XXXX"]},"halt":null,"is_replay":false,"player":{"id":1,"name":"@everyone ```1"},"previous":null,"richness":"typical","seconds":null,"turn":{"ends":null,"finished":1800000000000,"manner":"typed","player":{"id":1,"name":"@everyone ```1"},"words":["time"]}}', NULL, 2, 1800000000000, NULL),
(6041854057616197583, 10, 20, 1, 12, 1, 'en', 'wordhunt-practice', 2, '{"board":{"language":"en","rows":["PSOE","EALL","RITT","GCUP"]},"halt":null,"is_replay":false,"player":{"id":1,"name":"@everyone ```1"},"previous":[{"language":"en","rows":["TIME","XXSX","XXXX"]},["time"]],"richness":"typical","seconds":null,"turn":{"ends":null,"manner":null,"player":{"id":1,"name":"@everyone ```1"},"words":[]}}', NULL, 0, 1800000000000, 1800003600000),
(7766176585538576702, 10, 20, 2, 13, 1, 'en', 'wordhunt-practice', 2, '{"board":{"language":"en","rows":["ETOS","INHM","SELE","SASR"]},"halt":null,"is_replay":false,"player":{"id":2,"name":"@everyone ```2"},"previous":null,"richness":"rich","seconds":80,"turn":null}', NULL, 0, 1800000000000, 1800003600000);
INSERT INTO notes (game, topic, note) VALUES
(527088955764318494, 'wordhunt-board:bdln', 'SBDRINLEOLEGDFIN'),
(527088955764318494, 'wordhunt-board:bins', 'SBDRINLEOLEGDFIN'),
(527088955764318494, 'wordhunt-board:delr', 'SBDRINLEOLEGDFIN'),
(527088955764318494, 'wordhunt-board:dflo', 'SBDRINLEOLEGDFIN'),
(527088955764318494, 'wordhunt-board:eegl', 'SBDRINLEOLEGDFIN'),
(527088955764318494, 'wordhunt-board:efil', 'SBDRINLEOLEGDFIN'),
(527088955764318494, 'wordhunt-board:egin', 'SBDRINLEOLEGDFIN'),
(527088955764318494, 'wordhunt-board:elln', 'SBDRINLEOLEGDFIN'),
(527088955764318494, 'wordhunt-board:ilno', 'SBDRINLEOLEGDFIN'),
(527088955764318494, 'wordhunt-board', 'SBDRINLEOLEGDFIN'),
(3172197266684488666, 'wordhunt-board:aces', 'IDEFTNEAGESCMCON'),
(3172197266684488666, 'wordhunt-board:aeef', 'IDEFTNEAGESCMCON'),
(3172197266684488666, 'wordhunt-board:cegm', 'IDEFTNEAGESCMCON'),
(3172197266684488666, 'wordhunt-board:ceos', 'IDEFTNEAGESCMCON'),
(3172197266684488666, 'wordhunt-board:cnos', 'IDEFTNEAGESCMCON'),
(3172197266684488666, 'wordhunt-board:deen', 'IDEFTNEAGESCMCON'),
(3172197266684488666, 'wordhunt-board:dint', 'IDEFTNEAGESCMCON'),
(3172197266684488666, 'wordhunt-board:eens', 'IDEFTNEAGESCMCON'),
(3172197266684488666, 'wordhunt-board:egnt', 'IDEFTNEAGESCMCON'),
(3172197266684488666, 'wordhunt-board', 'IDEFTNEAGESCMCON');
INSERT INTO results (player, game, ranking, guild, score, day) VALUES
(1, 961381057756883326, 'wordhunt-turns', 20, 8000, NULL),
(2, 961381057756883326, 'wordhunt-turns', 20, 800, NULL),
(1, 961381057756883326, 'wordhunt-matches', 20, 2, NULL),
(2, 961381057756883326, 'wordhunt-matches', 20, 0, NULL),
(1, 5765885667458120233, 'wordhunt-daily', 20, 800, 20833),
(1, 5765885667458120233, 'wordhunt-turns', 20, 800, NULL);
INSERT INTO standings (player, guild, ranking, name, tally, merit) VALUES
(1, 0, 'wordhunt-matches', '@everyone ```1', '{"draws":0,"games":1,"highest":2,"last_day":null,"longest_streak":0,"manner":null,"rating":1016.0,"streak":0,"streak_ends":null,"total":2,"version":2,"wins":1}', 1016.0),
(1, 0, 'wordhunt-turns', '@everyone ```1', '{"draws":0,"games":2,"highest":8000,"last_day":null,"longest_streak":0,"manner":"typed","rating":1000.0,"recent":[8000,800],"streak":0,"streak_ends":null,"total":8800,"version":2,"wins":0}', 4400.0),
(2, 0, 'wordhunt-matches', 'Guest', '{"draws":0,"games":1,"highest":0,"last_day":null,"longest_streak":0,"manner":null,"rating":984.0,"streak":0,"streak_ends":null,"total":0,"version":2,"wins":0}', 984.0),
(2, 0, 'wordhunt-turns', '@everyone ```2', '{"draws":0,"games":1,"highest":800,"last_day":null,"longest_streak":0,"manner":"swiped","rating":1000.0,"recent":[800],"streak":0,"streak_ends":null,"total":800,"version":2,"wins":0}', 800.0),
(1, 20, 'wordhunt-matches', '@everyone ```1', '{"draws":0,"games":1,"highest":2,"last_day":null,"longest_streak":0,"manner":null,"rating":1016.0,"streak":0,"streak_ends":null,"total":2,"version":2,"wins":1}', 1016.0),
(1, 20, 'wordhunt-turns', '@everyone ```1', '{"draws":0,"games":2,"highest":8000,"last_day":null,"longest_streak":0,"manner":"typed","rating":1000.0,"recent":[8000,800],"streak":0,"streak_ends":null,"total":8800,"version":2,"wins":0}', 4400.0),
(2, 20, 'wordhunt-matches', 'Guest', '{"draws":0,"games":1,"highest":0,"last_day":null,"longest_streak":0,"manner":null,"rating":984.0,"streak":0,"streak_ends":null,"total":0,"version":2,"wins":0}', 984.0),
(2, 20, 'wordhunt-turns', '@everyone ```2', '{"draws":0,"games":1,"highest":800,"last_day":null,"longest_streak":0,"manner":"swiped","rating":1000.0,"recent":[800],"streak":0,"streak_ends":null,"total":800,"version":2,"wins":0}', 800.0),
(1, 0, 'wordhunt-daily', '@everyone ```1', '{"draws":0,"games":1,"highest":800,"last_day":20833,"longest_streak":1,"manner":"typed","rating":1000.0,"streak":1,"streak_ends":1800144000000,"total":800,"version":2,"wins":0}', 10000800.0),
(1, 20, 'wordhunt-daily', '@everyone ```1', '{"draws":0,"games":1,"highest":800,"last_day":20833,"longest_streak":1,"manner":"typed","rating":1000.0,"streak":1,"streak_ends":1800144000000,"total":800,"version":2,"wins":0}', 10000800.0);
INSERT INTO guild_settings (guild, settings) VALUES
(20, '{"dailies_on":{},"daily_channel":null,"daily_hour":null,"discord_locale":"en","games_channel":null,"games_off":["mastermind"],"language":"tr","time_zone":null,"version":2,"words":"ru"}');
INSERT INTO secrets (name, secret) VALUES
('seed', '40c95566ddd235366d3c8d9c628c5b20');
INSERT INTO game_parts (game, place, part) VALUES
(961381057756883326, 0, '{"ends":1800000080000,"finished":1800000000000,"manner":"typed","player":{"id":1,"name":"@everyone ```1"},"words":["arid","auto","band","bani","bans","bare","barn","base","bean","bear","been","bees","bout","buns","burn","dine","dins","dire","dirt","earn"]}'),
(961381057756883326, 1, '{"ends":1800000080000,"finished":1800000000000,"manner":"swiped","player":{"id":2,"name":"@everyone ```2"},"words":["arid","auto"]}'),
(527088955764318494, 0, '{"ends":1800000080000,"finished":1800000000000,"manner":"typed","player":{"id":1,"name":"@everyone ```1"},"words":["bile","bill","bind","bins","bled","dole","doll","done","dons","feed","feel","fell","fend","file","fill","fine","flee","foil","fold","fond"]}');
INSERT INTO game_players (game, player) VALUES
(961381057756883326, 2),
(961381057756883326, 1),
(527088955764318494, 1),
(527088955764318494, 2),
(3172197266684488666, 1),
(5765885667458120233, 1),
(7040840399515781049, 1),
(6041854057616197583, 1),
(7766176585538576702, 2);
INSERT INTO unsent_redraws (game, revision) VALUES
(961381057756883326, 6),
(527088955764318494, 1);
INSERT INTO weekly_standings (week, player, guild, ranking, name, tally, merit) VALUES
(2976, 1, 20, 'wordhunt-matches', '@everyone ```1', '{"draws":0,"games":1,"highest":2,"last_day":null,"longest_streak":0,"manner":null,"rating":1016.0,"streak":0,"streak_ends":null,"total":2,"version":2,"wins":1}', 1016.0),
(2976, 1, 20, 'wordhunt-turns', '@everyone ```1', '{"draws":0,"games":2,"highest":8000,"last_day":null,"longest_streak":0,"manner":"typed","rating":1000.0,"recent":[8000,800],"streak":0,"streak_ends":null,"total":8800,"version":2,"wins":0}', 4400.0),
(2976, 2, 20, 'wordhunt-matches', 'Guest', '{"draws":0,"games":1,"highest":0,"last_day":null,"longest_streak":0,"manner":null,"rating":984.0,"streak":0,"streak_ends":null,"total":0,"version":2,"wins":0}', 984.0),
(2976, 2, 20, 'wordhunt-turns', '@everyone ```2', '{"draws":0,"games":1,"highest":800,"last_day":null,"longest_streak":0,"manner":"swiped","rating":1000.0,"recent":[800],"streak":0,"streak_ends":null,"total":800,"version":2,"wins":0}', 800.0),
(2976, 1, 20, 'wordhunt-daily', '@everyone ```1', '{"draws":0,"games":1,"highest":800,"last_day":null,"longest_streak":0,"manner":"typed","rating":1000.0,"streak":0,"streak_ends":null,"total":800,"version":2,"wins":0}', 800.0);
INSERT INTO daily_puzzles (contest, day, edition, puzzle) VALUES
('wordhunt-daily', 20833, 'en', '{"board":{"language":"en","rows":["CURN","TPOS","RERV","ATIE"]},"version":1}');
INSERT INTO daily_servers (guild, day, contest, edition) VALUES
(20, 20833, 'wordhunt-daily', 'en');
INSERT INTO daily_tries (day, hash) VALUES
(20833, '6d28f55455a931a38fb66e47b6131f5c');
INSERT INTO daily_scores (guild, ranking, day, score, players) VALUES
(20, 'wordhunt-daily', 20833, 800, 1);
INSERT INTO unsent_notices (game, revision) VALUES
(961381057756883326, 6),
(527088955764318494, 3);
INSERT INTO result_manners (player, game, ranking, manner) VALUES
(1, 961381057756883326, 'wordhunt-turns', 'typed'),
(2, 961381057756883326, 'wordhunt-turns', 'swiped'),
(1, 5765885667458120233, 'wordhunt-daily', 'typed'),
(1, 5765885667458120233, 'wordhunt-turns', 'typed');
INSERT INTO links (hash, game, contest, day, player, name, locale, channel, guild, expires_at) VALUES
('444e0f3dbac509c35be9ae2ae04c233e636bd29de7897750fcbdae3f76298407', 961381057756883326, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('3d7b033eadeb40e3d08180c5b5e55b3840f34677f388b3de45ed22a05fe59a7b', 961381057756883326, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('6414a48dc20541670740e34f2977cb2665c2f794cd9a0fc70fe8d656d3b0182e', 961381057756883326, NULL, NULL, 2, '@everyone ```2', 'en', 10, 20, 1800172800000),
('fa19e53fb5be4d37cf4a815f630857fad1939f1bc30f6b349c8a9113c837147a', 527088955764318494, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('9a3b919326d3cd02c76f7d34cafac74d31697fa778b1ee065222f3cf290145d6', 527088955764318494, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('cfe2baa45898084a4688b2edf0e6522f7fbcb71bc63eb306e3f6d07b7b708771', NULL, 'wordhunt-daily', 20833, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('7a3884b9f06658afcbd5f83c36768ab7182be451038abe882345c25d89136601', 5765885667458120233, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('3d556bd27ffe4d731ac280d0b43ffdbfe03fefc8e8377158e05f1a60a07dedfc', 5765885667458120233, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('d5dfb010bc90e9f5ee7693addf796de4e369f2c06be7455b28c0569f7696bb62', 7040840399515781049, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('32a3f0d108814ee2f7c99db2ab51bc24f04ae97bbc46568be025ec22a013e866', 7040840399515781049, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('8a7a21d428ffefc2cafdbb9c2779329157f19c1d2dce3b489da18378155cdf47', 6041854057616197583, NULL, NULL, 1, '@everyone ```1', 'en', 10, 20, 1800172800000),
('13a56e74a70e0cefc67b015da7e6a3ceb0d0aad2f40fbf86058017ea34b40d7e', 7766176585538576702, NULL, NULL, 2, '@everyone ```2', 'en', 10, 20, 1800172800000);
