//! Embeds the catalogues in `locales`, so that adding a language takes no Rust.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The one file of a catalogue that the bot needs at each start.
const COMMANDS: &str = "commands.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut folders = sorted_paths(Path::new("locales"))?;
    folders.retain(|path| path.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with("en"));
    let mut entries = String::new();
    for folder in folders {
        entries += &catalogue(&folder)?;
    }
    let output = Path::new(&env::var("OUT_DIR")?).join("catalogues.rs");
    Ok(fs::write(output, format!("&[{entries}]"))?)
}

/// Writes the folder of one language as a `Catalogue` of `src/language.rs`.
fn catalogue(folder: &Path) -> io::Result<String> {
    let tag = folder.file_name().unwrap_or_default().to_string_lossy();
    let commands = fs::read_to_string(folder.join(COMMANDS))?;
    let mut screens = String::new();
    for file in sorted_paths(folder)? {
        if file.extension().is_some_and(|ending| ending == "ftl") && !file.ends_with(COMMANDS) {
            screens += &fs::read_to_string(file)?;
            screens.push('\n');
        }
    }
    Ok(format!("Catalogue {{ tag: {tag:?}, commands: {commands:?}, screens: {screens:?} }},"))
}

fn sorted_paths(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}
