//! What `assets/web/app/host.js` does for the tutor. Each function is described there.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = askWorker)]
    pub(super) async fn ask_worker(request: Vec<u8>) -> JsValue;

    pub(super) fn download(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = post)]
    async fn post_json(route: &str, json: &str) -> JsValue;
    pub(super) type Answer;
    #[wasm_bindgen(method, getter)]
    pub(super) fn status(this: &Answer) -> u16;
    #[wasm_bindgen(method, getter)]
    pub(super) fn body(this: &Answer) -> String;

    #[wasm_bindgen(js_name = pickFiles)]
    async fn show_file_picker(many: bool) -> JsValue;
    pub(super) type Upload;
    #[wasm_bindgen(method, getter)]
    pub(super) fn name(this: &Upload) -> String;
    #[wasm_bindgen(method, getter)]
    pub(super) fn bytes(this: &Upload) -> Vec<u8>;

    #[wasm_bindgen(js_name = copyText)]
    pub(super) fn copy_text(text: &str);
    #[wasm_bindgen(js_name = pasteText)]
    pub(super) async fn paste_text() -> JsValue;

    #[wasm_bindgen(js_name = takeArrival)]
    pub(super) fn take_arrival() -> Option<Arrival>;
    pub(super) type Arrival;
    #[wasm_bindgen(method, getter)]
    pub(super) fn fragment(this: &Arrival) -> String;
    #[wasm_bindgen(method, getter)]
    pub(super) fn trail(this: &Arrival) -> Option<String>;
    #[wasm_bindgen(js_name = pushEntry)]
    pub(super) fn push_entry(fragment: &str, trail: &str);
    #[wasm_bindgen(js_name = replaceEntry)]
    pub(super) fn replace_entry(fragment: &str, trail: &str);
    #[wasm_bindgen(js_name = leaveEntry)]
    pub(super) fn leave_entry(fragment: &str, trail: &str);

    pub(super) fn say(words: &str, language: &str);
    #[wasm_bindgen(js_name = stopSpeaking)]
    pub(super) fn stop_speaking();
    #[wasm_bindgen(js_name = hasVoice)]
    pub(super) fn has_voice(language: &str) -> Option<bool>;
    #[wasm_bindgen(js_name = playSound)]
    pub(super) fn play_sound(samples: &[f32], sample_rate: u32);

    #[wasm_bindgen(js_name = pupilsSite)]
    pub(super) fn pupils_site() -> String;

    #[wasm_bindgen(js_name = preferredLanguages)]
    pub(super) fn preferred_languages() -> Vec<String>;
    #[wasm_bindgen(js_name = fetchLanguage)]
    pub(super) async fn fetch_language(tag: &str) -> JsValue;
    #[wasm_bindgen(js_name = showLanguage)]
    pub(super) fn show_language(tag: &str);

    #[cfg(small_fonts)]
    #[wasm_bindgen(js_name = fetchFont)]
    pub(super) async fn fetch_font(name: &str) -> JsValue;

    pub(super) fn crashed(message: &str);

    pub(super) fn mirror(json: &str, is_busy: bool);
    /// Takes a function of an element's id, and of whether that is a text box.
    #[wasm_bindgen(js_name = onActivation)]
    pub(super) fn on_activation(listener: JsValue);
}

#[cfg(teacher)]
#[wasm_bindgen(raw_module = "./database.js")]
extern "C" {
    #[wasm_bindgen(js_name = getRecord)]
    pub(super) fn get_record(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = setRecord, catch)]
    pub(super) fn set_record(key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = recordKeys)]
    pub(super) fn record_keys() -> Vec<String>;
}

pub(super) async fn post(route: &str, json: &str) -> Option<Answer> {
    unless_null(post_json(route, json).await)
}

pub(super) async fn pick_files(many: bool) -> Vec<Upload> {
    js_sys::Array::from(&show_file_picker(many).await).iter().map(Upload::from).collect()
}

fn unless_null<T: From<JsValue>>(value: JsValue) -> Option<T> {
    (!value.is_null()).then(|| value.into())
}
