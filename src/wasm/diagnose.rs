//! The diagnose module.
