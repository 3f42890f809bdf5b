//! Serves a page to this machine alone. It answers from memory, so no request can reach another file.

use std::net::Ipv4Addr;

use blitpunk::{Error, Result};
use tiny_http::{Header, Request, Response, Server};

use super::site::{FRONT_PAGE, Site};

pub(super) fn serve(site: &Site, port: u16) -> Result {
    let server = listen(port)?;
    crate::print(format_args!("serving http://{}/", server.server_addr()))?;
    server.incoming_requests().for_each(|request| answer(site, request));
    Ok(())
}

pub(super) fn listen(port: u16) -> Result<Server> {
    Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|cause| {
        Error::new(format!("cannot serve on port {port}: {cause}")).with_help("choose another with `--port N`")
    })
}

pub(super) fn answer(site: &Site, request: Request) {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let path = if path.is_empty() { FRONT_PAGE } else { path };
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    let response = match (site.0.get(path), Header::from_bytes("Content-Type", kind)) {
        (Some(bytes), Ok(kind)) => Response::from_data(bytes.clone()).with_header(kind),
        _ => Response::from_string("not found").with_status_code(404),
    };
    // A browser that has gone away is no reason to stop.
    _ = request.respond(response);
}
