//! The classes that pupils have joined on this device.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Cause, Overwrite, Store, medium, read_text, write_whole};
use crate::classroom::live::Seat;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Written {
    format: u32,
    #[serde(flatten)]
    seat: Seat,
}

impl Store {
    /// Those that cannot be read are left alone.
    pub(crate) fn seats(&self) -> Vec<Seat> {
        let read = |path: PathBuf| {
            let Written { format, seat } = toml::from_str(&read_text(&path).ok()?).ok()?;
            (format == FORMAT).then_some(seat)
        };
        medium::entries(&self.seats_folder()).into_iter().flatten().filter_map(read).collect()
    }

    /// Each has a file of its own, so that two tabs cannot write over each other's.
    pub(crate) fn keep_seat(&self, seat: &Seat) -> Result<(), Cause> {
        let written = Written { format: FORMAT, seat: seat.clone() };
        let text = toml::to_string(&written).expect("a seat is plain text");
        let folder = self.seats_folder();
        medium::make_folder(&folder)?;
        let path = folder.join(format!("{}.toml", seat.secret.pupil()));
        Ok(write_whole(&path, text.as_bytes(), Overwrite::Yes)?)
    }

    fn seats_folder(&self) -> PathBuf {
        self.folder.join("seats")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_is_kept_as_in_the_sample() {
        let sample = include_str!("../../tests/samples/seat-1.toml");
        let home = tempfile::tempdir().unwrap();
        let (store, seat) =
            (Store::open(home.path()), toml::from_str::<Written>(sample).unwrap().seat);
        store.keep_seat(&seat).unwrap();
        assert_eq!(store.seats(), [seat]);
        let file = medium::entries(&store.seats_folder()).unwrap().remove(0);
        assert_eq!(read_text(&file).unwrap(), sample);
    }
}
