//! A whole count of 17 or more is too slow for a test, so these check its parts.

use std::collections::HashSet;

use fearless_simd::{Level, Simd, dispatch};

use super::{
    Jobs, Share,
    border::Border,
    count_solutions,
    interior::{Row, empty_rows},
};

/// The ways to fill `rows`, by plain recursion.
fn fill(rows: &[Row], queens: &mut Vec<(usize, usize)>) -> u64 {
    let [row, below @ ..] = rows else { return 1 };
    let attacked = queens.iter().fold(0_u64, |attacked, &(above, col)| {
        let (bit, distance) = (1 << col, row.index - above);
        attacked | bit | bit << distance | bit >> distance
    });
    let mut found = 0;
    for col in (0..18).filter(|col| (u64::from(row.open) & !attacked) >> col & 1 == 1) {
        queens.push((row.index, col));
        found += fill(below, queens);
        queens.pop();
    }
    found
}

fn total_by_recursion(jobs: &Jobs, job: usize) -> u64 {
    jobs.openings(job).map(|(_, family_size, rows)| family_size * fill(&rows, &mut vec![])).sum()
}

fn in_wide_lanes<S: Simd>(simd: S, jobs: &Jobs) -> Share {
    jobs.run_in_lanes::<S, S::u32s>(simd, 0..jobs.len())
}

#[test]
fn wide_lanes_agree_with_narrow_ones() {
    for level in [Level::new(), Level::baseline()] {
        for n in 1..=13 {
            let jobs = Jobs::new(n).unwrap();
            let wide = dispatch!(level, simd => in_wide_lanes(simd, &jobs));
            let narrow = count_solutions(n).unwrap();
            assert_eq!(wide.total, narrow.total, "n = {n}");
            assert_eq!(wide.fundamental_eighths, 8 * narrow.fundamental, "n = {n}");
        }
    }
}

/// `tests/node/count.test.js` holds the wasm to the same table.
#[test]
fn jobs_of_large_boards_agree_with_recursion() {
    for line in include_str!("../../tests/data/count-jobs.tsv").lines().skip(1) {
        let fields: Vec<usize> = line.split('\t').map(|field| field.parse().unwrap()).collect();
        let (jobs, job, total) = (Jobs::new(fields[0]).unwrap(), fields[1], fields[2] as u64);
        assert_eq!(total_by_recursion(&jobs, job), total, "{line}");
        assert_eq!(jobs.run(std::iter::once(job)).total, total, "{line}");
    }
}

#[test]
fn the_jobs_hold_each_opening_once() {
    for (n, fixed_rows) in [(17, 0), (18, 1), (19, 2)] {
        let jobs = Jobs::new(n).unwrap();
        let mut seen = HashSet::new();
        for (border, _, rows) in (0..jobs.len()).flat_map(|job| jobs.openings(job)) {
            let fixed: Vec<u32> = rows[..fixed_rows].iter().map(|row| row.open).collect();
            if !fixed.contains(&0) {
                assert!(seen.insert((border.queens(), fixed)), "n = {n}");
            }
        }
        let expected: u32 = Border::families(n)
            .into_iter()
            .map(|(border, _)| {
                let rows = empty_rows(border);
                rows[..fixed_rows].iter().map(|row| row.open.count_ones()).product::<u32>()
            })
            .sum();
        assert_eq!(seen.len(), expected as usize, "n = {n}");
    }
}
