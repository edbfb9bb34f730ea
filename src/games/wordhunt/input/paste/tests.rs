use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::chat::Text;
use crate::games::wordhunt::drawing;

const READER: Reader =
    Reader { language: None, default_language: Language::English, own_language: None, rules: None };

const SQUARE: &str = "STAR/LINE/MOPD/ECUH";
const DONUT: &str = ".ABC./DEFGH/IJ.KL/MNOPR/.STU.";
const CROSS: &str = "AB.CD/EFGHI/.JKL./MNOPR/ST.UV";

/// The board's rows, or the refusal.
fn read_with(reader: Reader, pasted: &str) -> String {
    match reader.read(pasted) {
        Ok(given) => given.board.rows().join("/"),
        Err(error) => Text::from(error).to_string(),
    }
}

#[track_caller]
fn assert_all_read_as(board: &str, pastes: &[&str]) {
    let readings = pastes.iter().map(|&pasted| (pasted, read_with(READER, pasted)));
    assert_eq!(readings.filter(|(_, reading)| reading != board).collect::<Vec<_>>(), []);
}

#[test]
fn any_separators() {
    assert_all_read_as(
        SQUARE,
        &[
            "starlinemopdecuh",
            "star line mopd ecuh",
            "  Star,  line, mopd, ecuh.",
            "star / line / mopd / ecuh",
            "star-line-mopd-ecuh",
            "star - line - mopd - ecuh",
            "star.line.mopd.ecuh",
            "Star. Line. Mopd. Ecuh.",
            "star_line_mopd_ecuh",
            "star:line:mopd:ecuh",
            "star;line;mopd;ecuh;",
            "star|line|mopd|ecuh",
            "star\\line\\mopd\\ecuh",
            "star\\nline\\nmopd\\necuh",
            "star • line • mopd • ecuh",
            "star line\nmopd ecuh",
            "starline mopdecuh",
            "star linemopd ecuh",
            "starline\nmopd\necuh",
            "star\r\n\r\nline\r\n\r\nmopd\r\n\r\necuh\r\n",
            "st ar\nline\nmopd\necuh",
            "s t a r l i n e m o p d e c u h",
            "s t a r l i  n e m o p d e c u h",
            "s t a r  l i n e  m o p d  e c u h",
            "s,t,a,r l,i,n,e m,o,p,d e,c,u,h",
            "s, t, a, r, l, i, n, e, m, o, p, d, e, c, u, h",
            "s t a r, l i n e, m o p d, e c u h",
            "s-t-a-r l-i-n-e m-o-p-d e-c-u-h",
            "s-t-a-r\nl-i-n-e\nm-o-p-d\ne-c-u-h",
            "s\nt\na\nr\nl\ni\nn\ne\nm\no\np\nd\ne\nc\nu\nh",
            r#"["star", "line", "mopd", "ecuh"]"#,
            "[['s','t','a','r'],['l','i','n','e'],['m','o','p','d'],['e','c','u','h']]",
            "“star line mopd ecuh”",
        ],
    );
}

