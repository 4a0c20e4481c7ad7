//! What a level tells the players as it goes: notices, the bosses' bars and cutscenes.

mod bosses;
mod cutscene;
mod notices;
mod queue;
mod voices;

pub(crate) use bosses::{Boss, Bosses, Cue};
pub(crate) use cutscene::{Act, Cutscene, Entrance, Verdict, Victory};
pub(crate) use notices::{Notice, Prompt};
pub(crate) use queue::{Queue, Turn};
pub(crate) use voices::{Line, Speaker};

#[derive(Default)]
pub(crate) struct Staging {
    pub notices: Queue,
    pub bosses: Bosses,
    pub cutscene: Option<Cutscene>,
    /// Seconds since the level began. Slow motion does not slow it.
    pub clock: f32,
}

impl Staging {
    pub fn victory(&self) -> Option<&Victory> {
        match &self.cutscene.as_ref()?.act {
            Act::Victory(victory) => Some(victory),
            _ => None,
        }
    }
}
