//! What a button, menu entry or form leads to, and how that is written in its id.
//!
//! These ids stay on old messages for ever, so every later release must read them.

use serde_json::Value;

use super::{GameId, Invocation};

/// The written form of a [`Target`]. Front ends pass it along unread.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ControlId(pub String);

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// `g:<game>:<revision>:<action>`. Only a move has a revision.
    Game { id: GameId, revision: Option<u32>, action: Value },
    /// `s:<game>`
    Stop(GameId),
    /// `c:<path>:<options>`
    Command(Invocation),
}

impl ControlId {
    /// Discord allows 100 characters.
    pub fn fits(&self) -> bool {
        self.0.encode_utf16().count() <= 100
    }

    pub fn target(&self) -> Option<Target> {
        let game = |hex| u64::from_str_radix(hex, 16).ok().map(GameId);
        Some(match self.0.split_once(':')? {
            ("g", rest) => {
                let (id, rest) = rest.split_once(':')?;
                let (revision, action) = rest.split_once(':')?;
                let revision =
                    if revision.is_empty() { None } else { Some(revision.parse().ok()?) };
                Target::Game { id: game(id)?, revision, action: action.parse().ok()? }
            }
            ("s", id) => Target::Stop(game(id)?),
            ("c", rest) => {
                let (path, options) = rest.split_once(':')?;
                let options = serde_json::from_str(options).ok()?;
                Target::Command(Invocation { path: path.to_owned(), options })
            }
            _ => return None,
        })
    }
}

impl From<Target> for ControlId {
    fn from(target: Target) -> Self {
        Self(match target {
            Target::Game { id, revision, action } => {
                let revision = revision.map(|revision| revision.to_string()).unwrap_or_default();
                format!("g:{:x}:{revision}:{action}", id.0)
            }
            Target::Stop(id) => format!("s:{:x}", id.0),
            Target::Command(Invocation { path, options }) => {
                format!("c:{path}:{}", serde_json::json!(options))
            }
        })
    }
}

impl From<Invocation> for ControlId {
    fn from(invocation: Invocation) -> Self {
        Target::Command(invocation).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_id_reads_back() {
        for written in [
            r#"g:2a:7:{"mark":4}"#,
            r#"g:2a::"rematch""#,
            "s:2a",
            r#"c:wordhunt solve:{"draft":"a:b"}"#,
        ] {
            let id = ControlId(written.to_owned());
            assert_eq!(ControlId::from(id.target().unwrap()), id);
        }
    }

    #[test]
    fn a_foreign_id_has_no_target() {
        for written in ["", "g", "g:2a", "g:zz::1", "g:2a:-1:1", "g:2a:1:{", "c:help:[]", "x:1"] {
            assert_eq!(ControlId(written.to_owned()).target(), None, "{written}");
        }
    }
}
