//! A class with a list: who gets in, and what each is given.

use serde::de::DeserializeOwned;
use serde_json::json;

use super::*;
use crate::classroom::ClassList;
use crate::classroom::class::{AssignmentState, Audience, ListedPupil, PicturePassword};
use crate::classroom::live::{JoinResponse, NamesResponse, SignInRequest, SignInResponse};
use crate::platform::unguessable;
use crate::progress::LearnerId;

fn listed() -> School {
    let school = School::new();
    school.folder().add_pupils(&ClassList::read("Bo\nAda").unwrap()).unwrap();
    school
}

impl School {
    fn pupil(&self, name: &str) -> ListedPupil {
        self.folder()
            .class()
            .roster()
            .entries()
            .iter()
            .find(|it| it.name.as_str() == name)
            .unwrap()
            .clone()
    }

    fn sign_in(&self, pupil: LearnerId, pictures: PicturePassword) -> HttpResponse {
        self.send(http::post(
            ApiRoute::SignIn,
            &SignInRequest { code: self.code(), pupil, pictures },
        ))
    }

    /// The secret of a device on which this pupil has just tapped their pictures.
    fn device_of(&self, name: &str) -> u128 {
        let pupil = self.pupil(name);
        self.sign_in(pupil.id, pupil.pictures).read::<SignInResponse>().secret.0
    }

    fn answer(&self, query: &str) -> HttpResponse {
        let path = self.teacher().replace("/teacher", "/teacher/answer");
        self.send(format!(
            "POST {path}&{query} HTTP/1.1\r\nHost: class\r\nConnection: close\r\n\r\n"
        ))
    }
}

impl HttpResponse {
    #[track_caller]
    fn read<T: DeserializeOwned>(&self) -> T {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }
}

fn work_given_back(school: &School, secret: u128) -> Vec<HandIn> {
    let JoinResponse { work, .. } = school.join(secret, "Anyone").read();
    work.iter().map(|text| HandIn::from_json(text).unwrap()).collect()
}

#[test]
fn a_pupil_finds_their_work_on_any_device_and_nobody_else_does() {
    let school = listed();
    let NamesResponse { pupils } =
        school.send(http::post(ApiRoute::Names, &json!({"code": school.code()}))).read();
    assert_eq!(pupils.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["Ada", "Bo"]);
    school.send(http::post(ApiRoute::Names, &json!({"code": "XXX777"}))).is_refusal(
        403,
        ApiError::WrongCode,
        "not the code",
    );

    let (ada, bo) = (school.pupil("Ada"), school.pupil("Bo"));
    let work = work_of(1, "Ada").under(ada.id);
    assert_eq!(school.deliver(school.device_of("Ada"), &work).status, 200);
    let school = school.restart(|_| {});
    assert_eq!(work_given_back(&school, school.device_of("Ada")), std::slice::from_ref(&work));

    school.sign_in(ada.id, bo.pictures).is_refusal(
        403,
        ApiError::WrongPictures,
        "not your pictures",
    );
    assert_eq!(work_given_back(&school, school.device_of("Bo")), []);
    school.deliver(school.device_of("Bo"), &work).is_refusal(
        403,
        ApiError::NotYours,
        "another pupil's",
    );
    let impostor: JoinResponse = school.join(ada.id.0, "Ada").read();
    assert_eq!(impostor, JoinResponse { is_waiting: true, ..JoinResponse::default() });
}

#[test]
fn guessing_stops_after_five_tries_and_new_pictures_sign_every_device_out() {
    let school = listed();
    let (ada, wrong, old_device) =
        (school.pupil("Ada"), school.pupil("Bo").pictures, school.device_of("Ada"));
    assert_eq!(
        [(); 6].map(|()| school.sign_in(ada.id, wrong).status),
        [403, 403, 403, 403, 403, 429]
    );
    school.sign_in(ada.id, ada.pictures).is_refusal(429, ApiError::TooFast, "Ask your teacher");
    assert!(school.get(&school.teacher()).text().contains("Ada has tried too many wrong pictures"));
    school.device_of("Bo");

    school.folder().change_roster(|roster| roster.reset_password(ada.id, unguessable)).unwrap();
    assert_eq!(school.sign_in(ada.id, ada.pictures).status, 403);
    assert_ne!(school.device_of("Ada"), old_device);
    let poll = json!({"code": school.code(), "secret": Secret(old_device), "name": "Ada", "pupil": ada.id});
    school.send(http::post(ApiRoute::Join, &poll)).is_refusal(
        403,
        ApiError::SignedOut,
        "pictures again",
    );
    school.deliver(old_device, &work_of(1, "Ada").under(ada.id)).is_refusal(
        403,
        ApiError::SignedOut,
        "pictures again",
    );
}

