//! The browser build. It is read once, at the start, so no request ever names a file on the disk.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{env, fs};

use flate2::Compression;
use flate2::read::GzEncoder;
use hyper::HeaderMap;
use hyper::body::Bytes;
use hyper::header::{ACCEPT_ENCODING, CONTENT_ENCODING, HeaderValue, VARY};

use super::StartError;
use super::reply::{self, ETag, HttpReply};
use crate::explain::{Text, say};

const INDEX: &str = "index.html";
/// It is not served: the teacher of a live class has the window.
const TEACHERS_BUILD: &str = "teach";

/// The only kinds of file that are served: ending, media type, and whether gzip shrinks it.
const KINDS: [(&str, &str, bool); 13] = [
    ("html", reply::HTML, true),
    ("js", reply::SCRIPT, true),
    ("css", "text/css; charset=utf-8", true),
    ("txt", reply::TEXT, true),
    ("json", reply::JSON, true),
    ("webmanifest", "application/manifest+json", true),
    ("wasm", "application/wasm", true),
    ("svg", "image/svg+xml", true),
    ("png", "image/png", false),
    ("ico", "image/x-icon", false),
    ("ttf", "font/ttf", true),
    ("gz", "application/gzip", false),
    ("lzma", "application/x-lzma", false),
];

pub(super) enum Site {
    /// Each file by its path, without the first slash.
    Built(HashMap<String, Asset>),
    /// With the folder that was named for it, if one was.
    Missing(Option<PathBuf>),
}

pub(super) struct Asset {
    media: &'static str,
    caching: &'static str,
    tag: ETag,
    plain: Bytes,
    gzipped: Option<Bytes>,
}

impl Site {
    /// A folder that is named, by `web` or the environment, is the only one that is tried.
    pub(super) fn find(web: Option<PathBuf>, class_folder: &Path) -> Result<Self, StartError> {
        let set = env::var_os("CHESS_TUTOR_WEB").filter(|it| !it.is_empty());
        let named = web.or(set.map(PathBuf::from));
        let places = named.clone().map_or_else(usual_places, |named| vec![named]);
        let Some(folder) = places.into_iter().find(|it| it.join(INDEX).is_file()) else {
            return Ok(Self::Missing(named));
        };
        if let (Ok(class), Ok(build)) = (class_folder.canonicalize(), folder.canonicalize())
            && class.starts_with(build)
        {
            return Err(StartError::FolderInBuild(class_folder.to_owned()));
        }
        let mut files = HashMap::new();
        read_into(&mut files, &folder, "").map_err(|error| StartError::File(folder, error))?;
        let asset = |path: &String| Some((path.clone(), Asset::new(path, &files)?));
        Ok(Self::Built(files.keys().filter_map(asset).collect()))
    }

    pub(super) fn asset(&self, path: &str) -> Option<&Asset> {
        let Self::Built(assets) = self else { return None };
        assets.get(if path.is_empty() { INDEX } else { path })
    }

    pub(super) fn advice(&self) -> Option<Text> {
        let Self::Missing(named) = self else { return None };
        Some(named.as_ref().map_or_else(
            || say!("serve-no-build"),
            |path| say!("serve-no-build.named", path = path),
        ))
    }
}

/// Beside the program, as in a release package; one folder up, as in Cargo's `target`; and where
/// a macOS app keeps its files.
fn usual_places() -> Vec<PathBuf> {
    let program = env::current_exe().and_then(fs::canonicalize).unwrap_or_default();
    let Some(folder) = program.parent() else { return Vec::new() };
    ["web", "../web", "../Resources/web"].map(|place| folder.join(place)).into()
}

/// Leaves out what is hidden, and follows no link.
fn read_into(files: &mut HashMap<String, Bytes>, folder: &Path, prefix: &str) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        let (name, file_type) = (entry.file_name(), entry.file_type()?);
        let Some(name) = name.to_str().filter(|name| !name.starts_with('.')) else { continue };
        if file_type.is_dir() && name != TEACHERS_BUILD {
            read_into(files, &entry.path(), &format!("{prefix}{name}/"))?;
        } else if file_type.is_file() && kind_of(name).is_some() {
            files.insert(format!("{prefix}{name}"), fs::read(entry.path())?.into());
        }
    }
    Ok(())
}

fn kind_of(name: &str) -> Option<(&'static str, &'static str, bool)> {
    let (_, ending) = name.rsplit_once('.')?;
    KINDS.into_iter().find(|kind| kind.0 == ending)
}

impl Asset {
    fn new(path: &str, files: &HashMap<String, Bytes>) -> Option<Self> {
        let (_, media, shrinks) = kind_of(path)?;
        let (plain, ready) = if path == INDEX {
            // This is how the app knows that its host has a class.
            let page = String::from_utf8_lossy(&files[path]);
            (page.replace("data-host=\"static\"", "data-host=\"class\"").into(), None)
        } else {
            (files[path].clone(), files.get(&format!("{path}.gz")).cloned())
        };
        let gzipped = ready.or_else(|| shrinks.then(|| gzip(&plain))?);
        // Such a folder is named after what it holds, so its files never change.
        let is_final = path.starts_with("app-") && path.contains('/');
        let caching = if is_final { "public, max-age=31536000, immutable" } else { "no-cache" };
        Some(Self { media, caching, tag: ETag::of(&plain), plain, gzipped })
    }

    pub(super) fn reply(&self, request: &HeaderMap) -> HttpReply {
        let gzipped = self.gzipped.as_ref().filter(|_| accepts_gzip(request));
        let mut reply = reply::ok(self.media, gzipped.unwrap_or(&self.plain).clone());
        reply::cache(&mut reply, self.caching);
        if self.gzipped.is_some() {
            reply.headers_mut().insert(VARY, HeaderValue::from_static("accept-encoding"));
        }
        if gzipped.is_some() {
            reply.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        self.tag.unless_known(reply, request)
    }
}

fn gzip(plain: &[u8]) -> Option<Bytes> {
    let mut gzipped = Vec::new();
    GzEncoder::new(plain, Compression::default()).read_to_end(&mut gzipped).ok()?;
    Some(gzipped.into())
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    reply::listed(request, ACCEPT_ENCODING).any(|offer| {
        let (coding, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|it| it.parse::<f32>().ok());
        coding.trim().eq_ignore_ascii_case("gzip") && weight != Some(0.0)
    })
}
