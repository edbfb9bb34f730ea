//! The nets that the bot plays by: those embedded in the binary, or an operator's own.

use std::sync::OnceLock;

use super::ultimate::{UnfitNet, ValueNet};
use crate::neural::{Net, Shape};

/// What a net is for, which also names its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetRole {
    /// Easy: from a board to the board after the move.
    Oxo,
    /// Medium: from a line to its urgency.
    Value,
    /// Medium: from a line to the line after the move.
    Move,
    /// Hard: from the board after a move to its worth.
    Td,
    /// Every level of ultimate: from a position to its worth.
    Ultimate,
}

/// Why a net, or the table that it would learn from, cannot take a role.
#[derive(Debug, PartialEq, Eq)]
pub enum UnusableNet {
    Shape {
        found: Shape,
        needed: Shape,
    },
    /// Its weights are so large that a sum may not be finite.
    Overflows,
    ForUltimate(UnfitNet),
}

/// A net for each role. An embedded one is read on first use, unless it has been replaced.
#[derive(Debug, Default)]
pub struct Nets {
    oxo: OnceLock<Net>,
    value: OnceLock<Net>,
    line_move: OnceLock<Net>,
    td: OnceLock<Net>,
    ultimate: OnceLock<ValueNet>,
}

impl NetRole {
    pub const ALL: [Self; 5] = [Self::Oxo, Self::Value, Self::Move, Self::Td, Self::Ultimate];

    pub fn net_file(self) -> String {
        format!("{}.net", self.stem())
    }

    pub fn table_file(self) -> String {
        format!("{}.dat", self.stem())
    }

    /// Whether a net or a table of this shape can serve.
    pub fn check_shape(self, found: Shape) -> Result<(), UnusableNet> {
        let (inputs, outputs) = match self {
            Self::Oxo => (9, 9),
            Self::Value => (3, 1),
            Self::Move => (3, 3),
            Self::Td => (18, 1),
            Self::Ultimate => (ValueNet::INPUTS, 1),
        };
        let needed = Shape { inputs, outputs };
        if found == needed {
            return Ok(());
        }
        Err(UnusableNet::Shape { found, needed })
    }

    fn stem(self) -> &'static str {
        match self {
            Self::Oxo => "oxo",
            Self::Value => "value",
            Self::Move => "move",
            Self::Td => "td",
            Self::Ultimate => "ultimate",
        }
    }
}

impl Nets {
    /// Plays by `net` in place of the embedded one.
    ///
    /// # Errors
    ///
    /// If the net cannot take the role. Nothing changes then.
    pub fn replace(&mut self, role: NetRole, net: Net) -> Result<(), UnusableNet> {
        role.check_shape(net.shape())?;
        if net.can_overflow() {
            return Err(UnusableNet::Overflows);
        }
        match role {
            NetRole::Oxo => self.oxo = net.into(),
            NetRole::Value => self.value = net.into(),
            NetRole::Move => self.line_move = net.into(),
            NetRole::Td => self.td = net.into(),
            NetRole::Ultimate => {
                self.ultimate = ValueNet::try_from(&net).map_err(UnusableNet::ForUltimate)?.into();
            }
        }
        Ok(())
    }

    pub fn oxo(&self) -> &Net {
        self.oxo.get_or_init(|| embedded(include_str!("../../../../nets/oxo.net")))
    }

    pub fn value(&self) -> &Net {
        self.value.get_or_init(|| embedded(include_str!("../../../../nets/value.net")))
    }

    pub fn line_move(&self) -> &Net {
        self.line_move.get_or_init(|| embedded(include_str!("../../../../nets/move.net")))
    }

    pub fn td(&self) -> &Net {
        self.td.get_or_init(|| embedded(include_str!("../../../../nets/td.net")))
    }

    pub fn ultimate(&self) -> &ValueNet {
        self.ultimate.get_or_init(|| {
            let net = embedded(include_str!("../../../../nets/ultimate.net"));
            ValueNet::try_from(&net).expect("the embedded net has the layers of a value net")
        })
    }
}

fn embedded(file: &str) -> Net {
    file.parse().expect("an embedded net reads")
}
