//! The file of a class list: text, or a workbook with the names on one sheet.

use std::io;
use std::path::Path;

use super::workbook::read_sheets;
use crate::classroom::ClassList;
use crate::content::import::Sheet;
use crate::explain::phrase::all_of;
use crate::explain::say;
use crate::notation::excerpt;
use crate::platform::Files;
use crate::platform::text::{ReadError, open};

const MAX_SHEETS_NAMED: usize = 10;

/// The text for [`ClassList::read`].
pub(crate) fn read_class_text(files: &dyn Files, path: &Path) -> Result<String, ReadError> {
    match files.read_text(path) {
        Err(ReadError::Workbook(_)) => read_sheets(open(files, path)?.0)
            .and_then(sheet_of_names)
            .map_err(|cause| ReadError::of(path, cause)),
        text => text,
    }
}

/// The only sheet, or the only one whose header names a column of names.
fn sheet_of_names(sheets: Vec<Sheet>) -> io::Result<String> {
    let (headed, others): (Vec<_>, Vec<_>) =
        sheets.into_iter().partition(|sheet| ClassList::has_header(&sheet.text));
    let mut likely = if headed.is_empty() { others } else { headed };
    if likely.len() == 1 {
        return Ok(likely.remove(0).text);
    }
    let names = likely.iter().take(MAX_SHEETS_NAMED).map(|it| format!("“{}”", excerpt(&it.name)));
    Err(io::Error::from(say!("fault-class-sheets", sheets = all_of(names))))
}
