//! Why a move was bad, or good, in words that its line of play bears out.

use super::phrase::{all_of, piece_on};
use super::phrase::{written_move, written_moves};
use super::{
    Explained, Feedback, Mark, Meaning, Replay, Scene, Text, Tone, facts, id, mate_pattern, say,
};
use crate::notation::numbered_san;
use crate::rules::{Color, Game, Move, Position, Role};
use crate::search::mistake::{Cause, GoodMove, Habit, Mistake, MistakeKind, Virtue};

/// What is wrong with a move, without the better one. The marks fit the board after it.
pub(crate) fn warning(mistake: &Mistake) -> Explained {
    let after = mistake.after();
    match mistake.kind {
        MistakeKind::Stalemates => {
            super::of_position(&Game::new(after)).under(id!("mistake-stalemate")).without_help()
        }
        MistakeKind::MissesMate => missed_mate(mistake.better_line.len().div_ceil(2)),
        MistakeKind::MissesMaterial => {
            let cause = mistake.cause().map_or("other", Cause::name);
            Explained::of(id!("mistake-missed-gain"), facts!(cause = cause))
        }
        MistakeKind::AllowsMate => allowed_mate(mistake, &after),
        MistakeKind::LosesMaterial => lost_material(mistake, &after),
    }
}

pub(crate) fn missed_mate(moves: usize) -> Explained {
    Explained::of(id!("mistake-missed-mate"), facts!(moves = moves))
}

/// The same with the better move. The marks of a missed chance fit the board before the move.
pub(crate) fn in_full(mistake: &Mistake) -> Explained {
    let (before, told) = (&mistake.before, warning(mistake));
    if mistake.is_a_missed_chance() {
        let detail = gain_in_words(before, &mistake.better_line, mistake.cause());
        let told = Explained { detail, help: Text::default(), ..told };
        told.marked([Meaning::Hint.along(mistake.better())])
    } else {
        Explained {
            help: say!("mistake-better", better = written_move(before, mistake.better())),
            ..told
        }
    }
}

/// The position that [`shown`] rests on.
pub(crate) fn resting_position(mistake: &Mistake) -> Position {
    if mistake.is_a_missed_chance() { mistake.before } else { mistake.after() }
}

/// The whole explanation, with its proof played out.
pub(crate) fn shown(mistake: &Mistake) -> Feedback {
    let told = Feedback::new(Tone::Info, in_full(mistake));
    Feedback { replay: played_out(&mistake.before, &mistake.proof(), mistake.cause()), ..told }
}

/// What a move did well, played out. It rests on the position before the move.
pub(crate) fn praise(good: &GoodMove) -> Feedback {
    let (before, mv) = (&good.before, good.line[0]);
    let threat = good.threat();
    let facts = facts!(
        piece = mv.role(),
        attacker = threat.map(|it| piece_on(before.board(), it.from())).unwrap_or_default(),
        target = threat.map(|it| piece_on(before.board(), it.to())).unwrap_or_default(),
    );
    let danger = threat.map(|it| Meaning::Threat.along(it));
    let told = match good.virtue {
        Virtue::Mates => {
            Explained::saying(id!("good-mate"), mate_pattern(&before.after(mv)).unwrap_or_default())
        }
        Virtue::Wins(_) => {
            Explained::saying(id!("good-gain"), gain_in_words(before, &good.line, good.cause()))
        }
        Virtue::StopsMate => Explained::of(id!("good-stops-mate"), facts).marked(danger),
        Virtue::Saves(_) => Explained::of(id!("good-saves"), facts).marked(danger),
        Virtue::Castles => Explained::plain(id!("good-castles")),
        Virtue::Develops => Explained::of(id!("good-develops"), facts),
    };
    let told = Feedback::new(Tone::Success, told.marked([Meaning::Hint.along(mv)]));
    Feedback { replay: played_out(before, &good.line, good.cause()), ..told }
}

impl Habit {
    pub(crate) fn title(self) -> Text {
        say!(id!("habit-{}", self))
    }

    /// The id of the lesson that is the cure.
    pub(crate) fn lesson(self) -> &'static str {
        match self {
            Self::Unprotected | Self::LosesMaterial => "save-the-piece",
            Self::OverlookedThreat => "see-the-threat",
            Self::BadTrade => "piece-values",
            Self::Fork => "meet-fork",
            Self::Pin => "meet-pin",
            Self::Skewer => "meet-skewer",
            Self::Discovered => "meet-discovered-attack",
            Self::MissesMaterial => "hanging-pieces",
            Self::AllowsMate => "stop-the-mate",
            Self::MissesMate => "find-checkmate",
            Self::Stalemates => "meet-stalemate",
        }
    }
}

impl Mistake {
    /// A tactic has one lesson, whether it was missed or allowed.
    pub(crate) fn lesson(&self) -> &'static str {
        match self.cause().map(Cause::habit) {
            Some(tactic @ (Habit::Fork | Habit::Pin | Habit::Skewer | Habit::Discovered)) => {
                tactic.lesson()
            }
            _ => self.habit().lesson(),
        }
    }
}

fn allowed_mate(mistake: &Mistake, after: &Position) -> Explained {
    let reply = mistake.line[0];
    let facts = facts!(
        attacker = piece_on(after.board(), reply.from()),
        to = reply.to(),
        side = after.turn(),
        moves = mistake.line.len().div_ceil(2),
        line = written(after, &mistake.line),
    );
    let id = match mistake.cause() {
        Some(Cause::OverlookedThreat(_)) => id!("mistake-overlooked-mate"),
        _ => id!("mistake-mate"),
    };
    Explained::of(id, facts).marked([Meaning::Threat.along(reply)])
}

