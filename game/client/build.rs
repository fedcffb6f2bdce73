//! Gives the program for Windows its icon and its version.

fn main() -> std::io::Result<()> {
    const ICON: &str = "../../packaging/faracre.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(ICON).set("ProductName", "Far Acre").set("FileDescription", "Far Acre").compile()
}
