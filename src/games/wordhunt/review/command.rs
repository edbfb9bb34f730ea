//! `/wordhunt review`, for a board that was played in the phone game.

use serde::Deserialize;

use crate::chat::{
    Audience, Button, Command, ControlId, Message, Options, Parameter, Refusal, Text, ValueKind,
    text,
};
use crate::game_api::{Context, Effect, GameCommand, Needs};
use crate::games::wordhunt::input::given::played_board;
use crate::games::wordhunt::rules::judge::Judged;
use crate::games::wordhunt::{Board, Position, boards, drawing, in_play, solve};
use crate::language::Language;

pub struct Review {
    board: Board,
    unsure: Vec<Position>,
    words: String,
}

#[derive(Deserialize)]
struct ReviewOptions {
    board: Option<String>,
    words: String,
    language: Option<Language>,
}

impl GameCommand for Review {
    const COMMAND: &'static Command = &Command {
        path: "wordhunt review",
        parameters: &[
            Parameter { name: "words", kind: ValueKind::RequiredText },
            Parameter { name: "board", kind: ValueKind::Text },
            Parameter { name: "image", kind: ValueKind::Picture },
            boards::LANGUAGE,
        ],
        example: "board:star line mopd ecuh words:line ration pint",
    };

    fn read(options: &Options, context: &Context) -> Result<Self, Refusal> {
        let ReviewOptions { board, words, language } = options.parse()?;
        let given = played_board(board.as_deref(), language, context)?;
        let example = Text::Data(Self::COMMAND.example_line()).literal();
        let given = given.ok_or_else(|| text!("review-no-board", example = example))?;
        // Where the letters fit two languages, the words tell which was played.
        let score = |board: &Board| {
            let dictionary = context.resources.lexicon.dictionary(board.language());
            let mut found = Vec::new();
            Judged::typed(&words, &mut found, board, dictionary);
            found.len()
        };
        let board = given.alternative.filter(|other| score(other) > score(&given.board));
        Ok(Self { board: board.unwrap_or(given.board), unsure: given.unsure, words })
    }

    fn needs(&self, _: &Context) -> Needs {
        in_play::needs(&self.board).seen_by(Audience::Private)
    }

    fn run(self, context: &mut Context) -> Result<Effect, Refusal> {
        let Self { board, unsure, words } = self;
        in_play::refuse(&board, context)?;
        let (dictionary, mut found) =
            (context.resources.lexicon.dictionary(board.language()), Vec::new());
        let judged = Judged::typed(&words, &mut found, &board, dictionary);
        let message = Message::new(super::heading())
            .lines(solve::doubts(&unsure).map(Text::strong))
            .code(drawing::board(&board, &unsure))
            .lines(judged.mistakes());
        let message = super::add(message, &board, &found, context.resources)?;
        let all_words = solve::asking::all_words(&board);
        let fits = ControlId::from(all_words.clone()).fits();
        Ok(Effect::Tell(
            message.buttons(fits.then(|| Button::new(text!("wordhunt-all-words"), all_words))),
        ))
    }
}
