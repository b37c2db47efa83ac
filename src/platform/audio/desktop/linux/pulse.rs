//! Playing samples through PulseAudio, or PipeWire in its place.

use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::{fs, io};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::open_socket;
use crate::platform::audio::synth::SAMPLE_RATE;

/// 50 ms. The server's own choice is two seconds.
const LATENCY_BYTES: u32 = SAMPLE_RATE / 20 * size_of::<f32>() as u32;

/// Each sound has a connection of its own. That takes a millisecond or so, follows the user's
/// choice of device, and lets the device sleep in between.
pub(in crate::platform::audio::desktop) fn play(samples: &[f32]) -> io::Result<()> {
    let path = pulseaudio::socket_path_from_env().ok_or(io::ErrorKind::NotFound)?;
    let server = SoundServer::greet(open_socket(&path)?);
    server.and_then(|server| server.play(samples)).map_err(io::Error::other)
}

struct SoundServer {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl SoundServer {
    fn greet(socket: UnixStream) -> Result<Self, ProtocolError> {
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let reply: AuthReply = server.ask(&Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that needs no cookie still wants one of the right length.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);

        let mut about = Props::new();
        about.set(Prop::ApplicationName, c"Chess Tutor");
        server.ask::<SetClientNameReply>(&Command::SetClientName(about))?;
        Ok(server)
    }

    fn play(mut self, samples: &[f32]) -> Result<(), ProtocolError> {
        let stream: CreatePlaybackStreamReply =
            self.ask(&Command::CreatePlaybackStream(stream_parameters()))?;
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        protocol::write_memblock(self.socket.get_mut(), stream.channel, &bytes, 0)?;

        // Hanging up before the reply would cut the sound short.
        self.send(&Command::DrainPlaybackStream(stream.channel))?;
        loop {
            let (_, message) = protocol::read_command_message(&mut self.socket, self.version)?;
            if matches!(message, Command::Reply | Command::Error(_)) {
                return Ok(());
            }
        }
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        self.send(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Only one command is open at a time, so they need no numbers to tell their replies apart.
    fn send(&mut self, command: &Command) -> Result<(), ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)
    }
}

fn stream_parameters() -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Sounds");
    PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: LATENCY_BYTES, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}
