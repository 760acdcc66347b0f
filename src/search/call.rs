use super::{Kind, Problem};

/// One open call of the recursion: its loop, and how far that has got.
#[derive(Debug, Clone)]
pub(super) struct Call<M> {
    pub candidates: Vec<M>,
    pub tried: usize,
    /// The step with which this call will return.
    pub ending: Kind,
}

impl<M> Call<M> {
    pub fn begin(problem: &impl Problem<Move = M>) -> Self {
        let (ending, candidates) = if problem.is_goal() {
            (Kind::Solution, Vec::new())
        } else if problem.is_rejected() {
            (Kind::Reject, Vec::new())
        } else {
            (Kind::Exhausted, problem.candidates())
        };
        Self { candidates, tried: 0, ending }
    }

    /// The candidate tried most recently.
    pub fn current(&self) -> Option<&M> {
        self.candidates.get(self.tried.checked_sub(1)?)
    }

    /// The candidate to be tried next.
    pub fn upcoming(&self) -> Option<&M> {
        self.candidates.get(self.tried)
    }
}
