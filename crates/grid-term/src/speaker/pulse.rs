//! Playing through PulseAudio, or PipeWire, which speaks the same protocol.

use std::error::Error;
use std::io::{self, BufReader, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, Prop, Props, ProtocolError};

use super::feed::Feed;
use super::pulse_config::{Address, Config};

const RATE: u32 = 48_000;
const BYTES_A_SECOND: u32 = RATE * 2;
/// 40 ms from here to the speaker. The server's own choice would be two seconds.
const LATENCY_BYTES: u32 = BYTES_A_SECOND / 25;
/// A server that says nothing for this long has failed. Waking a wireless speaker can take seconds.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) fn run(feed: &Arc<Feed>) -> Result<(), Box<dyn Error>> {
    let mut server = Server::find()?;
    let stream = server.create_stream()?;
    let channel = stream.channel;
    let cork = |cork| Command::CorkPlaybackStream(protocol::CorkStreamParams { channel, cork });
    // Only when this much silence has followed a sound has all of it been heard.
    let tail = stream.buffer_attr.target_length.saturating_add(LATENCY_BYTES);
    let (mut wanted, mut silence) = (stream.requested_bytes, tail);
    let (mut samples, mut is_corked) = (Vec::new(), true);
    loop {
        samples.resize(wanted.min(BYTES_A_SECOND) as usize / 2, 0.0);
        silence = if feed.fill(&mut samples, RATE) { 0 } else { silence.saturating_add(wanted) };
        server.send_samples(channel, &samples)?;
        if silence >= tail {
            server.send(&cork(true))?;
            feed.wait_for_sound();
            (is_corked, silence) = (true, 0);
        }
        if std::mem::take(&mut is_corked) {
            server.send(&cork(false))?;
        }
        wanted = server.next_request()?;
    }
}

trait Socket: Read + Write {}
impl<T: Read + Write> Socket for T {}

fn open(address: &Address) -> io::Result<Box<dyn Socket>> {
    match address {
        Address::Local(path) => {
            let socket = UnixStream::connect(path)?;
            socket.set_read_timeout(Some(PATIENCE))?;
            socket.set_write_timeout(Some(PATIENCE))?;
            Ok(Box::new(socket))
        }
        Address::Tcp(host, port) => {
            let mut found = (host.as_str(), *port).to_socket_addrs()?;
            let socket = found.find_map(|address| TcpStream::connect_timeout(&address, PATIENCE).ok());
            let socket = socket.ok_or(io::ErrorKind::ConnectionRefused)?;
            socket.set_nodelay(true)?;
            socket.set_read_timeout(Some(PATIENCE))?;
            socket.set_write_timeout(Some(PATIENCE))?;
            Ok(Box::new(socket))
        }
    }
}

struct Server {
    socket: BufReader<Box<dyn Socket>>,
    version: u16,
    message: Vec<u8>,
}

impl Server {
    /// The first that takes the connection.
    fn find() -> Result<Self, Box<dyn Error>> {
        let config = Config::find();
        let socket = config.servers.iter().find_map(|address| open(address).ok());
        let version = protocol::MAX_VERSION;
        let socket = BufReader::new(socket.ok_or("there is no server")?);
        let mut server = Self { socket, version, message: Vec::new() };
        let cookie = config.cookies.iter().find_map(|path| std::fs::read(path).ok());
        // A server that knows us by our user still wants a cookie of the right length.
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth = protocol::AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        server.version = version.min(server.ask::<protocol::AuthReply>(&Command::Auth(auth))?.version);
        let mut client = Props::new();
        client.set(Prop::ApplicationName, c"Grid Arcade");
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(client))?;
        Ok(server)
    }

    fn create_stream(&mut self) -> Result<protocol::CreatePlaybackStreamReply, ProtocolError> {
        let mut props = Props::new();
        props.set(Prop::MediaName, c"Game sounds");
        props.set(Prop::MediaRole, c"game");
        let format = protocol::SampleFormat::S16Le;
        self.ask(&Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec { format, channels: 1, sample_rate: RATE },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr: BufferAttr {
                target_length: LATENCY_BYTES,
                minimum_request_length: LATENCY_BYTES / 4,
                ..BufferAttr::default()
            },
            flags: StreamFlags { start_corked: true, adjust_latency: true, ..StreamFlags::default() },
            props,
            ..Default::default()
        }))
    }

    fn send(&mut self, command: &Command) -> Result<(), ProtocolError> {
        self.message.clear();
        protocol::write_command_message(&mut self.message, 0, command, self.version)?;
        Ok(self.socket.get_mut().write_all(&self.message)?)
    }

    fn ask<T: CommandReply>(&mut self, command: &Command) -> Result<T, ProtocolError> {
        self.send(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn send_samples(&mut self, channel: u32, samples: &[f32]) -> Result<(), ProtocolError> {
        let bytes: Vec<u8> = samples.iter().flat_map(|it| ((it * 32767.0) as i16).to_le_bytes()).collect();
        self.message.clear();
        // The server drops a client that sends an empty block.
        if !bytes.is_empty() {
            protocol::write_memblock(&mut self.message, channel, &bytes, 0)?;
        }
        Ok(self.socket.get_mut().write_all(&self.message)?)
    }

    /// Waits until the server asks for more, and returns how many bytes.
    fn next_request(&mut self) -> Result<u32, Box<dyn Error>> {
        loop {
            // Each message is read whole, so that one that we do not understand can be passed over.
            let length = protocol::read_descriptor(&mut self.socket)?.length;
            self.message.clear();
            self.socket.by_ref().take(length.into()).read_to_end(&mut self.message)?;
            match Command::read_tag_prefixed(&mut self.message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_) | Command::Error(_))) => {
                    return Err("the server has ended the stream".into());
                }
                _ => {}
            }
        }
    }
}
