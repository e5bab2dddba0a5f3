//! The one guard for output files. It replaces a file only if that is exactly what we wrote.
//!
//! A file proves this with a *seal*: a comment that holds its kind and a checksum of the whole
//! file. Where a format has no comments, the checksum is kept in a list.

use same_file::Handle;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

const BLANK: &str = "00000000";

/// Decides whether an output may take the place of an existing file.
#[derive(Clone, Debug, Default)]
pub struct Guard {
    /// What the output is, in one word. It never replaces an output of another kind.
    pub kind: &'static str,
    /// The checksums of earlier outputs that have no seal.
    pub listed: BTreeMap<PathBuf, u32>,
    /// The files that the work reads.
    pub inputs: Vec<PathBuf>,
    /// Whether the user has asked to replace any file but an input.
    pub force: bool,
}

/// Why an output cannot go where it was asked to.
#[derive(Debug)]
pub enum Refusal {
    /// The work reads that file.
    Input,
    /// The file is the user's own, or has been changed since we wrote it.
    NotOurs,
    /// The system would not allow the write.
    Unwritable(io::Error),
}

/// The checksum that seals and lists hold.
pub fn checksum(bytes: &[u8]) -> u32 {
    crc32fast::hash(bytes)
}

impl Guard {
    /// A guard for outputs of this kind.
    pub fn new(kind: &'static str) -> Self {
        Self { kind, ..Self::default() }
    }

    /// The seal without its checksum. Put it into a comment at the start or the end of the file.
    pub fn blank_seal(&self) -> String {
        format!("{} checksum {BLANK}", self.kind)
    }

    /// Fills in the [blank seal](Self::blank_seal) that `bytes` hold.
    pub fn sealed(&self, bytes: impl Into<Vec<u8>>) -> Vec<u8> {
        let mut bytes = bytes.into();
        if let Some(at) =
            self.seals(&bytes).into_iter().find(|&at| bytes[at..].starts_with(BLANK.as_bytes()))
        {
            let digits = format!("{:08x}", checksum(&bytes));
            bytes[at..at + BLANK.len()].copy_from_slice(digits.as_bytes());
        }
        bytes
    }

    /// Whether `bytes` began as an output of this kind, even if they have been changed since.
    pub fn has_seal(&self, bytes: &[u8]) -> bool {
        !self.seals(bytes).is_empty()
    }

    /// Where the checksum of the first and of the last seal start. Others belong to quoted text.
    fn seals(&self, bytes: &[u8]) -> Vec<usize> {
        let blank = self.blank_seal();
        let words = &blank.as_bytes()[..blank.len() - BLANK.len()];
        let is_seal = |window: &[u8]| window.starts_with(words);
        let ends = [
            bytes.windows(blank.len()).position(is_seal),
            bytes.windows(blank.len()).rposition(is_seal),
        ];
        ends.into_iter().flatten().map(|at| at + words.len()).collect()
    }

    /// Whether the file at `path` is exactly what we wrote, so that removing it loses nothing.
    pub fn is_ours(&self, path: &Path) -> bool {
        let Ok(bytes) = fs::read(path) else { return false };
        let is_intact = |at: usize| {
            let mut blank = bytes.clone();
            blank[at..at + BLANK.len()].copy_from_slice(BLANK.as_bytes());
            bytes[at..].starts_with(format!("{:08x}", checksum(&blank)).as_bytes())
        };
        bytes.is_empty()
            || self.listed.get(path) == Some(&checksum(&bytes))
            || self.seals(&bytes).into_iter().any(is_intact)
    }

    fn would_lose(&self, path: &Path) -> bool {
        path.is_file() && !self.force && own_stream(path).is_none() && !self.is_ours(path)
    }

    /// Asks before the work starts, so that none is wasted. It changes nothing.
    pub fn check(&self, path: &Path) -> Result<(), Refusal> {
        if self.inputs.iter().any(|input| is_same_file(input, path)) {
            return Err(Refusal::Input);
        }
        try_writing(path).map_err(Refusal::Unwritable)?;
        if self.would_lose(path) { Err(Refusal::NotOurs) } else { Ok(()) }
    }

