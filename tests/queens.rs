//! N-Queens on the search, against known figures and against plain stepping.

mod common;

use common::{assert_state_depends_on_position_alone, commands, seeded};
use proptest::prelude::{prop, prop_assert, proptest};
use queenstep::{Error, Kind, Queens, Search, Strategy};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn search(n: usize, strategy: Strategy) -> Search<Queens> {
    Search::new(Queens::with_strategy(n, strategy).unwrap())
}

#[test]
fn four_queens_take_the_known_steps() {
    let trace = include_str!("data/trace-4.jsonl");
    let steps: Vec<_> = search(4, Strategy::Marks).collect();
    assert_eq!(steps.len(), trace.lines().count());
    for (step, line) in steps.iter().zip(trace.lines()) {
        let kind = format!("{:?}", step.kind).to_lowercase();
        let square = step.candidate.map(|it| format!(r#","row":{},"col":{}"#, it.row, it.col));
        let start =
            format!(r#"{{"kind":"{kind}","depth":{}{}"#, step.depth, square.unwrap_or_default());
        assert!(line.starts_with(&start), "{line} does not start with {start}");
    }
}

#[test]
fn stepping_and_seeking_give_the_known_totals() {
    use Kind::{Backtrack, Conflict, Enter, Exhausted, Place, Reject, Solution};
    for row in rows(include_str!("data/totals.tsv")) {
        let mut stepped = search(row[1].parse().unwrap(), row[0].parse().unwrap());
        let mut sought = stepped.clone();
        let first_solution = stepped.position(|step| step.kind == Solution);
        assert_eq!(first_solution.map(|index| index + 1), row[3].parse().ok(), "{row:?}");
        stepped.by_ref().for_each(drop);
        sought.seek(u64::MAX);
        for counts in [stepped.counts(), sought.counts()] {
            let kinds = [Enter, Conflict, Place, Solution, Reject, Backtrack, Exhausted];
            assert_eq!(counts.total().to_string(), row[2], "{row:?}");
            assert_eq!(kinds.map(|kind| counts[kind].to_string()), row[4..], "{row:?}");
        }
    }
}

#[test]
fn every_strategy_finds_the_known_number_of_solutions() {
    for (n, row) in (1..=11).zip(rows(include_str!("data/counts.tsv"))) {
        assert_eq!(search(n, Strategy::Marks).solutions().count().to_string(), row[1]);
        for strategy in Strategy::all() {
            let mut search = search(n, strategy);
            search.seek(u64::MAX);
            assert_eq!(search.counts()[Kind::Solution].to_string(), row[1], "{strategy} {n}");
        }
    }
}

#[test]
fn bad_set_ups_are_named() {
    for n in [0, 33, 260] {
        assert_eq!(Queens::new(n).unwrap_err(), Error::Size { n, max: 32 });
    }
    let message = "guess".parse::<Strategy>().unwrap_err().to_string();
    assert!(message.contains("\"guess\"") && message.contains("permutations"), "{message}");
}

#[test]
fn debug_draws_the_board() {
    let mut search = search(4, Strategy::Marks);
    search.seek(44);
    assert!(format!("{:?}", search.problem()).contains(". Q . .\n. . . Q\nQ . . .\n. . Q ."));
}

fn strategies() -> impl proptest::strategy::Strategy<Value = Strategy> {
    prop::sample::select(Strategy::all().collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_boards_reach_the_same_state_by_any_way(n in 1..=7_usize, strategy in strategies(), commands in commands(9000)) {
        assert_state_depends_on_position_alone(&Queens::with_strategy(n, strategy).unwrap(), &commands);
    }

    #[test]
    fn pruning_never_lets_queens_attack(n in 1..=32_usize, strategy in strategies(), start in 0..100_000_u64) {
        let prunes = ![Strategy::Squares, Strategy::Rows, Strategy::Permutations].contains(&strategy);
        let mut search = search(n, strategy);
        search.seek(start);
        for _ in 0..200 {
            let is_solution = search.step().is_some_and(|step| step.kind == Kind::Solution);
            let queens = search.problem().queens();
            let at_peace = queens.iter().enumerate().all(|(index, a)| queens[..index].iter().all(|b| {
                let (down, across) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
                down != 0 && across != 0 && down != across
            }));
            prop_assert!(at_peace || !(prunes || is_solution), "{queens:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(70))]

    #[test]
    fn far_seeks_give_the_state_that_stepping_gives(n in 8..=32_usize, strategy in strategies(), commands in commands(1_500_000)) {
        assert_state_depends_on_position_alone(&Queens::with_strategy(n, strategy).unwrap(), &commands);
    }
}
