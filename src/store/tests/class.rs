//! A class in its folder, through a term.

use super::*;
use crate::classroom::class::{
    AssignmentState, Audience, ClassBackup, Given, Label, Member, Membership, NextStep, Roster,
    Term,
};
use crate::classroom::report::WorkStage;
use crate::classroom::tests::{attempt, pupil, sample_with};
use crate::classroom::{Assignment, ClassList, HandIn};
use crate::explain::{Locale, Text};
use crate::platform::unguessable;
use crate::progress::LearnerId;
use crate::store::{Access, ClassFolder, ClassLibrary, IntakeSource};

fn week(number: usize) -> Arc<Assignment> {
    sample_with(|spec| (spec.title, spec.due) = (format!("Week {number}"), None))
}

/// The answers to the sample's four puzzles, as far as they go.
fn work(assignment: &Arc<Assignment>, id: u128, name: &str, answers: &[&str]) -> HandIn {
    let mut learner = pupil(assignment, id, name);
    // Scratch logs all write under one id, so only its time tells one device's action from another's.
    learner.log.now.0 += u64::from(id as u16) + 1;
    for (item, words) in (2..).zip(answers).filter(|(_, words)| !words.is_empty()) {
        attempt(&mut learner, item, words);
    }
    learner.hand_in().clone()
}

struct Teacher {
    home: TempDir,
    library: ClassLibrary,
    folder: Arc<ClassFolder>,
}

impl Teacher {
    fn of(names: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let library = ClassLibrary::new(&Platform::in_folder(home.path()));
        let folder = library.create(name("4b")).unwrap();
        if !names.is_empty() {
            folder.add_pupils(&ClassList::read(names).unwrap()).unwrap();
        }
        Self { home, library, folder }
    }

    fn give(&self, number: usize) -> Arc<Assignment> {
        self.folder.give(&week(number), Audience::Class).unwrap();
        week(number)
    }

    fn change<T>(&self, change: impl FnOnce(&mut Roster) -> Result<T, Text>) -> T {
        self.folder.change_roster(change).unwrap()
    }

    fn member(&self, name: &str) -> Member {
        let class = self.folder.class();
        let Membership { members, removed, .. } = class.membership();
        members.iter().chain(removed).find(|it| it.label == name).expect(name).clone()
    }

    /// What a window that has just been opened shows. It is the same as this one shows.
    #[track_caller]
    fn term(&self) -> String {
        let afresh =
            ClassFolder::open(&Platform::in_folder(""), self.folder.path().into(), Access::Read)
                .unwrap();
        assert_eq!(in_brief(&afresh.term()), in_brief(&self.folder.term()));
        in_brief(&afresh.term())
    }

    fn questions(&self) -> Vec<String> {
        self.folder.term().warnings().iter().map(Text::english).collect()
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.folder.path().join(file), text).unwrap();
        self.folder.refresh();
    }
}

/// Each pupil, and what they solved of each assignment: `-` for not begun, and `.` for not given.
fn in_brief(term: &Term) -> String {
    let pupils = term.pupils.iter().map(|pupil| {
        let results = pupil.results.iter().map(|result| match result {
            None => ".".into(),
            Some(it) if it.score.stage == WorkStage::NotBegun => "-".into(),
            Some(it) => it.score.solved.count.to_string(),
        });
        format!("{} {}", pupil.member.label, results.collect::<String>())
    });
    pupils.collect::<Vec<_>>().join(", ")
}

