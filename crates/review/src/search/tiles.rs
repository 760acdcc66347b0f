//! The lists and numbers that are drawn as rows of tiles.

use super::choices::Way;
use super::labels::Labelling;
use super::variables::Variables;
use crate::value::Value;

const MOST_LISTS: usize = 3;
const MOST_NUMBERS: usize = 3;

/// A variable, and its items at each position from which they hold.
pub struct Tiles {
    pub name: usize,
    pub history: Vec<(usize, Vec<String>)>,
}

/// The lists that the search changes, the one that it chooses from, and the arguments that vary.
pub fn find(
    variables: &Variables,
    labelling: Option<Labelling>,
    labels: &[&str],
    drawn: &[usize],
) -> Vec<Tiles> {
    let first = |name| variables.first(name);
    let varies = |name| variables.history(name, variables.sample()).nth(1).is_some();
    let is_flat = |&name: &usize| {
        let mut values =
            variables.history(name, variables.sample()).take(20).map(|it| variables.read(it.1));
        let is_item = |it: &Value| it.word().is_some() || it.pair().is_some();
        variables.first_text(name) > 0
            && values.all(|it| {
                !matches!(it, Value::Plain(_) | Value::Map(_)) && it.items().iter().all(is_item)
            })
    };
    let is_source = |name| {
        let items: Vec<String> = first(name).items().iter().map(Value::label).collect();
        !labels.is_empty() && labels.iter().all(|label| items.iter().any(|it| it == label))
    };
    let own = labelling.filter(|it| !matches!(it.way, Way::Place { .. })).map(|it| it.name);
    let mut targets: Vec<_> = drawn
        .iter()
        .map(|&name| {
            variables.target(variables.call_at(variables.span.start), name, variables.span.start)
        })
        .collect();
    let is_new = |&name: &usize| {
        let target =
            variables.target(variables.call_at(variables.span.start), name, variables.span.start);
        let is_new = !targets.contains(&target);
        targets.push(target);
        is_new
    };
    let lists =
        own.into_iter().chain(variables.names.iter().copied()).filter(is_flat).filter(is_new);
    let lists = lists.filter(|&name| varies(name) || is_source(name)).take(MOST_LISTS);
    let is_number = |&name: &usize| matches!(first(name), Value::Plain(_)) && varies(name);
    let numbers = variables.parameters().into_iter().filter(is_number).take(MOST_NUMBERS);
    lists.chain(numbers).map(|name| Tiles { name, history: history(variables, name) }).collect()
}

fn history(variables: &Variables, name: usize) -> Vec<(usize, Vec<String>)> {
    const LONGEST_UNPADDED: usize = 12;
    let items = |text| match variables.read(text) {
        Value::Plain(word) => vec![word.to_owned()],
        value => value.items().iter().map(Value::label).collect(),
    };
    let mut all: Vec<(usize, Vec<String>)> = variables
        .history(name, variables.span.clone())
        .map(|(position, text)| (position, items(text)))
        .collect();
    // C declares far more than it uses.
    let first = all[0].1.clone();
    if first.len() > LONGEST_UNPADDED && all.iter().all(|it| it.1.len() == first.len()) {
        let used = all
            .iter()
            .filter_map(|it| it.1.iter().rposition(|item| Some(item) != first.last()))
            .max();
        for (_, items) in &mut all {
            items.truncate(used.map_or(1, |last| last + 1));
        }
    }
    all
}
