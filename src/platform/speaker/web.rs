//! The web backend.
