//! Tests that a stuck shard or a stuck request holds up neither the HTTP thread nor another table.
//!
//! No test here measures speed. Each keeps something blocked, and passes only if the rest answers meanwhile.

use std::io::{BufRead, BufReader};
use std::net::{IpAddr, TcpStream};
use std::sync::{Arc, RwLock, mpsc};
use std::time::Instant;

use faracre_bots::Bot;
use faracre_lab::BotGuest;
use faracre_lockstep::protocol::{Request, Token, VERSION};
use faracre_lockstep::{TableConfig, TableSummary, TableTerms};
use faracre_rules::Rules;
use faracre_tables::{
    Admission, CommunityExtension, Language, LiveTables, PolicyRefusal, StartError, TablePolicy, TableServer,
    TableServerConfig, TicketRequest,
};
use faracre_transport::native::{NativeDialer, TransportChoice};
use faracre_transport::{Code, Link, Origin, random_bytes};
use serde_json::json;
use tempfile::{TempDir, tempdir};

use super::http::{connect_to, raw_request_text};
use super::poll_until_some;

/// While a test holds the barrier, requests to open a table wait, and so do requests for the stalled table.
#[derive(Default)]
struct StallingPolicy {
    stalled_table: std::sync::OnceLock<Code>,
    barrier: RwLock<()>,
}

impl StallingPolicy {
    fn wait_if_stalled(&self, code: Code) {
        drop((self.stalled_table.get() == Some(&code)).then(|| self.barrier.read()));
    }
}

impl TablePolicy for StallingPolicy {
    fn terms_for_private_table(&self, _: IpAddr, _: Language) -> Result<TableTerms, PolicyRefusal> {
        drop(self.barrier.read());
        Ok(TableTerms::default())
    }

    fn link_landing_page(&self, code: Code, _: &TableSummary) -> Option<String> {
        self.wait_if_stalled(code);
        None
    }

    fn admit(&self, request: &TicketRequest) -> Result<Admission, PolicyRefusal> {
        self.wait_if_stalled(request.code);
        Ok(Admission::default())
    }
}

struct InProcessServer {
    server: TableServer,
    tables: LiveTables,
    policy: Arc<StallingPolicy>,
    _folder: TempDir,
}

impl InProcessServer {
    fn start() -> Self {
        let (folder, policy, mut tables) = (tempdir().unwrap(), Arc::<StallingPolicy>::default(), None);
        let (listen, data) = ("127.0.0.1:0".parse().unwrap(), folder.path().into());
        let config = TableServerConfig { listen, data, max_speed: 1.0, web: None, is_private: false };
        let server = TableServer::start_with::<StartError>(&config, |live| {
            tables = Some(live);
            let (routes, trusted_proxies) = Default::default();
            Ok(Some(CommunityExtension {
                routes,
                trusted_proxies,
                tls: None,
                home_page: "",
                policy: policy.clone(),
            }))
        });
        Self { server: server.unwrap(), tables: tables.unwrap(), policy, _folder: folder }
    }

    fn open_table(&self) -> Code {
        self.server.open(TableConfig::new(Rules::preset("quick").unwrap(), 4, 1.0)).unwrap()
    }

    /// Sends a request, and leaves its response unread.
    fn send(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        connect_to(self.server.address(), &raw_request_text(line, headers, body))
    }

    fn send_ticket_request(&self, code: Code) -> TcpStream {
        let join = BotGuest::join_request("Waiting", Token(random_bytes()));
        self.send(&format!("POST /t/{code}/ticket"), "", &json!(join).to_string())
    }

    fn send_open_request(&self) -> TcpStream {
        self.send(
            "POST /tables",
            "",
            &json!({"version": VERSION, "rules": "", "people": 1, "speed": 1}).to_string(),
        )
    }

    /// Joins the table by WebSocket, says something, and waits to hear it back.
    #[track_caller]
    fn assert_websocket_works(&self, code: Code) {
        let link = Link { origin: Origin::plain(self.server.address()), code };
        let dialer = Box::new(NativeDialer::new(link, TransportChoice::WebSocket));
        let join = BotGuest::join_request("Echo", Token(random_bytes()));
        let (mut bot, began, mut has_spoken) =
            (BotGuest::new(join, dialer, Bot::Classic.pilot(1)), Instant::now(), false);
        let heard = poll_until_some(|| {
            bot.advance(began.elapsed());
            if bot.client.guest.roster().is_some() && !std::mem::replace(&mut has_spoken, true) {
                bot.client.guest.request(Request::Say("Still here".into()));
            }
            bot.client.guest.chat().iter().any(|line| line.text == "Still here").then_some(())
        });
        assert!(heard.is_some(), "the table never answered: {:?}", bot.client.state());
    }
}

fn read_response_status(request: TcpStream) -> u16 {
    let line = BufReader::new(request).lines().next().unwrap().expect("the server never answered");
    line.split(' ').nth(1).unwrap().parse().unwrap()
}

fn is_unanswered(request: &TcpStream) -> bool {
    request.set_nonblocking(true).unwrap();
    let is_silent = request.peek(&mut [0]).is_err();
    request.set_nonblocking(false).unwrap();
    is_silent
}

#[test]
fn a_locked_shard_holds_up_neither_the_http_thread_nor_another_shards_websocket() {
    let host = InProcessServer::start();
    // Shard 0 stays free, unless it is the only one, as it is on one core.
    let in_shard = |index| {
        std::iter::repeat_with(|| host.open_table()).find(|&code| host.tables.shard_index(code) == index)
    };
    let (locked, free) = (in_shard(host.tables.shard_count() - 1).unwrap(), in_shard(0).unwrap());
    std::thread::scope(|scope| {
        let ((release, released), (announce, announced)) = (mpsc::channel::<()>(), mpsc::channel());
        let tables = &host.tables;
        scope.spawn(move || tables.with_room(locked, |_| announce.send(()).map(|()| released.recv())));
        announced.recv().unwrap();
        let upgrade = "Connection: upgrade\nUpgrade: websocket\nSec-WebSocket-Version: 13\n\
                       Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
        let mut stuck = vec![
            (host.send("GET /status", "", ""), 200),
            (host.send_open_request(), 200),
            (host.send(&format!("GET /t/{locked}/socket/{}", "0".repeat(32)), upgrade, ""), 403),
            (host.send_ticket_request(locked), 200),
        ];
        // These are more than the shard has workers.
        stuck.extend((0..16).map(|_| (host.send(&format!("GET /t/{locked}"), "", ""), 200)));

        assert_eq!(read_response_status(host.send("GET /", "", "")), 200);
        if host.tables.shard_count() > 1 {
            host.assert_websocket_works(free);
        }
        assert!(stuck.iter().all(|(request, _)| is_unanswered(request)));
        drop(release);
        stuck.into_iter().for_each(|(request, status)| assert_eq!(read_response_status(request), status));
    });
}

#[test]
fn a_stuck_request_holds_up_no_other_tables_websocket() {
    let host = InProcessServer::start();
    let (stalled, free) = (*host.policy.stalled_table.get_or_init(|| host.open_table()), host.open_table());
    let barrier = host.policy.barrier.write();
    let stuck = [
        host.send_ticket_request(stalled),
        host.send(&format!("GET /t/{stalled}"), "", ""),
        host.send_open_request(),
    ];
    host.assert_websocket_works(free);
    assert!(stuck.iter().all(is_unanswered));
    drop(barrier);
    assert_eq!(stuck.map(read_response_status), [200; 3]);
}
