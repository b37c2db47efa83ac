//! Inter, with DejaVu behind it for figurines and further scripts.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{Context, FontData, FontDefinitions, FontFamily, FontTweak};

use super::theme::bold;

#[cfg(not(small_fonts))]
pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(definitions(damascene_fonts_inter::INTER_VARIABLE, dejavu::sans::regular()));
}

/// The pupils' page starts with a part of each font, and fetches the whole. See `build/fonts.rs`.
#[cfg(small_fonts)]
pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(definitions(
        include_bytes!(concat!(env!("OUT_DIR"), "/first-inter.ttf")),
        include_bytes!(concat!(env!("OUT_DIR"), "/first-dejavu.ttf")),
    ));
    let ctx = ctx.clone();
    wasm_bindgen_futures::spawn_local(async move {
        let inter = super::browser::download_font("inter").await;
        let dejavu = super::browser::download_font("dejavu").await;
        ctx.set_fonts(definitions(inter.leak(), dejavu.leak()));
        ctx.request_repaint();
    });
}

fn definitions(inter: &'static [u8], dejavu: &'static [u8]) -> FontDefinitions {
    // The small Inter has no weight below 400, and no other axis.
    let inter = |weight: f32| {
        let tweak =
            FontTweak { coords: VariationCoords::new([("wght", weight)]), ..FontTweak::default() };
        FontData::from_static(inter).tweak(tweak)
    };
    // Only the faults of a lesson file use it, which is not worth 200 kB of every download.
    let mono =
        if cfg!(web) { inter(400.0) } else { FontData::from_static(dejavu::sans_mono::regular()) };
    let faces = [
        ("regular", inter(410.0)),
        ("bold", inter(640.0)),
        ("fallback", FontData::from_static(dejavu)),
        ("mono", mono),
    ];
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.extend(faces.map(|(name, data)| (name.to_owned(), Arc::new(data))));
    for (family, face) in [
        (FontFamily::Proportional, "regular"),
        (bold(0.0).family, "bold"),
        (FontFamily::Monospace, "mono"),
    ] {
        fonts.families.insert(family, vec![face.to_owned(), "fallback".to_owned()]);
    }
    fonts
}
