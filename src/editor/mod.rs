//! The visual editor's work apart from its screen: undoing and saving, the shapes that its tools
//! draw, and the autopilot's trial runs. `level::edit` makes the changes themselves.

mod file;
mod session;
pub(crate) mod shapes;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use file::LevelFile;
pub(crate) use session::{Arrival, SaveResult, Session, Store};
pub(crate) use trial::{Trace, Trial};
