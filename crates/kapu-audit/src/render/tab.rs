//! Loads one page in a tab of its own, answers its requests, and takes what it has become.

use std::time::{Duration, Instant};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use serde_json::{Value, json};

use super::devtools::{DevTools, Endpoint, Incoming};
use super::error::BrowserError;
use crate::document::AssetKind;
use crate::site::Resource;

/// Built from `web/src/snapshot.ts`.
const SNAPSHOT_SCRIPT: &str = include_str!("../../assets/snapshot.js");

/// The screen of a phone, since Google indexes what its smartphone crawler sees.
const SCREEN_WIDTH: u32 = 412;
const SCREEN_HEIGHT: u32 = 800;

/// How long the page's timers run. That clock stands while files load, and skips ahead when the
/// page is idle, so a quiet page takes a fraction of this.
const PAGE_MILLISECONDS: u32 = 5_000;

/// How long the browser may work on one page, apart from its waits for files.
const TIMEOUT: Duration = Duration::from_secs(30);

/// The body is handed over unpacked and whole, and the browser must not keep to HTTP/3.
const DROPPED_HEADERS: [&str; 4] =
    ["content-encoding", "content-length", "transfer-encoding", "alt-svc"];

/// A page to load, and how.
pub struct View<'a> {
    pub url: &'a str,
    pub page: &'a Resource,
    /// What scripts find in `navigator.userAgent`.
    pub user_agent: &'a str,
    pub wants_screenshot: bool,
    /// Gives the file for a request, or `None` to make the request fail.
    pub serve: &'a mut dyn FnMut(FileRequest<'_>) -> Option<Resource>,
    pub must_stop: &'a dyn Fn() -> bool,
}

/// What the page asks for.
pub struct FileRequest<'a> {
    pub url: &'a str,
    pub is_get: bool,
    /// `None` for a frame, a video, a beacon and the like.
    pub kind: Option<AssetKind>,
}

/// A page after its scripts have run.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub html: String,
    /// The characters that a reader can see, but for white space.
    pub text_length: usize,
    /// Where a script has tried to take the visitor.
    #[serde(skip)]
    pub redirect: Option<String>,
    /// A JPEG in Base64.
    #[serde(skip)]
    pub screenshot: Option<String>,
}

pub fn render(endpoint: &Endpoint, view: View<'_>) -> Result<Snapshot, BrowserError> {
    let mut tab = Tab {
        devtools: DevTools::connect(endpoint, view.must_stop)?,
        view,
        session: None,
        main_frame: Value::Null,
        deadline: Instant::now() + TIMEOUT,
        has_served_page: false,
        has_run: false,
        redirect: None,
    };
    tab.open()?;
    tab.load()?;
    tab.snapshot()
}

struct Tab<'a> {
    devtools: DevTools<'a>,
    view: View<'a>,
    /// `None` until the tab is open. Commands go to the browser until then.
    session: Option<String>,
    main_frame: Value,
    deadline: Instant,
    has_served_page: bool,
    /// Whether the page's time is up.
    has_run: bool,
    redirect: Option<String>,
}

