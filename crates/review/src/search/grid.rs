//! The two-dimensional value that a search moves over or marks, and the marks laid over it.

use std::collections::HashSet;
use std::ops::Range;

use super::cells::{BLANKS, Histories, histories, marked_cells};
use super::choices::Way;
use super::labels::{Labelling, places_in};
use super::variables::Variables;
use crate::value::Cell;

const WALLS: [&str; 7] = ["#", "X", "x", "*", "-1", "1", "0"];

pub struct Grid<'a> {
    pub name: usize,
    /// The cell of each visit, where it has one.
    pub places: Vec<Option<Cell>>,
    /// Do the calls move from cell to cell, so that a path can be drawn?
    pub is_walked: bool,
    pub rows: Range<i64>,
    pub cols: Range<i64>,
    pub cells: Histories<'a>,
    /// Another variable's name, and the same for it. No mark is an empty word.
    pub marks: Option<(usize, Histories<'a>)>,
    pub wall: Option<&'a str>,
    /// Is it larger than a value shows?
    pub is_cut: bool,
}

#[derive(Default)]
pub struct Grids<'a> {
    pub drawn: Option<Grid<'a>>,
    pub offered: Vec<usize>,
    /// One that the search moves over, and whose rows differ in length.
    pub ragged: Option<usize>,
}

struct Candidate<'a> {
    name: usize,
    rows: Vec<Vec<&'a str>>,
    /// The cells that the search changes early on.
    changed: HashSet<Cell>,
}

impl<'a> Candidate<'a> {
    fn new(variables: &Variables<'a>, name: usize) -> Option<Self> {
        const VALUES_TRIED: usize = 60;
        let first = variables.first(name);
        let (rows, mut changed) = (first.rows()?, HashSet::new());
        for value in variables.early_values(name).take(VALUES_TRIED) {
            value.rows().filter(|it| it.len() == rows.len())?;
            changed.extend(value.cells_unlike(&first).into_iter().map(|it| it.0));
        }
        let is_pairs = changed.is_empty() && rows.iter().all(|it| it.len() == 2) && rows.len() > 2;
        let is_directions = is_pairs && rows.iter().flatten().any(|it| it.starts_with('-'));
        (!is_directions).then_some(Self { name, rows, changed })
    }

    fn get(&self, (row, col): Cell) -> Option<&'a str> {
        self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    fn kinds(&self) -> usize {
        self.rows.iter().flatten().collect::<HashSet<_>>().len()
    }

    /// A word that the search keeps off. Where it changes the grid, one cell may be an exception.
    fn wall(&self, used: &[Cell], entered: &HashSet<Cell>) -> Option<&'static str> {
        let allowed = usize::from(!self.changed.is_empty() && entered.len() > 2);
        let is_kept_off = |&wall: &&str| {
            entered.iter().filter(|&&it| self.get(it) == Some(wall)).count() <= allowed
        };
        let is_there = |wall: &&str| used.iter().any(|&it| self.get(it) == Some(wall));
        WALLS
            .into_iter()
            .filter(is_there)
            .find(is_kept_off)
            .filter(|_| (2..6).contains(&self.kinds()))
    }
}

/// `chosen` is the reader's own choice: a variable's name, or "" for none.
pub fn find<'a>(
    variables: &Variables<'a>,

    labelling: Option<Labelling>,
    answers: Option<usize>,
    chosen: Option<&str>,
) -> Grids<'a> {
    let mut targets: HashSet<_> = answers.iter().map(|&it| variables.first_target(it)).collect();
    let names = variables.names.iter().filter(|&&it| targets.insert(variables.first_target(it)));
    let mut all: Vec<Candidate> = names.filter_map(|&it| Candidate::new(variables, it)).collect();

    let (places, is_walked) = places(variables, labelling);
    let places = row_first(variables, places, &all);
    let entered = entered(variables, &places);
    let is_moved_over = |grid: &Candidate| {
        is_walked
            && entered.iter().filter(|&&it| grid.get(it).is_some()).count() * 4 > entered.len() * 3
    };
    all.retain(|grid| is_moved_over(grid) || !grid.changed.is_empty());
    let gives_labels = |name| !is_walked && labelling.is_some_and(|it| it.name == name);
    // A grid that starts blank is more likely the marks on another.
    all.sort_by_key(|it| (!gives_labels(it.name), it.kinds() < 2, !is_moved_over(it)));

    let offered: Vec<usize> = all.iter().map(|it| it.name).collect();
    let Some(base) =
        all.iter().find(|it| chosen.is_none_or(|name| name == variables.word(it.name)))
    else {
        return Grids { offered, ..Grids::default() };
    };
    let name = base.name;
    let is_cut = variables.word(variables.first_text(name)).contains('…');
    let Some((rows, cols)) = extent(base, &entered, is_cut) else {
        return Grids { offered, ragged: Some(name), drawn: None };
    };
    let used: Vec<Cell> =
        rows.clone().flat_map(|row| cols.clone().map(move |col| (row, col))).collect();
    let reached: HashSet<Cell> = places.iter().flatten().copied().collect();
    let is_marks = |&&other: &&usize| {
        let marked = marked_cells(variables, other);
        !marked.is_empty() && marked.is_subset(&reached)
    };
    let lists = variables.names.iter().filter(|&&it| variables.first(it).rows().is_none());
    let mut others =
        offered.iter().chain(lists).filter(|&&it| is_walked && it != name && Some(it) != answers);
    let marks = others.find(is_marks).map(|&it| (it, histories(variables, it, &used, true)));
    let cells = histories(variables, name, &used, false);
    let wall = base.wall(&used, &entered).filter(|_| is_walked);
    let grid = Grid { name, places, is_walked, rows, cols, cells, marks, wall, is_cut };
    Grids { drawn: Some(grid), offered, ragged: None }
}

