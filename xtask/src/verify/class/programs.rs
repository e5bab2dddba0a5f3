//! Which of a student's files belong together, and building them as one program.

use crate::judge::languages::{CompileError, Language, Source};
use crate::judge::run::Runner;
use crate::judge::solution::{Solution, SolutionArgs};
use crate::judge::subject::Subject;
use crate::judge::{files, pattern};
use anyhow::Result;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// One source file.
pub(super) struct Code {
    /// Its path as the student knew it.
    pub(super) name: PathBuf,
    pub(super) place: PathBuf,
    /// A header has none.
    pub(super) language: Option<Language>,
    has_main: bool,
    /// The words by which it may name other files.
    mentions: HashSet<String>,
    /// The files that it takes whole, with `#include`.
    includes: HashSet<String>,
}

impl Code {
    pub(super) fn read(name: &Path, place: &Path) -> Result<Self> {
        let text = files::read_source(place)?;
        let language = Language::of(name);
        let naming = pattern(match language {
            Some(Language::Python) => r"(?m)^\s*(?:from|import)\s.*",
            Some(Language::Java | Language::Rust) => r"(?s).+",
            Some(Language::Pascal) => r"(?i)\buses\b[^;]*|\{\$i[^}]*",
            _ => r#"#\s*include\s*["<][^">]*"#,
        });
        let lines = naming.find_iter(&text).map(|found| found.as_str().to_lowercase());
        let lines = Vec::from_iter(lines);
        let words =
            lines.iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let included = lines
            .iter()
            .filter(|line| line.starts_with('#'))
            .flat_map(|line| line.rsplit(['"', '<', '/', '\\']).next());
        Ok(Self {
            name: name.into(),
            place: place.into(),
            language,
            has_main: language.is_some_and(|language| language.has_main(&text)),
            mentions: words.map(String::from).collect(),
            includes: included.map(String::from).collect(),
        })
    }

    fn file_name(&self) -> String {
        self.name.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    fn can_use(&self, other: &Self) -> bool {
        let is_c = |code: &Self| code.language.is_none_or(Language::is_c_family);
        // Any Java class may have a `main`, and any Python file can be run.
        let is_part =
            !other.has_main || matches!(other.language, Some(Language::Java | Language::Python));
        other.name != self.name
            && is_part
            && (other.language.is_none()
                || other.language == self.language
                || (is_c(self) && is_c(other)))
    }

    /// Whether it names `other`, by its file or by its package.
    pub(super) fn names(&self, other: &Self) -> bool {
        let file = other.file_name();
        let path = match &*file {
            "mod.rs" | "__init__.py" => other.name.parent().unwrap_or(&other.name),
            "lib.rs" | "cargo.toml" => {
                return self.language == Some(Language::Rust) && self.has_main;
            }
            _ => &other.name,
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_included = self
            .includes
            .iter()
            .any(|header| Path::new(header).file_stem().is_some_and(|header| *header == *stem));
        self.can_use(other) && (self.mentions.contains(&stem) || is_included)
    }

    /// It, and the files that it names directly or through others.
    fn with_named<'a>(&'a self, all: &'a [Self]) -> Vec<&'a Self> {
        let mut found = vec![self];
        let is_new =
            |found: &[&Self], code: &Self| found.iter().all(|known| known.name != code.name);
        while let Some(next) = all
            .iter()
            .find(|code| is_new(&found, code) && found.iter().any(|known| known.names(code)))
        {
            found.push(next);
        }
        found
    }
}

/// The files where a program starts: each has a `main`, and is no part of another program.
pub(super) fn entry_points(all: &[Code]) -> impl Iterator<Item = &Code> {
    let is_part = |code: &Code| {
        all.iter().any(|other| other.has_main && other.names(code) && !code.names(other))
    };
    all.iter().filter(move |code| code.has_main && !is_part(code))
}

/// The result of building one program.
pub(super) struct Built<'a> {
    pub(super) solution: Result<Solution, CompileError>,
    /// Its files, with the entry point first.
    pub(super) parts: Vec<&'a Code>,
}

/// Copies the program's files into `folder`, and builds it there with as few of them as it needs.
pub(super) fn build<'a>(
    main: &'a Code,
    all: &'a [Code],
    folder: &Path,
    args: &SolutionArgs,
    problem: &dyn Subject,
    runner: &Runner,
) -> Result<Built<'a>> {
    let named = main.with_named(all);
    let others = all.iter().filter(|code| {
        main.can_use(code) && !code.has_main && named.iter().all(|known| known.name != code.name)
    });
    let every: Vec<&Code> = named.iter().copied().chain(others).collect();
    for code in &every {
        let copy = folder.join(&code.name);
        fs::create_dir_all(copy.parent().unwrap_or(folder))?;
        // Python reads the encoding from a comment. The compilers get UTF-8.
        let is_python = code.language == Some(Language::Python);
        fs::write(
            copy,
            if is_python {
                files::read(&code.place)?
            } else {
                files::read_source(&code.place)?.into()
            },
        )?;
    }

    let language = main.language.unwrap_or(Language::Cpp);
    let source = Source {
        own_folder: Some(folder.into()),
        ..Source::read(&folder.join(&main.name), language)?
    };
    let compile = |parts: &[&Code]| {
        // The other compilers find a program's files by themselves.
        let is_linked = |code: &&&Code| {
            let is_included = parts.iter().any(|part| part.includes.contains(&code.file_name()));
            code.language.is_some()
                && !is_included
                && (language.is_c_family() || language == Language::Java)
        };
        let linked =
            parts[1..].iter().filter(is_linked).map(|code| folder.join(&code.name)).collect();
        args.compile_source(Source { linked, ..source.clone() }, problem, runner)
    };
    let solution = compile(&named)?;
    if solution.is_err()
        && every.len() > named.len()
        && let Ok(solution) = compile(&every)?
    {
        return Ok(Built { solution: Ok(solution), parts: every });
    }
    Ok(Built { solution, parts: named })
}
