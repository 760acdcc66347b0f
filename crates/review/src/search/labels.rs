//! Chooses the one variable that labels the whole tree: it must tell sibling calls apart.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::Serialize;
use tsify::Tsify;

use super::answers::{Answer, Answers};
use super::choices::{Choice, Way};
use super::variables::Variables;
use crate::recursion::{Edge, Visit};
use crate::value::{Value, bare};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Labelling {
    pub name: usize,
    pub way: Way,
}

/// Those that fit, the best first.
pub fn labellings(variables: &Variables, answers: &Answers) -> Vec<Labelling> {
    let edges = variables.recursion.first_edges();
    let inner: Vec<Edge> = edges.iter().copied().filter(|it| it.depth > 0).collect();
    let mut fitting = Vec::new();
    for &name in variables.names.iter().filter(|&&name| Some(name) != answers.variable()) {
        for way in ways_of(variables, &inner, name) {
            let choices: Vec<Choice> =
                edges.iter().map(|it| it.choice(variables, name, way)).collect();
            let Some(share) = share_told_apart(variables, &choices) else { continue };
            let first = variables.read(inner[0].after(variables, name));
            let is_bookkeeping = matches!(first, Value::Set(_) | Value::Map(_));
            let is_index = matches!(way, Way::Local | Way::Argument) && first.number().is_some();
            let spells = spells_an_answer(variables, &choices, answers);
            let rank = (!spells, way.kind(), Reverse(share / 20), is_bookkeeping || is_index);
            fitting.push((rank, Labelling { name, way }));
        }
    }
    fitting.sort_by_key(|it| it.0);
    fitting.into_iter().map(|it| it.1).collect()
}

/// The ways as the reader is told of them, in the order that they are preferred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LabelKind {
    Added,
    Written,
    Slot,
    Place,
    Removed,
    Amount,
    Local,
    Argument,
}

impl Way {
    pub fn kind(self) -> LabelKind {
        match self {
            Self::Added => LabelKind::Added,
            Self::Written { .. } => LabelKind::Written,
            Self::Slot { .. } | Self::Top { .. } => LabelKind::Slot,
            Self::Place { .. } => LabelKind::Place,
            Self::Removed => LabelKind::Removed,
            Self::Amount => LabelKind::Amount,
            Self::Local => LabelKind::Local,
            Self::Argument => LabelKind::Argument,
        }
    }
}

fn ways_of(variables: &Variables, edges: &[Edge], name: usize) -> Vec<Way> {
    let Some(edge) = edges.first() else { return Vec::new() };
    let (parameters, value) = (variables.parameters(), variables.read(edge.after(variables, name)));
    let is_short =
        |edge: &Edge| variables.word(variables.text(edge.caller, name, edge.to)).len() < 16;
    let mut ways = Vec::new();
    if variables.first_text(name) == 0 {
        ways.extend(edges.iter().all(is_short).then_some(Way::Local));
        return ways;
    }
    if value.number().is_some() && is_amount(variables, edges, name) {
        ways.push(Way::Amount);
    }
    if parameters.contains(&name) {
        ways.extend(places_in(variables, edges, name).map(|col| Way::Place { col }));
        ways.extend(edges.iter().all(is_short).then_some(Way::Argument));
    }
    if matches!(value, Value::Plain(_)) || !variables.varies(name) {
        return ways;
    }
    ways.extend([Way::Added, Way::Removed]);
    if value.rows().is_some() {
        let written: Vec<_> =
            edges.iter().filter_map(|it| Some((it.caller, it.written(variables, name)?))).collect();
        // Sudoku tries many digits in one cell, and a knight one number in many cells.
        let mut firsts = HashMap::new();
        let moves = written
            .iter()
            .any(|&(caller, (cell, _))| *firsts.entry(caller).or_insert(cell) != cell);
        let is_one_mark = written.iter().all(|it| it.1.1 == written[0].1.1);
        ways.push(Way::Written { shows_place: moves || is_one_mark });
        return ways;
    }
    let changes: Vec<(&Edge, i64)> =
        edges.iter().filter_map(|it| Some((it, it.changed_index(variables, name)?))).collect();
    let mostly = |holds: &dyn Fn(&Edge, i64) -> bool| {
        changes.iter().filter(|it| holds(it.0, it.1)).count() * 4 > changes.len() * 3
    };
    let depth = |edge: &Edge| i64::try_from(edge.depth).unwrap_or(0);
    for step in [1, -1] {
        let firsts = changes.iter().take(8).map(|it| it.1 - step * depth(it.0));
        let mut fitting =
            firsts.filter(|first| mostly(&|edge, index| index == first + step * depth(edge)));
        ways.extend(fitting.next().map(|first| Way::Slot { first, step }));
    }
    let is_length = |&&length: &&usize| {
        mostly(&|edge, index| {
            variables.word(edge.after(variables, length)).parse() == Ok(index + 1)
        })
    };
    ways.extend(variables.names.iter().find(is_length).map(|&length| Way::Top { length }));
    ways
}