    /// Writes the file. An earlier one that is not ours is kept, and this returns its new name.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
        let staged = Staged::new(path, bytes)?;
        let mut kept = None;
        if self.would_lose(path) && fs::read(path)? != bytes {
            let extension =
                path.extension().map_or(String::new(), |end| format!(".{}", end.display()));
            let mut names = (1..).map(|number| path.with_extension(format!("{number}{extension}")));
            let name = names
                .find(|name| !name.is_symlink() && !name.exists())
                .expect("there are always more numbers");
            fs::copy(path, &name)?;
            kept = Some(name);
        }
        staged.commit()?;
        Ok(kept)
    }
}

/// Whether two paths name one plain file, which need not exist yet.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    let planned = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    match handle(a) {
        Some(file) => handle(b) == Some(file),
        None => !a.exists() && planned(a).is_some() && planned(a) == planned(b),
    }
}

/// Opening anything but a plain file, such as a named pipe, could block.
pub(crate) fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// Our own output stream, if the shell has sent that to `path`, as in `--svg /dev/stdout > all`.
fn own_stream(path: &Path) -> Option<Box<dyn Write>> {
    match handle(path) {
        None => None,
        file if file == Handle::stdout().ok() => Some(Box::new(io::stdout())),
        file if file == Handle::stderr().ok() => Some(Box::new(io::stderr())),
        _ => None,
    }
}

/// Fails as writing would, but changes nothing.
fn try_writing(path: &Path) -> io::Result<()> {
    if path.is_file() || path.is_dir() {
        File::options().append(true).open(path)?;
    }
    if path.exists() {
        return Ok(());
    }
    let path = std::path::absolute(path)?;
    let folder = path.ancestors().find(|folder| folder.exists());
    tempfile::tempfile_in(folder.unwrap_or(&path)).map(drop)
}

/// A file that has been written under a temporary name. So a full disk loses nothing.
pub struct Staged(Option<(NamedTempFile, PathBuf)>);

impl Staged {
    /// Makes the folder if it is missing. A stream, a device or a pipe gets its bytes at once.
    pub fn new(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        if let Some(mut stream) = own_stream(path) {
            stream.write_all(bytes)?;
            return stream.flush().map(|()| Self(None));
        }
        if path.exists() && !path.is_file() {
            return fs::write(path, bytes).map(|()| Self(None));
        }
        try_writing(path)?;
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Ok(earlier) = fs::metadata(&path) {
            file.as_file().set_permissions(earlier.permissions())?;
        }
        file.as_file_mut().write_all(bytes)?;
        Ok(Self(Some((file, path))))
    }

    /// Gives the file its real name.
    pub fn commit(self) -> io::Result<()> {
        if let Some((file, path)) = self.0 {
            file.persist(path)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_change_breaks_a_seal() {
        let guard = Guard::new("note");
        let sealed =
            guard.sealed(format!("quoted: note checksum 12345678\ntext\n{}\n", guard.blank_seal()));
        let file = NamedTempFile::new().unwrap();
        let is_ours = |guard: &Guard, bytes: &[u8]| {
            fs::write(&file, bytes).unwrap();
            guard.is_ours(file.path())
        };
        assert!(is_ours(&guard, &sealed));
        assert!(!is_ours(&Guard::new("picture"), &sealed));
        for at in 0..=sealed.len() {
            assert!(!is_ours(&guard, &[&sealed[..at], b"a", &sealed[at..]].concat()), "{at}");
        }
    }

    #[test]
    fn a_file_that_changes_during_the_work_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let guard = Guard::new("note");
        let path = folder.path().join("a.txt");
        guard.check(&path).unwrap();
        fs::write(&path, "mine").unwrap();
        let kept = guard.write(&path, b"new").unwrap().unwrap();
        assert_eq!(kept, folder.path().join("a.1.txt"));
        assert_eq!([kept, path].map(|path| fs::read_to_string(path).unwrap()), ["mine", "new"]);
    }
}
