//! The whole page as one file, so that it works offline and can save a copy of itself.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

/// They share one scope, in this order.
const SCRIPTS: [&str; 7] = ["dom", "storage", "sound", "engine", "render", "input", "main"];

pub fn assemble(folder: &Path, wasm: &[u8], glue: &str) -> Result<String> {
    // A browser would turn the line ends of a Windows checkout into these, and the hashes would not match.
    let read =
        |name: &str| Ok::<_, anyhow::Error>(fs::read_to_string(folder.join(name))?.replace("\r\n", "\n"));
    let script = SCRIPTS.iter().map(|name| read(&format!("{name}.js"))).collect::<Result<String>>()?;
    let (script, style, worker) =
        (format!("'use strict';\n{script}"), read("style.css")?, glue.to_owned() + &read("worker.js")?);
    ensure!(!(script.clone() + &worker).contains("</script"), "a script would end its own element");
    let policy = format!(
        "default-src 'none'; script-src {} 'wasm-unsafe-eval'; style-src {}; worker-src blob:; img-src data:; \
         base-uri 'none'; form-action 'none'",
        hash(&script),
        hash(&style)
    );
    let parts = [
        ("POLICY", policy),
        ("STYLE", style),
        ("SCRIPT", script),
        ("WORKER", worker),
        ("WASM", STANDARD.encode(gzip(wasm)?)),
    ];
    Ok(parts
        .iter()
        .fold(read("index.html")?, |page, (name, part)| page.replace(&format!("{{{{{name}}}}}"), part)))
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn hash(text: &str) -> String {
    format!("'sha256-{}'", STANDARD.encode(Sha256::digest(text)))
}
