//! The steps at which a search finds an answer: it stores one, prints one, counts one or returns one.

use std::collections::{HashMap, HashSet};

use super::variables::Variables;
use crate::recursion::Visit;
use crate::trace::{Action, Call, Target};
use crate::value::Value;

#[derive(Clone)]
pub struct Answer {
    pub position: usize,
    pub visit: usize,
    /// Empty if it was only counted, or is past what a value shows.
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Stored(usize),
    Printed,
    Counted(usize),
    Returned,
}

#[derive(Default)]
pub struct Answers {
    pub kind: Option<Kind>,
    pub all: Vec<Answer>,
}

impl Answers {
    pub fn find(variables: &Variables) -> Self {
        let kept_in = |&name: &usize| growth(variables, name).or_else(|| single(variables, name));
        let grown = variables.names.iter().filter_map(kept_in);
        let (mut stored, mut counted): (Vec<Self>, Vec<Self>) =
            grown.partition(|it| matches!(it.kind, Some(Kind::Stored(_))));
        // What grows more often is keeping track of something else, such as the calls made.
        stored.sort_by_key(|it| it.all.len());
        // What goes up just once may only say that there is an answer.
        counted.sort_by_key(|it| (it.all.len() == 1, it.all.len()));
        let printed = Self { kind: Some(Kind::Printed), all: prints(variables) };
        let given = Some(yields(variables)).filter(|it| !it.is_empty());
        let all = given.unwrap_or_else(|| results(variables));
        let returned = Self { kind: Some(Kind::Returned), all };
        let mut others: Vec<Self> =
            [printed].into_iter().chain(counted).chain([returned]).collect();
        others.retain(|it| !it.all.is_empty());
        // A program may print only its first few, or print as it goes to show what it is doing.
        if let [printed @ Self { kind: Some(Kind::Printed), .. }, other, ..] = &mut others[..] {
            let texts: HashMap<usize, &String> =
                printed.all.iter().map(|it| (it.visit, &it.text)).collect();
            let agree = texts.len() <= other.all.len();
            for answer in other.all.iter_mut().filter(|_| agree) {
                answer.text = texts.get(&answer.visit).map_or_else(String::new, |&it| it.clone());
            }
            if other.kind != Some(Kind::Returned)
                || texts.len() > variables.recursion.visits.len() / 2
            {
                others.remove(0);
            }
        }
        stored.into_iter().chain(others).next().unwrap_or_default()
    }

    pub fn variable(&self) -> Option<usize> {
        match self.kind? {
            Kind::Stored(name) | Kind::Counted(name) => Some(name),
            _ => None,
        }
    }
}

fn answer_at(variables: &Variables, position: usize, text: String) -> Option<Answer> {
    Some(Answer { position, visit: variables.recursion.visit_at(variables.trace, position)?, text })
}

/// How long a list is, or how high a count. Python often keeps a count in a list of one.
fn size(value: &Value, is_count: bool) -> Option<i64> {
    match value {
        Value::List(items) if is_count => items.first()?.number().filter(|_| items.len() == 1),
        Value::List(items) | Value::Set(items) => i64::try_from(items.len()).ok(),
        _ => {
            let word = value.word()?;
            word.parse().or(word.to_lowercase().parse::<bool>().map(i64::from)).ok()
        }
    }
}

/// A variable of the search's caller that is empty at first, and is set to a list just once.
fn single(variables: &Variables, name: usize) -> Option<Answers> {
    let Variables { trace, recursion, span, .. } = variables;
    let caller = trace.calls[recursion.visits[0].call].parent;
    let first = variables.first(name);
    let kept = variables.text(caller, name, span.end.min(trace.last()));
    if !matches!(first, Value::Plain(_)) || !first.is_falsy() || variables.read(kept).len() < 2 {
        return None;
    }
    let mut changes =
        variables.history(name, span.clone()).filter(|it| it.1 != variables.first_text(name));
    let (position, text) = changes.next().filter(|it| it.1 == kept)?;
    let all = vec![answer_at(variables, position, variables.word(text).to_owned())?];
    Some(Answers { kind: Some(Kind::Stored(name)), all })
}

/// A list that the whole search shares and only adds to, or a count that only goes up by one.
fn growth(variables: &Variables, name: usize) -> Option<Answers> {
    let Variables { trace, recursion, span, .. } = variables;
    let mut value = variables.first(name);
    let is_count =
        matches!(value, Value::Plain(_)) || value == Value::List(vec![Value::Plain("0")]);
    let (mut all, mut cut) = (Vec::new(), None);
    for (position, text) in variables.history(name, span.clone()).skip(1) {
        let next = variables.read(text);
        let step = size(&next, is_count)? - size(&value, is_count)?;
        let visit = recursion.visit_at(trace, position).map(|it| &recursion.visits[it]);
        // Between one search and the next, it is the caller's to change.
        let is_between =
            visit.is_none_or(|it| it.depth == 0 && [it.start, it.end].contains(&position));
        let is_passed = trace.steps[position].action == Action::Call;
        if !is_between && (step < 0 || (is_count && step > 1) || (is_passed && step > 0)) {
            return None;
        }
        if step > 0 && !is_between {
            let added = next.without(&value).pop().filter(|_| !is_count);
            let text = added.map(|it| it.to_string()).unwrap_or_default();
            all.extend(answer_at(variables, position, text));
        }
        if variables.word(text).ends_with("…]") {
            cut = Some(position);
            break;
        }
        value = next;
    }
    if let Some(cut) = cut {
        all.extend(beyond_cut(variables, &all, cut)?);
    }
    let root = recursion.visits[0].call;
    let is_local = matches!(variables.own(root, name, span.start), Some(Target::Text(_)))
        && variables.parameters().contains(&name);
    let kind = Some(if is_count { Kind::Counted(name) } else { Kind::Stored(name) });
    let is_answers = !all.is_empty() && !is_local && !is_trail(&recursion.visits, &all, is_count);
    is_answers.then_some(Answers { kind, all })
}

