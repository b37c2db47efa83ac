use std::sync::Arc;

use super::read_back::read;
use crate::classroom::print::*;
use crate::content::{Course, Draft, check};
use crate::exercise::Goal;
use crate::rules::Color;
use crate::testing::game;

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1";

fn asked(draft: &Draft) -> PrintedQuestion {
    PrintedQuestion::of(&draft.proved().unwrap(), Locale::English).unwrap()
}

fn mate_in_one() -> Draft {
    Draft::forced(&game(BACK_RANK, ""), &[Goal::Mate], 1)
}

fn set_of(title: &str, draft: &Draft, count: usize) -> Lesson {
    let copies = (0..count).map(|n| draft.clone().with("id", format!("p{n}"))).collect();
    SetDraft::new("set".into(), title, copies).lesson().unwrap()
}

#[test]
fn each_kind_has_a_task_and_an_answer_or_is_left_out() {
    let sample = check("", include_str!("../../../../tests/samples/lesson-format-1.toml")).unwrap();
    let told = |step: &Arc<_>| match PrintedQuestion::of(step, Locale::English) {
        Ok(it) if it.is_explanation => "an explanation".to_owned(),
        Ok(it) => format!("{} => {}", it.task, it.answer.short),
        Err(why) => why.words().english(),
    };
    snapbox::assert_data_eq!(
        sample.steps.iter().map(told).collect::<Vec<_>>().join("\n"),
        snapbox::str![[r#"
an explanation
Circle 2 squares. => Any 2 of e1, e2, e3, e4, e5, e6, e7 and e8
Circle 2 squares. => f3 and h3
Circle 2 squares. => f3 and d4
Circle one square. => c6
it needs a board that can be turned
Write on the board: white queen and black pawn. => White queen on d1 and black pawn on e5
What must change before a game can start? => Take off the piece on d4, d8 to e8, b1 to c1 and white pawn on h2
Put the white rook where it gives checkmate. => a8, b8, c8, d8 or e8
Collect every star. It can be done in 3 moves. => Ra5, Rh5, Rh8
Give checkmate in 2 moves. => 1. Rb7 Kg8 2. Ra8# or 1. Ra7 Kg8 2. Rb8#
Capture the pawn on d6 and capture the pawn on g6 in 2 moves. => Rxd6, Rxg6
Make two good moves. => 1. e4 e5 2. Nf3 or 1. d4 d5 2. Nf3
Why is the move shown by the arrow not allowed? => You cannot castle through check.
May the pawn on e5 go to d6? => No
What is happening here? => Stalemate
White's time runs out. What is the result for White? => It is a loss
Choose one answer. => White
Write down the move shown by the arrow. => Nf3
Write the name of the marked square. => c6
it is played against the computer
"#]]
    );
}

#[test]
fn the_key_has_every_first_move_that_passes() {
    assert_eq!(asked(&mate_in_one()).answer.short, "Ra8# or Re8#");
    let late = Draft::forced(&game("7k/8/8/8/8/8/R7/1R4K1 w - - 0 40", ""), &[Goal::Mate], 2);
    assert_eq!(asked(&late).answer.short, "1. Rb7 Kg8 2. Ra8# or 1. Ra7 Kg8 2. Rb8#");
    let checks = Draft::forced(&game("4k3/8/8/8/8/8/8/3Q2K1 w", ""), &[Goal::Check], 1);
    let answer = asked(&checks).answer;
    for key in ["Qe1+", "Qe2+", "Qa4+", "Qh5+", "Qd7+", "Qd8+"] {
        assert_eq!(format!("{} {}", answer.short, answer.remark).matches(key).count(), 1, "{key}");
    }
}

#[test]
fn what_the_diagram_cannot_show_is_told() {
    let history = |fen, moves, goal| asked(&Draft::forced(&game(fen, moves), &[goal], 1)).history;
    assert_eq!(history("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "", Goal::EnPassant), "Last move: d7–d5.");
    assert_eq!(history("4k3/8/8/8/3p4/8/4P3/4K3 w", "e4", Goal::EnPassant), "Last move: e2–e4.");
    assert_eq!(
        history("4k3/8/8/8/8/8/8/R3K2R w Q -", "", Goal::Castle(None)),
        "White's king or the rook on h1 has moved before."
    );
    assert_eq!(
        history("4k3/8/8/8/8/8/8/R3K2R w KQ -", "Rh2 Ke7 Rh1 Ke6", Goal::Castle(None)),
        "Moves so far: 1. Rh2 Ke7 2. Rh1 Ke6."
    );
    assert_eq!(history("6k1/p4ppp/8/8/8/8/8/4R1K1 b", "a6", Goal::Mate), "");
}

#[test]
fn pages_hold_six_or_twelve_on_either_paper() {
    for paper in [Paper::A4, Paper::Letter] {
        for (per_page, count, pages) in [
            (PerPage::Six, 12, 2),
            (PerPage::Six, 13, 3),
            (PerPage::Twelve, 12, 1),
            (PerPage::Twelve, 13, 2),
        ] {
            let set = set_of("Mates", &mate_in_one(), count);
            let sheet =
                Worksheet::of(&set, PageFormat { per_page, paper }, Locale::English).unwrap();
            assert_eq!((sheet.exercise_pages, sheet.key_pages), (pages, 1));
            assert!(sheet.pdf.starts_with(b"%PDF") && sheet.warnings.is_empty());
        }
    }
}

#[test]
fn every_lesson_prints_with_nothing_lost_but_what_needs_a_screen() {
    for lesson in Course::built_in().lessons() {
        let format = PageFormat { per_page: PerPage::Twelve, paper: Paper::Letter };
        let warnings = match Worksheet::of(lesson, format, Locale::English) {
            Err(NotPrinted::NothingToDo) => continue,
            sheet => sheet.unwrap().warnings,
        };
        for warning in warnings {
            let is_fine = matches!(warning, WorksheetWarning::LeftOut { why, .. } if why != Unprintable::Unsolved);
            assert!(is_fine, "{}: {warning}", lesson.id);
        }
    }
}

#[test]
fn characters_that_no_font_has_are_reported() {
    let sheet = Worksheet::of(
        &set_of("Šach Шахматы ♞ 象棋", &mate_in_one(), 1),
        PageFormat::default(),
        Locale::English,
    );
    assert_eq!(sheet.unwrap().warnings, [WorksheetWarning::MissingCharacters(vec!['棋', '象'])]);
}

#[test]
fn long_texts_move_rows_to_later_pages_and_endless_ones_are_cut_with_a_warning() {
    let sheet = |words| {
        let wordy = mate_in_one().with("text", "Look closely. ".repeat(words));
        Worksheet::of(&set_of("Wordy", &wordy, 6), PageFormat::default(), Locale::English).unwrap()
    };
    let (long, endless) = (sheet(70), sheet(2000));
    assert!(long.exercise_pages > 1 && long.warnings.is_empty());
    assert!(
        matches!(&endless.warnings[0], WorksheetWarning::Shortened(start) if start.starts_with("Look"))
    );
}

#[test]
fn lines_break_at_spaces_and_within_a_word_only_if_they_must() {
    let typesetter = Typesetter::new(Locale::English);
    let style = typeset::TextStyle::regular(10.0);
    for (text, count) in [("one", 1), ("one\ntwo", 2), ("castling castling castling", 3), ("", 0)] {
        assert_eq!(typesetter.wrap(text, style, 60.0).len(), count, "{text}");
    }
    let split = typesetter.wrap(&"m".repeat(50), style, 60.0);
    assert!(split.len() > 5 && split.iter().all(|line| line.width() <= 60.0));
}

#[test]
fn a_set_that_is_too_long_is_refused() {
    let set = set_of("Many", &mate_in_one(), MAX_EXERCISES + 1);
    assert_eq!(
        Worksheet::of(&set, PageFormat::default(), Locale::English).unwrap_err(),
        NotPrinted::TooMany(1001)
    );
}

fn lesson(id: &str) -> &'static Lesson {
    Course::built_in().lessons().find(|lesson| lesson.id.as_str() == id).unwrap()
}

/// The side of the boards on each page, in centimetres.
fn boards(set: &Lesson, format: PageFormat) -> Vec<f32> {
    let (questions, _) = questions_of(set, &SetDraft::of(set), Locale::English);
    let typesetter = Typesetter::new(Locale::English);
    let title = set.title.english();
    let pages = Pages::lay_out(&typesetter, &title, "", &questions, format);
    pages.questions.iter().map(|page| page.board_side() / 72.0 * 2.54).collect()
}

#[test]
fn boards_are_as_large_as_their_page_allows() {
    for paper in [Paper::A4, Paper::Letter] {
        for (per_page, pages, side) in
            [(PerPage::Two, 6, 10.5), (PerPage::Four, 3, 8.5), (PerPage::Six, 2, 5.6)]
        {
            let sides =
                boards(&set_of("Mates", &mate_in_one(), 12), PageFormat { per_page, paper });
            assert!(sides.len() == pages && sides.iter().all(|it| *it >= side), "{sides:?}");
        }
        for per_page in [PerPage::Two, PerPage::Four] {
            let sides = boards(lesson("castling"), PageFormat { per_page, paper });
            assert!(sides.iter().all(|it| *it >= 8.0), "{sides:?}");
        }
    }
}

#[test]
fn white_is_at_the_bottom_unless_the_exercise_needs_black_there() {
    let view = |draft: Draft| {
        let set = set_of("Black", &draft, 1);
        questions_of(&set, &SetDraft::of(&set), Locale::English).0[0].diagram.view
    };
    let black = || Draft::forced(&game("r5k1/8/8/8/8/8/5PPP/6K1 b", ""), &[Goal::Mate], 1);
    assert_eq!(view(black()), Color::White);
    assert_eq!(view(black().with("text", "Don't stop now.")), Color::White);
    assert_eq!(view(black().with("view", "black")), Color::Black);
    assert_eq!(view(black().with("coordinates", false)), Color::Black);
    assert_eq!(view(black().with("text", "Use the rook on your right.")), Color::Black);
}

#[test]
fn an_explanation_is_printed_with_no_number_and_no_answer() {
    for per_page in [PerPage::Two, PerPage::Four, PerPage::Six, PerPage::Twelve] {
        let format = PageFormat { per_page, paper: Paper::A4 };
        let sheet = Worksheet::of(lesson("castling"), format, Locale::English).unwrap();
        let pages = read(&format!("castling-{per_page:?}"), &sheet.pdf);
        assert_eq!((pages.len(), sheet.warnings), (sheet.exercise_pages + 1, vec![]));
        pages[0].says("Read this Castling");
        pages[0].says(" 1 White to move Last move");
        pages.last().unwrap().says("Answer key 1 O-O 2 O-O 3 O-O-O");
    }
}

#[test]
fn the_notes_come_first_with_answers_and_take_the_pages_that_they_need() {
    let printed = |name, paragraphs| {
        let advice = Text::from("Show the **king** first, and ask where the rook will land.");
        let notes = TeachingNotes {
            title: "Week 7: Castling".into(),
            sections: vec![
                ("Aim".into(), vec!["Everyone can castle.".into()]),
                ("What to say".into(), vec![advice; paragraphs]),
            ],
            positions: [&lesson("castling").steps[..5], &lesson("mate-queen").steps[..]].concat(),
        };
        let set = set_of("Mates", &mate_in_one(), 6);
        let sheet = Worksheet::with_notes(&notes, &set, PageFormat::default(), Locale::English);
        read(name, &sheet.unwrap().pdf)
    };
    let short = printed("notes", 2);
    short[0].says("Week 7: Castling For the teacher Aim Everyone can castle. What to say");
    short[0].says("Answer: O-O-O");
    let [.., questions, key] = &short[..] else { panic!("too few pages") };
    questions.says("Mates Name Date");
    questions.says("Page 1 of 1");
    assert!(!questions.text.contains("Ra8#"));
    key.says("Answer key 1 Ra8# or Re8#");

    let long = printed("notes-long", 100);
    assert!(long.len() > short.len());
    let told = long.iter().map(|page| page.text.matches("where the rook will land.").count());
    assert_eq!(told.sum::<usize>(), 100);
}
