use proptest::prelude::*;

use super::*;
use crate::content::Draft;
use crate::exercise::kinds::PositionClass;
use crate::progress::{Log, Writer};
use crate::rules::{Attempt, Piece, Reason, Role, Square, Status};
use crate::testing::game;

const SOLVED: Verdict = Verdict::Solved { over_par: false };

fn ada(change: impl FnOnce(&mut AssignmentSpec)) -> SimulatedLearner {
    pupil(&sample_with(change), 1, "Ada")
}

/// The pupil in a new session, with nothing but what their hand-in holds.
fn resumed(pupil: &SimulatedLearner) -> SimulatedLearner {
    let mut log = ScratchLog { log: Log::new(Writer(2)), now: pupil.log.now };
    log.log.merge(hand_in_in(&pupil.hand_in().to_json()).to_log_lines());
    SimulatedLearner::with_log(pupil.session.plan().clone(), log)
}

#[test]
fn an_illegal_move_is_counted_apart_from_a_wrong_one() {
    let mut work = ada(|_| {});
    let verdicts = attempt(&mut work, 2, "Nc3 Ra2 hint Kf2");
    assert_eq!(verdicts, [Verdict::Refused(Reason::Pinned), Verdict::Wrong, SOLVED]);
    let ItemTally { outcome, wrong, illegal, hints, milliseconds, .. } = super::tally(&work, 2);
    assert_eq!(
        (outcome, wrong, illegal, hints, milliseconds),
        (ItemOutcome::Solved, 1, 1, 1, 40_000)
    );
}

#[test]
fn without_retries_a_wrong_answer_is_final_and_an_illegal_move_is_not() {
    let mut work = ada(|spec| spec.rules.retries = false);
    attempt(&mut work, 2, "Nc3 Kf2");
    assert_eq!(attempt(&mut work, 3, "Rh2 restart Ra7 Rb8"), [Verdict::Wrong]);
    let mut work = resumed(&work);
    attempt(&mut work, 3, "Ra7 Rb8");
    assert_eq!([outcome(&work, 2), outcome(&work, 3)], [ItemOutcome::Solved, ItemOutcome::Failed]);
}

#[test]
fn without_hints_neither_a_hint_nor_the_solution_is_shown() {
    let mut work = ada(|spec| spec.rules.hints = false);
    attempt(&mut work, 3, "hint solution");
    assert_eq!(
        (work.session.run().unwrap().feedback(), outcome(&work, 3)),
        (None, ItemOutcome::NotTried)
    );
}

#[test]
fn the_solution_is_shown_and_earns_nothing() {
    let mut work = ada(|_| {});
    attempt(&mut work, 3, "solution");
    assert!(work.session.run().unwrap().was_revealed());
    assert!(
        ![Tool::Solution, Tool::Hint].into_iter().any(|tool| work.apply(Command::Use(tool), 0))
    );
    assert_eq!(outcome(&work, 3), ItemOutcome::GaveUp);
}

#[test]
fn work_goes_on_where_it_stopped_and_comes_round_to_what_was_skipped() {
    let mut work = ada(|_| {});
    assert_eq!(work.work().entry(), Some(0));
    attempt(&mut work, 1, "read");
    attempt(&mut work, 3, "Ra7");
    let mut work = resumed(&work);
    assert_eq!(work.work().entry(), Some(2));
    assert_eq!(attempt(&mut work, 3, "Rb8"), [SOLVED]);
    attempt(&mut work, 4, "not-allowed castle-through-check");
    attempt(&mut work, 5, "stalemate");
    assert_eq!((work.work().finished(), work.work().entry()), (4, Some(1)));
    attempt(&mut work, 2, "Kd2");
    assert_eq!((work.work().entry(), outcome(&work, 3)), (None, ItemOutcome::FirstTry));
}

