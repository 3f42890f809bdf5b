//! The files of a page, and the folder and the archive that they go into.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use blitpunk::Result;
use wasm_bindgen_cli_support::Bindgen;
use xxhash_rust::xxh3::Xxh3Default;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::cannot;

pub(super) const FRONT_PAGE: &str = "index.html";
/// All else is in a folder named for its hash, so that no cache can mix the files of two builds.
const BUILD_PREFIX: &str = "build-";
const MODULE: &str = "game.wasm";

/// Each file by its path.
pub(super) struct Site(pub(super) BTreeMap<String, Vec<u8>>);

impl Site {
    pub(super) fn new(title: &str, module: &Path, logo: Option<Vec<u8>>) -> Result<Self> {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).out_name("game").remove_name_section(true).remove_producers_section(true);
        let bound = bindgen.web(true).and_then(Bindgen::generate_output);
        let mut bound = bound.map_err(|cause| cannot("bind it to JavaScript", module, format_args!("{cause:#}")))?;
        let mut scripts = vec![("game.js".to_owned(), bound.js().to_owned())];
        scripts.extend(bound.local_modules().iter().map(|(path, text)| (format!("snippets/{path}"), text.clone())));
        for (package, texts) in bound.snippets() {
            let inline = texts.iter().enumerate();
            scripts.extend(inline.map(|(index, text)| (format!("snippets/{package}/inline{index}.js"), text.clone())));
        }
        Ok(Site::around(title, bound.wasm_mut().emit_wasm(), scripts, logo))
    }

    pub(super) fn around(title: &str, module: Vec<u8>, scripts: Vec<(String, String)>, logo: Option<Vec<u8>>) -> Self {
        let module_size = module.len().to_string();
        let mut files: BTreeMap<_, _> = scripts.into_iter().map(|(path, text)| (path, text.into_bytes())).collect();
        files.insert(MODULE.to_owned(), module);
        files.insert("loader.js".to_owned(), include_bytes!("loader.js").into());
        files.insert("logo.png".to_owned(), logo.unwrap_or_else(|| include_bytes!("logo.png").into()));
        let mut hasher = Xxh3Default::new();
        files.values().for_each(|bytes| hasher.update(bytes));
        let build = format!("{BUILD_PREFIX}{:016x}", hasher.digest());
        let page = include_str!("index.html").replace("{build}", &build).replace("{size}", &module_size);
        let page = page.replace("{title}", &html_escape::encode_text(title));
        let files = files.into_iter().map(|(path, bytes)| (format!("{build}/{path}"), bytes));
        Site(files.chain([(FRONT_PAGE.to_owned(), page.into_bytes())]).collect())
    }

    /// Takes the place of an earlier build in this folder, and leaves whatever else is there.
    pub(super) fn write(&self, folder: &Path) -> Result {
        let is_build = |name: &str| {
            name.strip_prefix(BUILD_PREFIX)
                .is_some_and(|hash| hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok())
        };
        let write = || {
            fs::create_dir_all(folder)?;
            for entry in fs::read_dir(folder)? {
                let entry = entry?;
                if entry.file_name().to_str().is_some_and(is_build) {
                    fs::remove_dir_all(entry.path())?;
                }
            }
            self.0.iter().try_for_each(|(name, bytes)| {
                let path = folder.join(name);
                path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes))
            })
        };
        write().map_err(|cause: io::Error| cannot("write the page", folder, cause))
    }

    /// itch.io wants the front page at the top of the archive.
    pub(super) fn pack(&self, path: &Path) -> Result {
        let pack = || {
            let mut archive = ZipWriter::new(fs::File::create(path)?);
            for (name, bytes) in &self.0 {
                archive.start_file(name, SimpleFileOptions::default())?;
                archive.write_all(bytes)?;
            }
            archive.finish().map(drop)
        };
        pack().map_err(|cause| cannot("write the archive", path, cause))
    }
}
