//! Tells the `blitpunk` command where this crate's source is, which it carries for `blitpunk new`, and tells
//! the crate whether this is a new project's debug build.

fn main() -> Result<(), std::env::VarError> {
    let folder = std::env::var("CARGO_MANIFEST_DIR")?;
    println!("cargo::metadata=folder={folder}");
    // By its whole path, so that this runs again if the folder moves.
    println!("cargo::rerun-if-changed={folder}/build.rs");

    println!("cargo::rustc-check-cfg=cfg(lean_debug_build)");
    if std::env::var_os("CARGO_CFG_BLITPUNK_LEAN").is_some() && std::env::var("PROFILE")? == "debug" {
        println!("cargo::rustc-cfg=lean_debug_build");
    }
    Ok(())
}
