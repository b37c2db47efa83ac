//! A week on paper: the teacher's page, and then the worksheet and its key.

use super::Week;
use crate::classroom::print::{PageFormat, Worksheet};
use crate::content::SetDraft;
use crate::explain::{Locale, Text};

impl Week {
    /// Works out every answer, so keep it off the drawing thread.
    pub(crate) fn print(&self, format: PageFormat, locale: Locale) -> Result<Worksheet, Text> {
        let title = locale.render(&self.heading());
        let set = SetDraft::new("worksheet".into(), title, self.worksheet.drafts());
        let set = set.lesson().map_err(Text::verbatim)?;
        Worksheet::of(&set, format, locale).map_err(|why| why.text())
    }
}
