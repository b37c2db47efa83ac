//! Export, import, and the sample that every release must open.

use super::*;
use crate::platform::Overwrite;
use crate::progress::Avatar;
use crate::progress::{RuleMastery, Stars};
use crate::rules::Reason;
use crate::store::transfer::ExportError;

#[test]
fn the_format_1_sample_opens_whole() {
    let home = Home::new();
    fs::create_dir_all(home.path("home/profiles")).unwrap();
    fs::copy(sample("progress-1.jsonl"), home.path("home/profiles/sample.jsonl")).unwrap();
    let profile = home.store.open_profile(&name("Élève ♞"));
    assert_eq!(profile.warnings(), []);
    assert_eq!(profile.log().lines().len(), 16);

    let progress = profile.progress();
    let stars = ["a", "b", "c", "d"].map(|step| progress.stars(&"rook".into(), &step.into()));
    assert_eq!(stars, [Some(Stars::Three), Some(Stars::One), Some(Stars::Two), None]);
    assert_eq!(progress.resume().unwrap().step.as_str(), "d");
    assert_eq!(progress.rule(Reason::WrongShape).standing(), RuleMastery::Known);
    assert_eq!(progress.rule(Reason::Blocked).broken, 1);
    assert_eq!(progress.rule(Reason::Pinned).standing(), RuleMastery::KeepsBreaking);
}

#[test]
fn what_later_releases_add_survives_import_and_export() {
    let home = Home::new();
    home.import(&sample("progress-1.jsonl")).unwrap();
    let mut reopened = home.store.open_profile(&name("Élève ♞"));
    reopened.export(&Disk, &home.path("export"), Overwrite::No).unwrap();
    let original = read(&sample("progress-1.jsonl"));
    assert!(read(&home.path("export")).lines().skip(1).eq(original.lines().skip(1)));
    let header = |text: &str| {
        serde_json::from_str::<serde_json::Map<_, _>>(text.lines().next().unwrap()).unwrap()
    };
    let mut exported = header(&read(&home.path("export")));
    assert!(exported.remove("secret").is_some());
    assert_eq!(exported, header(&original));
}

#[test]
fn an_export_brings_the_learners_picture_unless_one_was_chosen_here() {
    let (home, school) = (Home::new(), Home::new());
    let (mut at_school, export) = (school.open(), school.path("export"));
    at_school.change_card(|card| card.picture = Some(Avatar::Frog));
    at_school.export(&Disk, &export, Overwrite::No).unwrap();

    home.import(&export).unwrap();
    assert_eq!(home.open().card().picture, Some(Avatar::Frog));
    home.open().change_card(|card| card.picture = Some(Avatar::Lion));
    home.import(&export).unwrap();
    assert_eq!(home.open().card().picture, Some(Avatar::Lion));
}

#[test]
fn importing_is_a_union_and_a_second_time_changes_nothing() {
    let (home, school) = (Home::new(), Home::new());
    school.with_solved(&["a", "b"]);
    let log = home.with_solved(&["c"]);
    let export = school.path("export");
    school.open().export(&Disk, &export, Overwrite::No).unwrap();

    let (_, first) = home.import(&export).unwrap();
    assert_eq!(first, Imported { added: 2, already_there: 0, damaged: 0 });
    let after_first = read(&log);
    let second = import(&mut home.open(), &export).unwrap();
    assert_eq!(second, Imported { added: 0, already_there: 2, damaged: 0 });
    assert_eq!(read(&log), after_first);
    assert_eq!(done(&home.open()), "abc");
}

#[test]
fn an_export_that_an_editor_saved_again_is_the_same_export() {
    let home = Home::new();
    let (mut profile, _) = home.import(&sample("progress-1.jsonl")).unwrap();
    let lines: Vec<_> = read(&sample("progress-1.jsonl")).lines().map(str::to_owned).collect();
    let text = format!("\u{feff}{}", lines.join("\r\n"));
    for bytes in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        fs::write(home.path("export"), bytes).unwrap();
        let imported = import(&mut profile, &home.path("export")).unwrap();
        assert_eq!(imported, Imported { added: 0, already_there: 16, damaged: 0 });
    }
}