#[test]
fn markdown_and_tables() {
    assert_all_read_as(
        SQUARE,
        &[
            "`star line mopd ecuh`",
            "```star\nline\nmopd\necuh```",
            "```text\nstar\nline\nmopd\necuh\n```",
            "```ansi\n\u{1b}[1;33mSTAR\u{1b}[0m\nLINE\nMOPD\nECUH\n```",
            "`star`\n`line`\n`mopd`\n`ecuh`",
            "**star line mopd ecuh**",
            "**STAR**\n**LINE**\n**MOPD**\n**ECUH**",
            "**S** T A R\nL I N E\nM O P D\nE C U H",
            "*star*\n*line*\n*mopd*\n*ecuh*",
            "_star_ _line_ _mopd_ _ecuh_",
            "__starlinemopdecuh__",
            "||star line mopd ecuh||",
            "~~star~~ ~~line~~ ~~mopd~~ ~~ecuh~~",
            "> star\n> line\n> mopd\n> ecuh",
            "- star\n- line\n- mopd\n- ecuh",
            "1. star\n2. line\n3. mopd\n4. ecuh",
            "Row 1: star\nRow 2: line\nRow 3: mopd\nRow 4: ecuh",
            "| S | T | A | R |\n|:-:|---|---|---|\n| L | I | N | E |\n| M | O | P | D |\n| E | C | U | H |",
            "┌─┬─┬─┬─┐\n│S│T│A│R│\n├─┼─┼─┼─┤\n│L│I│N│E│\n│M│O│P│D│\n│E│C│U│H│\n└─┴─┴─┴─┘",
            "\"S\",\"T\",\"A\",\"R\",,\n\"L\",\"I\",\"N\",\"E\",,\n\"M\",\"O\",\"P\",\"D\",,\n\"E\",\"C\",\"U\",\"H\",,",
            "\tA\tB\tC\tD\n1\tS\tT\tA\tR\n2\tL\tI\tN\tE\n3\tM\tO\tP\tD\n4\tE\tC\tU\tH",
        ],
    );
}

#[test]
fn code_and_markup_are_no_tiles() {
    assert_all_read_as(
        SQUARE,
        &[
            "rows = [\n  \"star\",\n  \"line\",\n  \"mopd\",\n  \"ecuh\",\n]",
            "const data = ['star', 'line', 'mopd', 'ecuh'];",
            "grid = np.array([['s','t','a','r'],\n['l','i','n','e'],\n['m','o','p','d'],\n['e','c','u','h']])",
            "char[][] b = new char[][] {{'s','t','a','r'},{'l','i','n','e'},{'m','o','p','d'},{'e','c','u','h'}};",
            "mine = [[s,t,a,r],[l,i,n,e],[m,o,p,d],[e,c,u,h]]",
            "text = \"\"\"\nstar\nline\nmopd\necuh\n\"\"\"",
            "grid = star line mopd ecuh",
            "solve([\"star\", \"line\", \"mopd\", \"ecuh\"])",
            "{\"board\": [\"star\", \"line\", \"mopd\", \"ecuh\"]}",
            "STAR<br>\nLINE<br>\nMOPD<br>\nECUH<br>",
            "<p class=\"a\"><b>star</b><BR />line<br/>mopd<br>ecuh</p>",
            "<tr>\n<td>st</td>\n<td>ar</td></tr><tr><td>line</td></tr><tr><td>mopd</td></tr><tr><td>ecuh</td></tr>",
            ",0,1,2,3\n0,s,t,a,r\n1,l,i,n,e\n2,m,o,p,d\n3,e,c,u,h",
            "0 star\n1 line\n2 mopd\n3 ecuh",
            "4\ns t a r\nl i n e\nm o p d\ne c u h",
            "starlinemopdecuh,120",
            "star line mopd ecuh 84 45200",
            "120 starlinemopdecuh",
        ],
    );
    assert_all_read_as("ABC/DEF/GHI/JKL", &["abc\ndef\nghi\njkl"]);
}

#[test]
fn what_labels_a_board_is_named_and_never_read_as_tiles() {
    let doubted = |words: &str| PasteError::TitleOrRows(words.into());
    for (pasted, error) in [
        ("grid\nstar\nline\nmopd\necuh", doubted("grid")),
        ("grid star line mopd ecuh", doubted("grid")),
        ("/solve star line mopd ecuh", doubted("solve")),
        ("app: wordhunt\nstarlinemopdecuh", doubted("wordhunt")),
        ("A B C D\nS T A R\nL I N E\nM O P D\nE C U H", doubted("A B C D")),
        ("A B C D\n-------\nS T A R\nL I N E\nM O P D", doubted("A B C D")),
        (",A,B,C\nA,s,t,a\nB,l,i,n\nC,m,o,p", doubted(". A B C")),
        ("star\nline\nmopd\necuh\nabcd", doubted("a b c d")),
        ("A | star\nB | line\nC | mopd\nD | ecuh", doubted("A B C D")),
        (&"<:a_:123456789012345678>".repeat(9), PasteError::CustomEmoji),
        (&":a_::b_::c_:\n".repeat(3), PasteError::CustomEmoji),
        ("2 2\nQu E\nU E", PasteError::Size { rows: 2, columns: 2 }),
        (
            "S1 T1 A1 R1\nL1 I1 N1 E1\nM3 O1 P3 D2",
            PasteError::Digit { row: 1, digit: '1', meant: None },
        ),
    ] {
        assert_eq!(READER.read(pasted), Err(error), "{pasted}");
    }
}

