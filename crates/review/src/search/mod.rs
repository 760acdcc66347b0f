//! Finds the search in a trace, from its values alone: the tree with a label on each node, the
//! answers, and what to draw. Where it is unsure, the tree is just the calls.

mod answers;
mod cells;
mod choices;
mod grid;
mod labels;
mod summary;
mod tiles;
mod variables;

pub use answers::{Answer, Answers, Kind as AnswerKind};
pub use choices::{Choice, Way};
pub use grid::{Grid, Grids};
pub use labels::{LabelKind, Labelling};
pub use summary::SearchSummary;

pub use variables::Variables;

use std::collections::HashSet;

use crate::recursion::{Edge, Visit};
use crate::request::Choices;
use crate::trace::NEVER;

/// Node 0 is the root. The others follow in the order that they begin.
#[derive(Default)]
pub struct Node {
    pub parent: usize,
    pub start: usize,
    /// `NEVER` unless it has ended.
    pub end: usize,
    pub choice: Choice,
    /// None for an answer that was found with no deeper call.
    pub visit: Option<usize>,
}

pub struct Search<'a> {
    pub variables: &'a Variables<'a>,
    pub nodes: Vec<Node>,
    /// For each visit, its node, or the one that it is hidden in.
    pub node_of: Vec<usize>,

    pub answers: Answers,
    /// The node of each answer.
    pub answer_nodes: Vec<usize>,
    pub labelling: Option<Labelling>,
    /// For each variable that could label the tree, its best way.
    pub offered: Vec<Labelling>,
    /// How many calls return at once, whether or not they are shown.
    pub quick_returns: usize,
    pub grids: Grids<'a>,
}

impl<'a> Search<'a> {
    /// None unless some function is meant to call itself.
    pub fn find(variables: &'a Variables<'a>, choices: &Choices) -> Option<Self> {
        variables.recursion.visits.first()?;
        let answers = Answers::find(variables);
        let mut offered: Vec<Labelling> = Vec::new();
        for labelling in labels::labellings(variables, &answers) {
            offered.extend(offered.iter().all(|it| it.name != labelling.name).then_some(labelling));
        }
        let is_wanted = |it: &&Labelling| {
            choices.labels.as_ref().is_none_or(|name| name == variables.word(it.name))
        };
        let labelling = offered.iter().find(is_wanted).copied();
        let best = offered.first().copied();
        let grids = grid::find(variables, best, answers.variable(), choices.grid.as_deref());
        let mut search = Self {
            variables,
            nodes: Vec::new(),
            node_of: Vec::new(),
            answers,
            answer_nodes: Vec::new(),
            labelling,
            offered,
            quick_returns: 0,
            grids,
        };
        search.grow_tree(choices.shows_every_call);
        Some(search)
    }

    pub fn choice_on(&self, edge: &Edge) -> Choice {
        self.labelling.map_or(Choice::Unknown, |it| edge.choice(self.variables, it.name, it.way))
    }

    fn grow_tree(&mut self, shows_every_call: bool) {
        let visits = &self.variables.recursion.visits;
        let roots = visits.iter().filter(|it| it.depth == 0).count();
        // A first call is given its place, but whatever else it finds is no choice.
        let is_given =
            matches!(self.labelling.map(|it| it.way), Some(Way::Place { .. } | Way::Argument));
        let is_choice = |edge: &Edge| edge.depth > 0 || is_given || roots > 1;
        let choice_of = |edge| if is_choice(edge) { self.choice_on(edge) } else { Choice::Unknown };
        let choices: Vec<Choice> = self.variables.recursion.edges.iter().map(choice_of).collect();
        let takes_or_skips = visits.iter().any(|it| {
            it.children.len() > 1 && it.children.iter().any(|&it| choices[it] == Choice::Skipped)
        });
        let answering: HashSet<usize> = self.answers.all.iter().map(|it| it.visit).collect();
        let is_quick = |index: usize| {
            let Visit { children, turns, end, .. } = &visits[index];
            children.is_empty() && turns.is_empty() && *end != NEVER && !answering.contains(&index)
        };
        self.quick_returns = (0..visits.len()).filter(|&it| is_quick(it)).count();
        let hides = !shows_every_call && visits.len() - self.quick_returns > 1;

        self.nodes.push(Node { end: NEVER, ..Node::default() });
        let mut answers = self.answers.all.clone().into_iter().peekable();
        for (index, (visit, choice)) in visits.iter().zip(choices).enumerate() {
            while let Some(answer) = answers.next_if(|it| it.position < visit.start) {
                self.add_answer(&answer);
            }
            let parent = visit.parent.map_or(0, |it| self.node_of[it]);
            let siblings = visit.parent.map_or(roots, |it| visits[it].children.len());
            // Such a call only moves on, as Sudoku does past a given digit.
            let chooses_nothing =
                choice == Choice::Unknown || (choice == Choice::Skipped && !takes_or_skips);
            let is_merged =
                siblings == 1 && chooses_nothing && (self.labelling.is_some() || visit.depth == 0);
            if is_merged || (hides && is_quick(index)) {
                self.node_of.push(parent);
                continue;
            }
            let choice = if chooses_nothing { Choice::Unknown } else { choice };
            let end = visit.end.min(self.nodes[parent].end);
            self.node_of.push(self.nodes.len());
            self.nodes.push(Node { parent, start: visit.start, end, choice, visit: Some(index) });
        }
        for answer in answers {
            self.add_answer(&answer);
        }
    }

    /// A call that makes the last choice itself, in its loop, gets a node for that choice.
    fn add_answer(&mut self, &Answer { position, visit, .. }: &Answer) {
        let visits = &self.variables.recursion.visits;
        let own = &visits[visit];
        let turn = own.turns[..own.turns.partition_point(|it| it.span.start <= position)].last();
        let is_stored = matches!(
            self.labelling.map(|it| it.way),
            Some(Way::Added | Way::Written { .. } | Way::Slot { .. } | Way::Local)
        );
        let is_chosen_here = is_stored && self.answers.kind != Some(AnswerKind::Returned);
        let turn = turn.filter(|it| is_chosen_here && it.child.is_none() && it.lines.len() > 1);
        let (caller, depth, parent) = (own.call, own.depth + 1, self.node_of[visit]);
        let edge =
            turn.map(|it| Edge { caller, from: it.span.start, to: position, callee: None, depth });
        match edge.map(|it| self.choice_on(&it)) {
            Some(choice @ Choice::Took(_)) => {
                self.answer_nodes.push(self.nodes.len());
                let (start, end) = (position, position);
                self.nodes.push(Node { parent, start, end, choice, visit: None });
            }
            _ => self.answer_nodes.push(parent),
        }
    }

    /// The labels from below the root down to a node, without what was skipped.
    pub fn path(&self, node: usize) -> Vec<&str> {
        let up = std::iter::successors(Some(node), |&it| (it > 0).then(|| self.nodes[it].parent));
        let mut labels: Vec<&str> = up.filter_map(|it| self.nodes[it].choice.label()).collect();
        labels.reverse();
        labels
    }
}
