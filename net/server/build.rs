//! Rebuilds the server when the manual or the art that it embeds has changed.

fn main() {
    // `include_dir` doesn't tell cargo what it read.
    for folder in ["../../docs", "../../assets/art"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
