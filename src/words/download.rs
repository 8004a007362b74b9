//! Fetching a word list over HTTP, with each failure put in plain words.

use std::io::{self, Read};
use std::net::IpAddr;
use std::time::Duration;

use ipnet::IpNet;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use ureq::http::header::ACCEPT_ENCODING;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy};

use super::WordList;
use crate::error::{Error, ErrorKind, Result};
use crate::limits::{self, WORD_LIST_BYTES};
use crate::lists::{ListOptions, web_page};

const UNPRINTABLE: &AsciiSet = &CONTROLS.add(b' ');
/// How long a server may say nothing.
const SILENCE: Duration = Duration::from_secs(30);
/// Stops a server that trickles for ever, yet lets the largest list through a slow line.
const WHOLE_BODY: Duration = Duration::from_secs(30 * 60);

impl WordList {
    /// Downloads a list from an `http` or `https` URL. It follows redirects and the variables
    /// `http_proxy`, `https_proxy`, `all_proxy` and `no_proxy`.
    ///
    /// # Errors
    /// If the server can't be reached, answers with an error, is silent for 30 seconds or sends
    /// less than it promised, and as for [`WordList::open`].
    pub fn from_url(url: &str) -> Result<Self> {
        let download = Download::start(url)?;
        let name = download.name.clone();
        Self::from_bytes(download.into_bytes(|_| {})?, &ListOptions::new())
            .map_err(|error| error.in_file(name))
    }
}

/// A response whose body has yet to be read.
pub struct Download {
    name: String,
    body: Body,
}

impl Download {
    /// Whether a source of words names a URL, of any scheme, and not a file.
    pub fn is_url(source: &str) -> bool {
        source.split_once("://").is_some_and(|(scheme, _)| {
            scheme.len() > 1 && scheme.bytes().all(|byte| byte.is_ascii_alphabetic())
        })
    }

    /// Sends the request, and waits for the head of the response.
    pub fn start(url: &str) -> Result<Self> {
        Self::with_patience(url, SILENCE)
    }

    fn with_patience(url: &str, silence: Duration) -> Result<Self> {
        let name = without_password(url);
        match request(url, silence) {
            Ok(body) => Ok(Self { name, body }),
            Err(error) => Err(error.in_file(name)),
        }
    }

    /// The URL as messages give it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The size in bytes, if the server gave it.
    pub fn size(&self) -> Option<u64> {
        self.body.content_length()
    }

    /// Reads the rest, telling `advance` the size of each piece.
    pub fn into_bytes(mut self, advance: impl FnMut(u64)) -> Result<Vec<u8>> {
        self.read(advance)
            .map_err(|error| error.in_file(&self.name))
    }

    fn read(&mut self, mut advance: impl FnMut(u64)) -> Result<Vec<u8>> {
        let size = self.size();
        if size.is_some_and(|size| size > WORD_LIST_BYTES) {
            return Err(limits::too_large(WORD_LIST_BYTES));
        }
        let calls_itself_html = self.body.mime_type() == Some("text/html");
        let mut reader = self.body.as_reader();
        let mut bytes = Vec::new();
        loop {
            let count = (reader.by_ref().take(1 << 16).read_to_end(&mut bytes))
                .map_err(|error| interrupted(error, bytes.len(), size))?;
            if bytes.len() as u64 > WORD_LIST_BYTES {
                return Err(limits::too_large(WORD_LIST_BYTES));
            }
            if count == 0 {
                break;
            }
            advance(count as u64);
        }
        // Some servers call every file HTML, so the label alone is not enough.
        if calls_itself_html && bytes.windows(2).any(|pair| pair == b"</") {
            return Err(web_page());
        }
        Ok(bytes)
    }
}

