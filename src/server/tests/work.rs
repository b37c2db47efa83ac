//! Joining, and work on its way to the folder.

use super::*;
use crate::classroom::live::{JoinResponse, UploadResponse};

fn saved_count(answer: &HttpResponse) -> usize {
    serde_json::from_slice::<UploadResponse>(&answer.body).expect(&answer.head).saved
}

fn given_out(school: &School) -> Vec<String> {
    serde_json::from_slice::<JoinResponse>(&school.join(1, "Ada").body).unwrap().assignments
}

#[test]
fn a_pupil_is_given_the_assignments_that_are_in_the_folder_now() {
    let (school, more) = (School::new(), homework(1));
    assert_eq!(given_out(&school), [HOMEWORK.to_code()]);
    fs::write(school.file("more.toml"), more.to_toml()).unwrap();
    fs::remove_file(school.file("homework.toml")).unwrap();
    assert_eq!(given_out(&school), [more.to_code()]);
    let never_given = &stages_of(&homework(3), 1, "Ada")[0];
    school.deliver(1, never_given).is_refusal(404, ApiError::UnknownAssignment, "does not have");
}

#[test]
fn work_that_waited_arrives_although_its_assignment_was_withdrawn_and_the_code_changed() {
    let (school, work) = (School::new(), work_of(1, "Ada"));
    let old = school.code();
    school.join(1, "Ada");
    fs::remove_file(school.file("homework.toml")).unwrap();
    let school = school.restart(|options| options.draws_new_keys = true);
    assert_eq!(school.send(upload_request(old, 1, &work)).status, 200);
    assert_eq!(school.folder().term().pupils[0].solved().count, 2);
}

#[test]
fn a_start_clears_the_drafts_that_a_killed_server_left_and_no_other_file() {
    let names = [".Ada-Homework-0001-handin.json.x7Kq2z", ".notes.json.backup", ".Ada-handin.json"];
    let school = School::new()
        .restart(|it| names.iter().for_each(|name| fs::write(it.folder.join(name), "").unwrap()));
    assert_eq!(names.map(|name| school.file(name).exists()), [false, true, true]);
}

#[test]
fn those_who_came_on_another_day_are_not_here_and_do_not_fill_the_class() {
    let school = School::new();
    school.deliver(1, &work_of(1, "Ada"));
    let attendance = school.folder().record_path("attendance.toml");
    let last_week = include_str!("../../../tests/samples/class-1/.chess-tutor/attendance.toml");
    let school = school.restart(|options| {
        options.limits.pupils = 1;
        fs::write(attendance, last_week).unwrap();
    });
    assert!(
        school.server.class().knows(Secret(1)) && school.server.class().register().here.is_empty()
    );
    assert_eq!([2, 3].map(|secret| school.join(secret, "Bo").status), [200, 403]);
    assert!(school.get(&school.teacher()).text().contains("others are being turned away"));
}

#[test]
fn work_is_on_disk_once_whatever_the_order_and_however_often_it_is_sent() {
    let (school, stages) = (School::new(), stages_of(&HOMEWORK, 1, "Ada"));
    let (first, whole) = (&stages[0], stages.last().unwrap());
    assert_eq!(saved_count(&school.deliver(1, first)), first.action_count());
    assert_eq!(school.saved(), stages[..1]);
    for stage in [whole, whole, first] {
        assert_eq!(saved_count(&school.deliver(1, stage)), whole.action_count());
        assert_eq!(school.saved(), std::slice::from_ref(whole));
    }
}

#[test]
fn a_namesake_can_neither_read_nor_change_a_pupils_work() {
    let (school, own, other) = (School::new(), work_of(1, "Sam"), work_of(2, "Sam"));
    school.deliver(1, &own);
    assert!(!school.join(2, "Sam").text().contains(&own.pupil.to_string()));
    let mut forged = other.clone();
    forged.pupil = own.pupil;
    school.deliver(2, &forged).is_refusal(403, ApiError::NotYours, "another pupil's");
    // A hand-in that is passed round shows the pupil's id, which must not do as their secret.
    school.deliver(own.pupil.0, &forged).is_refusal(403, ApiError::NotYours, "another pupil's");
    school.deliver(2, &other);
    let saved = school.saved();
    assert!(saved.len() == 2 && saved.contains(&own) && saved.contains(&other));
}

#[test]
fn a_name_makes_no_path_and_no_file_is_written_over() {
    let (school, work) = (School::new(), work_of(1, "../../<b>"));
    fs::write(school.file(&work.file_name()), "the teacher's own").unwrap();
    assert_eq!(school.deliver(1, &work).status, 200);
    assert_eq!(fs::read_to_string(school.file(&work.file_name())).unwrap(), "the teacher's own");
    assert_eq!(school.saved(), [work]);
    assert_eq!(school.root.path().read_dir().unwrap().count(), 2);
}

#[test]
fn the_wrong_code_gets_nothing_and_saves_nothing() {
    let school = School::new();
    let old = school.code();
    let school = school.restart(|options| options.draws_new_keys = true);
    let join = JoinRequest {
        code: old.clone(),
        secret: Secret(1),
        name: ProfileName::new("Ada").unwrap(),
    };
    for request in [http::post(ApiRoute::Join, &join), upload_request(old, 1, &work_of(1, "Ada"))] {
        school.send(request).is_refusal(403, ApiError::WrongCode, "not the code");
    }
    assert!(school.saved().is_empty() && school.server.class().register().here.is_empty());
}

#[test]
fn a_restart_keeps_the_code_the_key_and_the_pupils() {
    let school = School::new();
    let before = (school.code(), school.teacher());
    school.deliver(1, &work_of(1, "Ada"));
    let school = school.restart(|_| {});
    assert_eq!((school.code(), school.teacher()), before);
    let page = school.get(&before.1).text();
    assert!(
        page.contains("One pupil is here today")
            && page.contains("<bdi>Ada</bdi></th><td>2/2</td>")
    );
}

#[test]
fn the_keys_of_format_1_open_and_damaged_ones_are_not_replaced() {
    let sample = include_str!("../../../tests/samples/class-keys-1.toml");
    let school = School::new().restart(|it| fs::write(it.folder.join(KEYS_FILE), sample).unwrap());
    assert_eq!(school.code().to_string(), "KM7XR4");
    let (path, School { server, root }) = (school.file(KEYS_FILE), school);
    drop(server);
    fs::write(&path, sample.replace("format = 1", "format = 2")).unwrap();
    let started = Server::start(School::options(&root, Limits::default()), |_| {});
    assert!(matches!(started, Err(StartError::BadKeys(_))));
    assert!(fs::read_to_string(path).unwrap().contains("format = 2"));
}

#[test]
fn work_that_cannot_be_saved_gets_no_receipt_and_the_teacher_hears_why() {
    let (school, work) = (School::new(), work_of(1, "Ada"));
    let (folder, aside) = (school.file(""), school.root.path().join("unplugged"));
    fs::rename(&folder, &aside).unwrap();
    school.deliver(1, &work).is_refusal(503, ApiError::CannotSave, "sent again");
    assert!(school.get(&school.teacher()).text().contains("Work cannot be saved in"));
    fs::rename(&aside, &folder).unwrap();
    assert_eq!(school.deliver(1, &work).status, 200);
    assert!(school.server.class().register().troubles.is_empty());
}
