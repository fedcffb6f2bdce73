//! Speaks HTTP by hand, so that a test sees every header and can break any rule.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};

use super::{ServerProcess, TIMEOUT};

pub struct HttpResponse {
    pub status: u16,
    headers: Vec<String>,
    /// The next bytes on this connection are the body.
    pub connection: BufReader<TcpStream>,
}

impl HttpResponse {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn cookies(&self) -> Vec<String> {
        self.headers.iter().filter_map(|line| line.strip_prefix("set-cookie: ")).map(String::from).collect()
    }

    pub fn body(self) -> Vec<u8> {
        let length = self.header("content-length").map_or(0, |length| length.parse().unwrap());
        let mut body = Vec::new();
        self.connection.take(length).read_to_end(&mut body).unwrap();
        body
    }

    pub fn text(self) -> String {
        String::from_utf8(self.body()).unwrap()
    }
}

pub fn connect_to(address: SocketAddr, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

pub fn send_raw(server: &ServerProcess, request: &str) -> HttpResponse {
    let mut connection = BufReader::new(connect_to(server.address, request));
    let headers: Vec<_> =
        connection.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    HttpResponse { status: headers[0].split(' ').nth(1).unwrap().parse().unwrap(), headers, connection }
}

/// `line` is a method and a path, and `headers` has one header on each line.
pub fn raw_request_text(line: &str, headers: &str, body: &str) -> String {
    let headers: String = headers.lines().map(|header| format!("{header}\r\n")).collect();
    let length = body.len();
    format!("{line} HTTP/1.1\r\nHost: test\r\n{headers}Content-Length: {length}\r\n\r\n{body}")
}

pub fn send(server: &ServerProcess, line: &str, headers: &str, body: &str) -> HttpResponse {
    send_raw(server, &raw_request_text(line, headers, body))
}

pub fn get(server: &ServerProcess, path: &str, headers: &str) -> HttpResponse {
    send(server, &format!("GET {path}"), headers, "")
}
