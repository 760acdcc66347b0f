//! Judging what a learner's program printed.
