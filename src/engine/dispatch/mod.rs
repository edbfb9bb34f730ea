//! The way of one request: to its command or action, and from the effect of that to a reply.

mod action;
mod command;
mod effect;
mod entries;
mod page;
mod post_limit;
mod request_context;
mod response;
mod starting;
mod task;

pub use entries::Entries;
pub use page::Denial;
pub use post_limit::PostLimit;
pub use request_context::RequestContext;
pub use response::Response;
pub use task::Extras;
#[cfg(test)]
pub use task::JOBS_WAITING_PER_USER;
