//! The JavaScript functions that the page gives the game, from `web/src/bridge.js`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = farAcre)]
extern "C" {
    #[wasm_bindgen(js_name = width)]
    pub fn viewport_width() -> f32;
    #[wasm_bindgen(js_name = height)]
    pub fn viewport_height() -> f32;
    /// Gives the number of days since 1970, in UTC.
    #[wasm_bindgen(js_name = today)]
    pub fn days_since_epoch() -> u32;
    pub fn locale() -> String;
    /// Gives the texts of the language with this tag, once the page has fetched them.
    pub fn translation(tag: &str) -> Option<String>;
    #[wasm_bindgen(js_name = readAsset)]
    pub fn read_asset(path: &str) -> Option<String>;
    /// Gives one path on each line.
    #[wasm_bindgen(js_name = listAssets)]
    pub fn list_assets(folder: &str) -> String;
    #[wasm_bindgen(js_name = prefersCalm)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = hasFinger)]
    pub fn has_touch_screen() -> bool;
    /// Gives the address of the folder that the page is in.
    #[wasm_bindgen(js_name = folder)]
    pub fn folder_url() -> String;
    #[wasm_bindgen(js_name = homeServer)]
    pub fn home_server() -> Option<String>;
    #[wasm_bindgen(js_name = fragment)]
    pub fn url_fragment() -> String;
    /// Leaves the game for one of its server's pages.
    #[wasm_bindgen(js_name = visit)]
    pub fn leave_for_server_page(page: &str);

    /// Tells the page what this frame shows, and returns the events on the page since the last call. Both are JSON.
    #[wasm_bindgen(js_name = exchange)]
    pub fn exchange_frame_for_events(shown: &str) -> String;
    #[wasm_bindgen(js_name = measureText)]
    pub fn text_width_in_ems(text: &str) -> f32;
    /// Draws a line of text in the browser's own fonts, and returns its pixels as red, green, blue and alpha.
    #[wasm_bindgen(js_name = drawText)]
    pub fn draw_text(text: &str, size: f32, colour: &str, width: u32, height: u32) -> Vec<u8>;
    /// Returns an SVG's pixels, nothing while the browser is still parsing it, or an empty list if it is broken.
    #[wasm_bindgen(js_name = drawPicture)]
    pub fn draw_picture(svg: &str, width: u32, height: u32, is_transposed: bool) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Vec<u8>;
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = copy)]
    pub fn copy_to_clipboard(text: &str) -> bool;
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();
    #[wasm_bindgen(js_name = canFillScreen)]
    pub fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;
    #[wasm_bindgen(js_name = hasShareSheet)]
    pub fn has_share_sheet() -> bool;
    #[wasm_bindgen(js_name = canAskForNotifications)]
    pub fn can_ask_for_notifications() -> bool;
    #[wasm_bindgen(js_name = crash)]
    pub fn show_crash_message(message: &str);
    #[wasm_bindgen(js_name = isProbed)]
    pub fn is_probed() -> bool;
    #[wasm_bindgen(js_name = probe)]
    pub fn send_test_report(state: &str);

    /// Whether files last only as long as the tab.
    #[wasm_bindgen(js_name = isForgetful)]
    pub fn storage_is_temporary() -> bool;
    /// Whether the browser has promised not to clear the stored files by itself.
    #[wasm_bindgen(js_name = isLasting)]
    pub fn storage_is_persistent() -> bool;
    #[wasm_bindgen(js_name = read)]
    pub fn read_file(name: &str) -> Option<Vec<u8>>;
    /// Returns the cause if the file could not be written.
    #[wasm_bindgen(js_name = write)]
    pub fn write_file(name: &str, bytes: &[u8]) -> Option<String>;
    #[wasm_bindgen(js_name = remove)]
    pub fn remove_file(name: &str);
    /// Gives the folder's file names with their ages in seconds, as JSON.
    #[wasm_bindgen(js_name = list)]
    pub fn list_files(folder: &str) -> String;

    /// Starts a request and returns its number, as `start_http_post` does too.
    #[wasm_bindgen(js_name = get)]
    pub fn start_http_get(url: &str) -> u32;
    #[wasm_bindgen(js_name = post)]
    pub fn start_http_post(url: &str, body: &str) -> u32;
    /// Gives a request's status and body as JSON, once they have come. If it failed, the status is 0 and the body says
    /// why.
    #[wasm_bindgen(js_name = answer)]
    pub fn poll_http_response(request: u32) -> Option<String>;
    /// Opens a WebSocket, and returns its number.
    #[wasm_bindgen(js_name = open)]
    pub fn open_socket(url: &str) -> u32;
    /// Gives the WebSocket's `readyState`.
    #[wasm_bindgen(js_name = state)]
    pub fn socket_state(socket: u32) -> u8;
    #[wasm_bindgen(js_name = send)]
    pub fn send_on_socket(socket: u32, packet: &[u8]);
    #[wasm_bindgen(js_name = receive)]
    pub fn receive_from_socket(socket: u32) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = close)]
    pub fn close_socket(socket: u32);

    /// Has the worker dial a table's key, and returns a number that the socket functions take.
    #[wasm_bindgen(js_name = dialKey)]
    pub fn dial_key(key: &str, request: &str) -> u32;
    /// Gives the reason that the worker's last dial failed, as JSON.
    #[wasm_bindgen(js_name = dialFailure)]
    pub fn dial_failure() -> String;
    /// Has the worker host a new table with this rule file.
    #[wasm_bindgen(js_name = openTable)]
    pub fn open_table(rules: &str);
    #[wasm_bindgen(js_name = reopenTable)]
    pub fn reopen_table(key: &str);
    /// Gives the hosted table's key, once a relay has answered.
    #[wasm_bindgen(js_name = hostedKey)]
    pub fn hosted_key() -> Option<String>;
    #[wasm_bindgen(js_name = isAtRelay)]
    pub fn is_at_relay() -> bool;
    /// Gives the key of the text that says what is wrong with the hosted table, if anything.
    #[wasm_bindgen(js_name = hostingProblem)]
    pub fn hosting_problem() -> Option<String>;
    /// Stops hosting. Unless it is deleted, the table stays in storage.
    #[wasm_bindgen(js_name = stopHosting)]
    pub fn stop_hosting(deletes_table: bool);
}