/// The column that goes with a row, if the calls move by short steps in both.
#[expect(clippy::option_option, reason = "a value may be a pair by itself")]
pub fn places_in(variables: &Variables, edges: &[Edge], name: usize) -> Option<Option<usize>> {
    let parameters = variables.parameters();
    let next = parameters.iter().skip_while(|&&it| it != name).nth(1).copied();
    [None, next].into_iter().find(|&col| {
        let step = |edge: &Edge| {
            let at_entry =
                Edge { callee: None, to: variables.trace.calls[edge.caller].start, ..*edge };
            let (from, to) =
                (at_entry.place(variables, name, col)?, edge.place(variables, name, col)?);
            Some((to.0.checked_sub(from.0)?, to.1.checked_sub(from.1)?))
        };
        let steps: HashSet<_> = edges.iter().filter(|it| it.depth > 0).map(step).collect();
        let is_short = |it: &Option<(i64, i64)>| {
            it.is_some_and(|(down, across)| down.unsigned_abs().max(across.unsigned_abs()) <= 2)
        };
        let varies = |part: fn(&(i64, i64)) -> i64| {
            steps.iter().flatten().map(part).collect::<HashSet<_>>().len() > 1
        };
        steps.iter().all(is_short) && varies(|it| it.0) && varies(|it| it.1)
    })
}

fn is_amount(variables: &Variables, edges: &[Edge], name: usize) -> bool {
    let choices: HashSet<Choice> =
        edges.iter().map(|it| it.choice(variables, name, Way::Amount)).collect();
    let amounts: Vec<&str> = choices.iter().filter_map(Choice::label).collect();
    let has_them = |&list: &usize| {
        let items = variables.first(list).labels();
        amounts.iter().all(|amount| items.iter().any(|it| it == amount))
    };
    amounts.len() > 1 && !choices.contains(&Choice::Unknown) && variables.names.iter().any(has_them)
}

/// In per cent, of the calls that make several. None if the choices are no good as labels.
fn share_told_apart(variables: &Variables, choices: &[Choice]) -> Option<usize> {
    let visits = &variables.recursion.visits[..choices.len()];
    let family = |visit: &Visit| visit.children.iter().filter_map(|&it| choices.get(it)).collect();
    let families: Vec<Vec<&Choice>> = visits.iter().map(family).collect();
    let all = || families.iter().flatten();
    let is_known = all().filter(|it| ***it == Choice::Unknown).count() * 4 <= all().count();
    let is_used = all().any(|it| matches!(it, Choice::Took(_)));
    let several = || families.iter().filter(|it| it.len() > 1);
    let is_told = |it: &&Vec<&Choice>| {
        let skips = it.iter().filter(|it| ***it == Choice::Skipped).count();
        !it.contains(&&Choice::Unknown) && skips < 2 && it.iter().any(|choice| *choice != it[0])
    };
    let share =
        (several().filter(is_told).count() * 100).checked_div(several().count()).unwrap_or(100);
    (is_known && is_used && share >= 60).then_some(share)
}

/// Do the choices on the way to an answer make its start?
fn spells_an_answer(variables: &Variables, choices: &[Choice], answers: &Answers) -> bool {
    let visits = &variables.recursion.visits;
    let reached = answers.all.iter().filter(|it| it.visit < choices.len() && !it.text.is_empty());
    let spells = |answer: &&Answer| {
        let up = std::iter::successors(Some(answer.visit), |&it| visits[it].parent)
            .filter(|&it| visits[it].depth > 0);
        let mut labels: Vec<&str> = up.filter_map(|it| choices[it].label()).collect();
        labels.reverse();
        bare(&answer.text).starts_with(&bare(&labels.concat()))
    };
    reached.clone().filter(spells).count() * 4 > reached.count() * 3
}
