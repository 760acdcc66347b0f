//! Tries every reading of every variable.

use std::collections::HashSet;

use super::choice::Choice;
use super::reading::{Reading, Rows, Way};
use super::score::Score;
use super::shape::{Bases, Shape};
use crate::Program;
use crate::slot::Slot;
use crate::value::Value;

/// The steps, the variables and the values that are looked at to choose a reading.
const STEPS_TRIED: usize = 6000;
const MOST_SLOTS: usize = 80;
const VALUES_SAMPLED: usize = 12;

pub struct Candidate {
    pub reading: Reading,
    pub n: u8,
    pub score: Score,
    /// Has its variable a place for exactly N rows?
    pub is_of_size: bool,
    /// For how many steps its variable exists.
    lifetime: usize,
}

/// A variable, with its text at each position and its first few values.
struct Sample<'a> {
    slot: Slot,
    texts: Vec<usize>,
    values: Vec<Value<'a>>,
    /// Does it hold 1s, and no other number but 0?
    is_flags: bool,
}

impl Sample<'_> {
    /// A loop that goes through a finished list, as to print it, places no queens.
    fn changes_with(&self, cursor: &Self) -> bool {
        let moves = |&at: &usize| cursor.texts[at] != cursor.texts[at - 1] && cursor.texts[at] > 0;
        let mut all = (1..cursor.texts.len()).filter(moves);
        let (Some(first), Some(last)) = (all.next(), all.next_back()) else { return false };
        self.texts[first..=last].iter().any(|&it| it != self.texts[first])
    }
}

/// For each size, each variable's best reading. The best come first.
pub fn candidates(program: &Program, sizes: &[u8]) -> Vec<Candidate> {
    let Program { trace, recursion, .. } = program;
    let search_start = recursion.visits.first().map_or(0, |it| it.start);
    let sample = |slot: Slot| {
        let texts = slot.texts(trace, trace.steps.len().min(search_start + STEPS_TRIED));
        let mut seen = HashSet::new();
        let first =
            changes(&texts[search_start..]).filter(|&text| seen.insert(text)).take(VALUES_SAMPLED);
        let values = first.map(|text| Value::read(&trace.texts[text])).collect();
        let has = |digits: &str| {
            changes(&texts).any(|it| trace.texts[it].contains(|it| digits.contains(it)))
        };
        let is_flags = has("1") && !has("-23456789");
        Sample { slot, texts, values, is_flags }
    };
    let helpers = helpers(program);
    let slots = Slot::all(trace).into_iter().filter(|it| !helpers.contains(&it.function));
    let samples: Vec<Sample> = slots.take(MOST_SLOTS).map(sample).collect();
    let is_cursor = |sample: &&Sample| {
        let mut numbers: Vec<i64> =
            changes(&sample.texts).filter_map(|it| trace.texts[it].parse().ok()).collect();
        numbers.dedup();
        numbers.len() > 2 && numbers.is_sorted_by(|&before, &after| before.abs_diff(after) == 1)
    };
    let cursors: Vec<&Sample> = samples.iter().filter(is_cursor).collect();

    let mut found = Vec::new();
    for sample in &samples {
        let own: Vec<Slot> =
            cursors.iter().filter(|it| sample.changes_with(it)).map(|it| it.slot).collect();
        let readings = readings(program, sample, &own);
        for &n in sizes {
            let scored = readings.iter().filter_map(|it| Candidate::new(program, it, sample, n));
            found.extend(scored.rev().max_by_key(|it| it.score.points));
        }
    }
    found.sort_by_key(|it| std::cmp::Reverse((it.score.points, it.lifetime)));
    found
}

/// The functions that the search calls and that never call it. No board outlasts a call of theirs.
fn helpers(Program { trace, recursion, .. }: &Program) -> HashSet<usize> {
    let called = trace.calls.iter().filter(|it| recursion.visit_at(trace, it.start).is_some());
    let mut helpers: HashSet<usize> = called.map(|it| it.signature).collect();
    for call in recursion.visits.iter().map(|it| &trace.calls[it.call]) {
        helpers.remove(&call.signature);
        helpers.remove(&trace.calls[call.parent].signature);
    }
    helpers
}

fn changes(texts: &[usize]) -> impl Iterator<Item = usize> {
    texts.chunk_by(|a, b| a == b).map(|run| run[0]).filter(|&text| text > 0)
}

