//! `quarters serve`: runs the signalling server.

use super::args::ServeArgs;
use super::output::Failure;

#[cfg(feature = "online")]
pub fn serve(args: ServeArgs) -> Result<(), Failure> {
    use anyhow::{Context, anyhow};
    use quarters_netplay::IceServers;
    use quarters_server::{Limits, Options};

    let ServeArgs { listen, web, ice, behind_proxy, max_rooms } = args;
    let ice = ice.join(" ");
    ice.parse::<IceServers>().map_err(Failure::usage)?;
    if let Some(folder) = web.as_ref().filter(|folder| !folder.join("index.html").is_file()) {
        return Err(anyhow!("{} is no web build: it has no index.html", folder.display()).into());
    }
    let listener = std::net::TcpListener::bind(&listen)
        .with_context(|| format!("cannot listen on {listen}"))?;
    super::output::print_line(format!("Listening on http://{}", listener.local_addr()?))?;
    let usual = Limits::default();
    let limits = Limits { rooms: max_rooms.unwrap_or(usual.rooms), ..usual };
    Ok(quarters_server::serve(
        listener,
        Options { web, ice, is_behind_proxy: behind_proxy, limits },
    )?)
}

#[cfg(not(feature = "online"))]
pub fn serve(_: ServeArgs) -> Result<(), Failure> {
    Err(quarters_shell::online::OnlineError::NotBuilt.into())
}
