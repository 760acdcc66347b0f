//! One way to read the board from a variable, and the boards that it gives as the program runs.

use std::collections::HashMap;

use super::choice::Choice;
use super::shape::{Bases, Shape};
use super::slot::Slot;
use crate::Program;
use crate::trace::Action;

use queenstep::Square;

/// Which rows count. Many programs never clear the rows that they have come back from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    All,
    /// One for each open call, from the top or the bottom, after those that were `given`.
    ByDepth {
        given: usize,
        is_upward: bool,
    },
    /// Those up to the one that this variable names.
    UpTo(Slot),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Way {
    Stored(Shape, Rows),
    Chosen(Choice),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    pub slot: Slot,
    pub way: Way,
    pub bases: Bases,
    pub is_transposed: bool,
}

/// Each board, with the position from which it stands.
pub type Boards = Vec<(usize, Vec<Square>)>;

impl Reading {
    /// `texts` are the slot's, at each position as far as it is to be read.
    pub fn boards(&self, program: &Program, texts: &[usize], n: u8) -> Boards {
        match &self.way {
            Way::Stored(shape, rows) => {
                let mut known: HashMap<usize, Vec<Square>> = HashMap::new();
                let states = texts.iter().zip(self.row_counts(program, texts, *rows));
                self.follow(program, states, |(&text, count)| {
                    let read = || shape.queens(&program.variables.read(text), self.bases, n);
                    first_rows(known.entry(text).or_insert_with(read), *rows, count, n)
                })
            }
            Way::Chosen(choice) => {
                let paths = self.paths(program, *choice, texts.len(), n);
                let visits =
                    (0..texts.len()).map(|at| program.recursion.visit_at(program.trace, at));
                self.follow(program, visits, |visit| {
                    visit.map_or(Vec::new(), |it| paths[it].clone())
                })
            }
        }
    }

    /// `states` has one for each position, and the same state always gives the same queens.
    fn follow<State: Copy + PartialEq>(
        &self,
        program: &Program,
        states: impl Iterator<Item = State>,
        mut queens_in: impl FnMut(State) -> Vec<Square>,
    ) -> Boards {
        let mut boards = vec![(0, Vec::new())];
        let (mut seen, mut paused) = (None, None);
        for (position, state) in states.enumerate() {
            paused = self.pause(program, position, paused);
            if paused.is_some() || seen.replace(state) == Some(state) {
                continue;
            }
            let mut queens = queens_in(state);
            if self.is_transposed {
                queens = queens.into_iter().map(|it| Square::new(it.col, it.row)).collect();
            }
            if boards.last().is_none_or(|(_, last)| *last != queens) {
                boards.push((position, queens));
            }
        }
        without_setting_up(boards, program)
    }

    /// How many rows count at each position.
    fn row_counts(&self, program: &Program, texts: &[usize], rows: Rows) -> Vec<usize> {
        let up_to = |text: usize| {
            let row: usize = program.trace.texts[text].parse().ok()?;
            row.checked_add(1)?.checked_sub(self.bases.row.try_into().ok()?)
        };
        match rows {
            Rows::All => vec![usize::MAX; texts.len()],
            Rows::ByDepth { given, .. } => rows_by_depth(program, texts, given),
            Rows::UpTo(cursor) => {
                let texts = cursor.texts(program.trace, texts.len());
                texts.into_iter().map(|it| up_to(it).unwrap_or(0)).collect()
            }
        }
    }

    /// The board stays while the generator that has it is paused, though no call is open.
    fn pause(&self, program: &Program, position: usize, paused: Option<usize>) -> Option<usize> {
        let step = program.trace.steps[position];
        let call = &program.trace.calls[step.call];
        let is_search = [self.slot.function, program.recursion.signature].contains(&call.signature);
        match paused {
            Some(generator) => Some(generator).filter(|&it| it != call.first),
            None => (step.action == Action::Yield && is_search).then_some(call.first),
        }
    }

