//! Pupils in a live class, on a real server behind a network that can fail.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use tempfile::TempDir;

use super::driver::{Driver, PHONE};
use super::homework::assignment;
use crate::bench_support::loopback_class::LoopbackClass;
use crate::classroom::class::ListedPupil;
use crate::classroom::{AssignmentRules, HandIn};
use crate::explain::{id, say};
use crate::link::CardLinks;
use crate::platform::memory::{MemoryItems, Trouble};
use crate::platform::unguessable;
use crate::store::{ClassFolder, KEYS_FILE};

const NAME_FIELD: &str = "Your name, as your teacher knows it";
const JOIN: &str = "class=KM7XR4";

struct School {
    live: Arc<LoopbackClass>,
    folder: TempDir,
}

impl School {
    fn of(names: &str) -> Arc<Self> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(
            folder.path().join(KEYS_FILE),
            include_str!("../../../tests/samples/class-keys-1.toml"),
        )
        .unwrap();
        let assignment = assignment(AssignmentRules::default());
        let live = Arc::new(LoopbackClass::start(folder.path(), &assignment, names));
        Arc::new(Self { live, folder })
    }

    fn class(&self) -> &ClassFolder {
        self.live.server.class().folder()
    }

    fn device(self: &Arc<Self>) -> Driver {
        self.device_with(&Arc::default())
    }

    fn device_with(self: &Arc<Self>, items: &Arc<MemoryItems>) -> Driver {
        Driver::in_browser(PHONE, items, Some(self.live.clone()))
    }

    fn set_down(&self, is_down: bool) {
        self.live.is_down.store(is_down, SeqCst);
    }

    fn actions(&self) -> usize {
        self.class().class().hand_ins().map(HandIn::action_count).sum()
    }

    fn pupil(&self, name: &str) -> ListedPupil {
        self.class().class().roster().pupils().find(|it| it.name.as_str() == name).unwrap().clone()
    }

    /// Taps a name, and then the pictures of the pupil called `whose`.
    fn tap(&self, app: &mut Driver, name: &str, whose: &str) {
        app.press(name);
        for picture in self.pupil(whose).pictures.0 {
            app.press(&say!(id!("avatar-{}", picture)).english());
        }
        app.settle();
    }

    fn signed_in(self: &Arc<Self>, name: &str) -> Driver {
        let mut app = self.device();
        app.follow(JOIN);
        self.tap(&mut app, name, name);
        app
    }
}

/// Long enough for a device to ask for news, and to try again what failed.
fn wait(app: &mut Driver) {
    for _ in 0..2 {
        app.clock.shift(20_000);
        app.settle();
    }
    app.settle();
}

#[test]
fn a_wrong_code_and_a_silent_server_are_explained() {
    let school = School::of("");
    let mut app = school.device();
    app.press("Your class");
    app.write(NAME_FIELD, "Ada");
    for (code, is_down, why) in [
        ("KM7", false, "A class code has 6 letters"),
        ("XXX777", false, "That is not the code of this class."),
        ("KM7XR4", true, "does not answer"),
        ("km7 xr4", false, "Hello, Ada!"),
    ] {
        school.set_down(is_down);
        app.write("The class code", code);
        app.press("Join");
        app.sees(why);
    }
}

#[test]
fn work_that_was_held_up_is_sent_when_anyone_opens_the_tutor_again() {
    let (school, items) = (School::of(""), Arc::default());
    let mut app = school.device_with(&items);
    app.follow(JOIN);
    app.fill(NAME_FIELD, "Ada");
    app.settle();
    app.press("Start");
    assert_eq!(school.actions(), 1);
    school.set_down(true);
    app.enter("Ra8");
    app.sees("Offline.");
    // The bar never scrolls away.
    assert!(app.draws("Offline · Ada"));

    school.set_down(false);
    let mut app = school.device_with(&items);
    app.settle();
    assert_eq!(school.actions(), 2);
    app.follow(JOIN);
    app.fill(NAME_FIELD, "Ben");
    app.sees("Hello, Ben!");
    app.press("I am someone else");
    app.press("Ada");
    app.settle();
    app.sees("1 of 2 done");
    app.sees("Your teacher has all of it.");

    school.set_down(true);
    app.press("I am someone else");
    app.press("Ada");
    app.settle();
    app.sees("does not answer");
    app.press("Carry on");
    assert!(app.run().is_solved());
    app.press("Next");
    app.sees("Stalemate");
}

#[test]
fn homework_from_elsewhere_is_not_sent_to_the_class() {
    let school = School::of("");
    let mut app = school.device();
    app.follow(JOIN);
    app.fill(NAME_FIELD, "Ada");
    let other = assignment(AssignmentRules { hints: false, retries: false });
    app.follow(&other.to_code());
    app.press("Ada");
    app.enter("Ra8");
    assert!(app.run().is_solved());
    assert_eq!(school.actions(), 0);
}

#[test]
fn a_child_taps_their_name_and_pictures_and_finds_their_work_on_any_device() {
    let school = School::of("Ada\nBen");
    let mut tablet = school.device();
    tablet.follow(JOIN);
    school.tap(&mut tablet, "Ada", "Ben");
    tablet.sees("Those are not your pictures.");
    tablet.press("I am someone else");
    school.tap(&mut tablet, "Ada", "Ada");
    tablet.press("Start");
    tablet.enter("Ra8");
    tablet.press("Leave");

    let mut phone = school.device();
    let links = CardLinks {
        site: "http://laptop/".into(),
        code: school.live.server.invitation().code().clone(),
    };
    phone.follow(&links.of(&school.pupil("Ada")));
    phone.settle();
    phone.sees("1 of 2 done");
    assert!(!phone.tutor().trail().to_json().contains("card"));
    for label in ["Carry on", "Next", "Stalemate", "Next"] {
        phone.press(label);
    }
    phone.sees("All done, Ada!");
    wait(&mut tablet);
    tablet.sees("2 of 2 done");
    let term = school.class().term();
    assert_eq!(
        (term.pupils.len(), term.pupils[0].solved().count, term.class.hand_ins().count()),
        (2, 2, 1)
    );
}

