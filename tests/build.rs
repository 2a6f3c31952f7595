//! Turns the Rust blocks of the README and the manual into doc tests of this package.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Only `cargo package` makes this file, and its copy of the package has no manual beside it.
    if Path::new("Cargo.toml.orig").exists() {
        return Ok(());
    }
    let mut pages = vec![PathBuf::from("../README.md"), PathBuf::from("../crates/grid-core/README.md")];
    for entry in fs::read_dir("../docs/reference")? {
        pages.push(entry?.path());
    }
    println!("cargo::rerun-if-changed=../docs");

    let mut tests = String::new();
    for page in pages.iter().filter(|page| page.is_file() && page.extension() == Some("md".as_ref())) {
        println!("cargo::rerun-if-changed={}", page.display());
        let name = page.to_string_lossy().replace(|c: char| !c.is_ascii_alphanumeric(), "_").to_lowercase();
        let text = fs::read_to_string(page)?;
        let mut lines = text.lines().zip(1..);
        while let Some((fence, number)) = lines.find(|(line, _)| line.trim_start().starts_with("```rust")) {
            let code: Vec<_> =
                lines.by_ref().map(|(line, _)| line).take_while(|line| line.trim() != "```").collect();
            let block = format!("{}\n{}\n```", fence.trim(), code.join("\n"));
            let _ = writeln!(tests, "#[doc = {block:?}] mod {}_line_{number} {{}}", name.trim_matches('_'));
        }
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("manual.rs"), tests)
}
