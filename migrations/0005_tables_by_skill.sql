-- How many results a ranking has had in a server, so that the most played tables come first.
CREATE TABLE result_counts (
    guild   BIGINT NOT NULL,
    -- 0 for all time.
    week    BIGINT NOT NULL,
    ranking TEXT NOT NULL,
    results BIGINT NOT NULL,
    PRIMARY KEY (guild, week, ranking)
);

INSERT INTO result_counts (guild, week, ranking, results)
SELECT guild, 0, ranking, COUNT(*) FROM results WHERE guild <> 0 GROUP BY guild, ranking;

-- Every mean gets the merit of `Tally::merit`: what an average game gains, times the games up to 7,
-- times 100,000. No tally changes.

-- A server's standing at a daily sums up the tries from everywhere, until the last one there.
UPDATE standings SET merit = (
    SELECT COALESCE(ROUND(
        AVG(CASE ranking WHEN 'wordhunt-daily' THEN score ELSE 11 - score END)
        * CASE WHEN COUNT(*) < 7 THEN COUNT(*) ELSE 7 END * 100000), 0)
    FROM results
    WHERE player = standings.player AND ranking = standings.ranking AND day <= (
        SELECT MAX(day) FROM results
        WHERE player = standings.player AND ranking = standings.ranking AND day IS NOT NULL
          AND standings.guild IN (0, guild))
) WHERE ranking IN ('wordhunt-daily', 'mastermind-daily');

UPDATE weekly_standings SET merit = 100000 * (
    SELECT COALESCE(SUM(CASE ranking WHEN 'wordhunt-daily' THEN score ELSE 11 - score END), 0)
    FROM results
    WHERE player = weekly_standings.player AND ranking = weekly_standings.ranking
      AND guild = weekly_standings.guild
      AND day BETWEEN 7 * weekly_standings.week - 3 AND 7 * weekly_standings.week + 3
) WHERE ranking IN ('wordhunt-daily', 'mastermind-daily');

-- These merits were minus the mean. Only the tally says how many games a week had, and the two
-- databases share no way to read JSON.
UPDATE standings SET merit = ROUND(
    (merit + CASE ranking WHEN 'mastermind-classic' THEN 11 ELSE 21 END)
    * CASE
        WHEN tally LIKE '%"games":1,%' THEN 1
        WHEN tally LIKE '%"games":2,%' THEN 2
        WHEN tally LIKE '%"games":3,%' THEN 3
        WHEN tally LIKE '%"games":4,%' THEN 4
        WHEN tally LIKE '%"games":5,%' THEN 5
        WHEN tally LIKE '%"games":6,%' THEN 6
        ELSE 7
    END * 100000
) WHERE ranking IN ('mastermind-classic', 'mastermind-words-guesses');

UPDATE weekly_standings SET merit = ROUND(
    (merit + CASE ranking WHEN 'mastermind-classic' THEN 11 ELSE 21 END)
    * CASE
        WHEN tally LIKE '%"games":1,%' THEN 1
        WHEN tally LIKE '%"games":2,%' THEN 2
        WHEN tally LIKE '%"games":3,%' THEN 3
        WHEN tally LIKE '%"games":4,%' THEN 4
        WHEN tally LIKE '%"games":5,%' THEN 5
        WHEN tally LIKE '%"games":6,%' THEN 6
        ELSE 7
    END * 100000
) WHERE ranking IN ('mastermind-classic', 'mastermind-words-guesses');
