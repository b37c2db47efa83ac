//! Whatever a teacher drops or pastes goes into a class, and is saved there at once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::class_folder::{TakenIn, given_path};
use super::identify::extension;
use super::{ClassFolder, ClassLibrary, Identified, Unidentified, file_name, read_class_text};
use crate::classroom::class::ClassBackup;
use crate::classroom::report::Notice;
use crate::classroom::{ClassList, HandIn, Submissions, documents_in};
use crate::explain::{Text, say};
use crate::platform::Files;
use crate::progress::AssignmentId;

/// So many of the files that were left out are named.
const MAX_REASONS: usize = 5;
/// The class code and the teacher's key. A folder that has been served has this file.
pub(crate) const KEYS_FILE: &str = ".chess-tutor-class.toml";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum IntakeSource {
    /// Hand-ins and assignments, folders of them, a class's folder or backup, or a class list.
    Files(Vec<PathBuf>),
    Pasted(String),
}

/// Where what was taken in went.
pub(crate) struct Intake {
    pub folder: Arc<ClassFolder>,
    /// The assignment that its hand-ins are for, if that is only one.
    pub assignment: Option<AssignmentId>,
    pub news: Text,
}

impl Intake {
    fn of(folder: Arc<ClassFolder>, news: Text) -> Self {
        Self { folder, assignment: None, news }
    }
}

impl ClassLibrary {
    /// Work goes to the class that was given its assignment, and anything else to the `current` one.
    pub(crate) fn take_in(
        &self,
        source: IntakeSource,
        current: Option<&Path>,
    ) -> Result<Intake, Text> {
        let (files, mut found) = (&*self.platform.files, Submissions::default());
        let paths = match source {
            IntakeSource::Pasted(text)
                if found.add_text(&say!("intake-pasted").english(), &text) =>
            {
                Vec::new()
            }
            IntakeSource::Pasted(_) => return Err(say!("intake-no-code")),
            IntakeSource::Files(paths) => paths,
        };
        if let [path] = &paths[..]
            && let Some(class) = self.whole_class(path)
        {
            return class.map(|folder| Intake::of(folder, say!("intake-class-opened")));
        }
        let (lists, others): (Vec<_>, Vec<_>) =
            paths.iter().partition(|it| is_class_list(files, it, paths.len() == 1));
        let list = lists.last().map(|path| read_class_list(files, path)).transpose()?;
        others.iter().for_each(|path| gather(files, path, &mut found));
        let mut intake = match (others.is_empty(), &list) {
            (true, Some(_)) => Intake::of(self.open_or_any(current)?, Text::default()),
            _ => self.take_submissions(found, current)?,
        };
        if let Some(list) = list {
            intake.news = Text::paragraph([intake.news, intake.folder.add_pupils(&list)?]);
        }
        Ok(intake)
    }

    fn whole_class(&self, path: &Path) -> Option<Result<Arc<ClassFolder>, Text>> {
        let (storage, files) = (&*self.store.storage, &*self.platform.files);
        if files.is_folder(path) {
            let is_a_class =
                ClassFolder::is_at(storage, path) || storage.is_file(&path.join(KEYS_FILE));
            return is_a_class.then(|| self.link(path));
        }
        let text = files.read_text(path).ok().filter(|text| ClassBackup::is_in(text))?;
        let backup = ClassBackup::read(&text)
            .map_err(|it| Text::join(": ", [file_name(path).into(), it.text()]));
        Some(backup.and_then(|backup| self.restore(backup)))
    }

    fn take_submissions(&self, found: Submissions, current: Option<&Path>) -> Result<Intake, Text> {
        let left_out: Vec<_> = found.notices().iter().take(MAX_REASONS).map(Notice::text).collect();
        let more = found.notices().len() - left_out.len();
        let assignments = found.assignments().to_vec();
        let mut batches: BTreeMap<_, Vec<HandIn>> =
            assignments.iter().map(|it| (it.id(), Vec::new())).collect();
        for hand_in in found.into_hand_ins() {
            batches.entry(hand_in.assignment).or_default().push(hand_in);
        }
        let listed: Vec<_> = self.listings().into_iter().map(|it| it.path).collect();
        let (only, mut total, mut folders) = (
            batches.keys().next().copied().filter(|_| batches.len() == 1),
            TakenIn::default(),
            Vec::new(),
        );
        for (id, hand_ins) in batches {
            let mut classes = current.into_iter().chain(listed.iter().map(PathBuf::as_path));
            let home = classes.find(|class| self.store.storage.is_file(&given_path(class, id)));
            let folder = self.open_or_any(home.or(current))?;
            let TakenIn { new, known } = folder.take_in(hand_ins)?;
            (total.new, total.known) = (total.new + new, total.known + known);
            let assignment = assignments.iter().find(|it| it.id() == id).cloned();
            if let Some(assignment) = assignment.or_else(|| self.store.kept_assignment(id)) {
                folder.take_assignment(&assignment)?;
            }
            folders.push(folder);
        }
        folders.sort_by_key(|it| (Some(it.path()) != current, it.path().to_owned()));
        folders.dedup_by(|one, other| one.path() == other.path());
        let Some(folder) = folders.first().cloned() else {
            return Err(Text::join("\n", [say!("intake-nothing")].into_iter().chain(left_out)));
        };
        let added = match total {
            TakenIn { new: 0, known: 0 } => say!("intake-no-hand-ins"),
            TakenIn { new, .. } => say!("intake-added", count = new),
        };
        let elsewhere = folders[1..].iter().map(|it| say!("intake-elsewhere", class = it.name()));
        let lines = [added].into_iter().chain(elsewhere).chain(left_out);
        let news = Text::join(
            "\n",
            lines.chain((more > 0).then(|| say!("intake-more-left-out", count = more))),
        );
        Ok(Intake {
            assignment: only.filter(|&id| folder.class().given(id).is_some()),
            folder,
            news,
        })
    }
}

/// A spreadsheet, or a text file that comes alone and holds no code.
fn is_class_list(files: &dyn Files, path: &Path, is_alone: bool) -> bool {
    let name = file_name(path);
    match extension(&name).as_str() {
        "txt" => is_alone && files.read_text(path).is_ok_and(|text| documents_in(&text).is_empty()),
        "json" | "toml" => false,
        _ => matches!(Unidentified::read(files, &name, path).identify(), Identified::Table),
    }
}

pub(crate) fn read_class_list(files: &dyn Files, path: &Path) -> Result<ClassList, Text> {
    let text = read_class_text(files, path).map_err(|error| error.text())?;
    if ClassBackup::is_in(&text) || !documents_in(&text).is_empty() {
        return Err(say!("intake-not-a-class", name = file_name(path)));
    }
    ClassList::read(&text).map_err(|fault| Text::join(": ", [file_name(path).into(), fault.text()]))
}

fn gather(files: &dyn Files, path: &Path, found: &mut Submissions) {
    #[cfg(desktop)]
    if files.is_folder(path) {
        return super::collect(path, &[], found);
    }
    // A file goes by its name alone, as it would inside a folder.
    let source = file_name(path);
    let why = match files.read_text(path) {
        Ok(text) if ClassBackup::is_in(&text) => say!("intake-backup-alone"),
        Ok(text) if found.add_text(&source, &text) => return,
        Ok(_) => say!("fault-not-ours"),
        Err(error) => error.text().with_full_stop(),
    };
    found.note(Notice::Unreadable { source, why });
}
