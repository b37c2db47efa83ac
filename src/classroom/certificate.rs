//! The certificate for finishing the path. It is a web page, which any device prints in any script.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use jiff::civil::Date;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::content::Course;
use crate::explain::phrase::short_date;
use crate::explain::{Locale, Text, say};
use crate::progress::{ProfileName, Progress};

const STYLE: &str = include_str!("../../assets/certificate.css");
const GUIDE: &str = include_str!("../../assets/art/guide-cheering.svg");
const TROPHY: &str = include_str!("../../assets/art/trophy.svg");
const MEDAL: &str = include_str!("../../assets/art/medal.svg");

pub(crate) struct Certificate {
    name: ProfileName,
    date: Date,
    /// The titles of the chapters whose badges were earned.
    badges: Vec<Text>,
}

impl Certificate {
    /// None, until every lesson of the path up to the certificate is finished.
    pub(crate) fn earned(name: &ProfileName, progress: &Progress, date: Date) -> Option<Self> {
        let passed = Course::built_in().certificate_chapters().filter(|it| progress.has_badge(it));
        let badges = passed.map(|chapter| chapter.title.clone()).collect();
        (progress.lessons_left() == 0).then(|| Self { name: name.clone(), date, badges })
    }

    /// A learner with no name gets a line to write it on.
    pub(crate) fn to_html(&self, locale: Locale) -> String {
        let words = |text: Text| locale.render(&text);
        let page = html! {
            (DOCTYPE)
            html lang=(locale.tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (words(say!("certificate"))) }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    main {
                        header { (picture(GUIDE)) h1 { (words(say!("certificate"))) } (picture(TROPHY)) }
                        p.name dir="auto" { @if !self.name.is_unnamed() { (self.name.as_str()) } }
                        p { (words(say!("certificate.text"))) }
                        ul { @for title in &self.badges { li { (picture(MEDAL)) (locale.render(title)) } } }
                        footer { (words(say!("certificate.date", date = short_date(self.date)))) }
                    }
                }
            }
        };
        page.into_string()
    }
}

fn picture(svg: &str) -> Markup {
    html! { img alt="" src={ "data:image/svg+xml;base64," (STANDARD.encode(svg)) }; }
}
