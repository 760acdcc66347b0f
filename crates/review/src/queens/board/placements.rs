//! A program's boards as a tree: each node is one queen, for as long as she stands.

use std::ops::Range;

use super::reading::Boards;
use crate::trace::NEVER;
use queenstep::Square;
use queenstep::internal::attacks_on;

/// A program that shuffles whole boards would make many nodes at each step.
const MOST_NODES: usize = 1_000_000;

pub struct Node {
    pub square: Square,
    pub parent: usize,
    pub depth: usize,
    pub stands: Range<usize>,
    /// Is there no attack among the queens down to this one?
    pub is_peaceful: bool,
    pub children: Vec<usize>,
}

/// Node 0 is the empty board. The others follow in the order that they begin.
pub struct Placements {
    pub n: u8,
    pub nodes: Vec<Node>,
}

impl Placements {
    pub fn new(boards: &Boards, n: u8) -> Self {
        let (square, children) = (Square::new(0, 0), Vec::new());
        let root =
            Node { square, parent: 0, depth: 0, stands: 0..NEVER, is_peaceful: true, children };
        let (mut nodes, mut path) = (vec![root], Vec::<usize>::new());
        for (position, queens) in boards {
            let kept = path.iter().take_while(|&&it| queens.contains(&nodes[it].square)).count();
            for node in path.drain(kept..) {
                nodes[node].stands.end = *position;
            }
            if nodes.len() > MOST_NODES {
                continue;
            }
            let mut standing: Vec<Square> = path.iter().map(|&it| nodes[it].square).collect();
            for &square in queens {
                if standing.contains(&square) {
                    continue;
                }
                let (parent, index) = (path.last().copied().unwrap_or(0), nodes.len());
                let is_peaceful =
                    nodes[parent].is_peaceful && attacks_on(&standing, square).next().is_none();
                nodes[parent].children.push(index);
                standing.push(square);
                path.push(index);
                let (depth, stands, children) = (path.len(), *position..NEVER, Vec::new());
                nodes.push(Node { square, parent, depth, stands, is_peaceful, children });
            }
        }
        Self { n, nodes }
    }

    /// Counted along the rows.
    pub fn number_of(&self, square: Square) -> usize {
        usize::from(square.row) * usize::from(self.n) + usize::from(square.col)
    }

    pub fn is_full(&self, node: usize) -> bool {
        self.nodes[node].depth == usize::from(self.n)
    }

    pub fn is_solution(&self, node: usize) -> bool {
        self.is_full(node) && self.nodes[node].is_peaceful
    }

    pub fn solutions(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&node| self.is_solution(node))
    }

    /// The nodes from the first queen down to this one.
    pub fn path(&self, node: usize) -> Vec<usize> {
        let up = std::iter::successors(Some(node), |&it| Some(self.nodes[it].parent));
        let mut path: Vec<usize> = up.take_while(|&it| it > 0).collect();
        path.reverse();
        path
    }

    pub fn queens(&self, node: usize) -> Vec<Square> {
        self.path(node).into_iter().map(|it| self.nodes[it].square).collect()
    }

    pub fn at(&self, position: usize) -> usize {
        let mut node = self.nodes.partition_point(|it| it.stands.start <= position) - 1;
        while self.nodes[node].stands.end <= position && node > 0 {
            node = self.nodes[node].parent;
        }
        node
    }
}
