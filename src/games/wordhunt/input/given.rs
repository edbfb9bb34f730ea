//! The board of a command that takes one as text or as a picture.

use super::paste::{GivenBoard, Reader};
use crate::chat::Refusal;
use crate::game_api::Context;
use crate::games::wordhunt::Rules;
use crate::language::Language;

/// For a player who has named neither a language nor rules.
pub fn reader(context: &Context) -> Reader {
    let own_language = context.locale.word_language();
    Reader { default_language: context.language, own_language, ..Reader::default() }
}

/// A board that was played, or is to be, by Word Hunt's rules. `None` if neither form came.
pub fn played_board(
    typed: Option<&str>,
    language: Option<Language>,
    context: &Context,
) -> Result<Option<GivenBoard>, Refusal> {
    let reader = Reader { language, rules: Some(Rules::WordHunt), ..reader(context) };
    match context.upload {
        Some(picture) => Ok(Some(reader.read_picture(picture)?)),
        None => Ok(typed.map(|typed| reader.read(typed)).transpose()?),
    }
}
