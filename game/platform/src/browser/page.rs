//! What the page does for the game.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = farAcre)]
extern "C" {
    pub fn width() -> f32;
    pub fn height() -> f32;
    /// Days since 1970, in UTC.
    pub fn today() -> u32;
    pub fn locale() -> String;
    #[wasm_bindgen(js_name = prefersCalm)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = hasFinger)]
    pub fn has_touch_screen() -> bool;
    /// The address of the page's folder.
    pub fn folder() -> String;
    #[wasm_bindgen(js_name = homeServer)]
    pub fn home_server() -> Option<String>;
    pub fn fragment() -> String;
    /// Leaves the game for one of its server's pages.
    pub fn visit(page: &str);

    /// Once a frame: what is on show, as JSON. Gives what has happened on the page, as JSON.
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
    /// Whether the browser has promised not to clear them by itself.
    #[wasm_bindgen(js_name = isLasting)]
    pub fn storage_is_persistent() -> bool;
    pub fn read(name: &str) -> Option<Vec<u8>>;
    /// Gives why it couldn't, if it couldn't.
    pub fn write(name: &str, bytes: &[u8]) -> Option<String>;
    pub fn remove(name: &str);
    /// Names and ages in seconds, as JSON.
    pub fn list(folder: &str) -> String;

    /// Both give the request's number.
    pub fn get(url: &str) -> u32;
    pub fn post(url: &str, body: &str) -> u32;
    /// Once it has come: the status and the body, as JSON. With no answer, the status is 0 and the body says why.
    pub fn answer(request: u32) -> Option<String>;
    /// Gives the socket's number.
    pub fn open(url: &str) -> u32;
    /// As a WebSocket's `readyState`.
    pub fn state(socket: u32) -> u8;
    pub fn send(socket: u32, packet: &[u8]);
    pub fn receive(socket: u32) -> Option<Vec<u8>>;
    pub fn close(socket: u32);
}
