use super::Subtree;

/// A puzzle that backtracking can solve, in five parts.
///
/// [`Search`](crate::Search) runs them as this recursion would:
///
/// ```
/// # use queenstep::{Problem, Queens};
/// fn count_solutions(problem: &mut impl Problem) -> u64 {
///     if problem.is_goal() {
///         return 1;
///     }
///     let mut found = 0;
///     for candidate in problem.candidates() {
///         if problem.is_valid(&candidate) {
///             problem.apply(&candidate);
///             found += count_solutions(problem);
///             problem.undo(&candidate);
///         }
///     }
///     found
/// }
///
/// assert_eq!(count_solutions(&mut Queens::new(8)?), 92);
/// # Ok::<(), queenstep::Error>(())
/// ```
///
/// The search goes back by asking again, so every answer must depend on the moves made
/// and on nothing else.
pub trait Problem {
    /// One choice, such as a square to put a queen on.
    type Move: Clone;

    /// Do the moves made so far solve the puzzle?
    fn is_goal(&self) -> bool;

    /// The moves to try next, in order.
    fn candidates(&self) -> Vec<Self::Move>;

    /// May this candidate be added to the moves made so far?
    fn is_valid(&self, candidate: &Self::Move) -> bool;

    /// Makes a move.
    fn apply(&mut self, chosen: &Self::Move);

    /// Takes back the last move, leaving everything as it was before [`apply`](Self::apply).
    fn undo(&mut self, chosen: &Self::Move);

    /// Is this a finished attempt that is not a goal? Only brute force, which tests nothing
    /// on the way, needs to say so.
    fn is_rejected(&self) -> bool {
        false
    }

    /// What a search from here would find, if that can be told in about a millisecond.
    /// A seek then jumps over it without walking it.
    fn subtree(&self) -> Option<Subtree> {
        None
    }
}
