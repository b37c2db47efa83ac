//! `chess-tutor serve`.

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{CliError, warn};
use crate::classroom::Qr;
use crate::classroom::class::AssignmentState;
use crate::explain::{Text, say};
use crate::server::{HostName, Invitation, Options, Reach, Server};

#[derive(Debug, Args)]
pub(super) struct Serve {
    /// Where the assignments are, and where the hand-ins go
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// Where to listen; port 0 takes any that is free [default: 127.0.0.1:8064]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// Let other devices on the local network join
    #[arg(long)]
    share: bool,
    /// Also answer under this public name, such as chess.school.example; may be repeated
    #[arg(long, value_name = "NAME")]
    name: Vec<HostName>,
    /// The browser build [default: $CHESS_TUTOR_WEB, or `web` beside or above the program]
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
    /// Replace the folder's class code and teacher's key
    #[arg(long)]
    new_code: bool,
    /// Print the addresses as one line of JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(call: &Serve, out: &mut impl Write) -> Result<(), CliError> {
    let started = Server::start(call.options()?, |warning| warn(&warning.for_the_terminal()));
    let server = started.map_err(|error| match error.is_about_the_port() {
        true => CliError::Input(format!("{error} Choose a port with --listen.")),
        false => CliError::input(error),
    })?;
    // The class goes on even if nobody reads this.
    let _ = if call.json { write_json(server.invitation(), out) } else { describe(&server, out) };
    let _ = out.flush();
    server.missing_build().inspect(|warning| warn(&warning.for_the_terminal()));
    server.wait();
    Err(CliError::input("the class server has stopped"))
}

impl Serve {
    fn options(&self) -> Result<Options, CliError> {
        let reach = if self.share { Reach::LocalNetwork } else { Reach::ThisComputer };
        let listen = self.listen.unwrap_or(reach.usual_address());
        if self.share && Reach::of(listen) != reach {
            let port = listen.port();
            return Err(CliError::Input(format!(
                "no other device can reach {listen}; to share that port, use --listen 0.0.0.0:{port}"
            )));
        }
        let options = Options::new(std::path::absolute(&self.folder)?, listen);
        let (web, names) = (self.web.clone(), self.name.clone());
        Ok(Options { web, names, draws_new_keys: self.new_code, ..options })
    }
}

fn write_json(invitation: &Invitation, out: &mut impl Write) -> io::Result<()> {
    let address = invitation.address();
    let line = json!({
        "address": address,
        "join": invitation.link_to(&address),
        "code": invitation.code(),
        "teacher": invitation.teacher(),
        "shared": invitation.reach() == Reach::LocalNetwork,
    });
    writeln!(out, "{line}")
}

fn describe(server: &Server, out: &mut impl Write) -> io::Result<()> {
    let (invitation, class) = (server.invitation(), server.class());
    let link = invitation.link_to(&invitation.address());
    // A scanner wants black on white, whatever the terminal's own colours are.
    let (ink, reset) =
        if io::stdout().is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    for line in Qr::of(&link).iter().flat_map(Qr::lines) {
        writeln!(out, "{ink}{line}{reset}")?;
    }
    let mut rows = vec![(say!("serving-join"), link)];
    rows.extend(
        invitation.addresses()[1..].iter().map(|it| (say!("serving-or"), invitation.link_to(it))),
    );
    rows.extend([
        (say!("serving-code"), invitation.code().to_string()),
        (say!("serving-teacher"), invitation.teacher()),
        (say!("serving-folder"), class.folder().path().display().to_string()),
    ]);
    let class = class.folder().class();
    let open = class.all_given().iter().rev().filter(|it| it.state() == AssignmentState::Open);
    rows.extend(open.map(|given| (say!("serving-assignment"), given.title().to_owned())));
    let rows: Vec<_> =
        rows.iter().map(|(label, value)| (label.for_the_terminal(), value)).collect();
    let width = rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    for (label, value) in rows {
        writeln!(out, "{label:width$}  {value}")?;
    }
    let advice = (invitation.reach() == Reach::ThisComputer).then(|| say!("serving-loopback"));
    let reach = Text::paragraph([invitation.reach_in_words()].into_iter().chain(advice));
    writeln!(out, "\n{}\n{}", reach.for_the_terminal(), say!("serving-stop").for_the_terminal())
}
