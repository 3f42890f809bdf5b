//! Asks Cargo about the project, and has it built.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use blitpunk::{Bitmap, Error, Result};
use cargo_metadata::{Message, Metadata, MetadataCommand, Package};

use super::cannot;

const TARGET: &str = "wasm32-unknown-unknown";

/// A profile of its own, so that any project is built small. The blitter is still built for speed.
const SETTINGS: [&str; 8] = [
    "profile.web.inherits='release'",
    "profile.web.opt-level='z'",
    "profile.web.lto=true",
    "profile.web.codegen-units=1",
    // `wasm-bindgen` reads a section that stripping would take away.
    "profile.web.strip=false",
    "profile.web.debug=false",
    "profile.web.package.blitpunk-raster.opt-level=3",
    "target.wasm32-unknown-unknown.rustflags=['-Ctarget-feature=+simd128']",
];

pub(super) struct Project {
    /// Its program's.
    pub(super) name: String,
    pub(super) folder: PathBuf,
}

impl Project {
    /// The package that this folder is in, if it can be built for the web.
    pub(super) fn here(bin: Option<&str>) -> Result<Self> {
        let no_project = |cause: &dyn std::fmt::Display| {
            Error::new(format!("there is no game to build here: {}", cause.to_string().trim()))
                .with_help("run this in a game's folder; `blitpunk new DIR` starts one")
        };
        let platform = ["--filter-platform".to_owned(), TARGET.to_owned()];
        let metadata = MetadataCommand::new().other_options(platform).exec().map_err(|cause| match cause {
            cargo_metadata::Error::CargoMetadata { stderr } => no_project(&stderr.trim_start_matches("error: ")),
            cause => cannot_run("cargo", cause),
        })?;
        let package = metadata.root_package().ok_or_else(|| no_project(&"this is a workspace, and no package"))?;
        if !metadata.packages.iter().any(|package| *package.name == "blitpunk") {
            return Err(no_project(&format_args!("`{}` does not depend on blitpunk", package.name)));
        }
        check_glue(&metadata)?;
        let folder = package.manifest_path.parent().map(PathBuf::from).unwrap_or_default();
        check_target(&folder)?;
        Ok(Project { name: choose_program(package, bin)?, folder })
    }

    /// Gives the path of the WebAssembly module.
    pub(super) fn build(&self) -> Result<PathBuf> {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--profile=web", "--target", TARGET, "--bin", &self.name]);
        cargo.args(SETTINGS.map(|setting| format!("--config={setting}")));
        cargo.arg("--message-format=json-render-diagnostics").current_dir(&self.folder).stderr(Stdio::inherit());
        let built = cargo.output().map_err(|cause| cannot_run("cargo", cause))?;
        let programs = Message::parse_stream(&built.stdout[..]).filter_map(|message| match message {
            Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
            _ => None,
        });
        let module = programs.last().filter(|_| built.status.success());
        module.map(PathBuf::from).ok_or_else(|| Error::new(format!("`{}` did not build for the web", self.name)))
    }

    /// The picture for the loading screen, if the project has its own.
    pub(super) fn logo(&self) -> Result<Option<Vec<u8>>> {
        let path = self.folder.join("logo.png");
        if !path.exists() {
            return Ok(None);
        }
        let png = std::fs::read(&path).map_err(|cause| cannot("read the logo", &path, cause))?;
        Bitmap::from_png(&png).map_err(|cause| cannot("read the logo", &path, cause))?;
        Ok(Some(png))
    }
}

fn cannot_run(program: &str, cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot run `{program}`: {cause}")).with_help("Rust is installed from https://rustup.rs")
}

fn choose_program(package: &Package, wanted: Option<&str>) -> Result<String> {
    let names: Vec<&str> = package.targets.iter().filter(|target| target.is_bin()).map(|bin| &*bin.name).collect();
    match (wanted.or(package.default_run.as_deref()), &names[..]) {
        (Some(name), _) if names.contains(&name) => Ok(name.to_owned()),
        (Some(name), _) => Err(Error::new(format!("there is no program `{name}`")).suggesting(name, names)),
        (None, &[only]) => Ok(only.to_owned()),
        (None, []) => Err(Error::new(format!("`{}` has no `src/main.rs`", package.name))),
        (None, _) => Err(Error::new(format!("`{}` has several programs: {}", package.name, names.join(", ")))
            .with_help("choose one with `--bin NAME`")),
    }
}

/// The JavaScript that this command writes fits only a module made with the very same `wasm-bindgen`.
fn check_glue(metadata: &Metadata) -> Result {
    let ours = wasm_bindgen_shared::version();
    let ours = ours.split(' ').next().unwrap_or_default();
    let theirs = metadata.packages.iter().find(|package| *package.name == "wasm-bindgen");
    match theirs.map(|package| package.version.to_string()).filter(|theirs| theirs != ours) {
        None => Ok(()),
        // `cargo update --precise` would fail, since `js-sys` and `web-sys` have to move along.
        Some(theirs) => {
            Err(Error::new(format!("the project has wasm-bindgen {theirs}, and this command needs {ours}"))
                .with_help(format_args!("run `cargo add wasm-bindgen@={ours} --target {TARGET}`")))
        }
    }
}

fn check_target(folder: &Path) -> Result {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--print=target-libdir", "--target", TARGET]).current_dir(folder);
    let answer = rustc.output().map_err(|cause| cannot_run("rustc", cause))?;
    if Path::new(String::from_utf8_lossy(&answer.stdout).trim_end()).is_dir() {
        return Ok(());
    }
    Err(Error::new("this Rust cannot build for the web").with_help(format_args!("run `rustup target add {TARGET}`")))
}
