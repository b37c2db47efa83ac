//! What a grid says.

use std::ops::RangeInclusive;

use super::ResultIcon;
use crate::classroom::AssignedItem;
use crate::explain::{MessageId, Text};

pub(in crate::app::screens::teach) struct ColumnHeading<'a> {
    pub title: Text,
    /// How the whole class did, in a word and in a sentence.
    pub figure: Text,
    pub about: Text,
    /// The puzzle to show as a picture.
    pub item: Option<&'a AssignedItem>,
}

pub(in crate::app::screens::teach) struct GridCell {
    pub sign: ResultIcon,
    /// Written beside the sign.
    pub figure: Option<String>,
    pub can_be_pressed: bool,
}

/// Pupils are given by their row.
pub(in crate::app::screens::teach) trait GridContent {
    /// The least width of a column, and the most.
    const WIDTHS: RangeInclusive<f32>;
    /// How many lines a title may take.
    const TITLE_LINES: usize;
    /// What is said in place of a grid with no columns.
    const NONE: MessageId;
    /// What the figures under the titles are.
    const FIGURE: MessageId;

    fn rows(&self) -> usize;
    /// A pupil's name, and the line under it.
    fn row(&self, pupil: usize) -> (&str, Text);
    /// Of the columns.
    fn count(&self) -> usize;
    fn legend(&self) -> Vec<(ResultIcon, Text)>;
    fn advice(&self) -> Text;
    fn heading(&self, column: usize) -> ColumnHeading<'_>;
    fn cell(&self, pupil: usize, column: usize) -> Option<GridCell>;
    /// The cell in words.
    fn describe(&self, pupil: usize, column: usize) -> Text;
}
