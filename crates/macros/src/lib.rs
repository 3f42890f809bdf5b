//! The macro behind `blitpunk::embed!`. Use that, not this crate, which may change in any release.

use std::path::{Path, PathBuf};

use proc_macro::{Delimiter, Literal, TokenStream, TokenTree};
use walkdir::WalkDir;

/// Every file under a folder of the calling package, as a slice of `(path, bytes)` sorted by path.
#[doc(hidden)]
#[proc_macro]
pub fn folder_contents(input: TokenStream) -> TokenStream {
    let code = folder_named_by(input).and_then(|folder| entries(&folder)).map_or_else(
        |message| format!("::core::compile_error!({})", Literal::string(&message)),
        |entries| format!("&[{}]", entries.join(",")),
    );
    code.parse().expect("only literals are put into the code")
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

fn entries(folder: &Path) -> Result<Vec<String>, String> {
    let walk = WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        let entry = entry.map_err(|cause| format!("cannot embed `{}`: {cause}", folder.display()))?;
        if entry.file_type().is_file() {
            let whole = entry.path().to_str().ok_or_else(|| format!("{:?} is not Unicode", entry.path()))?;
            let parts = entry.path().iter().skip(entry.path().iter().count() - entry.depth());
            let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            files.push((name, whole.to_owned()));
        }
    }
    files.sort();
    // `include_bytes!` is what tells Cargo to build again when a file changes.
    let entry = |(name, whole): &(String, String)| {
        format!("({}, ::core::include_bytes!({}).as_slice())", Literal::string(name), Literal::string(whole))
    };
    Ok(files.iter().map(entry).collect())
}
