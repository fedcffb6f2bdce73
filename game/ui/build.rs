fn main() {
    // `include_dir!` doesn't notice a new file by itself.
    println!("cargo::rerun-if-changed=../../assets/art");
}
