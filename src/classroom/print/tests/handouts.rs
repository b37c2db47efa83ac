//! Sign-in cards, the page for parents, and certificates.

use jiff::civil::{Date, date};

use super::read_back::{ReadPage, read};
use crate::classroom::Qr;
use crate::classroom::print::*;
use crate::classroom::report::Fraction;
use crate::explain::{Locale, Text};
use crate::progress::Avatar;

const DAY: Date = date(2027, 3, 5);
const LINK: &str = "http://192.168.1.20:8080/#join/K7QM-2XPA";
const LONG_NAME: &str = "Maximiliana Wolkenstein-Oberhammerschmid";
const MARKUP: &str = "**x** <b>";

fn card(index: usize, name: &str, link: Option<&str>) -> SignInCard {
    let pictures = [0, 1, 2].map(|nth| Avatar::ALL[(3 * index + nth) % Avatar::ALL.len()]);
    SignInCard { name: name.to_owned(), pictures, link: link.map(str::to_owned) }
}

fn cards(cards: &[SignInCard]) -> Result<Printout, NotPrinted> {
    sign_in_cards("Class 2B", cards, Paper::A4, Locale::English)
}

fn report(name: &str, results: usize) -> ParentPage {
    let result = |index: usize| ParentResult {
        title: format!("Week {}: {}", index + 1, ["The rook", "Check", "Castling"][index % 3]),
        solved: Fraction { count: [10, 7, 4, 0][index % 4], of: 10 },
        first_try: Fraction { count: [8, 3, 4, 0][index % 4], of: 10 },
        is_begun: index % 4 != 3,
    };
    let texts = |all: &[&str]| all.iter().copied().map(Text::from).collect();
    ParentPage {
        name: name.to_owned(),
        class: "Class 2B".to_owned(),
        date: DAY,
        summary: texts(&["Ada has solved 38 of 60 exercises.", "She knows how every piece moves."]),
        results: (0..results).map(result).collect(),
        strong_rules: texts(&["How the rook moves", "How the knight moves", "Check"]),
        weak_rules: texts(&["Castling through check", "En passant"]),
        next: texts(&["Do the lesson “Castling” together.", "Play a game at home."]),
    }
}

fn only_page(name: &str, printout: &Printout) -> ReadPage {
    let mut pages = read(name, &printout.pdf);
    assert_eq!(pages.len(), 1);
    pages.remove(0)
}

fn certificate(name: &str, solved: usize, assignments: usize) -> ClassCertificate {
    ClassCertificate { name: name.to_owned(), solved, assignments }
}

fn certificates(all: &[ClassCertificate], paper: Paper) -> Result<Printout, NotPrinted> {
    class_certificates("Class 2B", all, DAY, paper, Locale::English)
}

#[test]
fn eight_cards_make_a_page_and_each_names_its_pictures_in_order() {
    let names = ["Ada", "Ben Okafor", LONG_NAME, MARKUP, "Zoë", "Иван", "Li", "Sam", "Noor"];
    let linked = |(index, name)| card(index, name, (index < 5).then_some(LINK));
    let all: Vec<_> = names.into_iter().enumerate().map(linked).collect();
    for paper in [Paper::A4, Paper::Letter] {
        let printout = sign_in_cards("Class 2B", &all, paper, Locale::English).unwrap();
        let pages = read(&format!("cards-{paper:?}"), &printout.pdf);
        assert_eq!((pages.len(), pages[0].size, printout.warnings), (2, paper.size(), vec![]));
        pages[0].says("Class 2B Ada Tap your pictures in order. 1 Cat 2 Dog 3 Fox Scan to start");
        assert_eq!(pages[0].text.matches("Scan to start").count(), 5);
        assert_eq!((pages[0].pictures.len(), pages[1].pictures.len()), (24, 3));
        assert_eq!(pages[0].pictures[..3], pages[1].pictures);
        assert_ne!(pages[0].pictures[..3], pages[0].pictures[3..6]);
    }
}

#[test]
fn a_card_has_every_module_of_its_code_or_a_warning() {
    let printed = |link| cards(&[card(0, "Ada", link)]).unwrap();
    let outlines = |link| only_page("card", &printed(link)).outlines;
    assert_eq!(outlines(Some(LINK)) - outlines(None), Qr::of(LINK).unwrap().dark().count());
    let endless = LINK.repeat(200);
    assert!(matches!(printed(Some(&endless)).warnings[..], [WorksheetWarning::Shortened(_)]));
}

