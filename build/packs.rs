//! Packs each folder of text into one file, which `src/packed` opens, and lists the languages.

use std::path::Path;
use std::{fs, io};

const TRANSLATIONS: &str = "assets/translations";
/// Of deflate's ten. The higher ones take longer, and save next to nothing.
const LEVEL: u8 = 6;

pub fn write(output: &Path, is_web: bool) -> io::Result<()> {
    let write_pack = |name: &str, folder: &Path| {
        let (pack, path) = (pack(folder)?.into_bytes(), output.join(format!("{name}.pack")));
        let pack = if is_web { pack } else { miniz_oxide::deflate::compress_to_vec(&pack, LEVEL) };
        fs::write(&path, pack).map(|()| path)
    };
    write_pack("lessons", Path::new("lessons"))?;
    write_pack("puzzles", Path::new("puzzles"))?;
    write_pack("messages", Path::new("assets/messages/en"))?;

    let (languages, mut included) = (languages()?, String::new());
    for (tag, _) in &languages {
        let path = write_pack(tag, &Path::new(TRANSLATIONS).join(tag))?;
        included += &format!("include_bytes!({path:?}),");
    }
    fs::write(output.join("languages.rs"), format!("&{languages:?}"))?;
    fs::write(output.join("language_packs.rs"), format!("&[{included}]"))
}

/// The tag and the name of each translation. One that has no name yet goes by its tag.
fn languages() -> io::Result<Vec<(String, String)>> {
    let mut languages = Vec::new();
    for folder in fs::read_dir(TRANSLATIONS)? {
        let folder = folder?;
        let tag = folder.file_name().to_string_lossy().into_owned();
        let messages =
            fs::read_to_string(folder.path().join("messages/language.ftl")).unwrap_or_default();
        let name = messages.lines().find_map(|line| line.strip_prefix("language-name ="));
        let name = name.unwrap_or(&tag).trim().to_owned();
        languages.extend(folder.path().is_dir().then_some((tag, name)));
    }
    languages.sort_by_key(|(_, name)| name.clone());
    Ok(languages)
}

/// Each file in the folder, and in the two that a translation has, after a line `==> PATH <==`.
fn pack(folder: &Path) -> io::Result<String> {
    let mut files = Vec::new();
    for part in ["", "lessons/", "messages/"] {
        for entry in folder.join(part).read_dir().into_iter().flatten() {
            let path = entry?.path();
            if path.extension().is_some_and(|it| it == "toml" || it == "ftl") {
                let name = path.file_name().unwrap_or_default().display();
                let text = fs::read_to_string(&path)
                    .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
                files.push(format!("==> {part}{name} <==\n{text}"));
            }
        }
    }
    files.sort();
    Ok(files.join("\n"))
}