#[test]
fn every_kind_of_exercise_can_be_done_handed_in_and_marked() {
    let assignment = every_kind();
    let mut work = pupil(&assignment, 1, "Ada");
    // A clock that stands still must lose nothing.
    work.apply(Command::Open(0), 0);
    while let Some(run) = work.session.run() {
        let answer = run.solution().filter(|_| !run.is_solved() && !run.is_reading());
        work.apply(answer.map_or(Command::Next, Command::Answer), 0);
    }
    let report = report_on(&assignment, &[work.hand_in().to_code()], None);
    assert_eq!(
        (report.pupils[0].score.first_try.count, report.notices),
        (work.work().total() - 1, vec![])
    );
}

fn any_input() -> impl Strategy<Value = Input> {
    let square = || (0..64_usize).prop_map(Square::from_index);
    let promotion = proptest::option::weighted(0.1, proptest::sample::select(Role::ALL));
    let piece = proptest::sample::select(Piece::all().collect::<Vec<_>>());
    prop_oneof![
        (square(), square(), promotion).prop_map(|(from, to, promotion)| Input::Move(Attempt {
            from,
            to,
            promotion
        })),
        "(?s).{0,120}|[NRQK]?[a-h][1-8]".prop_map(Input::Typed),
        square().prop_map(Input::Pick),
        (piece, square()).prop_map(|(piece, square)| Input::Put(piece, square)),
        square().prop_map(Input::Remove),
        Just(Input::TurnBoard),
        (0..5_usize).prop_map(Input::Choose),
    ]
}

proptest! {
    #![proptest_config(crate::testing::seeded(48))]

    #[test]
    fn whatever_a_pupil_does_is_handed_in_whole_and_marked_as_it_was_judged(
        name in "x\\PC{0,30}",
        // The last item is a long ending, whose replies take a while to find.
        visits in proptest::collection::vec((1..=20_u16, proptest::collection::vec((any_input(), 0..9_u8), 0..12)), 0..20),
    ) {
        let assignment = every_kind();
        let mut work = pupil(&assignment, 1, &name);
        let mut earlier = work.hand_in().clone();
        for (item, inputs) in visits {
            earlier = work.hand_in().clone();
            attempt(&mut work, item, "");
            for (input, whim) in inputs {
                let right = work.session.run().unwrap().solution().filter(|_| whim < 2);
                let command = match whim {
                    7 => Command::Use(Tool::Hint),
                    8 => Command::Use(Tool::Retry),
                    _ => Command::Answer(right.unwrap_or(input)),
                };
                work.apply(command, THOUGHT);
            }
        }
        let hand_in = work.hand_in();
        prop_assert_eq!(&hand_in_in(&hand_in.to_json()), hand_in);
        earlier.merge(hand_in_in(&hand_in.to_code()));
        prop_assert_eq!(&earlier, hand_in);
        let report = report_on(&assignment, &[hand_in.to_json()], None);
        prop_assert_eq!(&report.notices, &[]);
        for &(item, tally) in work.work().tallies() {
            prop_assert_eq!(report.pupils[0].tally(item), Some(tally));
        }
    }
}

#[test]
fn moves_tried_at_a_question_are_reported_and_without_hints_cannot_be_tried() {
    let stalemate = Draft::classify(
        &game("7k/5K2/6Q1/8/8/8/8/8 b", ""),
        PositionClass::Status(Status::Stalemate),
    );
    let drag = Input::Move(Attempt::new("h8".parse().unwrap(), "h7".parse().unwrap()));
    for (hints, tried, outcome) in
        [(true, 1, ItemOutcome::Solved), (false, 0, ItemOutcome::FirstTry)]
    {
        let mut work = ada(|spec| {
            spec.parts = vec![SetDraft::new("set".into(), "Set", vec![stalemate.clone()])];
            (spec.rules.hints, spec.deal) = (hints, None);
        });
        attempt(&mut work, 1, "restart");
        work.apply(Command::Answer(drag.clone()), THOUGHT);
        assert_eq!(work.session.run().unwrap().feedback().is_some(), hints);
        attempt(&mut work, 1, "stalemate");
        let report = report_on(work.work().assignment(), &[work.hand_in().to_json()], None);
        let tally = report.pupils[0].tally(ItemNumber(1)).unwrap();
        assert_eq!((tally.trial_moves, tally.outcome), (tried, outcome));
        assert_eq!(tally, super::tally(&work, 1));
    }
}
