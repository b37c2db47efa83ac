//! The report as one page, which needs no other file and runs no script.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{ClassMistake, ClassReport, Notice, Pupil, RuleTally, diagram};
use crate::classroom::{AssignedItem, ItemOutcome, ItemTally};
use crate::explain::phrase::short_date;
use crate::explain::{Locale, Text, say};
use crate::progress::ItemNumber;

const STYLE: &str = include_str!("../../../assets/report.css");

/// So many columns fit across a printed page. A wider grid is cut into several.
const ITEM_COLUMNS: usize = 20;
const RULE_COLUMNS: usize = 7;
const MAX_MISTAKES: usize = 9;
const MAX_NAMES: usize = 8;

/// The outcomes of the grid, with signs that tell them apart without colour.
const SIGNS: [(ItemOutcome, &str); 6] = [
    (ItemOutcome::FirstTry, "✓"),
    (ItemOutcome::Solved, "○"),
    (ItemOutcome::Failed, "✗"),
    (ItemOutcome::GaveUp, "?"),
    (ItemOutcome::Unfinished, "…"),
    (ItemOutcome::NotTried, "–"),
];

/// A whole page in the report's style.
pub(crate) fn page(title: &str, locale: Locale, head: Markup, main: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(locale.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
                (head)
            }
            body { main { (main) } }
        }
    };
    page.into_string()
}

/// Nothing, if there are no lines.
pub(crate) fn list(class: &str, locale: Locale, lines: impl Iterator<Item = Text>) -> Markup {
    let mut lines = lines.peekable();
    html! {
        @if lines.peek().is_some() {
            ul class=(class) { @for line in lines { li { (locale.render(&line)) } } }
        }
    }
}

impl ClassReport {
    pub(crate) fn to_html(&self, locale: Locale) -> String {
        page(&self.assignment.spec().title, locale, html! {}, self.to_html_part(locale, None))
    }

    /// The report, to stand among other things on a [`page`].
    /// With the `address` of that page, each cell leads to a replay.
    pub(crate) fn to_html_part(&self, locale: Locale, address: Option<&str>) -> Markup {
        let page = ReportPage { report: self, locale, address };
        let sections = [
            (
                say!("html-missing"),
                list("names", locale, self.not_begun().into_iter().map(Text::from)),
            ),
            (say!("html-notices"), list("notices", locale, self.notices.iter().map(Notice::text))),
            (say!("html-puzzles"), page.item_grid()),
            (say!("html-rules"), page.rule_grid()),
            (say!("html-mistakes"), page.gallery()),
        ];
        html! {
            (diagram::symbols())
            (page.heading())
            @for (heading, body) in sections {
                @if !body.0.is_empty() { section { h2 { (page.words(heading)) } (body) } }
            }
        }
    }
}

struct ReportPage<'a> {
    report: &'a ClassReport,
    locale: Locale,
    address: Option<&'a str>,
}

