//! Times a crowded server's pages, and its tables' ticks while it hashes passwords and backs up.
//!
//! `cargo xtask bench community` runs it, beside the `faracre-server` and `faracre-lab` of the same build.
//! Its argument is the number of accounts, from 2,000 up.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};

type BenchResult<T = ()> = Result<T, Box<dyn Error>>;

const REQUESTS_PER_PAGE: u64 = 200;
const PLAYING_TABLE_COUNT: u64 = 50;
const LISTED_TABLE_COUNT: u64 = 200;
/// The server lets one account keep only a few dozen tables waiting for players.
const TABLES_PER_OPENER: u64 = 25;
/// `#` stands for a different number at each visit, and `@` for a different game's hash.
const TIMED_PAGE_PATHS: &str = "lobby tables/new games games?before=#0 results/@ records top/rating top/career top/duel top/points top/colony \
    players players?name=settler+# players/# players/1 inbox account classes tournaments tournaments/1 moderation admin admin/audit \
    news about manual/rules sign-up healthz metrics";

struct KillOnDrop(Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        drop(self.0.kill().and_then(|()| self.0.wait()));
    }
}

#[derive(Clone)]
struct ApiClient {
    agent: ureq::Agent,
    url: String,
    token: String,
}

impl ApiClient {
    fn get(&self, path: &str) -> BenchResult<String> {
        let request = self
            .agent
            .get(format!("{}/{path}", self.url))
            .header("Cookie", format!("faracre-profiles={}", self.token));
        Ok(request
            .header("Authorization", format!("Bearer {}", self.token))
            .call()?
            .body_mut()
            .read_to_string()?)
    }

    fn get_json(&self, path: &str) -> BenchResult<Value> {
        Ok(serde_json::from_str(&self.get(path)?)?)
    }

    fn post(&self, path: &str, body: Value) -> BenchResult<Value> {
        let request = self.agent.post(format!("{}/api/{path}", self.url));
        let request = if self.token.is_empty() {
            request
        } else {
            request.header("Authorization", format!("Bearer {}", self.token))
        };
        Ok(serde_json::from_str(&request.send(body.to_string())?.body_mut().read_to_string()?)?)
    }

    fn run_admin_job(&self, name: &str) -> BenchResult<String> {
        self.post(&format!("admin/{name}"), json!({}))?;
        loop {
            match self.get_json("api/admin")?["chore"]["outcome"].as_str() {
                Some(outcome) => return Ok(outcome.into()),
                None => thread::sleep(Duration::from_millis(200)),
            }
        }
    }

    /// Prints how long the work took, and how late the tables' ticks were meanwhile.
    fn print_tick_lateness_during(
        &self,
        what: &str,
        work: impl FnOnce() -> BenchResult<String>,
    ) -> BenchResult {
        let lateness = || {
            Ok::<Vec<u64>, Box<dyn Error>>(serde_json::from_value(
                self.get_json("status")?["lateness"].take(),
            )?)
        };
        let (before, began, said) = (lateness()?, Instant::now(), work()?);
        let counts: Vec<_> = lateness()?.iter().zip(before).map(|(after, before)| after - before).collect();
        let from = |least: usize| counts.iter().skip(least).sum::<u64>();
        let under = (1..).find(|&least| from(least) * 100 <= from(0)).unwrap_or_default();
        println!(
            "{what}, {:.0?}: of {} ticks, 99% were under {under} ms late, and {} were 10 ms or more. {said}",
            began.elapsed(),
            from(0),
            from(10)
        );
        Ok(())
    }
}

fn main() -> BenchResult {
    let programs = env::current_exe()?.ancestors().nth(2).ok_or("it isn't in a build's folder")?.to_owned();
    let data = programs.join("bench-community");
    drop(fs::remove_dir_all(&data));
    let accounts = env::args().nth(1).ok_or("give a number of accounts")?.parse()?;
    let outcome = run_benchmark(&programs, &data, accounts);
    fs::remove_dir_all(&data)?;
    outcome
}

