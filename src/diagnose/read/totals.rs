//! Decides which number of a text is the total, and which is N.

use std::cell::LazyCell;

use super::claims::Claim;
use super::mentions::{Mention, mentions};
use super::words::{Role, named_size};
use super::{Printout, Stop, Total, clean, denials};
use crate::diagnose::{finding::Finding, solutions};

/// The total that stands above or below the boards.
pub fn beside_boards(text: &str, printout: &Printout) -> Total {
    let Printout { span, n, boards, .. } = printout;
    let is_total = |it: &Mention| matches!(it.role, Role::Total | Role::Bare);
    let mut above = mentions(text, 0..span.start);
    let mut among = mentions(text, span.clone());
    let mut below = mentions(text, span.end..text.len());
    let is_board =
        |it: &Mention| text[it.at..].bytes().take((*n).into()).all(|it| it.is_ascii_digit());
    among.retain(|it| {
        it.role == Role::Total || it.role == Role::Bare && it.is_alone && !is_board(it)
    });
    below.retain(|it| is_total(it) || it.role == Role::Unknown);

    // What comes before the echoed N is input too.
    let echo = above.iter().position(|it| it.role != Role::Total && it.value == i64::from(*n));
    let mut index = 0..;
    above.retain(|it| {
        let is_input = index.next() <= echo;
        it.role == Role::Total || it.role == Role::Bare && !is_input
    });

    // Numbers that count up from board to board are captions, as is the first of them.
    if let Some(odd) = among.windows(2).find(|two| two[1].value != two[0].value.saturating_add(1)) {
        return several(text, odd[0], odd[1]);
    }

    let is_alone = |it: &Mention| it.is_alone && text[it.at..span.start].contains('\n');
    let is_caption = |it: &mut Mention| match among.first() {
        Some(next) => it.value == next.value.saturating_sub(1),
        None => it.role == Role::Bare && it.value <= 1 && !is_alone(it),
    };
    if above.pop_if(is_caption).is_none()
        && let [first, .., last] | [first @ last] = among[..]
    {
        if first.value > 1 {
            return several(text, first, below.first().copied().unwrap_or(last));
        }
        if below.first().is_some_and(|it| it.value == last.value.saturating_add(1)) {
            below.remove(0);
        }
    }
    if let ([only], [], [_]) = (&mut above[..], &below[..], &boards[..])
        && only.role == Role::Bare
        && only.value == 1
    {
        only.role = Role::Unknown;
    }
    above.append(&mut below);
    above.retain(|it| it.claim != Claim::Sample || it.value.try_into() != Ok(boards.len()));
    choose(text, above, Some((*n).into()))
}

/// The size and the total of a text that has no boards.
pub fn alone(text: &str, given: Option<usize>) -> Result<(Option<usize>, Total), Stop> {
    let mut all = mentions(text, 0..text.len());
    if let [only] = &mut all[..]
        && only.role == Role::Input
        && only.value > 32
        && given.is_some()
    {
        only.role = Role::Total;
    }
    let (mut sizes, mut totals): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|it| matches!(it.role, Role::Size | Role::Input));
    if let Some(at) = denials::first(text) {
        totals.push(Mention {
            value: 0,
            role: Role::Total,
            claim: Claim::Firm,
            at,
            is_alone: true,
        });
        totals.sort_by_key(|it| it.at);
    }
    if let [Mention { value: 1, .. }, echo, _] = totals[..]
        && echo.value.try_into().ok() == given
    {
        // A judge's input starts with the number of tests.
        totals.remove(0);
    }
    if let [first, second, ..] = totals[..]
        && first.role == Role::Bare
        && is_echo(first, second, given.or(stated(&sizes)))
    {
        sizes.push(totals.remove(0));
    }
    sizes.retain(|it| it.value > 0);
    let shown = stated(&sizes);
    if let Some(other) = sizes.iter().find(|it| usize::try_from(it.value).ok() != given.or(shown)) {
        let [n, shown] = [given.or(shown), stated(&[*other])].map(Option::unwrap_or_default);
        return Err(Stop::Doubt(Finding::TwoSizes { n, shown }));
    }
    // 八皇后 also names the puzzle of any size, so it counts only in the total's own sentence.
    let named = || named_size(text[..totals.first()?.at].rsplit('\n').next()?);
    let n = given.or(shown).or_else(named);
    if let ([only], Some(1)) = (&totals[..], n)
        && only.role == Role::Bare
        && only.value == 0
    {
        return Err(Stop::Doubt(Finding::ZeroOrColumn));
    }
    // The one solution of N = 1 is a lone number too.
    if let ([first, .., last], Some(1)) = (&totals[..], n)
        && totals.len() > 2
    {
        return Ok((n, several(text, *first, *last)));
    }
    if let ([column, _], Some(1)) = (&totals[..], n)
        && column.role == Role::Bare
        && matches!(column.value, 0 | 1)
    {
        totals.remove(0);
    }
    Ok(match choose(text, totals, n) {
        // With nothing else printed, this is the program's answer.
        Total::Loose { value, line } => (n, Total::Stated { value, line }),
        total => (n, total),
    })
}

