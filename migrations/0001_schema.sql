-- One schema for SQLite and PostgreSQL. Times are milliseconds since the Unix epoch.

CREATE TABLE games (
    id         BIGINT NOT NULL PRIMARY KEY,
    channel    BIGINT NOT NULL,
    guild      BIGINT,
    starter    BIGINT NOT NULL,
    -- The message that shows the board, once it is known.
    message    BIGINT,
    -- 1 if the bot can edit that message without an interaction's token.
    reachable  BIGINT NOT NULL,
    -- The language that the board is shown in.
    locale     TEXT NOT NULL,
    kind       TEXT NOT NULL,
    -- The version of the JSON in `state`, counted for each kind.
    version    BIGINT NOT NULL,
    state      TEXT NOT NULL,
    -- Set for a game of which there may be only one.
    seat       TEXT,
    -- 0 at first, and one more with each change.
    revision   BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    -- When a timer next acts on the game. NULL once it is over.
    deadline   BIGINT
);

CREATE INDEX games_by_channel ON games (channel) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_starter ON games (starter) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline, changed_at);
CREATE UNIQUE INDEX games_by_seat ON games (seat) WHERE seat IS NOT NULL;

-- Rows of `games` that could not be read, kept as they were found.
CREATE TABLE unreadable_games (
    id           BIGINT NOT NULL,
    channel      BIGINT,
    guild        BIGINT,
    starter      BIGINT,
    message      BIGINT,
    reachable    BIGINT,
    locale       TEXT,
    kind         TEXT,
    version      BIGINT,
    state        TEXT,
    seat         TEXT,
    revision     BIGINT,
    changed_at   BIGINT,
    deadline     BIGINT,
    reason       TEXT NOT NULL,
    set_aside_at BIGINT NOT NULL
);

CREATE INDEX unreadable_games_by_id ON unreadable_games (id);

-- What games in play tell commands in other channels, such as which boards not to solve.
CREATE TABLE notes (
    game  BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    topic TEXT NOT NULL,
    note  TEXT NOT NULL
);

CREATE INDEX notes_by_game ON notes (game);
CREATE INDEX notes_by_topic ON notes (topic);

-- Each player's score in each finished game. It outlives the game's row.
CREATE TABLE results (
    player  BIGINT NOT NULL,
    game    BIGINT NOT NULL,
    ranking TEXT NOT NULL,
    -- 0 outside a server.
    guild   BIGINT NOT NULL,
    score   BIGINT NOT NULL,
    -- For a daily contest, UTC days since the Unix epoch.
    day     BIGINT,
    PRIMARY KEY (player, game, ranking)
);

CREATE UNIQUE INDEX results_by_player_day ON results (player, ranking, day) WHERE day IS NOT NULL;
CREATE INDEX results_by_day ON results (guild, ranking, day, score) WHERE day IS NOT NULL;

-- The results summed up: for each server, and under guild 0 for everywhere.
CREATE TABLE standings (
    player  BIGINT NOT NULL,
    guild   BIGINT NOT NULL,
    ranking TEXT NOT NULL,
    name    TEXT NOT NULL,
    -- JSON. NULL only inside the transaction that first fills it.
    tally   TEXT,
    merit   DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player, guild, ranking)
);

CREATE INDEX standings_by_merit ON standings (guild, ranking, merit);

-- JSON: what `/settings` has changed.
CREATE TABLE guild_settings (
    guild    BIGINT NOT NULL PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE TABLE secrets (
    name   TEXT NOT NULL PRIMARY KEY,
    secret TEXT NOT NULL
);
