//! Serves a page to this machine alone. It answers from memory, so no request can reach another file.
//!
//! A browser opens six connections at once and may leave some idle, so each connection has its own thread. In the pool
//! of threads that `tiny_http` has, an idle connection can make another wait for ever. The larger server crates would slow
//! the command's first build.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::{Mutex, PoisonError};
use std::thread;

use blitpunk::{Error, Result};
use blitpunk_online::protocol::{LOCAL_ADDRESS, naming_server};
use blitpunk_ship::{FRONT_PAGE, Site};

/// In bytes. It leaves room for the cookies that other programs on 127.0.0.1 have set.
const LONGEST_REQUEST: u64 = 1 << 20;

pub(crate) struct Server {
    listener: TcpListener,
    port: u16,
}

impl Server {
    pub(crate) fn listen(port: u16) -> Result<Server> {
        let listening = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .and_then(|listener| Ok(Server { port: listener.local_addr()?.port(), listener }));
        listening.map_err(|cause| {
            Error::new(format!("cannot serve on port {port}: {cause}")).with_help("choose another with `--port N`")
        })
    }

    pub(crate) fn announce(&self) -> Result {
        crate::print(format_args!("serving http://{}:{}/", Ipv4Addr::LOCALHOST, self.port))
    }

    /// Runs until the process ends. Another thread may replace the site meanwhile.
    pub(crate) fn serve(&self, site: &Mutex<Site>) {
        thread::scope(|scope| {
            for stream in self.listener.incoming().flatten() {
                // A browser that has gone away is no reason to stop.
                scope.spawn(move || _ = answer(&stream, site));
            }
        });
    }
}

fn answer(mut stream: &TcpStream, site: &Mutex<Site>) -> io::Result<()> {
    let mut lines = BufReader::new(stream.take(LONGEST_REQUEST)).split(b'\n');
    let Some(request) = lines.next().transpose()? else { return Ok(()) };
    // No header matters. But to close a connection with bytes unread would reset it, and cut the reply short.
    while lines.next().transpose()?.is_some_and(|header| !header.trim_ascii().is_empty()) {}

    let request = String::from_utf8_lossy(&request);
    let mut words = request.split([' ', '?']);
    let (method, path) = (words.next(), words.next().unwrap_or_default().trim_start_matches('/'));
    let path = if path.is_empty() { FRONT_PAGE } else { path };
    let file = site.lock().unwrap_or_else(PoisonError::into_inner).0.get(path).cloned();
    let (status, kind, body) = match file {
        Some(page) if path == FRONT_PAGE => {
            ("200 OK", media_type(path), naming_server(&page, &format!("ws://{LOCAL_ADDRESS}")))
        }
        Some(bytes) => ("200 OK", media_type(path), bytes),
        None => ("404 Not Found", "text/plain", b"not found".to_vec()),
    };
    let length = body.len();
    let head =
        format!("HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n");
    stream.write_all(&[head.as_bytes(), if method == Some("HEAD") { &[] } else { &body }].concat())
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use std::net::SocketAddr;
    use std::time::Duration;

    use super::*;

    fn serving() -> SocketAddr {
        let files = [(FRONT_PAGE.into(), "<title>game</title>".into()), ("build/game.wasm".into(), "module".into())];
        let server = Server::listen(0).unwrap();
        let address = server.listener.local_addr().unwrap();
        thread::spawn(move || server.serve(&Mutex::new(Site(files.into()))));
        address
    }

    fn ask(mut stream: &TcpStream, request: &str) -> String {
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        write!(stream, "{request} HTTP/1.1\r\nHost: localhost\r\nCookie: {}\r\n\r\n", "a".repeat(20_000)).unwrap();
        io::read_to_string(stream).unwrap()
    }

    #[test]
    fn the_server_is_on_loopback_and_gives_only_the_files_of_the_page() {
        let address = serving();
        assert_eq!(address.ip().to_string(), "127.0.0.1");
        let reply = |request| ask(&TcpStream::connect(address).unwrap(), request);
        assert!(reply("GET /?seed=1").contains("<title>game</title>"));
        let head =
            "HTTP/1.1 200 OK\r\nContent-Type: application/wasm\r\nContent-Length: 6\r\nConnection: close\r\n\r\n";
        assert_eq!(reply("GET /build/game.wasm"), format!("{head}module"));
        assert_eq!(reply("HEAD /build/game.wasm"), head);
        assert!(reply("GET /../Cargo.toml").starts_with("HTTP/1.1 404"));
        assert!(Server::listen(address.port()).err().unwrap().to_string().contains("--port"));
    }

    #[test]
    fn idle_connections_do_not_make_a_later_one_wait() {
        let address = serving();
        let streams: Vec<_> = (0..12).map(|_| TcpStream::connect(address).unwrap()).collect();
        for stream in streams.iter().rev() {
            assert!(ask(stream, "GET /build/game.wasm").ends_with("module"));
        }
    }
}
