INSERT INTO games (id, channel, starter, reachable, locale, message, kind, version, revision, changed_at, deadline, state) VALUES
(1, 10, 1, 1, 'en', 99, 'tictactoe', 1, 2, 1800000000000, 1800003600000,
 '{"bout":{"host":{"id":1,"name":"host"},"mark":"x","rival":{"bot":"medium"},"moves":[0,4,1,2],"cut_short":null,"earlier":{"won":0,"drawn":0,"lost":0},"rematched":false}}'),
(2, 10, 1, 1, 'en', 99, 'tictactoe', 1, 1, 1800000000000, NULL,
 '{"bout":{"host":{"id":1,"name":"host"},"mark":"o","rival":{"bot":"hard"},"moves":[4],"cut_short":{"halted":{"stopped_by":{"id":3,"name":"moderator"}}},"earlier":{"won":0,"drawn":1,"lost":0},"rematched":false}}'),
(3, 10, 1, 1, 'en', 99, 'mastermind-pegs-bot-guesses', 1, 1, 1800000000000, 1800003600000,
 '{"starter":{"id":1,"name":"host"},"rules":{"pegs":4,"colors":6,"repeats":true},"strategy":"knuth","turns":[{"guess":"1122","answer":{"black":1,"white":0}},{"guess":"1344","answer":null}],"halt":null,"replayed":false}'),
(4, 10, 1, 1, 'en', NULL, 'wordhunt-solved', 1, 0, 1800000000000, NULL,
 '{"asker":{"id":1,"name":"host"},"board":{"language":"en","rows":["STAR","LINE","MOPD","ECU."]},"listing":["swipe","all"],"origin":"picture","unsure":[[0,1]]}'),
(5, 10, 1, 1, 'en', 99, 'wordhunt-round', 1, 1, 1800000000000, 1800000240000,
 '{"starter":{"id":1,"name":"host"},"board":{"language":"en","rows":["TEAR","SNOL","IDEM","CARP"]},"shape":"4x4","seconds":80,"last_start":1800000240000,"turns":[{"player":{"id":1,"name":"host"},"ends":1800000080000,"words":["tear"]}],"closed":false,"halt":null}'),
(6, 10, 1, 1, 'en', NULL, 'wordhunt-daily', 1, 0, 1800000000000, 1800000095000,
 '{"day":20833,"board":{"language":"en","rows":["TEAR","SNOL","IDEM","CARP"]},"started":1800000000000,"turn":{"player":{"id":1,"name":"host"},"ends":1800000080000,"words":["tea"]},"finished":false,"halt":null}');
