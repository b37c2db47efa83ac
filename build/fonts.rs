//! Cuts the fonts down for the browser, where every byte is downloaded.
//!
//! The program holds `first-NAME.ttf`, with the letters of its own languages. Once it runs it fetches
//! `NAME.ttf`, which has every character of the original.

use std::error::Error;
use std::fs;
use std::path::Path;

use skera::{DEFAULT_DROP_TABLES, DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags};
use skrifa::raw::collections::IntSet;
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::char::is_combining_mark;

use crate::font_variations::without_unused_styles;

pub fn write(folder: &Path) -> Result<(), Box<dyn Error>> {
    let inter = FontRef::new(damascene_fonts_inter::INTER_VARIABLE)?;
    let dejavu = FontRef::new(dejavu::sans::regular())?;

    // DejaVu draws only what Inter lacks, and whatever is attached to that.
    let in_inter = inter.charmap();
    let is_needed = |it| in_inter.map(it).is_none() || is_combining_mark(it) || helps_shaping(it);

    let all: fn(char) -> bool = |_| true;
    for (prefix, is_kept) in [("", all), ("first-", is_needed_at_once)] {
        let small_inter = without_unused_styles(&FontRef::new(&subset(&inter, is_kept)?)?)?;
        fs::write(folder.join(format!("{prefix}inter.ttf")), small_inter)?;
        let small_dejavu = subset(&dejavu, |it| is_kept(it) && is_needed(it))?;
        fs::write(folder.join(format!("{prefix}dejavu.ttf")), small_dejavu)?;
    }
    Ok(())
}

/// Western and Russian letters, punctuation and figurines. Until the rest come, the browser draws them.
fn is_needed_at_once(character: char) -> bool {
    matches!(
        character,
        ' '..='ÿ' | 'Œ' | 'œ' | 'Ё' | 'А'..='я' | 'ё' | '‐'..='…' | '\u{202f}' | '→' | '−' | '♔'..='♟'
    )
}

/// The space, the joiners, and the dotted circle that carries a stray mark.
fn helps_shaping(character: char) -> bool {
    matches!(character, ' ' | '\u{200c}' | '\u{200d}' | '\u{25cc}')
}

/// This also drops the names of glyphs, and the OpenType features that must be asked for.
fn subset(font: &FontRef, is_kept: impl Fn(char) -> bool) -> Result<Vec<u8>, Box<dyn Error>> {
    let codes = font.charmap().mappings().map(|(code, _)| code);
    let characters = codes.filter(|&code| char::from_u32(code).is_some_and(&is_kept)).collect();
    let (more_glyphs, scripts) = (IntSet::empty(), IntSet::all());
    // The names include the font's copyright and licence.
    let (names, name_languages) = (IntSet::all(), IntSet::all());
    let plan = Plan::new(
        &more_glyphs,
        &characters,
        font,
        SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &scripts,
        &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        &names,
        &name_languages,
    );
    Ok(skera::subset_font(font, &plan)?)
}
