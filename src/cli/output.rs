//! Prints a result as text or as JSON.

use std::io::{self, Write};

use serde::Serialize;

use crate::chat::Text;

#[derive(clap::Args)]
pub struct Output {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Output {
    pub fn print(
        &self,
        json: &impl Serialize,
        lines: impl IntoIterator<Item = Text>,
    ) -> anyhow::Result<()> {
        let mut out = io::BufWriter::new(io::stdout().lock());
        if self.json {
            writeln!(out, "{}", serde_json::to_string(json)?)?;
        } else {
            lines
                .into_iter()
                .try_for_each(|line| writeln!(out, "{}", line.to_string().trim_end()))?;
        }
        Ok(out.flush()?)
    }
}
