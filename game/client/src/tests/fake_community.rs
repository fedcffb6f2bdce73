//! Stands in for a community server on loopback: it answers the JSON routes, and passes the rest to real tables.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use serde_json::Value;

#[derive(Clone, Debug)]
pub struct LoggedRequest {
    pub path: String,
    pub bearer: Option<String>,
    pub body: Value,
}

pub struct FakeCommunity {
    pub address: SocketAddr,
    requests: Arc<Mutex<Vec<LoggedRequest>>>,
    is_closed: Arc<AtomicBool>,
}

impl FakeCommunity {
    pub fn start(
        tables: SocketAddr,
        answer: impl Fn(&LoggedRequest) -> (u16, Value) + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let community = Self {
            address: listener.local_addr().unwrap(),
            requests: Arc::default(),
            is_closed: Arc::default(),
        };
        let (log, is_closed, answer) =
            (community.requests.clone(), community.is_closed.clone(), Arc::new(answer));
        std::thread::spawn(move || {
            for client in listener.incoming().flatten().take_while(|_| !is_closed.load(Ordering::SeqCst)) {
                let (log, answer) = (log.clone(), answer.clone());
                std::thread::spawn(move || answer_or_forward_request(client, tables, &log, &*answer));
            }
        });
        community
    }

    /// Returns the latest request whose path ends with `path`.
    pub fn last_request(&self, path: &str) -> Option<LoggedRequest> {
        self.requests.lock().unwrap().iter().rfind(|request| request.path.ends_with(path)).cloned()
    }
}

impl Drop for FakeCommunity {
    fn drop(&mut self) {
        self.is_closed.store(true, Ordering::SeqCst);
        drop(TcpStream::connect(self.address));
    }
}

fn answer_or_forward_request(
    mut client: TcpStream,
    tables: SocketAddr,
    log: &Mutex<Vec<LoggedRequest>>,
    answer: &dyn Fn(&LoggedRequest) -> (u16, Value),
) -> Option<()> {
    let (mut reader, mut head) = (BufReader::new(client.try_clone().ok()?), String::new());
    while !head.ends_with("\r\n\r\n") {
        reader.read_line(&mut head).ok().filter(|&length| length > 0)?;
    }
    let header = |name: &str| head.lines().find_map(|line| line.strip_prefix(name)).map(String::from);
    let mut body = vec![0; header("content-length: ").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body).ok()?;
    let (path, bearer) = (head.split(' ').nth(1)?.to_owned(), header("authorization: Bearer "));
    let request = LoggedRequest { path, bearer, body: serde_json::from_slice(&body).unwrap_or_default() };
    log.lock().unwrap().push(request.clone());
    if request.path.starts_with("/api/") {
        let (status, body) = answer(&request);
        let body = body.to_string();
        let length = body.len();
        return write!(
            client,
            "HTTP/1.1 {status} X\r\ncontent-length: {length}\r\nconnection: close\r\n\r\n{body}"
        )
        .ok();
    }
    let mut upstream = TcpStream::connect(tables).ok()?;
    upstream.write_all(&[head.as_bytes(), &body].concat()).ok()?;
    let mut upstream_reader = upstream.try_clone().ok()?;
    std::thread::spawn(move || std::io::copy(&mut upstream_reader, &mut client));
    std::io::copy(&mut reader, &mut upstream).ok()?;
    upstream.shutdown(std::net::Shutdown::Both).ok()
}