fn run_benchmark(programs: &Path, data: &Path, accounts: u64) -> BenchResult {
    fs::create_dir_all(data)?;
    fs::write(
        data.join("config.toml"),
        "listen = \"127.0.0.1:0\"\ndata = \".\"\nsign_ins_a_minute = 100000\ntables_an_hour = 1000",
    )?;
    let server = || {
        let mut command = Command::new(programs.join("faracre-server"));
        command.arg("--config").arg(data.join("config.toml")).stdout(Stdio::piped()).stderr(Stdio::null());
        command
    };
    let last_word = |text: &str| text.split_whitespace().next_back().unwrap_or_default().to_owned();
    let password = last_word(&String::from_utf8(server().args(["owner", "Settler 1"]).output()?.stdout)?);
    let crowd = include_str!("crowd.sql").replace("ACCOUNTS", &accounts.to_string());
    rusqlite::Connection::open(data.join("community.sqlite"))?.execute_batch(&crowd)?;

    let (began, mut server) = (Instant::now(), KillOnDrop(server().spawn()?));
    let greeting = server.0.stdout.take().and_then(|output| BufReader::new(output).lines().next());
    let url = last_word(&greeting.ok_or("the server didn't start")??);
    println!(
        "A database of {} MB opens in {:.1?}.",
        fs::metadata(data.join("community.sqlite"))?.len() >> 20,
        began.elapsed()
    );
    let agent = ureq::Agent::config_builder().proxy(None).max_idle_connections(0).build().into();
    let stranger = ApiClient { agent, url, token: String::new() };
    let sign_in = |number: u64| json!({"name": format!("Settler {number}"), "password": password});
    let signed_in_as = |number: u64| -> BenchResult<ApiClient> {
        let token = stranger.post("sign-in", sign_in(number))?["token"].as_str().unwrap_or_default().into();
        Ok(ApiClient { token, ..stranger.clone() })
    };
    let owner = signed_in_as(1)?;
    let (began, said) = (Instant::now(), owner.run_admin_job("rebuild")?);
    println!("A rebuild that corrects every score takes {:.0?}. {said}", began.elapsed());
    println!("The server then holds {} kB.", owner.get_json("status")?["memory"]);

    for number in 1..=LISTED_TABLE_COUNT / TABLES_PER_OPENER {
        let opener = signed_in_as(number)?;
        (0..TABLES_PER_OPENER).try_for_each(|_| opener.post("tables", json!({"class": 1})).map(drop))?;
    }
    let mut load = Command::new(programs.join("faracre-lab"));
    let _load = KillOnDrop(
        load.args(["load", &owner.url, "--tables", &PLAYING_TABLE_COUNT.to_string(), "--seconds", "900"])
            .spawn()?,
    );
    (0..600)
        .take_while(|_| owner.get_json("status").is_ok_and(|status| status["playing"] != PLAYING_TABLE_COUNT))
        .for_each(|_| thread::sleep(Duration::from_millis(100)));
    owner.print_tick_lateness_during("At rest", || {
        thread::sleep(Duration::from_secs(10));
        Ok(String::new())
    })?;
    // These requests carry no token, because they would use up the owner's limit on changes.
    owner.print_tick_lateness_during("During 400 sign-ins", || {
        (2..402)
            .try_for_each(|number| stranger.post("sign-in", sign_in(number)).map(drop))
            .map(|()| String::new())
    })?;
    owner.print_tick_lateness_during("During a backup", || owner.run_admin_job("backup"))?;
    owner.print_tick_lateness_during("During the visits", || {
        TIMED_PAGE_PATHS
            .split_whitespace()
            .try_for_each(|page| time_page(&owner, page, accounts))
            .map(|()| String::new())
    })
}

fn time_page(owner: &ApiClient, page: &str, accounts: u64) -> BenchResult {
    let visit = |count: u64| {
        let number = 2 + count * 7919 % (accounts - 2);
        let (path, began) = (
            page.replace('#', &number.to_string()).replace('@', &format!("{:016x}", number * 10)),
            Instant::now(),
        );
        owner.get(&path).map(|_| began.elapsed())
    };
    let mut times = (0..REQUESTS_PER_PAGE).map(visit).collect::<BenchResult<Vec<_>>>()?;
    times.sort();
    println!(
        "/{page}: {:.1?} at the median, {:.1?} at the 99th percentile",
        times[times.len() / 2],
        times[times.len() * 99 / 100]
    );
    Ok(())
}
