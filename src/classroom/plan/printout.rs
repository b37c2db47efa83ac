//! A week on paper: the teacher's page, and then the worksheet and its key.

use super::Week;
use crate::classroom::print::{PageFormat, TeachingNotes, Worksheet};
use crate::content::SetDraft;
use crate::explain::{Locale, Text, say};

impl Week {
    /// Works out every answer, so keep it off the drawing thread.
    pub(crate) fn print(&self, format: PageFormat, locale: Locale) -> Result<Worksheet, Text> {
        let title = locale.render(&self.heading());
        let set = SetDraft::new("worksheet".into(), title, self.worksheet.paper_drafts());
        let set = set.lesson().map_err(Text::verbatim)?;
        Worksheet::with_notes(&self.notes(), &set, format, locale).map_err(|why| why.text())
    }

    fn notes(&self) -> TeachingNotes {
        let paragraphs = |written: &[Text]| {
            written.iter().filter(|it| !it.is_empty()).cloned().collect::<Vec<_>>()
        };
        let mut sections = vec![
            (say!("plan-aim"), vec![Text::from(&self.aim)]),
            (say!("plan-teach"), paragraphs(&self.teach)),
            (say!("plan-mistakes"), paragraphs(&self.mistakes)),
        ];
        sections.retain(|(_, paragraphs)| !paragraphs.is_empty());
        sections.push((self.game_heading(), paragraphs(std::slice::from_ref(&self.game_advice))));
        let positions = self.project.paper_drafts();
        let positions = positions.iter().filter_map(|draft| draft.exercise().ok()).collect();
        TeachingNotes { title: self.heading(), sections, positions }
    }
}
