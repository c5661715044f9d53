//! A ZIP archive, read as `java` reads one: by its central directory, whatever the counts, extra fields and local
//! headers say.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::sync::Arc;

use flate2::CrcReader;
use flate2::read::DeflateDecoder;
use rawzip::{
    CompressionMethod, ErrorKind, FileReader, MAX_CENTRAL_DIRECTORY_RECORD_SIZE, ReaderAt, ZipArchive,
    ZipArchiveEntryWayfinder, ZipLocator,
};

/// A comment, or what follows the archive, can look like an end record. Each try may read a whole directory.
const END_RECORDS_TRIED: usize = 16;

pub(crate) struct Archive {
    zip: Arc<ZipArchive<Tail>>,
    /// By their names as they are stored. Of two with one name, the last counts.
    entries: HashMap<Box<[u8]>, Entry>,
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    checksum: u32,
    is_encrypted: bool,
    /// How many come before it in the directory.
    pub position: usize,
}

impl Entry {
    /// What the directory states.
    pub fn size(&self) -> u64 {
        self.place.uncompressed_size_hint()
    }
}

/// A file from `start` on.
struct Tail<R = Part> {
    file: R,
    start: u64,
}

/// The archive within its file. Its own offsets may count from further on.
type Part = Tail<FileReader>;

impl<R: ReaderAt> ReaderAt for Tail<R> {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        self.file.read_at(buffer, offset.saturating_add(self.start))
    }
}

/// A try that failed gives the file back, with the offset of the end record that it went by.
struct Miss {
    file: Part,
    end_record: Option<u64>,
    error: rawzip::Error,
}

impl Archive {
    pub fn open(file: File, part: Range<u64>) -> io::Result<Self> {
        let length = part.end - part.start;
        let buffer = &mut vec![0; length.clamp(1024, MAX_CENTRAL_DIRECTORY_RECORD_SIZE as u64) as usize];
        let (mut file, mut end, mut first_error) = (Part { file: file.into(), start: part.start }, length, None);
        for _ in 0..END_RECORDS_TRIED {
            let miss = match Self::within(file, 0, end, buffer) {
                Ok(archive) => return Ok(archive),
                Err(miss) => miss,
            };
            first_error.get_or_insert(miss.error);
            let Some(end_record) = miss.end_record else { break };
            file = match prefix_length(&miss.file, end_record) {
                Some(start) => match Self::within(miss.file, start, end, buffer) {
                    Ok(archive) => return Ok(archive),
                    Err(miss) => miss.file,
                },
                None => miss.file,
            };
            end = end_record;
        }
        let detail = first_error.map(|error| error.to_string()).unwrap_or_default();
        Err(io::Error::other(format!("it is damaged, or not a ZIP archive ({detail})")))
    }

    /// Goes by the last end record before `end`, whose offsets count from `start`.
    fn within(file: Part, start: u64, end: u64, buffer: &mut [u8]) -> Result<Self, Miss> {
        let locator = ZipLocator::new().max_search_space(u64::MAX);
        let zip = locator.locate_in_reader(Tail { file, start }, buffer, end - start);
        let zip = zip.map_err(|(tail, error)| Miss { file: tail.file, end_record: error.eocd_offset(), error })?;
        match index(&zip, buffer) {
            Ok(entries) => Ok(Self { zip: zip.into(), entries }),
            Err(error) => Err(Miss { end_record: Some(zip.eocd_offset()), file: zip.into_inner().file, error }),
        }
    }

    pub fn entry(&self, name: &str) -> Option<Entry> {
        self.entries.get(name.as_bytes()).copied()
    }

    /// In no order. Those whose names are not UTF-8 cannot be asked for, and are left out.
    pub fn entries(&self) -> impl Iterator<Item = (&str, Entry)> {
        self.entries.iter().filter_map(|(name, &entry)| Some((str::from_utf8(name).ok()?, entry)))
    }

    pub fn read(&self, entry: Entry, limit: usize, checks_sum: bool) -> io::Result<Vec<u8>> {
        crate::read_limited(self.open_entry(entry, checks_sum)?, entry.size(), limit)
    }

