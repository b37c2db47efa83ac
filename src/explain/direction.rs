//! Putting a line with Arabic or Hebrew in it into the order in which it is drawn.

use std::ops::Range;

use unicode_bidi::ParagraphBidiInfo;

/// A stretch of a line that is read one way.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct VisualRun {
    /// Counted in characters.
    pub characters: Range<usize>,
    pub is_leftward: bool,
}

/// Whether `c` belongs to a script that is written from right to left.
pub(crate) fn is_leftward(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// From left to right. The line's first letter says which way it runs as a whole.
pub(crate) fn visual_runs(line: &str) -> Vec<VisualRun> {
    let count = |bytes: usize| line[..bytes].chars().count();
    if !line.contains(is_leftward) {
        return vec![VisualRun { characters: 0..count(line.len()), is_leftward: false }];
    }
    let (levels, runs) = ParagraphBidiInfo::new(line, None).visual_runs(0..line.len());
    let run = |bytes: Range<usize>| VisualRun {
        characters: count(bytes.start)..count(bytes.end),
        is_leftward: levels[bytes.start].is_rtl(),
    };
    runs.into_iter().map(run).collect()
}
