-- Games whose notice to a player may not yet have been sent.
CREATE TABLE unsent_notices (
    game     BIGINT NOT NULL PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    revision BIGINT NOT NULL
);

-- How a result was played, in a game that has more than one way.
CREATE TABLE result_manners (
    player  BIGINT NOT NULL,
    game    BIGINT NOT NULL,
    ranking TEXT NOT NULL,
    manner  TEXT NOT NULL,
    PRIMARY KEY (player, game, ranking)
);

-- Private links to a page. Each leads to a game, or to a try at a daily that may not have begun.
CREATE TABLE links (
    -- Of the link's token, which is stored nowhere.
    hash       TEXT NOT NULL PRIMARY KEY,
    game       BIGINT REFERENCES games (id) ON DELETE CASCADE,
    contest    TEXT,
    day        BIGINT,
    -- 0 for a link that acts for nobody.
    player     BIGINT NOT NULL,
    name       TEXT NOT NULL,
    locale     TEXT NOT NULL,
    channel    BIGINT NOT NULL,
    guild      BIGINT,
    expires_at BIGINT NOT NULL
);

CREATE INDEX links_by_game ON links (game);
CREATE INDEX links_by_player ON links (player);
CREATE INDEX links_by_expiry ON links (expires_at);
