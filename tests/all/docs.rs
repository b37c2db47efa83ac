//! What the manual shows must work, and its links must lead somewhere.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::source::{files, project};

#[test]
fn the_lesson_format_has_a_proved_example_of_every_kind() {
    let page = fs::read_to_string(project("docs/reference/lesson-format.md")).unwrap();
    let blocks = page.split("```toml\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let (lesson, folder) = (blocks.collect::<String>(), tempfile::tempdir().unwrap());
    let check = |text: &str| {
        let path = folder.path().join("lesson.toml");
        fs::write(&path, text).unwrap();
        let mut check = Command::new(env!("CARGO_BIN_EXE_chess-tutor"));
        let output = check.arg("check").arg(path).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.success(), said)
    };
    let (is_proved, said) = check(&lesson);
    assert!(is_proved, "{said}");

    // The fault of an unknown kind lists those that there are.
    let (_, said) = check("format = 1\nid = 'a'\ntitle = 'A'\n[[step]]\nid = 'a'\nkind = 'zzzzzz'");
    let listed: BTreeSet<_> =
        said.split_once("one of: ").unwrap().1.lines().next().unwrap().split(", ").collect();
    let shown = lesson.lines().filter_map(|line| line.strip_prefix("kind = \"")?.split('"').next());
    assert_eq!(shown.collect::<BTreeSet<_>>(), listed);
}

fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let is_kept = |it: &char| it.is_alphanumeric() || " -_".contains(*it);
        let kept: String = heading.trim_start_matches('#').trim().chars().filter(is_kept).collect();
        kept.to_lowercase().replace(' ', "-")
    };
    let text = fs::read_to_string(page).unwrap();
    text.lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let folders = ["learners", "teachers", "reference", "developing"];
    let pages = folders.iter().flat_map(|it| files(&project("docs").join(it)));
    let mut broken = Vec::new();
    for (page, text) in pages.chain(files(&project("README.md"))) {
        let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.contains(':')) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || anchors(&file).iter().any(|it| it == heading);
            if !file.exists() || !(heading.is_empty() || has_heading()) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
