//! The HTML report, in a real browser.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::*;

/// Windows allows no `<` in a name.
const HOSTILE: &str = match cfg!(windows) {
    true => "&lt;img&gt;{{script}}.py",
    false => "<img src=x onerror=document.title='run'>{{script}}.py",
};

fn seen_in_browser(folder: &Folder, flags: &[&str]) -> Value {
    let mut browser = assert_cmd::Command::new("chromium");
    browser.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
        "--dump-dom",
    ]);
    browser.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND",
    ]);
    browser.args(["--allow-file-access-from-files", "--force-prefers-reduced-motion"]).args(flags);
    // Chromium will not start as root otherwise.
    #[cfg(unix)]
    browser.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    browser
        .arg(format!("--user-data-dir={}", folder.path("profile").display()))
        .arg(folder.path("driver.html"));
    let page = stdout(browser.timeout(std::time::Duration::from_secs(120)), 0);
    let mut parts = page.split_once("<pre>").unwrap().1.split_once("</pre>").unwrap().0.split('%');
    let first = parts.next().unwrap().to_string();
    let decoded = parts.fold(first, |text, part| {
        format!("{text}{}{}", u8::from_str_radix(&part[..2], 16).unwrap() as char, &part[2..])
    });
    serde_json::from_str(&decoded).unwrap()
}

#[test]
fn the_page_steps_sorts_fits_a_phone_and_keeps_text_as_text() {
    if lacks(&["chromium", "python3"]) {
        return;
    }
    let folder = Folder::new();
    folder.write(HOSTILE, "print('</pre></script><img src=x>')");
    let faulty = "yut solve --fault shared-35";
    folder.yut(&["check", HOSTILE, "--cmd", faulty, "--html", "report.html"]).assert().code(1);
    assert!(!folder.read("report.html").contains("http:"), "the page must work offline");
    let driver = include_str!("../browser/drive.js");
    folder.write("driver.html", format!("<iframe src=report.html width=360 height=700></iframe><pre></pre><script>{driver}</script>"));

    let seen = seen_in_browser(&folder, &[]);
    assert_eq!(
        json!([seen["names"], seen["images"], seen["title"]]),
        json!([[HOSTILE, faulty], 0, "yut check"])
    );
    assert_eq!(seen["causesInView"], json!([true, true, true, true]));
    assert_eq!(seen["sourceScrolls"], true);
    assert_eq!(seen["descending"], json!([faulty, HOSTILE]));
    let positions = seen["positions"].as_array().unwrap();
    assert_eq!(
        positions.iter().map(Value::to_string).collect::<HashSet<_>>().len(),
        11,
        "each turn moves a piece"
    );
    assert_eq!((&seen["afterLeft"], &seen["label"]), (&positions[9], &json!("After turn 9")));
    assert_eq!(
        json!([seen["overflows"], seen["background"]]),
        json!([false, "rgb(255, 255, 255)"])
    );
    assert_eq!(
        seen_in_browser(&folder, &["--blink-settings=preferredColorScheme=0"])["background"],
        "rgb(18, 22, 28)"
    );
}
