//! C and C++. A file that today's compiler refuses is tried again as an old compiler would take it.

use super::old_compilers::Repairs;
use super::{Build, Built, CompileError, Compiled, Language, Tool, parts, words};
use crate::support::shell;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

const SANITIZERS: [&str; 4] =
    ["-g", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

pub(super) fn compile(build: &Build) -> Built {
    let mut outcome = with_repairs(build, build.source.language)?;
    // The judges have one menu for both languages, and the name of the file does not count there.
    if outcome.is_err() {
        let (other, name) = match build.source.language {
            Language::C => (Language::Cpp, "C++"),
            _ => (Language::C, "C"),
        };
        if let Ok(Ok(mut compiled)) = with_repairs(build, other) {
            compiled.repairs.insert(0, format!("compiled it as {name}"));
            outcome = Ok(compiled);
        }
    }
    if let Ok(compiled) = &mut outcome {
        // Judges do not look for leaks: the memory goes back when the program ends.
        compiled.program.environment.push(("ASAN_OPTIONS", "detect_leaks=0".into()));
    }
    Ok(outcome)
}

fn with_repairs(build: &Build, language: Language) -> Built {
    let mut repairs = Repairs::new(&build.source.text, language);
    loop {
        match run_compiler(build, language, &repairs)? {
            Ok(warnings) => {
                let program = build.native(tool(language));
                return Ok(Ok(Compiled { warnings, ..Compiled::new(program, repairs.notes) }));
            }
            Err(error) if repairs.learn_from(&error.0) => {}
            Err(error) => return Ok(Err(error)),
        }
    }
}

fn run_compiler(
    build: &Build,
    language: Language,
    repairs: &Repairs,
) -> Result<Result<String, CompileError>> {
    let original = &build.source.path;
    // `#line` makes the compiler and the sanitizers name the user's own file and lines.
    let name = original
        .to_string_lossy()
        .replace('\\', "/")
        .replace(|c: char| c == '"' || c.is_control(), "?");
    let copy = build.copy(
        "solution.src",
        &format!("{}#line 1 \"{name}\"\n{}\n", repairs.prelude, repairs.text),
    )?;

    let kind = if language == Language::C { "c" } else { "c++" };
    let mut arguments = words(&["-O2", "-DONLINE_JUDGE"]);
    let beside =
        original.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    arguments.extend([
        "-iquote".into(),
        beside.into(),
        "-o".into(),
        build.executable().into(),
        "-x".into(),
        kind.into(),
        copy.into(),
    ]);
    arguments.extend(build.source.linked().iter().map(|part| shell::as_argument(part).into()));
    for folder in build.source.own_folders() {
        arguments.extend([
            "-iquote".into(),
            folder.clone().into(),
            "-idirafter".into(),
            folder.into(),
        ]);
    }
    arguments.extend(["-iquote".into(), other_spellings(build)?.into()]);
    arguments.extend(words(&["-x", "none", "-lm"]));
    arguments.extend(words(if build.options.sanitize { &SANITIZERS } else { &[] }));
    arguments.extend(words(&repairs.flags));
    arguments.extend(build.windows_stack().map(|bytes| format!("-Wl,--stack,{bytes}").into()));
    build.run(tool(language), arguments)
}

/// On Windows, `#include "solve.h"` finds `Solve.h`. So this writes a `solve.h` that includes it.
/// It returns the folder of such files, which the compiler must search last.
fn other_spellings(build: &Build) -> Result<PathBuf> {
    // It lies this deep so that a name can start with `../`.
    let folder = build.folder.join("spellings/1/2/3");
    fs::create_dir_all(&folder)?;
    for spelt in build.source.all_includes() {
        let stays_inside = Path::new(spelt).is_relative() && spelt.matches("..").count() <= 3;
        let named = build.source.parts.iter().find(|part| parts::is_spelt_as(&part.name, spelt));
        if let (Some(part), true) = (named, stays_inside) {
            let stand_in = folder.join(spelt);
            fs::create_dir_all(stand_in.with_file_name(""))?;
            let real = std::path::absolute(&part.name)?;
            fs::write(stand_in, format!("#include \"{}\"\n", real.display()))?;
        }
    }
    Ok(folder)
}

fn tool(language: Language) -> Tool {
    if language == Language::C { Tool::CC } else { Tool::CXX }
}
