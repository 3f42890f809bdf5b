use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use super::serve;
use super::site::{FRONT_PAGE, Site};

fn site(title: &str, module: &str) -> Site {
    Site::around(title, module.into(), vec![("game.js".to_owned(), "glue".to_owned())], None)
}

fn path_of<'a>(site: &'a Site, name: &str) -> &'a str {
    site.0.keys().find(|path| path.ends_with(name)).unwrap()
}

#[test]
fn the_page_knows_the_size_of_the_module_and_its_title_stays_text() {
    let site = site("</title><b>{size} & co", "twelve bytes");
    let page = str::from_utf8(&site.0[FRONT_PAGE]).unwrap();
    assert!(page.contains("<title>&lt;/title&gt;&lt;b&gt;{size} &amp; co</title>"), "{page}");
    assert!(page.contains(r#"max="12""#) && page.contains(&format!(r#"src="{}""#, path_of(&site, "loader.js"))));
}

#[test]
fn a_new_build_replaces_the_old_one_and_spares_other_files() {
    let folder = tempfile::tempdir().unwrap();
    let (old, new) = (site("game", "old"), site("game", "new"));
    old.write(folder.path()).unwrap();
    fs::create_dir(folder.path().join("build-notes")).unwrap();
    fs::write(folder.path().join("CNAME"), "mine").unwrap();
    new.write(folder.path()).unwrap();
    let is_there = |path| folder.path().join(path).exists();
    assert_eq!([path_of(&old, ".wasm"), "build-notes", "CNAME"].map(is_there), [false, true, true]);
    assert_eq!(fs::read(folder.path().join(path_of(&new, ".wasm"))).unwrap(), b"new");
}

#[test]
fn the_archive_has_every_file_with_the_front_page_at_its_top() {
    let (file, site) = (tempfile::NamedTempFile::new().unwrap(), site("game", "module"));
    site.pack(file.path()).unwrap();
    let mut archive = zip::ZipArchive::new(file.reopen().unwrap()).unwrap();
    assert!(archive.len() == site.0.len() && archive.by_name("index.html").is_ok());
    for (name, bytes) in &site.0 {
        let mut unpacked = Vec::new();
        archive.by_name(name).unwrap().read_to_end(&mut unpacked).unwrap();
        assert_eq!(&unpacked, bytes);
    }
}

#[test]
fn the_server_is_on_loopback_and_gives_only_the_files_of_the_page() {
    let (server, site) = (serve::listen(0).unwrap(), site("game", "module"));
    let address = server.server_addr().to_ip().unwrap();
    assert_eq!(address.ip().to_string(), "127.0.0.1");
    let get = |path: &str| {
        let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        serve::answer(&site, server.recv().unwrap());
        stream.read_to_string(&mut reply).unwrap();
        reply
    };
    assert!(get("/?seed=1").contains("<title>game</title>"));
    let module = get(&format!("/{}", path_of(&site, ".wasm")));
    assert!(module.contains("application/wasm") && module.ends_with("module"), "{module}");
    assert!(get("/../Cargo.toml").starts_with("HTTP/1.0 404"));
    assert!(serve::listen(address.port()).err().unwrap().to_string().contains("--port"));
}