/// The size that the words above the boards give, as a help in reading them.
pub fn size_in_heading(text: &str) -> Option<usize> {
    let heading = clean::lines(text).take(5).take_while(|(_, line)| line.len() < 200).last()?;
    let mut sizes = mentions(text, 0..heading.0 + heading.1.len());
    sizes.retain(|it| it.role == Role::Size && matches!(it.value, 1..=32));
    stated(&sizes)
}

fn stated(sizes: &[Mention]) -> Option<usize> {
    sizes.first()?.value.try_into().ok()
}

/// `8` and then `92` are N and its total, but `2` and then `10` may be the totals of two tests.
fn is_echo(first: Mention, second: Mention, n: Option<usize>) -> bool {
    let Ok(size @ 1..=32) = u8::try_from(first.value) else {
        return false;
    };
    let is_total = |n: u8, it: Mention| solutions::total(n) == it.value.try_into().ok();
    let is_some_total = |it: Mention| it.value > 0 && (1..=12).any(|n| is_total(n, it));
    let are_totals = || second.role == Role::Bare && is_some_total(first) && is_some_total(second);
    n.map_or_else(|| !are_totals() || is_total(size, second), |n| n == usize::from(size))
}

/// Makes `Unique solutions: 12` give way to any other total, if it is right up to symmetry.
fn demote_unique_counts(candidates: &mut [Mention], n: Option<usize>) {
    let unique = LazyCell::new(|| solutions::unique(n?.try_into().ok()?)?.try_into().ok());
    for it in candidates {
        if it.claim == Claim::Unique && Some(it.value) == *unique {
            it.role = Role::Unknown;
        }
    }
}

fn choose(text: &str, mut candidates: Vec<Mention>, n: Option<usize>) -> Total {
    let is_sure = |it: &&Mention| it.role != Role::Unknown;
    demote_unique_counts(&mut candidates, n);
    // More boards are tried than found.
    let least = candidates.iter().filter(is_sure).map(|it| it.value).min();
    candidates.retain(|it| it.claim != Claim::Loose || least.is_none_or(|least| it.value <= least));
    let is_loose = candidates.iter().filter(is_sure).all(|it| it.claim == Claim::Loose);
    let Some(&first) = candidates.iter().find(is_sure).or(candidates.last()) else {
        return Total::Absent;
    };
    if let Some(&other) = candidates.iter().filter(is_sure).find(|it| it.value != first.value) {
        return several(text, first, other);
    }
    let line = clean::line_at(text, first.at);
    // Judges often ask for −1 where there is no solution.
    match u64::try_from(if first.value == -1 { 0 } else { first.value }) {
        Ok(value) if first.role == Role::Unknown => Total::Possible { value, line },
        Ok(value) if is_loose => Total::Loose { value, line },
        Ok(value) => Total::Stated { value, line },
        Err(_) => Total::Doubtful(Finding::UnknownNumber { number: first.value.to_string(), line }),
    }
}

fn several(text: &str, first: Mention, second: Mention) -> Total {
    Total::Doubtful(Finding::SeveralTotals {
        line: clean::line_at(text, first.at),
        other: clean::line_at(text, second.at),
    })
}
