//! Makes Cargo notice a file that is added to a game's assets.

fn main() {
    println!("cargo::rerun-if-changed=src");
}
