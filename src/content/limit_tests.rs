//! Files that are past a limit get a short refusal.

use super::check;

const HEAD: &str = "format = 1\nid = 'a'\ntitle = 'A'\n";

fn step(keys: &str) -> String {
    format!("{HEAD}[[step]]\nid = 'one'\nkind = 'read'\n{keys}\n")
}

#[test]
fn each_limit_of_a_file_is_named_in_a_few_lines() {
    for (text, cause) in [
        (format!("x = [{}]", "{},".repeat(600_000)), "too many keys, values and lines"),
        (format!("x = {}", "[".repeat(50_000)), "recurs"),
        (format!("{HEAD}step = [{}]", "{},".repeat(40_001)), "has 40001 exercises"),
        (step(&format!("text = '{}'", "x".repeat(100_000))), "`text` is too long"),
        (step(&format!("setup = '{}'", "Nf3 Nf6 Ng1 Ng8 ".repeat(251))), "too many moves"),
    ] {
        let report = check("a.toml", &text).unwrap_err().to_string();
        assert!(report.contains(cause) && report.len() < 2_000, "{report:.3000}");
    }
}

#[test]
fn the_search_for_faults_stops_at_a_thousand() {
    for text in [HEAD.to_owned() + &"[[step]]\n".repeat(5_000), "?\n".repeat(5_000)] {
        let report = check("a.toml", &text).unwrap_err();
        assert_eq!(report.count, 1_000);
        assert!(report.to_string().ends_with("... and at least 900 more faults in a.toml"));
    }
}

#[test]
fn a_fault_on_a_very_long_line_is_given_by_its_place() {
    let report = check("a.toml", &step(&format!("solo ={}7", " ".repeat(20_000)))).unwrap_err();
    assert!(report.to_string().ends_with("a.toml:7:20007"), "{report}");
}
