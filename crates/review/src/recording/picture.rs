//! What a recording holds of the search, for the figure to draw.

use serde::Serialize;

use super::Texts;
use crate::facts::{Highlight, Observation};
use crate::queens::Board;
use crate::search::{Grid, Search};

/// Positions from which a text holds.
type History = Vec<(usize, usize)>;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    is_labelled: bool,
    /// Its position, its node, its text, and 1 if it is wrong.
    answers: Vec<(usize, usize, usize, u8)>,
    tiles: Vec<(usize, History)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<GridPicture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ragged: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blocked: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fact: Option<FactPicture>,
}

#[derive(Serialize)]
struct FactPicture {
    position: usize,
    nodes: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<(i64, i64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missing: Option<Branch>,
}

#[derive(Serialize)]
struct Branch {
    node: usize,
    labels: Vec<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct GridPicture {
    name: usize,
    top: i64,
    left: i64,
    cols: i64,
    cells: Vec<History>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Marks>,
    wall: usize,
    is_walked: bool,
    is_cut: bool,
}

#[derive(Serialize)]
struct Marks {
    name: usize,
    cells: Vec<History>,
}

impl Picture {
    pub fn of_board(Board { placements, blocked, .. }: &Board) -> Self {
        let answer = |node: usize| (placements.nodes[node].stands.start, node, 0, 0);
        let blocked = blocked.iter().map(|&it| placements.number_of(it)).collect();
        Self { answers: placements.solutions().map(answer).collect(), blocked, ..Self::default() }
    }

    /// `wrong` has a flag for each answer.
    pub fn of_search(search: &Search, wrong: &[bool], texts: &mut Texts) -> Self {
        let answers = search.answers.all.iter().zip(&search.answer_nodes).zip(wrong);
        let answers = answers.map(|((it, &node), &is_wrong)| {
            (it.position, node, texts.number(&it.text), is_wrong.into())
        });
        let answers = answers.collect();
        let mut row =
            |(from, items): &(usize, Vec<String>)| (*from, texts.number(&items.join("\u{1f}")));
        let tiles = search
            .tiles()
            .into_iter()
            .map(|it| (it.name, it.history.iter().map(&mut row).collect()));
        Self {
            is_labelled: search.labelling.is_some(),
            answers,
            tiles: tiles.collect(),
            grid: search.grids.drawn.as_ref().map(|it| GridPicture::new(it, texts)),
            ragged: search.grids.ragged,
            ..Self::default()
        }
    }

    pub fn pick_out(&mut self, observation: &Observation, texts: &mut Texts) {
        let Highlight { nodes, cell, missing } = observation.highlight.clone();
        let missing = missing.map(|(node, labels)| Branch {
            node,
            labels: labels.iter().map(|it| texts.number(it)).collect(),
        });
        self.fact = Some(FactPicture { position: observation.position, nodes, cell, missing });
    }
}

impl GridPicture {
    fn new(grid: &Grid, texts: &mut Texts) -> Self {
        let mut numbered = |cells: &[Vec<(usize, &str)>]| {
            cells
                .iter()
                .map(|cell| cell.iter().map(|&(from, word)| (from, texts.number(word))).collect())
                .collect()
        };
        Self {
            name: grid.name,
            top: grid.rows.start,
            left: grid.cols.start,
            cols: grid.cols.end - grid.cols.start,
            cells: numbered(&grid.cells),
            marks: grid
                .marks
                .as_ref()
                .map(|(name, cells)| Marks { name: *name, cells: numbered(cells) }),
            wall: texts.number(grid.wall.unwrap_or_default()),
            is_walked: grid.is_walked,
            is_cut: grid.is_cut,
        }
    }
}
