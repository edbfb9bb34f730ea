//! Turns the many ways to write a letter, a hole or a line break into one.

use unicode_normalization::UnicodeNormalization;

/// Runs of A to Z that Unicode's compatibility forms leave alone: white letters in circles, white
/// letters in squares, and the regional indicators that Discord shows as letter emoji.
const EMOJI_ALPHABETS: [u32; 3] = [0x1f150, 0x1f170, 0x1f1e6];
const SMALL_CAPITALS: &str = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ";

/// Emoji as Discord copies them. Every `:regional_indicator_x:` is added to these.
const EMOJI_NAMES: [(&str, &str); 6] = [
    (":black_large_square:", "."),
    (":white_large_square:", "."),
    (":blue_square:", "."),
    (":green_square:", "."),
    (":brown_square:", "."),
    (":o2:", "O"),
];

pub fn make_plain(pasted: &str) -> String {
    let mut text = without_color_codes(pasted).replace("\r\n", "\n");
    if text.contains("</") || text.to_lowercase().contains("<br") {
        text = without_html(&text);
    }
    if text.contains(':') {
        for letter in 'a'..='z' {
            text = text.replace(&format!(":regional_indicator_{letter}:"), &letter.to_string());
        }
        text = EMOJI_NAMES.iter().fold(text, |text, (name, plain)| text.replace(name, plain));
    }
    // A line break that reached us as two characters, and İ after a lower-casing outside Turkey.
    let text = text.replace("\\r\\n", "\n").replace("\\n", "\n").replace("i\u{307}", "İ");
    text.chars().filter(|&c| !is_invisible(c)).nfkc().map(plain).collect()
}

/// A tag that ends a line or a row becomes a line break, and any other is dropped.
fn without_html(html: &str) -> String {
    // The cells of a table may each be on a line of their own.
    let html = if html.contains("</tr>") { &html.replace('\n', "") } else { html };
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let Some((tag, rest)) = piece.split_once('>') else {
            text.extend(["<", piece]);
            continue;
        };
        let ends_line = ["br", "/tr", "/p", "/div", "/li"]
            .contains(&tag.trim_end_matches([' ', '/']).to_lowercase().as_str());
        text.extend([if ends_line { "\n" } else { "" }, rest]);
    }
    text.replace("&nbsp;", " ").replace("\n\n", "\n")
}

/// How many of a server's own emoji the text has, as `<:name:id>` or as `:a_name:`. Their names
/// need not say what they show.
pub fn custom_emoji(text: &str) -> usize {
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let pieces: Vec<&str> = text.split(':').collect();
    let is_emoji = |around: &&[&str]| {
        let has_id = around[0].ends_with('<') || around[0].ends_with("<a");
        around[1].chars().all(is_part) && (has_id || around[1].contains('_'))
    };
    pieces.windows(3).filter(is_emoji).count()
}

/// Drops the escape sequences of `ansi` code blocks and terminals.
fn without_color_codes(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().unwrap_or_default();
    let is_setting = |c: char| c.is_ascii_digit() || c == ';';
    let rest =
        parts.map(|part| part.trim_start_matches(is_setting).strip_prefix('m').unwrap_or(part));
    [first].into_iter().chain(rest).collect()
}

fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
    )
}

fn plain(character: char) -> char {
    if character.is_ascii_graphic() {
        return character;
    }
    let place = EMOJI_ALPHABETS
        .iter()
        .filter_map(|&first| u32::from(character).checked_sub(first))
        .map(|place| place as usize)
        .chain(SMALL_CAPITALS.chars().position(|capital| capital == character))
        .find(|&place| place < 26);
    if let Some(letter) = place.and_then(|place| ('a'..='z').nth(place)) {
        return letter;
    }
    match character {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => '\t',
        '│' | '┃' | '║' | '¦' | '┆' | '┊' => '|',
        // The rest of box drawing, which only ever rules a line.
        '\u{2500}'..='\u{257f}' => '=',
        '‐'..='―' | '−' => '-',
        '∙' | '⋅' | '・' => '·',
        '■' | '□' | '▪' | '▫' | '◻' | '◼' | '◽' | '◾' | '⬛' | '⬜' | '█' | '░' | '🟥'..='🟫' => {
            '.'
        }
        '“' | '”' | '„' | '«' | '»' | '‘' | '’' => '"',
        '、' | '،' => ',',
        '⁄' | '∕' => '/',
        // Braille's blank is what people use for a space that Discord will not trim.
        _ if character.is_whitespace() || character == '\u{2800}' => ' ',
        _ => character,
    }
}
