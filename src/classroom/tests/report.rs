use super::*;
use crate::classroom::report::{Fraction, Notice, Rule, RuleTally};
use crate::explain::{self, Locale, Tone, Topic};
use crate::rules::Reason;

/// The file of a pupil who makes these attempts at the sample.
fn file(id: u128, name: &str, attempts: &[(u16, &str)]) -> String {
    let mut work = pupil(&assignment_in(SAMPLE), id, name);
    for &(item, words) in attempts {
        attempt(&mut work, item, words);
    }
    work.hand_in().to_json()
}

fn report(files: &[String]) -> ClassReport {
    report_on(&assignment_in(SAMPLE), files, None)
}

fn class() -> ClassReport {
    report(&[
        file(1, "Ada", &[(2, "Nc3 Nc3 Kf2"), (3, "Ra7 Rb8"), (5, "checkmate stalemate")]),
        file(2, "Ben", &[(2, "e2c3 Ra2"), (4, "allowed castle-through-check")]),
        file(3, "Mina", &[(2, "Kd2"), (4, "not-allowed castle-through-check"), (5, "stalemate")]),
    ])
}

#[test]
fn the_grids_show_who_got_which_puzzle_and_which_rule_wrong() {
    let report = class();
    let solved: Vec<_> =
        report.pupils.iter().map(|it| (it.score.solved.count, it.score.first_try.count)).collect();
    assert_eq!(solved, [(3, 1), (1, 0), (3, 3)]);
    assert_eq!(report.first_try(), Fraction { count: 4, of: 8 });
    assert_eq!(report.first_try_at(ItemNumber(2)).to_string(), "33%");
    let column = |topic| -> Vec<_> {
        let tallies = report.pupils.iter().map(|pupil| pupil.rule(Rule(topic)));
        tallies.map(|RuleTally { wrong, right }| (wrong, right)).collect()
    };
    assert_eq!(report.rules[0], Rule(Topic::Refusal(Reason::Pinned)));
    assert_eq!(column(Topic::Refusal(Reason::Pinned)), [(2, 0), (1, 0), (0, 0)]);
    assert_eq!(column(Topic::Refusal(Reason::CastleThroughCheck)), [(0, 0), (1, 0), (0, 1)]);
    assert_eq!(column(explain::EndingTopic::Stalemate.into()), [(1, 0), (0, 0), (0, 1)]);
}

#[test]
fn one_move_is_one_mistake_however_it_was_written() {
    let report = class();
    let first = &report.mistakes[0];
    assert_eq!(
        (first.answer.english().as_str(), &first.pupils, first.times),
        ("Ne2-c3", &vec![0, 1], 3)
    );
    assert!(first.is_illegal && first.why().english().starts_with("Your knight is pinned."));
    assert!(first.scene.marks.iter().any(|mark| mark.to_string() == "blocked e2-c3"));
    assert_eq!(report.mistakes.len(), 4);
}

#[test]
fn an_attempt_is_played_back_as_the_pupil_saw_it() {
    let report = report(&[file(1, "Ada", &[(2, "Nc3 hint"), (2, "Kf2")])]);
    let frames = report.playback(&report.pupils[0], ItemNumber(2));
    let seen = frames.iter().map(|it| (it.caption.english(), it.run.feedback().map(|it| it.tone)));
    let expected = [
        ("The start", None),
        ("Ne2-c3", Some(Tone::Refused)),
        ("Asked for a hint", Some(Tone::Hint)),
        ("Kf2", Some(Tone::Success)),
    ]
    .map(|(caption, tone)| (caption.to_owned(), tone));
    assert_eq!(seen.collect::<Vec<_>>(), expected);
}

#[test]
fn the_follow_up_is_a_sound_set_of_what_was_missed_hardest_first() {
    let set = class().follow_up().unwrap();
    let lesson = crate::content::check("follow-up", &set.to_toml()).unwrap();
    let ids: Vec<_> = lesson.steps.iter().map(|step| step.id.as_str()).collect();
    assert_eq!(ids, ["step-aside", "castle", "no-move"]);
    assert_eq!(lesson.steps[0].source.as_deref(), Some("Chess Tutor"));
    assert_eq!(report(&[file(1, "Ada", &[(2, "Kf2")])]).follow_up(), None);
}

#[test]
fn a_score_that_the_file_claims_is_not_believed() {
    let honest = file(1, "Ada", &[(2, "Ra2")]);
    for (from, to, item) in [("missed", "solved", 2), ("type Ra2", "read", 2), (":2,", ":77,", 77)]
    {
        let report = report(&[honest.replace(from, to)]);
        assert_eq!(report.pupils[0].score.solved.count, 0);
        let doubt = Notice::Doubtful { pupil: "Ada".into(), items: vec![ItemNumber(item)] };
        assert_eq!(report.notices, [doubt]);
    }
}

