//! Reads the text files that people save, whichever editor saved them.

use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {cause}", path.display())]
pub struct ReadError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {line} is neither UTF-8 nor UTF-16; save it as UTF-8")]
    Encoding { line: usize },
}

pub fn read(path: &Path) -> Result<String, ReadError> {
    let text = fs::read(path).map_err(Cause::from).and_then(|bytes| decode(&bytes));
    text.map_err(|cause| ReadError { path: path.to_owned(), cause })
}

/// Decodes UTF-8 or UTF-16, drops byte order marks, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Cause> {
    let (text, whole) = match utf16_order(bytes) {
        Some(unit) => {
            let (pairs, odd_byte) = bytes.as_chunks();
            let units = pairs.iter().copied().map(unit);
            let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
            let whole = odd_byte.is_empty() && text.encode_utf16().count() == pairs.len();
            (text, whole)
        }
        None => bytes.utf8_chunks().next().map_or((String::new(), true), |chunk| {
            (chunk.valid().to_owned(), chunk.invalid().is_empty())
        }),
    };
    // Files that were joined together have a mark at each seam.
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    let (before_fault, after_nul) = text.split_at(text.find('\0').unwrap_or(text.len()));
    if whole && after_nul.is_empty() {
        Ok(text)
    } else {
        Err(Cause::Encoding { line: before_fault.matches('\n').count() + 1 })
    }
}

fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    // Without a mark, UTF-16 shows by its high bytes: 0 to 4 for Latin and Cyrillic letters,
    // which are control codes that no UTF-8 text holds.
    let mostly_high_bytes = |offset| {
        let high = bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte <= 4);
        high.count() > bytes.len() / 4
    };
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ if mostly_high_bytes(1) => Some(u16::from_le_bytes),
        _ if mostly_high_bytes(0) => Some(u16::from_be_bytes),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        for text in ["tea\nışık\n", "стол\nрека"] {
            for mark in ["", "\u{feff}"] {
                for newline in ["\n", "\r\n", "\r"] {
                    let saved = format!("{mark}{}", text.replace('\n', newline));
                    let little = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
                    let big = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
                    for bytes in [little, big, saved.into_bytes()] {
                        assert_eq!(decode(&bytes).unwrap(), text);
                    }
                }
            }
        }
    }

    #[test]
    fn another_encoding_is_refused_by_line() {
        assert!(matches!(decode(b"tea\ncaf\xe9\n"), Err(Cause::Encoding { line: 2 })));
        assert!(matches!(decode(b"\xff\xfea\0\n\0b"), Err(Cause::Encoding { line: 2 })));
        assert!(matches!(decode(b"\xff\xfe\0\0a\0\0\0"), Err(Cause::Encoding { line: 1 })));
    }

    proptest! {
        #[test]
        fn any_bytes_give_clean_text_or_an_error(bytes: Vec<u8>) {
            let is_clean = !decode(&bytes).unwrap_or_default().contains(['\r', '\0', '\u{feff}']);
            prop_assert!(is_clean);
        }
    }
}
