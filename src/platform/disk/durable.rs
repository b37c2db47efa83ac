//! Writing a file so that a crash or a power cut leaves either the old one or the new one.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

use crate::platform::Overwrite;

pub(super) fn write(path: &Path, bytes: &[u8], overwrite: Overwrite) -> io::Result<()> {
    // The system takes from these what the user's umask forbids.
    let draft = draft_of(path, 0o666)?;
    if let (true, Ok(old)) = (cfg!(unix), path.metadata()) {
        // Not every drive has permissions.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    commit(draft, path, bytes, overwrite)
}

/// Writes a file that no other user of this computer can read.
pub(crate) fn write_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = draft_of(path, 0o600)?;
    #[cfg(windows)]
    shut_out_other_users(draft.path());
    commit(draft, path, bytes, Overwrite::Yes)
}

/// `.NAME.XXXXXX`, beside the file.
#[cfg_attr(not(unix), expect(unused_variables))]
fn draft_of(path: &Path, mode: u32) -> io::Result<NamedTempFile> {
    let name = path.file_name().ok_or(io::ErrorKind::InvalidFilename)?;
    let prefix = OsString::from_iter([".".as_ref(), name, ".".as_ref()]);
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    Builder::new().prefix(&prefix).make_in(folder_of(path), |draft| options.open(draft))
}

fn commit(draft: NamedTempFile, path: &Path, bytes: &[u8], overwrite: Overwrite) -> io::Result<()> {
    let (mut file, draft) = draft.into_parts();
    file.write_all(bytes)?;
    sync(&file)?;
    drop(file);
    if overwrite == Overwrite::No {
        // Claiming the name settles a race. It comes last, so that it stands empty for only a moment.
        File::create_new(path)?;
    }
    fs::rename(&draft, path).inspect_err(|_| {
        if overwrite == Overwrite::No {
            let _ = fs::remove_file(path);
        }
    })?;
    sync_folder(folder_of(path))
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes the names in a folder last. Only Unix has a way to ask for that.
pub(super) fn sync_folder(path: &Path) -> io::Result<()> {
    if cfg!(unix) { sync(&File::open(path)?) } else { Ok(()) }
}

/// Waits until the file is on its drive, as far as that drive has a way to say so.
pub(super) fn sync(file: &File) -> io::Result<()> {
    let outcome = file.sync_all();
    // On macOS that asks for more than an SMB share will do, and a plain `fsync` is the most there is.
    #[cfg(unix)]
    if outcome.as_ref().is_err_and(is_not_offered) {
        let plain = rustix::fs::fsync(file).map_err(io::Error::from);
        return if plain.as_ref().is_err_and(is_not_offered) { Ok(()) } else { plain };
    }
    outcome
}

#[cfg(unix)]
fn is_not_offered(error: &io::Error) -> bool {
    use rustix::io::Errno;

    let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL];
    Errno::from_io_error(error).is_some_and(|it| refusals.contains(&it))
}

/// A drive that has no permissions, such as a memory stick, keeps the file as it is.
#[cfg(windows)]
fn shut_out_other_users(path: &Path) {
    use std::env::var;
    use std::os::windows::process::CommandExt;

    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    if let (Ok(system), Ok(domain), Ok(user)) =
        (var("SystemRoot"), var("USERDOMAIN"), var("USERNAME"))
    {
        let _ = std::process::Command::new(Path::new(&system).join(r"System32\icacls.exe"))
            .arg(path)
            .args(["/inheritance:r", "/grant:r", &format!(r"{domain}\{user}:F")])
            .creation_flags(CREATE_NO_WINDOW)
            .output();
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_drive_that_offers_no_syncing_is_no_failure_but_a_faulty_one_is() {
        let device = File::open("/dev/null").unwrap();
        assert!(device.sync_all().is_err());
        assert!(sync(&device).is_ok());
        assert!(![Errno::IO, Errno::NOSPC].iter().any(|&it| is_not_offered(&it.into())));
    }

    #[test]
    fn a_file_keeps_its_permissions_unless_it_is_private_and_no_draft_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("marks.csv");
        let mode = || path.metadata().unwrap().permissions().mode() & 0o777;
        write(&path, b"one", Overwrite::No).unwrap();
        fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
        write(&path, b"two", Overwrite::Yes).unwrap();
        let refusal = write(&path, b"three", Overwrite::No).unwrap_err();
        assert_eq!(refusal.kind(), io::ErrorKind::AlreadyExists);
        assert_eq!((mode(), fs::read(&path).unwrap()), (0o640, b"two".to_vec()));
        write_private(&path, b"key").unwrap();
        assert_eq!((mode(), folder.path().read_dir().unwrap().count()), (0o600, 1));
    }
}
