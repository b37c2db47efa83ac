//! Promises about the source that the compiler cannot keep.

use std::fs;
use std::path::{Path, PathBuf};

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Each file under `path`, with its text.
pub fn files(path: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![(path.to_owned(), fs::read_to_string(path).unwrap())],
    }
}

/// The files of a module, without comments and tests.
fn code_of(module: &str) -> Vec<(PathBuf, String)> {
    let mut sources = files(&project(&format!("src/{module}")));
    sources.retain(|(path, _)| {
        !path.strip_prefix(project("src")).unwrap().to_string_lossy().contains("tests")
    });
    for (_, text) in &mut sources {
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        *text = lines.filter(|it| !it.trim().starts_with("//")).collect::<Vec<_>>().join("\n");
    }
    sources
}

/// The folders that `lib.rs` declares as modules, in its order.
fn layers() -> Vec<String> {
    let lib = fs::read_to_string(project("src/lib.rs")).unwrap();
    let name = |line: &str| Some(line.split_once("mod ")?.1.strip_suffix(';')?.to_owned());
    lib.lines().filter_map(name).filter(|name| project("src").join(name).is_dir()).collect()
}

/// The first name of each path that starts with `root`, as `a` and `c` in `root::{a::b, c}`.
fn names_under<'a>(code: &'a str, root: &str) -> Vec<&'a str> {
    let word =
        |text: &'a str| text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
    let mut names = Vec::new();
    for rest in code.split(&format!("{root}::")).skip(1) {
        names.extend(word(rest));
        let mut depth = 0;
        for (at, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (..=0, _) => break,
                (1, '{' | ',') => names.extend(word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn the_scanner_sees_grouped_imports() {
    let code = "use crate::{a::{b, c}, d}; crate::e::f(g, h);";
    assert_eq!(names_under(code, "crate"), ["a", "d", "e"]);
}

#[test]
fn a_module_imports_only_from_those_declared_before_it() {
    let layers = layers();
    assert_eq!(layers.first().map(String::as_str), Some("rules"));
    for (index, layer) in layers.iter().enumerate() {
        for (path, code) in code_of(layer) {
            for name in names_under(&code, "crate") {
                let is_above = layers[..=index].iter().any(|above| above == name);
                let is_other_face = (layer.as_str(), name) == ("cli", "app");
                assert!(is_above && !is_other_face, "{} imports {name}", path.display());
            }
        }
    }
}

#[test]
fn nothing_above_the_platform_touches_files_the_clock_threads_or_the_window() {
    let layers = layers();
    let platform = layers.iter().position(|layer| layer == "platform").unwrap();
    for (path, code) in layers[..platform].iter().flat_map(|layer| code_of(layer)) {
        for name in names_under(&code, "std") {
            let is_outside = ["fs", "time", "thread", "env", "process", "net"].contains(&name);
            assert!(!is_outside, "{} uses std::{name}", path.display());
        }
        assert!(!code.contains("egui") && !code.contains("eframe"), "{}", path.display());
    }
}

#[test]
fn the_app_leaves_files_and_threads_to_the_platform() {
    for (path, code) in code_of("app") {
        let is_a_benchmark = path.iter().any(|part| part == "screen_routes");
        let does_it_itself =
            names_under(&code, "std").iter().any(|name| ["fs", "thread"].contains(name));
        assert!(is_a_benchmark || !does_it_itself, "{}", path.display());
    }
}
