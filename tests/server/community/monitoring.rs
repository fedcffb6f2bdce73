//! Tests what an operator sees of a server: its metrics, and its files after a stop.

use serde_json::json;

use super::{TestCommunity, http};

#[test]
fn the_metrics_count_tables_and_requests_under_their_published_names() {
    let community = TestCommunity::start();
    community.open(&community.owner, json!({"class": 1}));
    assert_eq!(http::get(&community.server, "/players/99", "").status, 404);
    let metrics = http::get(&community.server, "/metrics", "").text();
    let value = |name: &str| {
        let sample = metrics.lines().find_map(|line| line.strip_prefix(&format!("faracre_{name} ")));
        sample.unwrap_or_else(|| panic!("{name} is missing from {metrics}")).parse::<u64>().unwrap()
    };
    let zeros = [
        "tables_playing",
        "connections",
        "results_waiting",
        "results_total",
        "sent_bytes_total",
        "ticks_total",
    ];
    assert_eq!(zeros.map(value), [0; 6]);
    assert_eq!([5, 10, 50].map(|late| value(&format!("late_ticks_total{{by_ms=\"{late}\"}}"))), [0; 3]);
    assert_eq!([3, 4, 5].map(|class| value(&format!("requests_total{{status=\"{class}xx\"}}"))), [0, 1, 0]);
    assert!(value("tables") == 1 && value("start_time_seconds") > 1_700_000_000);
    assert!(value("resident_bytes") > 0 || !cfg!(target_os = "linux"));
}

#[cfg(unix)]
#[test]
fn after_a_clean_stop_the_database_file_alone_is_whole() {
    let mut community = TestCommunity::start();
    assert!(community.server.process.terminate());
    assert!(!community.server.folder.path().join("community.sqlite-wal").exists());
    assert_eq!(community.count_rows("accounts"), 1);
}

#[test]
fn the_stylesheet_and_the_portraits_take_their_colours_from_the_palette() {
    let community = TestCommunity::start();
    let file = |path: &str| http::get(&community.server, &format!("/static/{path}"), "").text();
    assert!(file("pages.css").contains("--ink: #2a1b3d;"));
    // `docs/modding/art.md` gives the seats' colours.
    let colours = ["#ee4655", "#3d8df5", "#17bf8f", "#ffce3d", "#a86bad", "#fffdf2", "#e88c15", "#b6e4fc"];
    for (seat, colour) in colours.iter().enumerate() {
        assert!(
            file(&format!("icon/coin.svg?{seat}")).contains(&format!("<svg color=\"{colour}\"")),
            "{seat}"
        );
    }
}