#[test]
fn the_recorded_reply_is_followed_where_the_computer_would_now_choose_another() {
    let assignment = sample_with(|spec| {
        let ladder = &mut spec.parts[1].puzzles[1];
        *ladder = ladder.clone().with("board", "6k1/8/8/8/8/8/R7/1R4K1 w - - 0 1");
    });
    let mut work = pupil(&assignment, 1, "Ada");
    attempt(&mut work, 3, "Ra7 Rb8");
    let today = work.hand_in().to_json();
    let (made, other) = if today.contains("g8h8") { ("g8h8", "g8f8") } else { ("g8f8", "g8h8") };
    let report = report_on(&assignment, &[today.replace(made, other)], None);
    let frames = report.playback(&report.pupils[0], ItemNumber(3));
    assert_eq!(frames[2].run.game().plies()[1].mv.to_string(), other);
    assert_eq!((report.pupils[0].score.first_try.count, report.notices), (1, vec![]));
}

#[test]
fn copies_merge_and_everything_odd_is_pointed_out() {
    let other = sample_with(|spec| spec.title = "Forks".into());
    let files = [
        file(0xa, "Ada", &[(2, "Kf2"), (5, "stalemate")]),
        file(0xa, "Ada", &[(2, "Kf2")]),
        file(0xb, "ADA", &[]),
        file(0xc, "Omar", &[(2, "Kf2")]).replace(":1790", ":1799"),
        pupil(&other, 0xd, "Ben").hand_in().to_code(),
        file(0xe, "Ben", &[])[..60].to_owned(),
    ];
    let report = report_on(&assignment_in(SAMPLE), &files, Some("Ada\nBen"));
    assert_eq!((report.pupils.len(), report.pupils[0].score.solved.count), (3, 2));
    assert_eq!(report.missing, ["Ben"]);
    snapbox::assert_data_eq!(
        report.notices.iter().map(|notice| format!("{notice}\n")).collect::<String>(),
        snapbox::str![[r#"
file-6 was left out. It is cut off. Copy or send the whole of it again.
file-5:1 was left out. Ben did another assignment, or another version of this one: “Forks”.
Ada #000a and ADA #000b have the same name: they are different pupils, or one who started again.
Ada #000a handed in 2 copies, which were merged.
Omar was late, and last worked on 2027-01-03.
Omar is not on the class list.

"#]]
    );
}

#[test]
fn names_stay_text_in_the_spreadsheet_and_on_the_page() {
    let names = ["=1+1", "<b>\"Bo\", & co", "a;@x", "مريم", "王小明"];
    let files: Vec<_> = names.iter().zip(1..).map(|(it, id)| file(id, it, &[(2, "Nc3")])).collect();
    let report = report(&files);
    let text = report.to_csv(Locale::English);
    assert!(text.starts_with("\u{feff}Pupil,") && text.ends_with("\r\n"));
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let read: Vec<String> = reader.records().map(|row| row.unwrap()[0].to_owned()).collect();
    assert_eq!(read, ["'=1+1", "a;'@x", names[1], names[3], names[4]]);

    let page = report.to_html(Locale::English);
    assert!(
        page.contains("<bdi>&lt;b&gt;&quot;Bo&quot;, &amp; co</bdi>") && !page.contains("<b>\"")
    );
    assert!(page.contains("<bdi>مريم</bdi>") && page.contains("href=\"#white-knight\""));
    assert!(
        page.contains("id=\"white-knight\"") && !page.contains("http") && !page.contains("<script")
    );
}

#[test]
fn a_position_wrongly_called_stalemate_counts_against_that_rule_and_a_short_name_is_queried() {
    let set = "format = 1\nid = 's'\ntitle = 'S'\n[[puzzle]]\nid = 'p'\nkind = 'classify'\nanswer = 'ongoing'";
    let parts = vec![crate::content::SetDraft::of(&crate::content::check("set", set).unwrap())];
    let assignment = sample_with(|spec| spec.parts = parts);
    let mut work = pupil(&assignment, 1, "Sam");
    attempt(&mut work, 1, "stalemate ongoing");
    let report = report_on(&assignment, &[work.hand_in().to_json()], Some("Sam Lee\nSam Roy"));
    let broken = report.rules.iter().filter(|&&rule| report.breakers(rule) == 1);
    assert_eq!(broken.map(|rule| rule.title()).collect::<Vec<_>>(), ["Stalemate"]);
    assert!(report.notices[0].to_string().starts_with("Sam may be Sam Lee or Sam Roy"));
}
