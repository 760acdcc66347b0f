//! Tries every reading of every variable.

use std::collections::HashSet;

use super::choice::Choice;
use super::reading::{Reading, Rows, Way};
use super::score::Score;
use super::shape::{Bases, Shape};
use super::slot::Slot;
use crate::Program;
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
    let answers = program.search.and_then(|it| it.answers.variable());
    let may_be_board = |it: &Slot| !helpers.contains(&it.function) && Some(it.name) != answers;
    let slots = Slot::all(trace).into_iter().filter(may_be_board);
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
    found.sort_by_key(|it| std::cmp::Reverse(it.score.points));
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
    let is_map = matches!(values.first(), Some(Value::Map(_)));
    let is_text = |row: &Value| row.word().is_some() && row.len() > 1;
    let mut ways = Vec::new();
    for shape in Shape::guesses(values) {
        let may_be_overwritten = match shape {
            Shape::Columns => true,
            Shape::Grid { .. } => values.iter().any(|it| it.items().iter().any(is_text)),
            _ => is_map,
        };
        let limits = if may_be_overwritten { row_limits(program, cursors) } else { Vec::new() };
        ways.extend(
            [Rows::All].into_iter().chain(limits).map(|rows| Way::Stored(shape.clone(), rows)),
        );
    }
    ways.extend(choices(program, *slot).map(Way::Chosen));

    let by_columns = fills_columns(program);
    let with_bases = |way: Way| {
        let (all_bases, is_by_line) = match &way {
            Way::Stored(Shape::Numbers, _) => (&Bases::ALL[..1], false),
            Way::Stored(Shape::Grid { .. }, _) => (&Bases::ALL[..2], false),
            Way::Stored(Shape::Pairs, _) => (&Bases::ALL[..2], is_map),
            Way::Chosen(Choice::Bit) => (&Bases::ALL[..1], true),
            Way::Stored(Shape::Columns, _) | Way::Chosen(_) => (&Bases::ALL[..], true),
        };
        let is_transposed = by_columns && is_by_line;
        all_bases.iter().map(move |&bases| Reading {
            slot: *slot,
            way: way.clone(),
            bases,
            is_transposed,
        })
    };
    ways.into_iter().flat_map(with_bases).collect()
}

/// The ways to tell which rows count, where the others keep their old queens.
fn row_limits(Program { recursion, .. }: &Program, cursors: &[Slot]) -> Vec<Rows> {
    let by_depth = |given, is_upward| Rows::ByDepth { given, is_upward };
    match recursion.visits.iter().filter(|it| it.depth == 0).count() {
        0 => cursors.iter().copied().map(Rows::UpTo).collect(),
        1 => vec![by_depth(0, false), by_depth(0, true)],
        // A loop outside the search may place the first queen.
        _ => vec![by_depth(0, false), by_depth(0, true), by_depth(1, false)],
    }
}

/// The ways in which one of the search's own variables may name each call's column.
fn choices(program: &Program, Slot { function, name }: Slot) -> impl Iterator<Item = Choice> {
    let Program { recursion, variables, .. } = program;
    let is_own = function == recursion.signature && !recursion.visits.is_empty();
    let is_row = depth_parameter(program).is_some_and(|it| it.0 == name);
    // What a call was given is no choice of its own.
    let is_given = variables.parameters().contains(&name);
    let is_possible =
        move |&it: &Choice| is_own && !is_row && (!is_given || it == Choice::Difference);
    Choice::ALL.into_iter().filter(is_possible).filter(move |it| it.fits(variables, name))
}

/// The parameter that counts the search's depth, and its first value.
fn depth_parameter(Program { trace, recursion, variables, .. }: &Program) -> Option<(usize, i64)> {
    let edges = || recursion.edges.iter().filter(|it| it.depth > 0).take(20);
    let root = edges().next()?.caller;
    let counts_depth = |&name: &usize| {
        edges().all(|it| it.change(variables, name).is_some_and(|it| it.unsigned_abs() == 1))
    };
    let name = variables.parameters().into_iter().find(counts_depth)?;
    Some((name, variables.value(root, name, trace.calls[root].start).number()?))
}

/// A list of columns and a list of rows look alike. Only the names can tell them apart.
fn fills_columns(program: &Program) -> bool {
    let name = program.trace.texts[depth_parameter(program).map_or(0, |it| it.0)].to_lowercase();
    ["c", "lie", "spalte"].contains(&name.as_str())
        || (name.contains("col") && !name.ends_with('s'))
}

impl Candidate {
    fn new<'a>(program: &Program, reading: &Reading, sample: &Sample<'a>, n: u8) -> Option<Self> {
        let Reading { way, bases, .. } = reading;
        let room = sample.values.iter().map(Value::len).max().unwrap_or(0);
        let is_by_index = matches!(way, Way::Stored(Shape::Columns | Shape::Grid { .. }, _));
        let first_item = |value: &Value<'a>| value.items().into_iter().next();
        let uses_slot_0 = || {
            room == usize::from(n)
                || sample.values.iter().any(|it| first_item(it) != first_item(&sample.values[0]))
        };
        let is_numeric = matches!(way, Way::Stored(Shape::Columns | Shape::Numbers, _));
        // What holds a board either grows, or has room for every row.
        let is_too_small = room < n.into() && sample.values.iter().all(|it| it.len() == room);
        if (is_by_index && bases.row == 1 && uses_slot_0())
            || (is_numeric && sample.is_flags && n > 2)
            || (matches!(way, Way::Stored(..)) && is_too_small)
        {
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
        (score.points > 0).then(|| Self { reading: reading.clone(), n, score, is_of_size })
    }
}
