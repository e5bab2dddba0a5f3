//! Whose each item of a download is.
//!
//! Moodle, Canvas and Blackboard put the student into a name. In a download that was made by hand,
//! a folder is either a *group*, such as the class or a section, or one student's own.

use super::download::{Content, Item};
use crate::languages::parts::{self, Code};
use crate::problems;
use crate::support::{files, pattern};
use regex_lite::Regex;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<key>(?<name>.+)_\d+)_assignsubmission_(?:file|onlinetext)_?(?<file>.*)$")
});
static CANVAS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?<key>(?<name>.+?)_(?i:late_)?\d{3,})_\d{3,}_(?<file>.+)$"));
static BLACKBOARD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?<key>.+?_(?<name>[^_]+)_attempt_[\d-]+)(?:_(?<file>.+)|\.txt)$"));
/// The names that people give to the parts of their own work, and never to a person.
static PART: LazyLock<Regex> = LazyLock::new(|| {
    let problems =
        Vec::from_iter(problems::PROBLEMS.iter().map(|problem| problem.name())).join("|");
    pattern(&format!(
        r"(?i)^(main|solution|solve|sol|code|src|source|include|lib|tests?|docs?|old|new|final|v\d+|{problems})([_ -]?\d{{1,2}})?(\.\w+)?$"
    ))
});

pub(super) struct Student<'a> {
    pub(super) name: String,
    pub(super) files: Vec<Handed<'a>>,
    /// The file or folder that stands for the student, if nothing else gets a row.
    pub(super) place: PathBuf,
}

pub(super) struct Handed<'a> {
    pub(super) item: &'a Item,
    /// Its path as the student knew it.
    pub(super) own_name: PathBuf,
}

/// An item, and the rest of its path below some folder.
#[derive(Clone, Copy)]
struct Below<'a> {
    item: &'a Item,
    rest: &'a Path,
}

/// The things directly in a folder by their names, each with all that lies in it.
type Folder<'a> = BTreeMap<String, Vec<Below<'a>>>;

pub(super) fn all(items: &[Item]) -> Vec<Student<'_>> {
    let mut students = BTreeMap::new();
    let everything = Vec::from_iter(items.iter().map(|item| Below { item, rest: &item.name }));
    add_group(Path::new(""), &open(&everything), &mut students);
    students.into_values().collect()
}

fn open<'a>(inside: &[Below<'a>]) -> Folder<'a> {
    let mut folder = Folder::new();
    for below in inside {
        let mut parts = below.rest.components();
        if let Some(first) = parts.next() {
            let name = first.as_os_str().to_string_lossy().into();
            folder.entry(name).or_default().push(Below { item: below.item, rest: parts.as_path() });
        }
    }
    folder
}

fn add_group<'a>(path: &Path, group: &Folder<'a>, students: &mut BTreeMap<PathBuf, Student<'a>>) {
    let surveys: BTreeMap<&String, Survey> = group
        .iter()
        .filter(|(_, inside)| is_folder(inside))
        .map(|(name, inside)| (name, Survey::of(name, &open(inside))))
        .collect();
    let with_many = surveys
        .values()
        .filter(|survey| !survey.is_own && survey.programs + survey.folders + survey.archives >= 2)
        .count();
    // Folders side by side are usually alike: all sections, or all students.
    let are_sections = with_many > 0 && 2 * with_many >= surveys.len();
    for (name, inside) in group {
        let is_group = surveys.get(name).is_some_and(|survey| {
            let is_wrapper = surveys.len() == 1 && survey.programs == 0 && survey.folders > 0;
            !survey.is_own
                && (survey.has_platform_names || survey.folders >= 2 || are_sections || is_wrapper)
        });
        if is_group {
            add_group(&path.join(name), &open(inside), students);
            continue;
        }
        let owner = Owner::of(name, is_folder(inside) && !files::is_zip(Path::new(name)));
        let new =
            || Student { name: owner.name.clone(), files: Vec::new(), place: path.join(name) };
        let student = students.entry(path.join(&owner.key)).or_insert_with(new);
        let handed = |below: &Below<'a>| Handed {
            item: below.item,
            own_name: Path::new(&owner.file).iter().chain(below.rest).collect(),
        };
        student.files.extend(inside.iter().map(handed));
    }
}

fn is_folder(inside: &[Below]) -> bool {
    inside.iter().any(|below| below.rest != Path::new(""))
}

/// What a name in a group says.
struct Owner {
    /// The same for all the files of one student.
    key: String,
    name: String,
    /// The name without what the platform put in front.
    file: String,
}

impl Owner {
    fn of(name: &str, is_folder: bool) -> Self {
        Self::on_platform(name).unwrap_or_else(|| {
            let stem = if is_folder {
                name.into()
            } else {
                Path::new(name).file_stem().unwrap_or_default().to_string_lossy()
            };
            Self { key: stem.to_string(), name: stem.into(), file: name.into() }
        })
    }

    fn on_platform(name: &str) -> Option<Self> {
        let found =
            [&MOODLE, &BLACKBOARD, &CANVAS].iter().find_map(|platform| platform.captures(name))?;
        // An own name must not lead out of the student's folder.
        let file = Some(found.name("file").map_or("", |file| file.as_str()))
            .filter(|file| !["", ".", ".."].contains(file));
        Some(Self {
            key: found["key"].into(),
            name: found["name"].into(),
            file: file.unwrap_or(name).into(),
        })
    }
}

/// The signs of what a folder is.
#[derive(Default)]
struct Survey {
    /// Whether it is plainly one student's.
    is_own: bool,
    has_platform_names: bool,
    programs: usize,
    folders: usize,
    archives: usize,
}

impl Survey {
    fn of(own_name: &str, folder: &Folder) -> Self {
        let mut survey = Self { is_own: Owner::on_platform(own_name).is_some(), ..Self::default() };
        let mut sources = Vec::new();
        for (name, inside) in folder {
            let has_work = inside.iter().any(|below| !matches!(below.item.content, Content::Trace));
            survey.has_platform_names |= Owner::on_platform(name).is_some();
            if is_folder(inside) {
                survey.folders += usize::from(has_work);
                survey.is_own |= has_work && PART.is_match(name);
            } else if let Content::Source(place) = &inside[0].item.content {
                sources.extend(Code::read(Path::new(name), place));
            } else {
                survey.archives +=
                    usize::from(pattern(r"(?i)\.(rar|7z|zip|tar|t?gz)$").is_match(name));
            }
        }
        for program in parts::entry_points(&sources) {
            let has_part = sources.iter().any(|other| program.names(other));
            let is_named_after_folder = program.name.file_stem() == Path::new(own_name).file_stem();
            survey.is_own |= !survey.has_platform_names
                && (has_part
                    || is_named_after_folder
                    || PART.is_match(&program.name.to_string_lossy()));
            survey.programs += 1;
        }
        survey
    }
}
