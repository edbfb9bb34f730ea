-- Standings of we-guess as format 2 has them: the merit is minus the mean.
INSERT INTO standings (player, guild, ranking, name, tally, merit) VALUES
(1, 7, 'mastermind-classic', 'Ada', '{"draws":0,"games":1,"highest":7,"last_day":null,"longest_streak":0,"rating":1000.0,"streak":0,"total":3,"version":1,"wins":0}', -3.0),
(2, 7, 'mastermind-classic', 'Ada', '{"draws":0,"games":12,"highest":7,"last_day":null,"longest_streak":0,"rating":1000.0,"streak":0,"total":59,"version":1,"wins":0}', -4.916666666666667),
(1, 7, 'mastermind-words-guesses', 'Ada', '{"draws":0,"games":6,"highest":7,"last_day":null,"longest_streak":0,"rating":1000.0,"streak":0,"total":38,"version":1,"wins":0}', -6.333333333333333);
INSERT INTO weekly_standings (week, player, guild, ranking, name, tally, merit) VALUES
(2973, 2, 7, 'mastermind-classic', 'Ada', '{"draws":0,"games":3,"highest":7,"last_day":null,"longest_streak":0,"rating":1000.0,"streak":0,"total":14,"version":1,"wins":0}', -4.666666666666667),
(2973, 1, 7, 'mastermind-words-guesses', 'Ada', '{"draws":0,"games":2,"highest":7,"last_day":null,"longest_streak":0,"rating":1000.0,"streak":0,"total":13,"version":1,"wins":0}', -6.5);
