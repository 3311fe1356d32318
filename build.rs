//! Lists the catalogues in `locales`, so that adding a language takes no Rust.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut tags = Vec::new();
    for entry in fs::read_dir("locales")? {
        tags.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(String::from));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let entry = |tag| format!(r#"("{tag}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{tag}.ftl"))),"#);
    let entries: String = tags.iter().map(entry).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogues.rs"), format!("&[{entries}]"))?)
}
