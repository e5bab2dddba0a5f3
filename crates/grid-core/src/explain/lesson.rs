//! A search, recorded step by step, beside a classic mistake on the same case.

use super::Scene;

/// What `--steps` shows for one case.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The picture before the first step. A step names its marks by their index.
    pub scene: Scene,
    /// What each look stands for.
    pub looks: Vec<(Look, &'static str)>,
    /// The right search, and the mistake.
    pub tracks: [Track; 2],
    /// How the two compare on this case.
    pub conclusion: String,
}

/// One search.
#[derive(Clone, Debug, Default)]
pub struct Track {
    /// Its name.
    pub title: &'static str,
    /// How to list the marks that are [`Look::Waiting`].
    pub tray: Option<Tray>,
    /// What it does, in order.
    pub steps: Vec<Step>,
    /// Whether the search has more steps than these.
    pub is_cut: bool,
    /// Where it first goes wrong. That may be after the last of these steps.
    pub mistake: Option<Mistake>,
}

/// The place where a search first goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Mistake {
    /// The index of the step.
    pub step: usize,
    /// The index of the mark that is wrong.
    pub mark: usize,
}

impl Track {
    /// Adds a step. The mark of its first change is the current one.
    pub fn step(&mut self, sentence: String, changes: Vec<Change>) {
        self.steps.push(Step { sentence, changes });
    }

    /// Makes `mark` at the next step the mistake, unless there is an earlier one. Says whether it did.
    pub fn goes_wrong(&mut self, mark: usize) -> bool {
        let here = Mistake { step: self.steps.len(), mark };
        *self.mistake.get_or_insert(here) == here
    }
}

/// A list of the waiting marks, whose labels are times.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub enum Tray {
    /// Three buckets: for the current mark's time, and for the two times after it. Newest first.
    Buckets,
    /// One queue, oldest first.
    Queue,
}

/// One thing that a search does.
#[derive(Clone, Debug)]
pub struct Step {
    /// What happens, and why. A second line is shown apart, as the state of the search.
    pub sentence: String,
    /// What it does to the picture.
    pub changes: Vec<Change>,
}

/// A mark's new look.
#[derive(Clone, Debug)]
pub struct Change {
    /// The mark's index in the scene.
    pub mark: usize,
    /// How it looks from now on.
    pub look: Look,
    /// A number to show on it. `None` keeps the one that it has.
    pub label: Option<String>,
    /// The mark from which a line leads to it.
    pub link: Option<usize>,
}

impl Change {
    /// The same change, with a label.
    pub fn label(self, label: impl ToString) -> Self {
        Self { label: Some(label.to_string()), ..self }
    }

    /// The same change, with a line from another mark.
    pub fn link(self, link: Option<usize>) -> Self {
        Self { link, ..self }
    }
}

/// What a search knows about a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Nothing.
    Unseen,
    /// It is found, and waits for its turn.
    Waiting,
    /// It has had its turn.
    Done,
    /// It is on the route.
    Route,
    /// The line to it decides the answer.
    Key,
    /// The search gives it up.
    Cut,
}

impl Look {
    /// The change that gives `mark` this look.
    pub fn at(self, mark: usize) -> Change {
        Change { mark, look: self, label: None, link: None }
    }
}
