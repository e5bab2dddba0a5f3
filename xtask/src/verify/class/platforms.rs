//! The names that Moodle, Blackboard and Canvas give to what a student hands in.

use crate::support::pattern;
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Platform {
    Moodle,
    Blackboard,
    Canvas,
}

/// What a name in a download says.
pub(super) struct Owner {
    /// The same for all the work of one student.
    pub(super) id: String,
    pub(super) name: String,
    /// Blackboard keeps each of a student's attempts.
    pub(super) attempt: String,
    /// The name without what the platform put in front.
    pub(super) file: String,
}

static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<name>.+)_(?<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?<file>.*)$")
});
static BLACKBOARD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<name>.+?_.+?)_attempt_(?<attempt>[\d-]+)(?:_(?<file>.+)|\.txt)$")
});
static CANVAS_ANONYMOUS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?i:late_)?(?<name>anon_[A-Za-z0-9]+)_\d+_(?<file>.+)$"));
static CANVAS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?<name>.+?)_(?i:late_)?(?<id>\d+)_\d+_(?<file>.+)$"));

impl Platform {
    /// The platform whose form fits all these names, and tells their students apart.
    pub(super) fn of(names: &[&str]) -> Option<Self> {
        [Self::Moodle, Self::Blackboard, Self::Canvas].into_iter().find(|platform| {
            let students: Option<BTreeSet<String>> =
                names.iter().map(|name| Some(platform.owner(name)?.name)).collect();
            // A name such as `hdu_1242_20250001_ann.cpp` has Canvas's form by chance.
            let needed = if *platform == Self::Canvas { 2 } else { 1 };
            students.is_some_and(|students| students.len() >= needed)
        })
    }

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Moodle => "Moodle",
            Self::Blackboard => "Blackboard",
            Self::Canvas => "Canvas",
        }
    }

    /// On Blackboard, the owner's name still starts with the title of the assignment.
    pub(super) fn owner(self, name: &str) -> Option<Owner> {
        let found = match self {
            Self::Moodle => MOODLE.captures(name),
            Self::Blackboard => BLACKBOARD.captures(name),
            Self::Canvas => CANVAS_ANONYMOUS.captures(name).or_else(|| CANVAS.captures(name)),
        }?;
        let part = |part: &str| found.name(part).map_or("", |part| part.as_str());
        // An own name must not lead out of the student's folder.
        let file = if ["", ".", ".."].contains(&part("file")) { name } else { part("file") };
        Some(Owner {
            id: format!("{}_{}", part("name"), part("id")),
            name: part("name").into(),
            attempt: part("attempt").into(),
            file: file.into(),
        })
    }
}

/// Blackboard's title of the assignment, with its `_`: the words that all these names start with.
pub(super) fn shared_start<'a>(names: &[&'a str]) -> &'a str {
    let first = names.first().copied().unwrap_or_default();
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    starts.find(|start| names.iter().all(|name| name.starts_with(start))).unwrap_or_default()
}

/// Canvas turns `solve.h` into `solve-1.h` if the student has uploaded that name before.
pub(super) fn before_second_upload(file: &str) -> String {
    pattern(r"^(.+)-\d+(\.\w+)$").replace(file, "$1$2").into()
}
