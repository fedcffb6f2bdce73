//! The JavaScript functions that the page gives the game, from `web/src/bridge.js`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = farAcre)]
extern "C" {
    pub fn width() -> f32;
    pub fn height() -> f32;
    /// Gives the number of days since 1970, in UTC.
    pub fn today() -> u32;
    pub fn locale() -> String;
    #[wasm_bindgen(js_name = prefersCalm)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = hasFinger)]
    pub fn has_touch_screen() -> bool;
    /// Gives the address of the folder that the page is in.
    pub fn folder() -> String;
    #[wasm_bindgen(js_name = homeServer)]
    pub fn home_server() -> Option<String>;
    pub fn fragment() -> String;
    /// Leaves the game for one of its server's pages.
    pub fn visit(page: &str);

    /// Tells the page what this frame shows, and returns the events on the page since the last call. Both are JSON.
    pub fn exchange(shown: &str) -> String;
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Vec<u8>;
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    pub fn download(name: &str, bytes: &[u8]);
    pub fn copy(text: &str) -> bool;
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();
    #[wasm_bindgen(js_name = canFillScreen)]
    pub fn can_fill_screen() -> bool;
    pub fn crash(message: &str);
    #[wasm_bindgen(js_name = isProbed)]
    pub fn is_probed() -> bool;
    pub fn probe(state: &str);

    /// Whether files last only as long as the tab.
    #[wasm_bindgen(js_name = isForgetful)]
    pub fn storage_is_temporary() -> bool;
    /// Whether the browser has promised not to clear the stored files by itself.
    #[wasm_bindgen(js_name = isLasting)]
    pub fn storage_is_persistent() -> bool;
    pub fn read(name: &str) -> Option<Vec<u8>>;
    /// Returns the cause if the file could not be written.
    pub fn write(name: &str, bytes: &[u8]) -> Option<String>;
    pub fn remove(name: &str);
    /// Gives the folder's file names with their ages in seconds, as JSON.
    pub fn list(folder: &str) -> String;

    /// Starts a request and returns its number, as `post` does too.
    pub fn get(url: &str) -> u32;
    pub fn post(url: &str, body: &str) -> u32;
    /// Gives a request's status and body as JSON, once they have come. If it failed, the status is 0 and the body says why.
    pub fn answer(request: u32) -> Option<String>;
    /// Opens a WebSocket, and returns its number.
    pub fn open(url: &str) -> u32;
    /// Gives the WebSocket's `readyState`.
    pub fn state(socket: u32) -> u8;
    pub fn send(socket: u32, packet: &[u8]);
    pub fn receive(socket: u32) -> Option<Vec<u8>>;
    pub fn close(socket: u32);
}