#[test]
fn titles_and_remarks() {
    assert_all_read_as(
        SQUARE,
        &[
            "board: star line mopd ecuh",
            "/wordhunt solve board:star line mopd ecuh",
            "Today's board:\nstar\nline\nmopd\necuh",
            "Word Hunt\nSTAR\nLINE\nMOPD\nECUH",
            "word hunt\nstar\nline\nmopd\necuh",
            "Board\nSTAR\nLINE\nMOPD\nECUH",
            "# Round two\nstar\nline\nmopd\necuh\nplease be quick!",
            "can anyone beat my score?\nstar line mopd ecuh",
            "Word Hunt board\nstarlinemopdecuh",
            "4 4\nstar\nline\nmopd\necuh",
            "Word Hunt\n4x4\nSTAR\nLINE\nMOPD\nECUH",
            "4 4 S T A R L I N E M O P D E C U H",
            "sep=;\nS;T;A;R\nL;I;N;E\nM;O;P;D\nE;C;U;H",
            "starlinemopdecuh: 120",
            "star/line/mopd/ecuh\t84\t45200",
            "star line mopd ecuh https://example.org/abcd/efgh",
            "star\nline\n\nmopd\necuh",
            "star\n  line\n  mopd\n  ecuh",
            "st ar\nli ne\nmo pd\nec uh",
            "s t a r\nl i ne\nm o p d\ne c u h",
            "try `star line mopd ecuh` next",
            "from last night ```\nstar\nline\nmopd\necuh\n``` and I lost",
        ],
    );
}

#[test]
fn a_remark_that_is_unlike_the_rows_may_stand_beside_a_board_that_is_not_square() {
    assert_all_read_as(
        "PERS/LATE/SIND",
        &[
            "help me please\nPERS\nLATE\nSIND",
            "Word Hunt board:\npers\nlate\nsind",
            "help me please ```\npers\nlate\nsind\n```",
        ],
    );
}

#[test]
fn odd_unicode() {
    assert_all_read_as(
        SQUARE,
        &[
            "ＳＴＡＲ\u{3000}ＬＩＮＥ\u{3000}ＭＯＰＤ\u{3000}ＥＣＵＨ",
            "𝐒𝐓𝐀𝐑 𝘭𝘪𝘯𝘦 ⓜⓞⓟⓓ 🄴🄲🅄🄷",
            "🆂🆃🅰\u{fe0f}🆁 🅛🅘🅝🅔 ᴍᴏᴘᴅ 🇪\u{200b}🇨\u{200b}🇺\u{200b}🇭",
            "\u{feff}\u{200e}star\u{a0}li\u{ad}ne\u{2009}mopd\u{202f}ecuh\u{200f}",
            "star\u{2028}line\u{2028}mopd\u{2028}ecuh",
            "star—line—mopd—ecuh",
            ":regional_indicator_s: t a r\nl i n e\nm :o2: p d\ne c u h",
        ],
    );
}

