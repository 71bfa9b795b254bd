//! Answers the platform's events: it opens a dropped file, imports a picked profile, passes on
//! pasted text and render counts, and tells the player of refused requests and of updates.

use quarters_host::{OpenedFile, PlatformEvent};
use quarters_text::text;

use super::Arcade;
use crate::clips::save_clip;
use crate::debug_panel::RenderStats;
use crate::player_data::Imported;
use crate::{OpenFileError, error_text};

impl Arcade {
    pub(super) fn handle_platform_event(&mut self, event: PlatformEvent) {
        let context = &mut self.context;
        match event {
            PlatformEvent::Dropped(file) => self.open_dropped_file(file),
            PlatformEvent::Picked(file) => self.import_picked_profile(file),
            PlatformEvent::Pasted(text) => self.stack.top_mut().paste(&text, context),
            PlatformEvent::ClipboardRefused => context.notices.error(text!("shell-no-clipboard")),
            PlatformEvent::Command { element, action } => self.access.ask(element, action),
            PlatformEvent::FontFailed => {
                let language = context.language.wanted(&context.data.settings);
                context.language.unavailable = Some(language);
                context.notices.error(text!("shell-font-failed", language = language.name()));
            }
            PlatformEvent::FullscreenEnded => {
                context.data.settings.change(|settings| settings.fullscreen = false);
            }
            PlatformEvent::FullscreenUnavailable => context.has_fullscreen = false,
            PlatformEvent::WindowPlaced(placement) => {
                context.data.settings.change(move |settings| settings.window = Some(placement));
            }
            PlatformEvent::PadNamed { pad, name } => {
                context.devices.pads.names.insert(pad, name);
            }
            PlatformEvent::SoundBlocked => context.notices.info(text!("shell-sound-blocked")),
            PlatformEvent::StorageMayBeCleared => {
                // If the storage is cleared, so is this, and the player is told again.
                if !context.data.settings.was_warned_of_storage {
                    context.data.settings.change(|settings| settings.was_warned_of_storage = true);
                    context.notices.offer_export(text!("shell-storage-may-be-cleared"));
                }
            }
            PlatformEvent::StoreChanged => {
                context.data.check_for_lost_changes(&mut context.notices)
            }
            PlatformEvent::TiltRefused => {
                context.data.settings.change(|settings| settings.tilt = false);
                context.notices.error(text!("shell-no-tilt"));
            }
            PlatformEvent::Updated => context.notices.info(text!("shell-update-ready")),
            PlatformEvent::ClipEncoded(file) => save_clip(file, context),
            PlatformEvent::FrameDrawn { draw_calls, triangles } => {
                context.debug.report_render(RenderStats { draw_calls, triangles });
            }
        }
    }

    fn open_dropped_file(&mut self, OpenedFile { name, contents }: OpenedFile) {
        self.context.notices.dismiss_open_errors();
        let opened = match contents {
            Ok(bytes) => self.open_file(&bytes),
            Err(cause) => Err(OpenFileError::Other(cause)),
        };
        if let Err(error) = opened {
            self.context.notices.open_error(error_text::cannot_open_file(&name, &error));
        }
    }

    fn import_picked_profile(&mut self, OpenedFile { name, contents }: OpenedFile) {
        let context = &mut self.context;
        let bytes = match contents {
            Ok(bytes) => bytes,
            Err(cause) => {
                context.notices.error(text!("shell-import-failed", name = name, cause = cause));
                return;
            }
        };
        let imported = context.data.import_profile(context.games, &bytes);
        let notices = &mut context.notices;
        match imported {
            Ok(Imported::Stored) => notices.info(text!("shell-import-done")),
            Ok(Imported::ForThisVisit) => notices.info(text!("shell-import-unsaved")),
            Err(error) => notices.error(error.notice(&name)),
        }
    }
}