#[test]
fn a_cut_off_export_gives_what_it_has_and_counts_the_damage() {
    let home = Home::new();
    let whole = fs::read(sample("progress-1.jsonl")).unwrap();
    fs::write(home.path("export"), &whole[..whole.len() - 9]).unwrap();
    let (_, imported) = home.import(&home.path("export")).unwrap();
    assert_eq!(imported, Imported { added: 15, already_there: 0, damaged: 1 });
}

#[test]
fn a_wrong_file_is_refused_with_the_cause() {
    let home = Home::new();
    let path = home.path("export");
    for (text, cause) in [
        ("", "is not a Chess Tutor profile"),
        ("1. e4 e5\n", "is not a Chess Tutor profile"),
        (r#"{"format":1,"name":"x"}"#, "is not a Chess Tutor profile"),
        (NEWER_LOG, "was written by a newer version of Chess Tutor"),
    ] {
        fs::write(&path, text).unwrap();
        let message = home.import(&path).err().unwrap().to_string();
        assert_eq!(message, format!("{} {cause}", path.display()));
    }
    assert!(!home.path("home").exists());
}

#[test]
fn an_export_overwrites_only_when_told_to_and_leaves_nothing_else_behind() {
    let home = Home::new();
    let log = home.with_solved(&["a"]);
    let (mut profile, path) = (home.open(), home.path("export"));
    fs::write(&path, "homework").unwrap();
    assert!(matches!(profile.export(&Disk, &path, Overwrite::No), Err(ExportError::Exists(_))));
    assert_eq!(read(&path), "homework");
    profile.export(&Disk, &path, Overwrite::Yes).unwrap();
    assert!(read(&path).lines().skip(1).eq(read(&log).lines().skip(1)));

    for impossible in [home.path("absent/export"), home.path("home")] {
        let outcome = profile.export(&Disk, &impossible, Overwrite::Yes);
        assert!(matches!(outcome, Err(ExportError::CannotWrite { .. })));
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 2);
}

#[test]
fn the_sample_with_puzzles_opens_whole() {
    use crate::progress::training::FirstTries;
    use crate::progress::{Mode, Time};
    use crate::session::PuzzleRecipe;

    let (profile, _) = Home::new().import(&sample("progress-1-puzzles.jsonl")).unwrap();
    let (progress, training) = (profile.progress(), profile.progress().training());
    assert_eq!(
        training.weakest_first()[0],
        ("back-rank", FirstTries { right: 0, wrong: 1, illegal: 1 })
    );
    assert!(training.ratings().len() == 2 && training.rating().0 < 600);
    assert_eq!((training.best(Mode::Sprint), progress.steps_done(&"homework".into())), (1, 1));
    let missed = training.due(Time(u64::MAX)).remove(0);
    assert_eq!(
        PuzzleRecipe::Stored(missed)
            .make()
            .unwrap()
            .draft()
            .unwrap()
            .exercise()
            .unwrap()
            .id
            .as_str(),
        "a"
    );
}

#[test]
fn the_sample_with_games_opens_whole() {
    use crate::progress::Time;
    use crate::session::{KeptMatch, PuzzleRecipe};

    let (profile, _) = Home::new().import(&sample("progress-1-games.jsonl")).unwrap();
    let (games, due) = (profile.progress().games(), profile.progress().training().due(Time(0)));
    let outcomes = games.played().map(|game| (game.plies(), game.outcome().english()));
    assert_eq!(Vec::from_iter(outcomes), [(1, "Not finished".into()), (4, "You lost".into())]);
    let resumed = KeptMatch::resume(games.in_progress().unwrap());
    assert_eq!(
        resumed.current().clock().unwrap().left(crate::rules::Color::White).to_string(),
        "4:53"
    );
    assert_eq!(games.habits().counts[0].habit.name(), "allows-mate");
    assert!(PuzzleRecipe::Stored(due[0].clone()).make().is_some());
}
