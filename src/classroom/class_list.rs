//! Who is in the class: a text file with a name to a line, or the table of a spreadsheet.

use super::DocumentError;
use super::names::Folded;
use crate::explain::say;
use crate::notation::excerpt;

const MAX_NAMES: usize = 10_000;
const LONGEST_NAME: usize = 200;
const MAX_MEGABYTES: usize = 8;
/// A header is looked for in so many rows.
const HEAD: usize = 10;
/// Names are looked for in so many columns.
const MAX_COLUMNS: usize = 1_000;

/// Headings, folded. The pupil is named by those of the first two kinds that a list has.
const GIVEN: &str =
    "firstname first givenname given forename vorname prénom nombre nome voornaam имя";
const FAMILY: &str = "lastname last familyname surname nachname nom apellido apellidos cognome \
                      achternaam фамилия";
const WHOLE: &str = "name names fullname displayname pupil pupils pupilname student students \
                     studentname learner child schüler élève alumno naam ученик фио 姓名 氏名 名前";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ClassList {
    names: Vec<String>,
}

type ClassListRow = Vec<String>;

impl ClassList {
    pub(crate) fn read(text: &str) -> Result<Self, DocumentError> {
        if text.len() > MAX_MEGABYTES * 1_000_000 {
            return Err(DocumentError::Invalid(say!(
                "fault-class-too-large",
                megabytes = MAX_MEGABYTES
            )));
        }
        let rows = rows(text)?;
        let (skipped, columns) =
            header(&rows).unwrap_or_else(|| (titles(&rows), likely_columns(&rows)));
        let mut names = Vec::new();
        for (line, row) in &rows[skipped..] {
            let cells = columns.iter().filter_map(|&column| row.get(column));
            let words: Vec<&str> = cells.flat_map(|cell| cell.split_whitespace()).collect();
            if words.is_empty() {
                let row = excerpt(&row.join(" "));
                return Err(DocumentError::Invalid(say!(
                    "fault-nameless",
                    line = *line,
                    row = row
                )));
            }
            let name = unnumbered(&words).join(" ");
            if name.chars().count() > LONGEST_NAME {
                let (line, most, row) = (*line, LONGEST_NAME, excerpt(&name));
                let why = say!("fault-long-name", line = line, most = most, row = row);
                return Err(DocumentError::Invalid(why));
            }
            names.push(name);
        }
        if !(1..=MAX_NAMES).contains(&names.len()) {
            return Err(wrong_count(names.len()));
        }
        Ok(Self { names })
    }

    /// Whether a header in `text` names a column of names.
    #[cfg(teacher)]
    pub(crate) fn has_header(text: &str) -> bool {
        rows(text).is_ok_and(|rows| header(&rows).is_some())
    }

    /// A name to a line. A comma would start a second column when this is read again.
    pub(crate) fn to_text(&self) -> String {
        self.names.iter().map(|name| name.replace([',', ';', '|'], "") + "\n").collect()
    }

    pub(crate) fn names(&self) -> &[String] {
        &self.names
    }

    /// The names on the list that `pupil` is short for.
    pub(super) fn candidates(&self, pupil: &Folded) -> Vec<String> {
        self.names.iter().filter(|name| pupil.is_short_for(&Folded::new(name))).cloned().collect()
    }

    /// The names on the list that none of `pupils` has, and the indices of those not on it.
    pub(super) fn compare(&self, pupils: &[Folded]) -> (Vec<String>, Vec<usize>) {
        let listed: Vec<Folded> = self.names.iter().map(|name| Folded::new(name)).collect();
        let mut is_in = vec![false; listed.len()];
        let fitting = |fits: &dyn Fn(&Folded) -> bool| -> Vec<usize> {
            (0..listed.len()).filter(|&entry| fits(&listed[entry])).collect()
        };
        let mut strangers = Vec::new();
        for (index, pupil) in pupils.iter().enumerate() {
            let mut entries = fitting(&|entry| entry.is_same(pupil));
            if entries.is_empty() {
                entries = fitting(&|entry| pupil.is_short_for(entry) || entry.is_short_for(pupil));
                // "Ada" is not guessed at where there are two.
                entries.truncate(usize::from(entries.len() == 1));
            }
            match entries.iter().find(|&&entry| !is_in[entry]).or(entries.first()) {
                Some(&entry) => is_in[entry] = true,
                None => strangers.push(index),
            }
        }
        let missing = self.names.iter().zip(is_in).filter(|(_, is_in)| !is_in);
        (missing.map(|(name, _)| name.clone()).collect(), strangers)
    }
}

fn wrong_count(count: usize) -> DocumentError {
    DocumentError::Invalid(say!("fault-class", most = MAX_NAMES, empty = count == 0))
}

