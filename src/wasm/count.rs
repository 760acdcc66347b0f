//! The count module.
