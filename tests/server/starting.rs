//! Tests the messages for a server that can't start or can't be reached.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::path::Path;

use tempfile::tempdir;

use super::{Process, ServerProcess, lab_command, start_guest_process};
use crate::programs::program;

fn start_server_process(address: &str, data: &Path) -> Process {
    Process::start(program("faracre-server").args(["--listen", address, "--data"]).arg(data))
}

#[test]
fn a_port_in_use_is_named() {
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let folder = tempdir().unwrap();
    for address in [tcp.local_addr().unwrap(), udp.local_addr().unwrap()] {
        start_server_process(&address.to_string(), folder.path())
            .expect_failure(&format!("can't listen on {address}"));
    }
}

#[test]
fn an_unusable_data_folder_is_named() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("a file");
    fs::write(&file, "").unwrap();
    start_server_process("127.0.0.1:0", &file)
        .expect_failure(&format!("can't keep tables in {:?}", file.join("tables")));
}

#[test]
fn a_second_server_stays_out_of_the_firsts_folder() {
    let server = ServerProcess::start();
    start_server_process("127.0.0.1:0", server.folder.path()).expect_failure("another Far Acre is using it");
}

#[test]
fn a_server_that_has_gone_is_reported_by_each_command() {
    let mut server = ServerProcess::start();
    let link = server.open(1);
    server.process.kill();
    start_guest_process(&link, "udp").expect_failure("can't reach the host");
    for command in ["open", "load"] {
        Process::start(&mut lab_command(&[command, &server.url()])).expect_failure("can't reach the host");
    }
}
