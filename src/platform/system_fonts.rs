//! The fonts of this computer, for characters that the built-in ones lack.

use std::sync::{LazyLock, Mutex};

use fontdb::{Database, Style, Weight};

use super::locked;

static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// Those that have been read. A PDF borrows them for as long as the program runs.
static READ: Mutex<Vec<(fontdb::ID, &[u8])>> = Mutex::new(Vec::new());

/// The file of a font that has `c`, and the font's place in that file. A plain sans serif comes first.
pub(crate) fn font_with(c: char) -> Option<(&'static [u8], u32)> {
    let mut faces: Vec<_> = INSTALLED.faces().collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        (
            face.style != Style::Normal,
            face.weight.0.abs_diff(Weight::NORMAL.0),
            !name.contains("Sans"),
            name,
        )
    });
    let has_it = |data: &[u8], index| {
        let face = rustybuzz::ttf_parser::Face::parse(data, index).ok()?;
        face.glyph_index(c).filter(|_| face.is_outline_embedding_allowed())
    };
    let face =
        faces.into_iter().find(|it| INSTALLED.with_face_data(it.id, has_it).flatten().is_some())?;
    let read = &mut *locked(&READ);
    if !read.iter().any(|it| it.0 == face.id) {
        read.push((face.id, INSTALLED.with_face_data(face.id, |data, _| data.to_vec().leak())?));
    }
    read.iter().find(|it| it.0 == face.id).map(|it| (it.1, face.index))
}
