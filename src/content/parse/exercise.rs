//! The keys that every exercise may have.

use serde::Deserialize;

use crate::content::text_of;
use crate::exercise::keys::{Keys, SpannedText, values};
use crate::exercise::kinds::StartingBoard;
use crate::exercise::{Exercise, Id, Style, Task, WrongTry};
use crate::explain::Text;
use crate::rules::{Color, Game, Position};
use crate::search::Rating;

/// The exercise, if it has no fault.
pub(crate) fn read(keys: &mut Keys<'_, '_>, id: Option<Id>) -> Option<Exercise> {
    let game = game(keys);
    let turned = keys.optional("turned").unwrap_or(false);
    let owner = id.as_ref().map_or("", Id::as_str);
    let task = Task::read(keys, StartingBoard { owner, game: game.as_ref(), is_turned: turned });
    let strings = |keys: &mut Keys<'_, '_>, key| {
        keys.words(key, |word| Ok(word.get_ref().clone())).unwrap_or_default()
    };

    let mut words = |key| keys.optional::<String>(key).map(|written| text_of(owner, &written));
    let title = words("title");
    let (text, after) = (words("text").unwrap_or_default(), words("after").unwrap_or_default());
    let view = keys.word("view", |word| values::one_of(word, "side", Color::ALL.iter().copied()));
    let marks = keys.words("marks", values::marks).unwrap_or_default().concat();
    let (hints, themes) = (strings(keys, "hints"), strings(keys, "themes"));
    let hints = hints.iter().map(|hint| Text::passage(owner, hint)).collect();
    let coordinates = keys.optional("coordinates").unwrap_or(true);
    let prompt = keys.optional::<String>("prompt").map(|written| text_of(owner, &written));
    let typing = keys.optional("typing").unwrap_or(true);
    let (rating, source) = (keys.optional("rating").map(Rating), keys.optional("source"));

    let tries = tries(keys, owner, game.as_ref(), task.as_ref());

    let game = game.filter(|_| keys.is_sound())?;
    let view = view.unwrap_or(game.position().turn());
    Some(Exercise {
        id: id?,
        title,
        text,
        game,
        view,
        marks,
        hints,
        after,
        themes,
        rating,
        source,
        turned,
        prompt,
        typing,
        coordinates,
        task: task?,
        tries,
    })
}

/// The `board`, with the moves of `setup` played.
fn game(keys: &mut Keys<'_, '_>) -> Option<Game> {
    let position = keys.word("board", values::board);
    let solo = keys.optional("solo").unwrap_or(false);
    let setup = keys.list("setup").unwrap_or_default();
    let game = Game::new(if keys.has("board") { position? } else { Position::default() });
    keys.noting(values::played(if solo { game.solo() } else { game }, &setup))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { moves = \"...\", why = \"...\" }")]
struct WrittenTry {
    moves: SpannedText,
    why: String,
}

fn tries(keys: &mut Keys, owner: &str, game: Option<&Game>, task: Option<&Task>) -> Vec<WrongTry> {
    let written: Vec<WrittenTry> = keys.optional("tries").unwrap_or_default();
    let Some((game, task)) = game.zip(task).filter(|_| !written.is_empty()) else {
        return Vec::new();
    };
    if task.traits().style != Style::Moves {
        keys.fault("tries", "`tries` belong in a `move` exercise with a `goal` or a `line`");
    }
    let read = |WrittenTry { moves, why }| {
        let moves = keys.moves_in(game, &[moves])?;
        if moves.is_empty() || (moves.len().is_multiple_of(2) && !game.is_solo()) {
            keys.fault("tries", "the `moves` of a try must end with the learner's move");
        }
        Some(WrongTry { moves, why: Text::passage(owner, why.trim()) })
    };
    written.into_iter().filter_map(read).collect()
}