#[test]
fn shapes_with_holes() {
    assert_all_read_as(
        DONUT,
        &[
            "abcdefghijklmnoprstu",
            "abc defgh ijkl mnopr stu",
            ".abc.defghij.klmnopr.stu.",
            "_abc_ defgh ij_kl mnopr _stu_",
            "-abc-/defgh/ij-kl/mnopr/-stu-",
            "#abc#\ndefgh\nij#kl\nmnopr\n#stu#",
            "* a b c *\nd e f g h\ni j * k l\nm n o p r\n* s t u *",
            "  A B C\nD E F G H\nI J   K L\nM N O P R\n  S T U",
            "⬛abc⬛\ndefgh\nij⬜kl\nmnopr\n⬛stu⬛",
            "\tA\tB\tC\t\nD\tE\tF\tG\tH\nI\tJ\t\tK\tL\nM\tN\tO\tP\tR\n\tS\tT\tU\t",
        ],
    );
    assert_all_read_as(CROSS, &["abcdefghijklmnoprstuv", "abcd efghi jkl mnopr stuv"]);
    assert_all_read_as("A.C/DEF/GH.", &["A,,C\nD,E,F\nG,H,", "a.c def gh."]);
}

#[test]
fn the_language_is_the_option_then_the_letters_then_the_default() {
    use Language::{English, Russian, Turkish};
    for (language, default_language, pasted, expected, rows) in [
        (None, English, "kil ara sen", English, "KIL/ARA/SEN"),
        (None, Turkish, "kil ara sen", Turkish, "KİL/ARA/SEN"),
        (None, Russian, "kil ara sen", English, "KIL/ARA/SEN"),
        (None, Turkish, "wil ara sen", English, "WIL/ARA/SEN"),
        (None, English, "KIL ARA S\u{327}EN", Turkish, "KIL/ARA/ŞEN"),
        (None, English, "ёж. и\u{306}од кот", Russian, "ЕЖ./ЙОД/КОТ"),
        (Some(Turkish), English, "kil ara sen", Turkish, "KİL/ARA/SEN"),
    ] {
        let board = Reader { language, default_language, ..READER }.read(pasted).unwrap().board;
        assert_eq!((board.language(), board.rows().join("/").as_str()), (expected, rows));
    }
}

#[test]
fn letters_of_two_languages_go_by_the_server_then_the_player_or_offer_the_other() {
    use Language::{English, German, Turkish};
    for (default_language, own_language, expected, offered) in [
        (German, Some(Turkish), German, None),
        (English, Some(German), German, None),
        (English, Some(English), Turkish, Some("GRÜN/DERS/ATEI/LMNO".to_owned())),
    ] {
        let reader = Reader { default_language, own_language, ..READER };
        let GivenBoard { board, alternative, .. } = reader.read("grün ders atei lmno").unwrap();
        assert!(alternative.iter().all(|other| other.language() == German));
        assert_eq!((board.language(), alternative.map(|it| it.typed("/"))), (expected, offered));
    }
}

#[test]
fn a_qu_tile_means_boggle_unless_the_rules_are_named() {
    use Rules::{Boggle, WordHunt};
    for (asked, pasted, typed, rules) in [
        (None, "Qu A I\nD R N\nE T A", "Qu A I/D R N/E T A", Boggle),
        (None, "3 3\nQU A  I\nD  R  N\nE  T  A\n", "Qu A I/D R N/E T A", Boggle),
        (None, "Qu,A,I\nD,,N\nE,T,A", "Qu A I/D . N/E T A", Boggle),
        (None, "Quai drn eta", "Qu A I/D R N/E T A", Boggle),
        (None, "(qu)ai drn eta", "Qu A I/D R N/E T A", Boggle),
        (None, "ai[Qu]drneta", "A I Qu/D R N/E T A", Boggle),
        (None, "qu a i d r n e t a", "Qu A I/D R N/E T A", Boggle),
        (None, "qua drn eta", "QUA/DRN/ETA", WordHunt),
        (Some(Boggle), "qua drn eta", "Qu U A/D R N/E T A", Boggle),
        (Some(WordHunt), "Quai drn eta", "Qu A I/D R N/E T A", WordHunt),
    ] {
        let given = Reader { rules: asked, ..READER }.read(pasted).unwrap();
        assert_eq!((given.board.typed("/").as_str(), given.rules), (typed, rules), "{pasted}");
        assert_eq!(READER.read(typed).unwrap().board, given.board);
    }
}

