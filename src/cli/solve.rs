//! `chess-tutor solve`.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::check::counted;
use super::{CliError, tell, tell_line, warn};
use crate::explain::phrase::{written_move, written_moves};
use crate::explain::{self, Text, say};
use crate::notation::read_fen;
use crate::rules::{Color, Game, Move};
use crate::search::mate::{Mate, Solver, TooHard, USUAL_NODES};

#[derive(Debug, Args)]
pub(super) struct Solve {
    /// The position; the side to move is to give mate
    #[arg(long)]
    fen: String,
    /// The most moves that it may take
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=50))]
    mate: u32,
    /// Give up after so many steps of search
    #[arg(long, value_name = "N", default_value_t = USUAL_NODES)]
    nodes: u64,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Json {
    mate_in: Option<u32>,
    keys: Vec<String>,
}

pub(super) fn run(arguments: &Solve, out: &mut impl Write) -> Result<(), CliError> {
    let (position, dropped) = read_fen(&arguments.fen).map_err(CliError::input)?;
    for flag in dropped {
        tell(format_args!("warning: {flag}"));
    }
    for color in Color::ALL.iter().filter(|&&color| position.board().king(color).is_none()) {
        warn(&say!("terminal-no-king", side = *color).for_the_terminal());
    }
    let game = Game::new(position);
    let mate = arguments.search(&game)?;
    match (mate, game.ending()) {
        (mate, _) if arguments.json => write_json(mate, out),
        (Some(mate), _) => arguments.write_solution(game, &mate, out),
        (None, Some(_)) => {
            Ok(tell_line(out, say!("solve-over", headline = explain::of_position(&game).headline))?)
        }
        (None, None) => {
            Ok(tell_line(out, say!("solve-none", side = position.turn(), count = arguments.mate))?)
        }
    }
}

impl Solve {
    fn search(&self, game: &Game) -> Result<Option<Mate>, CliError> {
        let position = game.position();
        let (board, us) = (position.board(), position.turn());
        // No search would finish proving these in a long game.
        let is_unarmed = board.side(us).without(position.king()).is_empty();
        if game.ending().is_some() || board.king(!us).is_none() || is_unarmed {
            return Ok(None);
        }
        let found = Solver::with_nodes(self.nodes).shortest(position, self.mate);
        let mut mate = found.map_err(|TooHard| {
            CliError::Input(format!(
                "the search gave up after {} steps, so it is not known whether there is a mate \
                 within {}; lower --mate, or raise --nodes",
                self.nodes,
                counted(self.mate as usize, "move")
            ))
        })?;
        mate.iter_mut().for_each(|mate| mate.keys.sort_by_key(Move::to_string));
        Ok(mate)
    }

    fn write_solution(
        &self,
        mut game: Game,
        mate: &Mate,
        out: &mut impl Write,
    ) -> Result<(), CliError> {
        let position = *game.position();
        let key = |&key: &Move| {
            Text::join(" ", [written_move(&position, key), format!("({key})").into()])
        };
        tell_line(out, say!("solve-found", side = position.turn(), count = mate.moves))?;
        tell_line(
            out,
            say!(
                "solve-keys",
                count = mate.keys.len(),
                moves = Text::join(", ", mate.keys.iter().map(key))
            ),
        )?;
        match Solver::with_nodes(self.nodes).line_from(&position, mate.keys[0], mate.moves) {
            Ok(line) => {
                for mv in line {
                    game.play(mv);
                }
                tell_line(out, say!("solve-line", moves = written_moves(&game)))?;
            }
            Err(TooHard) => tell("warning: the search for a main line gave up; raise --nodes"),
        }
        Ok(())
    }
}

fn write_json(mate: Option<Mate>, out: &mut impl Write) -> Result<(), CliError> {
    let answer = mate.map_or_else(Json::default, |mate| Json {
        mate_in: Some(mate.moves),
        keys: mate.keys.iter().map(Move::to_string).collect(),
    });
    Ok(writeln!(out, "{}", serde_json::to_string(&answer).map_err(CliError::input)?)?)
}
