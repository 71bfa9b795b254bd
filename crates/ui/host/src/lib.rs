//! The interface between the arcade and its platform: `App`, input events, requests and storage.
//! Both depend on this crate, so neither depends on the other.

mod app;
mod clip;
mod description;
mod device;
mod memory_store;
mod pad;
mod request;
mod store;

pub use app::{App, WindowPlacement, WindowSettings, close_on_panic};
pub use clip::{CLIP_FRAME_TIME, Clip};
pub use description::{ControlAction, Description};
pub use device::{DeviceEvent, Key, PointerId, PointerPhase};
pub use memory_store::MemoryStore;
pub use pad::{PadButton, PadFamily, PadId, RawControl, Stick};
pub use request::{OpenedFile, PlatformEvent, PlatformRequest};
pub use store::{FileId, Folder, Lock, Store, StoreError};