/// The cells from which the search goes on.
fn entered(variables: &Variables, places: &[Option<Cell>]) -> HashSet<Cell> {
    let visits = variables.recursion.visits.iter().zip(places);
    visits.filter(|it| !it.0.children.is_empty()).filter_map(|it| *it.1).collect()
}

/// Some programs pass x before y. The right order stays on a grid, and on the cells that change.
fn row_first(
    variables: &Variables,
    places: Vec<Option<Cell>>,
    grids: &[Candidate],
) -> Vec<Option<Cell>> {
    let changed: HashSet<Cell> = grids.iter().flat_map(|it| it.changed.iter().copied()).collect();
    let fit = |places: &[Option<Cell>]| {
        let cells = entered(variables, places);
        let is_inside = grids.iter().any(|grid| cells.iter().all(|&it| grid.get(it).is_some()));
        (is_inside, changed.intersection(&cells).count())
    };
    let flipped: Vec<_> = places.iter().map(|it| it.map(|(row, col)| (col, row))).collect();
    if fit(&flipped) > fit(&places) { flipped } else { places }
}

/// Where each visit is: at the cell that its caller wrote, or at a row and a column that it is given.
fn places(variables: &Variables, labelling: Option<Labelling>) -> (Vec<Option<Cell>>, bool) {
    let edges = &variables.recursion.edges;
    let written =
        |name| edges.iter().map(|it| it.written(variables, name).map(|it| it.0)).collect();
    if let Some(Labelling { name, way: Way::Written { shows_place: false } }) = labelling {
        return (written(name), false);
    }
    let is_row =
        |name| Some((name, places_in(variables, variables.recursion.first_edges(), name)?));
    let pair = variables.parameters().into_iter().find_map(is_row);
    match (pair, labelling) {
        (Some((name, col)), _) => {
            (edges.iter().map(|it| it.place(variables, name, col)).collect(), true)
        }
        (None, Some(Labelling { name, way: Way::Written { .. } })) => (written(name), false),
        _ => (vec![None; edges.len()], false),
    }
}

/// The part that is in use, since C declares more. None if its rows differ in length.
fn extent(
    grid: &Candidate,
    entered: &HashSet<Cell>,
    is_cut: bool,
) -> Option<(Range<i64>, Range<i64>)> {
    const LARGEST_UNPADDED: usize = 9;
    let cells = || {
        (0..)
            .zip(&grid.rows)
            .flat_map(|(row, words)| (0..).zip(words).map(move |(col, word)| ((row, col), *word)))
    };
    let is_padded =
        grid.rows.len().max(grid.rows[0].len()) > LARGEST_UNPADDED || grid.rows.last()?.is_empty();
    let is_used = |&(cell, word): &(Cell, &str)| {
        !is_padded
            || !BLANKS.contains(&word)
            || entered.contains(&cell)
            || grid.changed.contains(&cell)
    };
    let used: Vec<Cell> = cells().filter(is_used).map(|it| it.0).collect();
    // Some programs count from 1.
    let range = |part: fn(&Cell) -> i64| {
        Some(used.iter().map(part).min()?.min(1)..used.iter().map(part).max()? + 1)
    };
    let (rows, cols) = (range(|it| it.0)?, range(|it| it.1)?);
    let is_whole = rows.clone().all(|row| grid.get((row, cols.end - 1)).is_some());
    (is_whole || is_cut).then_some((rows, cols))
}