#[test]
fn what_is_wrong_or_ambiguous_is_refused_by_its_cause() {
    for (pasted, cause) in [
        ("", "No letters came"),
        ("... ... ...", "No letters came"),
        ("starlinemopdecu", "15 letters came; 16 make a 4x4 board"),
        ("starlinemopd", "12 letters came"),
        ("star lin mopd ecuh", "Row 2 has 3 letters, the others 4"),
        ("stars\nline\nmopd\necuh", "Row 1 has 5 letters, the others 4"),
        ("star line mopd ecuh x", "Row 5 has 1 letter"),
        ("abc defgh ijk mnopr stu", "Row 2 has 5 letters"),
        ("star line m0pd ecuh", "Row 3 has the digit 0; was O meant?"),
        ("star line m7pd ecuh", "Row 3 has the digit 7"),
        ("star li?e mopd ecuh", "Row 2 has ? (U+003F)"),
        ("star line mоpd ecuh", "о in row 3 is not a Latin letter"),
        ("кот дoм сон", "o in row 2 is not a Cyrillic letter"),
        ("star linł mopd ecuh", "ł in row 2 is in none of my languages: English, Turkish"),
        ("groß ders atei lmno", "ß stands for ss"),
        ("waş ara sen", "all of these tiles: w, ş"),
        ("año bär sen", "all of these tiles: ñ, ä"),
        ("4 4\nstare\nlines\nmopde\necuhs\nabcde", "says 4 by 4, and the grid is 5 by 5"),
        ("Qu A Th E\nR S O N\nL I E T\nD A R S", "Th is no tile"),
        ("R S O N E\nL I E T A\nD A R S P\nM E N I T\nT Th A E In", "Th is no tile"),
        ("Th A E N\nIn S O N\nEr I E T\nAn A R S", "Th is no tile"),
        ("O,CH,Y\nR,S,N\nE,E,O", "CH is no tile"),
        ("S Qu I\nR S O N\nL A E T\nD A R S", "Row 1 has 3 letters"),
        (" ater\nr nse\nlo ge\npla t\nicer ", "a dot stands for a hole"),
        ("A   C D\nE F   H\n  J K L\nM N O", "a dot stands for a hole"),
        ("abc\n def\n  ghi", "a dot stands for a hole"),
        ("ate\nrin\nsol\n\nlen\ndit\nsay", "two boards"),
        ("ate\nrin\nsol\n---\nlen\ndit\nsay", "two boards"),
        ("First board:\nate\nrin\nsol\nSecond board:\nlen\ndit\nsay", "two boards"),
        ("ate rin sol\nlen dit say", "two boards"),
        ("ate rin sol, len dit say", "two boards"),
        ("ate len\nrin dit\nsol say", "two boards"),
        ("starlinemopdecuh\noatrihpshtnrenei", "two boards"),
        ("Line\nstar\nmopd\necuh", "“Line” is a title or part of the board"),
        ("help\nSTAR\nLINE\nMOPD\nECUH", "“help” is a title or part of the board"),
        ("star\n____\nline\nmopd", "is a title or part of the board"),
        ("STAR (top row)\nLINE\nMOPD\nECUH", "is a title or part of the board"),
        ("star\nline\nmopd\nand then ecuh", "is a title or part of the board"),
        ("```rust\nline\nmopd\necuh```", "“rust” is a title or part of the board"),
        ("`star line mopd` ecuh", "“ecuh” is a title or part of the board"),
        ("  1 2 3 4\n1 S T A R\n2 L I N E\n3 M O P D\nE C U H", "part of the board"),
        ("look https://example.org/star/line/mopd", "I do not open links"),
        ("star line", "at most 6 tiles a side"),
        ("abcdefg abcdefg abcdefg", "at most 6 tiles a side"),
        ("star line\nmopd\necuh\nabcd", "“star line” is a title or part of the board"),
        ("star: line mopd ecuh", "“star” is a title or part of the board"),
        ("`abc def ghi` or `jkl mno prs`", "two boards"),
        (&"a".repeat(4001), "over 4,000 characters"),
    ] {
        let refusal = read_with(READER, pasted);
        assert!(refusal.contains(cause), "{pasted:?} gave {refusal:?}");
    }
    for (language, pasted, cause) in [
        (Language::Turkish, "was ara sen", "w in row 1 is not in the Turkish alphabet"),
        (Language::German, "bär año sen", "ñ in row 2 is not in the German alphabet"),
    ] {
        let refusal = read_with(Reader { language: Some(language), ..READER }, pasted);
        assert!(refusal.contains(cause), "{pasted:?} gave {refusal:?}");
    }
}