impl ReportPage<'_> {
    fn words(&self, text: Text) -> String {
        self.locale.render(&text)
    }

    fn heading(&self) -> Markup {
        let (report, spec) = (self.report, self.report.assignment.spec());
        let rules = [
            Some(say!("html-kind")),
            spec.due.map(|due| say!("html-due", day = short_date(due))),
            spec.deal.map(|deal| say!("html-deal", deal = deal, pool = spec.pool())),
            (!spec.rules.hints).then(|| say!("html-no-hints")),
            (!spec.rules.retries).then(|| say!("html-no-retries")),
        ];
        let figures = [
            (self.words(report.finished().in_words()), say!("html-finished")),
            (self.words(report.solved().as_percent()), say!("html-solved")),
            (self.words(report.first_try().as_percent()), say!("html-first-try")),
        ];
        html! {
            header {
                p.rules { (self.words(Text::join(" · ", rules.into_iter().flatten()))) }
                h1 dir="auto" { (spec.title) }
                p.note dir="auto" { (spec.note) }
                ul.figures {
                    @for (figure, label) in figures { li { b { (figure) } (self.words(label)) } }
                }
            }
        }
    }

    fn item_grid(&self) -> Markup {
        let items: Vec<&AssignedItem> = self.report.scored_items().collect();
        html! {
            @if !items.is_empty() && !self.report.pupils.is_empty() {
                ul.legend {
                    @for (outcome, sign) in SIGNS {
                        li { span class=(outcome) { (sign) } (self.words(outcome.label())) }
                    }
                    li { (self.words(say!("html-slips-key"))) }
                }
                (self.contents())
                @for items in items.chunks(ITEM_COLUMNS) { (self.item_table(items)) }
            }
        }
    }

    fn item_table(&self, items: &[&AssignedItem]) -> Markup {
        let head = html! {
            @for label in [say!("grid-solved"), say!("grid-first-try"), say!("html-minutes")] {
                th.total { (self.words(label)) }
            }
            @for item in items { th title=(self.words(item.exercise.in_brief())) { (item.number) } }
        };
        let foot = html! {
            th colspan="4" { (self.words(say!("html-first-try-row"))) }
            @for item in items {
                td { @if let Some(it) = self.report.first_try_at(item.number).percent() { (it) } }
            }
        };
        self.table("items", head, foot, |pupil| {
            html! {
                td { (pupil.score.solved.count) "/" (pupil.score.solved.of) }
                td { (pupil.score.first_try) }
                td { (pupil.seconds().div_ceil(60)) }
                @for item in items { (self.item_cell(pupil, item.number)) }
            }
        })
    }

    fn item_cell(&self, pupil: &Pupil, item: ItemNumber) -> Markup {
        let Some(tally @ ItemTally { outcome, wrong, illegal, hints, trial_moves, .. }) =
            pupil.tally(item)
        else {
            return html! { td {} };
        };
        let sign = SIGNS.iter().find(|(it, _)| *it == outcome).map_or("", |(_, sign)| sign);
        let title = (tally.slips() > 0).then(|| {
            say!("html-slips", wrong = wrong, illegal = illegal, hints = hints, tried = trial_moves)
        });
        let content = html! { (sign) @if tally.slips() > 0 { sub { (tally.slips()) } } };
        html! {
            td class=(outcome) title=[title.map(|title| self.words(title))] {
                @match self.address.filter(|_| outcome != ItemOutcome::NotTried) {
                    Some(address) => a href={ (address) "&pupil=" (pupil.hand_in.pupil) "&item=" (item) } { (content) },
                    None => (content),
                }
            }
        }
    }

    /// Which numbers belong to which lesson or set.
    fn contents(&self) -> Markup {
        let assignment = &self.report.assignment;
        let parts = assignment.items().chunk_by(|one, other| one.part == other.part);
        let line = |items: &[AssignedItem]| {
            let (first, last) =
                (items[0].number.index() + 1, items[0].number.index() + items.len());
            let title = self.words(assignment.spec().parts[items[0].part].heading());
            say!("html-part", first = first, last = last, title = title)
        };
        list("legend", self.locale, parts.map(line))
    }

    fn rule_grid(&self) -> Markup {
        html! {
            @if !self.report.rules.is_empty() { p.key { (self.words(say!("html-rules-key"))) } }
            @for rules in self.report.rules.chunks(RULE_COLUMNS) {
                @let head = html! { @for rule in rules { th { (self.words(rule.title())) } } };
                @let foot = html! {
                    th { (self.words(say!("html-breakers"))) }
                    @for &rule in rules { td { (self.report.breakers(rule)) } }
                };
                (self.table("rules", head, foot, |pupil| html! {
                    @for &rule in rules { (rule_cell(pupil.rule(rule))) }
                }))
            }
        }
    }

    fn table(
        &self,
        class: &str,
        head: Markup,
        foot: Markup,
        cells: impl Fn(&Pupil) -> Markup,
    ) -> Markup {
        html! {
            div.grid { table class=(class) {
                thead { tr { th { (self.words(say!("grid-pupil"))) } (head) } }
                tbody {
                    @for pupil in &self.report.pupils {
                        tr {
                            th scope="row" {
                                bdi { (pupil.label) }
                                @if pupil.score.is_late { " " small { (self.words(say!("grid-late"))) } }
                            }
                            (cells(pupil))
                        }
                    }
                    tr.foot { (foot) }
                }
            } }
        }
    }

    fn gallery(&self) -> Markup {
        let mistakes = &self.report.mistakes;
        html! {
            @if !mistakes.is_empty() {
                div.gallery { @for it in mistakes.iter().take(MAX_MISTAKES) { (self.card(it)) } }
            }
        }
    }

    fn card(&self, mistake: &ClassMistake) -> Markup {
        let ClassMistake { item, goal, answer, is_illegal, pupils, .. } = mistake;
        let task = self.words(say!("html-task", number = item.to_string(), goal = goal));
        let count = self.words(say!("html-count", count = pupils.len(), illegal = *is_illegal));
        html! {
            figure {
                (diagram::board(mistake, &task))
                figcaption {
                    h3 { (self.words(mistake.heading())) }
                    p.task { (task) }
                    p.given {
                        (self.words(say!("report-mistakes.given", answer = answer))) " "
                        span class=(if *is_illegal { "failed" } else { "solved" }) { (count) }
                    }
                    p { (self.words(mistake.why())) }
                    details.who {
                        summary { (self.words(say!("report-mistakes.show-names"))) }
                        @for (nth, &index) in pupils.iter().take(MAX_NAMES).enumerate() {
                            @if nth > 0 { ", " }
                            bdi { (self.report.pupils[index].label) }
                        }
                        @if pupils.len() > MAX_NAMES { ", …" }
                    }
                }
            }
        }
    }
}

fn rule_cell(RuleTally { wrong, right }: RuleTally) -> Markup {
    let class = match (wrong, right) {
        (0, 0) => None,
        (0, _) => Some("first-try"),
        _ if right >= wrong => Some("solved"),
        _ => Some("failed"),
    };
    let counts = [("✗", wrong), ("✓", right)].into_iter().filter(|&(_, count)| count > 0);
    let counts: Vec<_> = counts.map(|(sign, count)| format!("{sign} {count}")).collect();
    html! { td class=[class] { (counts.join("\u{2002}")) } }
}
