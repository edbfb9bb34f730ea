//! Finds the grid among titles, remarks, list markers and the rest of a pasted message.

use crate::games::wordhunt::rules::board::SIDES;

/// Words that introduce a board, and so are not mistaken for a row that is as long.
const TITLE_WORDS: [&str; 17] = [
    "board", "boggle", "game", "grid", "here", "hunt", "letters", "line", "row", "rows", "solve",
    "the", "this", "tiles", "word", "поле", "tahta",
];

/// Discord hides a language's name that comes straight after a fence.
const CODE_TAGS: [&str; 27] = [
    "ansi",
    "bash",
    "c",
    "cpp",
    "cs",
    "css",
    "csv",
    "diff",
    "fix",
    "go",
    "ini",
    "java",
    "js",
    "json",
    "markdown",
    "md",
    "plain",
    "plaintext",
    "py",
    "python",
    "rust",
    "sh",
    "shell",
    "text",
    "tsv",
    "txt",
    "yaml",
];

#[derive(Default)]
pub struct Excerpt<'a> {
    /// Its lines, with an empty one wherever a blank line, a rule or a title stood among them.
    pub grid: String,
    /// Whole lines that were left out, as titles or remarks.
    pub prose: Vec<&'a str>,
    /// What was left out before a colon on a line of the grid.
    pub labels: Vec<&'a str>,
    /// Rows and columns, from a line such as `4 4` or `5x5` above the grid.
    pub stated_size: Option<(usize, usize)>,
    /// Whether its rows and columns are numbered, as the bot draws them.
    pub is_numbered: bool,
}

/// The text without its links, if it has any.
pub fn without_links(text: &str) -> Option<String> {
    let is_link = |word: &&str| word.contains("http://") || word.contains("https://");
    let words = || text.split_inclusive(char::is_whitespace);
    let kept = |word| if is_link(&word) { word.trim_start_matches(|c| c != '\n') } else { word };
    words().any(|word| is_link(&word)).then(|| words().map(kept).collect())
}

/// The contents of the code blocks or, if there are none, of the inline code; and what is around.
pub fn quotations(text: &str) -> (Vec<&str>, Vec<&str>) {
    let fence = if text.contains("```") { "```" } else { "`" };
    let mut around: Vec<&str> = text.split(fence).step_by(2).flat_map(str::lines).collect();
    let quoted = text.split(fence).skip(1).step_by(2).map(|block| match block.split_once('\n') {
        Some((tag, rest)) if CODE_TAGS.contains(&tag) => {
            around.push(tag);
            rest
        }
        _ => block,
    });
    (quoted.collect(), around)
}

pub fn find(text: &str) -> Excerpt<'_> {
    let mut excerpt = Excerpt::default();
    let mut lines: Vec<&str> = text.lines().map(without_quote_marks).collect();
    if let [line] = &mut lines[..] {
        *line = without_score(line);
    }
    // A spreadsheet may name its separator first.
    lines.retain(|line| line.trim().strip_prefix("sep=").is_none_or(|rest| rest.len() > 1));
    if let Some((rows, next_line)) = numbered_grid(&lines) {
        let prose = next_line.into_iter().collect();
        return Excerpt { grid: rows.join("\n"), prose, is_numbered: true, ..excerpt };
    }
    let mut kept = Vec::new();
    let mut after_break = false;
    for line in lines {
        let line = without_assignment(line);
        let (label, mut text) = if is_rule(line) { (None, "") } else { split_label(line) };
        if text.trim().is_empty() { &mut excerpt.prose } else { &mut excerpt.labels }.extend(label);
        // A rule under some rows could be a row of holes.
        excerpt.prose.extend((is_rule(line) && !kept.is_empty()).then_some(line));
        let square = text
            .trim()
            .parse()
            .ok()
            .filter(|side| SIDES.contains(side) && kept.is_empty() && label.is_none());
        let size = split_size(text).or(square.map(|side| ((side, side), "")));
        if let Some((size, rest)) = size.filter(|_| excerpt.stated_size.is_none()) {
            (excerpt.stated_size, text) = (Some(size), rest);
        }
        let is_blank = text.trim().is_empty();
        kept.extend((!is_blank).then_some(Line { text, after_break }));
        after_break = is_blank;
    }
    excerpt.prose.extend(take_remarks(&mut kept));
    drop_list_markers(&mut kept);
    for (index, Line { text, after_break }) in kept.into_iter().enumerate() {
        let gap = if after_break { "\n\n" } else { "\n" };
        excerpt.grid.extend([if index > 0 { gap } else { "" }, text]);
    }
    excerpt
}