/// Past what a value shows, the line that stored the others says when there is another.
fn beyond_cut(variables: &Variables, shown: &[Answer], cut: usize) -> Option<Vec<Answer>> {
    let Variables { trace, span, .. } = variables;
    let line = trace.steps[shown.first()?.position].line;
    let runs_it =
        |&at: &usize| trace.steps[at].line == line && trace.steps[at].action == Action::Line;
    let always_stores = (span.start..cut).filter(runs_it).count() <= shown.len() + 1;
    let later = (shown.last()?.position + 1..span.end).filter(|at| always_stores && runs_it(at));
    Some(later.filter_map(|at| answer_at(variables, at, String::new())).collect())
}

/// A path that is never shortened, a set of places seen and a count of steps only grow too.
fn is_trail(visits: &[Visit], all: &[Answer], is_count: bool) -> bool {
    let goes_on = |it: &&Answer| {
        visits[it.visit].children.iter().any(|&child| visits[child].start > it.position)
    };
    let is_place = |answer: &Answer| {
        let value = Value::read(&answer.text);
        let is_letter = value.word().is_some_and(|it| it.chars().count() == 1);
        value.pair().is_some() || value.number().is_some() || is_letter
    };
    all.iter().filter(goes_on).count() * 3 >= all.len() && (is_count || all.iter().all(is_place))
}

/// All that a visit prints between two deeper calls is one answer.
fn prints(variables: &Variables) -> Vec<Answer> {
    let Variables { trace, recursion, .. } = variables;
    let mut groups: Vec<(usize, Answer)> = Vec::new();
    let turn_of = |it: &Answer| {
        let Visit { children, turns, .. } = &recursion.visits[it.visit];
        let begun = children.partition_point(|&child| recursion.visits[child].start < it.position);
        (it.visit, begun, turns.partition_point(|turn| turn.span.start <= it.position))
    };
    // What is printed as a call returns is its caller's doing.
    let is_return = |position: usize| {
        trace.steps.get(position).is_some_and(|step| {
            step.action == Action::Return && trace.calls[step.call].signature == recursion.signature
        })
    };
    for print in trace.prints.iter().filter(|it| !is_return(it.position)) {
        let Some(next) = answer_at(variables, print.position, variables.word(print.to).to_owned())
        else {
            continue;
        };
        match groups.last_mut() {
            Some((_, last)) if turn_of(last) == turn_of(&next) => {
                last.text += &next.text;
                last.position = next.position;
            }
            _ => groups.push((recursion.own_line(trace, next.position), next)),
        }
    }
    // Of several lines that print, the answers come from the one that is most often a call's last.
    let mut tally: HashMap<usize, (usize, usize)> = HashMap::new();
    for (line, answer) in &groups {
        let (ends, all) = tally.entry(*line).or_default();
        *ends += usize::from(recursion.visits[answer.visit].children.is_empty());
        *all += 1;
    }
    let best =
        tally.into_iter().max_by_key(|&(line, (ends, all))| (ends * 100 / all, usize::MAX - line));
    let chosen = groups.into_iter().filter(|(line, _)| best.is_some_and(|it| it.0 == *line));
    chosen.map(|(_, it)| Answer { text: it.text.trim().to_owned(), ..it }).collect()
}

/// The first thing that a generator yields, if it goes no deeper.
fn yields(variables: &Variables) -> Vec<Answer> {
    let Variables { trace, recursion, .. } = variables;
    let is_yield = |call: &&Call| {
        call.signature == recursion.signature
            && trace.steps.get(call.end).is_some_and(|it| it.action == Action::Yield)
    };
    let calls = trace.calls.iter().filter(is_yield);
    let all =
        calls.filter_map(|it| answer_at(variables, it.end, variables.word(it.result).to_owned()));
    let mut seen = HashSet::new();
    all.filter(|it| recursion.visits[it.visit].children.is_empty() && seen.insert(it.visit))
        .collect()
}

/// A call succeeds by itself, and its callers only pass that on or add it up.
fn results(variables: &Variables) -> Vec<Answer> {
    let visits = &variables.recursion.visits;
    let succeeds =
        |visit: &Visit| visit.end <= variables.trace.last() && !variables.result(visit).is_falsy();
    // A remembered count comes back whole, from a call that goes no deeper.
    let adds_up = |visit: &Visit| {
        let parts = visit.children.iter().filter_map(|&it| variables.result(&visits[it]).number());
        let sum = if visit.children.is_empty() { 1 } else { parts.fold(0, i64::saturating_add) };
        variables.result(visit).number().is_none_or(|it| it == sum)
    };
    let successes = || visits.iter().enumerate().filter(|it| succeeds(it.1));
    if successes().filter(|it| adds_up(it.1)).count() * 4 < successes().count() * 3 {
        return Vec::new();
    }
    let is_first = |visit: &Visit| !visit.children.iter().any(|&it| succeeds(&visits[it]));
    let answer = |(index, visit): (usize, &Visit)| {
        let result = variables.result(visit);
        let text = if result.len() > 1 { result.to_string() } else { String::new() };
        Answer { position: visit.end, visit: index, text }
    };
    successes().filter(|it| is_first(it.1) && adds_up(it.1)).map(answer).collect()
}
