//! Reads a `.net` file. Its counts are only ever compared with what is there, and never decide how
//! much is allocated.

use std::str::FromStr;

use super::VERSION;
use crate::neural::activation::Activation;
use crate::neural::network::{Link, Neuron};
use crate::neural::number::excerpt;
use crate::neural::{Net, NotANumber, Shape, read_number};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    #[error("it must start with {VERSION}, as FANN's floating-point nets do, not {0:?}")]
    Version(String),
    #[error("it has no {0} line, so it may be cut short")]
    Missing(&'static str),
    #[error("it has more than one {0} line")]
    Repeated(&'static str),
    #[error("{0}: {1:?} is cut short or malformed")]
    Malformed(&'static str, String),
    #[error("{0}: {1}")]
    Number(&'static str, NotANumber),
    #[error("it is cut short or damaged: {key} lists {found}, where there should be {promised}")]
    Count { key: &'static str, promised: usize, found: usize },
    #[error("layer_sizes must have an input layer, an output layer, and neurons in every layer")]
    Layers,
    #[error("{0}={1} is not supported")]
    Unsupported(&'static str, usize),
    #[error("neuron {neuron} has activation function {number}, and FANN's are 0 to 17")]
    Activation { neuron: usize, number: usize },
    #[error("neuron {neuron} reads neuron {from}, which is not in an earlier layer")]
    Backwards { neuron: usize, from: usize },
}

impl FromStr for Net {
    type Err = NetError;

    fn from_str(text: &str) -> Result<Self, NetError> {
        let version = text.trim().lines().next().unwrap_or("").trim();
        if version != VERSION {
            return Err(NetError::Version(excerpt(version)));
        }
        Field::setting(text, "scale_included", 0)?;
        let is_shortcut = Field::setting(text, "network_type", 1)? == 1;
        let sizes = layer_sizes(text)?;

        // Of a shortcut net's layers only the first ends in a bias.
        let last_bias = usize::from(!is_shortcut);
        let shape = match sizes[..] {
            [first, .., last] if first > 1 && last > last_bias && !sizes.contains(&0) => {
                Shape { inputs: first - 1, outputs: last - last_bias }
            }
            _ => return Err(NetError::Layers),
        };
        let mut neurons = neurons(text, &sizes)?;
        Ok(Self {
            shape,
            neurons: neurons.drain(shape.inputs..neurons.len() - last_bias).collect(),
        })
    }
}

fn layer_sizes(text: &str) -> Result<Vec<usize>, NetError> {
    let (layers, sizes) =
        (Field::require(text, "num_layers")?, Field::require(text, "layer_sizes")?);
    let listed = sizes.value.split_whitespace().map(|size| sizes.whole(size));
    sizes.counted(listed.collect::<Result<_, _>>()?, [layers.whole(layers.value)?])
}

/// Every neuron in the file. An input reads as a bias, since neither has connections.
fn neurons(text: &str, sizes: &[usize]) -> Result<Vec<Neuron>, NetError> {
    let field = Field::require(text, "neurons")?;
    let listed = field.tuples(|[links, function, steepness]| {
        Ok((field.whole(links)?, field.whole(function)?, field.number(steepness)?))
    })?;
    let listed = field.counted(listed, sizes.iter().copied())?;

    let field = Field::require(text, "connections")?;
    let links = field.tuples(|[source, weight]| {
        Ok(Link { source: field.whole(source)?, weight: field.number(weight)? })
    })?;
    let mut links = field.counted(links, listed.iter().map(|&(links, ..)| links))?.into_iter();

    let (mut listed, mut neurons) = (listed.into_iter(), Vec::new());
    for &size in sizes {
        let layer_start = neurons.len();
        for (count, number, steepness) in listed.by_ref().take(size) {
            let neuron = neurons.len();
            let links: Vec<_> = links.by_ref().take(count).collect();
            if let Some(link) = links.iter().find(|link| link.source >= layer_start) {
                return Err(NetError::Backwards { neuron, from: link.source });
            }
            let activation = Activation::from_number(number);
            neurons.push(match activation {
                _ if links.is_empty() => Neuron::Bias,
                Some(activation) => Neuron::Summing { links, activation, steepness },
                None => return Err(NetError::Activation { neuron, number }),
            });
        }
    }
    Ok(neurons)
}

/// Only a comma and a space part two values: a comma alone is decimal. A large net has 100,000
/// tuples, for which `split` would spend most of the time setting up its search.
fn values<const N: usize>(mut tuple: &str) -> Option<[&str; N]> {
    let separator = |text: &str| text.as_bytes().windows(2).position(|pair| pair == b", ");
    let mut values = [""; N];
    for value in &mut values[..N - 1] {
        let (first, rest) = tuple.split_at(separator(tuple)?);
        (*value, tuple) = (first.trim(), &rest[2..]);
    }
    values[N - 1] = tuple.trim();
    separator(tuple).is_none().then_some(values)
}

/// One `key=value` line.
struct Field<'a> {
    key: &'static str,
    value: &'a str,
}

impl<'a> Field<'a> {
    fn find(text: &'a str, key: &'static str) -> Result<Option<Self>, NetError> {
        // A list's key goes on to name its columns.
        let mut found = text
            .lines()
            .filter_map(|line| line.split_once('='))
            .filter(|(name, _)| name.split_whitespace().next() == Some(key))
            .map(|(_, value)| Self { key, value: value.trim() });
        match (found.next(), found.next()) {
            (field, None) => Ok(field),
            _ => Err(NetError::Repeated(key)),
        }
    }

    fn require(text: &'a str, key: &'static str) -> Result<Self, NetError> {
        Self::find(text, key)?.ok_or(NetError::Missing(key))
    }

    /// A setting that is 0 unless given.
    fn setting(text: &'a str, key: &'static str, highest: usize) -> Result<usize, NetError> {
        let value = Self::find(text, key)?.map_or(Ok(0), |field| field.whole(field.value))?;
        if value <= highest { Ok(value) } else { Err(NetError::Unsupported(key, value)) }
    }

    /// Reads `(a, b) (c, d)`.
    fn tuples<T, const N: usize>(
        &self,
        read: impl Fn([&str; N]) -> Result<T, NetError>,
    ) -> Result<Vec<T>, NetError> {
        let tuples = self.value.split_inclusive(')').map(|tuple| {
            let inside = tuple.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
            read(inside.and_then(values).ok_or_else(|| self.malformed(tuple))?)
        });
        tuples.collect()
    }

    /// The items, if there are as many as the `counts` add up to.
    fn counted<T>(
        &self,
        items: Vec<T>,
        counts: impl IntoIterator<Item = usize>,
    ) -> Result<Vec<T>, NetError> {
        let (promised, found) = (counts.into_iter().fold(0, usize::saturating_add), items.len());
        if found == promised {
            Ok(items)
        } else {
            Err(NetError::Count { key: self.key, promised, found })
        }
    }

    fn whole(&self, word: &str) -> Result<usize, NetError> {
        word.parse().map_err(|_| self.malformed(word))
    }

    fn number(&self, word: &str) -> Result<f32, NetError> {
        read_number(word).map_err(|cause| NetError::Number(self.key, cause))
    }

    fn malformed(&self, part: &str) -> NetError {
        NetError::Malformed(self.key, excerpt(part.trim()))
    }
}
