//! One level that is being edited, with its history. Every change is saved as it is made.

use std::collections::VecDeque;
use std::mem;

use crate::level::edit::Document;

/// The oldest steps are forgotten beyond this.
const HISTORY_BYTES: usize = 64 << 20;

/// Where the level's text lives: a file, or the page round the game.
pub(crate) trait Store {
    /// The file's name.
    fn name(&self) -> String;
    /// Called each frame. It gives the text whenever someone else has changed it.
    fn poll(&mut self) -> Option<Arrival>;
    /// Saves the text.
    fn keep(&mut self, bytes: &[u8]) -> SaveResult;
}

/// A text that came from outside the editor.
pub(crate) struct Arrival {
    pub bytes: Vec<u8>,
    /// Whether it is another level, and not a new version of this one.
    pub is_another: bool,
}

/// How a save went.
pub(crate) enum SaveResult {
    Saved,
    /// Someone else saved first. Theirs stays, and ours is in the copy that the sentence names.
    Conflict {
        theirs: Vec<u8>,
        sentence: String,
    },
    /// The sentence says why, and names the copy if there is one.
    Failed {
        sentence: String,
        has_copy: bool,
    },
}

pub(crate) struct Session {
    document: Document,
    store: Box<dyn Store>,
    past: VecDeque<Vec<u8>>,
    future: Vec<Vec<u8>>,
    /// What the last step was part of. More of the same run joins that step.
    run: Option<u64>,
    revision: u64,
    /// Why the last save failed, until one succeeds.
    failure: Option<SaveFailure>,
    /// What to tell the author after another editor has saved first.
    conflict: Option<String>,
}

struct SaveFailure {
    sentence: String,
    /// Whether the work is safe in a copy.
    has_copy: bool,
}

/// Stands for the saves of another editor, which may come with each keystroke.
const OUTSIDE_RUN: u64 = u64::MAX;

impl Session {
    pub fn new(store: Box<dyn Store>, bytes: Vec<u8>) -> Self {
        Self {
            document: Document::new(bytes),
            store,
            past: VecDeque::new(),
            future: Vec::new(),
            run: None,
            revision: 0,
            failure: None,
            conflict: None,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn name(&self) -> String {
        self.store.name()
    }

    /// It changes whenever the document does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Changes that follow each other with the same `run` are undone as one.
    pub fn apply(&mut self, document: Document, run: Option<u64>) {
        if document.bytes() != self.document.bytes() {
            self.step_to(document, run);
            self.save();
        }
    }

    fn step_to(&mut self, document: Document, run: Option<u64>) {
        let old = self.replace_document(document);
        if mem::replace(&mut self.run, run) != run || run.is_none() {
            self.past.push_back(old);
        }
        self.future.clear();
        while self.past.iter().map(Vec::len).sum::<usize>() > HISTORY_BYTES {
            self.past.pop_front();
        }
    }

    /// Gives the bytes of the document that it replaces.
    fn replace_document(&mut self, document: Document) -> Vec<u8> {
        self.revision += 1;
        mem::replace(&mut self.document, document).bytes().to_vec()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        let Some(bytes) = self.past.pop_back() else { return };
        let newer = self.replace_document(Document::new(bytes));
        self.future.push(newer);
        self.run = None;
        self.save();
    }

    pub fn redo(&mut self) {
        let Some(bytes) = self.future.pop() else { return };
        let older = self.replace_document(Document::new(bytes));
        self.past.push_back(older);
        self.run = None;
        self.save();
    }

    /// Takes in what another editor has saved. True if that is another level altogether.
    pub fn follow(&mut self) -> bool {
        // Work that is not saved must not be replaced. The next try at saving it sees the change.
        let Some(arrival) = self.failure.is_none().then(|| self.store.poll()).flatten() else {
            return false;
        };
        self.take_in(arrival.bytes);
        if arrival.is_another {
            self.forget_history();
        }
        arrival.is_another
    }

    fn take_in(&mut self, bytes: Vec<u8>) {
        let theirs = Document::new(bytes);
        // What is not text may not have been read whole, so no step may lead to it or from it.
        let is_a_step = theirs.is_text() && self.document.is_text();
        if theirs.bytes() != self.document.bytes() {
            self.step_to(theirs, Some(OUTSIDE_RUN));
        }
        if !is_a_step {
            self.forget_history();
        }
    }

    fn forget_history(&mut self) {
        (self.past, self.future, self.run) = Default::default();
    }

    pub fn retry_saving(&mut self) {
        if self.failure.is_some() {
            self.save();
        }
    }

    fn save(&mut self) {
        self.failure = None;
        match self.store.keep(self.document.bytes()) {
            SaveResult::Saved => {}
            SaveResult::Conflict { theirs, sentence } => {
                self.take_in(theirs);
                self.conflict = Some(sentence);
            }
            SaveResult::Failed { sentence, has_copy } => {
                self.failure = Some(SaveFailure { sentence, has_copy })
            }
        }
    }

    /// Why the level is not saved, while it is not.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_ref().map(|failure| &*failure.sentence)
    }

    /// Whether the work is nowhere but here.
    pub fn would_lose_work(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| !failure.has_copy)
    }

    /// Tells once of a save that crossed another editor's.
    pub fn take_conflict(&mut self) -> Option<String> {
        self.conflict.take()
    }
}
