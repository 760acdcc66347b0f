//! The two-dimensional value that a search moves over or marks, and the marks laid over it.

use std::collections::{HashMap, HashSet};

use super::choices::Way;
use super::labels::{Labelling, places_in};
use super::variables::Variables;
use crate::value::{Cell, Value};

/// What C leaves in the part of an array that isn't used, and what means "not marked".
const BLANKS: [&str; 9] = ["", "0", "?", "\\0", "false", "False", "None", "null", "undefined"];
const WALLS: [&str; 7] = ["#", "X", "x", "*", "-1", "1", "0"];

/// For each cell in reading order, its words and the positions from which they hold.
pub type Histories<'a> = Vec<Vec<(usize, &'a str)>>;

pub struct Grid<'a> {
    pub name: usize,
    /// The cell of each visit, where it has one.
    pub places: Vec<Option<Cell>>,
    /// Do the calls move from cell to cell, so that a path can be drawn?
    pub is_walked: bool,
    pub rows: std::ops::Range<i64>,
    pub cols: std::ops::Range<i64>,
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
        for (_, text) in variables.history(name, variables.sample()).take(VALUES_TRIED) {
            let value = variables.read(text);
            value.rows().filter(|it| it.len() == rows.len())?;
            changed.extend(value.cells_unlike(&first).into_iter().map(|it| it.0));
        }
        let is_steps = changed.is_empty() && rows.iter().all(|it| it.len() == 2) && rows.len() > 2;
        (!is_steps || rows.iter().flatten().all(|it| !it.starts_with('-'))).then_some(Self {
            name,
            rows,
            changed,
        })
    }

    fn get(&self, (row, col): Cell) -> Option<&'a str> {
        self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    fn kinds(&self) -> usize {
        self.rows.iter().flatten().collect::<HashSet<_>>().len()
    }
}

/// `chosen` is the reader's own choice: a variable's name, or "" for none.
pub fn find<'a>(
    variables: &Variables<'a>,

    labelling: Option<Labelling>,
    answers: Option<usize>,
    chosen: Option<&str>,
) -> Grids<'a> {
    let Variables { recursion, span, .. } = variables;
    let mut targets = HashSet::new();
    let is_new = |&name: &usize| {
        targets.insert(variables.target(variables.call_at(span.start), name, span.start))
    };
    let names = answers
        .into_iter()
        .chain(variables.names.iter().copied())
        .filter(is_new)
        .skip(answers.iter().len());
    let mut all: Vec<Candidate> =
        names.filter_map(|name| Candidate::new(variables, name)).collect();

    let (mut places, is_walked) = places(variables, labelling);
    let entered = |places: &[Option<Cell>]| -> HashSet<Cell> {
        places
            .iter()
            .zip(&recursion.visits)
            .filter(|it| !it.1.children.is_empty())
            .filter_map(|it| *it.0)
            .collect()
    };
    let changed: HashSet<Cell> = all.iter().flat_map(|it| it.changed.iter().copied()).collect();
    let flipped: Vec<Option<Cell>> =
        places.iter().map(|it| it.map(|(row, col)| (col, row))).collect();
    let fit = |cells: HashSet<Cell>| {
        (
            all.iter().any(|grid| cells.iter().all(|&it| grid.get(it).is_some())),
            changed.intersection(&cells).count(),
        )
    };
    if fit(entered(&flipped)) > fit(entered(&places)) {
        places = flipped;
    }
    let entered = entered(&places);
    let is_moved_over = |grid: &Candidate| {
        is_walked
            && entered.iter().filter(|&&it| grid.get(it).is_some()).count() * 4 > entered.len() * 3
    };
    all.retain(|grid| is_moved_over(grid) || !grid.changed.is_empty());
    // A grid that starts blank is more likely the marks on another.
    all.sort_by_key(|it| {
        (
            labelling.is_none_or(|own| own.name != it.name) || is_walked,
            it.kinds() < 2,
            !is_moved_over(it),
        )
    });

    let offered = all.iter().map(|it| it.name).collect();
    let Some(base) =
        all.iter().find(|it| chosen.is_none_or(|name| name == variables.word(it.name)))
    else {
        return Grids { offered, ..Grids::default() };
    };
    let is_cut = variables.word(variables.first_text(base.name)).contains('…');
    let Some((rows, cols)) = extent(base, &entered, is_cut) else {
        return Grids { offered, ragged: Some(base.name), drawn: None };
    };
    let every = || rows.clone().flat_map(|row| cols.clone().map(move |col| (row, col)));
    let reached: HashSet<Cell> = places.iter().flatten().copied().collect();
    let is_marks = |&name: &usize| {
        let is_itself =
            variables.first_text(name) == variables.first_text(base.name) && name == base.name;
        let marked = marked_cells(variables, name);
        !is_itself
            && Some(name) != answers
            && !marked.is_empty()
            && marked.is_subset(&reached)
            && is_walked
    };
    let others = all
        .iter()
        .map(|it| it.name)
        .chain(variables.names.iter().copied().filter(|&it| variables.first(it).rows().is_none()));
    let marks = others
        .into_iter()
        .find(is_marks)
        .map(|name| (name, histories(variables, name, every(), true)));
    let is_wall = |wall: &&str| {
        let has = |cell| base.get(cell) == Some(*wall);
        is_walked
            && base.kinds() > 1
            && base.kinds() < 6
            && every().any(has)
            && entered.iter().filter(|&&it| has(it)).count()
                < 2 - usize::from(base.changed.is_empty() || entered.len() < 3)
    };
    let grid = Grid {
        name: base.name,
        cells: histories(variables, base.name, every(), false),
        wall: WALLS.into_iter().find(is_wall),
        places,
        is_walked,
        rows,
        cols,
        marks,
        is_cut,
    };
    Grids { drawn: Some(grid), offered, ragged: None }
}

