//! The tests open thousands of windows, and need not draw the same artwork anew for each.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use egui::load::{BytesPoll, ImageLoadResult, ImageLoader, ImagePoll};
use egui::{ColorImage, Context, SizeHint};
use egui_extras::image::load_svg_bytes_with_size;

use crate::platform::locked;

type Pictures = HashMap<(String, SizeHint), Arc<ColorImage>>;

static DRAWN: LazyLock<Mutex<Pictures>> = LazyLock::new(Mutex::default);

pub struct PictureCache;

impl ImageLoader for PictureCache {
    fn id(&self) -> &str {
        egui::generate_loader_id!(PictureCache)
    }

    fn load(&self, ctx: &Context, uri: &str, size: SizeHint) -> ImageLoadResult {
        let key = (uri.to_owned(), size);
        if let Some(image) = locked(&DRAWN).get(&key) {
            return Ok(ImagePoll::Ready { image: Arc::clone(image) });
        }
        let BytesPoll::Ready { bytes, .. } = ctx.try_load_bytes(uri)? else {
            panic!("{uri} is not built in");
        };
        let image = load_svg_bytes_with_size(&bytes, size, &Default::default());
        let image = Arc::new(image.unwrap_or_else(|error| panic!("{uri}: {error}")));
        locked(&DRAWN).insert(key, Arc::clone(&image));
        Ok(ImagePoll::Ready { image })
    }

    fn forget(&self, _: &str) {}

    fn forget_all(&self) {}

    fn byte_size(&self) -> usize {
        0
    }
}
