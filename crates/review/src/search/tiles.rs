//! The lists and numbers that are drawn as rows of tiles.

use std::collections::HashSet;

use super::Search;
use super::choices::Way;
use super::variables::Variables;
use crate::value::Value;

const MOST_LISTS: usize = 3;
const MOST_NUMBERS: usize = 3;

/// A variable, and its items at each position from which they hold.
pub struct Tiles {
    pub name: usize,
    pub history: Vec<(usize, Vec<String>)>,
}

impl Search<'_> {
    /// The lists that the search changes, the one that it chooses from, and the arguments that vary.
    pub fn tiles(&self) -> Vec<Tiles> {
        let Self { variables, labelling, .. } = *self;
        let labels: Vec<&str> =
            self.nodes.iter().take(50).filter_map(|it| it.choice.label()).collect();
        let grid = self.grids.drawn.as_ref();
        let marks = grid.and_then(|it| Some(it.marks.as_ref()?.0));
        let drawn = [grid.map(|it| it.name), marks, self.answers.variable()];
        let is_flat = |&name: &usize| {
            let is_item = |it: &Value| it.word().is_some() || it.pair().is_some();
            let is_list = |it: Value| {
                !matches!(it, Value::Plain(_) | Value::Map(_)) && it.items().iter().all(is_item)
            };
            variables.first_text(name) > 0 && variables.early_values(name).take(20).all(is_list)
        };
        let is_source = |name| {
            let items = variables.first(name).labels();
            !labels.is_empty() && labels.iter().all(|label| items.iter().any(|it| it == label))
        };
        let own = labelling.filter(|it| !matches!(it.way, Way::Place { .. })).map(|it| it.name);
        let mut targets: HashSet<_> =
            drawn.into_iter().flatten().map(|name| variables.first_target(name)).collect();
        let is_new = |&name: &usize| targets.insert(variables.first_target(name));
        let lists =
            own.into_iter().chain(variables.names.iter().copied()).filter(is_flat).filter(is_new);
        let lists =
            lists.filter(|&name| variables.varies(name) || is_source(name)).take(MOST_LISTS);
        let is_number = |&name: &usize| {
            matches!(variables.first(name), Value::Plain(_)) && variables.varies(name)
        };
        let numbers = variables.parameters().into_iter().filter(is_number).take(MOST_NUMBERS);
        lists.chain(numbers).map(|name| Tiles { name, history: history(variables, name) }).collect()
    }
}

fn history(variables: &Variables, name: usize) -> Vec<(usize, Vec<String>)> {
    const LONGEST_UNPADDED: usize = 12;
    let items = |text| match variables.read(text) {
        Value::Plain(word) => vec![word.to_owned()],
        value => value.labels(),
    };
    let texts = variables.history(name, variables.span.clone());
    let mut all: Vec<_> = texts.map(|(position, text)| (position, items(text))).collect();
    // C declares far more than it uses.
    let first = all[0].1.clone();
    if first.len() > LONGEST_UNPADDED && all.iter().all(|it| it.1.len() == first.len()) {
        let last_used = |items: &[String]| items.iter().rposition(|it| Some(it) != first.last());
        let used = all.iter().filter_map(|it| last_used(&it.1)).max();
        for (_, items) in &mut all {
            items.truncate(used.map_or(1, |last| last + 1));
        }
    }
    all
}
