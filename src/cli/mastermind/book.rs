//! `parlor book`.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::builder::PossibleValuesParser;
use indicatif::ProgressBar;

use crate::games::mastermind::rules::book_search;
use crate::games::mastermind::rules::pegs::BOOKS;

#[derive(clap::Args)]
pub struct Arguments {
    /// The books to make [default: all]
    #[arg(value_name = "NAME", value_parser = PossibleValuesParser::new(BOOKS.iter().map(|it| it.name)))]
    names: Vec<String>,
    /// The folder to write them to; the bot is built with those in `books`
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn execute(Arguments { names, out }: &Arguments) -> anyhow::Result<()> {
    fs::create_dir_all(out).with_context(|| format!("cannot make the folder {}", out.display()))?;
    for book in
        BOOKS.iter().filter(|book| names.is_empty() || names.iter().any(|it| it == book.name))
    {
        let progress = ProgressBar::new_spinner().with_message(book.name);
        let text = book_search::make(book, || progress.tick());
        progress.finish_and_clear();

        let text = text.with_context(|| {
            format!("the search for {} overran its limit of guesses", book.name)
        })?;
        let path = out.join(book.name).with_extension("txt");
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
