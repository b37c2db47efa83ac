//! At 360 by 640, the task, the verdict and the buttons that it asks for are in view together.

use egui::Key;
use egui_kittest::kittest::NodeT;

use super::driver::{Driver, PHONE, name};
use super::whole_course::{give, solve};
use crate::app::theme::GAP;
use crate::app::widgets::TOOL_HEIGHT;
use crate::content::{Course, prose};
use crate::exercise::{Controls, Input, Run, Verdict};
use crate::explain::{Language, Text, Tone};
use crate::rules::{Attempt, Square};
use crate::testing::is_full_run;

/// Whether the words are painted whole, and clear of the sign that there is more below.
fn is_in_view(app: &Driver, words: &str) -> bool {
    let sign =
        app.nodes().find(|node| name(node) == "Show more").map(|node| node.rect().center().y);
    app.drawn_texts().iter().any(|(clip, text)| {
        let place = text.visual_bounding_rect();
        let is_covered =
            sign.is_some_and(|y| place.y_range().intersects((y - GAP / 2.0..=y).into()));
        text.galley.text().contains(words) && clip.contains_rect(place) && !is_covered
    })
}

/// Once the board has come to rest.
fn out_of_view(app: &mut Driver, wanted: &[&str]) -> Vec<String> {
    app.harness.run_steps(8);
    wanted.iter().filter(|it| !is_in_view(app, it)).map(|it| it.to_string()).collect()
}

fn faults_of_step(app: &mut Driver) -> Vec<String> {
    while app.tutor().session_screen().unwrap().board().is_moving() {
        app.harness.step();
    }
    let (run, plain) = (app.run(), |text: &Text| prose::plain(&text.english()));
    let mut wanted = vec![plain(&run.exercise().text)];
    wanted.extend(run.feedback().map(|it| match it.tone {
        Tone::Hint => it.explanation.detail.english(),
        _ => it.explanation.plain_headline().english(),
    }));
    match run.controls() {
        _ if run.is_solved() => wanted.extend([plain(&run.exercise().after), "Next".into()]),
        Controls::Choices(choices) => wanted.extend(choices.iter().map(|it| it.label.english())),
        Controls::Tray { can_turn: true, .. } => wanted.push("Turn the board".into()),
        _ => {}
    }
    let id = format!(
        "{} after {:?}",
        run.exercise().id,
        run.feedback().map(|it| it.explanation.text().english())
    );
    let mut hidden = out_of_view(app, &wanted.iter().map(String::as_str).collect::<Vec<_>>());
    let spares = app
        .nodes()
        .filter(|node| node.accesskit_node().label().is_some_and(|it| it.starts_with("Spare ")));
    hidden
        .extend(spares.filter(|it| it.rect().bottom() > PHONE.y - TOOL_HEIGHT).map(|it| name(&it)));
    hidden.iter().map(|words| format!("{id}: {words}")).collect()
}

/// One answer that is wrong, and one that is against the rules, where there are such.
fn mistakes(run: &Run) -> Vec<Input> {
    let (position, squares) = (run.game().position(), Square::all);
    let inputs: Vec<Input> = match run.controls() {
        Controls::Choices(choices) => (0..choices.len()).map(Input::Choose).collect(),
        Controls::Squares => squares().map(Input::Pick).collect(),
        Controls::Tray { pieces, .. } => pieces
            .iter()
            .flat_map(|&piece| squares().map(move |to| Input::Put(piece, to)))
            .collect(),
        _ => {
            let own = position.board().side(position.turn());
            let legal = position.legal_moves().into_iter().take(4).map(|mv| mv.attempt());
            let far = squares().filter(|&to| !own.contains(to));
            let far = far.filter_map(|to| Some(Attempt::new(own.first()?, to)));
            legal
                .chain(far.filter(|&it| run.game().judge(it).is_err()).take(1))
                .map(Input::Move)
                .collect()
        }
    };
    let verdicts: Vec<_> = inputs.iter().map(|input| run.clone().apply(input)).collect();
    let wrong = verdicts.iter().position(|it| *it == Verdict::Wrong);
    let refused = verdicts.iter().position(|it| matches!(it, Verdict::Refused(_)));
    [wrong, refused].into_iter().flatten().map(|index| inputs[index].clone()).collect()
}

#[test]
fn on_every_step_of_the_path() {
    let (mut app, mut faults, mut slips) = (Driver::new(PHONE), Vec::new(), 0);
    for entry in Course::built_in().path() {
        app.follow(&format!("lesson={}", entry.lesson.id));
        for _ in &entry.lesson.steps {
            faults.extend(faults_of_step(&mut app));
            for mistake in mistakes(app.run()) {
                give(&mut app, &mistake, 3);
                faults.extend(faults_of_step(&mut app));
                slips += 1;
            }
            app.press("Hint");
            faults.extend(faults_of_step(&mut app));
            solve(&mut app, &mut 0);
            faults.extend(faults_of_step(&mut app));
            app.press("Next");
        }
        faults.extend(out_of_view(&mut app, &["Back to the path"]));
    }
    assert!(faults.is_empty() && slips > 150, "after {slips} slips:\n{}", faults.join("\n"));
}

