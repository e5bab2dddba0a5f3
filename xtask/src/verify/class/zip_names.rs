//! The names in a zip file, as text.

use anyhow::Result;
use std::collections::HashSet;
use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use zip::ZipArchive;

/// The bit of an entry's flags that says that its name is UTF-8.
const UTF8_FLAG: u16 = 1 << 11;

pub(super) struct ZipNames {
    /// One for each entry that the `zip` crate shows.
    pub(super) shown: Vec<String>,
    /// Those that come again later. The crate shows only the last entry of a name.
    pub(super) hidden: Vec<String>,
    pub(super) is_gb18030: bool,
}

struct Record {
    name: Vec<u8>,
    has_utf8_flag: bool,
}

impl ZipNames {
    /// A zip file has one encoding for all its names without the flag. Some names in GB18030 are
    /// valid UTF-8 too, so one name alone cannot tell which.
    pub(super) fn read(zip: &Path, archive: &ZipArchive<BufReader<File>>) -> Result<Self> {
        let records = records(zip, archive.central_directory_start())?;
        let unflagged = records.iter().filter(|record| !record.has_utf8_flag);
        let unflagged: HashSet<&[u8]> = unflagged.map(|record| &record.name[..]).collect();
        let is_gb18030 = unflagged.iter().any(|name| str::from_utf8(name).is_err());
        let decode = |name: &[u8]| {
            let is_utf8 = !is_gb18030 || !unflagged.contains(name);
            let encoding = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::GB18030 };
            encoding.decode_without_bom_handling(name).0.replace('\\', "/")
        };
        let mut seen = HashSet::new();
        let repeated = records.iter().filter(|record| !seen.insert(&record.name));
        Ok(Self {
            shown: archive.file_names_raw().map(decode).collect(),
            hidden: repeated.map(|record| decode(&record.name)).collect(),
            is_gb18030,
        })
    }
}

/// The zip's own list of its entries, which starts at the byte `start`.
fn records(zip: &Path, start: u64) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    let mut directory = BufReader::new(File::open(zip)?);
    directory.seek(SeekFrom::Start(start))?;
    // Each has 46 bytes, and then a name, an extra field and a comment of the lengths that they give.
    let mut head = [0; 46];
    while directory.read_exact(&mut head).is_ok() && head.starts_with(b"PK\x01\x02") {
        let number = |at: usize| u16::from_le_bytes([head[at], head[at + 1]]);
        let mut name = vec![0; number(28).into()];
        directory.read_exact(&mut name)?;
        directory.seek_relative(i64::from(number(30)) + i64::from(number(32)))?;
        records.push(Record { name, has_utf8_flag: number(8) & UTF8_FLAG != 0 });
    }
    Ok(records)
}
