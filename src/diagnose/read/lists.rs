//! Finds lists of numbers that could be boards: `2 4 1 3`, `(1, 3, 0, 2)`, `2413`.

use std::{cmp::Reverse, ops::Range};

use super::{Stop, blocks::commonest, clean::line_at, numbers};
use crate::diagnose::finding::Finding;

#[derive(Clone)]
pub struct List {
    pub values: Vec<i16>,
    pub span: Range<usize>,
}

impl List {
    /// Dates, times and the like have numbers too large for a board of this size.
    fn fits(&self, n: usize) -> bool {
        let fits = |&&value: &&i16| usize::try_from(value + 1).is_ok_and(|it| it <= n + 2);
        self.values.iter().filter(fits).count() * 4 >= self.values.len() * 3
    }
}

/// Is each column there once, counting from 0 or from 1?
pub fn is_permutation(values: &[i16]) -> bool {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    matches!(sorted.first(), Some(0 | 1)) && sorted.windows(2).all(|two| two[0] + 1 == two[1])
}

/// Lists of one length. `n` is the size that the caller or the text gives.
pub fn lists(text: &str, n: Option<usize>) -> Result<Vec<List>, Stop> {
    let shortest = n.map_or(3, |n| n.saturating_sub(1).clamp(1, 3));
    let (mut lists, mut strings) = (Vec::new(), Vec::new());
    numbers::for_each_run(text, |run| {
        let span = run.span();
        let is_bracketed = text[..span.start].trim_end_matches(' ').ends_with(['[', '(']);
        let is_digits =
            |it: &numbers::Number| it.span.len() > 2 || n == Some(2) && it.span.len() > 1;
        if run.numbers.iter().all(is_digits) && run.numbers[0].value >= 0 {
            strings.extend(run.numbers.iter().filter_map(|it| digits(text, it.span.clone())));
        } else if match run.numbers.len() {
            1 => n.is_some_and(|n| n <= 2) && is_bracketed && run.numbers[0].value >= 0,
            2 => !run.is_captioned || shortest <= 2 && is_bracketed && !is_step(text, &span),
            _ => true,
        } {
            let small = |it: &numbers::Number| i16::try_from(it.value.clamp(-2, 250)).unwrap_or(0);
            lists.push(List { values: run.numbers.iter().map(small).collect(), span });
        }
    });
    let is_likely = |list: &&List| list.values.len() >= shortest && list.fits(list.values.len());
    let Some(length) = commonest(lists.iter().filter(is_likely).map(|it| it.values.len())) else {
        return run_together(text, strings, n);
    };
    lists.retain(|list| list.values.len() == length || list.fits(length.max(list.values.len())));

    of_one_length(text, lists, length).map(|lists| divided(lists, n))
}

/// As in `Place (0, 1)`.
fn is_step(text: &str, span: &Range<usize>) -> bool {
    let before = text[..span.start].trim_end_matches([' ', '(']);
    before.ends_with(char::is_alphabetic)
}

fn digits(text: &str, span: Range<usize>) -> Option<List> {
    let digit = |it: char| i16::try_from(it.to_digit(10)?).ok();
    Some(List { values: text[span.clone()].chars().map(digit).collect::<Option<_>>()?, span })
}

fn of_one_length(text: &str, lists: Vec<List>, length: usize) -> Result<Vec<List>, Stop> {
    match lists.iter().find(|list| list.values.len() != length) {
        Some(odd) => Err(Stop::Doubt(Finding::UnevenLists { line: line_at(text, odd.span.start) })),
        None => Ok(lists),
    }
}

/// `2413` is a board and `14200` is a total.
fn run_together(text: &str, mut strings: Vec<List>, n: Option<usize>) -> Result<Vec<List>, Stop> {
    let is_likely = |list: &&List| list.fits(list.values.len());
    let lengths = strings.iter().filter(is_likely).map(|list| Reverse(list.values.len()));
    let Some(Reverse(length)) = commonest(lengths) else {
        return Ok(Vec::new());
    };
    // What is much shorter is a total, or the number of a board.
    strings.retain(|list| list.values.len() >= length || list.values.len() >= (length - 1).max(4));
    if let [only] = &strings[..] {
        let is_board = length > 3 && n.map_or(is_permutation(&only.values), |n| n == length);
        let boards = divided(strings, n);
        return Ok(if is_board || boards.len() > 1 { boards } else { Vec::new() });
    }
    if strings.iter().filter(is_likely).count() * 2 <= strings.len() {
        return Ok(Vec::new());
    }
    if length > 10 {
        let line = line_at(text, strings[0].span.start);
        return Err(Stop::Doubt(Finding::RunTogether { line }));
    }
    strings.retain(|list| list.values.len() == length || list.fits(length));
    of_one_length(text, strings, length)
}

/// A program that prints no line breaks leaves all its boards, and perhaps its total, in one list.
fn divided(lists: Vec<List>, n: Option<usize>) -> Vec<List> {
    let [List { values, span }] = &lists[..] else {
        return lists;
    };
    let divides = |&size: &usize| {
        let boards = values.chunks(size);
        values.len() >= 2 * size && boards.clone().all(|it| it.len() == size && is_permutation(it))
    };
    match (4..=32).find(divides).filter(|_| n != Some(values.len())) {
        Some(size) => {
            values.chunks(size).map(|it| List { values: it.into(), span: span.clone() }).collect()
        }
        None => lists,
    }
}
