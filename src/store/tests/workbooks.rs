//! Class lists in workbooks.

use std::fs;

use crate::classroom::ClassList;
use crate::platform::{Disk, Platform};
use crate::store::{ClassLibrary, IntakeSource, read_class_text};
use crate::testing::workbook::{TestSheet, ods, xlsx};

const CLASS: &[&[&str]] = &[
    &["Class 4b"],
    &[],
    &["No", "Surname", "First name"],
    &["1", "Okafor", "Zoë"],
    &["2", "Lind", "Ben"],
];

fn names_in(bytes: &[u8]) -> Result<Vec<String>, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class");
    fs::write(&path, bytes).unwrap();
    let text = read_class_text(&Disk, &path).map_err(|error| error.to_string())?;
    Ok(ClassList::read(&text).unwrap().names().into())
}

#[test]
fn a_class_list_is_read_from_the_sheet_that_has_the_names() {
    let notes: TestSheet = ("Notes", &[&["Room 12", "Mondays"]]);
    let column: TestSheet = ("4b", &[&["", "Zoë Okafor"], &["", "Ben Lind"]]);
    for bytes in [xlsx(&[notes, ("4b", CLASS)]), ods(&[("4b", CLASS)]), xlsx(&[column])] {
        assert_eq!(names_in(&bytes).unwrap(), ["Zoë Okafor", "Ben Lind"]);
    }
    let error = names_in(&xlsx(&[("4a", CLASS), notes, ("4b", CLASS)])).unwrap_err();
    assert!(error.contains("the sheets “4a” and “4b” may each be the class list"), "{error}");
}

#[test]
fn a_workbook_that_is_dropped_on_a_class_adds_to_its_list() {
    let folder = tempfile::tempdir().unwrap();
    let (path, library) =
        (folder.path().join("4b.XLSX"), ClassLibrary::new(&Platform::in_folder(folder.path())));
    fs::write(&path, xlsx(&[("4b", CLASS)])).unwrap();
    let intake = library.take_in(IntakeSource::Files(vec![path]), None).unwrap();
    assert_eq!(intake.folder.class().roster().pupils().count(), 2);
}
