//! The fuzzer's seeds, and the inputs with which it once found a fault, in a folder for each target.

use std::fs;
use std::path::Path;

use chess_tutor::bench_support::fuzz;

#[test]
fn no_input_that_once_broke_a_reader_breaks_it_again() {
    let inputs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/fuzzed");
    for (name, target) in fuzz::TARGETS {
        for file in fs::read_dir(inputs.join(name)).unwrap().map(Result::unwrap) {
            println!("{}", file.path().display());
            target(&fs::read(file.path()).unwrap());
        }
    }
}
