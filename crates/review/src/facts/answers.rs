//! Facts about the answers that were expected, and those that were found.

use super::{Fact, Highlight, Observation, Passed, Run};
use crate::expected::{AnswerStatus, Order, key};
use crate::search::{Answer, Search};
use crate::value::{Value, bare};

/// The first answer that the search found twice, or that isn't expected.
pub fn unwanted(run: &Run) -> Option<Observation> {
    let (search, (comparison, order)) =
        (run.program.search.filter(|_| run.board.is_none())?, run.comparison?);
    let answers = &search.answers.all;
    let given = comparison.given.iter().find(|it| it.status != AnswerStatus::Right)?;
    let alike = |order| {
        (0..answers.len())
            .filter(move |&at| key(&answers[at].text, order) == key(&given.text, order))
    };
    let index = alike(order).nth(usize::from(given.status == AnswerStatus::Repeated))?;
    let earlier = alike(Order::Items).next().filter(|&it| it < index);
    let answer = answers[index].text.clone();
    let fact = match earlier {
        Some(at) => Fact::Repeated {
            earlier: Some(answers[at].text.clone()).filter(|it| *it != answer),
            answer,
        },
        None => Fact::Unexpected { answer },
    };
    let nodes = earlier.into_iter().chain([index]).map(|at| search.answer_nodes[at]).collect();
    let highlight = Highlight { nodes, ..Highlight::default() };
    Some(run.observation(answers[index].position, fact).showing(highlight))
}

/// The first answer that is missing, and where the search passed it by.
pub fn missing(run: &Run) -> Option<Observation> {
    let (search, (comparison, order)) =
        (run.program.search.filter(|_| run.board.is_none())?, run.comparison?);
    // Only if the paths spell the other answers do they say where this one would be.
    let spells = |(answer, &node): (&Answer, &usize)| {
        bare(&search.path(node).concat()) == bare(&answer.text)
    };
    let is_spelt = search.labelling.is_some()
        && search.answers.all.iter().zip(&search.answer_nodes).all(spells);
    let is_traceable =
        is_spelt && comparison.is_list && !run.program.is_cut && search.nodes.len() > 1;
    let is_found =
        |answer| search.answers.all.iter().any(|it| key(&it.text, order) == key(answer, order));
    let answer = comparison.missing.first().filter(|it| is_traceable && !is_found(it))?;
    let mut labels = Value::read(answer).labels();
    if labels.is_empty() {
        labels = answer.replace(',', " ").split_whitespace().map(str::to_owned).collect();
    }
    let (node, mut left) = furthest(search, &labels, order == Order::Items);
    let mut visit = match search.nodes[node].visit {
        None if node == 0 => &run.program.recursion.visits[0],
        visit => &run.program.recursion.visits[visit?],
    };
    let mut path: Vec<String> = search.path(node).into_iter().map(str::to_owned).collect();
    // The next choice may have been taken, by a call that returned at once and is hidden.
    let is_next = |&&child: &&usize| {
        search.choice_on(&run.program.recursion.edges[child]).label()
            == left.first().map(String::as_str)
    };
    if let Some(&child) = visit.children.iter().filter(|_| !left.is_empty()).find(is_next) {
        visit = &run.program.recursion.visits[child];
        path.push(left.remove(0));
    }
    let taken =
        |visit: usize| search.nodes[search.node_of[visit]].choice.label().map(str::to_owned);
    let (position, how) = match left.first() {
        Some(next) => run.passing(visit, next, &taken)?,
        None => (run.last_test(visit.before_loop())?, Passed::NotTaken),
    };
    let fact =
        Fact::PassedAnswer { answer: answer.clone(), path, next: left.first().cloned(), how };
    let highlight = Highlight { nodes: vec![node], missing: Some((node, left)), cell: None };
    Some(run.observation(position, fact).showing(highlight))
}

/// The node whose path has most of these labels and no others, and the labels that are left.
fn furthest(search: &Search, labels: &[String], in_any_order: bool) -> (usize, Vec<String>) {
    let mut lefts: Vec<Option<Vec<String>>> = vec![Some(labels.to_vec())];
    for node in &search.nodes[1..] {
        let left = lefts[node.parent].clone().and_then(|mut left| {
            if let Some(label) = node.choice.label() {
                left.remove(
                    left.iter().position(|it| it == label).filter(|&at| at == 0 || in_any_order)?,
                );
            }
            Some(left)
        });
        lefts.push(left);
    }
    let nodes = lefts.into_iter().enumerate().filter_map(|(node, left)| Some((node, left?)));
    nodes.min_by_key(|it| it.1.len()).unwrap_or_default()
}
