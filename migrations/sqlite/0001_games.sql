-- Times are milliseconds since the Unix epoch.

CREATE TABLE games (
    id         INTEGER PRIMARY KEY,
    channel    BIGINT NOT NULL,
    guild      BIGINT,
    -- The message that shows the board, once it is known.
    message    BIGINT,
    kind       TEXT NOT NULL,
    -- The version of the JSON in `state`, counted for each kind.
    version    BIGINT NOT NULL,
    state      TEXT NOT NULL,
    -- 0 at first, and one more with each change.
    revision   BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    -- When a timer next acts on the game. NULL once it is over.
    deadline   BIGINT
);

CREATE INDEX games_in_play ON games (channel) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline, changed_at);

-- Rows of `games` that could not be read, kept as they were found.
CREATE TABLE unreadable_games (
    id           BIGINT NOT NULL,
    channel      BIGINT,
    guild        BIGINT,
    message      BIGINT,
    kind         TEXT,
    version      BIGINT,
    state        TEXT,
    revision     BIGINT,
    changed_at   BIGINT,
    deadline     BIGINT,
    reason       TEXT NOT NULL,
    set_aside_at BIGINT NOT NULL
);

CREATE INDEX unreadable_games_by_id ON unreadable_games (id);
