//! `new` and `worksheet`.

use std::fs;

use super::run;

#[test]
fn the_starter_set_is_sound_and_prints() {
    let folder = tempfile::tempdir().unwrap();
    let [set, pdf] = ["set.toml", "set.pdf"].map(|it| folder.path().join(it).display().to_string());
    assert_eq!(run(&["new", "-o", &set]).code, 0);
    assert_eq!(fs::read_to_string(&set).unwrap(), run(&["new"]).out);
    assert_eq!(run(&["check", &set]).out, "6 exercises proved in 1 file\n");

    let printed = run(&["worksheet", &set, "-o", &pdf, "--per-page", "12", "--paper", "letter"]);
    assert!(printed.err.ends_with("6 exercises on one page, and one page of answers\n"));
    assert!(fs::read(&pdf).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine").display().to_string();
    for command in [&["new"][..], &["worksheet", "castling"]] {
        fs::write(&path, "mine").unwrap();
        let refused = run(&[command, &["-o", &path]].concat());
        assert!(refused.code == 1 && refused.err.contains("--force"), "{}", refused.err);
        assert_eq!(fs::read(&path).unwrap(), b"mine");
        assert_eq!(run(&[command, &["-o", &path, "--force"]].concat()).code, 0);
        assert_ne!(fs::read(&path).unwrap(), b"mine");
    }
}

#[test]
fn what_is_left_out_or_not_found_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("out.pdf").display().to_string();
    let slip = run(&["worksheet", "castlin", "-o", &pdf]);
    assert!(slip.code == 1 && slip.err.contains("did you mean `castling`?"), "{}", slip.err);
    assert_eq!(run(&["worksheet", "castling", "-o", &pdf, "--per-page", "7"]).code, 2);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    let printed = run(&["worksheet", "mate-queen", "-o", &pdf]);
    assert!(
        printed.err.contains("is left out: it is played against the computer"),
        "{}",
        printed.err
    );
}

#[test]
fn explanations_are_printed_and_large_boards_take_more_pages() {
    let folder = tempfile::tempdir().unwrap();
    let [set, pdf] = ["set.toml", "set.pdf"].map(|it| folder.path().join(it).display().to_string());
    let printed = run(&["worksheet", "castling", "-o", &pdf]);
    assert!(printed.code == 0 && !printed.err.contains("left out"), "{}", printed.err);
    assert_eq!(run(&["new", "-o", &set]).code, 0);
    for (per_page, pages) in [("2", "on 3 pages"), ("4", "on 2 pages"), ("6", "on one page")] {
        let printed = run(&["worksheet", &set, "-o", &pdf, "--force", "--per-page", per_page]);
        assert!(printed.err.contains(pages), "{}", printed.err);
    }
}
