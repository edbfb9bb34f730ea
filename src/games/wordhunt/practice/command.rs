//! Starts practice: on a new board, or on one from the phone game.

use serde::Deserialize;

use super::{Practice, Practising};
use crate::chat::{Audience, Command, Options, Parameter, Refusal, Text, ValueKind, text};
use crate::game_api::{Context, Effect, Effort, GameCommand, Needs};
use crate::games::wordhunt::input::given::played_board;
use crate::games::wordhunt::rules::Richness;
use crate::games::wordhunt::{Board, Shape, boards, drawing, in_play};
use crate::language::Language;

pub struct StartPractice {
    options: PracticeOptions,
    given: Option<Board>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PracticeOptions {
    shape: Shape,
    language: Option<Language>,
    seconds: Option<u8>,
    richness: Option<Richness>,
    board: Option<String>,
}

impl GameCommand for StartPractice {
    const COMMAND: &'static Command = &Command {
        path: "wordhunt practice",
        parameters: &[
            boards::SHAPE,
            boards::LANGUAGE,
            boards::SECONDS,
            Parameter { name: "richness", kind: ValueKind::Choice(&["rich", "typical"]) },
            Parameter { name: "board", kind: ValueKind::Text },
            Parameter { name: "image", kind: ValueKind::Picture },
        ],
        example: "seconds:80",
    };

    fn read(options: &Options, context: &Context) -> Result<Self, Refusal> {
        let options: PracticeOptions = options.parse()?;
        let given = played_board(options.board.as_deref(), options.language, context)?;
        // A turn has no way to mend a letter, so a doubt is settled before it.
        if let Some(given) = given.as_ref().filter(|given| !given.unsure.is_empty()) {
            let tiles = given.unsure.iter().map(|&tile| Text::Data(drawing::place(tile)));
            let command = format!("/{} board:{}", Self::COMMAND.path, given.board.typed("/"));
            let (tiles, command) = (Text::join(tiles, ", "), Text::Data(command).literal());
            return Err(text!("practice-unsure", tiles = tiles, command = command).into());
        }
        Ok(Self { options, given: given.map(|given| given.board) })
    }

    fn needs(&self, _: &Context) -> Needs {
        let needs = self.given.as_ref().map_or(Needs::effort(Effort::Heavy), in_play::needs);
        needs.seen_by(Audience::Private)
    }

    fn run(self, context: &mut Context) -> Result<Effect, Refusal> {
        let PracticeOptions { shape, language, seconds, richness, .. } = self.options;
        // Whoever brings a board from the phone game goes on with boards like it.
        let richness =
            richness.or(self.given.as_ref().map(|_| Richness::Typical)).unwrap_or_default();
        let board = if let Some(given) = self.given {
            in_play::refuse(&given, context)?;
            given
        } else {
            let language = language.unwrap_or(context.language);
            boards::make(shape, richness, language, context.resources, &mut context.rng)?
        };
        let mode = Practising { richness, ..Practising::default() };
        Ok(Effect::start(Practice::in_chat(board, seconds, mode, context)))
    }
}
