//! Reviews a run of a learner's own program, in any language.
//!
//! ```text
//! trace ─▶ recursion ─▶ search ─▶ queens ─▶ verdict ─▶ facts ─▶ recording
//! ```
//!
//! Each stage takes what the earlier ones found, and none undoes another's answer.

mod expected;
mod facts;
mod matching;
mod queens;
mod recording;
mod recursion;
mod request;
mod search;
mod syntax;
mod trace;
mod value;
mod verdict;
mod wasm;

use std::collections::BTreeSet;

use queenstep::internal::WordedFinding;
use serde::Serialize;
use tsify::Tsify;

use expected::{Order, compare};
use facts::Observation;
use matching::Compared;
use queens::{BoardReading, Queens};
use recording::{Drawn, Recording};
use recursion::Recursion;
use request::{Ended, Request, Tested};
use search::{Search, SearchSummary, Variables};
use syntax::Syntax;
use trace::{Batch, Trace};
use verdict::{RunVerdict, shortcomings, verdict_of};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct RunReview {
    verdict: RunVerdict,
    /// The line of the error or the limit, or else of the first fact.
    line: Option<usize>,
    /// The step that is most worth seeing.
    open_at: usize,
    /// Where nothing says that the run is wrong, they are only notes.
    facts: Vec<Observation>,
    comparison: Option<Compared>,
    /// What `diagnose` says of the output, if that is what judges it.
    findings: Vec<WordedFinding>,
    /// Should the reader be asked whether it is plain N-Queens?
    may_be_queens: bool,
    /// How many solutions stood on the board, and how many there are, if the output doesn't say.
    reached: Option<(usize, usize)>,
    reads_size: bool,
    reading: Option<BoardReading>,
    offered: Vec<BoardReading>,
    search: Option<SearchSummary>,
    steps: usize,
}

struct Program<'a> {
    trace: &'a Trace,
    syntax: &'a Syntax,
    recursion: &'a Recursion,
    variables: &'a Variables<'a>,
    search: Option<&'a Search<'a>>,
    is_cut: bool,
}

fn review_run(request: Request, mut batches: Vec<Batch>) -> (RunReview, Recording) {
    let (trace, syntax) = (&Trace::new(&mut batches), &request.syntax);
    let recursion = &Recursion::of(trace, syntax);
    let variables = &Variables::new(trace, recursion);
    let search = Search::find(variables, &request.choices);
    let search = search.as_ref();
    let program = Program { trace, syntax, recursion, variables, search, is_cut: request.is_cut };
    let (output, has_read) = output_of(batches);
    let queens = Queens::of(&program, &request, &output, has_read);

    let answers = search.map_or(&[][..], |it| &it.answers.all);
    let order = request.order.unwrap_or(Order::Exact);
    let is_finished = request.ended == Ended::Finished;
    let expected = request.expected.as_ref().filter(|it| is_finished && !it.trim().is_empty());
    let compared = expected.map(|expected| {
        let comparison = compare(request.returned.as_ref().unwrap_or(&output), expected, order);
        Compared::new(comparison, answers, trace)
    });
    let verdict = verdict_of(&request, compared.as_ref(), &queens);

    let board = queens.found.board.as_ref();
    let run = facts::Run {
        program: &program,
        board: board.filter(|it| it.is_trusted),
        is_other_puzzle: request.choices.is_about_queens == Some(false),
        ended: request.ended,
        comparison: compared.as_ref().map(|it| (&it.comparison, order)),
        shortcomings: shortcomings(&request, compared.as_ref(), &queens),
    };
    let is_excused = verdict == RunVerdict::Correct
        || compared.as_ref().is_some_and(|it| it.comparison.nearly == Some(Order::Answers))
        || request.ended == Ended::Failed
        || request.tested.is_some_and(|it| it != Tested::Wrong);
    let facts = if is_excused { Vec::new() } else { facts::observe(&run) };
    let fact = facts.first();

    let is_stopped = matches!(verdict, RunVerdict::Error | RunVerdict::Limit);
    let is_endless = request.ended == Ended::OutOfTime && request.is_cut;
    let stop = request.last_line.filter(|_| is_stopped);
    let endless = stop.filter(|_| is_endless).and_then(|line| endless_loop(&program, line));
    let line = endless.or(stop).or(fact.map(|it| it.line));

    let crash = (verdict == RunVerdict::Error).then_some(trace.last());
    let refused = request.refused_output.or_else(|| queens.output_until_repeat(&output));
    let printed = || trace.step_that_printed(&refused?);
    let search_end =
        (search.is_some() && verdict == RunVerdict::Wrong).then_some(variables.span.end - 1);
    let open_at = crash.or(fact.map(|it| it.position)).or_else(printed).or(search_end);

    let wrong = compared.as_ref().map_or_else(|| vec![false; answers.len()], |it| it.wrong.clone());
    let recording =
        Recording::new(trace, &Drawn { board, search, wrong: &wrong, fact }, request.code);
    let is_untold = matches!(verdict, RunVerdict::Unclear | RunVerdict::Limit);
    let reached = is_untold.then(|| queens.reached()).flatten();
    let diagnosis = queens.diagnosis.filter(|_| compared.is_none());
    let review = RunReview {
        verdict,
        line,
        open_at: open_at.unwrap_or(0),
        facts,
        reached,
        may_be_queens: queens.is_unsure && compared.is_none(),
        findings: diagnosis.map(|it| it.findings).unwrap_or_default(),
        comparison: compared,
        reads_size: queens.reads_size,
        search: search.filter(|_| board.is_none()).map(|it| it.summary(&wrong)),
        reading: queens.found.board.map(|it| it.reading),
        offered: queens.found.offered,
        steps: trace.last(),
    };
    (review, recording)
}

/// The runner knows only some line that ran last. If the recording ends in a loop that has that
/// line in it, the loop's own line says more.
fn endless_loop(Program { trace, syntax, .. }: &Program, line: usize) -> Option<usize> {
    let middle = trace.steps.len() / 2;
    let tail = &trace.steps[middle..];
    tail.iter().find(|it| it.line == line)?;
    let mut open =
        std::iter::successors(Some(tail.last()?.call), |&it| Some(trace.calls[it].parent));
    let call = open.find(|&call| trace.calls[call].start <= middle)?;
    let lines: BTreeSet<usize> =
        tail.iter().filter(|it| it.call == call).map(|it| it.line).collect();
    lines.into_iter().find(|&line| syntax.line(line).is_loop)
}

/// The output without its prompts, and whether any input was read.
fn output_of(batches: Vec<Batch>) -> (String, bool) {
    let (mut output, mut has_read) = (String::new(), false);
    for piece in batches.into_iter().flat_map(|batch| batch.output) {
        match piece {
            Some(text) => output.push_str(&text),
            None if has_read && output.ends_with(|it: char| it.is_ascii_digit() || it == ']') => {}
            None => {
                output.truncate(output.rfind('\n').map_or(0, |end| end + 1));
                has_read = true;
            }
        }
    }
    (output, has_read)
}
