//! Prints the steps per second of native searches, as JSON for `npm run bench`.

use std::hint::black_box;
use std::time::Instant;

use queenstep::{Error, Problem, Queens, Search, Sudoku};

const STEPS: u32 = 20_000_000;

fn steps_per_second(problem: &(impl Problem + Clone)) -> f64 {
    let once = |_| {
        let mut search = Search::new(problem.clone());
        let began = Instant::now();
        for _ in 0..STEPS {
            black_box(search.step().expect("the run is longer than the benchmark"));
        }
        f64::from(STEPS) / began.elapsed().as_secs_f64()
    };
    (0..5).map(once).fold(0.0, f64::max)
}

fn main() -> Result<(), Error> {
    let marks = steps_per_second(&Queens::new(14)?);
    let sudoku = steps_per_second(&".".repeat(81).parse::<Sudoku>()?);
    println!(r#"{{ "marks": {marks}, "sudoku": {sudoku} }}"#);
    Ok(())
}
