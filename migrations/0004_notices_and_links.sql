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