    /// The contents of an entry. The reader can outlast the archive.
    pub fn open_entry(&self, entry: Entry, checks_sum: bool) -> io::Result<Box<dyn Read + Send>> {
        if entry.is_encrypted {
            return Err(io::Error::other("it is encrypted"));
        }
        let (start, end) = self.zip.get_entry(entry.place).map_err(io::Error::other)?.compressed_data_range();
        let stored = Stored { zip: self.zip.clone(), position: start }.take(end - start);
        let contents: Box<dyn Read + Send> = match entry.method {
            CompressionMethod::STORE => Box::new(stored),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(stored)),
            other => return Err(io::Error::other(format!("its compression method is {other}, which no JAR may use"))),
        };
        Ok(if checks_sum {
            Box::new(Checked { contents: CrcReader::new(contents), entry, count: 0 })
        } else {
            contents
        })
    }
}

/// The archive's bytes from a position on.
struct Stored {
    zip: Arc<ZipArchive<Tail>>,
    position: u64,
}

impl Read for Stored {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.zip.get_ref().read_at(buffer, self.position).inspect(|&count| self.position += count as u64)
    }
}

/// Fails unless the contents have the size and the checksum that the directory states.
struct Checked {
    contents: CrcReader<Box<dyn Read + Send>>,
    entry: Entry,
    count: u64,
}

impl Read for Checked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.contents.read(buffer)?;
        self.count += count as u64;
        let (size, sum) = (self.entry.size(), self.contents.crc().sum());
        let error = match self.count.cmp(&size) {
            Ordering::Less if count > 0 || buffer.is_empty() => return Ok(count),
            Ordering::Equal if sum == self.entry.checksum => return Ok(count),
            Ordering::Equal => ErrorKind::InvalidChecksum { expected: self.entry.checksum, actual: sum },
            _ => ErrorKind::InvalidSize { expected: size, actual: self.count },
        };
        Err(io::Error::other(rawzip::Error::from(error)))
    }
}

fn index(zip: &ZipArchive<Tail>, buffer: &mut [u8]) -> Result<HashMap<Box<[u8]>, Entry>, rawzip::Error> {
    let (mut entries, mut records, mut position) = (HashMap::new(), zip.entries(buffer), 0);
    while let Some(record) = records.next_entry()? {
        let (place, method) = (record.wayfinder(), record.compression_method());
        let entry =
            Entry { place, method, checksum: record.crc32(), is_encrypted: record.flags().is_encrypted(), position };
        entries.insert(record.file_path().as_bytes().into(), entry);
        position += 1;
    }
    // Only a file with nothing else in it is an empty archive. Elsewhere such a record is a run of zeros.
    if entries.is_empty() && zip.get_ref().start + zip.eocd_offset() > 0 {
        return Err(ErrorKind::InvalidEndOfCentralDirectory.into());
    }
    Ok(entries)
}

/// How many bytes, such as a start script, were put before the archive without a change to its offsets. rawzip works
/// that out by itself, but not for zip64, nor if a directory happens to lie where the offset points.
fn prefix_length(file: &Part, end_record: u64) -> Option<u64> {
    const ZIP64_RECORD: u64 = 56;
    const ZIP64_LOCATOR: u64 = 20;
    let word = |offset: u64| {
        let mut bytes = [0; 4];
        file.read_exact_at(&mut bytes, offset).ok().map(|()| u64::from(u32::from_le_bytes(bytes)))
    };
    let locator = end_record.checked_sub(ZIP64_LOCATOR)?;
    let length = if word(locator)? == u32::from_le_bytes(*b"PK\x06\x07").into() {
        let claimed = word(locator + 8)? | word(locator + 12)? << 32;
        locator.checked_sub(ZIP64_RECORD)?.checked_sub(claimed)?
    } else {
        let (directory_size, claimed) = (word(end_record + 12)?, word(end_record + 16)?);
        end_record.checked_sub(directory_size + claimed)?
    };
    (length > 0).then_some(length)
}
