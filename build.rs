//! `include_dir` does not tell Cargo what it read, so a changed lesson would not be rebuilt.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=puzzles");
}
