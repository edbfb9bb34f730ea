//! Names for people, places and things, each with a type of its own.

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);
    };
}

id!(UserId);
id!(ChannelId);
id!(MessageId);
id! {
    /// A Discord server.
    GuildId
}
id! {
    /// Random, so that buttons left over from a lost database reach no new game.
    GameId
}

impl UserId {
    /// Stands in a shared game for someone whose data was erased.
    pub const FORGOTTEN: Self = Self(0);
}

impl GameId {
    pub fn random() -> Self {
        // 63 bits, because SQL integers are signed.
        Self(fastrand::u64(..) >> 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: UserId,
    /// For places that cannot show a mention, such as menus and the terminal.
    pub name: String,
}

/// The value of an option that names someone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Account {
    Person(Player),
    Parlor,
    OtherBot,
}

impl Player {
    /// Stands for someone whose data was erased, or who came by a public link.
    pub const NOBODY: Self = Self { id: UserId::FORGOTTEN, name: String::new() };

    /// Someone with no account. The id is the name's FNV-1a hash, so a name is always one player.
    pub fn named(name: &str) -> Self {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let id = UserId(name.to_lowercase().bytes().fold(0xcbf2_9ce4_8422_2325, step));
        Self { id, name: name.to_owned() }
    }
}

impl Account {
    pub fn named(typed: &str) -> Self {
        match typed.trim_start_matches('@') {
            name if name.eq_ignore_ascii_case("parlor") => Self::Parlor,
            name => Self::Person(Player::named(name)),
        }
    }
}
