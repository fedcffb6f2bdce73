fn main() {
    // `include_dir!` doesn't notice a new file by itself.
    for folder in ["art", "campaign", "climates", "sound"] {
        println!("cargo::rerun-if-changed=../../assets/{folder}");
    }
}
