//! Turns the names of commands into mentions that can be pressed.

use dashmap::DashMap;
use serde_json::{Value, json};
use serenity::all::CommandType;

/// The id that Discord has given each top-level slash command.
#[derive(Default)]
pub struct CommandIds(DashMap<String, String>);

impl CommandIds {
    pub fn learn(&self, commands: &Value) {
        let all = commands.as_array().into_iter().flatten();
        for command in all.filter(|command| command["type"] == json!(CommandType::ChatInput)) {
            if let (Some(name), Some(id)) = (command["name"].as_str(), command["id"].as_str()) {
                self.0.insert(name.to_owned(), id.to_owned());
            }
        }
    }

    /// Makes each `</path:0>` a mention that can be pressed, or plain `/path` while it has no id.
    pub fn link(&self, markdown: &str) -> String {
        let mut parts = markdown.split("</");
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |linked, part| {
            let is_path =
                |path: &str| path.chars().all(|c| c.is_ascii_alphanumeric() || " -".contains(c));
            let Some((path, rest)) = part.split_once(":0>").filter(|(path, _)| is_path(path))
            else {
                return format!("{linked}</{part}");
            };
            match self.0.get(path.split(' ').next().unwrap_or(path)) {
                Some(id) => format!("{linked}</{path}:{}>{rest}", *id),
                None => format!("{linked}/{path}{rest}"),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mention_gets_the_id_of_its_top_level_command() {
        let ids = CommandIds::default();
        ids.learn(&json!([{"type": 1, "name": "wordhunt", "id": "7"}]));
        assert_eq!(
            ids.link("</wordhunt solve:0>, </a> or </forget-me:0>."),
            "</wordhunt solve:7>, </a> or /forget-me."
        );
    }
}
