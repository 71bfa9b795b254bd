//! Gives the player a file or a link to keep or send: a browser downloads or shows it, and the
//! desktop writes it to a folder or copies it.

use quarters_host::{FileId, PlatformRequest};
use quarters_text::text;

use crate::Venue;
use crate::context::Context;

pub fn hand_over_file(file: FileId, bytes: Vec<u8>, context: &mut Context) -> Result<(), String> {
    if context.venue == Venue::Browser {
        context.requests.push(PlatformRequest::Download { name: file.name, bytes });
        return Ok(());
    }
    let store = &context.data.store;
    store.write(&file, &bytes).map_err(|error| error.to_string())?;
    let place = store.location(&file).unwrap_or(file.name);
    context.notices.info(text!("shell-file-saved", place = place));
    Ok(())
}

/// The desktop knows of no web build, so it copies only the end of the link.
pub fn hand_over_link(fragment: String, context: &mut Context) {
    if context.venue == Venue::Browser {
        context.requests.push(PlatformRequest::ShareLink { fragment });
    } else {
        context.requests.push(PlatformRequest::Invite { link: format!("#{fragment}") });
        context.notices.info(text!("shell-link-copied"));
    }
}
