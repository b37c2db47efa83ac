use std::sync::Arc;

use super::*;
use crate::classroom::AssignmentSpec;
use crate::content::SetDraft;
use crate::notation::{Finish, Termination};

fn link(text: &str) -> Link {
    text.parse().unwrap_or_else(|why| panic!("{text}: {why}"))
}

/// Where a link leads someone who had nothing open.
fn trail_to(link: Link) -> Trail {
    let (ground, pages) = match link {
        Link::Tab(_) | Link::Position(..) => (link, Vec::new()),
        _ => (Link::Tab(link.tab()), vec![Some(link)]),
    };
    Trail { ground, pages }
}

fn assignment() -> Link {
    let set: SetDraft = toml::from_str(include_str!("../../puzzles/mate-in-1-1a.toml")).unwrap();
    let spec = AssignmentSpec {
        title: "Mates & <more>".into(),
        parts: vec![set],
        ..AssignmentSpec::default()
    };
    Link::Assignment(Arc::new(Assignment::new(spec).unwrap()))
}

/// Links are handed out and bookmarked, so none of these may ever change.
#[test]
fn every_form_is_written_as_it_was_read() {
    let of_the_path = include_str!("../../tests/samples/links-of-the-path.txt");
    let of_a_card = include_str!("../../tests/samples/links-of-a-card.txt");
    let of_games = include_str!("../../tests/samples/links-of-games.txt");
    let files = [include_str!("../../tests/samples/links.txt"), of_the_path, of_a_card, of_games];
    for text in files.into_iter().flat_map(str::lines) {
        assert_eq!(link(text).to_string(), text);
    }
    assert_eq!(link(&assignment().at("https://example.org/chess/#old")), assignment());
}

#[test]
fn a_link_means_the_same_after_a_browser_or_a_person_has_rewritten_it() {
    for (rewritten, clean) in [
        ("", "learn"),
        ("https://example.org/a/?b=c#Lesson=CASTLING&utm_source=mail ", "lesson=castling"),
        ("#fen=7k%2F8/8/8/8/8/8/KQ6%20w%20-%20-%200%201", "fen=7k/8/8/8/8/8/8/KQ6_w_-_-_0_1"),
        ("#moves=1.e4+e5,Nf3", "moves=e2e4_e7e5_g1f3"),
        ("#game=chess", "game=chess&against=first-day&as=white"),
        ("#class=cdf-346", "class=CDF346"),
    ] {
        assert_eq!(link(rewritten), link(clean), "{rewritten}");
    }
    let wrapped = assignment().to_string().replacen("ChessTutor", "Chess%0ATutor", 1);
    assert_eq!(link(&wrapped), assignment());
}

#[test]
fn a_link_means_the_same_after_a_mail_program_has_had_it() {
    let clean = link("drill=spot&level=2");
    for rewritten in [
        "https://example.org/#drill=spot&amp;level=2",
        "https://example.org/#drill=spot&amp;amp;level=2",
        "drill=spot&#38;level=2",
        "#drill=spot%26amp%3Blevel%3D2",
        "https://example.org/#drill=spot&level=2.",
        "(https://example.org/#drill=spot&level=2),",
        "<https://example.org/#drill=spot&level=2>",
        "#drill=spot&level=2%20",
        "#drill=spot&level=2%2520",
        "#drill=spot&level=2?utm_source=mail&utm_medium=x",
        "#drill=spot?utm_source=mail&level=2",
        "#?utm_source=mail&drill=spot&level=2",
        "https://example.org/%23drill=spot&level=2",
        "https://safelinks.example/?url=https%3A%2F%2Fexample.org%2F%23drill%3Dspot%26level%3D2&data=05%7C&level=9",
        "https://a.example/url?sa=D&amp;q=https://example.org/%23drill%3Dspot%26level%3D2&amp;usg=A",
        "https://a.example/?u=https%3A%2F%2Fb.example%2F%3Fq%3Dhttps%253A%252F%252Fexample.org%2523drill%253Dspot%2526level%253D2",
        "https://urldefense.example/v2/url?u=https-3A__example.org_-23drill-3Dspot-26level-3D2&d=Dw",
        "https://urldefense.example/v3/__https://example.org/*drill=spot&level=2__;Iw!!AbC$",
    ] {
        assert_eq!(link(rewritten), clean, "{rewritten}");
    }
    assert_eq!(link("#moves=e4?_e5!&amp;ply=1)."), link("moves=e4_e5&ply=1"));
    let address = assignment().at("https://example.org/");
    let escaped =
        percent_encoding::utf8_percent_encode(&address, percent_encoding::NON_ALPHANUMERIC);
    assert_eq!(link(&format!("https://a.example/?url={escaped}&data=1")), assignment());
    assert_eq!(link(&format!("({address}?utm_source=mail).")), assignment());
}

#[test]
fn a_broken_link_says_what_is_wrong() {
    let code = assignment().to_string();
    for (text, cause) in [
        ("lesson=castlng", "lesson=castlng"),
        ("drill=spot&level=6", "level=6"),
        ("train=set", "train=set"),
        ("fen=8/8/8", "position"),
        ("moves=e4_e5_Ke3", "Move 3 in it, “Ke3”"),
        ("moves=e4&ply=2", "ply=2"),
        ("assignment=", "missing"),
        (&code[..code.len() - 30], "cut off"),
        (&format!("moves={}", "Nf3_Nf6_Ng1_Ng8_".repeat(5001)), "too long"),
        ("nowhere", "nowhere"),
        ("drill=spot&amp;level=6.", "level=6"),
        ("https://example.org/chess/?utm_source=mail", "names the page"),
        ("https://filter.example/s/AbCd?domain=example.org", "names the page"),
    ] {
        let why = text.parse::<Link>().unwrap_err();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn opening_a_page_or_a_tab_makes_an_entry_and_playing_a_move_does_not() {
    let to = |text| trail_to(link(text));
    for (before, after, step) in [
        ("learn", "lesson=castling", HistoryStep::Onwards),
        ("learn", "board", HistoryStep::Onwards),
        ("lesson=castling", "learn", HistoryStep::Back),
        ("lesson=castling", "lesson=en-passant", HistoryStep::Within),
        ("lesson=castling", "play", HistoryStep::Onwards),
        ("board", "moves=e4", HistoryStep::Within),
    ] {
        assert_eq!(to(after).step_from(&to(before)), step, "from {before} to {after}");
    }
}

#[test]
fn a_trail_survives_a_reload() {
    let Link::Assignment(given) = assignment() else { unreachable!() };
    let mut trail = trail_to(Link::Work(given, LearnerId(7)));
    trail.pages.push(None);
    assert_eq!(Trail::from_json(&trail.to_json()).as_ref(), Some(&trail));
    assert_eq!(link(&trail.link().to_string()), assignment());
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(128))]

    #[test]
    fn any_game_comes_back_from_its_link(game in crate::testing::any_game(), shown: usize, finish: Option<(Option<bool>, Option<usize>)>) {
        let finish = finish.map(|(is_white, reason)| {
            let winner = is_white.map(|it| crate::rules::Color::ALL[usize::from(it)]);
            Finish::new(winner, reason.map(|it| Termination::ALL[it % Termination::ALL.len()]))
        });
        let shown = shown % (game.plies().len() + 1);
        let written = Link::Position(game, shown, finish);
        assert_eq!(link(&written.at("https://example.org/")), written);
    }
}
