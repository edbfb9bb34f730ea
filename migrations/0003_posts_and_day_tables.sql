-- When `due` was chosen. If that lies ahead, the clock was wrong then or is wrong now.
ALTER TABLE schedules ADD COLUMN planned_at BIGINT;
-- How many tries in a row Discord has turned down. Each doubles the wait.
ALTER TABLE schedules ADD COLUMN failures BIGINT NOT NULL DEFAULT 0;

UPDATE schedules SET planned_at = attempted_at;

CREATE INDEX schedules_by_planned_at ON schedules (planned_at) WHERE due IS NOT NULL;

-- How many players have each score at a daily, so that finding a place counts no results.
CREATE TABLE daily_scores (
    guild   BIGINT NOT NULL,
    ranking TEXT NOT NULL,
    day     BIGINT NOT NULL,
    score   BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (guild, ranking, day, score)
);

INSERT INTO daily_scores (guild, ranking, day, score, players)
SELECT guild, ranking, day, score, COUNT(*) FROM results WHERE day IS NOT NULL
GROUP BY guild, ranking, day, score;

-- With the player in it, the leaders are read without sorting all who tie with them.
DROP INDEX results_by_day;
CREATE INDEX results_by_day ON results (guild, ranking, day, score, player) WHERE day IS NOT NULL;
