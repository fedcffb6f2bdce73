//! Provides nginx for the proxy's test. Debian's package would start a web server, so it is unpacked and not installed.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::packages::{self, PackagePurpose};
use crate::shell::{TaskResult, is_installed, run, target_dir};

fn unpack_folder() -> PathBuf {
    target_dir().join("tools/nginx")
}

/// Debian keeps nginx off an ordinary user's `PATH`.
pub fn program() -> PathBuf {
    let known = ["/usr/sbin/nginx".into(), unpack_folder().join("usr/sbin/nginx")];
    known.into_iter().find(|path| path.is_file()).unwrap_or("nginx".into())
}

pub fn ensure_available() -> TaskResult {
    if program().is_absolute() || is_installed("nginx") {
        return Ok(());
    }
    if !is_installed("apt-get") {
        return packages::ensure_installed(&[PackagePurpose::Proxy]);
    }
    let folder = unpack_folder();
    eprintln!("Unpacking nginx in {folder:?}, to test the server behind a proxy. It isn't installed.");
    drop(fs::remove_dir_all(&folder));
    fs::create_dir_all(&folder).map_err(|cause| format!("can't make {folder:?}: {cause}"))?;
    run(Command::new("sh")
        .current_dir(folder)
        .args(["-c", "apt-get download nginx && dpkg-deb --extract nginx_*.deb ."]))
}
