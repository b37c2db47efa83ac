//! The folders of text that the program holds. `build/packs.rs` packs each into one.

use std::collections::BTreeMap;

/// The text of each file, by its path in the folder.
pub(crate) type TextFiles = BTreeMap<String, String>;

/// Opens the pack with this name.
macro_rules! built_in_files {
    ($name:literal) => {
        $crate::packed::open(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".pack")))
    };
}

pub(crate) use built_in_files;

/// A desktop's packs are deflated. A browser's are not, since its whole program is compressed.
pub(crate) fn open(pack: &[u8]) -> TextFiles {
    #[cfg(desktop)]
    let pack = &miniz_oxide::inflate::decompress_to_vec(pack).expect("the build deflated it");
    unpack(str::from_utf8(pack).expect("the build packs only text"))
}

/// Each file comes after a line `==> PATH <==`.
pub(crate) fn unpack(pack: &str) -> TextFiles {
    let files = pack.strip_prefix("==> ").unwrap_or_default().split("\n==> ");
    let files = files.filter_map(|file| file.split_once(" <==\n"));
    files.map(|(path, text)| (path.to_owned(), text.to_owned())).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    #[test]
    fn a_pack_holds_every_file_of_its_folder_unchanged() {
        for (folder, files) in [
            ("lessons", built_in_files!("lessons")),
            ("puzzles", built_in_files!("puzzles")),
            ("assets/messages/en", built_in_files!("messages")),
        ] {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
            assert_eq!(files.len(), folder.read_dir().unwrap().count());
            for (path, text) in files {
                assert_eq!(text, fs::read_to_string(folder.join(&path)).unwrap(), "{path}");
            }
        }
    }
}
