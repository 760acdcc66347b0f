//! A sample of a run that stays small however long the run is.
//!
//! The calls, in the order that they begin, are cut into strips. A strip keeps only how many of
//! its calls lie at each depth. A call itself is kept only if a strip begins at or below it, so
//! wide calls are always kept, and with one call to a strip, all are.

use std::ops::Range;

use super::{DEEPEST, Fate, MOST_DRAWN};
use crate::search::Bookmark;
use crate::timeline::Subject;
use crate::{Counts, Kind, Search};

/// A tree with more nodes than this is drawn without its conflicts.
const MOST_WITH_CONFLICTS: u64 = 130;
const MOST_STRIPS: usize = 1024;
/// The effort between one look at the clock and the next, in plain steps.
const EFFORT_UNTIMED: u64 = 2048;

/// A call, or in a small tree a conflict. Calls are numbered from 0 as they begin.
#[derive(Clone)]
pub(super) struct Branch {
    pub code: u32,
    pub depth: usize,
    /// Its own number and those of the calls below it. Empty for a conflict.
    pub calls: Range<u64>,
    /// The positions at which its move is known to stand.
    pub stands: Range<u64>,
    /// The numbers of the solutions at or below it.
    pub solutions: Range<u64>,
    pub fate: Fate,
    /// The walk has not got to its end.
    is_open: bool,
}

#[derive(Clone)]
pub(super) struct Strip {
    pub calls: Range<u64>,
    /// The position just before its first call begins.
    pub position: u64,
    pub solutions: u64,
    /// How many of its calls lie at each depth.
    pub levels: Vec<u64>,
}

impl Strip {
    fn add(&mut self, depth: usize, levels: &[u64]) {
        self.levels.resize(self.levels.len().max((depth + levels.len()).min(DEEPEST + 1)), 0);
        for (depth, calls) in (depth..).zip(levels) {
            self.levels[depth.min(DEEPEST)] += calls;
            self.calls.end += calls;
        }
    }
}

pub(super) struct Survey {
    /// The calls to look at closely. Those before and after make one strip each.
    pub window: Range<u64>,
    /// The calls to a strip.
    pub grain: u64,
    pub strips: Vec<Strip>,
    pub branches: Vec<Branch>,
    /// For each call that began in this survey and is open, its place in `branches`, if any.
    open: Vec<Option<usize>>,
    /// Where the walk has got to.
    pub place: Bookmark,
}

impl Survey {
    /// `place` is just before a call begins.
    pub fn new(place: Bookmark, window: Range<u64>, grain: u64) -> Self {
        Self { window, grain, strips: Vec::new(), branches: Vec::new(), open: Vec::new(), place }
    }

    fn is_of_whole_run(&self) -> bool {
        self.window == (0..u64::MAX)
    }

    /// Walks on to a position, and says whether it got there in time.
    pub fn extend(
        &mut self,
        search: &mut Search<Subject>,
        until: u64,
        has_time: &dyn Fn() -> bool,
    ) -> bool {
        if self.place.counts.total() >= until {
            return true;
        }
        search.restore(&self.place);
        let mut effort = 0;
        while search.steps_taken() < until && !search.is_finished() {
            effort += self.stride(search, until);
            if effort >= EFFORT_UNTIMED && !has_time() {
                break;
            }
            effort %= EFFORT_UNTIMED;
        }
        self.place = search.bookmark();
        let counts = self.place.counts;
        for &index in self.open.iter().flatten() {
            self.branches[index].reach(&counts);
        }
        if !self.shows_conflicts(&counts) {
            self.keep(|branch| branch.fate != Fate::Pruned);
        }
        search.steps_taken() >= until || search.is_finished()
    }

    fn shows_conflicts(&self, counts: &Counts) -> bool {
        let nodes = counts[Kind::Enter] + counts[Kind::Conflict];
        self.is_of_whole_run() && self.grain == 1 && nodes <= MOST_WITH_CONFLICTS
    }

    /// Takes a step, or jumps over a call. Returns the effort.
    fn stride(&mut self, search: &mut Search<Subject>, until: u64) -> u64 {
        let mut effort = 1;
        if search.is_about_to_enter() {
            effort = self.enter(search, until);
        } else {
            search.advance();
        }
        match search.last_kind() {
            Some(Kind::Conflict) if self.shows_conflicts(search.counts()) => {
                self.branches.push(Branch::last_tried(search, Fate::Pruned));
            }
            Some(kind) if kind.returns() => self.leave(kind, search.counts()),
            _ => {}
        }
        effort
    }