#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    after_break: bool,
}

/// Solvers print a board with its figures: `oatrihpshtnrenei: 120`, or `120 oatrihpshtnrenei`.
fn without_score(line: &str) -> &str {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ':' | ',' | ';' | '=');
    let is_figure = |c: char| c.is_ascii_digit() || is_gap(c);
    let board = line.trim_end_matches(is_figure);
    let figures = &line[board.len()..];
    // A digit among tiles that stand apart is a slip.
    let is_among_tiles =
        words(board).all(|word| word.chars().count() < 3) && !figures.contains([':', '\t']);
    if figures.starts_with(is_gap) && figures.contains(char::is_numeric) && !is_among_tiles {
        return board;
    }
    match line.split_once(is_gap) {
        Some((score, board))
            if score.parse::<u64>().is_ok()
                && board.trim_start().starts_with(char::is_alphabetic)
                && !is_among_tiles
                && split_size(line).is_none() =>
        {
            board
        }
        _ => line,
    }
}

/// The value of `grid = [` or `char[][] board = new char[][] {`, from its bracket or quote.
fn without_assignment(line: &str) -> &str {
    match line.split_once('=') {
        Some((name, value))
            if name.contains(char::is_alphabetic) && !name.contains(['"', '\'']) =>
        {
            let data = value.find(['"', '\'']).unwrap_or(value.len());
            let is_opening = |c: char| "[({".contains(c);
            if value[..data].trim_end().ends_with(is_opening) || value[..data].trim().is_empty() {
                &value[data..]
            } else if value.trim_start().starts_with(is_opening) {
                value
            } else {
                line
            }
        }
        _ => line,
    }
}

/// Splits `4 4`, `5x5` or `4 x 5` from the start of a line.
fn split_size(line: &str) -> Option<((usize, usize), &str)> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((text[..text.len() - rest.len()].parse().ok()?, rest))
    }
    let (rows, rest) = number(line.trim_start())?;
    let (columns, rest) = number(rest.trim_start_matches([' ', '\t', ',', 'x', 'X', '×']))?;
    let stands_apart = rest.is_empty() || rest.starts_with([' ', '\t', ',']);
    (stands_apart && rows > 1 && columns > 1).then_some(((rows, columns), rest))
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

pub fn is_title_word(word: &str) -> bool {
    TITLE_WORDS.contains(&word.to_lowercase().as_str())
}

pub fn is_title(line: &str) -> bool {
    words(line).all(is_title_word)
}

fn without_quote_marks(line: &str) -> &str {
    if line.trim_start().starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line }
}

/// A line with no tiles: blank, the border of a table, or the arrows between two rows of a path.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "-=+|:_*~,;/\\\"[](){}←↑→↓↖↗↘↙".contains(c))
}

/// Rows numbered from 0 or 1 under a line that numbers or letters the columns, and the line after them.
fn numbered_grid<'a>(lines: &[&'a str]) -> Option<(Vec<&'a str>, Option<&'a str>)> {
    let is_heading = |line: &str| {
        let names: String = line.chars().filter(|c| c.is_alphanumeric()).collect();
        let counts_up = |all: &str| all.starts_with(&names.to_lowercase());
        SIDES.contains(&names.len()) && ["012345", "123456", "abcdef"].into_iter().any(counts_up)
    };
    if lines.len() <= *SIDES.start() {
        return None;
    }
    let below = &lines[lines.iter().position(|line| is_heading(line))? + 1..];
    let below = || below.iter().enumerate().filter(|(_, line)| !is_rule(line));
    let first = first_number(below().next()?.1);
    let rows = below().zip(first..='9').map_while(|((_, line), number)| after_number(line, number));
    let rows: Vec<_> = rows.collect();
    // After a blank line, something else begins.
    let (last, _) = below().nth(rows.len().checked_sub(1)?)?;
    let next_line = below().nth(rows.len()).filter(|&(index, line)| {
        index == last + 1 || line.trim_start().starts_with(|c: char| c.is_ascii_digit())
    });
    (rows.len() >= *SIDES.start()).then_some((rows, next_line.map(|(_, line)| *line)))
}

