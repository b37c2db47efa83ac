//! Lists the translations, and packs the files of each into one.

use std::path::Path;
use std::{fs, io};

const FOLDER: &str = "assets/translations";
/// Of deflate's ten. A build script is not optimised, and higher levels take seconds to save little.
const LEVEL: u8 = 3;

/// Writes `languages/TAG.txt` for a browser to fetch, the same deflated for a desktop's program to
/// hold, and the two lists that `explain/language.rs` includes.
pub fn write(output: &Path) -> io::Result<()> {
    let (languages, mut deflated) = (languages()?, String::new());
    fs::create_dir_all(output.join("languages"))?;
    for (tag, _) in &languages {
        let pack = pack(&Path::new(FOLDER).join(tag))?;
        fs::write(output.join(format!("languages/{tag}.txt")), &pack)?;
        let path = output.join(format!("languages/{tag}.deflated"));
        fs::write(&path, miniz_oxide::deflate::compress_to_vec(pack.as_bytes(), LEVEL))?;
        deflated += &format!("include_bytes!({path:?}),");
    }
    fs::write(output.join("languages.rs"), format!("&{languages:?}"))?;
    fs::write(output.join("deflated_languages.rs"), format!("&[{deflated}]"))
}

/// The tag and the name of each translation. One that has no name yet goes by its tag.
fn languages() -> io::Result<Vec<(String, String)>> {
    let mut languages = Vec::new();
    for folder in fs::read_dir(FOLDER)? {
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

/// Each file of a translation, after a line `==> PATH <==`.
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
