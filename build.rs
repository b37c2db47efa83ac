//! Names the two platforms, and tells Cargo what `include_dir` reads, which it does not say itself.

fn main() {
    let is_web = std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    println!("cargo::rustc-check-cfg=cfg(web, desktop)");
    println!("cargo::rustc-cfg={}", if is_web { "web" } else { "desktop" });

    for folder in ["assets/icons", "assets/messages", "assets/pieces", "lessons", "puzzles"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
