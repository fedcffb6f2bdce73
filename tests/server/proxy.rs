//! Tests a server behind nginx with TLS, as `docs/hosting/hosting.md` sets it up.

use std::fs;
use std::net::{SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::path::Path;
use std::process::Command;

use faracre_transport::Link;

use super::{
    Process, ServerProcess, join_command, poll_until_some, start_guest_process, wait_for_agreed_result,
};

/// Writes `ca.pem`, and `site.pem` and `site.key` for 127.0.0.1.
pub fn write_certificates(folder: &Path) {
    let config = "[req]\ndistinguished_name = name\n[name]\n\
                  [ca]\nbasicConstraints = critical,CA:TRUE\n\
                  [site]\nbasicConstraints = CA:FALSE\nsubjectAltName = IP:127.0.0.1\n";
    fs::write(folder.join("openssl.cnf"), config).unwrap();
    let request = "req -config openssl.cnf -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
    for arguments in [
        format!("{request} -x509 -extensions ca -subj /CN=authority -days 2 -keyout ca.key -out ca.pem")
            .as_str(),
        format!("{request} -subj /CN=site -keyout site.key -out site.csr").as_str(),
        "x509 -req -in site.csr -CA ca.pem -CAkey ca.key -set_serial 1 -days 2 \
         -extfile openssl.cnf -extensions site -out site.pem",
    ] {
        Process::start(Command::new("openssl").current_dir(folder).args(arguments.split(' ')))
            .expect_success();
    }
}

/// Runs nginx as one process with no workers, so that killing it leaves nothing behind.
fn start_nginx(folder: &Path, listen: SocketAddr, upstream: &str) -> Process {
    let config = format!(
        r#"daemon off; master_process off; pid nginx.pid; error_log stderr;
        events {{}}
        http {{
            access_log off;
            client_body_temp_path temp; proxy_temp_path temp;
            fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
            server {{
                listen {listen} ssl;
                ssl_certificate site.pem;
                ssl_certificate_key site.key;
                location /acre/ {{
                    proxy_pass {upstream}/;
                    proxy_http_version 1.1;
                    proxy_set_header Host $http_host;
                    proxy_set_header X-Forwarded-For $remote_addr;
                    proxy_set_header X-Forwarded-Proto $scheme;
                    proxy_set_header Upgrade $http_upgrade;
                    proxy_set_header Connection "upgrade";
                }}
            }}
        }}"#
    );
    fs::write(folder.join("nginx.conf"), config).unwrap();
    let program = std::env::var_os("FARACRE_NGINX").unwrap_or("nginx".into());
    let mut nginx = Process::start(Command::new(program).args(["-c", "nginx.conf", "-p"]).arg(folder));
    poll_until_some(|| (nginx.has_ended() || TcpStream::connect(listen).is_ok()).then_some(()));
    assert!(!nginx.has_ended(), "{}", nginx.log());
    nginx
}

#[test]
fn a_guest_falls_back_on_a_websocket_through_nginx_with_tls() {
    let server = ServerProcess::start();
    let folder = server.folder.path();
    write_certificates(folder);
    // The socket swallows the guest's UDP, as a firewall would.
    let firewall =
        poll_until_some(|| UdpSocket::bind(TcpListener::bind("127.0.0.1:0").ok()?.local_addr().ok()?).ok());
    let address = firewall.as_ref().unwrap().local_addr().unwrap();
    let _nginx = start_nginx(folder, address, &server.url());
    let trusting = |mut command: Command| Process::start(command.env("SSL_CERT_FILE", folder.join("ca.pem")));

    let url = format!("https://{address}/acre");
    let link: Link = trusting(server.open_table_command(&url, 2)).expect_success().parse().unwrap();
    assert_eq!(link.origin.to_string(), url);
    Process::start(&mut join_command(&link)).expect_failure("certificate");

    let direct = Link { origin: server.url().parse().unwrap(), code: link.code };
    let mut guests = [trusting(join_command(&link)), start_guest_process(&direct, "udp")];
    assert_eq!(guests[0].wait_for_log(" by "), "WebSocket");
    wait_for_agreed_result(&mut guests);
}
