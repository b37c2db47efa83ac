//! Writing tables as an Excel workbook.

use std::collections::HashSet;

use rust_xlsxwriter::{ColNum, Format, Workbook, Worksheet, XlsxError};

use super::{Cell, Spreadsheet, is_like_a_formula};
use crate::explain::{Text, say};

/// In UTF-16 units.
const MAX_NAME: usize = 31;
/// Excel keeps this name for itself.
const RESERVED_NAME: &str = "history";
/// Excel keeps fifteen digits of a number.
const MAX_EXACT: u64 = 999_999_999_999_999;
/// Widths are in characters. A header that is longer than its limit wraps.
const MIN_WIDTH: usize = 6;
const MAX_HEADER_WIDTH: usize = 22;
const MAX_WIDTH: usize = 50;

pub(super) fn write(sheets: &[Spreadsheet]) -> Result<Vec<u8>, Text> {
    let failed = |error: XlsxError| say!("sheet-workbook-failed", cause = error.to_string());
    let (mut workbook, mut taken) = (Workbook::new(), HashSet::from([RESERVED_NAME.to_owned()]));
    for sheet in sheets {
        let tab = workbook.add_worksheet();
        tab.set_name(tab_name(&sheet.name, &mut taken)).map_err(failed)?;
        fill(tab, sheet).map_err(failed)?;
    }
    workbook.save_to_buffer().map_err(failed)
}

fn fill(tab: &mut Worksheet, sheet: &Spreadsheet) -> Result<(), XlsxError> {
    // This refuses too many columns, before their numbers could overflow below.
    for index in 0..sheet.column_count() {
        tab.set_column_width(index as ColNum, column_width(sheet, index) as f64)?;
    }
    for (row, cells) in (0..).zip(&sheet.rows) {
        for (column, cell) in (0..).zip(cells) {
            let format = match (row, column) {
                (0, _) => Format::new().set_bold().set_text_wrap(),
                (_, 0) => Format::new().set_bold(),
                _ => Format::new(),
            };
            match cell {
                Cell::Empty => continue,
                &Cell::Number(number) if number <= MAX_EXACT => {
                    tab.write_number_with_format(row, column, number as f64, &format)?
                }
                // The prefix keeps it text even after the cell is edited.
                Cell::Text(text) if is_like_a_formula(text) => {
                    tab.write_string_with_format(row, column, text, &format.set_quote_prefix())?
                }
                _ => tab.write_string_with_format(row, column, cell.written(), &format)?,
            };
        }
    }
    tab.set_freeze_panes(1, 1)?;
    Ok(())
}

fn column_width(sheet: &Spreadsheet, column: usize) -> usize {
    let length = |row: &Vec<Cell>| row.get(column).map_or(0, |cell| cell.written().chars().count());
    let mut lengths = sheet.rows.iter().map(length);
    let header = lengths.next().unwrap_or(0).min(MAX_HEADER_WIDTH);
    lengths.fold(header, usize::max).clamp(MIN_WIDTH, MAX_WIDTH) + 2
}

/// A name that Excel accepts, and that differs from those `taken` by more than its case.
fn tab_name(wanted: &str, taken: &mut HashSet<String>) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || r"[]:*?/\".contains(c);
    let words: Vec<_> = wanted.split(is_gap).filter(|word| !word.is_empty()).collect();
    let plain = words.join(" ");
    let numbered = |number: usize| {
        let suffix = if number == 1 { String::new() } else { format!(" ({number})") };
        let mut length = suffix.len();
        let fits = |c: &char| {
            length += c.len_utf16();
            length <= MAX_NAME
        };
        let start: String = plain.chars().take_while(fits).collect();
        match start.trim_matches(['\'', ' ']) {
            "" => format!("Sheet{suffix}"),
            start => format!("{start}{suffix}"),
        }
    };
    (1..).map(numbered).find(|name| taken.insert(name.to_lowercase())).expect("numbers never end")
}
