//! The commands and their flags.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use serde::Deserialize;

use crate::explain::Language;
use crate::rules::Color;

/// Learn the rules of chess: try any move, and see why it is or is not allowed.
#[derive(Debug, Parser)]
#[command(name = "chess-tutor", version)]
pub(super) struct Arguments {
    /// A lesson, puzzle set or assignment to open, or an assignment's code
    pub file: Option<PathBuf>,
    /// A built-in lesson or puzzle set to open
    #[arg(long, value_name = "ID", conflicts_with = "file")]
    pub lesson: Option<String>,
    /// The language of the words, and of the piece letters in moves [default: English; in the window, the system's]
    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = language_tags())]
    pub lang: Option<String>,
    #[command(subcommand)]
    pub command: Option<CliCommand>,
}

fn language_tags() -> PossibleValuesParser {
    PossibleValuesParser::new(Language::all().map(|it| it.tag))
}

#[derive(Debug, Subcommand)]
pub(super) enum CliCommand {
    /// Explain a move or a position
    Why(Why),
    /// Prove lessons, puzzle sets, assignments and plans, and report every fault
    Check {
        /// Files, folders of .toml files, or the folder of a translation [default: the built-in lessons and sets]
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Record that a translation fits the English as it is now
        #[arg(long, requires = "paths")]
        accept: bool,
    },
    /// Write a commented puzzle set to start from
    New(super::output::Output),
    /// Make a PDF to print, with an answer key
    Worksheet(super::worksheet::WorksheetArguments),
    /// Write the plan for a term to copy and change, or print one week of a plan
    Plan(super::plan::PlanArguments),
    /// Find the shortest forced mate, and every move that starts it
    Solve(super::solve::Solve),
    /// Find the mistakes in games, and say why each is one
    Review(super::review::ReviewArguments),
    /// Make a puzzle set from a Lichess database, a PGN, EPD, FENs or a spreadsheet
    Import(super::import::ImportArguments),
    /// Make a set of proved puzzles
    Generate(super::generate::Generate),
    /// Generate the built-in puzzle sets again
    RemakeSets(super::remake_sets::RemakeSets),
    /// Make an assignment of lessons and sets, as a file or a code
    Assign(super::assign::Assign),
    /// Mark pupils' hand-ins, and see which rules they get wrong
    Report(super::report::ReportArguments),
    /// Give a class's folder a list of pupils, show their pictures, and back it up
    Class(super::class::ClassArguments),
    /// Run a class: pupils join in a browser, and their work comes in as they do it
    Serve(super::serve::Serve),
    /// Count the sequences of legal moves; the total is the last line
    Perft(super::perft::Perft),
    /// Write the script with which a shell completes these commands
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, Args)]
pub(super) struct Why {
    /// The move to try, in SAN or UCI [default: explain the position]
    #[arg(value_name = "MOVE")]
    pub attempt: Option<String>,
    /// The first position [default: the start]
    #[arg(long)]
    pub fen: Option<String>,
    /// The moves played from there, such as "1. e4 e5"
    #[arg(long)]
    pub moves: Option<String>,
    /// Ask for the result if this side's time ran out now
    #[arg(long, value_name = "SIDE", conflicts_with_all = ["attempt", "resign"])]
    pub timeout: Option<Side>,
    /// Ask for the result if this side resigned now
    #[arg(long, value_name = "SIDE", conflicts_with = "attempt")]
    pub resign: Option<Side>,
    /// Search in full for a dead position; this can take seconds
    #[arg(long)]
    pub thorough: bool,
    /// Answer in JSON
    #[arg(long)]
    pub json: bool,
    /// Read one JSON question a line, and write one answer a line
    #[arg(long, conflicts_with_all = ["attempt", "fen", "moves", "timeout", "resign", "thorough"])]
    pub batch: bool,
}

#[derive(Clone, Copy, Debug, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(super) enum Side {
    White,
    Black,
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::White => Self::White,
            Side::Black => Self::Black,
        }
    }
}
