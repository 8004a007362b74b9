//! Lists from a URL, against a server on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};

use crate::common::{Background, Run, Scratch};

/// Starts a server that lasts as long as the tests, and gives its address. It is a proxy too,
/// for which it answers itself.
fn serve() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || listener.incoming().flatten().for_each(answer));
    address
}

fn answer(mut stream: TcpStream) {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    if head[0].starts_with("CONNECT") {
        stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
        return answer(stream);
    }
    let reply = match head[0].split(' ').nth(1).unwrap() {
        "/words" | "/my%20list" => "200 OK\r\nContent-Length: 6\r\n\r\nhello\n",
        "/mislabelled" => "200 OK\r\nContent-Type: text/html\r\n\r\nhello\n",
        "/moved" => "302 Found\r\nLocation: /words\r\nContent-Length: 0\r\n\r\n",
        "/loop" => "302 Found\r\nLocation: /loop\r\nContent-Length: 0\r\n\r\n",
        "/cut" => "200 OK\r\nContent-Length: 600\r\n\r\nhello\n",
        "/cut-chunks" => "200 OK\r\nTransfer-Encoding: chunked\r\n\r\n6\r\nhello\n\r\n",
        "/page" => "200 OK\r\n\r\n<!DOCTYPE html><html><body>hello</body></html>",
        "/fragment" => "200 OK\r\nContent-Type: text/html\r\n\r\nPlease <a href=x>log in</a>",
        "/huge" => "200 OK\r\nContent-Length: 999999999\r\n\r\nhello\n",
        _ => "404 Not Found\r\nContent-Length: 0\r\n\r\n",
    };
    let reply = format!(
        "HTTP/1.1 {}",
        reply.replacen("\r\n", "\r\nConnection: close\r\n", 1)
    );
    stream.write_all(reply.as_bytes()).ok();
}

/// Starts a SOCKS 5 proxy for one request, which it answers itself.
fn serve_socks() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        // No password is needed, and then the connection is granted.
        for reply in [&[5, 0][..], &[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]] {
            assert!(stream.read(&mut [0; 300]).unwrap() > 2);
            stream.write_all(reply).unwrap();
        }
        answer(stream);
    });
    address
}

#[test]
fn a_socks_proxy_is_used_or_its_failure_is_named() {
    let nowhere = format!("http://{}/words", closed());
    for scheme in ["socks5", "socks5h"] {
        let proxy = format!("{scheme}://{}", serve_socks());
        assert_fetched(&nowhere, &[("ALL_PROXY", &proxy)]);
    }
    let nobody = format!("socks5://{}", closed());
    fetch(&nowhere, &[("ALL_PROXY", &nobody)]).fails(1, &["proxy", "refused"]);
}

/// The address of a port that was just ours, and on which nothing listens.
fn closed() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.local_addr().unwrap().to_string()
}

fn fetch(url: &str, variables: &[(&str, &str)]) -> Run {
    let scratch = Scratch::new();
    let mut command =
        scratch.command(&["generate", "--rows=1", "--cols=5", "--json", "--words", url]);
    Run::of(command.env_clear().envs(variables.iter().copied()), b"")
}

#[track_caller]
fn assert_fetched(url: &str, variables: &[(&str, &str)]) {
    let run = fetch(url, variables).succeeds();
    assert_eq!(run.says(&["1 word"]).json()["center_word"], "HELLO");
}

#[test]
fn a_list_is_fetched_through_redirects() {
    let server = serve();
    for path in ["words", "moved", "mislabelled", "my list"] {
        assert_fetched(&format!("http://{server}/{path}"), &[]);
    }
}

#[test]
fn each_failure_names_its_cause() {
    let server = serve();
    for (path, cause) in [
        ("missing", "404 Not Found"),
        ("loop", "too many redirects"),
        ("cut", "cut short after 6 of 600 bytes"),
        ("cut-chunks", "cut short"),
        ("page", "HTML page"),
        ("fragment", "HTML page"),
        ("huge", "limit of 256 MiB"),
    ] {
        let url = format!("http://{server}/{path}");
        fetch(&url, &[]).fails(1, &[&url, cause]);
    }
    fetch(&format!("http://{}/", closed()), &[]).fails(1, &["connection refused"]);
    fetch(&format!("ftp://{server}/"), &[]).fails(1, &["not an http or https URL"]);
}

#[test]
fn the_proxy_variables_are_followed() {
    let (server, nobody) = (serve(), closed());
    let (there, nowhere) = (
        format!("http://{server}/words"),
        format!("http://{nobody}/words"),
    );
    assert_fetched(&nowhere, &[("http_proxy", &server)]);
    assert_fetched(&nowhere, &[("ALL_PROXY", &server)]);
    assert_fetched(&there, &[("https_proxy", &nobody)]);
    assert_fetched(
        &there,
        &[("http_proxy", &nobody), ("no_proxy", "a.test, 127.0.0.1")],
    );
    fetch(&there, &[("http_proxy", &nobody)]).fails(1, &["proxy", "refused"]);
}

#[test]
fn https_trusts_only_the_systems_authorities() {
    let scratch = Scratch::new();
    let openssl = |args: &str| {
        let mut command = Command::new("openssl");
        command.args(args.split(' ')).current_dir(scratch.path(""));
        command
    };
    for name in ["ours", "other"] {
        let request = format!(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
             -keyout {name}.key -out {name}.pem"
        );
        Run::of(&mut openssl(&request), b"").succeeds();
    }
    std::fs::write(scratch.path("words"), "hello\n").unwrap();
    let mut serve = openssl("s_server -WWW -accept 127.0.0.1:0 -cert ours.pem -key ours.key");
    let mut server = Background::start(serve.stdout(Stdio::piped()).stderr(Stdio::null()));
    let mut log = BufReader::new(server.0.stdout.take().unwrap()).lines();
    let address = log.find_map(|line| Some(line.unwrap().strip_prefix("ACCEPT ")?.to_owned()));
    let url = format!("https://{}/words", address.unwrap());
    let trusting = |file| {
        fetch(
            &url,
            &[("SSL_CERT_FILE", scratch.path(file).to_str().unwrap())],
        )
    };

    assert_eq!(
        trusting("ours.pem").succeeds().json()["center_word"],
        "HELLO"
    );
    trusting("other.pem").fails(1, &[&url, "certificate"]);
}
