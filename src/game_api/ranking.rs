//! What finished games add to a server's rankings.

use serde::{Deserialize, Serialize};

use crate::chat::{Day, Player, Text, UserId, text};

/// One way of comparing players. A game's [`Entry`](super::Entry) lists its rankings.
#[derive(Debug, PartialEq, Eq)]
pub struct Ranking {
    /// Starts with the game's name, and never changes. Its title is the Fluent message
    /// `ranking-<id>`.
    pub id: &'static str,
    pub measure: Measure,
    pub unit: Unit,
    pub visibility: Visibility,
}

/// What the values from [`Ranking::count`] and [`Ranking::day`] count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Points,
    Guesses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// An Elo rating, from [`Ranking::duel`].
    Rating,
    /// Wins, draws and losses, from [`Ranking::finish`].
    Record,
    /// The highest of the values from [`Ranking::count`].
    Highest,
    /// The sum of the values from [`Ranking::count`].
    Total,
    /// The mean of the values from [`Ranking::count`], where lower is better. A game that is lost
    /// has the value `lost`.
    LowestMean { lost: u8 },
    /// The mean, the best and the latest of the values from [`Ranking::count`], for `/stats` alone.
    Progress,
    /// The mean of the values from [`Ranking::day`], and the days in a row.
    Daily(Best),
}

/// Which score wins a daily contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    Highest,
    /// A try that found nothing has the value `lost`, or more.
    Lowest {
        lost: u8,
    },
}

/// `/stats` shows every ranking. This says what `/leaderboard` does with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Table,
    /// For results that do not compare: from mixed options, or from play that can be copied.
    StatsOnly,
    /// Nothing is added to it any more. Its table is shown only to whoever asks for it.
    Retired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Loss = 0,
    Draw = 1,
    Win = 2,
}

/// How words went in. Swiping is the quicker way, so a table says which it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Manner {
    Typed,
    Swiped,
    Mixed,
}

impl Manner {
    pub fn code(self) -> &'static str {
        match self {
            Self::Typed => "typed",
            Self::Swiped => "swiped",
            Self::Mixed => "mixed",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        [Self::Typed, Self::Swiped, Self::Mixed].into_iter().find(|manner| manner.code() == code)
    }

    /// This one, after whatever came before it.
    pub fn after(self, earlier: Option<Self>) -> Self {
        if earlier.is_none_or(|earlier| earlier == self) { self } else { Self::Mixed }
    }

    /// Some figures, and how they were played if that is known. A word would wrap on a phone.
    pub fn beside(manner: Option<Self>, figures: Text) -> Text {
        let sign = manner.map(|manner| match manner {
            Self::Typed => "⌨️",
            Self::Swiped => "👆",
            Self::Mixed => "👆⌨️",
        });
        Text::join([figures].into_iter().chain(sign.map(Text::data)), " ")
    }
}

/// What one game adds to one ranking for one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub ranking: &'static Ranking,
    pub player: Player,
    /// A count, or a [`Finish`].
    pub value: u64,
    pub rival: Option<UserId>,
    pub day: Option<Day>,
    pub manner: Option<Manner>,
}

impl Unit {
    pub fn amount(self, count: u64) -> Text {
        match self {
            Self::Points => text!("amount-points", count = count),
            Self::Guesses => text!("amount-guesses", count = count),
        }
    }
}

impl Measure {
    /// The value of a lost game, if lower values are better.
    pub const fn lost(self) -> Option<u64> {
        match self {
            Self::LowestMean { lost } | Self::Daily(Best::Lowest { lost }) => Some(lost as u64),
            _ => None,
        }
    }

    /// Whether a try with this value found nothing. Such a try keeps no streak and takes no place.
    pub fn is_blank(self, value: u64) -> bool {
        self.lost().map_or(value == 0, |lost| value >= lost)
    }
}

impl Ranking {
    pub const fn new(id: &'static str, measure: Measure) -> Self {
        let unit = if measure.lost().is_some() { Unit::Guesses } else { Unit::Points };
        Self { id, measure, unit, visibility: Visibility::Table }
    }

    pub const fn counting(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    pub const fn stats_only(self) -> Self {
        Self { visibility: Visibility::StatsOnly, ..self }
    }

    pub const fn retired(self) -> Self {
        Self { visibility: Visibility::Retired, ..self }
    }

    pub fn title(&self) -> Text {
        Text::named(format!("ranking-{}", self.id))
    }

    pub fn count(&'static self, player: &Player, value: u64) -> Score {
        Score { ranking: self, player: player.clone(), value, rival: None, day: None, manner: None }
    }

    /// A game against the bot.
    pub fn finish(&'static self, player: &Player, finish: Finish) -> Score {
        self.count(player, finish as u64)
    }

    /// A game between two people. `finish` is the first one's.
    pub fn duel(&'static self, first: &Player, second: &Player, finish: Finish) -> Vec<Score> {
        let side = |player, rival: &Player, value| Score {
            rival: Some(rival.id),
            ..self.count(player, value)
        };
        vec![
            side(first, second, finish as u64),
            side(second, first, Finish::Win as u64 - finish as u64),
        ]
    }

    /// A try at a daily contest.
    pub fn day(&'static self, player: &Player, day: Day, value: u64) -> Score {
        Score { day: Some(day), ..self.count(player, value) }
    }
}

/// One line of any list of places.
pub fn place_line(place: usize, player: &Player, figures: Text) -> Text {
    text!("place-entry", place = place, player = short_name(player), figures = figures)
}

/// A name that leaves room for figures on one line of a phone.
pub fn short_name(player: &Player) -> Text {
    if player.id == UserId::FORGOTTEN {
        Text::name_of(player)
    } else {
        Text::clipped(&player.name, 18)
    }
}
