//! What the arcade and the platform beneath it say to each other, so that neither needs the other.

mod app;
mod device;
mod errand;
mod memory_store;
mod store;

pub use app::{App, Wishes, close_on_panic};
pub use device::{DeviceEvent, Key, PadButton, PadId, PointerId, PointerPhase, Stick};
pub use errand::{Errand, GivenFile, News};
pub use memory_store::MemoryStore;
pub use store::{FileId, Folder, Lock, Store, StoreError};
