//! The game in a browser. The page asks for `dev.json` several times a second, and reloads when that names another build.

use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use blitpunk::Result;
use blitpunk_ship::{Project, Site, check_web_tools, dev_page};
use serde_json::json;

use super::watch::Watch;
use super::{Dev, Order, PAUSE};
use crate::web::serve::Server;

const STATUS: &str = "dev.json";

pub(super) fn run(project: &Project, dev: &Dev) -> Result<ExitCode> {
    check_web_tools(project)?;
    let (server, served) = (Server::listen(dev.port)?, Arc::new(Mutex::new(Site(Default::default()))));
    let site = || served.lock().unwrap_or_else(PoisonError::into_inner);
    let tell = |site: &mut Site, order: Order| {
        site.0.insert(STATUS.to_owned(), json!({ "build": site.build(), "order": order }).to_string().into_bytes());
    };
    // A page's content is in its module, so that too is built again.
    let (mut watch, mut server) = (Watch::new(&project.root, project.content_folders()), Some(server));
    loop {
        if !watch.has_changed() {
            thread::sleep(PAUSE);
            continue;
        }
        tell(&mut site(), Order::Building);
        // A half-saved icon is no reason to stop.
        match dev_page(project, &dev.features)
            .unwrap_or_else(|error| Err(error.to_string()).inspect_err(|it| eprintln!("{it}")))
        {
            Ok(mut page) => {
                tell(&mut page, Order::Built(None));
                *site() = page;
                if let Some(server) = server.take() {
                    server.announce()?;
                    let served = served.clone();
                    thread::spawn(move || server.serve(&served));
                }
            }
            Err(errors) => {
                tell(&mut site(), Order::Built(Some(errors)));
                eprintln!("note: save a file to build again");
            }
        }
    }
}