#[test]
fn homework_is_matched_to_the_list_and_the_teacher_is_asked_about_the_rest() {
    let teacher = Teacher::of("Zed\nÉva Kis\nSam Lee\nSam Roy\nAda Lind");
    let (first, second) = (teacher.give(1), teacher.give(2));
    teacher
        .folder
        .take_in([
            work(&first, 1, "LIND, ada", &["Kd2"]),
            work(&first, 2, "Ada Lind", &["", "Ra7 Rb8"]),
            work(&first, 3, "Eva Kis", &["Kd2"]),
            work(&first, 4, "Sam", &["Kd2"]),
        ])
        .unwrap();
    assert_eq!(
        teacher.term(),
        "Ada Lind 2-, Eva Kis 1., Éva Kis --, Sam 1., Sam Lee --, Sam Roy --, Zed --"
    );
    let questions = teacher.questions();
    assert!(
        questions[0].starts_with("Eva Kis may be Éva Kis")
            && questions[1].starts_with("Sam may be Sam Lee or Sam Roy")
    );

    for (typed, meant) in [("Eva Kis", "Éva Kis"), ("Sam", "Sam Roy")] {
        let (typed, meant) = (teacher.member(typed), teacher.member(meant));
        teacher.change(|roster| roster.attach(&typed.ids, &typed.name, meant.id));
    }
    // The spelling is remembered where it can mean nobody else.
    teacher
        .folder
        .take_in([work(&second, 5, "Eva Kis", &["Kd2"]), work(&second, 6, "Sam", &["Kd2"])])
        .unwrap();
    assert_eq!(teacher.term(), "Ada Lind 2-, Éva Kis 11, Sam .1, Sam Lee --, Sam Roy 1-, Zed --");

    let ada = teacher.member("Ada Lind");
    teacher.change(|roster| roster.rename(ada.id, name("Ada Berg")));
    teacher.change(|roster| roster.detach(&[LearnerId(1)], &name("LIND, ada"), &ada));
    assert!(teacher.term().starts_with("Ada Berg 1-, Éva Kis 11, LIND, ada 1., "));
}

#[test]
fn without_a_list_one_name_is_one_child_unless_it_did_an_assignment_twice() {
    let teacher = Teacher::of("");
    let (first, second) = (teacher.give(1), teacher.give(2));
    let names = [(&first, 1, "Ada"), (&second, 2, "ada"), (&first, 3, "Sam"), (&first, 4, "Sam")];
    teacher.folder.take_in(names.map(|(week, id, name)| work(week, id, name, &["Kd2"]))).unwrap();
    assert_eq!(teacher.term(), "Ada 11, Sam #0003 1-, Sam #0004 1-");
    teacher.folder.add_pupils(&ClassList::read("Ada\nSam\nBen").unwrap()).unwrap();
    assert_eq!(teacher.term(), "Ada 11, Ben --, Sam 1-");
}

#[test]
fn a_merge_can_be_undone_and_a_removed_pupil_brought_back_or_erased() {
    let teacher = Teacher::of("Ada\nAddie\nBen");
    let first = teacher.give(1);
    let [ada, addie, ben] = ["Ada", "Addie", "Ben"].map(|it| teacher.member(it));
    teacher
        .folder
        .take_in([
            work(&first, ada.id.0, "Ada", &["Kd2"]),
            work(&first, addie.id.0, "Addie", &["", "Ra7 Rb8"]),
        ])
        .unwrap();
    let (by_mail, other) = (work(&first, 9, "Ben", &["Kd2"]), work(&first, 8, "Guest", &["Kd2"]));
    teacher.write("mail.txt", &format!("{}\n{}", by_mail.to_code(), other.to_code()));
    let before = teacher.term();
    assert_eq!(before, "Ada 1, Addie 1, Ben 1, Guest 1");

    teacher.change(|roster| roster.merge(addie.id, ada.id));
    assert_eq!(teacher.term(), "Ada 2, Ben 1, Guest 1");
    teacher.change(|roster| roster.unmerge(addie.id, &ada));
    teacher.change(|roster| roster.remove(ben.id));
    assert_eq!(teacher.term(), "Ada 1, Addie 1, Guest 1");
    teacher.change(|roster| roster.restore(ben.id));
    assert_eq!(teacher.term(), before);

    teacher.folder.erase(&teacher.member("Ben")).unwrap();
    assert_eq!(teacher.term(), "Ada 1, Addie 1, Guest 1");
    let kept =
        teacher.folder.class().to_backup() + &read(&teacher.folder.record_path("class.toml"));
    assert!(!kept.contains("Ben") && !teacher.folder.path().join("mail.txt").exists());
}