/// The rows that are not empty, each with its line.
fn rows(text: &str) -> Result<Vec<(usize, ClassListRow)>, DocumentError> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let lines_with = |&mark: &u8| lines().filter(|line| line.contains(char::from(mark))).count();
    // One "Lovelace, Ada" among plain names does not make a table.
    let delimiter = b",|;\t".iter().copied().max_by_key(lines_with);
    let delimiter = delimiter.filter(|mark| 2 * lines_with(mark) >= lines().count());
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter.unwrap_or(0));
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.map_err(DocumentError::invalid)?;
        let row: ClassListRow =
            record.iter().map(|cell| cell.replace(is_invisible, "").trim().to_owned()).collect();
        let is_for_excel = row.first().is_some_and(|first| first.starts_with("sep="));
        // A rule of dashes, or a fence from a chat, is no name.
        if row.iter().any(|cell| cell.contains(|c: char| !c.is_ascii_punctuation()))
            && !is_for_excel
        {
            rows.push((record.position().map_or(0, |at| at.line() as usize), row));
        }
        if rows.len() > MAX_NAMES + HEAD {
            return Err(wrong_count(rows.len()));
        }
    }
    match &rows[..] {
        // A whole class on one line.
        [(line, row)]
            if row.len() > 2
                && row.iter().all(|cell| is_like_a_name(cell))
                && named_columns(row).is_none() =>
        {
            Ok(row.iter().take(MAX_NAMES + HEAD).map(|name| (*line, vec![name.clone()])).collect())
        }
        _ => Ok(rows),
    }
}

/// The joiners are not among these, since some scripts spell names with them.
fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace()) || "\u{ad}\u{200b}\u{2060}\u{feff}".contains(c)
}

/// How many rows the header and any titles above it take up, and the columns that it names.
fn header(rows: &[(usize, ClassListRow)]) -> Option<(usize, Vec<usize>)> {
    let mut widest = 0;
    let headers = rows.iter().zip(1..=HEAD).filter_map(|((_, row), count)| {
        // Below a row as wide, "Child" is somebody's name.
        let above = widest;
        widest = widest.max(filled(row));
        let columns = named_columns(row)?;
        (above < filled(row).max(2) || columns.len() > 1).then_some((count, columns, row.len()))
    });
    // A title such as "Pupils" may stand above the real header.
    let (count, columns, width) = headers.last()?;
    // Under a single heading, "Lind, Ben" is one name.
    Some((count, if width == 1 { vec![0, 1] } else { columns }))
}

/// How many rows such as "Class 4b" stand above a table that has no header.
fn titles(rows: &[(usize, ClassListRow)]) -> usize {
    let is_title =
        |row: &ClassListRow| filled(row) == 1 && !row.iter().any(|cell| is_like_a_name(cell));
    let titles = rows.iter().take_while(|(_, row)| is_title(row)).count();
    if rows.get(titles).is_some_and(|(_, row)| filled(row) > 1) { titles } else { 0 }
}

fn filled(row: &ClassListRow) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

fn named_columns(row: &ClassListRow) -> Option<Vec<usize>> {
    let headings: Vec<String> =
        row.iter().take(MAX_COLUMNS).map(|cell| Folded::new(cell).letters).collect();
    let column = |known: &str| headings.iter().position(|it| known.split(' ').any(|k| k == it));
    let columns = [GIVEN, FAMILY, WHOLE].into_iter().filter_map(column);
    Some(columns.take(2).collect::<Vec<_>>()).filter(|columns| !columns.is_empty())
}

/// With no header: the first column of names, and the next if that holds names too.
fn likely_columns(rows: &[(usize, ClassListRow)]) -> Vec<usize> {
    let holds_names = |&column: &usize| {
        let cells = || rows.iter().filter_map(|(_, row)| row.get(column));
        // A column such as the teacher's name says the same all the way down.
        let first = cells().next();
        let varies = rows.len() == 1 || cells().any(|cell| Some(cell) != first);
        varies && 2 * cells().filter(|cell| is_like_a_name(cell)).count() > rows.len()
    };
    let width = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    match (0..width.min(MAX_COLUMNS)).find(holds_names) {
        Some(first) => [first].into_iter().chain(Some(first + 1).filter(holds_names)).collect(),
        None => vec![0],
    }
}

fn is_like_a_name(cell: &str) -> bool {
    cell.len() > 1
        && cell.contains(char::is_alphabetic)
        && !cell.contains(|c: char| c == '@' || c.is_ascii_digit())
}

/// Without the "1." or the dash of a list.
fn unnumbered<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    match words {
        [first, rest @ ..] if !rest.is_empty() && !first.contains(char::is_alphabetic) => rest,
        _ => words,
    }
}
