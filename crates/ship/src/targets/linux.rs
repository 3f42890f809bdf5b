//! A folder with the program, its desktop file and its icon.

use blitpunk_content::Result;
use object::Endianness;
use object::elf::VER_FLG_WEAK;
use object::read::elf::ElfFile64;

use super::{Extras, Target, build_program, only_on, read};
use crate::archive::Archive;
use crate::icon::Icon;
use crate::project::Project;
use crate::{cannot, licences, toolchain};

pub(super) const TARGET: Target = Target { name: "linux", extension: "tar.gz", check_tools, build };

/// `-Cforce-unwind-tables=no` leaves these in a program that is optimised whole. A C++ library keeps its own.
const NO_UNWIND_TABLES: &str = "SECTIONS { /DISCARD/ : { *.rcgu.o(.eh_frame) } } INSERT AFTER .text;\n";

fn check_tools(project: &Project) -> Result {
    if toolchain::host(project)?.contains("linux") { Ok(()) } else { Err(only_on("Linux")) }
}

fn build(project: &Project, icon: &Icon, extras: Extras) -> Result<(Archive, String)> {
    let triple = toolchain::host(project)?;
    let mut flags = if project.shrinks { shrinking_flags(project, &triple)? } else { Vec::new() };
    // Linux does not look for libraries beside a program unless that says so.
    flags.extend((!extras.is_empty()).then(|| "-Clink-arg=-Wl,-rpath,$ORIGIN".to_owned()));
    let built = build_program(project, &triple, &Vec::from_iter(flags.iter().map(String::as_str)));
    let (program, licences) = built.map_err(|error| match project.shrinks && error.help().is_none() {
        true => {
            error.with_help("if it was the linker that failed, set `shrink = false` in `[package.metadata.blitpunk]`")
        }
        false => error,
    })?;
    let program = read(&program)?;
    let note = oldest_glibc(&program).map(|version| format!(", which needs glibc {version} or newer"));
    Ok((folder(project, icon, program, licences)?.with_beside_program(extras), note.unwrap_or_default()))
}

fn shrinking_flags(project: &Project, triple: &str) -> Result<Vec<String>> {
    let metadata = project.dependencies(triple, &project.shipped_features())?;
    let (folder, script) = (&metadata.target_directory, metadata.target_directory.join("ship.ld"));
    let written = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&script, NO_UNWIND_TABLES));
    written.map_err(|cause| cannot("write this file", script.as_ref(), cause))?;
    // Rust's own linker cannot discard those of some objects and keep the rest.
    let mut flags = vec!["-Clink-arg=-fuse-ld=bfd".to_owned(), format!("-Clink-arg=-T{script}")];
    // A program that hears from strangers keeps its relocations, which let the system place it at random.
    let has_network = metadata.packages.iter().any(|package| *package.name == "blitpunk-net");
    flags.extend((!has_network).then(|| "-Crelocation-model=static".to_owned()));
    Ok(flags)
}

pub(super) fn folder(project: &Project, icon: &Icon, program: Vec<u8>, licences: String) -> Result<Archive> {
    let (name, title, version) = (project.name(), &project.title, &project.package.version);
    let needs =
        oldest_glibc(&program).map(|glibc| format!(" It needs glibc {glibc} or newer, which `ldd --version` shows."));
    let readme = format!(
        "{title} {version}\n\nRun ./{name} to play.{}\n\n\
         To add it to the menu of applications:\n\n\
         install -D {name} ~/.local/bin/{name}\n\
         install -Dm644 {name}.png ~/.local/share/icons/hicolor/256x256/apps/{name}.png\n\
         install -Dm644 {name}.desktop ~/.local/share/applications/{name}.desktop\n",
        needs.unwrap_or_default()
    );
    let desktop = format!(
        "[Desktop Entry]\nType=Application\nName={}\nExec={name}\nIcon={name}\nTerminal=false\nCategories=Game;\n\
         StartupWMClass={name}\nX-Version={version}\n",
        title.replace('\\', "\\\\")
    );
    let mut archive = Archive::around(format!("{name}/{name}"), program);
    archive.add(format!("{name}/{name}.desktop"), desktop);
    archive.add(format!("{name}/{name}.png"), icon.png(256)?);
    archive.add(format!("{name}/README.txt"), readme);
    archive.add(format!("{name}/{}", licences::FILE), licences);
    Ok(archive)
}

/// The newest version of glibc that the program cannot start without.
fn oldest_glibc(program: &[u8]) -> Option<String> {
    let file = ElfFile64::<Endianness>::parse(program).ok()?;
    let (endian, sections) = (file.endian(), file.elf_section_table());
    let (libraries, names) = sections.gnu_verneed(endian, program).ok()??;
    let names = sections.strings(endian, program, names).ok()?;
    let needs = libraries.flatten().flat_map(|(_, needs)| needs.flatten());
    let required = needs.filter(|need| !need.vna_flags.get(endian).contains(VER_FLG_WEAK));
    let versions =
        required.filter_map(|need| str::from_utf8(need.name(endian, names).ok()?).ok()?.strip_prefix("GLIBC_"));
    let numbers = |version: &&str| version.split('.').map(|part| part.parse::<u32>().ok()).collect::<Vec<_>>();
    versions.max_by_key(numbers).map(str::to_owned)
}
