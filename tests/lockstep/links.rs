//! Links and short codes read back as they were written, and other text is refused.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use faracre_transport::{Link, LinkError, Origin};
use proptest::prelude::*;

use super::fuzz::proptest_config_with_cases;

fn parse_link(text: &str) -> Link {
    text.parse().unwrap()
}

proptest! {
    #![proptest_config(proptest_config_with_cases(1000))]

    #[test]
    fn a_link_and_its_short_code_read_back(address: IpAddr, port: u16, code in "[0-9A-HJKMNP-TV-Z]{6}") {
        let link = Link { origin: Origin::plain(SocketAddr::new(address, port)), code: code.parse().unwrap() };
        prop_assert_eq!(link.to_string().parse(), Ok(link.clone()));
        prop_assert_eq!(link.short_code().map(|code| code.parse()), address.is_ipv4().then_some(Ok(link)));
    }

    #[test]
    fn any_text_is_refused_or_is_a_link_that_reads_back(
        text in prop_oneof![
            ".{0,40}",
            "[0-9A-Zé -]{12,19}",
            "(https?://)?[a-cé0-9.:\\[\\]]{0,6}(:[0-9]{0,6})?(/[at./]{0,4})?/t/[0-9a-z]{6}[/.?#]?",
        ],
    ) {
        if let Ok(link) = text.parse::<Link>() {
            prop_assert_eq!(link.to_string().parse(), Ok(link));
        }
    }
}

#[test]
fn links_keep_their_scheme_port_and_path() {
    for text in
        ["http://example.org:7983/t/K3M9Q2", "https://example.org/games/t/K3M9Q2", "http://[::1]:81/t/000000"]
    {
        assert_eq!(parse_link(text).to_string(), text);
    }
    assert_eq!(parse_link("https://example.org/t/K3M9Q2").origin.port, 443);
}

#[test]
fn a_link_survives_chat_programs_and_being_read_aloud() {
    let plain = parse_link("http://192.168.1.20:7983/t/K3M901");
    assert_eq!(plain.origin, Origin::plain((Ipv4Addr::new(192, 168, 1, 20), 7983).into()));
    for text in
        [" http://192.168.1.20:7983/t/k3m9ol/?from=chat ", "192.168.1.20/t/K3M901.", "30ag o8m k3m9oi"]
    {
        assert_eq!(parse_link(text), plain);
    }
}

#[test]
fn what_is_not_a_link_is_refused() {
    for text in ["", "ftp://a/t/K3M9Q2", "http://a/t/K3M9Q", "http://a:99999/t/K3M9Q2", "http://a@b/t/K3M9Q2"]
    {
        assert_eq!(text.parse::<Link>(), Err(LinkError::Link), "{text}");
    }
}
