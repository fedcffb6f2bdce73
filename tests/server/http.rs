//! HTTP by hand, so that a test sees every header and can break any rule.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use super::{PATIENCE, Server};

pub struct Answer {
    pub status: u16,
    headers: Vec<String>,
    /// At the start of the body.
    pub connection: BufReader<TcpStream>,
}

impl Answer {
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

pub fn connect(server: &Server, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

pub fn ask(server: &Server, request: &str) -> Answer {
    let mut connection = BufReader::new(connect(server, request));
    let headers: Vec<_> =
        connection.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    Answer { status: headers[0].split(' ').nth(1).unwrap().parse().unwrap(), headers, connection }
}

/// `line` is a method and a path, and `headers` has a header a line.
pub fn send(server: &Server, line: &str, headers: &str, body: &str) -> Answer {
    let headers: String = headers.lines().map(|header| format!("{header}\r\n")).collect();
    let length = body.len();
    ask(server, &format!("{line} HTTP/1.1\r\nHost: test\r\n{headers}Content-Length: {length}\r\n\r\n{body}"))
}

pub fn get(server: &Server, path: &str, headers: &str) -> Answer {
    send(server, &format!("GET {path}"), headers, "")
}
