use blitpunk_content::{Error, Result};
use blitpunk_run::live::App;

use super::arguments::Arguments;

pub(super) fn show(_: &mut dyn App, _: &Arguments) -> Result {
    Err(Error::new("this build has no window").with_help("run with `--headless`, or build with the `window` feature"))
}
