//! Tests that the server's copy of the manual hangs together, whichever folder of `docs` a page is in.

use super::TestCommunity;
use crate::server::http::get;

#[test]
fn every_link_and_picture_in_the_manual_leads_somewhere() {
    let community = TestCommunity::start();
    let (mut paths, mut next) = (vec!["manual/playing".to_owned()], 0);
    while let Some(path) = paths.get(next).cloned() {
        let response = get(&community.server, &format!("/{path}"), "");
        assert_eq!(response.status, 200, "{path}");
        let page = if path.starts_with("manual/") { response.text() } else { String::new() };
        for quoted in page.split('"').map(|quoted| quoted.split('#').next().unwrap()) {
            let is_ours = quoted.starts_with("manual/")
                || (quoted.starts_with("static/") && quoted.contains("pictures"));
            if is_ours && !paths.iter().any(|known| known == quoted) {
                paths.push(quoted.into());
            }
        }
        next += 1;
    }
    for path in [
        "manual/rules",
        "manual/hosting",
        "manual/bot-protocol",
        "manual/network",
        "static/pictures/market.png",
    ] {
        assert!(paths.contains(&path.into()), "nothing leads to {path}");
    }
}
