//! The recording that `<dfs-trace>` plays, before it is packed. See docs/recordings.md.

mod folding;
mod picture;

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use crate::facts::Observation;
use crate::queens::{Board, Placements};
use crate::request::Code;
use crate::search::{Choice, Search};
use crate::trace::{Action, Change, NEVER, Target, Trace, Variable};

use picture::Picture;

/// When a value began, and its text. A negative number is a cell: −1 is the first.
type History = Vec<(usize, i64)>;
/// Its first position, its last, and its parent; then its name, its result and its variables.
type Call = (usize, usize, usize, usize, usize, Vec<(usize, History)>);
/// The same three; a square or a name; 1 for an answer; and perhaps a result, a row and a column.
type Node = Vec<i64>;

#[derive(Serialize)]
pub struct Recording {
    code: Code,
    texts: Vec<String>,
    lines: Vec<usize>,
    calls: Vec<Call>,
    cells: Vec<History>,
    output: History,
    n: u8,
    nodes: Vec<Node>,
    #[serde(skip_serializing_if = "Option::is_none")]
    search: Option<Picture>,
}

/// What there is to draw of a run. A board comes before the search that it belongs to.
pub struct Drawn<'a> {
    pub board: Option<&'a Board>,
    pub search: Option<&'a Search<'a>>,
    /// For each of the search's answers, is it unexpected or repeated?
    pub wrong: &'a [bool],
    pub fact: Option<&'a Observation>,
}

impl Recording {
    pub fn new(trace: &Trace, drawn: &Drawn, code: Code) -> Self {
        let mut texts = Texts { first: trace.texts.len(), ..Texts::default() };
        let names: Vec<usize> =
            (0..trace.calls.len()).map(|it| texts.number(&trace.call_text(it))).collect();
        let calls = trace.calls.iter().zip(&names).map(|(call, &name)| {
            let variable = |it: &Variable| (it.name, history(&it.history, call.start, code_of));
            let variables = call.variables.iter().map(variable).collect();
            (call.start, last(trace, call.end), call.parent, name, call.result, variables)
        });
        let (nodes, mut search) = match (drawn.board, drawn.search) {
            (Some(board), _) => (queens(trace, &board.placements), Some(Picture::of_board(board))),
            (None, Some(search)) => {
                let nodes = choices(search, &names, &mut texts);
                (nodes, Some(Picture::of_search(search, drawn.wrong, &mut texts)))
            }
            (None, None) => (plain_calls(trace, &names), None),
        };
        if let Some((picture, fact)) = search.as_mut().zip(drawn.fact) {
            picture.pick_out(fact, &mut texts);
        }
        let printed: HashSet<usize> = trace.prints.iter().map(|it| it.to).collect();
        let mut own = trace.texts.clone();
        folding::fold_unused(
            own.iter_mut().zip(0..).filter(|it| !printed.contains(&it.1)).map(|it| it.0).collect(),
        );
        own.extend(texts.added);
        let numbers = |changes: &Vec<Change<usize>>| history(changes, 0, signed);
        Self {
            code,
            texts: own,
            lines: trace.steps.iter().map(|step| step.line).collect(),
            calls: calls.collect(),
            cells: trace.cells.iter().map(numbers).collect(),
            output: numbers(&trace.prints),
            n: drawn.board.map_or(0, |it| it.placements.n),
            nodes,
            search,
        }
    }
}

/// What has not ended lasts beyond the last step.
fn last(trace: &Trace, end: usize) -> usize {
    if end == NEVER { trace.steps.len() } else { end }
}

fn signed(number: usize) -> i64 {
    i64::try_from(number).unwrap_or(0)
}

fn node(numbers: [usize; 5]) -> Node {
    numbers.map(signed).into()
}

fn code_of(target: Target) -> i64 {
    match target {
        Target::Text(text) => signed(text),
        Target::Cell(cell) => -1 - signed(cell),
    }
}

/// Times count from the start of the call, so that calls which do the same pack to almost nothing.
fn history<T: Copy>(changes: &[Change<T>], start: usize, code: impl Fn(T) -> i64) -> History {
    changes.iter().map(|change| (change.position - start, code(change.to))).collect()
}

fn plain_calls(trace: &Trace, names: &[usize]) -> Vec<Node> {
    let calls = trace.calls.iter().zip(names);
    calls.map(|(it, &name)| node([it.start, last(trace, it.end), it.parent, name, 0])).collect()
}

fn queens(trace: &Trace, board: &Placements) -> Vec<Node> {
    let nodes = board.nodes.iter().enumerate().map(|(index, it)| {
        let end = if it.stands.end == NEVER { trace.steps.len() } else { it.stands.end - 1 };
        let square = board.number_of(it.square);
        node([it.stands.start, end, it.parent, square, board.is_solution(index).into()])
    });
    nodes.collect()
}

fn choices(search: &Search, names: &[usize], texts: &mut Texts) -> Vec<Node> {
    let (trace, visits) = (search.variables.trace, &search.variables.recursion.visits);
    let result = |visit: usize| trace.calls[visits[visit].call].result;
    // Only numbers that vary say more than the mark of an answer does.
    let is_number = |visit: usize| search.variables.result(&visits[visit]).number().is_some();
    let shows_results = (0..visits.len())
        .any(|it| is_number(it) && !["0", "1"].contains(&trace.texts[result(it)].as_str()));
    let mut nodes: Vec<Node> = Vec::new();
    for (index, it) in search.nodes.iter().enumerate() {
        let call = it.visit.map_or(0, |visit| visits[visit].call);
        let name = match &it.choice {
            Choice::Took(label) => texts.number(if label.is_empty() { "\"\"" } else { label }),
            Choice::Unknown if search.labelling.is_none() || it.parent == 0 => names[call],
            Choice::Unknown => texts.number("·"),
            Choice::Skipped => 0,
        };
        let has_thrown =
            trace.steps.get(trace.calls[call].end).is_some_and(|it| it.action == Action::Throw);
        let end = last(trace, if has_thrown { trace.calls[call].end } else { it.end });
        let mut own = node([it.start, end, it.parent, name, 0]);
        if index > 0 {
            own[1] = own[1].min(nodes[it.parent][1]);
        }
        let shown = it.visit.filter(|&visit| shows_results && is_number(visit)).map(result);
        let place = it.visit.and_then(|visit| search.grids.drawn.as_ref()?.places[visit]);
        own.extend((shown.is_some() || place.is_some()).then(|| signed(shown.unwrap_or(0))));
        own.extend(place.into_iter().flat_map(<[i64; 2]>::from));
        nodes.push(own);
    }
    for &node in &search.answer_nodes {
        nodes[node][4] = 1;
    }
    nodes
}

/// The texts that a recording has beyond those of its trace.
#[derive(Default)]
struct Texts {
    first: usize,
    added: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Texts {
    fn number(&mut self, text: &str) -> usize {
        if text.is_empty() {
            return 0;
        }
        self.numbers.get(text).copied().unwrap_or_else(|| {
            self.numbers.insert(text.to_owned(), self.first + self.added.len());
            self.added.push(text.to_owned());
            self.first + self.added.len() - 1
        })
    }
}
