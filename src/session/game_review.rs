//! The review of a game as pages to work through, and what it leaves in the learner's log.

use std::sync::Arc;

use super::kept_match::record;
use crate::content::Draft;
use crate::exercise::{Exercise, Id, Task};
use crate::explain::phrase::written_move;
use crate::explain::{Feedback, Text, mistake, say};
use crate::notation::{Finish, fen, movetext};
use crate::play::{GameRecord, MatchSetup, Opponent};
use crate::progress::games::{GameEvent, GameStart, KeptGame};
use crate::progress::{Recorder, StoredPuzzle};
use crate::rules::{Color, Game, Position};
use crate::search::Seed;
use crate::search::mistake::{GoodMove, Moment, Review};

pub(crate) struct GameReview {
    /// It is made from the moves, so a reload comes back to the same page.
    pub(super) id: Id,
    pub(super) pages: Vec<ReviewPage>,
    pub(super) moments: usize,
    /// How many puzzles the game has put in the learner's review queue.
    pub(super) puzzles: usize,
}

pub(super) struct ReviewPage {
    pub exercise: Arc<Exercise>,
    /// The id of the lesson that it leads on to.
    pub lesson: Option<&'static str>,
}

impl GameReview {
    /// If these are the learner's own moves, their mistakes go into the log.
    pub(crate) fn open(
        game: &Game,
        side: Color,
        review: &Review,
        recorder: &mut dyn Recorder,
    ) -> Self {
        let moments = review.key_moments();
        let of_moments = moments.iter().flat_map(|moment| pages_of(game, moment)).flatten();
        let good = review.good_move.as_ref().and_then(good_page);
        let name = format!("{} {} {side}", fen(game.start()), movetext(game));
        Self {
            id: format!("{:08x}", crc32fast::hash(name.as_bytes())).as_str().into(),
            pages: of_moments.chain(good).collect(),
            moments: moments.len(),
            puzzles: keep_mistakes(game, side, review, recorder),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }
}

/// Notes that `side`'s moves are the learner's own. A game from elsewhere is kept for that.
pub(crate) fn keep_as_own(
    played: &GameRecord,
    side: Color,
    seed: Seed,
    recorder: &mut dyn Recorder,
) {
    let GameRecord { game, players, finish } = played;
    recorder.refresh();
    let found = recorder.progress().games().played().find(|kept| kept.is(game));
    let id = match found.map(|kept| (kept.id, kept.own_side)) {
        Some((_, Some(_))) => return,
        Some((id, None)) => id,
        None => {
            let setup = MatchSetup { opponent: Opponent::Person, side, ..MatchSetup::default() };
            let (id, players, position) =
                (recorder.progress().games().free_id(seed), players.clone(), *game.start());
            record(
                recorder,
                id,
                GameEvent::Began(GameStart { setup, players, position, is_pasted: true }),
            );
            // Pasted moves often come with no result, though they end in mate.
            let finish = game.ending().map(Finish::of).or(*finish);
            let kept = recorder.progress().games().get(id);
            if let Some(change) = kept.and_then(|kept| kept.change_to(game, &[], finish)) {
                record(recorder, id, GameEvent::Changed(change));
            }
            id
        }
    };
    record(recorder, id, GameEvent::Owned(side));
}

/// Gives the number of the game's puzzles. A second review of it adds nothing.
fn keep_mistakes(game: &Game, side: Color, review: &Review, recorder: &mut dyn Recorder) -> usize {
    recorder.refresh();
    let is_own = |kept: &&KeptGame| kept.own_side == Some(side) && kept.is(game);
    let Some(kept) = recorder.progress().games().played().find(is_own) else { return 0 };
    let moments = review.distinct();
    let puzzles = moments.iter().filter_map(|moment| {
        let draft = puzzle(game, moment);
        Some(StoredPuzzle::of(&draft, &*draft.exercise().ok()?))
    });
    let mut events: Vec<_> =
        puzzles.filter(|it| !kept.has_puzzle(it)).map(GameEvent::Mistaken).collect();
    let habits: Vec<_> = moments.iter().map(|moment| moment.mistake.habit()).collect();
    events.extend((kept.habits() != Some(&habits)).then_some(GameEvent::Reviewed(habits)));
    let id = kept.id;
    for event in events {
        record(recorder, id, event);
    }
    moments.len()
}

/// It opens with the opponent's move, which is so often the threat that was missed.
fn puzzle(game: &Game, Moment { index, mistake }: &Moment) -> Draft {
    let start = match index.checked_sub(1).map(|last| game.plies()[last]) {
        Some(ply) => Game::along(ply.before, &[ply.mv]),
        None => Game::new(mistake.before),
    };
    let name = format!("{} {}", fen(&mistake.before), mistake.played);
    let id = format!("own-{:08x}", crc32fast::hash(name.as_bytes()));
    Draft::better(&start, mistake.played, mistake.better()).with("id", id)
}

/// The learner's own try, and then the cause.
fn pages_of(game: &Game, moment: &Moment) -> [Option<ReviewPage>; 2] {
    let found = &moment.mistake;
    let (number, played) = (found.before.move_number(), written_move(&found.before, found.played));
    let own_try = puzzle(game, moment).exercise().ok().map(|exercise| {
        let text = say!("game-review-moment", number = number, played = &played);
        ReviewPage { exercise: Arc::new(Exercise { text, ..(*exercise).clone() }), lesson: None }
    });
    let text = say!(
        "game-review-cause",
        missed = found.is_a_missed_chance(),
        number = number,
        played = played
    );
    let cause =
        showing(mistake::resting_position(found), found.before.turn(), text, mistake::shown(found));
    [own_try, cause.map(|exercise| ReviewPage { exercise, lesson: Some(found.lesson()) })]
}

fn good_page(good: &GoodMove) -> Option<ReviewPage> {
    let (before, played) = (good.before, written_move(&good.before, good.line[0]));
    let text = say!("game-review-good", number = before.move_number(), played = played);
    Some(ReviewPage {
        exercise: showing(before, before.turn(), text, mistake::praise(good))?,
        lesson: None,
    })
}

fn showing(position: Position, view: Color, text: Text, told: Feedback) -> Option<Arc<Exercise>> {
    let plain = Draft::on(&Game::new(position), "read").exercise().ok()?;
    let (task, prompt) = (Task::showing(told), Some(say!("game-review-watch")));
    Some(Arc::new(Exercise { text, view, task, prompt, typing: false, ..(*plain).clone() }))
}
