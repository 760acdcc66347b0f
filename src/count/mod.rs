//! Counting solutions as fast as possible.
