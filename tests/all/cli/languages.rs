//! `--lang`, and `check` on a translation.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::{finish, program, run};

const PIN: &str = "4r1k1/8/8/8/8/8/4N3/R3K3 w";

fn translations() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/translations");
    folder.read_dir().unwrap().map(|it| it.unwrap().path().display().to_string()).collect()
}

#[test]
fn the_flag_stands_before_or_after_a_command_and_the_systems_language_does_not_count() {
    let before = run(&["--lang", "de", "why", "--fen", PIN, "Sc3"]).out;
    assert!(before.contains("Dein Springer ist gefesselt."), "{before}");
    assert_eq!(run(&["why", "--fen", PIN, "Sc3", "--lang", "de"]).out, before);
    let in_germany =
        finish(program(&["why", "--fen", PIN, "Nc3"]).env("LC_ALL", "de_DE.UTF-8"), b"");
    assert!(in_germany.out.contains("Your knight is pinned."));
    assert_eq!(run(&["why", "--lang", "xx"]).code, 2);
}

#[test]
fn a_move_is_typed_in_local_letters_and_json_stays_standard() {
    let san = |language, typed| {
        let out = run(&["why", "--json", "--fen", PIN, typed, "--lang", language]).out;
        serde_json::from_str::<Value>(&out).unwrap()["san"].clone()
    };
    assert_eq!([san("en", "Rd1"), san("fr", "Rd1"), san("fr", "Td1")], ["Rd1", "Kd1", "Rd1"]);
    assert_eq!(san("ru", "Крd1"), "Kd1");
    let solved =
        run(&["solve", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w", "--mate", "1", "--lang", "es"]);
    assert!(solved.out.contains("Ta8#"), "{}", solved.out);
}

#[test]
fn the_built_in_translations_are_whole_and_fresh() {
    let folders = translations();
    let outcome = run(&[vec!["check"], folders.iter().map(String::as_str).collect()].concat());
    assert_eq!(outcome.code, 0, "{}", outcome.out);
    for tag in ["de", "es", "fr", "ru"] {
        assert!(folders.iter().any(|folder| folder.ends_with(tag)), "{tag}");
    }
}

#[test]
fn check_lists_what_is_missing_stale_or_different() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    write("glossary.md", "");
    write(
        "messages/words.ftl",
        "rook = torre\nto-move = Tocca a { $chi }\nfor-now = Per ora\nboh = ?\n= x\n",
    );
    write("lessons/reference.toml", "[step.aim]\ntext = 'Muovi la donna da h5 a f6.'\n");
    let path = folder.path().to_str().unwrap();
    assert!(run(&["check", path]).out.contains("words.ftl: for-now: new"));
    run(&["check", path, "--accept"]);
    let recorded = fs::read_to_string(folder.path().join("english.toml")).unwrap();
    write("english.toml", &recorded.replace("\"rook\" = \"", "\"rook\" = \"0\" # "));

    let outcome = run(&["check", path]);
    for fault in [
        "words.ftl: pawn: missing",
        "words.ftl: rook: stale",
        "words.ftl: line 5: ",
        "words.ftl: boh: the English has no such text",
        "to-move: it lacks the placeholder `$side`",
        "to-move: the English has no placeholder `$chi`",
        "lessons/reference.toml: reference/aim/text: it names the squares {\"f6\", \"h5\"}",
        "lessons/meet-rook.toml: meet-rook/title: missing",
    ] {
        assert!(outcome.out.contains(fault), "{fault}");
    }
    assert!(outcome.code == 1 && !outcome.out.contains(": for-now:"));
}

#[test]
fn a_copy_of_the_plan_is_in_the_teachers_language_and_is_sound() {
    let (folder, copy) = (tempfile::tempdir().unwrap(), run(&["plan", "--lang", "es"]).out);
    assert!(copy.contains("alfil") && !copy.contains("Children move the rook"));
    let path = folder.path().join("plan.toml");
    fs::write(&path, copy).unwrap();
    let pdf = folder.path().join("week.pdf");
    let printed =
        run(&["plan", path.to_str().unwrap(), "--week", "1", "--pdf", pdf.to_str().unwrap()]);
    assert_eq!(printed.code, 0, "{}", printed.err);
}
