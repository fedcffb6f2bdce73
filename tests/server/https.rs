//! Tests `faracre-server --domain` against Pebble, the test authority of Let's Encrypt, with everything on loopback.

use std::fs;
use std::net::{TcpListener, TcpStream, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use faracre_transport::Link;
use serde_json::json;
use tempfile::TempDir;

use super::proxy::write_certificates;
use super::{Process, join_command, lab_command, poll_until_some, wait_for_agreed_result};
use crate::programs::program;

fn free_port() -> u16 {
    let socket =
        poll_until_some(|| UdpSocket::bind(TcpListener::bind("127.0.0.1:0").ok()?.local_addr().ok()?).ok());
    socket.unwrap().local_addr().unwrap().port()
}

struct Site {
    folder: TempDir,
    port: u16,
    plain_port: u16,
    acme_port: u16,
}

impl Site {
    fn new() -> Self {
        let [port, plain_port, acme_port] = [(); 3].map(|()| free_port());
        let folder = TempDir::new().unwrap();
        write_certificates(folder.path());
        let config = format!(
            "listen = '127.0.0.1:{port}'\nredirect_listen = '127.0.0.1:{plain_port}'\nmax_speed = 20\n\
             acme_directory = 'https://127.0.0.1:{acme_port}/dir'\ntrusted_proxies = []\n"
        );
        fs::write(folder.path().join("config.toml"), config).unwrap();
        fs::write(folder.path().join("short.toml"), "extends = \"quick\"\nrounds = 1\n").unwrap();
        Self { folder, port, plain_port, acme_port }
    }

    /// Starts Pebble and its own name server, and writes the root of the certificates that it issues to `root.pem`.
    fn start_authority(&self, certificate_seconds: u32) -> [Process; 2] {
        let [dns, dns_control, control] = [(); 3].map(|()| format!("127.0.0.1:{}", free_port()));
        let names = Process::start(
            Command::new("pebble-challtestsrv")
                .args(["-dns01", &dns, "-management", &dns_control, "-defaultIPv4", "127.0.0.1"])
                .args(["-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01="]),
        );
        let config = json!({"pebble": {
            "listenAddress": format!("127.0.0.1:{}", self.acme_port), "managementListenAddress": control,
            "certificate": "site.pem", "privateKey": "site.key", "httpPort": self.plain_port, "tlsPort": self.port,
            "certificateValidityPeriod": certificate_seconds,
        }});
        fs::write(self.folder.path().join("pebble.json"), config.to_string()).unwrap();
        let pebble = Process::start(
            Command::new("pebble")
                .args(["-config", "pebble.json", "-dnsserver", &dns])
                .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")])
                .current_dir(&self.folder),
        );
        poll_until_some(|| TcpStream::connect(&control).ok()).unwrap_or_else(|| panic!("{}", pebble.log()));
        self.curl(&["--cacert", "ca.pem", "--output", "root.pem", &format!("https://{control}/roots/0")]);
        [pebble, names]
    }

    fn start(&self, command: &mut Command, trusted_file: &str) -> Process {
        Process::start(
            command.current_dir(&self.folder).env("SSL_CERT_FILE", trusted_file).env("NO_PROXY", "*"),
        )
    }

    fn start_server(&self) -> Process {
        let arguments = ["--config", "config.toml", "--domain", "https://LocalHost/"];
        self.start(program("faracre-server").args(arguments), "ca.pem")
    }

    fn curl(&self, arguments: &[&str]) -> String {
        let common = ["--silent", "--show-error", "--ipv4", "--noproxy", "*"];
        self.start(Command::new("curl").args(common).args(arguments), "root.pem").expect_success()
    }

    fn url(&self) -> String {
        format!("https://localhost:{}", self.port)
    }

    fn served_certificate(&self) -> String {
        let address = format!("127.0.0.1:{}", self.port);
        let said = self
            .start(Command::new("openssl").args(["s_client", "-connect", &address]), "root.pem")
            .expect_success();
        said.split("CERTIFICATE-----").nth(1).unwrap().into()
    }
}

#[test]
fn a_server_with_a_domain_gets_a_certificate_keeps_it_and_hosts_over_https() {
    let site = Site::new();
    let authority = site.start_authority(3600);
    let mut server = site.start_server();
    server.wait_for_log("got a new certificate for localhost");
    assert_eq!(server.stdout_text(), format!("Listening on {}\n", site.url()));
    let keys = fs::metadata(site.folder.path().join("faracre-data/certificates")).unwrap();
    assert_eq!(keys.permissions().mode() & 0o077, 0);

    drop(authority);
    assert!(server.terminate());
    let mut server = site.start_server();
    server.wait_for_log("using the stored certificate");

    // Over plain http, a caller who says that they are far away gets no password field.
    let page = format!("{}/sign-in", site.url());
    let page =
        site.curl(&["--cacert", "root.pem", "--include", "--header", "X-Forwarded-For: 203.0.113.9", &page]);
    assert!(page.contains("type=\"password\"") && page.contains("__Host-faracre-visitor"), "{page}");
    let plain = site.curl(&["--include", &format!("http://localhost:{}/lobby?a=b", site.plain_port)]);
    assert!(plain.contains(&format!("location: {}/lobby?a=b\r\n", site.url())), "{plain}");

    let open = ["open", &site.url(), "--people", "2", "--speed", "20", "--rules", "short.toml"];
    let link: Link = site.start(&mut lab_command(&open), "root.pem").expect_success().parse().unwrap();
    let join = |transport| site.start(join_command(&link).args(["--transport", transport]), "root.pem");
    wait_for_agreed_result(&mut ["udp", "ws"].map(join));
}

#[test]
fn a_server_tries_again_until_the_authority_answers_and_renews_while_it_runs() {
    let site = Site::new();
    let mut server = site.start_server();
    server.wait_for_log("can't get or store a certificate");
    let _authority = site.start_authority(15);
    server.wait_for_log("got a new certificate");
    let first = site.served_certificate();
    poll_until_some(|| (server.log().matches("got a new certificate").count() > 1).then_some(())).unwrap();
    assert_ne!(site.served_certificate(), first);
}

#[test]
fn a_domain_that_is_no_name_is_refused() {
    let site = Site::new();
    for domain in
        ["", "acre.example.org:8443", "acre.example.org/play", "203.0.113.9", "*.example.org", "é.org"]
    {
        site.start(program("faracre-server").args(["--config", "config.toml", "--domain", domain]), "ca.pem")
            .expect_failure("must be a name such as acre.example.org");
    }
}