/// The plainest first, since it wins a tie.
fn readings(
    program: &Program,
    Sample { slot, values, .. }: &Sample,
    cursors: &[Slot],
) -> Vec<Reading> {
    let recursion = program.recursion;
    let mut ways = Vec::new();
    for shape in Shape::guesses(values) {
        let is_text = |row: &Value| row.word().is_some() && row.items().len() > 1;
        let is_overwritten = match shape {
            Shape::Columns => true,
            Shape::Grid { .. } => values.iter().any(|it| it.items().iter().any(is_text)),
            _ => matches!(values[0], Value::Map(_)),
        };
        let mut cuts = vec![Rows::All];
        if is_overwritten && recursion.visits.is_empty() {
            cuts.extend(cursors.iter().map(|&cursor| Rows::UpTo(cursor)));
        } else if is_overwritten {
            cuts.extend([false, true].map(|is_upward| Rows::ByDepth { given: 0, is_upward }));
            // A loop outside the search may place the first queen.
            let is_restarted = recursion.visits.iter().filter(|it| it.depth == 0).count() > 1;
            cuts.extend(is_restarted.then_some(Rows::ByDepth { given: 1, is_upward: false }));
        }
        ways.extend(cuts.into_iter().map(|rows| Way::Stored(shape.clone(), rows)));
    }
    if slot.function == recursion.signature && !recursion.visits.is_empty() {
        // What a call was given is no choice of its own.
        let is_row = depth_parameter(program).is_some_and(|it| it.0 == slot.name);
        let is_given = program.variables.parameters().contains(&slot.name);
        ways.extend(
            Choice::ALL
                .into_iter()
                .filter(|&it| !is_given || (it == Choice::Difference && !is_row))
                .filter(|it| it.fits(program.variables, slot.name))
                .map(Way::Chosen),
        );
    }
    let by_columns = fills_columns(program);
    let with_bases = |way: Way| {
        let is_transposed = by_columns
            && matches!(way, Way::Chosen(_) | Way::Stored(Shape::Columns, _))
            || by_columns
                && matches!(way, Way::Stored(Shape::Pairs, _))
                && matches!(values[0], Value::Map(_));
        let all = match &way {
            Way::Stored(Shape::Numbers, _) | Way::Chosen(Choice::Bit) => &Bases::ALL[..1],
            Way::Stored(Shape::Columns, _) | Way::Chosen(_) => &Bases::ALL[..],
            Way::Stored(..) => &Bases::ALL[..2],
        };
        all.iter().map(move |&bases| Reading {
            slot: *slot,
            way: way.clone(),
            bases,
            is_transposed,
        })
    };
    ways.into_iter().flat_map(with_bases).collect()
}

/// The parameter that counts the search's depth, and its first value.
fn depth_parameter(Program { trace, recursion, variables, .. }: &Program) -> Option<(usize, i64)> {
    let edges = || recursion.edges.iter().filter(|it| it.depth > 0).take(20);
    let root = edges().next()?.caller;
    let counts_depth = |&name: &usize| {
        edges().all(|it| it.change(variables, name).is_some_and(|it| it.unsigned_abs() == 1))
    };
    let name = variables.parameters().into_iter().find(counts_depth)?;
    Some((name, variables.number(root, name, trace.calls[root].start)?))
}

/// A list of columns and a list of rows look alike. Only the names can tell them apart.
fn fills_columns(program: &Program) -> bool {
    let name = program.trace.texts[depth_parameter(program).map_or(0, |it| it.0)].to_lowercase();
    ["c", "lie", "spalte"].contains(&name.as_str())
        || (name.contains("col") && !name.ends_with('s'))
}

impl Candidate {
    fn new(program: &Program, reading: &Reading, sample: &Sample, n: u8) -> Option<Self> {
        let Reading { way, bases, .. } = reading;
        let rows: Vec<Vec<Value>> = sample.values.iter().map(Value::items).collect();
        let room = rows.iter().map(Vec::len).max().unwrap_or(0);
        let is_by_index = matches!(way, Way::Stored(Shape::Columns | Shape::Grid { .. }, _));
        let uses_slot_0 =
            room == usize::from(n) || rows.iter().any(|it| it.first() != rows[0].first());
        if is_by_index && bases.row == 1 && uses_slot_0 {
            return None;
        }
        if matches!(way, Way::Stored(Shape::Columns | Shape::Numbers, _))
            && sample.is_flags
            && n > 2
        {
            return None;
        }
        // What holds a board either grows, or has room for every row.
        let length = sample.values.first().map_or(0, Value::len);
        let is_too_small = length < n.into() && sample.values.iter().all(|it| it.len() == length);
        if matches!(way, Way::Stored(..)) && is_too_small {
            return None;
        }
        let is_of_size = is_by_index && i64::try_from(room) == Ok(i64::from(n) + bases.row);
        let first_row = depth_parameter(program).map(|it| it.1).filter(|&it| it <= 1);
        let mut score = Score::of(&reading.boards(program, &sample.texts, n), n);
        // A faulty program may never use a row or a column that would show how it counts.
        let is_expected = first_row.map_or(is_of_size, |row| row == bases.row);
        score.points *= 16 + 4 * u64::from(is_expected) + u64::from(bases.row == bases.col);
        // A board that the program keeps is better than one pieced together from its calls.
        score.points *= if matches!(way, Way::Chosen(_)) { 3 } else { 4 };
        let lifetime = sample.texts.iter().filter(|&&text| text > 0).count();
        (score.points > 0).then(|| Self {
            reading: reading.clone(),
            n,
            score,
            is_of_size,
            lifetime,
        })
    }
}
