//! `plan`, and `check` on a plan.

use std::fs;

use super::run;

const SAMPLE: &str = include_str!("../../samples/plan-1.toml");

fn paths(folder: &tempfile::TempDir) -> [String; 2] {
    ["plan.toml", "week.pdf"].map(|name| folder.path().join(name).display().to_string())
}

#[test]
fn the_built_in_plan_is_written_and_passes_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let [plan, _] = paths(&folder);
    assert_eq!(run(&["plan", "-o", &plan]).code, 0);
    assert_eq!(fs::read_to_string(&plan).unwrap(), run(&["plan"]).out);
    assert!(run(&["plan", "-o", &plan]).err.contains("--force"));
    let checked = run(&["check", &plan]);
    assert!(checked.out.ends_with(" exercises proved in 1 file\n"), "{}", checked.out);
}

#[test]
fn a_week_is_printed_from_the_built_in_plan_or_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let [plan, pdf] = paths(&folder);
    assert!(run(&["plan", "--week", "12", "--pdf", &pdf]).err.contains("6 exercises"));
    assert!(fs::read(&pdf).unwrap().starts_with(b"%PDF"));

    fs::write(&plan, SAMPLE).unwrap();
    let print = |week, to| run(&["plan", &plan, "--week", week, "--pdf", to, "--force"]);
    assert!(print("1", &pdf).err.contains("3 exercises"));
    assert_eq!(print("3", &pdf).err, "error: there is no week 3; the plan has 2 weeks\n");
    assert_eq!(print("1", &plan).code, 1);
    assert_eq!(fs::read_to_string(&plan).unwrap(), SAMPLE);
}

#[test]
fn a_fault_is_named_with_its_week_and_nothing_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    let [plan, pdf] = paths(&folder);
    fs::write(&plan, SAMPLE.replace("game = \"chess\"", "gaem = \"chess\"")).unwrap();
    let checked = run(&["check", &plan]);
    assert_eq!((checked.code, checked.err.as_str()), (1, "1 fault in 1 file\n"));
    assert!(checked.out.starts_with("error: week 2: unknown key `gaem`"), "{}", checked.out);
    let printed = run(&["plan", &plan, "--week", "1", "--pdf", &pdf]);
    assert_eq!((printed.code, printed.err.trim()), (1, checked.out.trim()));
    assert!(!fs::exists(pdf).unwrap());
}

#[test]
fn half_a_call_to_print_is_a_wrong_call() {
    for call in ["plan a.toml", "plan --week 1", "plan --pdf a", "plan --week 1 --pdf a -o b"] {
        assert_eq!(run(&call.split(' ').collect::<Vec<_>>()).code, 2, "{call}");
    }
}
