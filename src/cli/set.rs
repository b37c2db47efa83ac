//! The lesson or set that an argument names.

use std::path::Path;
use std::sync::Arc;

use super::CliError;
use super::assign::faulty;
use crate::content::{self, Lesson};
use crate::exercise::keys::closest;
use crate::explain::Text;
use crate::link::Link;
use crate::store::{self, Identified};

pub(super) fn proved_file(path: &Path) -> Result<Arc<Lesson>, CliError> {
    let name = path.display().to_string();
    match store::identify(&name, path) {
        Identified::Lesson(lesson) => Ok(lesson),
        found => Err(not_a_lesson(path, found)),
    }
}

fn not_a_lesson(path: &Path, found: Identified) -> CliError {
    let name = path.display();
    CliError::Input(match found {
        Identified::Faulty(why) => return faulty(path, why),
        _ if path.is_dir() => format!("{name} is a folder, not a file"),
        Identified::Assignment(_) | Identified::HandIns => {
            format!("{name} is an assignment or a hand-in, not a lesson or a set")
        }
        _ => format!("{name} is not a lesson or a set"),
    })
}

/// What the window is to open: a file, a link, or the code of an assignment.
pub(super) fn file_or_code(name: &Path) -> Result<Link, CliError> {
    let typed = name.to_string_lossy();
    if !name.exists() && (typed.starts_with('#') || typed.contains("://")) {
        let refuse = |why: Text| {
            CliError::Input(format!("cannot open the link: {}", why.for_the_terminal()))
        };
        return typed.parse().map_err(refuse);
    }
    let code = (!name.exists()).then(|| store::identify_text("", &typed));
    let found = match code {
        Some(Identified::Faulty(why)) => {
            return Err(CliError::Input(format!(
                "cannot open the assignment: {}",
                why.for_the_terminal()
            )));
        }
        None | Some(Identified::Other) => store::identify(&typed, name),
        Some(found) => found,
    };
    match found {
        Identified::Lesson(lesson) => Ok(Link::OwnLesson(lesson)),
        Identified::Assignment(assignment) => Ok(Link::Assignment(assignment)),
        Identified::HandIns if !name.is_dir() => {
            Err(CliError::input("this is a hand-in; `chess-tutor report` reads those"))
        }
        found => Err(not_a_lesson(name, found)),
    }
}

/// A file if there is one of this name, or else the built-in lesson or set with this id.
pub(super) fn file_or_built_in(name: &Path) -> Result<Arc<Lesson>, CliError> {
    let id = name.to_string_lossy();
    if name.is_file() || id.contains(['.', '/', '\\']) {
        return proved_file(name);
    }
    content::built_in(&id).ok_or_else(|| {
        let ids = content::built_in_ids();
        let help = match closest(&id, &ids) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => "a built-in one is named like `castling` or `mate-in-1-2a`".into(),
        };
        CliError::Input(format!("there is no file, lesson or set `{id}`; {help}"))
    })
}