fn rows() -> impl Strategy<Value = Vec<String>> {
    (3..=6, 3..=6usize).prop_flat_map(|(width, height)| {
        let row = proptest::string::string_regex(&format!("([A-Z]|[A-Z.]){{{width}}}")).unwrap();
        vec(row, height)
            .prop_filter("has a letter", |rows| rows.concat().contains(char::is_alphabetic))
    })
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    #[test]
    fn any_grid_reads_back(
        rows in rows(),
        tile_gap in "| ",
        row_gap in "/|\n|, |\r\n| / ",
    ) {
        let spaced = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(&tile_gap);
        let pasted = rows.iter().map(spaced).collect::<Vec<_>>().join(&row_gap);
        let board = Board::from_rows(Language::English, &rows).unwrap();
        let drawn = Text::join(drawing::board(&board, &[]), "\n").to_string();
        // Dots that close every row, or stand between all of a row's letters, are punctuation.
        prop_assume!(!rows.iter().all(|row| row.ends_with('.')));
        prop_assert_eq!(READER.read(&drawn).map(|it| it.board), Ok(board.clone()));
        prop_assert_eq!(READER.read(&pasted).map(|it| it.board), Ok(board));
    }

    #[test]
    fn a_damaged_row_never_gives_a_smaller_board(
        rows in rows().prop_map(|rows| rows.join("/").replace('.', "Z")),
        place: Index,
        damage in "Th|Qu|In Er|[A-Z]{1,8}|[a-z]{1,3}|[0-9?!:#*_,-]| |  |: ",
        (at, is_replaced) in any::<(Index, bool)>(),
        (tile_gap, row_gap, is_small) in ("| |,|\t", "\n|\r\n|\n\n", any::<bool>()),
        wrapping in select(&["{}", "```\n{}\n```", "```{}```", "Word Hunt board:\n{}"][..]),
    ) {
        let rows = if is_small { rows.to_lowercase() } else { rows };
        let mut rows: Vec<Vec<String>> =
            rows.split('/').map(|row| row.chars().map(String::from).collect()).collect();
        let (height, width) = (rows.len(), rows[0].len());
        let (row, at) = (place.get_mut(&mut rows), at.index(width));
        row.splice(at..at + usize::from(is_replaced), [damage]);
        let lines: Vec<_> = rows.iter().map(|row| row.join(&tile_gap)).collect();
        let pasted = wrapping.replace("{}", &lines.join(&row_gap));
        if let Ok(GivenBoard { board, .. }) = READER.read(&pasted) {
            prop_assert!(board.height() >= height && board.width() >= width, "{pasted:?}");
        }
    }

    #[test]
    fn the_short_cut_agrees_with_the_long_way(pasted in "[a-cQu]{9,25}|([a-cQu.]{3,4}[/ ]){2,5}[a-cQ.]{3,4}") {
        if let Some(given) = READER.read_tidy(&pasted) {
            prop_assert_eq!(READER.read_message(&pasted), Ok(given));
        }
    }

    #[test]
    fn anything_gives_a_board_or_a_one_line_reason(pasted in "[a-cжİ1-3 \n\t,.:/|*_`>#-]{0,60}|\\PC{0,40}") {
        let reading = read_with(READER, &pasted);
        prop_assert!(!reading.is_empty() && !reading.contains('\n'));
    }
}
