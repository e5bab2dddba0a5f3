//! What a class handed in: folders, loose files and zip files, sorted into the rows of a table.

use crate::judge::languages::Language;
use crate::judge::scratch;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use walkdir::WalkDir;

/// How deep zip files may lie inside each other.
const MAX_NESTING: usize = 3;
/// The most that one file, or one student's zip with all inside it, may unpack to.
const STUDENT_BYTES: u64 = 64 << 20;
/// The same for the zip of a whole class.
const CLASS_BYTES: u64 = 1 << 30;
/// Even an empty file takes room on a disk.
const ENTRY_BYTES: u64 = 8 << 10;

/// A file or a folder. A zip file is a folder.
pub(super) struct Item {
    /// Its path within the download.
    pub(super) name: PathBuf,
    pub(super) content: Content,
}

pub(super) enum Content {
    Source(PathBuf),
    Refused(String),
    OtherFile,
    Folder,
}

#[derive(Default)]
pub(super) struct Download {
    pub(super) items: Vec<Item>,
    /// How many other files have no row, because they lie beside a student's source file.
    pub(super) left_out: usize,
    unpacked: Vec<TempDir>,
}

impl Download {
    /// `is_ours` tells the results of an earlier run from what was handed in.
    pub(super) fn open(path: &Path, is_ours: &dyn Fn(&Path) -> bool) -> Result<Self> {
        let mut download = Self::default();
        if path.is_dir() {
            download.add_folder(path, Path::new(""), 0, None, is_ours)?;
        } else if crate::verify::is_zip(path) {
            let folder = download.unpack(path, Path::new(""), &mut { CLASS_BYTES })?;
            download.add_folder(&folder, Path::new(""), 1, None, is_ours)?;
        } else if path.exists() && Language::of(path).is_some() {
            download.items.push(Item { name: path.into(), content: Content::Source(path.into()) });
        }
        download.keep_rows();
        Ok(download)
    }

    /// Inside a student's zip, `room` is the number of bytes that it may still unpack to.
    fn add_folder(
        &mut self,
        folder: &Path,
        name: &Path,
        nesting: usize,
        mut room: Option<&mut u64>,
        is_ours: &dyn Fn(&Path) -> bool,
    ) -> Result<()> {
        // Editors and macOS leave hidden files, such as `._mine.cpp`, that nobody handed in.
        let is_handed_in = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            !(name.starts_with('.') || name == "__MACOSX" || is_ours(entry.path()))
        };
        for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_handed_in) {
            let path = entry?.into_path();
            let name = name.join(path.strip_prefix(folder)?);
            let content = match () {
                () if path.is_dir() => Content::Folder,
                () if path.is_file() && Language::of(&path).is_some() => Content::Source(path),
                () if !crate::verify::is_zip(&path) => Content::OtherFile,
                () if nesting == MAX_NESTING => {
                    Content::Refused(format!("zip files lie more than {MAX_NESTING} deep"))
                }
                () => {
                    let mut own_room = STUDENT_BYTES;
                    let room = room.as_deref_mut().unwrap_or(&mut own_room);
                    let added = self.unpack(&path, &name, room).and_then(|inner| {
                        self.add_folder(&inner, &name, nesting + 1, Some(room), is_ours)
                    });
                    added.map_or_else(
                        |error| Content::Refused(format!("{error:#}")),
                        |()| Content::Folder,
                    )
                }
            };
            self.items.push(Item { name, content });
        }
        Ok(())
    }

    /// Returns the temporary folder. An entry that is refused gets a row of its own.
    fn unpack(&mut self, zip: &Path, name: &Path, room: &mut u64) -> Result<PathBuf> {
        let mut archive =
            zip::ZipArchive::new(File::open(zip)?).context("cannot open the zip file")?;
        *room = room
            .checked_sub(archive.len() as u64 * ENTRY_BYTES)
            .context("the zip file holds too many files")?;
        let folder = scratch::folder()?;
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            let (inside, spelt) = (
                entry.enclosed_name(),
                String::from_utf8_lossy(entry.name_raw()).replace(['/', '\\'], "_"),
            );
            drop(entry);
            let mut write = || -> Result<()> {
                let path = folder
                    .path()
                    .join(inside.as_ref().context("its path leads out of the zip file")?);
                let entry = archive.by_index(index)?;
                if entry.is_dir() {
                    return Ok(fs::create_dir_all(path)?);
                }
                fs::create_dir_all(path.parent().unwrap_or(&path))?;
                // A link becomes a plain file, and the size that the zip claims is not trusted.
                let most = STUDENT_BYTES.min(*room);
                let copied = io::copy(&mut entry.take(most + 1), &mut File::create_new(&path)?);
                if !copied.as_ref().is_ok_and(|&bytes| bytes <= most) {
                    fs::remove_file(path)?;
                }
                let bytes = copied?;
                *room -= bytes.min(most);
                ensure!(
                    bytes <= most,
                    "it is past the limit of 64 MiB for a student, or 1 GiB for a class"
                );
                Ok(())
            };
            if let Err(error) = write() {
                let name = name.join(inside.unwrap_or(format!("_{spelt}").into()));
                self.items.push(Item { name, content: Content::Refused(format!("{error:#}")) });
            }
        }
        let path = folder.path().into();
        self.unpacked.push(folder);
        Ok(path)
    }

    /// Keeps what can be judged, and one item for each student who has nothing of that kind.
    fn keep_rows(&mut self) {
        self.items.sort_by(|a, b| a.name.cmp(&b.name));
        let has_row =
            |item: &Item| matches!(item.content, Content::Source(_) | Content::Refused(_));
        let names = || self.items.iter().filter(|item| has_row(item)).map(|item| &item.name);
        let with_rows: HashSet<PathBuf> =
            names().flat_map(|name| name.ancestors()).map(Path::to_path_buf).collect();
        let with_own_rows: HashSet<PathBuf> =
            names().filter_map(|name| name.parent()).map(Path::to_path_buf).collect();
        // A download often wraps the whole class in one more folder.
        let mut top = PathBuf::new();
        for pair in self.items.windows(2) {
            if self.items.last().is_none_or(|last| !last.name.starts_with(&pair[0].name))
                || pair[0].name.parent() != Some(&top)
            {
                break;
            }
            top = pair[0].name.clone();
        }
        let is_student = |Item { name, content }: &Item| {
            let parent = name.parent().unwrap_or(name);
            let is_among_folders = matches!(content, Content::Folder)
                && with_rows.contains(parent)
                && !with_own_rows.contains(parent);
            !with_rows.contains(name) && (parent == top || is_among_folders)
        };
        let beside_source = |item: &&Item| {
            matches!(item.content, Content::OtherFile)
                && !is_student(item)
                && item.name.parent().is_some_and(|parent| with_rows.contains(parent))
        };
        self.left_out = self.items.iter().filter(beside_source).count();
        self.items.retain(|item| has_row(item) || is_student(item));
    }
}