/// Programs count rows from 0, and people from 1.
fn first_number(first_row: &str) -> char {
    if after_number(first_row, '0').is_some() { '0' } else { '1' }
}

/// The rest of a line that starts with this number, set apart from it.
fn after_number(line: &str, number: char) -> Option<&str> {
    let rest = line.trim_start_matches([' ', '\t', '|', '(', '[']).strip_prefix(number)?;
    let rest = rest
        .strip_prefix(". ")
        .or_else(|| rest.strip_prefix([')', ']', ':', ' ', '\t', ',', ';', '|']))?;
    Some(rest)
}

/// Splits `Board: oatr …`, `Row 1: oatr` or `grid = oatr …` after the colon or sign, and `solve([`
/// after its brackets. Several colons are separators instead.
fn split_label(line: &str) -> (Option<&str>, &str) {
    let is_mark = |c| matches!(c, ':' | '=');
    let data = line.find(['"', '\'']).unwrap_or(line.len());
    let opens_data = line[..data].trim_end().ends_with(['[', '(', '{']);
    match line.rsplit_once(is_mark) {
        Some((label, rest))
            if !label.contains(is_mark) || rest.trim().is_empty() && label.contains(' ') =>
        {
            (Some(&line[..=label.len()]), rest)
        }
        None if opens_data && words(&line[..data]).next().is_some() => {
            (Some(&line[..data]), &line[data..])
        }
        _ => (None, line),
    }
}

/// Takes the sentences from above and below the grid.
fn take_remarks<'a>(lines: &mut Vec<Line<'a>>) -> Vec<&'a str> {
    if lines.len() < 2 {
        return Vec::new();
    }
    let is_remark = |&Line { text: line, .. }: &Line| {
        let letters = line.chars().filter(|c| c.is_alphabetic()).count();
        let long_words = words(line).filter(|word| word.chars().count() > 1).count();
        let is_spaced_tiles = words(line).all(|word| word.chars().count() <= 2);

        is_title(line) && line.contains(char::is_uppercase) && line.contains(char::is_lowercase)
            || long_words > 1 && letters > *SIDES.end() && !is_spaced_tiles
            || long_words > 0 && line.trim_start().starts_with("# ")
    };
    let above = lines.iter().take_while(|line| is_remark(line)).count();
    let below = lines[above..].iter().rev().take_while(|line| is_remark(line)).count();
    let between = lines.len() - above - below;
    let one_run =
        between == 1 && lines[above].text.chars().filter(|c| c.is_alphabetic()).count() >= 9;
    let grid = if between >= *SIDES.start() || one_run {
        above..above + between
    } else if let Some(only) = only_line_of_rows(lines) {
        only..only + 1
    } else {
        return Vec::new();
    };
    let mut remarks = lines.split_off(grid.end);
    remarks.extend(lines.drain(..grid.start));
    remarks.into_iter().map(|line| line.text).collect()
}

/// Among sentences, the one line that is all rows.
fn only_line_of_rows(lines: &[Line]) -> Option<usize> {
    let mut found = (0..lines.len()).filter(|&index| is_all_rows(lines[index].text));
    found.next().filter(|_| found.next().is_none())
}

/// As `oatr ihps htnr enei` is.
pub fn is_all_rows(line: &str) -> bool {
    let rows = line.split(|c: char| !c.is_alphabetic() && c != '.').filter(|row| !row.is_empty());
    let lengths: Vec<usize> = rows.map(|row| row.chars().count()).collect();
    SIDES.contains(&lengths.len())
        && lengths.iter().all(|length| *length == lengths[0] && SIDES.contains(length))
}

/// Drops `1.`, `2.`, … or a bullet, if every line starts with one.
fn drop_list_markers(lines: &mut [Line]) {
    fn after_bullet(line: &str, _: char) -> Option<&str> {
        line.trim_start().strip_prefix(['-', '*', '•', '+'])?.strip_prefix(' ')
    }
    let first = lines.first().map_or('1', |line| first_number(line.text));
    for after_marker in [after_number, after_bullet] {
        let rests = lines.iter().zip(first..).map(|(line, number)| after_marker(line.text, number));
        if let Some(rests) = rests.collect::<Option<Vec<_>>>() {
            lines.iter_mut().zip(rests).for_each(|(line, rest)| line.text = rest);
            return;
        }
    }
}