fn lost_material(mistake: &Mistake, after: &Position) -> Explained {
    let (board, reply) = (after.board(), mistake.line[0]);
    let victim = after.captured_square(reply).unwrap_or(reply.to());
    let facts = facts!(
        attacker = piece_on(board, reply.from()),
        victim = piece_on(board, victim),
        piece = board.role_at(victim).unwrap_or(Role::Pawn),
    );
    let told = match mistake.cause() {
        Some(Cause::Unprotected(_)) => Explained::of(id!("mistake-unprotected"), facts),
        Some(Cause::OverlookedThreat(_)) => Explained::of(id!("mistake-overlooked"), facts),
        Some(Cause::BadTrade(_)) => Explained::of(id!("mistake-trade"), facts),
        Some(cause @ Cause::Tactic(tactic, board)) => Explained {
            detail: super::tactic(tactic, &board).text,
            ..Explained::of(id!("mistake-tactic"), facts!(cause = cause.name()))
        },
        Some(Cause::Pattern(_)) | None => {
            let captures = mistake.before.captured_role(mistake.played).is_some();
            Explained::of(id!("mistake-loss"), facts!(captures = captures))
        }
    };
    let line = match mistake.line.len() {
        1 if !told.detail.is_empty() => Text::default(),
        _ => say!("mistake-line", line = written(after, &mistake.line)),
    };
    let is_plain = mistake.line.len() == 1
        && mistake.before.captured_role(mistake.played).is_none()
        && reply.promotion().is_none()
        && !told.detail.is_empty();
    let balance =
        if is_plain { Text::default() } else { balance(&mistake.before, &mistake.proof()) };
    let marks: Vec<Mark> = match after.captured_square(reply) {
        Some(square) => Mark::threats(reply.from().into(), square).collect(),
        None => vec![Meaning::Threat.along(reply)],
    };
    let detail = match mistake.cause() {
        // A tactic stands on a later board, to which the moves lead.
        Some(Cause::Tactic(..)) => Text::paragraph([line, told.detail.clone(), balance]),
        _ => Text::paragraph([told.detail.clone(), line, balance]),
    };
    Explained { detail, ..told }.marked(marks)
}

/// How `line` mates or wins material for the side to move.
fn gain_in_words(before: &Position, line: &[Move], cause: Option<Cause>) -> Text {
    let end = before.after_all(line);
    let moves = say!("mistake-way", line = written(before, line), moves = line.len());
    let why = match cause {
        Some(Cause::Unprotected(capture)) => {
            let victim = before.captured_square(capture).unwrap_or(capture.to());
            say!("mistake-free", victim = piece_on(before.board(), victim))
        }
        Some(Cause::Tactic(tactic, board)) => super::tactic(tactic, &board).text,
        _ => mate_pattern(&end).unwrap_or_default(),
    };
    let balance = if end.is_checkmate() { Text::default() } else { balance(before, line) };
    Text::paragraph([moves, why, balance])
}

fn written(start: &Position, line: &[Move]) -> Text {
    match line {
        &[only] => Text::notation(numbered_san(start, only)),
        _ => written_moves(&Game::along(*start, line)),
    }
}

/// What the side to move takes and loses in `line`.
fn balance(start: &Position, line: &[Move]) -> Text {
    let (game, us) = (Game::along(*start, line), start.turn());
    // A new queen that is taken at once was only ever a pawn.
    let is_lost_at_once = |index: usize| {
        line[index].promotion().is_some()
            && line.get(index + 1).is_some_and(|it| it.to() == line[index].to())
    };
    let taken_by = |side: Color| {
        let own = (0..line.len()).filter(|&index| game.plies()[index].before.turn() == side);
        let victim = |index: usize| match index.checked_sub(1) {
            Some(last) if is_lost_at_once(last) => Some(Role::Pawn),
            _ => game.plies()[index].before.captured_role(line[index]),
        };
        let taken: Vec<Role> = own.filter_map(victim).collect();
        let counted = Role::ALL.iter().rev().filter_map(|&role| {
            let count = taken.iter().filter(|&&it| it == role).count();
            (count > 0).then(|| say!("counted-pieces", count = count, piece = role))
        });
        all_of(counted)
    };
    let (won, lost) = (taken_by(us), taken_by(!us));
    let captures = match (won.is_empty(), lost.is_empty()) {
        (true, true) => Text::default(),
        (false, true) => say!("balance.won", won = won),
        (true, false) => say!("balance.lost", lost = lost),
        (false, false) => say!("balance", won = won, lost = lost),
    };
    let promotions =
        game.plies().iter().enumerate().filter(|it| !is_lost_at_once(it.0)).filter_map(
            |(_, ply)| {
                Some(say!(
                    "balance.promoted",
                    own = ply.before.turn() == us,
                    piece = ply.mv.promotion()?
                ))
            },
        );
    Text::paragraph([captures].into_iter().chain(promotions))
}

/// The moves one by one from `start`, with the marks of a tactic on the board where it stands.
fn played_out(start: &Position, line: &[Move], cause: Option<Cause>) -> Replay {
    let mut scenes = [vec![Scene::new(start, None)], Scene::along(start, line)].concat();
    if let Some(Cause::Tactic(tactic, board)) = cause
        && let Some(scene) = scenes.iter_mut().find(|scene| scene.board == board)
    {
        scene.marks = super::tactic(tactic, &board).marks;
    }
    Replay { scenes, is_taken_back: true }
}