/// Where each visit is: at the cell that its caller wrote, or at a row and a column that it is given.
fn places(variables: &Variables, labelling: Option<Labelling>) -> (Vec<Option<Cell>>, bool) {
    let edges = &variables.recursion.edges;
    let written =
        |name| edges.iter().map(|it| it.written(variables, name).map(|it| it.0)).collect();
    if let Some(Labelling { name, way: Way::Written { shows_place: false } }) = labelling {
        return (written(name), false);
    }
    let sample = variables.recursion.first_edges();
    let pair = variables
        .parameters()
        .into_iter()
        .find_map(|name| Some((name, places_in(variables, sample, name)?)));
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
) -> Option<(std::ops::Range<i64>, std::ops::Range<i64>)> {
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

/// The cells of a grid with their words, or the cells that a set or a list names.
fn cells_of<'a>(value: &Value<'a>, is_grid: bool) -> Vec<(Cell, &'a str)> {
    match value.rows().filter(|_| is_grid) {
        Some(_) => value.cells_unlike(&Value::List(Vec::new())),
        None => value.items().iter().filter_map(Value::pair).map(|cell| (cell, "True")).collect(),
    }
}

fn marked_cells(variables: &Variables, name: usize) -> HashSet<Cell> {
    let first = variables.first(name);
    let is_grid = first.rows().is_some() && !matches!(first, Value::Set(_));
    let before: HashSet<(Cell, &str)> = cells_of(&first, is_grid).into_iter().collect();
    let values =
        variables.history(name, variables.sample()).take(40).map(|it| variables.read(it.1));
    values
        .flat_map(|it| cells_of(&it, is_grid))
        .filter(|it| !before.contains(it))
        .map(|it| it.0)
        .collect()
}

fn histories<'a>(
    variables: &Variables<'a>,
    name: usize,
    cells: impl Iterator<Item = Cell>,
    is_marks: bool,
) -> Histories<'a> {
    let first = variables.first(name);
    let is_grid = first.rows().is_some();
    let indices: HashMap<Cell, usize> = cells.zip(0..).collect();
    // What fills a grid of marks at the start is no mark, even if it is -1 or a dot.
    let blank = first.rows().and_then(|rows| rows.last()?.last().copied());
    let mut all = vec![Vec::<(usize, &str)>::new(); indices.len()];
    let mut before = Value::List(Vec::new());
    for (position, text) in
        variables.history(name, variables.span.start..variables.trace.steps.len())
    {
        let value = variables.read(text);
        let changes = if is_grid {
            value.cells_unlike(&before)
        } else {
            cells_of(&before, false)
                .into_iter()
                .map(|it| (it.0, ""))
                .chain(cells_of(&value, false))
                .collect()
        };
        let from = if position == variables.span.start { 0 } else { position };
        for (cell, word) in changes {
            let Some(history) = indices.get(&cell).map(|&index| &mut all[index]) else { continue };
            let word =
                if is_marks && (Some(word) == blank || BLANKS.contains(&word)) { "" } else { word };
            history.pop_if(|last| last.0 == from);
            if history.last().map_or("", |last| last.1) != word {
                history.push((from, word));
            }
        }
        before = value;
    }
    all
}
