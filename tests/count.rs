//! The fast counter against the published counts.

use std::num::NonZeroUsize;

use queenstep::{Error, SolutionCount, count_solutions, count_solutions_in_parallel};

fn published(n: usize) -> SolutionCount {
    let line = include_str!("data/counts.tsv").lines().nth(n).unwrap();
    let fields: Vec<u64> = line.split('\t').map(|field| field.parse().unwrap()).collect();
    assert_eq!(fields[0], n as u64);
    SolutionCount { total: fields[1], fundamental: fields[2] }
}

#[test]
fn counts_match_the_published_ones() {
    for n in 1..=14 {
        assert_eq!(count_solutions(n), Ok(published(n)), "n = {n}");
    }
}

#[test]
fn any_number_of_threads_gives_the_same_count() {
    for threads in [2, 3, 16].map(|threads| NonZeroUsize::new(threads).unwrap()) {
        for n in [1, 2, 6, 13] {
            assert_eq!(count_solutions_in_parallel(n, threads), Ok(published(n)), "n = {n}");
        }
    }
}

#[test]
fn a_size_out_of_range_is_refused() {
    for n in [0, 21, usize::MAX] {
        assert_eq!(count_solutions(n), Err(Error::Size { n, max: 20 }));
    }
}

#[test]
#[ignore = "takes minutes, even with --release"]
fn the_largest_counts_match_the_published_ones() {
    let cores = std::thread::available_parallelism().unwrap();
    for n in 15..=20 {
        assert_eq!(count_solutions_in_parallel(n, cores), Ok(published(n)), "n = {n}");
    }
}
