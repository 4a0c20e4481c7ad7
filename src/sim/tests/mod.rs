//! Small scenes.