    fn enter(&mut self, search: &mut Search<Subject>, until: u64) -> u64 {
        let (before, branch) = (*search.counts(), Branch::last_tried(search, Fate::Explored));
        let (number, depth) = (branch.calls.start, branch.depth);
        let begins_strip = self.strips.last().is_none_or(|strip| number >= self.end_of(strip));
        if begins_strip {
            self.make_room();
            let (calls, position) = (number..number, before.total());
            self.strips.push(Strip { calls, position, solutions: 0, levels: Vec::new() });
        }
        self.open.push((depth <= DEEPEST).then_some(self.branches.len()));
        self.branches.extend((depth <= DEEPEST).then_some(branch));

        let profile = (self.grain > 1 || !self.window.contains(&number))
            .then(|| search.problem().profile())
            .flatten();
        let effort = profile.as_ref().map_or(1, |it| it.subtree.calls.min(EFFORT_UNTIMED));
        let room = match number {
            _ if number < self.window.start => self.window.start - number,
            _ if number < self.window.end => self.grain,
            _ => u64::MAX,
        };
        let jump = profile.filter(|profile| {
            let mut after = before;
            after += profile.subtree;
            profile.subtree.calls <= room && after.total() <= until
        });
        let Some(strip) = self.strips.last_mut() else { return effort };
        if let Some(profile) = jump {
            search.jump_over(profile.subtree);
            strip.add(depth, &profile.levels);
            // A call that is itself a solution is counted as it returns.
            strip.solutions +=
                if profile.subtree.calls > 1 { profile.subtree.solutions } else { 0 };
        } else {
            search.advance();
            strip.add(depth, &[1]);
        }
        effort
    }

    fn leave(&mut self, ending: Kind, counts: &Counts) {
        let Some(strip) = self.strips.last_mut() else { return };
        strip.solutions += u64::from(ending == Kind::Solution);
        let Some(Some(index)) = self.open.pop() else { return };
        let branch = &mut self.branches[index];
        branch.reach(counts);
        branch.is_open = false;
        branch.fate = Fate::of_call(ending, branch.calls.end > branch.calls.start + 1);
        if branch.calls.start > strip.calls.start {
            self.branches.truncate(index);
        }
    }

    /// The number of the first call that is too late for this strip.
    fn end_of(&self, strip: &Strip) -> u64 {
        match strip.calls.start {
            start if start < self.window.start => self.window.start,
            start if start < self.window.end => start + self.grain,
            _ => u64::MAX,
        }
    }

    /// A survey of a whole run joins its strips in pairs whenever they grow too many.
    fn make_room(&mut self) {
        let most = if self.grain == 1 { MOST_DRAWN as usize } else { MOST_STRIPS };
        if !self.is_of_whole_run() || self.strips.len() < most {
            return;
        }
        let joined = |pair: &[Strip]| {
            let mut first = pair[0].clone();
            for second in &pair[1..] {
                first.add(0, &second.levels);
                first.solutions += second.solutions;
            }
            first
        };
        self.strips = self.strips.chunks(2).map(joined).collect();
        self.grain *= 2;
        let starts: Vec<u64> = self.strips.iter().map(|strip| strip.calls.start).collect();
        self.keep(|branch| {
            let next = starts.partition_point(|&start| start < branch.calls.start);
            starts.get(next).is_some_and(|start| branch.calls.contains(start))
        });
    }

    /// Drops the other branches, but for those that are open.
    fn keep(&mut self, is_wanted: impl Fn(&Branch) -> bool) {
        self.branches.retain(|branch| branch.is_open || is_wanted(branch));
        let open = self.branches.iter().enumerate().filter(|(_, branch)| branch.is_open);
        for (slot, (index, _)) in self.open.iter_mut().zip(open) {
            *slot = Some(index);
        }
    }
}

impl Branch {
    /// The candidate that the last step was about, or before the first step the root.
    fn last_tried(search: &Search<Subject>, fate: Fate) -> Self {
        let counts = search.counts();
        let (number, solutions) = (counts[Kind::Enter], counts[Kind::Solution]);
        let position = counts.total();
        Self {
            code: search.last_step().and_then(|step| step.candidate).unwrap_or(0),
            depth: search.open_calls().len(),
            calls: number..number,
            stands: position..position,
            solutions: solutions..solutions,
            fate,
            is_open: fate != Fate::Pruned,
        }
    }

    fn reach(&mut self, counts: &Counts) {
        self.calls.end = counts[Kind::Enter];
        self.stands.end = counts.total() + 1;
        self.solutions.end = counts[Kind::Solution];
    }
}
