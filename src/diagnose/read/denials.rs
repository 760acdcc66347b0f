//! Finds where a program says that there is no solution.

use super::mentions::mentions;
use super::words::{self, Role};
use super::{Printout, clean};

const PHRASES: [&str; 12] = [
    "no solution",
    "no valid",
    "no answer",
    "no way",
    "not exist",
    "n't exist",
    "not possible",
    "impossible",
    "无解",
    "没有解",
    "没有找到",
    "不存在",
];

/// With one of these, a line is about one step of the search, or about what is left to find.
const NARROWERS: &str = "row col column square position spot move here branch path backtrack \
    backtracking backtracks back trying more other further 行 列 位置 回溯 回退 分支 更多 其他 其它";

/// Where the first line that denies any solution starts.
pub fn first(text: &str) -> Option<usize> {
    clean::lines(text).find(|(_, line)| is_denial(line)).map(|(at, _)| at)
}

/// A denial that follows the boards, and is neither part of a trace nor about another N.
pub fn below_boards(text: &str, Printout { span, n, .. }: &Printout) -> Option<usize> {
    let below = clean::lines(&text[span.end..]).filter(|(_, line)| is_denial(line));
    let (start, denial) = below.last()?;
    let at = span.end + start;
    let is_routine = clean::lines(&text[span.clone()]).any(|(_, it)| it.trim() == denial.trim());
    let since_boards = mentions(text, span.end..at + denial.len());
    let size = since_boards.iter().rfind(|it| matches!(it.role, Role::Size | Role::Input));
    (!is_routine && size.is_none_or(|it| it.value == i64::from(*n))).then_some(at)
}

fn is_denial(line: &str) -> bool {
    let (label, value) = line.rsplit_once(':').unwrap_or(("", line));
    if matches!(value.trim(), "[]" | "[ ]" | "{}") {
        return label.is_empty() || words::subject(label) == Some(Role::Total);
    }
    PHRASES.iter().any(|phrase| line.contains(phrase))
        && !words::has(&words::without_false_friends(line), NARROWERS)
}