#[test]
fn a_name_that_is_not_on_the_list_waits_for_the_teacher_and_is_not_projected() {
    let school = listed();
    for (secret, name) in [(1, "<i>Rude"), (2, "Cy"), (3, "ada")] {
        assert!(school.join(secret, name).read::<JoinResponse>().is_waiting);
    }
    let wall = school.get(&format!("/projector?code={}", school.code())).text();
    assert!(wall.contains("Nobody is here yet today") && !wall.contains("Rude"));
    let page = school.get(&school.teacher()).text();
    assert!(page.contains("“&lt;i&gt;Rude” is waiting") && page.contains("This is Ada"));

    let [rude, cy, ada] = [1, 2, 3].map(|secret| Secret(secret).learner());
    let as_ada = format!("admit={ada}&pupil={}", school.pupil("Ada").id);
    for query in [format!("turn-away={rude}"), format!("admit={cy}"), as_ada] {
        assert_eq!(school.answer(&query).status, 303);
    }
    assert_eq!(
        school
            .send(format!(
                "POST /teacher/answer?admit={rude} HTTP/1.1\r\nConnection: close\r\n\r\n"
            ))
            .status,
        401
    );
    school.join(1, "Rude").is_refusal(403, ApiError::SignedOut, "ask your teacher");
    for (secret, name) in [(2, "Cy"), (3, "Ada")] {
        let JoinResponse { seat, assignments, .. } = school.join(secret, "x").read();
        assert_eq!((seat.unwrap().pupil, assignments.len()), (school.pupil(name).id, 1));
    }
    let register = school.server.class().register();
    assert_eq!((register.here.len(), register.absent.len(), register.waiting.len()), (2, 1, 0));
}

#[test]
fn a_pupil_is_offered_what_is_open_to_them_and_is_not_sent_the_same_twice() {
    let (school, extra) = (listed(), homework(1));
    school.folder().give(&extra, Audience::Pupil(school.pupil("Bo").id)).unwrap();
    let (ada, bo) = (school.device_of("Ada"), school.device_of("Bo"));
    let offered = |secret| school.join(secret, "x").read::<JoinResponse>();
    assert_eq!([ada, bo].map(|it| offered(it).assignments.len()), [1, 2]);
    let poll = http::post(
        ApiRoute::Join,
        &json!({"code": school.code(), "secret": Secret(bo), "name": "Bo", "seen": offered(bo).tag}),
    );
    assert_eq!(school.send(&poll).read::<JoinResponse>().assignments.len(), 0);
    school
        .folder()
        .change_given(HOMEWORK.id(), |it| it.set_state(AssignmentState::Closed))
        .unwrap();
    assert_eq!(school.send(&poll).read::<JoinResponse>().assignments, [extra.to_code()]);
}

#[test]
fn work_that_a_device_was_sent_of_a_merged_pupil_is_theirs_again_when_the_merge_is_undone() {
    let school = listed();
    let (ada, bo) = (school.pupil("Ada").id, school.pupil("Bo").id);
    school.deliver(school.device_of("Bo"), &work_of(2, "Bo").under(bo));
    school.folder().change_roster(|roster| roster.merge(bo, ada)).unwrap();
    let (device, merged) =
        (school.device_of("Ada"), school.folder().class().membership().members[0].clone());
    let on_device = work_given_back(&school, device).remove(0).under(ada);
    for is_undone in [false, true] {
        if is_undone {
            school.folder().change_roster(|roster| roster.unmerge(bo, &merged)).unwrap();
        }
        assert_eq!(school.deliver(device, &on_device).status, 200);
        assert_eq!(school.saved().iter().map(|it| it.pupil).collect::<Vec<_>>(), [bo]);
    }
}

#[test]
fn the_teachers_page_has_who_is_stuck_a_replay_the_term_and_the_marks() {
    use crate::classroom::tests::{attempt, pupil, sample_with};
    let (school, pins) = (listed(), sample_with(|_| {}));
    school.folder().give(&pins, Audience::Class).unwrap();
    let (device, mut ada) =
        (school.device_of("Ada"), pupil(&pins, school.pupil("Ada").id.0, "Ada"));
    let page = |query: &str| school.get(&format!("{}{query}", school.teacher())).text();
    attempt(&mut ada, 2, "Nc3 Nc3 hint");
    school.deliver(device, ada.hand_in());
    assert!(
        page("").contains("Ada has had 3 mistakes or hints at exercise 2")
            && page("").contains("One pupil has not come today")
    );
    assert!(
        page(&format!("&assignment={}&pupil={}&item=2", pins.id(), ada.hand_in().pupil))
            .contains("Your knight is pinned.")
    );
    attempt(&mut ada, 2, "Kd2");
    school.deliver(device, ada.hand_in());
    assert!(!page("").contains("mistakes or hints at") && page("&term=").contains("1/4 …"));

    let marks = school.teacher().replace("/teacher", "/teacher/marks.csv");
    assert!(school.get(&marks).text().contains("\r\nAda,,0,1,0,6,"));
    assert!(
        school
            .get(&format!("{marks}&assignment={}", pins.id()))
            .text()
            .contains("\r\nBo,not handed in")
    );
    assert_eq!(school.get("/teacher/marks.csv?key=1").status, 403);
}
