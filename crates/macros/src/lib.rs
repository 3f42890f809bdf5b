//! The macros behind `blitpunk::embed!`. Use that, not this crate, which may change in any release.

mod formats;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use proc_macro::{Delimiter, Literal, TokenStream, TokenTree};
use walkdir::WalkDir;

/// Every file under a folder of the calling package, as a slice of `(path, bytes)` sorted by path.
#[doc(hidden)]
#[proc_macro]
pub fn folder_contents(input: TokenStream) -> TokenStream {
    // `include_bytes!` is what tells Cargo to build again when a file changes.
    let entry = |File { name, path }: &File| {
        format!("({}, ::core::include_bytes!({}).as_slice())", Literal::string(name), Literal::string(path))
    };
    slice(files_named_by(input).map(|files| files.iter().map(entry).collect()))
}

/// The formats of those files, as a slice of a `Format` that the caller has in scope.
#[doc(hidden)]
#[proc_macro]
pub fn folder_formats(input: TokenStream) -> TokenStream {
    // `folder_contents!` reports whatever cannot be read.
    let files = files_named_by(input).unwrap_or_default();
    let needs = |file: &File| formats::needed_by(&file.name, &std::fs::read(&file.path).unwrap_or_default());
    let formats: BTreeSet<_> = files.iter().flat_map(needs).collect();
    slice(Ok(formats.iter().map(|format| format!("Format::{format}")).collect()))
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct File {
    name: String,
    path: String,
}

fn slice(items: Result<Vec<String>, String>) -> TokenStream {
    let code = items.map_or_else(
        |message| format!("::core::compile_error!({})", Literal::string(&message)),
        |items| format!("&[{}]", items.join(",")),
    );
    code.parse().expect("users' text is put into the code only as literals")
}

fn folder_named_by(input: TokenStream) -> Result<PathBuf, String> {
    let literal = match input.into_iter().next() {
        // An argument that a `macro_rules!` hands on comes wrapped in an invisible group.
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::None => {
            return folder_named_by(group.stream());
        }
        token => token.and_then(|token| litrs::StringLit::try_from(token).ok()),
    };
    let folder = literal.ok_or("expected a folder in quotes, as in `embed!(\"assets\")`")?;
    let package = std::env::var_os("CARGO_MANIFEST_DIR").ok_or("`embed!` needs a build by Cargo")?;
    Ok(Path::new(&package).join(folder.value()))
}

fn files_named_by(input: TokenStream) -> Result<Vec<File>, String> {
    let folder = folder_named_by(input)?;
    let walk = WalkDir::new(&folder).follow_links(true).min_depth(1).into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        let entry = entry.map_err(|cause| format!("cannot embed `{}`: {cause}", folder.display()))?;
        if entry.file_type().is_file() {
            let whole = entry.path().to_str().ok_or_else(|| format!("{:?} is not Unicode", entry.path()))?;
            let parts = entry.path().iter().skip(entry.path().iter().count() - entry.depth());
            let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            files.push(File { name, path: whole.to_owned() });
        }
    }
    files.sort();
    Ok(files)
}
