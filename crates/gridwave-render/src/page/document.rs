//! What every page of ours starts from: one file, which may fetch nothing.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use gridwave_base::messages::Locale;

/// Every page holds this near its start.
pub const SIGNATURE: &str = r#"<meta name="generator" content="gridwave">"#;

const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/// A whole page in the current locale. `style` is CSS, which follows that of all pages.
pub fn document(title: &str, style: &'static str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(Locale::current().tag()) {
            head {
                meta charset="utf-8";
                (PreEscaped(SIGNATURE))
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(include_str!("document.css"))) (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}
