//! Finding a way.
