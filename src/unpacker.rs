//! Unpacks the tutor in a browser while it is downloaded.
//!
//! LZMA makes it a quarter smaller than gzip, which is the best that every browser can unpack by itself.

use lzma_rust2::{Action, LzmaStream};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

const MAX_KILOBYTES_OF_MEMORY: u32 = 64 * 1024;
const PIECE: usize = 64 * 1024;

/// One `.lzma` file that is being unpacked.
#[wasm_bindgen]
pub struct Unpacker(LzmaStream);

#[wasm_bindgen]
impl Unpacker {
    /// Waits for the start of a file.
    pub fn start() -> Self {
        Self(LzmaStream::new_mem_limit(MAX_KILOBYTES_OF_MEMORY, None))
    }

    /// Takes the next bytes of the file, and gives what they unpack to.
    pub fn write(&mut self, packed: &[u8]) -> Result<Vec<u8>, JsError> {
        self.unpack(packed, Action::Run)
    }

    /// Gives the rest, or fails if the file was cut off.
    pub fn finish(mut self) -> Result<Vec<u8>, JsError> {
        let rest = self.unpack(&[], Action::Finish)?;
        if self.0.is_finished() { Ok(rest) } else { Err(JsError::new("the file is cut off")) }
    }

    fn unpack(&mut self, mut packed: &[u8], action: Action) -> Result<Vec<u8>, JsError> {
        let (mut unpacked, mut piece) = (Vec::new(), vec![0; PIECE]);
        loop {
            let step = self.0.process(packed, &mut piece, action)?;
            if step.bytes_consumed == 0 && step.bytes_produced == 0 {
                return Ok(unpacked);
            }
            packed = &packed[step.bytes_consumed..];
            unpacked.extend(&piece[..step.bytes_produced]);
        }
    }
}

fn main() {}
