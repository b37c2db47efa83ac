//! The one reader of people's text files, however their editor saved them.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::Files;
use crate::explain::{Text, display_by_text, say};

const MEGABYTE: u64 = 1_000_000;
const SIZE_LIMIT: u64 = 128 * MEGABYTE;
/// So much of a file shows whether it is text, and worth reading to its end.
const HEAD: u64 = 64 * 1024;

/// Why a file could not be read as text.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    Missing(PathBuf),
    Folder(PathBuf),
    TooLarge(PathBuf),
    Binary(PathBuf),
    Workbook(PathBuf),
    Unreadable { path: PathBuf, cause: io::Error },
}

display_by_text!(ReadError);

impl ReadError {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Missing(path) => say!("error-missing", path = path),
            Self::Folder(path) => say!("error-folder", path = path),
            Self::TooLarge(path) => {
                say!("error-too-large", path = path, megabytes = SIZE_LIMIT / MEGABYTE)
            }
            Self::Binary(path) => say!("error-binary", path = path),
            Self::Workbook(path) => say!("error-workbook", path = path),
            Self::Unreadable { path, cause } => {
                say!("error-cannot-read", path = path, cause = Text::of_io(cause))
            }
        }
    }

    pub(crate) fn of(path: &Path, cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::NotFound => Self::Missing(path.into()),
            _ => Self::Unreadable { path: path.into(), cause },
        }
    }
}

/// A file and its length. A pipe has no length until it has been read, and gives 0.
pub(crate) fn open(
    files: &(impl Files + ?Sized),
    path: &Path,
) -> Result<(Box<dyn Read + Send>, u64), ReadError> {
    if files.is_folder(path) {
        return Err(ReadError::Folder(path.into()));
    }
    files.open(path).map_err(|cause| ReadError::of(path, cause))
}

pub(super) fn read_text(files: &(impl Files + ?Sized), path: &Path) -> Result<String, ReadError> {
    let (file, length) = open(files, path)?;
    if length > SIZE_LIMIT {
        return Err(ReadError::TooLarge(path.into()));
    }
    let mut bytes = Vec::new();
    let (mut file, unreadable) = (file.take(SIZE_LIMIT + 1), |cause| ReadError::of(path, cause));
    file.by_ref().take(HEAD).read_to_end(&mut bytes).map_err(unreadable)?;
    if is_workbook(&bytes) {
        return Err(ReadError::Workbook(path.into()));
    } else if length > MEGABYTE && decode_text(&bytes).is_none() {
        return Err(ReadError::Binary(path.into()));
    }
    file.read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > SIZE_LIMIT {
        return Err(ReadError::TooLarge(path.into()));
    }
    decode_text(&bytes).ok_or_else(|| ReadError::Binary(path.into()))
}

/// Whether a file that starts so is a zip file, as `.xlsx` and `.ods` are, or an older Office file.
pub(crate) fn is_workbook(start: &[u8]) -> bool {
    matches!(start, [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..])
}

/// Decodes UTF-8, UTF-16 or a legacy encoding, drops a byte order mark and ends lines with `\n`.
/// Gives `None` if the bytes are not text.
pub(crate) fn decode_text(bytes: &[u8]) -> Option<String> {
    // A byte order mark overrules the guess.
    let mut text = guess_encoding(bytes, true).decode(bytes).0.into_owned();
    drop_end_marks(&mut text);
    (!is_binary(&text)).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// DOS programs end a file with Ctrl-Z, and some chess programs end every line with a zero byte.
pub(crate) fn drop_end_marks(text: &mut String) {
    text.truncate(text.trim_end_matches('\x1a').len());
    if text.contains('\0') {
        *text = text.replace("\0\n", "\n").replace("\0\r", "\r");
    }
}

/// `is_whole` is false if more bytes follow, so that these may end in the middle of a character.
pub(crate) fn guess_encoding(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole);
    detector.guess(None, Utf8Detection::Allow)
}

/// Text may hold a stray control character, but not one in every hundred bytes.
pub(crate) fn is_binary(text: &str) -> bool {
    let is_stray = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    text.bytes().filter(is_stray).count() > text.len() / 100
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    const FRENCH: &str = "[White \"Réti\"]\n{Le roi est en échec, et déjà très gêné.}\n";
    const RUSSIAN: &str = "Король не может встать под шах.\nПешка ходит только вперёд.\n";
    const JAPANESE: &str = "キングはチェックされるマスには動けません。\n";

    #[test]
    fn a_zero_byte_at_the_end_of_a_line_is_dropped() {
        assert_eq!(decode_text(b"Ada Lind\0\nBo Berg\n").as_deref(), Some("Ada Lind\nBo Berg\n"));
    }

    #[test]
    fn unicode_reads_the_same_however_an_editor_saves_it() {
        for text in [FRENCH, RUSSIAN, JAPANESE, "e4", ""] {
            let marked = format!("\u{feff}{text}");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [little, big, marked.into_bytes(), text.into()] {
                assert_eq!(decode_text(&bytes).as_deref(), Some(text));
            }
        }
    }

    #[test]
    fn legacy_encodings_are_recognised() {
        for (encoding, text) in
            [(WINDOWS_1252, FRENCH), (WINDOWS_1251, RUSSIAN), (SHIFT_JIS, JAPANESE)]
        {
            assert_eq!(decode_text(&encoding.encode(text).0).as_deref(), Some(text));
        }
    }

    #[test]
    fn every_line_ending_becomes_a_line_feed() {
        assert_eq!(decode_text(b"a\r\nb\rc\n\r\n\x1a").as_deref(), Some("a\nb\nc\n\n"));
    }

    #[test]
    fn an_error_names_the_path_and_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        std::fs::create_dir(path("lessons")).unwrap();
        std::fs::write(path("board.png"), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0").unwrap();
        std::fs::File::create(path("huge.pgn")).unwrap().set_len(SIZE_LIMIT + 1).unwrap();
        for (name, cause) in [
            ("absent.pgn", "does not exist"),
            ("lessons", "is a folder, not a file"),
            ("board.png", "is not a plain text file"),
            ("huge.pgn", "is too large: the limit is 128 MB"),
        ] {
            let message = crate::platform::Disk.read_text(&path(name)).unwrap_err().to_string();
            assert_eq!(message, format!("{} {cause}", path(name).display()));
        }
    }
}
