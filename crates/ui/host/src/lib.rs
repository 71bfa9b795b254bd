//! The interface between the arcade and its platform: `App`, input events, requests and storage.
//! Both depend on this crate, so neither depends on the other.

mod app;
mod device;
mod memory_store;
mod request;
mod store;

pub use app::{App, WindowSettings, close_on_panic};
pub use device::{DeviceEvent, Key, PadButton, PadId, PointerId, PointerPhase, Stick};
pub use memory_store::MemoryStore;
pub use request::{OpenedFile, PlatformEvent, PlatformRequest};
pub use store::{FileId, Folder, Lock, Store, StoreError};
