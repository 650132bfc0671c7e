//! A server for this computer alone.

use std::fs;
use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, ResponseBox, Server};

use crate::Site;

/// A browser keeps a save for each port, so the same one is used whenever it is free.
const PORT: u16 = 8064;

/// Serves the site's files from `folder`, so that a later build shows without a restart.
pub fn serve(folder: &Path, site: &Site) -> Result<()> {
    let listen = |port| Server::http((Ipv4Addr::LOCALHOST, port));
    let server = listen(PORT).or_else(|_| listen(0));
    let server = server.map_err(|error| anyhow!("cannot serve: {error}"))?;
    println!("Play at http://{}/ (Ctrl-C stops)", server.server_addr());
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default();
        let name = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
        let file = site.contains_key(name).then(|| file(&folder.join(name))).flatten();
        // A browser that has stopped listening is no reason to stop serving.
        let _ = request.respond(file.unwrap_or_else(|| Response::empty(404).boxed()));
    }
    Ok(())
}

fn file(path: &Path) -> Option<ResponseBox> {
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    let header = Header::from_bytes("Content-Type", kind.essence_str()).ok()?;
    Some(Response::from_data(fs::read(path).ok()?).with_header(header).boxed())
}
