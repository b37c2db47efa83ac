//! `chess-tutor review`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use indicatif::ProgressBar;
use serde::Serialize;

use super::arguments::Side;
use super::{CliError, tell_line, warn};
use crate::explain::{Text, mistake, say};
use crate::notation::{self, Record, numbered_san};
use crate::platform::{Disk, Files};
use crate::play::GameRecord;
use crate::rules::{Color, Move};
use crate::search::mistake::{Cause, GoodMove, Moment, Review};

#[derive(Debug, Args)]
pub(super) struct ReviewArguments {
    /// One game or many, in PGN
    #[arg(value_name = "GAMES.pgn")]
    file: PathBuf,
    /// Review only this side's moves [default: both]
    #[arg(long)]
    side: Option<Side>,
    /// List every mistake [default: the three that matter most for each side]
    #[arg(long)]
    all: bool,
    /// Answer in JSON, one line a game
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct ReviewedGame {
    /// Its place in the file, from 1.
    game: usize,
    white: String,
    black: String,
    mistakes: Vec<ReviewedMistake>,
    good: Vec<ReviewedGoodMove>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct ReviewedMistake {
    ply: usize,
    played: String,
    kind: &'static str,
    motif: Option<&'static str>,
    line: Vec<String>,
    better: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    better_line: Option<Vec<String>>,
    text: String,
    lesson: &'static str,
    #[serde(skip)]
    written: Text,
}

#[derive(Serialize)]
struct ReviewedGoodMove {
    ply: usize,
    played: String,
    text: String,
    #[serde(skip)]
    written: Text,
}

pub(super) fn run(arguments: &ReviewArguments, out: &mut impl Write) -> Result<(), CliError> {
    let name = arguments.file.display();
    let text = Disk.read_text(&arguments.file).map_err(|error| error.text())?;
    let is_a_game = |record: &Record| !record.is_bare() || !record.first_move_is_unreadable();
    if !notation::records(&text, 1).any(|record| is_a_game(&record)) {
        return Err(CliError::Input(format!("{name} holds no game in PGN")));
    }
    let bar = ProgressBar::new(notation::records(&text, 1).count() as u64);
    let mut failed = 0;
    for (record, number) in bar.wrap_iter(notation::records(&text, 1)).zip(1..) {
        let reviewed = arguments.review(&record, number);
        bar.suspend(|| {
            if let Some(why) = &reviewed.error {
                failed += 1;
                warn(&format!(
                    "{name}, line {}: game {number} is not reviewed. {why}",
                    record.line
                ));
            }
            if arguments.json {
                writeln!(out, "{}", serde_json::to_string(&reviewed)?)?;
            } else if reviewed.error.is_none() {
                reviewed.write(out)?;
            }
            out.flush()
        })?;
    }
    bar.finish_and_clear();
    match failed {
        0 => Ok(()),
        _ => Err(CliError::Input(format!("{failed} of the games in {name} could not be reviewed"))),
    }
}

impl ReviewArguments {
    fn review(&self, record: &Record, number: usize) -> ReviewedGame {
        let mut reviewed = ReviewedGame { game: number, ..ReviewedGame::default() };
        let GameRecord { game, players, .. } = match GameRecord::read(record) {
            Ok(read) => read,
            Err(why) => return ReviewedGame { error: Some(why.for_the_terminal()), ..reviewed },
        };
        (reviewed.white, reviewed.black) =
            (players.name(Color::White).into(), players.name(Color::Black).into());
        for &side in Color::ALL.iter().filter(|&&it| self.side.is_none_or(|side| it == side.into()))
        {
            let review = Review::of(&game, side);
            let moments =
                if self.all { review.moments.iter().collect() } else { review.key_moments() };
            reviewed.mistakes.extend(moments.into_iter().map(ReviewedMistake::of));
            reviewed.good.extend(review.good_move.as_ref().map(ReviewedGoodMove::of));
        }
        reviewed.mistakes.sort_by_key(|it| it.ply);
        reviewed.good.sort_by_key(|it| it.ply);
        reviewed
    }
}

impl ReviewedGame {
    fn write(&self, out: &mut impl Write) -> std::io::Result<()> {
        let [white, black] =
            [&self.white, &self.black].map(|it| if it.is_empty() { "?" } else { it });
        tell_line(out, say!("reviewed-game", number = self.game, white = white, black = black))?;
        if self.mistakes.is_empty() {
            writeln!(out, "  {}", say!("reviewed-nothing").for_the_terminal())?;
        }
        for mistake in &self.mistakes {
            let line = say!("reviewed-mistake", played = &mistake.written, text = &mistake.text);
            writeln!(out, "  {}", line.for_the_terminal())?;
        }
        for good in &self.good {
            let line = say!("reviewed-good", played = &good.written, text = &good.text);
            writeln!(out, "  {}", line.for_the_terminal())?;
        }
        writeln!(out)
    }
}

impl ReviewedMistake {
    fn of(Moment { index, mistake: found }: &Moment) -> Self {
        let in_uci = |line: &[Move]| line.iter().map(Move::to_string).collect();
        Self {
            ply: index + 1,
            played: found.played.to_string(),
            kind: found.kind.name(),
            motif: found.cause().map(Cause::name),
            line: in_uci(&found.line),
            better: in_uci(&[found.better()]),
            better_line: found.is_a_missed_chance().then(|| in_uci(&found.better_line)),
            text: mistake::in_full(found).text().for_the_terminal(),
            lesson: found.lesson(),
            written: Text::notation(numbered_san(&found.before, found.played)),
        }
    }
}

impl ReviewedGoodMove {
    fn of(good: &GoodMove) -> Self {
        Self {
            ply: good.index + 1,
            played: good.line[0].to_string(),
            text: mistake::praise(good).explanation.text().for_the_terminal(),
            written: Text::notation(numbered_san(&good.before, good.line[0])),
        }
    }
}
