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