    /// For each visit that begins before `until`, the queens that were chosen on the way to it.
    fn paths(&self, program: &Program, choice: Choice, until: usize, n: u8) -> Vec<Vec<Square>> {
        let Program { recursion, variables, .. } = program;
        let mut paths: Vec<Vec<Square>> = Vec::new();
        for (visit, edge) in recursion.visits.iter().zip(&recursion.edges) {
            if visit.start >= until {
                break;
            }
            let mut path = visit.parent.map_or(Vec::new(), |it| paths[it].clone());
            let row = i64::try_from(visit.depth).unwrap_or(0) - 1 + self.bases.row;
            let col = choice.column(variables, edge, self.slot.name);
            path.extend(col.and_then(|col| self.bases.square(row, col, n)));
            paths.push(path);
        }
        paths
    }
}

/// What a variable holds while it is being made ready for the search is no board.
fn without_setting_up(mut boards: Boards, Program { recursion, .. }: &Program) -> Boards {
    let Some(root) = recursion.visits.first() else { return boards };
    let first_move = boards.partition_point(|it| it.0 <= root.start);
    if first_move > 1 && boards.get(first_move).is_some_and(|it| it.0 < root.end) {
        boards.drain(1..first_move - 1);
    }
    boards
}

fn first_rows(queens: &[Square], rows: Rows, count: usize, n: u8) -> Vec<Square> {
    let is_upward = matches!(rows, Rows::ByDepth { is_upward: true, .. });
    let order = |it: &Square| usize::from(if is_upward { n - 1 - it.row } else { it.row });
    let mut first: Vec<Square> = queens.iter().copied().filter(|it| order(it) < count).collect();
    if is_upward {
        first.reverse();
    }
    first
}

/// At each position, a row for each waiting call, and one for the running call from when it
/// places its queen until she has been tried.
fn rows_by_depth(program: &Program, texts: &[usize], given: usize) -> Vec<usize> {
    let Program { trace, recursion, syntax, .. } = program;
    let placing = placing_line(program, texts);
    // Writing the column that was there already changes nothing, but places a queen.
    let always_places =
        placing.map(|it| syntax.line(it)).is_some_and(|it| !it.is_test && !it.is_loop);
    let (mut holder, mut rows) = (None, 0);
    let rows_at = |position: usize| {
        let Some(visit) = recursion.visit_at(trace, position) else {
            // A program that stops at a solution leaves it standing.
            return rows;
        };
        let is_placing = Some(recursion.own_line(trace, position)) == placing;
        let has_changed = position > 0 && texts[position] != texts[position - 1];
        let is_done = trace.steps.get(position + 1).is_none_or(|next| {
            next.action != Action::Call && trace.calls[next.call].signature == recursion.signature
        });
        if is_placing && (has_changed || (always_places && is_done)) {
            holder = Some(visit);
        } else if has_changed || holder != Some(visit) {
            holder = None;
        }
        rows = given + recursion.visits[visit].depth + usize::from(holder.is_some());
        rows
    };
    (0..texts.len()).map(rows_at).collect()
}

/// The line that most often makes the last change before the search goes deeper.
fn placing_line(program: &Program, texts: &[usize]) -> Option<usize> {
    let Program { trace, recursion, .. } = program;
    let mut votes: HashMap<usize, usize> = HashMap::new();
    for visit in recursion.visits.iter().take_while(|it| it.start < texts.len()) {
        let Some(parent) = visit.parent else { continue };
        let mut before =
            (1..visit.start).rev().take_while(|&at| recursion.visit_at(trace, at) == Some(parent));
        if let Some(change) = before.find(|&at| texts[at] != texts[at - 1]) {
            *votes.entry(recursion.own_line(trace, change)).or_default() += 1;
        }
    }
    votes.into_iter().max_by_key(|&(line, votes)| (votes, line)).map(|it| it.0)
}