/// Each step is seen in one translation, in turn, or with `CHESS_TUTOR_FULL` in all of them.
#[test]
fn the_task_and_the_afterword_of_a_step_in_each_language() {
    let (mut app, mut faults) = (Driver::new(PHONE), Vec::new());
    let translations: Vec<_> = Language::all().skip(1).collect();
    let mut turns = translations.chunks(if is_full_run() { translations.len() } else { 1 }).cycle();
    for entry in Course::built_in().path() {
        app.follow(&format!("lesson={}", entry.lesson.id));
        for (step, languages) in entry.lesson.steps.iter().zip(&mut turns) {
            solve(&mut app, &mut 0);
            for &language in languages {
                app.speak(language);
                let locale = language.locale().unwrap();
                let wanted = [&step.text, &step.after].map(|it| prose::plain(&locale.render(it)));
                let hidden = out_of_view(&mut app, &wanted.each_ref().map(String::as_str));
                faults.extend(
                    hidden.iter().map(|it| {
                        format!("{} {}/{}: {it}", language.tag, entry.lesson.id, step.id)
                    }),
                );
            }
            app.speak(Language::ENGLISH);
            app.press("Next");
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn in_every_state_of_a_game() {
    const GOAL: &str = "Checkmate the other king";
    const OVER: &str = "The game is over";
    let twice = "g1f3_g8f6_f3g1_f6g8_g1f3_g8f6_f3g1";
    let pawns = "a2a4_h7h6_a4a5_h6h5_a5a6_h5h4_a6b7_h4h3";
    let states: [(&str, &[&str], &[&str]); 13] = [
        ("chess", &[], &["White to move", GOAL]),
        ("chess", &["a1a4"], &[GOAL, "Something is in the way."]),
        ("chess&moves=e2e4_e7e5_d2d4_f8b4", &["a2a3"], &[GOAL, "Your king is still in check."]),
        ("chess&moves=f2f3_e7e5", &["g2g4"], &[GOAL, "checkmated", "Take it back", "Play on"]),
        ("chess&moves=f2f3_e7e5", &["g2g4", "Play on"], &[OVER, "Black wins", "Play again"]),
        ("chess", &["Draw?"], &[GOAL, "too early"]),
        ("chess&moves=e2e4_e7e5", &["Draw?"], &[GOAL, "would like to play on"]),
        ("chess&moves=e2e4_e7e5", &["Resign"], &[GOAL, "Really resign", "Yes, resign", "Play on"]),
        ("chess&moves=e2e4_e7e5", &["Resign", "Yes, resign"], &[OVER, "resigns", "Play again"]),
        (
            "chess&against=person&moves=e2e4_e7e5",
            &["Draw?"],
            &[GOAL, "is offered", "Accept the draw"],
        ),
        (
            &format!("chess&as=black&moves={twice}"),
            &["f6g8"],
            &[GOAL, "may claim", "Claim a draw", "Play on"],
        ),
        (
            &format!("chess&against=person&moves={twice}"),
            &["f6g8", "Claim a draw"],
            &[OVER, "Draw by repetition", "Play again"],
        ),
        (&format!("pawn-wars&moves={pawns}"), &["b7b8"], &[OVER, "White wins", "Play again"]),
    ];
    for (game, actions, wanted) in states {
        let mut app = Driver::new(PHONE);
        app.follow(&format!("game={game}"));
        for action in actions {
            match action.split_at_checked(2).map(|(from, to)| (from.parse(), to.parse())) {
                Some((Ok(from), Ok(to))) => app.drag(from, to),
                _ => app.press(action),
            }
        }
        assert_eq!(out_of_view(&mut app, wanted), [""; 0], "{game} {actions:?}");
    }
}

#[test]
fn in_the_paste_box() {
    let mut app = Driver::new(PHONE);
    app.press("Board");
    app.press("Paste");
    assert_eq!(out_of_view(&mut app, &["Load", "Cancel"]), [""; 0]);
}

#[test]
fn text_reaches_twice_its_size() {
    let size_of = |app: &Driver, words| {
        let texts = app.drawn_texts();
        let (clip, text) = texts.iter().find(|it| it.1.galley.text().contains(words)).unwrap();
        assert!(text.visual_bounding_rect().right() <= clip.right() && !text.galley.elided);
        text.galley.job.sections[0].format.font_id.size * app.harness.ctx.zoom_factor()
    };
    let mut app = Driver::new(PHONE);
    app.press("Settings");
    app.press("200%");
    app.follow("lesson=meet-rook");
    assert_eq!(size_of(&app, "moves in straight lines"), 32.0);
    app.drag("c2".parse().unwrap(), "d3".parse().unwrap());
    app.harness.run_steps(8);
    assert_eq!(size_of(&app, "A rook moves"), 32.0);
    app.follow("learn");
    assert_eq!(size_of(&app, "Continue"), 32.0);
}

#[test]
fn after_a_refusal_in_setting_up() {
    let board = "board = 'rnbqkbnr/pppppppp/8/8/3Q4/8/PPPPPPPP/1NB1KBNR'\nturned = true";
    let mut app = Driver::in_step(PHONE, &format!("kind = 'place'\ngoal = 'setup'\n{board}"));
    app.drag("d4".parse().unwrap(), "d5".parse().unwrap());
    assert_eq!(out_of_view(&mut app, &["wrong way round", "Turn the board", "Take off"]), [""; 0]);
}

#[test]
fn the_digits_of_the_answers_show_only_to_someone_who_uses_keys() {
    let mut app = Driver::new(PHONE);
    app.follow("lesson=spot-1a");
    let threes =
        |app: &Driver| app.drawn_texts().iter().filter(|it| it.1.galley.text() == "3").count();
    let beside_the_board = threes(&app);
    app.key(Key::Tab);
    assert_eq!((beside_the_board, threes(&app)), (1, 2));
}

#[test]
fn after_a_wrong_answer_in_spotting() {
    let mut app = Driver::new(PHONE);
    app.follow("lesson=spot-1a");
    app.press("Stalemate");
    let wanted = ["What is happening here?", "White to move", "still has a move", "None of these"];
    assert_eq!(out_of_view(&mut app, &wanted), [""; 0]);
}