#[test]
fn when_a_merge_is_undone_the_other_childs_work_leaves_the_device() {
    let school = School::of("Ada\nBen");
    let (ada, ben) = (school.pupil("Ada").id, school.pupil("Ben").id);
    let (mut adas, mut bens) = (school.signed_in("Ada"), school.signed_in("Ben"));
    bens.press("Start");
    bens.enter("Ra8");
    school.class().change_roster(|roster| roster.merge(ben, ada)).unwrap();
    wait(&mut adas);
    adas.sees("1 of 2 done");

    let merged = school.class().class().membership().members[0].clone();
    school.class().change_roster(|roster| roster.unmerge(ben, &merged)).unwrap();
    wait(&mut adas);
    adas.does_not_see("1 of 2 done");
    let mut adas = adas.reload();
    adas.press("Start");
    adas.enter("Ra8");
    wait(&mut adas);
    let solved =
        school.class().term().pupils.iter().map(|it| it.solved().count).collect::<Vec<_>>();
    assert_eq!(solved, [1, 1]);
}

#[test]
fn on_a_shared_tablet_no_address_opens_the_last_pupils_work() {
    let school = School::of("Ada\nBen");
    let mut app = school.signed_in("Ada");
    app.press("Start");
    app.enter("Ra8");
    let (at_work, ctx) = (app.tutor().trail(), app.harness.ctx.clone());
    app.press("Leave");
    app.press("I am someone else");
    app.tutor_mut().retrace(&ctx, at_work.clone());
    app.settle();
    app.sees("Tap your name");
    app.follow(&at_work.link().to_string());
    school.tap(&mut app, "Ben", "Ben");
    app.tutor_mut().retrace(&ctx, at_work);
    app.settle();
    assert!(!app.run().is_solved() && app.draws("Ben"));
}

#[test]
fn a_reload_or_a_new_tab_during_an_outage_gets_back_in() {
    let (school, items) = (School::of("Ada\nBen"), Arc::default());
    let mut app = school.device_with(&items);
    app.follow(JOIN);
    school.tap(&mut app, "Ada", "Ada");
    school.set_down(true);
    app.press("Start");
    app.enter("Ra8");
    let mut app = app.restart();
    app.follow(JOIN);
    app.sees("1 of 2 done");

    let mut tab = school.device_with(&items);
    tab.follow(JOIN);
    school.tap(&mut tab, "Ada", "Ben");
    tab.sees("does not answer");
    tab.press("I am someone else");
    school.tap(&mut tab, "Ada", "Ada");
    tab.sees("1 of 2 done");
    school.set_down(false);
    wait(&mut tab);
    assert_eq!(school.actions(), 2);
}

#[test]
fn a_new_child_waits_and_one_with_new_pictures_signs_in_again_and_loses_nothing() {
    let school = School::of("Ada");
    let mut app = school.device();
    app.follow(JOIN);
    app.press("My name is not here");
    app.fill(NAME_FIELD, "Cy");
    app.settle();
    app.sees("Wait for your teacher.");
    let hosted = school.live.server.class();
    hosted.admit(hosted.register().waiting[0].0, None).unwrap();
    wait(&mut app);
    app.press("Start");

    let cy = school.pupil("Cy").id;
    school.class().change_roster(|roster| roster.reset_password(cy, unguessable)).unwrap();
    app.enter("Ra8");
    app.sees("Your work was not taken.");
    app.press("Leave");
    wait(&mut app);
    app.press("Get in again");
    school.tap(&mut app, "Cy", "Cy");
    wait(&mut app);
    app.sees("Your teacher has all of it.");
    assert_eq!(school.class().term().pupil(cy).unwrap().solved().count, 1);
}

#[test]
fn a_hand_in_that_is_emptied_or_deleted_is_sent_again() {
    let school = School::of("Ada");
    let mut app = school.signed_in("Ada");
    app.press("Start");
    app.enter("Ra8");
    let file =
        school.folder.path().join(school.class().class().hand_ins().next().unwrap().file_name());
    let whole = fs::read_to_string(&file).unwrap();
    for lose in [|file| fs::write(file, ""), fs::remove_file] {
        lose(&file).unwrap();
        wait(&mut app);
        assert_eq!(fs::read_to_string(&file).unwrap(), whole);
        assert_eq!(*school.class().class().notices, []);
    }
}

#[test]
fn a_device_that_can_neither_send_nor_keep_work_says_so_and_offers_the_code() {
    let (school, items) = (School::of("Ada"), Arc::<MemoryItems>::default());
    let mut app = school.device_with(&items);
    app.follow(JOIN);
    school.tap(&mut app, "Ada", "Ada");
    app.press("Start");
    school.set_down(true);
    items.suffer(Some(Trouble::Full));
    app.enter("Ra8");
    app.press("Dismiss");
    app.press("Hand in");
    app.sees("Your work is not saved anywhere.");
    app.does_not_see("Your work is kept here");
    assert!(app.copy_with("Copy the code").starts_with("ChessTutor-handin"));
}
