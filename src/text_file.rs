//! Reads the text that people save or pipe in, whichever editor wrote it, up to a stated size.
//!
//! The text has no byte order marks, and its lines end with `\n`.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;
use std::str::FromStr;
use std::{fmt, mem};

use encoding_rs::{DecoderResult, UTF_8};
use infer::MatcherType;

/// The most bytes that some kind of input may have.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    bytes: usize,
    /// Ends the sentence "It is over 1 MB, the limit for …".
    subject: &'static str,
}

impl Limit {
    pub const fn kilobytes(count: usize, subject: &'static str) -> Self {
        Self { bytes: count * 1000, subject }
    }

    pub const fn megabytes(count: usize, subject: &'static str) -> Self {
        Self::kilobytes(count * 1000, subject)
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (count, unit) = match self.bytes / 1000 {
            kilobytes if kilobytes.is_multiple_of(1000) => (kilobytes / 1000, "MB"),
            kilobytes => (kilobytes, "KB"),
        };
        write!(formatter, "{count} {unit}, the limit for {}", self.subject)
    }
}

/// An encoding that the user named, by one of the labels that web pages use.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
            .map(Self)
            .ok_or("expected an encoding such as windows-1251, windows-1252, koi8-r or iso-8859-9")
    }
}

impl TryFrom<String> for Encoding {
    type Error = &'static str;

