//! A term as a table on a page.

use maud::{Markup, html};

use super::Term;
use crate::classroom::report::WorkStage;
use crate::explain::{Locale, say};

impl Term {
    pub(crate) fn to_html(&self, locale: Locale) -> Markup {
        let columns =
            self.columns().into_iter().map(|index| (index, &self.class.all_given()[index]));
        html! {
            section {
                h1 { (locale.render(&say!("class-term"))) }
                p.key { (locale.render(&say!("term-key"))) }
                div.grid { table.rules {
                    thead { tr {
                        th { (locale.render(&say!("grid-pupil"))) }
                        @for (_, given) in columns.clone() { th { bdi { (given.title()) } } }
                    } }
                    tbody {
                        @for pupil in &self.pupils {
                            tr {
                                th scope="row" { bdi { (pupil.member.label) } }
                                @for (index, _) in columns.clone() {
                                    @match pupil.results[index].as_ref().map(|it| it.score) {
                                        None => td {},
                                        Some(score) if score.stage == WorkStage::NotBegun => td.not-tried { "–" },
                                        Some(score) => td class=(score.outcome()) {
                                            (score.solved.count) "/" (score.solved.of)
                                            @if score.stage == WorkStage::Begun { " …" }
                                        },
                                    }
                                }
                            }
                        }
                        tr.foot {
                            th { (locale.render(&say!("stage-finished"))) }
                            @for (index, _) in columns.clone() { td { (locale.render(&self.finished(index).in_words())) } }
                        }
                    }
                } }
            }
        }
    }
}
