//! Where the sound server is, by the rules of PulseAudio's own clients.

use std::fs;
use std::path::{Path, PathBuf};

const PORT: u16 = 4713;
const SYSTEM_SOCKET: &str = "/var/run/pulse/native";
const SYSTEM_CONFIG: &str = "/etc/pulse/client.conf";
/// Each of these holds a name of this machine.
const ID_FILES: [&str; 3] = ["/etc/machine-id", "/var/lib/dbus/machine-id", "/proc/sys/kernel/hostname"];

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Address {
    Local(PathBuf),
    Tcp(String, u16),
}

/// What to try, in order.
#[derive(Debug)]
pub(super) struct Config {
    pub(super) servers: Vec<Address>,
    pub(super) cookies: Vec<PathBuf>,
}

impl Config {
    pub(super) fn find() -> Self {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let path = |name| variable(name).map(PathBuf::from);
        let home = std::env::home_dir().unwrap_or_default();
        let folder = path("XDG_CONFIG_HOME").unwrap_or_else(|| home.join(".config")).join("pulse");
        let files = [home.join(".pulse/client.conf"), folder.join("client.conf"), SYSTEM_CONFIG.into()];
        let file = path("PULSE_CLIENTCONFIG").or_else(|| files.into_iter().find(|file| file.exists()));
        let text = file.as_deref().map(read_with_additions).unwrap_or_default();
        let ids = ID_FILES.iter().flat_map(fs::read_to_string).map(|id| id.trim().to_owned());
        let ids: Vec<String> = ids.filter(|id| !id.is_empty()).collect();

        let named = variable("PULSE_SERVER").map(|list| list.to_string_lossy().into_owned());
        let servers = match named.as_deref().or_else(|| setting(&text, "default-server")) {
            Some(list) => list.split_whitespace().filter_map(|server| address(server, &ids)).collect(),
            None => {
                let runtime = path("PULSE_RUNTIME_PATH")
                    .or_else(|| Some(path("XDG_RUNTIME_DIR")?.join("pulse")))
                    .or_else(|| Some(folder.join(format!("{}-runtime", ids.first()?))));
                let own = runtime.map(|runtime| runtime.join("native"));
                own.into_iter().chain([SYSTEM_SOCKET.into()]).map(Address::Local).collect()
            }
        };
        let named = path("PULSE_COOKIE").or_else(|| setting(&text, "cookie-file").map(PathBuf::from));
        let cookies = named.into_iter().chain(["cookie".into(), home.join(".pulse-cookie")]);
        Self { servers, cookies: cookies.map(|cookie| folder.join(cookie)).collect() }
    }
}

/// A `client.conf`, and after it the files in its `client.conf.d`.
fn read_with_additions(file: &Path) -> String {
    let entries = fs::read_dir(file.with_extension("conf.d")).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|ending| ending == "conf"));
    files.sort();
    files.insert(0, file.to_owned());
    files.iter().flat_map(fs::read_to_string).collect::<Vec<_>>().join("\n")
}

/// The last value of `key`, unless that is empty.
fn setting<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let mut pairs = text.lines().filter_map(|line| line.split(['#', ';']).next()?.split_once('='));
    pairs.rfind(|pair| pair.0.trim() == key).map(|pair| pair.1.trim()).filter(|value| !value.is_empty())
}

/// `None` if it is meant for a machine with none of these `ids`, or is no address.
fn address(server: &str, ids: &[String]) -> Option<Address> {
    let server = match server.strip_prefix('{') {
        Some(rest) => rest.split_once('}').filter(|(id, _)| ids.iter().any(|own| own == id))?.1,
        None => server,
    };
    if let Some(path) = server.strip_prefix("unix:").or(server.starts_with('/').then_some(server)) {
        return Some(Address::Local(path.into()));
    }
    let server = ["tcp:", "tcp4:", "tcp6:"].iter().find_map(|it| server.strip_prefix(it)).unwrap_or(server);
    let (host, port) = match server.rsplit_once(':').filter(|_| !server.ends_with(']')) {
        Some((host, port)) => (host, port.parse().ok()?),
        None => (server, PORT),
    };
    Some(Address::Tcp(host.trim_matches(['[', ']']).to_owned(), port))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_address_is_read() {
        let read = |server| address(server, &["here".to_owned()]);
        for server in ["/run/s", "unix:/run/s", "{here}unix:/run/s", "{here}/run/s"] {
            assert_eq!(read(server), Some(Address::Local("/run/s".into())), "{server}");
        }
        for (server, host, port) in [
            ("box", "box", 4713),
            ("tcp:box:9", "box", 9),
            ("tcp6:[::1]", "::1", 4713),
            ("[::1]:9", "::1", 9),
        ] {
            assert_eq!(read(server), Some(Address::Tcp(host.to_owned(), port)), "{server}");
        }
        assert_eq!(["{there}unix:/run/s", "{here", "box:high"].map(read), [None, None, None]);
    }

    #[test]
    fn the_last_setting_that_is_no_comment_counts() {
        let text = "default-server = /a\ndefault-server=/b # mine\n; default-server = /c\ncookie-file =";
        assert_eq!([setting(text, "default-server"), setting(text, "cookie-file")], [Some("/b"), None]);
    }
}
