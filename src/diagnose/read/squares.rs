//! Reads boards that name each queen's square: `(0, 1) (1, 3) …` or `a2 b4 …`.

use std::ops::Range;

use super::blocks::{blocks, first_unfinished};
use super::{Found, Printed, Printout, Stop, clean, numbers, side};
use crate::Square;
use crate::diagnose::finding::{Finding, Format};

/// A row and a column, as printed.
struct Named {
    axes: [u8; 2],
    span: Range<usize>,
}

pub fn read_pairs(text: &str) -> Found {
    let mut squares = Vec::new();
    numbers::for_each_run(text, |run| {
        // As in `Enter N (4-12)` or `Solution 1/2`.
        let is_range = run.is_captioned
            && text[run.span()].contains(['-', '/'])
            && !text[run.span()].contains("col");
        if let [row, col] = run.numbers
            && !is_range
            && let (Ok(row @ ..100), Ok(col @ ..100)) = (row.value.try_into(), col.value.try_into())
        {
            squares.push(Named { axes: [row, col], span: run.span() });
        }
    });
    if squares.len() < 3 {
        return Ok(None);
    }
    boards(text, &squares, Format::Pairs)
}

pub fn read_chess(text: &str) -> Found {
    let mut squares = Vec::new();
    for (line_start, line) in clean::lines(text) {
        let words = || clean::pieces(line, |it| !it.is_alphanumeric());
        let named = words().filter_map(|(start, word)| {
            let start = line_start + start;
            Some(Named { axes: chess_square(word)?, span: start..start + word.len() })
        });
        let named: Vec<Named> = named.collect();
        if named.len() > 2 || !named.is_empty() && !clean::has_word(line) {
            squares.extend(named);
        }
    }
    boards(text, &squares, Format::ChessSquares)
}

fn chess_square(word: &str) -> Option<[u8; 2]> {
    let word =
        word.strip_prefix('q').filter(|it| it.starts_with(char::is_alphabetic)).unwrap_or(word);
    let [file @ b'a'..=b'z', b'0'..=b'9', ..] = *word.as_bytes() else {
        return None;
    };
    Some([word[1..].parse().ok().filter(|&rank| rank < 100)?, file - b'a' + 1])
}

fn boards(text: &str, squares: &[Named], format: Format) -> Found {
    let (Some(first), Some(last)) = (squares.first(), squares.last()) else {
        return Ok(None);
    };
    let values = |axis: usize| squares.iter().map(move |square| square.axes[axis]);
    let bases = [0, 1].map(|axis| u8::from(values(axis).all(|value| value > 0)));
    let extents = [0, 1].map(|axis| usize::from(values(axis).max().unwrap_or(0) + 1 - bases[axis]));
    let extent = extents[0].max(extents[1]);

    let blocks = blocks(text, squares, |square| &square.span);
    let is_even = blocks.iter().all(|&block| block == blocks[0]);
    let size = if is_even && blocks[0] < 2 * extent { blocks[0] } else { extent };
    let unfinished = first_unfinished(&blocks, size);
    // A log of moves names squares too, but comes back to the same row again and again.
    let is_mostly = |boards: Vec<&[Named]>| {
        boards.iter().filter(|board| has_one_per_line(board)).count() * 2 >= boards.len()
    };
    if let Some(square) = unfinished {
        let mut rest = squares;
        let groups = blocks.iter().filter_map(|&block| rest.split_off(..block));
        let doubt = Finding::UnevenLists { line: clean::line_at(text, squares[square].span.start) };
        let are_boards = is_mostly(groups.collect()) && blocks.iter().any(|&block| block > 2);
        return if are_boards { Err(Stop::Doubt(doubt)) } else { Ok(None) };
    }
    let is_off_the_board = extent > size + 1 || squares.len() == size && bases[0] > bases[1];
    if is_off_the_board || !is_mostly(squares.chunks(size).collect()) {
        return Ok(None);
    }
    let board = |named: &[Named]| {
        let square = |it: &Named| Square::new(it.axes[0] - bases[0], it.axes[1] - bases[1]);
        let mut queens: Vec<Square> = named.iter().map(square).collect();
        queens.sort_unstable();
        Printed { queens, at: named[0].span.start }
    };
    Ok(Some(Printout {
        format,
        n: side(extent)?,
        boards: squares.chunks(size).map(board).collect(),
        span: first.span.start..last.span.end,
    }))
}

/// Is no row named twice, or no column?
fn has_one_per_line(board: &[Named]) -> bool {
    (0..2).any(|axis| {
        let seen = board.iter().fold(0_u128, |seen, square| seen | 1 << square.axes[axis]);
        seen.count_ones() as usize == board.len()
    })
}