#[test]
fn names_are_printed_whole_and_as_typed_or_with_a_warning() {
    let printouts = |name: &str| {
        [
            cards(&[card(0, name, Some(LINK))]),
            parent_page(&report(name, 3), Paper::A4, Locale::English),
            certificates(&[certificate(name, 1, 1)], Paper::Letter),
        ]
        .map(Result::unwrap)
    };
    for name in [MARKUP, LONG_NAME, &"W".repeat(40)] {
        for printout in printouts(name) {
            let letters = only_page("name", &printout).text.replace(' ', "");
            assert!(letters.contains(&name.replace(' ', "")), "{letters}");
            assert_eq!(printout.warnings, []);
        }
    }
    for printout in printouts("Li 明") {
        assert_eq!(printout.warnings, [WorksheetWarning::MissingCharacters(vec!['明'])]);
    }
}

#[test]
fn a_class_of_nobody_gets_no_pdf() {
    assert_eq!(cards(&[]).unwrap_err(), NotPrinted::NoPupils);
    assert_eq!(certificates(&[], Paper::A4).unwrap_err(), NotPrinted::NoPupils);
}

#[test]
fn a_parent_reads_the_results_the_rules_and_what_comes_next() {
    let printed = |count| parent_page(&report("Ada Lovelace", count), Paper::A4, Locale::English);
    let page = only_page("parent", &printed(6).unwrap());
    page.says("Ada Lovelace Class 2B · 5 March 2027 Ada has solved 38 of 60 exercises.");
    page.says("A note from the teacher");
    page.says("Week 2: Check 7 of 10 solved");
    page.says("Week 4: The rook Not started");
    page.says("Worth practising Castling through check En passant What to do next");
    only_page("parent-empty", &printed(0).unwrap()).says("There have been no assignments yet.");
}

#[test]
fn the_page_for_parents_shows_the_latest_results_and_counts_the_others() {
    for count in [1, 15, 18, 19, 20, 21, 22, 60] {
        let printout = parent_page(&report("Ada", count), Paper::Letter, Locale::English).unwrap();
        let page = only_page(&format!("parent-{count}"), &printout);
        page.says(&format!("Week {count}:"));
        match count - page.text.matches("Week ").count() {
            0 => assert!(count < 60 && !page.text.contains("left out")),
            left_out => page.says(&format!("{left_out} earlier assignments are left out.")),
        }
    }
}

#[test]
fn however_much_there_is_to_say_it_stays_above_the_footer() {
    for (words, locale) in [(1, Locale::English), (200, Locale::Pseudo)] {
        let many = vec![Text::from("Much to say. ".repeat(words)); 60];
        let [summary, strong_rules, weak_rules, next] = [(); 4].map(|()| many.clone());
        let wordy = ParentPage { summary, strong_rules, weak_rules, next, ..report(LONG_NAME, 60) };
        let printout = parent_page(&wordy, Paper::Letter, locale).unwrap();
        let page = only_page(&format!("parent-wordy-{words}"), &printout);
        let (footer, others) = page.baselines.split_last().unwrap();
        assert!(*footer < page.size.1 - 36.0 && others.iter().all(|it| it + 12.0 < *footer));
        page.says("Week 60:");
    }
}

#[test]
fn a_certificate_is_a_landscape_page_that_never_mentions_a_zero() {
    let cases = [
        (
            certificate("Ada Lovelace", 142, 9),
            "solving 142 chess exercises and finishing 9 assignments.",
        ),
        (certificate(LONG_NAME, 1, 0), "for solving a chess exercise."),
        (certificate("Ben", 0, 2), "for finishing 2 chess assignments."),
        (certificate("Zoë", 0, 0), "for taking part in our chess class."),
    ];
    for paper in [Paper::A4, Paper::Letter] {
        let printout = certificates(&cases.clone().map(|(it, _)| it), paper).unwrap();
        let pages = read(&format!("certificates-{paper:?}"), &printout.pdf);
        assert_eq!(pages.len(), cases.len());
        for (page, (certificate, words)) in pages.iter().zip(&cases) {
            assert_eq!((page.size.1, page.size.0), paper.size());
            for words in [&certificate.name, *words, "Class 2B", "5 March 2027", "Teacher"] {
                page.says(words);
            }
        }
    }
}
