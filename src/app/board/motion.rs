//! Animation, as the difference between two placements, and replays as a queue of them.

use std::collections::VecDeque;

use egui::Ui;
use egui::emath::easing::cubic_out;

use super::BoardProps;
use crate::app::theme::MOVE_TIME;
use crate::explain::{Ghost, Replay, Scene};
use crate::rules::{Bitboard, Board, Piece, Role, Square};

/// Seconds from one scene of a replay to the next.
const BEAT: f64 = 0.65;
/// Seconds for which the last scene is held before it is taken back.
const HOLD: f64 = 2.6;
/// A refused piece goes home slowly enough to be seen.
const REFUSAL_TIME: f64 = 0.35;
const TURN_TIME: f64 = 0.5;

/// A piece on its way between two squares. One that is standing still has the same square twice.
#[derive(Clone, Copy)]
pub(super) struct Sprite {
    pub piece: Piece,
    pub from: Square,
    pub to: Square,
    /// Whether it has been captured or removed, and fades away.
    pub is_leaving: bool,
}

/// What to paint in this frame.
pub(super) struct AnimationFrame {
    pub scene: Scene,
    pub sprites: Vec<Sprite>,
    /// How far the sprites have got, from 0 to 1.
    pub progress: f32,
    /// How much of a quarter turn the board still has to make.
    pub turn_left: f32,
    pub is_replay: bool,
}

#[derive(Default)]
pub(super) struct Motion {
    shown: Option<Board>,
    sprites: Vec<Sprite>,
    /// When the sprites set off, and how long they take.
    journey: Option<(f64, f64)>,
    replay: VecDeque<Scene>,
    is_taken_back: bool,
    scene_began: Option<f64>,
    /// A piece that was dragged by hand, and so needs no animation to get there.
    dropped: Option<(Square, Square)>,
    homeward: Option<Ghost>,
    was_turned: bool,
    turn_began: Option<f64>,
}

impl Motion {
    pub(super) fn perform(&mut self, replay: Replay, ghost: Option<Ghost>) {
        (self.replay, self.is_taken_back, self.scene_began) =
            (replay.scenes.into(), replay.is_taken_back, None);
        self.homeward = ghost;
    }

    pub(super) fn skip_replay(&mut self) {
        self.replay.clear();
    }

    pub(super) fn note_drop(&mut self, from: Square, to: Square) {
        self.dropped = Some((from, to));
    }

    pub(super) fn is_replaying(&self) -> bool {
        !self.replay.is_empty()
    }

    pub(super) fn is_active(&self) -> bool {
        self.journey.is_some() || self.is_replaying()
    }

    /// While `is_held`, a dropped piece stays where it was dropped.
    pub(super) fn advance(&mut self, ui: &Ui, props: &BoardProps, is_held: bool) -> AnimationFrame {
        let now = ui.input(|input| input.time);
        self.advance_replay(ui, now);
        let scene = self.replay.front().unwrap_or(&props.scene).clone();
        let dropped = if is_held { self.dropped } else { self.dropped.take() };

        let before = self.shown.replace(scene.board).unwrap_or(scene.board);
        let homeward = self
            .homeward
            .take()
            .and_then(|ghost| Some((ghost.home?, ghost.square)))
            .or(dropped.filter(|_| !is_held));
        if before != scene.board {
            self.sprites = difference(&before, &scene.board, dropped);
            self.journey = Some((now, MOVE_TIME));
        } else if let Some((home, square)) = homeward {
            self.sprites = with_one_moved(&scene.board, home, square, home);
            self.journey = Some((now, REFUSAL_TIME));
        }

        let progress =
            self.journey.map_or(1.0, |(began, length)| fraction(ui, props, now - began, length));
        if progress >= 1.0 {
            self.journey = None;
            self.sprites = match dropped.filter(|_| is_held) {
                Some((from, to)) => with_one_moved(&scene.board, from, to, to),
                None => difference(&scene.board, &scene.board, None),
            };
        }
        let turn_left = self.turn_left(ui, props, now);
        AnimationFrame {
            scene,
            sprites: self.sprites.clone(),
            progress: cubic_out(progress),
            turn_left,
            is_replay: !self.replay.is_empty(),
        }
    }

    fn advance_replay(&mut self, ui: &Ui, now: f64) {
        while !self.replay.is_empty() {
            let length = match (self.replay.len(), self.is_taken_back) {
                (1, true) => HOLD,
                (1, false) => 0.0,
                _ => BEAT,
            };
            let left = *self.scene_began.get_or_insert(now) + length - now;
            if left > 0.0 {
                return ui.ctx().request_repaint_after_secs(left as f32);
            }
            self.replay.pop_front();
            self.scene_began = None;
        }
    }

    fn turn_left(&mut self, ui: &Ui, props: &BoardProps, now: f64) -> f32 {
        if std::mem::replace(&mut self.was_turned, props.overlay.is_turned)
            && !props.overlay.is_turned
        {
            self.turn_began = Some(now);
        }
        self.turn_began
            .map_or(0.0, |began| 1.0 - cubic_out(fraction(ui, props, now - began, TURN_TIME)))
    }
}

/// How much of an animation has passed. It asks for frames until all has.
fn fraction(ui: &Ui, props: &BoardProps, elapsed: f64, length: f64) -> f32 {
    if props.reduced_motion || elapsed >= length {
        return 1.0;
    }
    ui.ctx().request_repaint();
    (elapsed / length) as f32
}

/// The pieces of `board` at rest, but for the one on `square`, which goes `from` somewhere `to` somewhere.
fn with_one_moved(board: &Board, square: Square, from: Square, to: Square) -> Vec<Sprite> {
    let mut sprites: Vec<Sprite> = board
        .pieces()
        .map(|(at, piece)| Sprite { piece, from: at, to: at, is_leaving: false })
        .collect();
    sprites.sort_by_key(|sprite| sprite.to == square);
    if let Some(last) = sprites.last_mut().filter(|sprite| sprite.to == square) {
        (last.from, last.to) = (from, to);
    }
    sprites
}

/// Each piece that appears comes from the nearest square that lost one like it. Moving pieces come last.
fn difference(before: &Board, after: &Board, dropped: Option<(Square, Square)>) -> Vec<Sprite> {
    let mut vacated: Bitboard = before
        .pieces()
        .filter(|&(square, piece)| after.piece_at(square) != Some(piece))
        .map(|(square, _)| square)
        .collect();
    let mut sprites = Vec::new();
    for (to, piece) in after.pieces() {
        let origin = |role: Role| (vacated & before.squares_of(role.of(piece.color))).nearest(to);
        let from = match before.piece_at(to) {
            Some(same) if same == piece => None,
            _ => origin(piece.role)
                .or_else(|| origin(Role::Pawn).filter(|pawn| pawn.distance(to) == 1)),
        };
        vacated = vacated.without(from);
        let from = from.filter(|&from| dropped != Some((from, to))).unwrap_or(to);
        sprites.push(Sprite { piece, from, to, is_leaving: false });
    }
    let leaving = before.pieces().filter(|&(square, _)| vacated.contains(square));
    sprites.extend(leaving.map(|(at, piece)| Sprite { piece, from: at, to: at, is_leaving: true }));
    sprites.sort_by_key(|sprite| (!sprite.is_leaving, sprite.from != sprite.to));
    sprites
}
