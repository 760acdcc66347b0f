//! Lists the numbers that stand outside any board, each with what it seems to mean.

use std::ops::Range;

use super::claims::{Claim, claim};
use super::clean;
use super::numbers::{self, Number};
use super::words::{self, Role};

#[derive(Debug, Clone, Copy)]
pub struct Mention {
    pub value: i64,
    pub role: Role,
    pub claim: Claim,
    pub at: usize,
    /// Is there nothing else on its line?
    pub is_alone: bool,
}

/// The mentions in one part of a text, apart from those that are of no interest.
pub fn mentions(text: &str, part: Range<usize>) -> Vec<Mention> {
    let mut found = Vec::new();
    let mut heading = "";
    for (start, line) in clean::lines(&text[part.clone()]) {
        let start = part.start + start;
        let earlier = found.len();
        found.extend(in_line(text, start..start + line.len()));
        // `Total:` may have its number on the next line.
        if let [only @ Mention { is_alone: true, .. }] = &mut found[earlier..] {
            only.role = words::subject(heading).unwrap_or(only.role);
            only.claim = claim(heading, "");
        }
        let is_heading = line.trim_end().ends_with(':') && !line.contains(char::is_numeric);
        heading = if is_heading { line } else { "" };
    }
    found.retain(|it| it.role != Role::Other);
    found
}

fn in_line(text: &str, span: Range<usize>) -> Vec<Mention> {
    let line = text[span.clone()].trim();
    let numbers = numbers::numbers_in(text, span.clone());
    let runs = numbers::runs_among(text, &numbers).filter(|run| run.len() <= 2);
    let loose: Vec<_> =
        runs.flat_map(|run| run.iter().map(move |it| (it, run.len() == 2))).collect();
    let is_plain_pair =
        loose.len() == 2 && !line.contains(|it: char| it != ' ' && !it.is_numeric());

    let mut topic = None;
    let mention = |(index, &(number, is_paired)): (usize, &(&Number, bool))| {
        let from = index.checked_sub(1).map_or(span.start, |it| loose[it].0.span.end);
        let next = loose.get(index + 1).map(|(next, _)| next.span.start);
        let before = &text[from..number.span.start];
        let after = &text[number.span.end..next.unwrap_or(span.end)];
        let role = match (words::role(before, after, topic), topic) {
            // One end of a range, as in `Enter N (4-12): 8`.
            (Role::Input, _) | (Role::Bare, Some(Role::Input))
                if next.is_some() && after.len() <= 4 =>
            {
                topic = Some(Role::Input);
                Role::Other
            }
            (Role::Bare, Some(Role::Input)) => Role::Input,
            (Role::Bare, None) if is_plain_pair => Role::Unknown,
            // A square, as in `Place (0, 1)`.
            (Role::Bare, None) if is_paired => Role::Other,
            (Role::Size, _) => {
                let subject = words::subject(before).filter(|&it| it != Role::Size);
                topic = subject.or(topic).or(Some(Role::Unknown));
                Role::Size
            }
            (role, _) => role,
        };
        let is_alone = line.len() == number.span.len();
        let claim = if role == Role::Total { claim(before, after) } else { Claim::Firm };
        Mention { value: number.value, role, claim, at: number.span.start, is_alone }
    };
    loose.iter().enumerate().map(mention).collect()
}