fn request(url: &str, silence: Duration) -> Result<Body> {
    let (scheme, rest) = url.trim().split_once("://").unwrap_or_default();
    let scheme = scheme.to_ascii_lowercase();
    if scheme != "http" && scheme != "https" {
        return Err(Error::input("this is not an http or https URL"));
    }
    let proxy = proxy_for(&scheme, rest)?;
    let through = proxy.as_ref().map(|proxy| proxy.host().to_owned());
    #[allow(
        deprecated,
        reason = "a public word list needs no post-quantum key exchange"
    )]
    let cryptography = rustls::crypto::ring::default_provider();
    // The system's authorities, which include a school's or an office's own.
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(cryptography.into());
    let agent: Agent = Agent::config_builder()
        .user_agent(concat!("gridpress/", env!("CARGO_PKG_VERSION")))
        .proxy(proxy)
        .tls_config(tls.build())
        .timeout_resolve(Some(silence))
        .timeout_connect(Some(silence))
        .timeout_recv_response(Some(silence))
        .timeout_per_read(Some(silence))
        .timeout_recv_body(Some(WHOLE_BODY))
        .build()
        .into();
    // A browser shows spaces and accents in a URL, and people paste them so.
    let rest = utf8_percent_encode(rest, UNPRINTABLE);
    let response = (agent.get(format!("{scheme}://{rest}")))
        // Compression would hide the size, which the progress bar and the limit need.
        .header(ACCEPT_ENCODING, "identity")
        .call()
        .map_err(|error| match (&error, through) {
            (ureq::Error::StatusCode(_), _) | (_, None) => explained(error),
            (_, Some(host)) => explained(error).at(format_args!("with the proxy {host} set")),
        })?;
    match response.status().as_u16() {
        200..300 => Ok(response.into_body()),
        code => Err(explained(ureq::Error::StatusCode(code))),
    }
}

/// The proxy that curl would choose. ureq's own choice takes no notice of the scheme.
fn proxy_for(scheme: &str, rest: &str) -> Result<Option<Proxy>> {
    let variable = |name: &str| {
        let either_case = [name.to_owned(), name.to_ascii_uppercase()];
        either_case.into_iter().find_map(|name| {
            let value = std::env::var(&name).ok()?;
            (!value.is_empty()).then_some((name, value))
        })
    };
    let chosen = variable(&format!("{scheme}_proxy")).or_else(|| variable("all_proxy"));
    let Some((name, address)) = chosen else {
        return Ok(None);
    };
    let unusable = |_| Error::input(format!("{name} is not the address of a proxy"));
    let given = Proxy::new(&address).map_err(unusable)?;
    let mut proxy = Proxy::builder(given.protocol())
        .host(given.host())
        .port(given.port());
    if let Some(username) = given.username() {
        proxy = proxy.username(username);
    }
    if let Some(password) = given.password() {
        proxy = proxy.password(password);
    }
    let (_, exempt) = variable("no_proxy").unwrap_or_default();
    let authority = rest.split(['/', '?', '#']).next().unwrap_or("");
    let authority = authority.parse::<ureq::http::uri::Authority>().ok();
    for pattern in exempt_hosts(&exempt, authority.as_ref().map_or("", |it| it.host())) {
        proxy = proxy.no_proxy(&pattern);
    }
    proxy.build().map(Some).map_err(unusable)
}

/// `no_proxy` as ureq's patterns. To curl a name stands for its subdomains too, and an entry may be a
/// range of addresses, in which `host` may lie.
fn exempt_hosts(no_proxy: &str, host: &str) -> Vec<String> {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>().ok();
    let entries = no_proxy
        .split([',', ' ', '\t'])
        .filter(|entry| !entry.is_empty());
    let patterns = |entry: &str| {
        let alone = || {
            entry
                .trim_matches(['[', ']'])
                .parse::<IpAddr>()
                .map(IpNet::from)
        };
        match entry.parse::<IpNet>().or_else(|_| alone()) {
            Ok(range) if address.is_some_and(|address| range.contains(&address)) => {
                vec![host.into()]
            }
            Ok(_) => vec![entry.into()],
            Err(_) if entry == "*" => vec![entry.into()],
            // An address has no subdomains.
            Err(_) if address.is_some() && !entry.contains(char::is_alphabetic) => Vec::new(),
            Err(_) => {
                let name = entry
                    .trim_start_matches('*')
                    .trim_matches('.')
                    .to_ascii_lowercase();
                vec![
                    format!(".{name}"),
                    format!(".{name}."),
                    format!("{name}."),
                    name,
                ]
            }
        }
    };
    entries.flat_map(patterns).collect()
}

