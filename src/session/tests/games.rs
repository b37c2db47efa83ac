//! Games that are kept, and their reviews.

use super::*;
use crate::exercise::Verdict;
use crate::play::{GameRecord, MatchAction, MatchSetup, Opponent, Players};
use crate::progress::training::TrainingPlan;
use crate::rules::{Color, Game};
use crate::search::mistake::{Habit, Review};
use crate::testing::game;

/// Black loses the queen, and later allows a mate.
const LOST: &str = "e4 e5 Nf3 Qg5 Nxg5 Nc6 Bc4 Nd4 Qh5 Nf6 Qxf7+ Kd8 Qxf8+";

fn two_people() -> MatchSetup {
    MatchSetup { opponent: Opponent::Person, ..MatchSetup::default() }
}

fn act(kept: &mut KeptMatch, action: MatchAction, log: &mut ScratchLog) {
    let mut changed = kept.current().clone();
    changed.apply(&action);
    kept.on_reply((changed, None), log);
}

fn play(kept: &mut KeptMatch, moves: &str, log: &mut ScratchLog) {
    for text in moves.split(' ') {
        act(kept, MatchAction::Move { input: Input::Typed(text.into()), with_coach: false }, log);
    }
}

fn last(log: &ScratchLog) -> KeptMatch {
    KeptMatch::resume(log.progress().games().played().next().unwrap())
}

fn reviewed(moves: &str, side: Color, is_own: bool, log: &mut ScratchLog) -> SessionPlan {
    let record = GameRecord { game: game("", moves), players: Players::default(), finish: None };
    if is_own {
        keep_as_own(&record, side, Seed(1), log);
    }
    let review = Review::of(&record.game, side);
    SessionPlan::GameReview(Arc::new(GameReview::open(&record.game, side, &review, log)))
}

#[test]
fn the_log_has_the_game_as_it_stands_after_every_action() {
    let log = &mut ScratchLog::default();
    let mut kept =
        KeptMatch::begin(two_people(), Players::new("Ann", "Bo"), Game::default(), Seed(1), log);
    play(&mut kept, "e4 e5 Nf3", log);
    use MatchAction::*;
    for action in [TakeBack, Resign, Resign, TakeBack, OfferDraw, AcceptDraw] {
        act(&mut kept, action, log);
        assert_eq!(last(log).current().game(), kept.current().game());
        assert_eq!(log.progress().games().in_progress().is_none(), kept.current().is_over());
    }
    let pgn =
        log.progress().games().played().next().unwrap().pgn("", jiff::civil::date(2027, 3, 5));
    for part in ["[Date \"2027.03.05\"]", "[White \"Ann\"]", "[Black \"Bo\"]", "1. e4 e5 1/2-1/2"] {
        assert!(pgn.contains(part), "{pgn}");
    }
}

#[test]
fn a_window_that_has_fallen_behind_catches_up_and_its_move_is_dropped() {
    let log = &mut ScratchLog::default();
    let mut first =
        KeptMatch::begin(two_people(), Players::default(), game("", "e4"), Seed(1), log);
    let mut second = last(log);
    play(&mut first, "e5 Nf3", log);
    play(&mut second, "c5", log);
    assert_eq!(second.current().game(), &game("", "e4 e5 Nf3"));
    assert_eq!(last(log).current().game(), second.current().game());
}

#[test]
fn a_reload_goes_on_with_the_game_and_a_link_to_its_opening_starts_another() {
    let log = &mut ScratchLog::default();
    KeptMatch::begin(two_people(), Players::default(), game("", "e4 e5"), Seed(1), log);
    let mut open = |arrival| {
        let opened = KeptMatch::open(two_people(), game("", "e4"), arrival, Seed(1), log);
        (opened.current().game().plies().len(), log.progress().games().played().count())
    };
    assert_eq!([open(Arrival::Reloaded), open(Arrival::Chosen)], [(2, 1), (1, 2)]);
}

#[test]
fn any_sound_move_passes_and_another_mistake_is_shown() {
    let mut log = ScratchLog::default();
    let plan = reviewed(LOST, Color::Black, false, &mut log);
    let learner = SimulatedLearner::with_log(plan, log);
    let verdict = |text: &str| learner.run().clone().apply(&Input::Typed(text.into()));
    assert_eq!(learner.run().goal(), "Find a better move than Qg5");
    assert_eq!(["Qg5", "Qh4", "Ba3"].map(verdict), [Verdict::Wrong; 3]);
    assert_eq!(["Nc6", "d6", "Nf6", "Qe7"].map(verdict), [Verdict::Solved { over_par: false }; 4]);
}

#[test]
fn only_the_learners_own_mistakes_become_puzzles_and_only_once() {
    let mut log = ScratchLog::default();
    let due = |log: &ScratchLog| log.progress().training().count_due(log.now);
    reviewed(LOST, Color::Black, false, &mut log);
    assert_eq!((due(&log), log.log.lines().len()), (0, 0));
    reviewed(LOST, Color::Black, true, &mut log);
    let (puzzles, lines) = (due(&log), log.log.lines().len());
    let plan = reviewed(LOST, Color::Black, true, &mut log);
    assert!(puzzles > 0 && log.log.lines().len() == lines);

    let mut learner = SimulatedLearner::with_log(plan, log);
    learner.solve_the_rest();
    let mut learner = learner.turn_to(SessionPlan::Training(TrainingPlan::Review));
    learner.solve_the_rest();
    assert_eq!(
        (learner.session.tally(learner.log.progress()).right, due(&learner.log)),
        (puzzles, 0)
    );
}

#[test]
fn progress_says_which_mistake_is_commonest_and_that_it_is_getting_rarer() {
    let mut log = ScratchLog::default();
    for moves in ["e4 e5 Nf3 Qg5", "d4 e6 Nf3 Qh4", "f3 e5 g4 a6", "e4 e5 Nf3 Nc6"] {
        reviewed(moves, Color::Black, true, &mut log);
    }
    let habits = log.progress().games().habits();
    assert_eq!(habits.counts[0].habit, Habit::Unprotected);
    assert_eq!(habits.in_words(habits.counts[0]), "2 times in 4 games. Getting rarer: 2, then 0.");
}

#[test]
fn every_kind_of_mistake_leads_to_a_lesson() {
    for habit in Habit::ALL {
        assert!(content::built_in(habit.lesson()).is_some(), "{habit}");
    }
}

#[test]
fn a_pasted_game_that_ends_in_mate_is_lost_though_it_gives_no_result() {
    let mut log = ScratchLog::default();
    reviewed("f3 e5 g4 Qh4#", Color::White, true, &mut log);
    assert_eq!(log.progress().games().played().next().unwrap().outcome().english(), "You lost");
}

#[test]
fn the_coachs_question_is_asked_again_after_a_restart_and_only_once() {
    let mut log = ScratchLog::default();
    let blunder = game("", "e4 e5 Ba6");
    KeptMatch::begin(MatchSetup::default(), Players::default(), blunder, Seed(1), &mut log);
    let mut kept = last(&log);
    assert_eq!(kept.current().due_action(false), Some(MatchAction::ComputerMoves));
    let due = kept.current().due_action(true).unwrap();
    act(&mut kept, due, &mut log);
    assert_eq!(kept.current().pause(), Some(crate::play::Pause::Coach));
    assert_eq!(kept.current().due_action(true), None);
    act(&mut kept, MatchAction::PlayOn, &mut log);
    assert_eq!(kept.current().due_action(true), Some(MatchAction::ComputerMoves));
}
