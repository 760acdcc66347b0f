//! What the page says of a search: which variables were taken, and which could be.

use serde::Serialize;
use tsify::Tsify;

use super::labels::LabelKind;
use super::{Answer, Grids, Labelling, Search};

const MOST_OFFERED: usize = 6;
const MOST_LISTED: usize = 500;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct SearchSummary {
    labels: Option<LabelSource>,
    offered_labels: Vec<LabelSource>,
    grid: Option<String>,
    marks: Option<String>,
    offered_grids: Vec<String>,
    quick_returns: usize,
    /// The first of them.
    answers: Vec<ListedAnswer>,
    answer_count: usize,
}

#[derive(Serialize, Tsify)]
struct LabelSource {
    variable: String,
    way: LabelKind,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ListedAnswer {
    /// Where it was only counted, the choices that led to it.
    text: String,
    position: usize,
    is_wrong: bool,
}

impl Search<'_> {
    pub fn summary(&self, wrong: &[bool]) -> SearchSummary {
        let name = |name: usize| self.variables.word(name).to_owned();
        let source = |it: &Labelling| LabelSource { variable: name(it.name), way: it.way.kind() };
        let listed = |((answer, &node), &is_wrong): ((&Answer, &usize), &bool)| {
            let text = if answer.text.is_empty() {
                self.path(node).join(" ")
            } else {
                answer.text.clone()
            };
            ListedAnswer { text, position: answer.position, is_wrong }
        };
        let answers = self.answers.all.iter().zip(&self.answer_nodes).zip(wrong);
        let Grids { drawn: grid, offered: grids, .. } = &self.grids;
        SearchSummary {
            labels: self.labelling.as_ref().map(source),
            offered_labels: self.offered.iter().take(MOST_OFFERED).map(source).collect(),
            grid: grid.as_ref().map(|it| name(it.name)),
            marks: grid.as_ref().and_then(|it| Some(name(it.marks.as_ref()?.0))),
            offered_grids: grids.iter().take(MOST_OFFERED).copied().map(name).collect(),
            quick_returns: self.quick_returns,
            answers: answers.take(MOST_LISTED).map(listed).collect(),
            answer_count: self.answers.all.len(),
        }
    }
}
