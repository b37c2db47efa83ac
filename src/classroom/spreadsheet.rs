//! A table for a spreadsheet program, written as CSV or as a sheet of a workbook.

#[cfg(teacher)]
mod xlsx;

use csv::{Terminator, WriterBuilder};

#[cfg(teacher)]
use crate::explain::Text;

/// Without it, Excel takes UTF-8 for a legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Empty,
    /// It stays text, however much it looks like a formula.
    Text(String),
    Number(u64),
}

impl Cell {
    fn written(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spreadsheet {
    /// For its tab in a workbook.
    pub name: String,
    /// The first is the header.
    pub rows: Vec<Vec<Cell>>,
}

impl Spreadsheet {
    /// Short rows are filled up with empty cells.
    pub(crate) fn to_csv(&self) -> String {
        let mut writer = WriterBuilder::new()
            .terminator(Terminator::CRLF)
            .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
        let columns = self.column_count().max(1);
        for row in &self.rows {
            let cells = row.iter().chain(std::iter::repeat(&Cell::Empty)).take(columns);
            let cells = cells.map(|cell| without_formulas(&cell.written()));
            writer.write_record(cells).expect("every row has the same length");
        }
        let bytes = writer.into_inner().expect("memory takes any write");
        String::from_utf8(bytes).expect("only text was written")
    }

    /// An .xlsx file with a tab for each sheet. It fails past the format's limits.
    #[cfg(teacher)]
    pub(crate) fn workbook(sheets: &[Self]) -> Result<Vec<u8>, Text> {
        xlsx::write(sheets)
    }

    fn column_count(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }
}

/// An apostrophe keeps a spreadsheet from taking text for a formula.
fn without_formulas(text: &str) -> String {
    // Where the list separator is the semicolon, Excel starts a new cell after one, quoted or not.
    let guard = |piece: &str| format!("{}{piece}", if is_like_a_formula(piece) { "'" } else { "" });
    text.split_inclusive(';').map(guard).collect()
}

fn is_like_a_formula(text: &str) -> bool {
    text.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use calamine::{Data, Reader, Xlsx};

    use super::*;

    fn text(words: &str) -> Cell {
        Cell::Text(words.to_owned())
    }

    fn marks(name: &str) -> Spreadsheet {
        let rows = vec![
            vec![text("Pupil"), text("Solved"), text("Note")],
            vec![text("=1+1"), Cell::Number(7), text("007")],
            vec![text("Zoë, \"Z\""), Cell::Empty, Cell::Number(u64::MAX)],
            vec![text("a;@b")],
        ];
        Spreadsheet { name: name.to_owned(), rows }
    }

    fn read_back(sheets: &[Spreadsheet]) -> Xlsx<Cursor<Vec<u8>>> {
        Xlsx::new(Cursor::new(Spreadsheet::workbook(sheets).unwrap())).unwrap()
    }

    #[test]
    fn csv_is_marked_as_utf8_and_has_no_formulas_or_short_rows() {
        assert_eq!(
            marks("").to_csv(),
            "\u{feff}Pupil,Solved,Note\r\n'=1+1,7,007\r\n\
             \"Zoë, \"\"Z\"\"\",,18446744073709551615\r\na;'@b,,\r\n"
        );
    }

    #[test]
    fn a_workbook_keeps_text_as_text_and_numbers_exact() {
        let mut book = read_back(&[marks("Marks")]);
        let string = |words: &str| Data::String(words.to_owned());
        let cells = book.worksheet_range("Marks").unwrap();
        assert_eq!(
            cells.rows().collect::<Vec<_>>(),
            [
                [string("Pupil"), string("Solved"), string("Note")],
                [string("=1+1"), Data::Float(7.0), string("007")],
                [string("Zoë, \"Z\""), Data::Empty, string("18446744073709551615")],
                [string("a;@b"), Data::Empty, Data::Empty],
            ]
        );
        assert!(book.worksheet_formula("Marks").unwrap().is_empty());
    }

    #[test]
    fn tabs_get_names_that_excel_accepts() {
        let (long, wide) = ("x".repeat(40), "🦊".repeat(20));
        let names = ["3/4: [a]?", "'Pins'", "pins", "", "History", &long, &long, &wide];
        assert_eq!(
            read_back(&names.map(marks)).sheet_names(),
            [
                "3 4 a",
                "Pins",
                "pins (2)",
                "Sheet",
                "History (2)",
                &"x".repeat(31),
                &format!("{} (2)", "x".repeat(27)),
                &"🦊".repeat(15),
            ]
        );
    }

    #[test]
    fn a_table_past_the_limits_of_the_format_is_refused() {
        for row in [vec![Cell::Number(1); 70_000], vec![text(&"x".repeat(40_000))]] {
            let sheet = Spreadsheet { name: "Large".to_owned(), rows: vec![row] };
            let why = Spreadsheet::workbook(&[sheet]).unwrap_err().english();
            assert!(why.starts_with("The workbook could not be made"), "{why}");
        }
    }
}
