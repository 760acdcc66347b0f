//! What the words and signs of a program's text say of whether it is about queens.

use crate::request::Code;

const QUEENS: &str = "queen solvenq 皇后 huanghou reina reine dame";
/// Knight's tours, mazes and Sudoku have these too.
const HINTS: &str = "diag 对角 斜 chess attack threat 'q' \"q\"";
/// With one of these, "queen" may be a playing card, or one piece among several.
const OTHER_PIECES: &str = "king knight rook bishop jack";
const VARIANTS: &str = "best score fundamental symmetr rotat";

/// Words count in comments too, and signs only in code.
#[expect(clippy::struct_excessive_bools, reason = "each is a separate piece of evidence")]
pub struct Wording {
    /// How often it names queens.
    pub names: usize,
    /// Does its first line of words name them?
    pub is_titled: bool,
    pub has_hints: bool,
    pub has_other_pieces: bool,
    pub names_a_variant: bool,
    pub quotes_a_q: bool,
    pub measures_diagonals: bool,
    pub tests_diagonals: bool,
    pub numbers: Vec<i64>,
}

impl Wording {
    pub fn of(source: &str, code: &Code) -> Self {
        let title = source.lines().find(|line| line.contains(char::is_alphabetic));
        let mentions = |words| count_of(words, source) > 0;
        let texts: Vec<String> = code.iter().map(|line| without_comments(line)).collect();
        let lines: Vec<Vec<&str>> = texts.iter().map(|it| tokens(it).collect()).collect();
        let all = lines.concat();
        Self {
            names: count_of(QUEENS, source),
            is_titled: count_of(QUEENS, title.unwrap_or_default()) > 0,
            has_hints: mentions(HINTS),
            has_other_pieces: mentions(OTHER_PIECES),
            names_a_variant: mentions(VARIANTS),
            quotes_a_q: mentions("'q' \"q\""),
            measures_diagonals: measures_diagonals(&all),
            tests_diagonals: (0..lines.len()).any(|at| tests_diagonals(&statement(&lines[at..]))),
            numbers: all.iter().filter_map(|it| it.parse().ok()).collect(),
        }
    }
}

/// A short word counts only at the start of another, since "backtracking" has a king in it.
fn count_of(words: &str, text: &str) -> usize {
    let lower = text.to_ascii_lowercase();
    let starts_word = |at: usize| {
        let (before, after) = text.split_at(at);
        !before.ends_with(|it: char| it.is_ascii_alphabetic())
            || before.ends_with(char::is_lowercase) && after.starts_with(char::is_uppercase)
    };
    let found = words.split(' ').flat_map(|word| lower.match_indices(word));
    found.filter(|&(at, word)| word.len() > 4 || starts_word(at)).count()
}

/// Does it take one variable from another, and also add two or take a distance?
fn measures_diagonals(tokens: &[&str]) -> bool {
    let joins = |sign: &str| {
        let is_between =
            |it: &[&str]| (is_name(it[0]) || it[0] == "]") && it[1] == sign && is_name(it[2]);
        tokens.windows(3).any(is_between)
    };
    joins("-") && (joins("+") || tokens.iter().any(|it| it.ends_with("abs")))
}

/// Is it one of the three usual tests of a diagonal? They are `abs(a - b) == c - d`, marks at
/// both `[a + b]` and `[a - b]`, and masks that are shifted both ways.
fn tests_diagonals(tokens: &[&str]) -> bool {
    let has = |part: &[&str]| tokens.windows(part.len()).any(|it| it == part);
    let subtracts = |side: &[&str]| side.windows(2).any(|it| it[0] == "-" && is_name(it[1]));
    let mut sides = tokens.split(|it| ["=", "in"].contains(it)).filter(|it| subtracts(it));
    let marks = |it: &[&str]| it[0] == "[" && it[2] == "+" && has(&[it[1], "-", it[3]]);
    (sides.nth(1).is_some() && tokens.iter().any(|it| it.ends_with("abs")))
        || tokens.windows(4).any(marks)
        || (has(&["<", "<", "1"]) && has(&[">", ">", "1"]) && has(&["|"]))
}

/// The first line, and those that its open brackets run on to.
fn statement<'a>(lines: &[Vec<&'a str>]) -> Vec<&'a str> {
    const MOST_LINES: usize = 8;
    let mut all: Vec<&str> = Vec::new();
    for line in lines.iter().take(MOST_LINES) {
        all.extend(line);
        let count = |marks: [&str; 2]| all.iter().filter(|it| marks.contains(it)).count();
        let is_open = count(["(", "["]) > count([")", "]"]) && all.last() != Some(&"{");
        if !is_open && all.last() != Some(&"\\") {
            break;
        }
    }
    all
}

/// A member is one name, however it is reached.
fn without_comments(pieces: &[Vec<String>]) -> String {
    let code = pieces.iter().filter(|piece| piece.get(1).is_none_or(|kind| kind != "comment"));
    let text: String = code.filter_map(|piece| piece.first().cloned()).collect();
    text.replace("this->", "").replace("->", ".")
}

fn is_name(token: &str) -> bool {
    token.starts_with(|it: char| it.is_alphabetic() || "_$".contains(it))
}

fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |it: char| it.is_alphanumeric() || "_$.".contains(it);
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let word_length = rest.find(|it| !is_in_word(it)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word_length.max(rest.chars().next()?.len_utf8()));
        rest = after;
        Some(token)
    })
}