fn without_password(url: &str) -> String {
    let hidden = url.split_once("://").and_then(|(scheme, rest)| {
        let at = rest.split(['/', '?', '#']).next()?.rfind('@')?;
        Some(format!("{scheme}://{}", &rest[at + 1..]))
    });
    hidden.unwrap_or_else(|| url.to_owned())
}

fn explained(error: ureq::Error) -> Error {
    use ureq::Error as Http;
    const CHECK: &str = "check the address and the network";
    let (cause, hint) = match error {
        Http::Io(error) => {
            return Error::of_io(ErrorKind::Input, "can't be fetched", error).with_hint(CHECK);
        }
        Http::StatusCode(code) => {
            let status = ureq::http::StatusCode::from_u16(code).ok();
            let reason = status.and_then(|s| s.canonical_reason()).unwrap_or("");
            let hint = match code {
                429 | 500.. => "try again later",
                _ => "check the address",
            };
            let cause = format!("the server answered {code} {reason}");
            (cause.trim_end().to_owned(), hint)
        }
        Http::Timeout(_) => ("timed out waiting for the server".into(), CHECK),
        Http::HostNotFound => ("the host was not found".into(), CHECK),
        Http::TooManyRedirects => ("there were too many redirects".into(), "check the address"),
        Http::BadUri(_) | Http::Http(_) => ("this is not a valid URL".into(), "check the address"),
        _ => (format!("can't be fetched: {error}"), CHECK),
    };
    Error::input(cause).with_hint(hint).with_source(error)
}

fn interrupted(error: io::Error, received: usize, size: Option<u64>) -> Error {
    let of = size.map(|size| format!(" of {size}")).unwrap_or_default();
    let error = ureq::Error::from(error);
    let what = match error {
        ureq::Error::Timeout(_) => "timed out",
        _ => "was cut short",
    };
    Error::input(format!("the download {what} after {received}{of} bytes"))
        .with_hint("try again")
        .with_source(error)
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_server_that_falls_silent_times_out() {
        for sent in ["", "HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\ncat\n"] {
            let listener = TcpListener::bind("127.0.0.1:0").unwrap();
            let url = format!("http://{}/", listener.local_addr().unwrap());
            let server = std::thread::spawn(move || {
                let (mut stream, _) = listener.accept().unwrap();
                stream.write_all(sent.as_bytes()).unwrap();
                io::copy(&mut stream, &mut io::sink()).ok();
            });
            let download = Download::with_patience(&url, Duration::from_millis(300));
            let error = download.and_then(|d| d.into_bytes(|_| {})).unwrap_err();
            assert!(error.to_string().contains("timed out"), "{error}");
            server.join().unwrap();
        }
    }

    #[test]
    fn no_proxy_matches_as_in_curl() {
        for (no_proxy, host, is_exempt) in [
            ("example.com", "lists.Example.com", true),
            ("other.org .example.com", "example.com", true),
            ("example.com", "notexample.com", false),
            ("127.0.0.0/8", "127.0.0.9", true),
            ("127.0.0.0/30", "127.0.0.9", false),
            ("0.0.9", "127.0.0.9", false),
            ("::1", "[::1]", true),
            ("::/64", "[::1]", true),
            ("*", "example.com", true),
        ] {
            let proxy = Proxy::builder(ureq::ProxyProtocol::Http).host("localhost");
            let patterns = exempt_hosts(no_proxy, host);
            let proxy = patterns
                .iter()
                .fold(proxy, |proxy, host| proxy.no_proxy(host));
            let uri = format!("http://{host}/").parse().unwrap();
            assert_eq!(
                proxy.build().unwrap().is_no_proxy(&uri),
                is_exempt,
                "{no_proxy} {host}"
            );
        }
    }

    #[test]
    fn messages_leave_the_password_out() {
        let url = "https://me:secret@example.com/a@b.txt";
        assert_eq!(without_password(url), "https://example.com/a@b.txt");
    }
}
