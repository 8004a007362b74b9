//! A CUPS server of a test's own, on a private socket.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::pages::{Pixels, read_pdf};
use super::{Background, Run, Scratch, wait_for};

const DRIVER: &str = "/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd";

/// It has two queues, `Main` (the default) and `Spare`, and keeps each job's file.
pub struct Cups {
    _server: Background,
    home: Scratch,
}

impl Cups {
    pub fn start() -> Self {
        let home = Scratch::new();
        let root = home.root().display().to_string();
        let settings = format!(
            "Listen {root}/socket\nBrowsing No\nWebInterface No\nPreserveJobFiles Yes\n\
             <Policy default>\nJobPrivateValues none\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n"
        );
        let mut places = format!("FileDevice Yes\nPrintcap {root}/printcap\n");
        for place in [
            "ServerRoot",
            "RequestRoot",
            "CacheDir",
            "StateDir",
            "TempDir",
        ] {
            std::fs::create_dir(home.path(place)).unwrap();
            places += &format!("{place} {root}/{place}\n");
        }
        for log in ["AccessLog", "ErrorLog", "PageLog"] {
            places += &format!("{log} {root}/{log}\n");
        }
        let mut command = Command::new("/usr/sbin/cupsd");
        command
            .arg("-f")
            .arg("-c")
            .arg(home.write("cupsd.conf", settings));
        command
            .arg("-s")
            .arg(home.write("cups-files.conf", places))
            .stderr(Stdio::null());
        let cups = Self {
            _server: Background::start(&mut command),
            home,
        };
        wait_for("cupsd", || {
            cups.client("lpstat", &["-r"])
                .stdout
                .contains("is running")
                .then_some(())
        });
        for queue in ["Main", "Spare"] {
            cups.client(
                "/usr/sbin/lpadmin",
                &["-p", queue, "-E", "-v", "file:///dev/null", "-P", DRIVER],
            )
            .succeeds();
        }
        cups.client("/usr/sbin/lpadmin", &["-d", "Main"]).succeeds();
        cups
    }

    /// Adds a queue called `Small`, which has only Letter and A5 paper.
    pub fn add_small_printer(&self) {
        let driver = std::fs::read_to_string(DRIVER).unwrap();
        let keys = [
            "*PageSize ",
            "*PageRegion ",
            "*ImageableArea ",
            "*PaperDimension ",
        ];
        let is_kept = |line: &&str| {
            let size = keys.iter().find_map(|key| line.strip_prefix(key));
            size.is_none_or(|size| size.starts_with("Letter/") || size.starts_with("A5/"))
        };
        let lines: Vec<&str> = driver.lines().filter(is_kept).collect();
        let path = self.home.write("small.ppd", lines.join("\n") + "\n");
        let args = [
            "-p",
            "Small",
            "-E",
            "-v",
            "file:///dev/null",
            "-P",
            path.to_str().unwrap(),
        ];
        self.client("/usr/sbin/lpadmin", &args).succeeds();
    }

    /// Asserts that a job has no ink where the driver can't print: 18 pt at the sides of the
    /// upright sheet, and 36 at its ends.
    #[track_caller]
    pub fn assert_printable(&self, job: usize) {
        let file = self.spooled(job);
        for number in 1..=read_pdf(&file).len() {
            let page = Pixels::of_pdf(&file, number, 144);
            let [x, y] = if page.width < page.height {
                [36, 72]
            } else {
                [72, 36]
            };
            // Smoothing may tint the pixel beyond an edge.
            let [left, top, right, bottom] = page.bounds(|pixel| pixel[0] < 128).unwrap();
            let inside =
                left >= x && top >= y && right <= page.width - x && bottom <= page.height - y;
            assert!(
                inside,
                "job {job}, page {number}: {:?}",
                [left, top, right, bottom]
            );
        }
    }

    /// Points a command at this server alone.
    pub fn serve<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("CUPS_SERVER", self.home.path("socket"))
            // As root, `lpoptions` saves here and not in the home folder.
            .env("CUPS_SERVERROOT", self.home.root())
            .env("HOME", self.home.root());
        command.env_remove("PRINTER").env_remove("LPDEST")
    }

    pub fn client(&self, program: &str, args: &[&str]) -> Run {
        Run::of(
            self.serve(Command::new(program).args(args).env("LC_ALL", "C")),
            b"",
        )
    }

    /// The names of all jobs so far, such as `Main-1`.
    pub fn jobs(&self) -> Vec<String> {
        let listing = self
            .client("lpstat", &["-W", "all", "-o"])
            .succeeds()
            .stdout;
        listing
            .lines()
            .filter_map(|line| Some(line.split_once(' ')?.0.to_owned()))
            .collect()
    }

    /// The file of a job, counted from 1, once it has arrived.
    pub fn spooled(&self, job: usize) -> PathBuf {
        let path = self.home.path(&format!("RequestRoot/d{job:05}-001"));
        wait_for("the job", || path.exists().then(|| path.clone()))
    }

    /// One of a job's IPP attributes, as `ipptool` prints it.
    pub fn attribute(&self, job: usize, name: &str) -> String {
        let request = format!(
            "{{ OPERATION Get-Job-Attributes GROUP operation ATTR charset attributes-charset utf-8 \
             ATTR language attributes-natural-language en ATTR uri job-uri ipp://localhost/jobs/{job} \
             DISPLAY {name} }}"
        );
        let socket = self
            .home
            .path("socket")
            .display()
            .to_string()
            .replace('/', "%2F");
        let request = self
            .home
            .write("request.test", request)
            .display()
            .to_string();
        let table = self
            .client("ipptool", &["-c", &format!("ipp://{socket}/"), &request])
            .succeeds();
        table.stdout.lines().nth(1).unwrap_or("").to_owned()
    }
}
