//! The games in a browser. This half runs in a worker, so that no puzzle can freeze the tab: it takes the page's
//! requests, and replies with what to show, sound and store. The other half, in `page/`, knows no game.
#![allow(missing_docs, missing_debug_implementations, reason = "the crate is internal")]

mod app;
mod canvas;
mod context;
mod games;
mod levels;
mod maker;
mod menu;
mod play;
mod request;
mod store;
mod view;
mod watch;

use wasm_bindgen::prelude::wasm_bindgen;

use app::App;

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(App);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a request as JSON, with the bytes of any file that it is about, and returns the reply.
    pub fn send(&mut self, request: &str, file: &[u8]) -> Result<String, String> {
        let request = serde_json::from_str(request).map_err(|error| error.to_string())?;
        serde_json::to_string(&self.0.answer(request, file)).map_err(|error| error.to_string())
    }

    /// The RGBA pixels of the last reply's patches, one after another.
    pub fn pixels(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.0.canvas.pixels)
    }

    /// The sound that goes with the last reply.
    pub fn samples(&mut self) -> Vec<f32> {
        std::mem::take(&mut self.0.samples)
    }
}
