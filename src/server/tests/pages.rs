//! What can be fetched, and by whom.

use std::io::Read;

use super::*;

#[test]
fn the_browser_build_is_compressed_and_can_be_cached() {
    let school = School::new();
    let page = school.get("/");
    assert_eq!(page.text(), "<html data-host=\"class\">");
    assert!(page.head.contains("cache-control: no-cache"));

    let script = school.get_with("/app-1/main.js", "Accept-Encoding: br, gzip\r\n");
    assert!(script.head.contains("immutable") && script.head.contains("content-encoding: gzip"));
    let mut text = String::new();
    flate2::read::GzDecoder::new(&*script.body).read_to_string(&mut text).unwrap();
    assert_eq!(text, school.get_with("/app-1/main.js", "Accept-Encoding: gzip;q=0\r\n").text());

    let tag = script.head.lines().find_map(|line| line.strip_prefix("etag: w/")).unwrap();
    let again = school.get_with("/app-1/main.js", &format!("If-None-Match: {tag}\r\n"));
    assert_eq!((again.status, again.body.len()), (304, 0));
}

#[test]
fn without_a_browser_build_the_page_says_how_to_make_one() {
    let school = School::new().restart(|options| options.web = Some("nowhere".into()));
    assert!(school.get("/").text().contains("scripts/build-web"));
    assert!(school.server.missing_build().unwrap().contains("nowhere"));
}

#[test]
fn no_file_of_the_class_folder_can_be_fetched() {
    let (school, work) = (School::new(), work_of(1, "Ada"));
    school.deliver(1, &work);
    fs::write(school.file("marks.txt"), "private").unwrap();
    for name in ["marks.txt", "homework.toml", KEYS_FILE, &work.file_name()] {
        let whole = school.file(name).display().to_string();
        let ways = ["/", "/../class/", "/%2e%2e/class/", "/app-1/../../class/", "/api/"];
        for path in ways.map(|way| format!("{way}{name}")).into_iter().chain([format!("/{whole}")])
        {
            assert_eq!(school.get(&path).status, 404, "{path}");
        }
    }
    let inside = Options {
        folder: school.root.path().join("web/app-1"),
        ..School::options(&school.root, Limits::default())
    };
    assert!(matches!(Server::start(inside, |_| {}), Err(StartError::FolderInBuild(_))));
}

#[test]
fn the_teachers_page_needs_the_key_and_keeps_names_as_text() {
    let school = School::new();
    school.deliver(1, &work_of(1, "<b>Zoë"));
    let (teacher, code) = (school.teacher(), school.code());
    for (path, status) in [
        ("/teacher", 401),
        ("/teacher?key=", 403),
        (&teacher[..teacher.len() - 1], 403),
        (&format!("/teacher?key={code}"), 403),
        ("/projector", 403),
        (&format!("/projector?code={code}"), 200),
    ] {
        let answer = school.get(path);
        assert_eq!(answer.status, status, "{path}");
        assert!(!answer.text().contains("Zoë") && !answer.text().contains(&teacher[13..]));
    }
    let page = school.get(&teacher).text();
    assert!(page.contains("&lt;b&gt;Zoë") && !page.contains("<b>Zoë"));
    school.deliver(2, &work_of(2, "Bo"));
    assert!(school.get(&teacher).text().contains("2 pupils are here today"));
}

#[test]
fn another_method_is_refused_with_the_right_one() {
    let school = School::new();
    school.get("/api/work").is_refusal(405, ApiError::Unreadable, "only POST");
    assert_eq!(school.send("DELETE / HTTP/1.1\r\nConnection: close\r\n\r\n").status, 405);
}
