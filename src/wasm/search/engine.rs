//! A search over any [`Subject`], behind one type, so that `Run` needn't be generic.

use wasm_bindgen::JsValue;

use super::Subject;
use super::data::{Branch, Call, Move, State, Step};
use crate::search::{Bookmark, OpenCall, Stop};
use crate::{Counts, Kind, Search};

pub trait Engine {
    /// Takes up to this many steps, and says whether the run has any left.
    fn advance_by(&mut self, steps: u64) -> bool;
    fn step_back(&mut self);
    fn travel(&mut self, stop: Stop, has_time: &dyn Fn() -> bool) -> bool;
    fn bookmark(&self) -> Bookmark;
    fn restore(&mut self, bookmark: &Bookmark);
    fn counts(&self) -> &Counts;
    fn is_finished(&self) -> bool;
    fn last(&self) -> Option<Step>;
    fn last_kind(&self) -> Option<Kind>;
    fn state(&self) -> State;
    fn calls(&mut self, depth: usize, width: usize) -> Vec<Call>;
    fn picture(&self) -> JsValue;
}

impl<P: Subject> Engine for Search<P> {
    fn advance_by(&mut self, steps: u64) -> bool {
        (0..steps).all(|_| self.advance().is_some())
    }

    fn step_back(&mut self) {
        self.back();
    }

    fn travel(&mut self, stop: Stop, has_time: &dyn Fn() -> bool) -> bool {
        Search::travel(self, stop, has_time)
    }

    fn bookmark(&self) -> Bookmark {
        Search::bookmark(self)
    }

    fn restore(&mut self, bookmark: &Bookmark) {
        Search::restore(self, bookmark);
    }

    fn counts(&self) -> &Counts {
        Search::counts(self)
    }

    fn is_finished(&self) -> bool {
        Search::is_finished(self)
    }

    fn last(&self) -> Option<Step> {
        let last = self.last_step()?;
        let mut step = Step::bare(last.kind, last.depth);
        self.problem().describe(last.candidate.as_ref(), &mut step);
        Some(step)
    }

    fn last_kind(&self) -> Option<Kind> {
        self.last_step().map(|step| step.kind)
    }

    fn state(&self) -> State {
        let moves = Some(self.moves().map(|chosen| Move(P::show_move(chosen))).collect());
        let (queens, moves) = if P::HAS_QUEENS { (moves, None) } else { (None, moves) };
        let counts = Search::counts(self).into();
        State { position: self.steps_taken(), queens, moves, counts, last: Engine::last(self) }
    }

    fn calls(&mut self, depth: usize, width: usize) -> Vec<Call> {
        let branch = |(number, candidate, fate): &(_, _, _)| Branch {
            number: *number,
            candidate: Move(P::show_move(candidate)),
            fate: *fate,
        };
        let call = |OpenCall { depth, tried, candidates, branches }: &OpenCall<_>| Call {
            depth: *depth,
            tried: *tried,
            candidates: *candidates,
            branches: branches.iter().map(branch).collect(),
        };
        self.open_calls(depth, width).iter().map(call).collect()
    }

    fn picture(&self) -> JsValue {
        P::picture(self)
    }
}