#[test]
fn a_list_has_each_name_once_and_a_refused_name_adds_nobody() {
    let teacher = Teacher::of("Ada\nBen");
    let add = |text: &str| {
        teacher
            .folder
            .add_pupils(&ClassList::read(text).unwrap())
            .map_or_else(|it| it.english(), |it| it.english())
    };
    assert!(add("ADA\nCy").starts_with("One pupil was added. On the list already: ADA."));
    assert!(add(&format!("Di\n{}", "x".repeat(41))).contains("cannot go on the list"));
    assert!(
        add(&(0..998).map(|it| format!("Pupil {it}\n")).collect::<String>())
            .contains("A class can have 1")
    );
    assert_eq!(teacher.term(), "Ada , Ben , Cy ");
    let rest: Vec<_> = (0..997).map(|it| format!("Pupil {it}")).collect();
    teacher.change(|roster| roster.add_all(&rest, unguessable));
    let passwords: std::collections::HashSet<_> =
        teacher.folder.class().roster().pupils().map(|it| it.pictures).collect();
    assert_eq!(passwords.len(), 1_000);
}

#[test]
fn an_assignment_is_missed_only_by_those_it_was_given_to() {
    let teacher = Teacher::of("Ada\nBen\nCy");
    let (owls, [ada, ben]): (Label, _) =
        (name("Owls"), ["Ada", "Ben"].map(|it| teacher.member(it).id));
    teacher.change(|roster| roster.set_group(ada, Some(owls.clone())));
    let audiences = [Audience::Group(owls.clone()), Audience::AllBut(owls), Audience::Pupil(ben)];
    for (number, audience) in (1..).zip(audiences) {
        teacher.folder.give(&week(number), audience).unwrap();
    }
    assert_eq!(teacher.term(), "Ada -.., Ben .--, Cy .-.");
    let class = teacher.folder.class();
    assert_eq!(teacher.folder.report(&class, &class.all_given()[1]).missing, ["Ben", "Cy"]);
}

#[test]
fn a_file_that_is_edited_by_hand_keeps_its_work_and_waits_if_it_would_void_some() {
    let (teacher, first) = (Teacher::of(""), week(1));
    let text = first.to_toml();
    teacher.write("week.toml", &text);
    teacher.folder.take_in([work(&first, 1, "Ada", &["Kd2", "Ra7 Rb8"])]).unwrap();
    let given = || teacher.folder.class().all_given().to_vec();

    let mended = text.replace("Week 1", "Week one");
    teacher.write("week.toml", &mended);
    assert_eq!(
        (teacher.term(), given()[0].title(), given()[0].id()),
        ("Ada 2".into(), "Week one", first.id())
    );
    teacher.write("week.toml", &mended.replace("[[part]]", "[[part"));
    assert_eq!((given()[0].state(), teacher.questions().len()), (AssignmentState::Open, 1));

    teacher.write("week.toml", &mended.replace("within = 2", "within = 3"));
    assert_eq!(teacher.term(), "Ada 2");
    assert!(
        teacher.questions()[0]
            .contains("One pupil has work on one exercise that would no longer count")
    );
    teacher.folder.change_given(first.id(), Given::accept_held_edit).unwrap();
    assert_eq!((teacher.term(), teacher.questions()), ("Ada 1".into(), vec![]));

    // An old code in the folder does not take the place of the corrected copy.
    teacher.write("old.txt", &first.to_code());
    assert_eq!((given().len(), given()[0].assignment.revision()), (1, 2));
    fs::remove_file(teacher.folder.path().join("old.txt")).unwrap();
    teacher.write("week.toml", "");
    assert_eq!((teacher.term(), given()[0].state()), ("Ada 1".into(), AssignmentState::Archived));
}

#[test]
fn next_weeks_file_may_be_a_copy_of_this_weeks() {
    let teacher = Teacher::of("Ada");
    let first = Assignment::with_id(week(1).spec().clone(), crate::progress::AssignmentId(7))
        .unwrap()
        .to_toml();
    teacher.write("one.toml", &first);
    for title in ["Week 2", "Week two"] {
        teacher.write("two.toml", &first.replace("Week 1", title));
        let titles: Vec<_> =
            teacher.folder.class().all_given().iter().map(|it| it.title().to_owned()).collect();
        assert_eq!(titles, ["Week 1", title]);
    }
}

