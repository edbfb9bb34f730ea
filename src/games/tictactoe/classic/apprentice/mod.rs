//! The apprentice in chat: each server's memory of it, its command, and what it says of itself.

mod command;
mod view;

pub use self::command::ApprenticeCommand;
pub use self::view::describe;
use crate::game_api::{Memory, Resources, Versioned};
use crate::games::tictactoe::rules::classic::apprentice::{Apprentice, ApprenticeLesson};

impl Memory for Apprentice {
    const KIND: &'static str = "tictactoe-apprentice";

    type Lesson = ApprenticeLesson;

    fn learn(&mut self, lessons: Vec<ApprenticeLesson>, _: &Resources) {
        self.study(&lessons);
    }
}

impl Versioned for Apprentice {
    const VERSION: u32 = 1;
}

impl Versioned for ApprenticeLesson {
    const VERSION: u32 = 1;
}
