//! One position a line: a FEN alone, a FEN and its moves, or EPD with its operations.

use super::Halt;
use super::aim::StatedAim;
use super::collector::{Collector, Listing};
use super::entry::{ImportEntry, Skip};
use super::file_language::FileLanguage;
use super::format::is_aside;
use super::letters::is_foreign_move;
use super::lines::Lines;
use super::side::SideHints;
use super::solution::legal_move;
use crate::content::Unsound;
use crate::explain::phrase::all_of;
use crate::explain::say;
use crate::notation::{excerpt, is_move, read_setup, san, words};
use crate::rules::{Game, Move};
use crate::search::exchange::settle;

/// The operations that are read, and others by which EPD can be told from a table.
const OPCODES: [&str; 12] =
    ["bm", "am", "dm", "pv", "id", "c0", "c1", "ce", "acd", "hmvc", "fmvn", "D1"];

pub(super) fn read(
    lines: &mut Lines,
    language: FileLanguage,
    set: &mut Collector,
) -> Result<(), Halt> {
    let mut text = String::new();
    while let Some(line) = lines.read(&mut text)? {
        set.reach(lines.extent())?;
        if !is_aside(&text) {
            set.offer(Listing { line, ..Listing::default() }, text.trim(), || {
                entry(&text, language)
            })?;
        }
    }
    Ok(())
}

pub(super) fn has_operations(line: &str) -> bool {
    operations(split(line).1).any(|(code, operand)| OPCODES.contains(&code) && !operand.is_empty())
}

fn entry(line: &str, language: FileLanguage) -> Result<ImportEntry, Skip> {
    let (fen, written) = split(line);
    let rest = &*language.moves(written);
    let has_moves = words(rest).next().is_some_and(|it| is_move(it) || is_foreign_move(it));
    let mut entry =
        ImportEntry::on_row(&fen, if has_moves { rest } else { "" }, &language.term(written))?;
    if !has_operations(line) {
        match StatedAim::read_answer(&language.term(written)) {
            Some(aim) => entry.aim = aim,
            None if has_moves => entry.read_solution(rest, SideHints::default())?,
            // The FENs of other variants go on, as with the `+0+0` of three-check.
            None if rest.starts_with(|c: char| c == '+' || c.is_ascii_digit()) => {
                return Err(Unsound(say!("import-after-fen", text = excerpt(rest))).into());
            }
            None => entry.text = written.into(),
        }
        return Ok(entry);
    }

    let operand = |code| operations(rest).find(|it| it.0 == code).map_or("", |it| it.1);
    let moves = |game: &Game, code| -> Result<Vec<Move>, Unsound> {
        words(operand(code)).map(|text| legal_move(game, text)).collect()
    };
    entry.id = operand("id").into();
    // A comment often gives the answer away.
    entry.after = operand("c0").into();
    let mate_in = operand("dm");
    if !mate_in.is_empty() {
        let unreadable = || Unsound(say!("import-dm", text = excerpt(mate_in)));
        entry.aim = StatedAim::read(&format!("mate in {mate_in}")).ok_or_else(unreadable)?;
    }
    // EPD always speaks for the side to move, but an engine's line may show how that side loses.
    let learner = (!operand("bm").is_empty()).then(|| entry.game.position().turn());
    entry.read_solution(operand("pv"), SideHints { learner, ..SideHints::default() })?;
    for mv in moves(&entry.game, "bm")? {
        if entry.lines.iter().all(|line| line[0] != mv) {
            entry.lines.push(vec![mv]);
        }
    }
    if entry.lines.is_empty() && entry.aim == StatedAim::Unstated && !operand("am").is_empty() {
        let avoided = moves(&entry.game, "am")?;
        avoid(&mut entry, &avoided)?;
    }
    Ok(entry)
}

/// Any other move solves it, unless it gives away material for nothing.
fn avoid(entry: &mut ImportEntry, avoided: &[Move]) -> Result<(), Unsound> {
    let position = *entry.game.position();
    let lead_after = |mv: Move| -settle(&position.after(mv)).lead;
    let mut others: Vec<Move> =
        position.legal_moves().into_iter().filter(|mv| !avoided.contains(mv)).collect();
    others.sort_by_cached_key(|&mv| -lead_after(mv));
    let best = *others.first().ok_or_else(|| Unsound(say!("import-all-avoided")))?;
    let enough = lead_after(best).min(position.board().material_lead(position.turn()));
    others.retain(|&mv| lead_after(mv) >= enough);

    let moves = all_of(avoided.iter().map(|&mv| san(&position, mv)));
    entry.lines = others.into_iter().map(|mv| vec![mv]).collect();
    entry.is_complete = true;
    entry.prompt = say!("import-avoid-prompt").english();
    entry.after =
        format!("{}\n\n{}", say!("import-avoid-after", moves = moves).english(), entry.after);
    Ok(())
}

/// The FEN that starts a line, after any number such as `12.`, and the rest of the line.
fn split(line: &str) -> (String, &str) {
    let unnumbered = line.trim().trim_start_matches(|c: char| c.is_ascii_digit());
    let mut rest = unnumbered.strip_prefix(['.', ')', ':']).unwrap_or(line).trim();
    if read_setup(rest).is_ok() {
        return (rest.to_owned(), "");
    }
    let mut fields = Vec::new();
    loop {
        let word = rest.split(|c: char| c.is_whitespace() || c == ';').next().unwrap_or_default();
        let is_counter = word.parse::<u32>().is_ok();
        let is_field = match fields.len() {
            0 => !word.is_empty(),
            1..4 => {
                !word.is_empty() && !OPCODES.contains(&word) && !starts_moves(word, fields.len())
            }
            4..6 => is_counter,
            _ => false,
        };
        if !is_field {
            return (fields.join(" "), rest.trim_start_matches([';', ' ']));
        }
        // Some files leave out the space between "no en passant" and the first counter.
        let is_run_together = fields.len() == 3 && word.parse::<i32>().is_ok() && !is_counter;
        let field = if is_run_together { &word[..1] } else { word };
        fields.push(field);
        rest = rest[field.len()..].trim_start();
    }
}

/// Whether `word` starts a solution, where a FEN that goes on would have its field of this index.
fn starts_moves(word: &str, field: usize) -> bool {
    let may_be_en_passant = field == 3 && word.len() == 2;
    word.contains(['.', '…']) || (is_move(word) && !may_be_en_passant)
}

/// Each opcode and its operand. A semicolon ends them, unless it is in quotation marks.
fn operations(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_quote = |c: char| "\"“”".contains(c);
    let mut is_quoted = false;
    let ends = move |c: char| {
        is_quoted ^= is_quote(c);
        c == ';' && !is_quoted
    };
    text.split(ends).map(str::trim).map(move |operation| {
        let (code, operand) = operation.split_once(char::is_whitespace).unwrap_or((operation, ""));
        (code, operand.trim().trim_matches(is_quote))
    })
}
