//! Reads nets and tables from an operator's files.

use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::str::FromStr;

use crate::chat::{Refusal, Text, text};
use crate::config::Config;
use crate::games::tictactoe::rules::classic::levels::TrainingFile;
use crate::games::tictactoe::rules::{NetRole, Nets, UnusableNet};
use crate::neural::{Net, TrainingTable};
use crate::text_file::{self, Limit};

const NET_LIMIT: Limit = Limit::megabytes(64, "a net");
pub const TABLE_LIMIT: Limit = Limit::megabytes(64, "a table");

/// The embedded nets, but for those in the config's folder. It need not hold them all.
pub fn nets(config: &Config) -> anyhow::Result<Nets> {
    let mut nets = Nets::default();
    let Some(folder) = &config.tictactoe.nets else { return Ok(nets) };
    let unreadable = |cause| bad_file(folder, Text::data(cause));
    let mut has_a_net = false;
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        if let Some(role) = NetRole::ALL.into_iter().find(|role| path.ends_with(role.net_file())) {
            nets.replace(role, read_net(&path)?).map_err(|cause| unusable(&path, cause))?;
            has_a_net = true;
        } else if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("net")) {
            tracing::warn!(file = %path.display(), "no level plays by a net of this name");
        }
    }
    if !has_a_net {
        let names = Text::join(NetRole::ALL.map(NetRole::net_file).map(Text::Data), ", ");
        return Err(bad_file(folder, text!("tictactoe-no-nets", names = names)).into());
    }
    Ok(nets)
}

/// A net of any shape.
pub fn read_net(path: &Path) -> Result<Net, Refusal> {
    read(path, NET_LIMIT).map(|(net, _)| net)
}

pub fn read_table(folder: &Path, role: NetRole) -> Result<TrainingFile, Refusal> {
    let path = folder.join(role.table_file());
    let (table, text): (TrainingTable, _) = read(&path, TABLE_LIMIT)?;
    role.check_shape(table.shape()).map_err(|cause| unusable(&path, cause))?;
    Ok(TrainingFile { role, table, text })
}

fn read<T: FromStr<Err: Display>>(path: &Path, limit: Limit) -> Result<(T, String), Refusal> {
    let text = text_file::read(path, limit).map_err(Text::data)?;
    Ok((text.parse().map_err(|cause| bad_file(path, Text::data(cause)))?, text))
}

fn unusable(path: &Path, cause: UnusableNet) -> Refusal {
    let cause = match cause {
        UnusableNet::Shape { found, needed } => {
            text!("tictactoe-wrong-shape", found = Text::data(found), needed = Text::data(needed))
        }
        UnusableNet::Overflows => text!("tictactoe-net-overflows"),
        UnusableNet::ForUltimate(unfit) => Text::data(unfit),
    };
    bad_file(path, cause)
}

fn bad_file(path: &Path, cause: Text) -> Refusal {
    text!("tictactoe-bad-file", file = Text::data(path.display()), cause = cause).into()
}
