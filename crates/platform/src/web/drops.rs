//! Files dropped on the page.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use quarters_host::DroppedFile;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::Uint8Array;
use web_sys::{DragEvent, File};

pub struct Drops(Rc<RefCell<Vec<DroppedFile>>>);

impl Drops {
    pub fn listen() -> Self {
        let files = Rc::<RefCell<Vec<_>>>::default();
        let arrived = Rc::clone(&files);
        // Left to itself, a browser would leave the game to show the file.
        let listener = Closure::<dyn Fn(DragEvent)>::new(move |event: DragEvent| {
            event.prevent_default();
            let file = event.data_transfer().and_then(|data| data.files()?.get(0));
            if let Some(file) = file.filter(|_| event.type_() == "drop") {
                let arrived = Rc::clone(&arrived);
                super::spawn(async move {
                    let contents = read(&file).await;
                    arrived.borrow_mut().push(DroppedFile { name: file.name(), contents });
                });
            }
        })
        .into_js_value();
        for (window, kind) in
            web_sys::window().iter().flat_map(|it| [(it, "dragover"), (it, "drop")])
        {
            let _ = window.add_event_listener_with_callback(kind, listener.unchecked_ref());
        }
        Self(files)
    }

    /// A page is never given a path.
    pub fn add(&mut self, _: &Path) {}

    pub fn take(&mut self) -> Vec<DroppedFile> {
        self.0.take()
    }
}

async fn read(file: &File) -> Result<Vec<u8>, String> {
    if file.size() > DroppedFile::MOST_BYTES as f64 {
        return Err(format!("it is over {} MB", DroppedFile::MOST_BYTES >> 20));
    }
    let buffer = JsFuture::from(file.array_buffer()).await;
    buffer
        .map(|it| Uint8Array::new(&it).to_vec())
        .map_err(|_| "the browser could not read it".into())
}
