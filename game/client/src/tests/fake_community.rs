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
    heard: Arc<Mutex<Vec<LoggedRequest>>>,
    is_closed: Arc<AtomicBool>,
}

impl FakeCommunity {
    pub fn open(
        tables: SocketAddr,
        answer: impl Fn(&LoggedRequest) -> (u16, Value) + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let community = Self {
            address: listener.local_addr().unwrap(),
            heard: Arc::default(),
            is_closed: Arc::default(),
        };
        let (log, is_closed, answer) =
            (community.heard.clone(), community.is_closed.clone(), Arc::new(answer));
        std::thread::spawn(move || {
            for caller in listener.incoming().flatten().take_while(|_| !is_closed.load(Ordering::SeqCst)) {
                let (log, answer) = (log.clone(), answer.clone());
                std::thread::spawn(move || serve(caller, tables, &log, &*answer));
            }
        });
        community
    }

    /// The latest request whose path ends so.
    pub fn heard(&self, path: &str) -> Option<LoggedRequest> {
        self.heard.lock().unwrap().iter().rfind(|heard| heard.path.ends_with(path)).cloned()
    }
}

impl Drop for FakeCommunity {
    fn drop(&mut self) {
        self.is_closed.store(true, Ordering::SeqCst);
        drop(TcpStream::connect(self.address));
    }
}

fn serve(
    mut caller: TcpStream,
    tables: SocketAddr,
    log: &Mutex<Vec<LoggedRequest>>,
    answer: &dyn Fn(&LoggedRequest) -> (u16, Value),
) -> Option<()> {
    let (mut reader, mut head) = (BufReader::new(caller.try_clone().ok()?), String::new());
    while !head.ends_with("\r\n\r\n") {
        reader.read_line(&mut head).ok().filter(|&length| length > 0)?;
    }
    let header = |name: &str| head.lines().find_map(|line| line.strip_prefix(name)).map(String::from);
    let mut body = vec![0; header("content-length: ").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body).ok()?;
    let (path, bearer) = (head.split(' ').nth(1)?.to_owned(), header("authorization: Bearer "));
    let heard = LoggedRequest { path, bearer, body: serde_json::from_slice(&body).unwrap_or_default() };
    log.lock().unwrap().push(heard.clone());
    if heard.path.starts_with("/api/") {
        let (status, body) = answer(&heard);
        let body = body.to_string();
        let length = body.len();
        return write!(
            caller,
            "HTTP/1.1 {status} X\r\ncontent-length: {length}\r\nconnection: close\r\n\r\n{body}"
        )
        .ok();
    }
    let mut onward = TcpStream::connect(tables).ok()?;
    onward.write_all(&[head.as_bytes(), &body].concat()).ok()?;
    let mut back = onward.try_clone().ok()?;
    std::thread::spawn(move || std::io::copy(&mut back, &mut caller));
    std::io::copy(&mut reader, &mut onward).ok()?;
    onward.shutdown(std::net::Shutdown::Both).ok()
}