impl Tab<'_> {
    fn open(&mut self) -> Result<(), BrowserError> {
        // The tab and all that it stores go when this connection ends.
        let context =
            self.call("Target.createBrowserContext", &json!({"disposeOnDetach": true}))?;
        let context_id = &context["browserContextId"];
        let no_downloads = json!({"behavior": "deny", "browserContextId": context_id});
        self.call("Browser.setDownloadBehavior", &no_downloads)?;

        let blank_tab = json!({"url": "about:blank", "browserContextId": context_id});
        let target = self.call("Target.createTarget", &blank_tab)?;
        // A tab's main frame has the tab's own id.
        self.main_frame = target["targetId"].clone();
        let attachment = json!({"targetId": self.main_frame, "flatten": true});
        let attached = self.call("Target.attachToTarget", &attachment)?;
        self.session = attached["sessionId"].as_str().map(str::to_owned);

        let screen = json!({
            "width": SCREEN_WIDTH, "height": SCREEN_HEIGHT, "deviceScaleFactor": 1, "mobile": true,
        });
        self.call("Emulation.setDeviceMetricsOverride", &screen)?;
        self.call("Emulation.setUserAgentOverride", &json!({"userAgent": self.view.user_agent}))?;
        self.call("Page.enable", &json!({}))?;
        self.call("Fetch.enable", &json!({}))?;
        Ok(())
    }

    fn load(&mut self) -> Result<(), BrowserError> {
        self.call("Emulation.setVirtualTimePolicy", &json!({"policy": "pause"}))?;
        let navigation = self.call("Page.navigate", &json!({"url": self.view.url}))?;
        if let Some(error) = navigation["errorText"].as_str() {
            return Err(BrowserError::Refused(error.to_owned()));
        }
        let clock = json!({
            "policy": "pauseIfNetworkFetchesPending",
            "budget": PAGE_MILLISECONDS,
            // Or a script that always has a task ready would hold the clock for ever.
            "maxVirtualTimeTaskStarvationCount": 1_000,
        });
        self.call("Emulation.setVirtualTimePolicy", &clock)?;
        while !self.has_run {
            let event = self.devtools.receive(self.deadline)?;
            self.handle(&event)?;
        }
        Ok(())
    }

    fn snapshot(&mut self) -> Result<Snapshot, BrowserError> {
        // In a world of its own, the page's scripts cannot have replaced what ours calls.
        let world = self.call("Page.createIsolatedWorld", &json!({"frameId": self.main_frame}))?;
        let script = json!({
            "expression": SNAPSHOT_SCRIPT,
            "contextId": world["executionContextId"],
            "returnByValue": true,
        });
        let mut evaluated = self.call("Runtime.evaluate", &script)?;
        let snapshot = serde_json::from_value(evaluated["result"]["value"].take());
        let mut snapshot: Snapshot =
            snapshot.map_err(|error| BrowserError::Refused(error.to_string()))?;
        snapshot.redirect = self.redirect.take();

        if self.view.wants_screenshot {
            // Nothing is painted while the clock stands.
            self.call("Emulation.setVirtualTimePolicy", &json!({"policy": "advance"}))?;
            let format = json!({"format": "jpeg", "quality": 80});
            let picture = self.call("Page.captureScreenshot", &format)?;
            snapshot.screenshot = picture["data"].as_str().map(str::to_owned);
        }
        Ok(snapshot)
    }

    /// Sends a command, and deals with events until its result comes.
    fn call(&mut self, method: &str, params: &Value) -> Result<Value, BrowserError> {
        let id = self.send(method, params)?;
        loop {
            let incoming = self.devtools.receive(self.deadline)?;
            if incoming.id == Some(id) {
                return incoming.into_result();
            }
            self.handle(&incoming)?;
        }
    }

    fn send(&mut self, method: &str, params: &Value) -> Result<u64, BrowserError> {
        self.devtools.send(self.session.as_deref(), method, params)
    }

    fn handle(&mut self, event: &Incoming) -> Result<(), BrowserError> {
        match event.method.as_str() {
            "Fetch.requestPaused" => self.answer(&event.params)?,
            "Emulation.virtualTimeBudgetExpired" => self.has_run = true,
            "Page.javascriptDialogOpening" => {
                self.send("Page.handleJavaScriptDialog", &json!({"accept": false}))?;
            }
            "Inspector.targetCrashed" => {
                return Err(BrowserError::Refused("the page crashed".to_owned()));
            }
            _ => {}
        }
        Ok(())
    }

    fn answer(&mut self, paused: &Value) -> Result<(), BrowserError> {
        let started = Instant::now();
        let response = self.response_for(paused);
        self.deadline += started.elapsed();

        let request_id = &paused["requestId"];
        match response.as_ref().and_then(|response| fulfilment(request_id, response)) {
            Some(fulfilment) => self.send("Fetch.fulfillRequest", &fulfilment)?,
            // After any other reason, a navigation would replace the page with an error page.
            None => self.send(
                "Fetch.failRequest",
                &json!({"requestId": request_id, "errorReason": "Aborted"}),
            )?,
        };
        Ok(())
    }

    fn response_for(&mut self, paused: &Value) -> Option<Resource> {
        let url = paused["request"]["url"].as_str()?;
        let is_get = paused["request"]["method"] == "GET";
        let is_navigation =
            paused["resourceType"] == "Document" && paused["frameId"] == self.main_frame;
        if !is_navigation {
            let kind = asset_kind(paused["resourceType"].as_str()?);
            return (self.view.serve)(FileRequest { url, is_get, kind });
        }
        if !self.has_served_page {
            self.has_served_page = true;
            return Some(self.view.page.clone());
        }
        if is_get && url != self.view.url {
            self.redirect.get_or_insert_with(|| url.to_owned());
        }
        None
    }
}

/// `None` if the server gave no answer.
fn fulfilment(request_id: &Value, response: &Resource) -> Option<Value> {
    let kept =
        response.headers.iter().filter(|(name, _)| !DROPPED_HEADERS.contains(&name.as_str()));
    let headers: Vec<Value> =
        kept.map(|(name, value)| json!({"name": name, "value": value})).collect();
    Some(json!({
        "requestId": request_id,
        "responseCode": response.status()?,
        // Without a phrase, Chromium refuses any status that it does not know.
        "responsePhrase": "Status",
        "responseHeaders": headers,
        "body": BASE64_STANDARD.encode(&response.body),
    }))
}

fn asset_kind(resource_type: &str) -> Option<AssetKind> {
    match resource_type {
        "Stylesheet" => Some(AssetKind::Stylesheet),
        "Script" => Some(AssetKind::Script),
        "Image" => Some(AssetKind::Image),
        "Font" => Some(AssetKind::Font),
        "XHR" | "Fetch" => Some(AssetKind::Data),
        _ => None,
    }
}
