//! `blitpunk web`: a project as a page.

pub(crate) mod serve;

use std::sync::Mutex;

use blitpunk::Result;
use blitpunk_ship::{Project, page};

use self::serve::Server;

#[derive(clap::Args)]
pub(crate) struct Web {
    /// After building, serve the game on 127.0.0.1 until you press Ctrl+C
    #[arg(long)]
    serve: bool,
    /// Serve on this port. Use 0 for any free port
    #[arg(long, value_name = "N", default_value_t = 8000, requires = "serve")]
    port: u16,
    /// Also pack the game into NAME-web.zip, to upload to itch.io
    #[arg(long)]
    zip: bool,
    /// The program to build, if the package has several
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
    /// Cargo features of the package to turn on, such as `online`
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    features: Vec<String>,
}

impl Web {
    pub(crate) fn run(self) -> Result {
        let project = Project::here(self.bin.as_deref())?;
        let site = page(&project, &self.features)?;
        let dist = project.folder.join("dist");
        site.write(&dist)?;
        crate::print(format_args!("built {}", dist.display()))?;
        if self.zip {
            let archive = project.folder.join(format!("{}-web.zip", project.program));
            site.pack(&archive)?;
            crate::print(format_args!("packed {}", archive.display()))?;
        }
        if self.serve {
            let server = Server::listen(self.port)?;
            server.announce()?;
            server.serve(&Mutex::new(site));
        }
        Ok(())
    }
}
