//! The files of a pack that is a zip. They are unpacked in memory, and never to the disk.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};

use super::{File, MAX_FILES, MAX_LEVELS, MAX_UNPACKED_BYTES, Refusal, names};

/// A zip that is not compressed is a little larger than what it holds.
pub(crate) const MAX_ZIP_BYTES: usize = MAX_UNPACKED_BYTES as usize + (4 << 20);

const DAMAGED: &str = "this file is damaged in the zip; download the zip or make it again";
const UNKNOWN_METHOD: &str =
    "this file is compressed in a way that the game cannot read; make the zip with Deflate";

type Archive<'a> = ZipSliceArchive<&'a [u8]>;

/// By its first bytes.
pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

/// Every file but the litter. One that is damaged is listed, and says so when it is read.
pub(crate) fn unpack(bytes: &[u8]) -> Result<Vec<File>, Refusal> {
    if bytes.len() > MAX_ZIP_BYTES {
        return Err(Refusal::TooLarge);
    }
    let unopened = if is_zip(bytes) { Refusal::Damaged } else { Refusal::NotAZip };
    let archive = ZipArchive::from_slice(bytes).map_err(|_| unopened)?;
    let headers: Result<Vec<_>, _> = archive.entries().take(MAX_FILES + 1).collect();
    let headers = headers.map_err(|_| Refusal::Damaged)?;
    check_claims(&headers, bytes.len())?;

    // Headers may lie, so what really comes out is counted too.
    let (mut files, mut room) = (Vec::new(), MAX_UNPACKED_BYTES);
    for header in &headers {
        let mut content = Vec::new();
        let outcome = inflate(&archive, header, room + 1, &mut content);
        room = room.checked_sub(content.len() as u64).ok_or(Refusal::TooLarge)?;
        files.extend(name_of(header).map(|name| match outcome {
            Ok(()) => File::in_memory(name, content),
            Err(cause) => File::lost(name, cause),
        }));
    }
    Ok(files)
}

/// `None` for a folder or litter.
fn name_of(header: &ZipFileHeaderRecord) -> Option<String> {
    let name = names::tidied(&String::from_utf8_lossy(header.file_path().as_bytes()));
    (!header.is_dir() && !names::is_litter(&name)).then_some(name)
}

/// Refuses what the headers admit to, before anything is unpacked.
fn check_claims(headers: &[ZipFileHeaderRecord], zip_size: usize) -> Result<(), Refusal> {
    let packed = headers.iter().map(|it| it.compressed_size_hint()).fold(0, u64::saturating_add);
    let unpacked =
        headers.iter().map(|it| it.uncompressed_size_hint()).fold(0, u64::saturating_add);
    match headers.iter().filter_map(name_of).filter(|name| names::is_level(name)).count() {
        _ if headers.len() > MAX_FILES => Err(Refusal::TooManyFiles),
        count if count > MAX_LEVELS => Err(Refusal::TooManyLevels(count)),
        _ if unpacked > MAX_UNPACKED_BYTES => Err(Refusal::TooLarge),
        // Entries that share their bytes could make a small zip take very long to read.
        _ if packed > zip_size as u64 => Err(Refusal::Damaged),
        _ if headers.iter().any(|header| header.flags().is_encrypted()) => Err(Refusal::Encrypted),
        _ => Ok(()),
    }
}

/// Adds up to `limit` bytes to `content`, even if they then prove to be damaged.
fn inflate(
    archive: &Archive,
    header: &ZipFileHeaderRecord,
    limit: u64,
    content: &mut Vec<u8>,
) -> Result<(), &'static str> {
    let data = archive.get_entry(header.wayfinder()).map_err(|_| DAMAGED)?.data();
    let read = match header.compression_method() {
        CompressionMethod::STORE => data.take(limit).read_to_end(content),
        CompressionMethod::DEFLATE => DeflateDecoder::new(data).take(limit).read_to_end(content),
        _ => return Err(UNKNOWN_METHOD),
    };
    (read.is_ok() && rawzip::crc32(content) == header.crc32()).then_some(()).ok_or(DAMAGED)
}

/// Makes a zip of these names and contents.
pub(crate) fn zip<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let (mut entry, checks) =
            archive.new_file(name).compression_method(CompressionMethod::DEFLATE).start()?;
        let mut writer =
            checks.wrap(flate2::write::DeflateEncoder::new(&mut entry, Default::default()));
        std::io::Write::write_all(&mut writer, bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}
