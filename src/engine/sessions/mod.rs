//! Games where they are played: in memory, in the store, and in their messages.

mod batch;
mod boards;
mod channel_table;
mod commit;
mod elsewhere;
mod loading;
mod locks;
mod outbox;
mod restore;
mod session;
mod stored_form;
mod timers;

pub use batch::{Batch, Waiting};
pub use boards::Drawn;
pub use channel_table::ChannelTable;
pub use commit::{Change, Commits, ShownBy};
pub use elsewhere::AnnouncedEnds;
pub use loading::Found;
pub use locks::{Locked, Locks};
pub use restore::Restored;
pub use session::{Session, address, control};
pub use stored_form::{channel_seat, load, replace_player};
