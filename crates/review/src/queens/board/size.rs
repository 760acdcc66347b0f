//! The numbers that may be a program's N.

use std::collections::{HashMap, HashSet};

use super::Expectation;
use crate::Program;

use queenstep::internal::MAX_N;

const MOST_TRIED: usize = 5;
const SMALLEST_GUESSED: u8 = 4;
const NAMES: [&str; 9] =
    ["n", "size", "boardsize", "nqueens", "numqueens", "num", "queens", "queennum", "dimension"];

#[derive(Clone, Copy)]
pub struct Size {
    pub n: u8,
    /// Does the program call it N or the like, or was it given as N?
    pub is_named: bool,
    /// Is it the only number of any size that a variable keeps for the whole run?
    pub is_lone: bool,
}

pub fn fitting(number: i64) -> Option<u8> {
    u8::try_from(number).ok().filter(|&n| (1..=MAX_N).contains(&n.into()))
}

/// The likeliest first. There are none if the program solves several sizes in one run.
pub fn sizes(program: &Program, expectation: &Expectation) -> Vec<Size> {
    let Some(constants) = constants(program) else { return Vec::new() };
    let size = |is_named| move |n| Size { n, is_named, is_lone: false };
    let given = expectation.given.map(size(true));
    let (named, unnamed): (Vec<Size>, Vec<Size>) = constants.iter().partition(|it| it.is_named);
    // If the input is what the program calls N, there is no more to try.
    if named.iter().any(|it| Some(it.n) == expectation.given) {
        return Vec::from_iter(given);
    }
    let literals = expectation.wording.numbers.iter().copied().filter_map(fitting).map(size(false));
    let guesses = expectation.solved.map(size(false)).into_iter().chain(unnamed).chain(literals);
    let all = given.into_iter().chain(named).chain(guesses.filter(|it| it.n >= SMALLEST_GUESSED));
    let large: HashSet<u8> =
        constants.iter().map(|it| it.n).filter(|&n| n >= SMALLEST_GUESSED).collect();
    let mut seen = HashSet::new();
    let likeliest = all.filter(|it| seen.insert(it.n)).take(MOST_TRIED);
    likeliest.map(|it| Size { is_lone: large.len() == 1 && large.contains(&it.n), ..it }).collect()
}

/// The sizes that some variable keeps for the whole run. None if it is N that varies.
fn constants(Program { trace, recursion, .. }: &Program) -> Option<Vec<Size>> {
    let mut values: HashMap<(usize, usize), HashSet<i64>> = HashMap::new();
    for call in &trace.calls {
        for variable in &call.variables {
            let changes = variable.history.iter().take(8);
            let numbers = changes
                .filter_map(|it| trace.texts[trace.text(it.to, it.position)].parse::<i64>().ok());
            // A size is often declared as 0, and read later.
            values
                .entry((call.signature, variable.name))
                .or_default()
                .extend(numbers.filter(|&it| it != 0));
        }
    }
    let owned = trace.calls.iter().zip(&recursion.owners).filter(|it| it.1.is_some());
    let searching: HashSet<usize> = owned.map(|it| it.0.signature).collect();
    let (mut constants, mut has_several) = (Vec::new(), false);
    for ((function, name), numbers) in values {
        let field = trace.texts[name].rsplit('.').next().unwrap_or_default();
        let name = field.to_lowercase().replace('_', "");
        if let [number] = Vec::from_iter(&numbers)[..] {
            let is_named = NAMES.contains(&name.as_str());
            constants.extend(fitting(*number).map(|n| Size { n, is_named, is_lone: false }));
        }
        // In the search and its helpers, `n` may be the row.
        has_several |= numbers.len() > 1 && name == "n" && !searching.contains(&function);
    }
    constants.sort_by_key(|it| (it.n < SMALLEST_GUESSED, it.n));
    (!has_several || constants.iter().any(|it| it.is_named)).then_some(constants)
}
