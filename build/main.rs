//! Names the platforms, lists the ids of the catalogue, packs the folders of text, and cuts the fonts
//! down if asked to. It also tells Cargo what `include_dir` reads, which that does not say itself.

#[cfg(feature = "small-fonts")]
mod font_variations;
#[cfg(feature = "small-fonts")]
mod fonts;
mod packs;

use std::path::Path;
use std::{env, fs, io};

use fluent_syntax::ast::Entry;

fn main() -> io::Result<()> {
    let is_web = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    println!(
        "cargo::rustc-check-cfg=cfg(web, desktop, teacher, small_fonts, no_console, dev_checks)"
    );
    println!("cargo::rustc-cfg={}", if is_web { "web" } else { "desktop" });
    if !is_web || env::var_os("CARGO_FEATURE_WEB_TEACHER").is_some() {
        println!("cargo::rustc-cfg=teacher");
    } else if cfg!(feature = "small-fonts") {
        // The teacher's tools hold the whole fonts anyway, to print with.
        println!("cargo::rustc-cfg=small_fonts");
    }
    // In place of `debug_assertions`, which the tests are built without. See `Cargo.toml`.
    if env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
        println!("cargo::rustc-cfg=dev_checks");
    }

    for folder in [
        "assets/art",
        "assets/icons",
        "assets/messages",
        "assets/pieces",
        "assets/translations",
        "lessons",
        "puzzles",
    ] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let output = env::var_os("OUT_DIR").expect("Cargo sets it");
    #[cfg(feature = "small-fonts")]
    fonts::write(Path::new(&output)).map_err(|error| io::Error::other(error.to_string()))?;
    packs::write(Path::new(&output), is_web)?;
    fs::write(Path::new(&output).join("message_ids.rs"), format!("&{:?}", message_ids()?))
}

/// Every `message` and `message.attribute`, in the order that `explain/message_id.rs` searches.
fn message_ids() -> io::Result<Vec<String>> {
    let mut ids = Vec::new();
    for file in fs::read_dir("assets/messages/en")? {
        let path = file?.path();
        let resource = fluent_syntax::parser::parse(fs::read_to_string(&path)?)
            .map_err(|(_, errors)| io::Error::other(format!("{}: {errors:?}", path.display())))?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let name = message.id.name;
            ids.extend(message.attributes.iter().map(|it| format!("{name}.{}", it.id.name)));
            ids.extend(message.value.map(|_| name));
        }
    }
    ids.sort_by_key(|id| id.replace('.', "\0"));
    Ok(ids)
}
