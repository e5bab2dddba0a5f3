//! Rust. A file that uses grid-core is judged with what `bundle` would hand in.

use super::{Build, Built, CompileError, Compiled, Tool};
use crate::one_file::{Layout, OneFile, stand_ins};

pub(crate) const USUAL_EDITION: &str = "2021";
const EDITIONS: [&str; 4] = [USUAL_EDITION, "2024", "2018", "2015"];

pub(super) fn compile(build: &Build) -> Built {
    let program = OneFile::read(&build.runner.crates, &build.source.path, None)?;
    let mut arguments = program.save(build.folder, &Layout::PLAIN)?;
    arguments.extend(["-O".into(), "-o".into(), build.executable().into()]);
    if let Some(bytes) = build.windows_stack() {
        let option = if cfg!(target_env = "msvc") { "/STACK:" } else { "-Wl,--stack," };
        arguments.push(format!("-Clink-arg={option}{bytes}").into());
    }

    let has_own_edition = build.options.flags.iter().any(|flag| flag.starts_with("--edition"));
    let mut first_error = None;
    for &edition in &EDITIONS[..if has_own_edition { 1 } else { EDITIONS.len() }] {
        let mut arguments = arguments.clone();
        if !has_own_edition {
            arguments.push(format!("--edition={edition}").into());
        }
        match build.run(Tool::RUSTC, arguments)? {
            Ok(_) if edition == USUAL_EDITION => return Ok(Ok(build.native(Vec::new()))),
            Ok(_) => {
                let repair = format!("compiled it in edition {edition}, which it needs");
                return Ok(Ok(Compiled { edition, ..build.native(vec![repair]) }));
            }
            Err(CompileError(message)) => first_error = first_error.or(Some(message)),
        }
        // Another edition is worth a try only if the compiler got as far as an error.
        if !first_error.as_ref().is_some_and(|message| message.contains("error")) {
            break;
        }
    }
    // A missing module is looked for beside the copy.
    let own_folder = build.source.path.with_file_name("").display().to_string();
    let message = first_error
        .unwrap_or_default()
        .replace(&build.folder.join("").display().to_string(), &own_folder);
    let note = stand_ins::note_on(&message).unwrap_or_default();
    Ok(Err(CompileError(note + &message)))
}
