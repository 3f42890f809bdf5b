//! Makes an engine crate's manifest stand by itself in a project.

use std::fs;
use std::path::Path;

use toml::{Table, Value};

use crate::{CRATES, Result, watch};

const SECTIONS: [&str; 5] = ["package", "lib", "features", "dependencies", "target"];
const PACKAGE_KEYS: [&str; 6] = ["name", "description", "version", "edition", "rust-version", "license"];

/// The manifest of the crate in this folder, with only what builds its library: nothing is left to a workspace, and the
/// engine's other crates are in the folders beside it.
pub(crate) fn standalone(folder: &Path) -> Result<Table> {
    let mut manifest = read(folder)?;
    let workspace = workspace_of(folder)?;
    manifest.retain(|section, _| SECTIONS.contains(&section));
    if let Some(Value::Table(package)) = manifest.get_mut("package") {
        package.retain(|key, _| PACKAGE_KEYS.contains(&key));
        for (key, value) in package.iter_mut().filter(|(_, value)| value.get("workspace").is_some()) {
            *value = inherited(&workspace, "package", key)?;
        }
    }
    if let Some(Value::Table(targets)) = manifest.get_mut("target") {
        for target in targets.iter_mut().filter_map(|(_, target)| target.as_table_mut()) {
            target.retain(|section, _| section == "dependencies");
            settle_dependencies(target, &workspace)?;
        }
    }
    settle_dependencies(&mut manifest, &workspace)?;
    // The engine is linted where it is made, and its own `cfg` names would be unknown here.
    manifest.insert("lints".to_owned(), toml::toml!(rust.warnings = "allow").into());
    Ok(manifest)
}

fn settle_dependencies(owner: &mut Table, workspace: &Table) -> Result {
    for (name, dependency) in owner.get_mut("dependencies").and_then(Value::as_table_mut).into_iter().flatten() {
        let Value::Table(dependency) = dependency else { continue };
        if dependency.remove("workspace").is_some() {
            match inherited(workspace, "dependencies", name)? {
                Value::Table(shared) => merge(dependency, shared),
                version => _ = dependency.insert("version".to_owned(), version),
            }
        }
        if CRATES.contains(&name.as_str()) {
            dependency.insert("path".to_owned(), format!("../{name}").into());
        }
    }
    Ok(())
}

/// As Cargo does it: features add up, and otherwise the crate's own word stands.
fn merge(own: &mut Table, shared: Table) {
    for (key, value) in shared {
        match (own.get_mut(&key), value) {
            (Some(Value::Array(features)), Value::Array(more)) => features.extend(more),
            (Some(_), _) => {}
            (None, value) => _ = own.insert(key, value),
        }
    }
}

fn inherited(workspace: &Table, section: &str, key: &str) -> Result<Value> {
    let value = workspace.get(section).and_then(|section| section.get(key));
    Ok(value.ok_or_else(|| format!("the workspace has no `{section}.{key}`"))?.clone())
}

/// Empty for a packaged crate, which has a lock file of its own and inherits nothing.
fn workspace_of(folder: &Path) -> Result<Table> {
    let root = folder.ancestors().find(|folder| folder.join("Cargo.lock").is_file()).unwrap_or(folder);
    Ok(read(root)?.remove("workspace").map(Value::try_into).transpose()?.unwrap_or_default())
}

fn read(folder: &Path) -> Result<Table> {
    let file = folder.join("Cargo.toml");
    watch(&file);
    Ok(fs::read_to_string(file)?.parse()?)
}
