//! Sudoku and subset sum on the same search.

mod common;

use common::{assert_state_depends_on_position_alone, commands, seeded};
use proptest::prelude::*;
use queenstep::{Cell, Error, Kind, Search, SubsetSum, Sudoku};

const PUZZLE: &str =
    "5..8.6....6.791....49..56.7.8...796.6..219..8.916...4.8.39..52....583.1....1.2..9";

/// A valid full grid with its digits renamed, and some of its cells blanked.
fn puzzles() -> impl Strategy<Value = String> {
    let digits = Just(('1'..='9').collect::<Vec<_>>()).prop_shuffle();
    (digits, prop::collection::vec(prop::bool::weighted(0.45), 81)).prop_map(|(digits, given)| {
        let cell = |i: usize| if given[i] { digits[(i / 9 * 3 + i / 27 + i % 9) % 9] } else { '.' };
        (0..81).map(cell).collect()
    })
}

fn read(text: &str) -> Result<String, Error> {
    text.parse::<Sudoku>().map(|sudoku| sudoku.to_string())
}

#[test]
fn a_framed_puzzle_reads_as_the_plain_one() {
    for rule in
        ["------+-------+------", ".-----.-----.-----.", "├───┼───┼───┤", "_____________________"]
    {
        let rows = PUZZLE.as_bytes().chunks(9).map(|row| {
            let boxes: Vec<_> = row.chunks(3).map(String::from_utf8_lossy).collect();
            format!("| {} |\n", boxes.join(" | "))
        });
        let bands: Vec<String> =
            rows.collect::<Vec<_>>().chunks(3).map(<[String]>::concat).collect();
        let framed = format!("{rule}\n{}{rule}", bands.join(&format!("{rule}\n")));
        assert_eq!(read(&framed), read(PUZZLE), "{framed}");
    }
}

#[test]
fn a_spreadsheet_may_leave_its_blanks_empty() {
    for separator in [",", "\t"] {
        let cells: Vec<String> =
            PUZZLE.chars().map(|cell| cell.to_string().replace('.', "")).collect();
        let rows: Vec<String> = cells.chunks(9).map(|row| row.join(separator)).collect();
        assert_eq!(read(&format!("Monday\r\n{}", rows.join("\r\n"))), read(PUZZLE));
    }
}

#[test]
fn bad_puzzles_name_the_count_or_the_cells() {
    assert_eq!(read(&PUZZLE[1..]), Err(Error::CellCount(80)));
    assert_eq!(read(""), Err(Error::CellCount(0)));
    let cell = |row, col| Cell { row, col };
    assert_eq!(read(&PUZZLE.replacen('.', "5", 1)), Err(Error::Clash(cell(0, 0), cell(0, 1), 5)));
    let uneven = [8, 10, 9, 9, 9, 9, 9, 9, 9].map(|cells| ".".repeat(cells)).join("\n");
    assert_eq!(read(&uneven), Err(Error::RowLength { line: 1, cells: 8 }));
}

#[test]
fn a_puzzle_with_no_solution_runs_to_its_end() {
    let sudoku: Sudoku = format!("12345678.........9{}", ".".repeat(63)).parse().unwrap();
    assert_eq!(Search::new(sudoku).solutions().count(), 0);
}

#[test]
fn bad_subset_sums_are_named() {
    assert_eq!(SubsetSum::new(vec![1; 31], 3).unwrap_err(), Error::NumberCount(31));
    assert_eq!(SubsetSum::new(vec![1, 0], 3).unwrap_err(), Error::ZeroNumber(1));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn sudoku_solutions_are_valid_and_keep_their_givens(puzzle in puzzles()) {
        let mut search = Search::new(puzzle.parse::<Sudoku>().unwrap());
        let mut found = 0;
        while found < 20 && search.any(|step| step.kind == Kind::Solution) {
            found += 1;
            let grid = search.problem().to_string().into_bytes();
            prop_assert!(puzzle.bytes().zip(&grid).all(|(given, &digit)| given == b'.' || given == digit));
            let units: [fn(usize) -> usize; 3] = [|i| i / 9, |i| i % 9, |i| i / 27 * 3 + i % 9 / 3];
            for (unit_of, unit) in units.iter().flat_map(|of| (0..9).map(move |unit| (of, unit))) {
                let mut digits: Vec<u8> = (0..81).filter(|&i| unit_of(i) == unit).map(|i| grid[i]).collect();
                digits.sort_unstable();
                prop_assert_eq!(digits, b"123456789");
            }
        }
        prop_assert!(found > 0);
    }

    #[test]
    fn a_puzzle_reads_the_same_however_it_is_written(
        puzzle in puzzles(),
        title in prop::sample::select(vec!["", "\u{feff}", "Grid 01\n", "第 12 题\n\n", "#7\r\n", "Puzzle no. 3, 2024\n", "Puzzle: "]),
        blank in prop::sample::select(vec!['.', '0', '_', '０', '．']),
        gap in prop::sample::select(vec!["", " ", ",", ", ", "\t", "，", ";"]),
        line_end in prop::sample::select(vec!["", "\n", "\r\n", "\r", "\n\n"]),
        zero in prop::sample::select(vec!['0', '０']),
    ) {
        let mut text = title.to_owned();
        for (index, cell) in puzzle.chars().enumerate() {
            text.push(cell.to_digit(10).map_or(blank, |digit| char::from_u32(u32::from(zero) + digit).unwrap()));
            text.push_str(if index % 9 == 8 { line_end } else { gap });
        }
        prop_assert_eq!(read(&text), Ok(puzzle.replace('.', "0")));
    }

    #[test]
    fn any_text_is_read_as_81_cells_or_refused(text in "(\\PC|[0-9._:\n-]{20}){0,12}") {
        prop_assert!(read(&text).map_or(true, |cells| cells.len() == 81));
    }

    #[test]
    fn subsets_are_those_that_brute_force_finds(numbers in prop::collection::vec(1..20_u64, 1..11), target in 0..60_u64) {
        let indices = |mask: u32| (0..numbers.len()).filter(|i| mask >> i & 1 == 1).collect::<Vec<_>>();
        let mut expected: Vec<_> = (0..1 << numbers.len()).map(indices).collect();
        expected.retain(|subset| subset.iter().map(|&i| numbers[i]).sum::<u64>() == target);
        expected.sort();
        let found = Search::new(SubsetSum::new(numbers, target).unwrap()).solutions();
        let found: Vec<Vec<_>> = found.map(|picks| picks.iter().map(|pick| pick.index).collect()).collect();
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn sudoku_reaches_the_same_state_by_any_way(puzzle in puzzles(), commands in commands(30_000)) {
        assert_state_depends_on_position_alone(&puzzle.parse::<Sudoku>().unwrap(), &commands);
    }

    #[test]
    fn subset_sum_reaches_the_same_state_by_any_way(numbers in prop::collection::vec(1..20_u64, 1..=30), target in 0..99_u64, commands in commands(30_000)) {
        assert_state_depends_on_position_alone(&SubsetSum::new(numbers, target).unwrap(), &commands);
    }
}