#[test]
fn the_term_the_report_and_the_mark_book_have_the_same_numbers() {
    let teacher = Teacher::of("=1+1\nBen\nCy\nDi");
    let first = teacher.give(1);
    let mut opened = pupil(&first, 3, "Cy");
    attempt(&mut opened, 2, "");
    let mut gave_up = pupil(&first, 2, "Ben");
    attempt(&mut gave_up, 1, "read");
    (2..=5).for_each(|item| _ = attempt(&mut gave_up, item, "solution"));
    teacher
        .folder
        .take_in([
            work(&first, 1, "=1+1", &["Nc3 Kd2", "Ra7 Rb8"]),
            gave_up.hand_in().clone(),
            opened.hand_in().clone(),
        ])
        .unwrap();

    let (term, class) = (teacher.folder.term(), teacher.folder.class());
    let report = teacher.folder.report(&class, &class.all_given()[0]);
    assert_eq!(
        (term.finished(0), term.first_tries_right(0)),
        (report.finished(), report.first_try())
    );
    assert_eq!(
        (report.finished().in_words().english(), report.not_begun()),
        ("1 of 4".into(), vec![&"Cy".to_owned(), &"Di".to_owned()])
    );
    let rows = term.mark_book(Locale::English).to_csv();
    let rows: Vec<_> = rows.lines().skip(1).collect();
    assert_eq!(
        rows,
        ["'=1+1,,0,2,1,4,2,1,4", "Ben,,1,0,0,4,0,0,4", "Cy,,0,0,0,4,,,4", "Di,,0,0,0,4,,,4"]
    );
}

#[test]
fn a_rule_that_keeps_going_wrong_leads_to_its_lesson_and_a_parent_hears_of_no_other_child() {
    let teacher = Teacher::of("Ada\nBen");
    for number in 1..=2 {
        let week = teacher.give(number);
        teacher
            .folder
            .take_in([work(&week, 1, "Ada", &["Nc3 Kd2"]), work(&week, 2, "Ben", &["Kd2"])])
            .unwrap();
    }
    let for_ben = sample_with(|spec| spec.title = "For Ben".into());
    teacher.folder.give(&for_ben, Audience::Pupil(teacher.member("Ben").id)).unwrap();
    let term = teacher.folder.term();
    let outlook = term.outlook(&term.pupils[0]);
    assert!(
        outlook.weak_rules[0]
            .mistakes_in_words()
            .english()
            .ends_with("its king: 2 mistakes in 2 assignments")
    );
    assert!(matches!(&outlook.next[..], [NextStep::Finish(title), NextStep::Revisit(lesson)]
        if title == "Week 1" && lesson.id.as_str() == outlook.weak_rules[0].rule.0.lesson()));
    assert_eq!(term.outlook(&term.pupils[1]).weak_rules, []);
    let page = term.parent_page(&term.pupils[0], "4b".into(), jiff::civil::date(2027, 3, 1));
    assert_eq!(page.results.iter().map(|it| &*it.title).collect::<Vec<_>>(), ["Week 1", "Week 2"]);
}

#[test]
fn a_class_goes_from_a_desktop_to_a_browser_and_back_and_nothing_is_lost_either_way() {
    let teacher = Teacher::of("Ada\nBen");
    let first = teacher.give(1);
    teacher.folder.take_in([work(&first, 1, "Ada", &["Kd2"])]).unwrap();
    let backup = |folder: &ClassFolder| {
        let mut written = String::new();
        let keep = |text: &str| {
            written.push_str(text);
            Ok(())
        };
        folder.back_up(keep).unwrap();
        ClassBackup::read(&written).unwrap()
    };
    assert!(teacher.folder.back_up(|_| Err("The disk is full.".into())).is_err());
    assert_eq!(teacher.folder.class().roster().backed_up, None);

    let browser = ClassLibrary::new(&Platform::in_memory(&Arc::default(), &Arc::default()));
    let there = browser.restore(backup(&teacher.folder)).unwrap();
    assert_eq!((there.name(), in_brief(&there.term())), ("4b".into(), teacher.term()));
    assert!(teacher.folder.class().roster().backed_up.is_some());
    there.give(&week(2), Audience::Class).unwrap();
    there.take_in([work(&week(2), 2, "Ben", &["Kd2"])]).unwrap();
    teacher.folder.take_in([work(&first, 2, "Ben", &["Kd2", "Ra7 Rb8"])]).unwrap();
    teacher.library.restore(backup(&there)).unwrap();
    let mut results: Vec<_> =
        teacher.folder.term().pupils[1].scores().map(|it| it.solved.count).collect();
    results.sort_unstable();
    assert_eq!((teacher.library.listings().len(), results), (1, vec![1, 2]));
}

