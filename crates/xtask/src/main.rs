//! `cargo xtask web [--serve [PORT]]`: builds the page into `target/web`.

mod page;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};

const USAGE: &str = "usage: cargo xtask web [--serve [PORT]]";
const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let port = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["web"] => None,
        ["web", "--serve"] => Some(8000),
        ["web", "--serve", port] => Some(port.parse().context("a port is a number")?),
        _ => bail!(USAGE),
    };
    let root =
        Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("this is not in the checkout")?;
    let (wasm, glue) = bind(&compile(root)?)?;
    let (page, file) =
        (page::assemble(&root.join("games/web/page"), &wasm, &glue)?, root.join("target/web/index.html"));
    fs::create_dir_all(root.join("target/web"))?;
    fs::write(&file, &page)?;
    println!("{}: {} KB gzipped", file.display(), page::gzip(page.as_bytes())?.len().div_ceil(1000));
    port.map_or(Ok(()), |port| serve(&page, port))
}

fn compile(root: &Path) -> Result<PathBuf> {
    let tool = |name: &str| Command::new(env::var_os(name.to_uppercase()).unwrap_or(name.into()));
    let library = tool("rustc").args(["--print", "target-libdir", "--target", TARGET]).output()?.stdout;
    ensure!(
        Path::new(String::from_utf8_lossy(&library).trim()).is_dir(),
        "this Rust cannot build WebAssembly: run `rustup target add {TARGET}`"
    );
    // Panic messages name source files, and the builder's folders are nobody's business.
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    let folders =
        registries.into_iter().flatten().flatten().map(|entry| entry.path()).chain([root.to_owned()]);
    let flags: Vec<String> =
        folders.map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect();
    let status = tool("cargo")
        .args(["rustc", "--locked", "--package", "grid-arcade-web", "--profile", "web", "--target", TARGET])
        .args(["--crate-type", "cdylib", "--target-dir", "target/wasm"])
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .current_dir(root)
        .status()?;
    ensure!(status.success(), "the page did not compile");
    Ok(root.join(format!("target/wasm/{TARGET}/web/grid_arcade_web.wasm")))
}

/// The module, and the script that calls it.
fn bind(wasm: &Path) -> Result<(Vec<u8>, String)> {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).no_modules(true)?.remove_name_section(true).remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    Ok((output.wasm_mut().emit_wasm(), output.js().to_owned()))
}

fn serve(page: &str, port: u16) -> Result<()> {
    let server = tiny_http::Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot serve on port {port}: {error}"))?;
    println!("http://{}/", server.server_addr());
    let kind: tiny_http::Header = "Content-Type: text/html; charset=utf-8".parse().expect("it is a header");
    for request in server.incoming_requests() {
        // A browser may have gone away.
        _ = request.respond(tiny_http::Response::from_string(page).with_header(kind.clone()));
    }
    Ok(())
}
