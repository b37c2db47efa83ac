//! The two hidden files of a class's folder: its code and key, and the lock of its one server.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::StartError;
use crate::classroom::live::ClassCode;
use crate::platform::{unguessable, write_private};
use crate::progress::Secret;
use crate::store::KEYS_FILE;

const LOCK_FILE: &str = ".chess-tutor-class.lock";
const FORMAT: u32 = 1;
const MAX_EARLIER_CODES: usize = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct ClassKeys {
    format: u32,
    pub code: ClassCode,
    /// The teacher's.
    pub key: Secret,
    /// Under these, the work of pupils who had joined is still taken.
    #[serde(default, rename = "earlier-codes", skip_serializing_if = "Vec::is_empty")]
    earlier_codes: Vec<ClassCode>,
}

impl ClassKeys {
    /// Those that the folder has had before, or else new ones.
    pub(super) fn of(folder: &Path) -> Result<Self, StartError> {
        let path = folder.join(KEYS_FILE);
        match fs::read(&path) {
            Ok(bytes) => {
                let keys = toml::from_slice::<Self>(&bytes).ok();
                keys.filter(|keys| keys.format == FORMAT).ok_or(StartError::BadKeys(path))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Self::draw(folder),
            Err(error) => Err(StartError::File(path, error)),
        }
    }

    pub(super) fn draw(folder: &Path) -> Result<Self, StartError> {
        let (code, key) = (ClassCode::drawn_from(unguessable()), Secret(unguessable()));
        let path = folder.join(KEYS_FILE);
        let old = fs::read(&path).ok().and_then(|bytes| toml::from_slice::<Self>(&bytes).ok());
        let earlier_codes =
            old.into_iter().flat_map(|old| [vec![old.code], old.earlier_codes].concat());
        let keys = Self {
            format: FORMAT,
            code,
            key,
            earlier_codes: earlier_codes.take(MAX_EARLIER_CODES).collect(),
        };
        let text = toml::to_string(&keys).expect("keys are plain data");
        write_private(&path, text.as_bytes()).map_err(|error| StartError::File(path, error))?;
        Ok(keys)
    }

    pub(super) fn is_code(&self, code: &ClassCode) -> bool {
        is_same(&code.to_string(), &self.code.to_string())
    }

    pub(super) fn was_code(&self, code: &ClassCode) -> bool {
        self.earlier_codes.contains(code)
    }

    pub(super) fn is_key(&self, key: &str) -> bool {
        is_same(key, &String::from(self.key))
    }
}

/// Takes the same time however much of a guess is right.
fn is_same(guess: &str, truth: &str) -> bool {
    let pairs = Sha256::digest(guess).into_iter().zip(Sha256::digest(truth));
    pairs.fold(0, |difference, (one, other)| difference | (one ^ other)) == 0
}

/// Keeps a second server out of the folder. The system lets go of it however the process ends.
pub(super) struct FolderLock(File);

impl FolderLock {
    pub(super) fn take(folder: &Path) -> Result<Self, StartError> {
        let path = folder.join(LOCK_FILE);
        let file = File::options().create(true).write(true).truncate(false).open(&path);
        let file = file.map_err(|error| StartError::File(path, error))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(StartError::FolderTaken(folder.to_owned())),
            // Some network drives have no locks.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self(file)),
        }
    }
}

impl Drop for FolderLock {
    /// Closing is not enough while a child process that is just starting shares the file.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}
