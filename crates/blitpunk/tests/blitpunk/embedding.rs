//! `embed!` leaves out the readers that a folder has no use for, and must keep all that it has.

use blitpunk::level::Levels;
use blitpunk::{Asset, Files, Font, Sheet, Sound, embed};

fn loadable<T: Asset>(files: &Files) -> Vec<String> {
    files.list("").into_iter().filter(|path| files.load::<T>(path).is_ok()).collect()
}

fn loads_as_with_every_reader<T: Asset>(embedded: Files) {
    let copies = embedded.list("").into_iter().map(|path| (path.clone(), embedded.read(&path).unwrap().into_owned()));
    let expected = loadable::<T>(&Files::memory(copies));
    assert!(!expected.is_empty());
    assert_eq!(loadable::<T>(&embedded), expected);
}

#[test]
fn an_embedded_folder_has_the_reader_of_each_of_its_files() {
    loads_as_with_every_reader::<Levels>(embed!("../content/tests/content/fixtures"));
    loads_as_with_every_reader::<Levels>(embed!("../content/tests/content/fixtures/grids"));
    loads_as_with_every_reader::<Sheet>(embed!("../content/tests/content/fixtures/sheets"));
    loads_as_with_every_reader::<Sound>(embed!("../content/src/sound/fixtures"));
    loads_as_with_every_reader::<Font>(embed!("../content/src/font/fixtures"));
}