    fn try_from(label: String) -> Result<Self, Self::Error> {
        label.parse()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot read {name}: {cause}")]
pub struct ReadError {
    name: String,
    cause: Cause,
}

impl ReadError {
    /// An encoding to give as an example, if naming one could help.
    pub fn encoding_to_suggest(&self) -> Option<&'static str> {
        match self.cause {
            Cause::NotText { .. } => Some("windows-1251"),
            Cause::ZeroBytes => Some("utf-16le"),
            _ => None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is over {0}")]
    TooLarge(Limit),
    #[error("line {line} is over {limit}")]
    LineTooLong { line: usize, limit: Limit },
    #[error("line {line} is not {encoding} text; save it as UTF-8")]
    NotText { line: usize, encoding: &'static str },
    #[error("it has zero bytes, as UTF-16 with no byte order mark does; save it as UTF-8")]
    ZeroBytes,
    #[error("it is compressed, as a .{0} file; unpack it first")]
    Compressed(&'static str),
    #[error("it is a .{0} file; save it as plain text")]
    Document(&'static str),
}

const STANDARD_INPUT: &str = "standard input";

/// A whole file in UTF-8, or in what its byte order mark says.
pub fn read(path: &Path, limit: Limit) -> Result<String, ReadError> {
    read_in(path, None, limit)
}

pub fn read_in(path: &Path, encoding: Option<Encoding>, limit: Limit) -> Result<String, ReadError> {
    let bytes = read_bytes(path, limit)?;
    decode(&bytes, encoding).map_err(|cause| ReadError { name: path.display().to_string(), cause })
}

pub fn read_bytes(path: &Path, limit: Limit) -> Result<Vec<u8>, ReadError> {
    let bytes = File::open(path).map_err(Cause::from).and_then(|file| take(file, limit));
    bytes.map_err(|cause| ReadError { name: path.display().to_string(), cause })
}

pub fn read_standard_input(limit: Limit) -> Result<String, ReadError> {
    let text = take(io::stdin(), limit).and_then(|bytes| decode(&bytes, None));
    text.map_err(|cause| ReadError { name: STANDARD_INPUT.into(), cause })
}

fn take(source: impl Read, limit: Limit) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    source.take(limit.bytes as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit.bytes { Err(Cause::TooLarge(limit)) } else { Ok(bytes) }
}

pub fn decode(bytes: &[u8], encoding: Option<Encoding>) -> Result<String, Cause> {
    let mut decoder = Decoder::new(bytes, encoding);
    let text = decoder.decode(bytes, true);
    match text.find(NOT_TEXT) {
        Some(fault) => Err(decoder.not_text(text[..fault].matches('\n').count() + 1)),
        None => Ok(text),
    }
}

/// No text holds a NUL, so it also stands for bytes that do not decode.
const NOT_TEXT: char = '\0';

struct Decoder {
    inner: encoding_rs::Decoder,
    /// A `\r\n` may be split between two pieces of a stream.
    after_return: bool,
    /// What the first bytes show. It is believed only once they have failed to decode.
    format: Option<infer::Type>,
    has_zero_bytes: bool,
}

impl Decoder {
    /// A byte order mark overrules `encoding`.
    fn new(start: &[u8], encoding: Option<Encoding>) -> Self {
        let inner = encoding.map_or(UTF_8, |Encoding(named)| named).new_decoder();
        Self {
            inner,
            after_return: false,
            format: infer::get(start),
            has_zero_bytes: start.contains(&0),
        }
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool) -> String {
        let room = self.inner.max_utf8_buffer_length_without_replacement(bytes.len());
        let mut text = String::with_capacity(room.unwrap_or_default());
        let (result, _) =
            self.inner.decode_to_string_without_replacement(bytes, &mut text, is_last);
        if result != DecoderResult::InputEmpty {
            text.extend([NOT_TEXT, '\n']);
        }
        if !text.is_empty()
            && mem::replace(&mut self.after_return, text.ends_with('\r'))
            && text.starts_with('\n')
        {
            text.remove(0);
        }
        // Files that were joined together have a mark at each seam.
        for (written, plain) in [("\u{feff}", ""), ("\r\n", "\n"), ("\r", "\n")] {
            if text.contains(written) {
                text = text.replace(written, plain);
            }
        }
        text
    }

    fn not_text(&self, line: usize) -> Cause {
        let encoding = self.inner.encoding();
        match self.format.map(|format| (format.matcher_type(), format.extension())) {
            Some((_, name @ ("gz" | "zip" | "bz2" | "xz" | "zst" | "7z" | "rar" | "lz4"))) => {
                Cause::Compressed(name)
            }
            Some((MatcherType::Archive | MatcherType::Doc, name)) => Cause::Document(name),
            _ if self.has_zero_bytes && encoding.is_ascii_compatible() => Cause::ZeroBytes,
            _ => Cause::NotText { line, encoding: encoding.name() },
        }
    }
}

/// The lines of a stream of any length, each as soon as it has arrived. It ends after an error.
pub struct Lines {
    name: String,
    /// `None` once it is used up.
    source: Option<Box<dyn BufRead + Send>>,
    line_limit: Limit,
    decoder: Option<Decoder>,
    text: String,
    /// Where the next line starts in `text`, and its number.
    start: usize,
    number: usize,
}

impl Lines {
    pub fn of_file(path: &Path, line_limit: Limit) -> Result<Self, ReadError> {
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) => Ok(Self::new(name, file, line_limit)),
            Err(error) => Err(ReadError { name, cause: error.into() }),
        }
    }

    pub fn of_standard_input(line_limit: Limit) -> Self {
        Self::new(STANDARD_INPUT.into(), io::stdin(), line_limit)
    }

    fn new(name: String, source: impl Read + Send + 'static, line_limit: Limit) -> Self {
        let source = Some(Box::new(io::BufReader::new(source)) as _);
        Self { name, source, line_limit, decoder: None, text: String::new(), start: 0, number: 1 }
    }

    fn next_line(&mut self) -> Result<Option<String>, Cause> {
        let (line, limit) = (self.number, self.line_limit);
        loop {
            let rest = &self.text[self.start..];
            let end = rest.find('\n');
            if end.unwrap_or(rest.len()) > limit.bytes {
                return Err(Cause::LineTooLong { line, limit });
            }
            if let Some(end) = end {
                let text = rest[..end].to_owned();
                (self.start, self.number) = (self.start + end + 1, line + 1);
                return match &self.decoder {
                    Some(decoder) if text.contains(NOT_TEXT) => Err(decoder.not_text(line)),
                    _ => Ok(Some(text)),
                };
            }
            if !self.read_more()? {
                return Ok(None);
            }
        }
    }

    /// Whether there was more. The last line gets a line break if it lacks one.
    fn read_more(&mut self) -> io::Result<bool> {
        let Some(source) = &mut self.source else { return Ok(false) };
        let bytes = source.fill_buf()?;
        let count = bytes.len();
        let decoder = self.decoder.get_or_insert_with(|| Decoder::new(bytes, None));
        self.text.drain(..mem::take(&mut self.start));
        self.text.push_str(&decoder.decode(bytes, count == 0));
        source.consume(count);
        if count == 0 {
            self.source = None;
            self.text.extend((!self.text.is_empty()).then_some('\n'));
        }
        Ok(true)
    }
}

impl Iterator for Lines {
    type Item = Result<String, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.next_line().map_err(|cause| {
            (self.source, self.start) = (None, self.text.len());
            ReadError { name: self.name.clone(), cause }
        });
        line.transpose()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use proptest::prelude::*;

    use super::*;

    const SMALL: Limit = Limit::kilobytes(1, "a test");

    /// The bytes arrive in two pieces.
    fn lines(bytes: &[u8], split: usize) -> Result<Vec<String>, String> {
        let (first, second) = bytes.split_at(split);
        let source = Cursor::new(first.to_vec()).chain(Cursor::new(second.to_vec()));
        let lines: Result<_, _> = Lines::new("it".into(), source, SMALL).collect();
        lines.map_err(|error| error.cause.to_string())
    }

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        for text in ["tea\n\nışık\n", "стол\nрека"] {
            for mark in ["", "\u{feff}"] {
                for newline in ["\n", "\r\n", "\r"] {
                    let saved = format!("{mark}{}", text.replace('\n', newline));
                    let little = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
                    let big = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
                    let utf_16 = [little, big].into_iter().filter(|_| !mark.is_empty());
                    for bytes in utf_16.chain([saved.into_bytes()]) {
                        assert_eq!(decode(&bytes, None).unwrap(), text);
                        for split in 2..bytes.len() {
                            assert!(lines(&bytes, split).unwrap().iter().eq(text.lines()));
                        }
                    }
                }
            }
        }
    }

    #[test]
    fn another_encoding_is_refused_by_line_unless_it_is_named() {
        for (bytes, fault) in [
            (&b"tea\ncaf\xe9\n"[..], "line 2 is not UTF-8 text"),
            (b"\xff\xfea\0\n\0b", "line 2 is not UTF-16LE text"),
            (b"\xff\xfe\0\0a\0\0\0", "line 1 is not UTF-16LE text"),
        ] {
            assert!(decode(bytes, None).unwrap_err().to_string().starts_with(fault));
            assert!(lines(bytes, 0).unwrap_err().starts_with(fault));
        }
        assert_eq!(decode(b"caf\xe9", "latin1".parse().ok()).unwrap(), "café");
    }

    #[test]
    fn what_is_no_marked_text_is_named_for_what_it_is() {
        let unmarked = b"t\0e\0a\0\n\0";
        assert!(matches!(decode(unmarked, None), Err(Cause::ZeroBytes)));
        assert_eq!(decode(unmarked, "utf-16le".parse().ok()).unwrap(), "tea\n");
        for encoding in [None, "latin1".parse().ok()] {
            let gzip = decode(b"\x1f\x8b\x08\0\0\0\0\0", encoding);
            assert!(matches!(gzip, Err(Cause::Compressed("gz"))));
        }
        assert!(matches!(decode(b"%PDF-1.7\n\xe2\xe3", None), Err(Cause::Document("pdf"))));
        assert_eq!(decode(b"BZh\n", None).unwrap(), "BZh\n");
    }

    #[test]
    fn endless_input_is_refused_by_its_limit() {
        assert_eq!(take(io::repeat(b'a').take(1000), SMALL).unwrap().len(), 1000);
        let fault = take(io::repeat(0), SMALL).unwrap_err().to_string();
        assert_eq!(fault, "it is over 1 KB, the limit for a test");

        let lines = Lines::new("it".into(), b"one\n".chain(io::repeat(0)), SMALL);
        let read: Vec<_> = lines.map(|line| line.unwrap_or_else(|it| it.to_string())).collect();
        assert!(read.last().unwrap().ends_with("is over 1 KB, the limit for a test"), "{read:?}");
    }

    proptest! {
        #[test]
        fn any_bytes_give_clean_text_or_an_error(bytes: Vec<u8>) {
            let text = decode(&bytes, None).ok();
            let is_clean = !text.iter().any(|text| text.contains(['\r', '\0', '\u{feff}']));
            prop_assert!(is_clean);
            let whole = text.map(|text| text.lines().map(String::from).collect());
            prop_assert_eq!(lines(&bytes, 0).ok(), whole);
        }
    }
}