#[test]
fn pasted_work_goes_to_the_class_that_has_its_assignment_or_waits_for_that() {
    let teacher = Teacher::of("Ada");
    let (first, other) = (teacher.give(1), teacher.library.create(name("5a")).unwrap());
    let paste = |text: String| {
        teacher.library.take_in(IntakeSource::Pasted(text), Some(other.path())).unwrap()
    };
    let intake = paste(work(&first, 1, "Ada", &["Kd2"]).to_code());
    assert_eq!(
        (intake.folder.name(), intake.assignment, teacher.term()),
        ("4b".into(), Some(first.id()), "Ada 1".into())
    );

    assert_eq!(paste(work(&week(2), 1, "Ada", &["Kd2"]).to_code()).assignment, None);
    assert_eq!(other.class().unmarked_work()[0].title, "Week 2");
    paste(week(2).to_code());
    assert_eq!(in_brief(&other.term()), "Ada 1");

    Store::open(teacher.home.path()).keep_assignment(&week(3));
    assert_eq!(paste(work(&week(3), 1, "Ada", &["Kd2"]).to_code()).assignment, Some(week(3).id()));
}

#[test]
fn an_older_code_does_not_replace_the_corrected_copy() {
    let (home, first) = (Home::new(), week(1));
    let corrected = Arc::new(first.revised(week(2).spec().clone()).unwrap());
    assert_eq!(
        [&first, &corrected, &first].map(|it| home.store.keep_assignment(it).revision()),
        [0, 1, 1]
    );
}

#[test]
fn a_list_that_cannot_be_read_is_neither_ignored_nor_written_over() {
    let teacher = Teacher::of("Ada");
    let path = teacher.folder.record_path("class.toml");
    let newer = read(&path).replace("format = 1", "format = 2");
    fs::write(&path, newer.clone() + "\n").unwrap();
    teacher.folder.refresh();
    assert!(
        teacher.folder.class().roster().has_list()
            && teacher.questions()[0].contains("newer version")
    );
    assert!(teacher.folder.add_pupils(&ClassList::read("Ben").unwrap()).is_err());
    assert!(
        ClassFolder::open(&Platform::in_folder(""), teacher.folder.path().into(), Access::Write)
            .is_err()
    );
    assert_eq!(read(&path).trim(), newer.trim());
}

#[test]
fn the_sample_class_and_its_backup_open_whole() {
    let platform = Platform::in_memory(&Arc::default(), &Arc::default());
    let restored = ClassLibrary::new(&platform)
        .restore(ClassBackup::read(&read(&sample("class-backup-1.json"))).unwrap())
        .unwrap();
    for folder in [
        ClassFolder::open(&Platform::in_folder(""), sample("class-1"), Access::Read).unwrap(),
        restored,
    ] {
        assert_eq!(
            (folder.name(), in_brief(&folder.term())),
            ("4b".into(), "Ben Lind -, Zoë Okafor 3".into())
        );
        let class = folder.class();
        assert_eq!(class.roster().groups(), [name("Owls")]);
        assert_eq!(class.all_given()[0].assignment.revision(), 1);
    }
}

#[test]
fn the_folder_that_was_last_served_is_listed_as_a_class() {
    let (home, served) = (Home::new(), tempfile::tempdir().unwrap());
    let settings = crate::store::DeviceSettings {
        last_class: served.path().to_str().map(Into::into),
        ..Default::default()
    };
    assert_eq!(home.store.save_settings(&settings), None);
    let library = ClassLibrary::new(&Platform::in_folder(home.path("home")));
    library.make_usual(library.create(name("4b")).unwrap().path());
    assert_eq!(library.listings().len(), 2);
    library.remove(&library.open(served.path()).unwrap()).unwrap();
    assert!(library.listings().len() == 1 && served.path().is_dir());

    let links = read(&sample("class-folders-1.toml"))
        .replace("/home/teacher/4b", &served.path().display().to_string());
    fs::write(home.path("home").join("class-folders.toml"), links).unwrap();
    assert_eq!(library.usual().as_deref(), Some(served.path()));
}
