//! Mail, as aiosmtpd receives it.

use kapu_testkit::{Server, SmtpServer, SmtpSetup, SmtpTls};
use kapu_watch::alert::Receiver;
use kapu_watch::{Event, Kind};

use crate::support::{
    HOSTILE, NOTICE, PASSWORD, event, event_quoting, failure, has_controls, receiver,
};

const TO_ANN: &str = "email = 'ann@example.com'\n";
const LOGIN: &str = "smtp-user = 'ann'\nsmtp-password = '${PASSWORD}'\n";

fn mail_by(server: &SmtpServer, keys: &str) -> Receiver {
    receiver(&format!("smtp = '{}'\n{keys}", server.address()))
}

#[tokio::test]
async fn an_address_and_a_server_on_loopback_are_enough() {
    let Some(server) = SmtpServer::from_env() else { return };
    mail_by(&server, TO_ANN).send(&event()).await.unwrap();
    let with_scheme = receiver(&format!("{TO_ANN}smtp = 'smtp://{}'", server.address()));
    with_scheme.send(&event()).await.unwrap();

    let [mail, second_try] = &server.mails()[..] else { panic!("expected two mails") };
    assert_eq!(mail, second_try);
    assert_eq!(mail.recipients, ["ann@example.com"]);
    assert_eq!(mail.header("from"), Some("kapu <ann@example.com>"));
    assert_eq!(mail.header("subject"), Some("https://example.com: The site is closed to search"));
    assert_eq!(mail.header("message-id"), Some("<0123abcd@kapu.invalid>"));
    assert_eq!(mail.header("date"), Some("Fri, 25 Dec 2026 09:30:00 +0000"));
    assert_eq!(mail.header("auto-submitted"), Some("auto-generated"));
    assert_eq!(mail.header("in-reply-to"), None);
    assert_eq!(mail.body.trim_end(), NOTICE);
}

#[tokio::test]
async fn a_later_event_answers_the_first_mail_of_its_incident() {
    let Some(server) = SmtpServer::from_env() else { return };
    let recovery = Event { id: "4567".to_owned(), kind: Kind::Recovered, ..event() };
    mail_by(&server, TO_ANN).send(&recovery).await.unwrap();

    let mail = &server.mails()[0];
    assert_eq!(mail.header("message-id"), Some("<4567@kapu.invalid>"));
    assert_eq!(mail.header("in-reply-to"), Some("<0123abcd@kapu.invalid>"));
    assert_eq!(mail.header("references"), Some("<0123abcd@kapu.invalid>"));
}

#[tokio::test]
async fn the_sender_and_several_recipients_can_be_named() {
    let Some(server) = SmtpServer::from_env() else { return };
    let keys =
        "email = ['ann@example.com', 'Bo <bo@bücher.example>']\nfrom = 'Vakt Ö <w@a.example>'";
    mail_by(&server, keys).send(&event()).await.unwrap();

    let mail = &server.mails()[0];
    assert_eq!(mail.sender, "w@a.example");
    assert_eq!(mail.header("from"), Some("Vakt Ö <w@a.example>"));
    assert_eq!(mail.recipients, ["ann@example.com", "bo@bücher.example"]);
}

#[tokio::test]
async fn the_text_of_a_site_changes_neither_headers_nor_dialogue() {
    let Some(server) = SmtpServer::from_env() else { return };
    let receiver = mail_by(&server, TO_ANN);
    for text in ["plain", HOSTILE, "a\n.\nQUIT\n..b", &"long".repeat(30_000)] {
        receiver.send(&event_quoting(text)).await.unwrap();
    }

    let mails = server.mails();
    let [plain, hostile, dotted, long] = &mails[..] else { panic!("expected four mails") };
    for mail in [hostile, dotted, long] {
        let names = mail.headers.iter().map(|(name, _)| name);
        assert!(names.eq(plain.headers.iter().map(|(name, _)| name)), "{mail:?}");
        assert_eq!(mail.recipients, plain.recipients);
        assert!(mail.body.ends_with("Event: 0123abcd\n"), "{mail:?}");
    }
    let subject = hostile.header("subject").unwrap();
    assert!(subject.contains("bücher") && !subject.contains('\n'), "{subject}");
    assert!(!has_controls(subject) && !has_controls(&hostile.body), "{hostile:?}");
    assert!(dotted.body.starts_with("a\n.\nQUIT\n..b\n"), "{dotted:?}");
}

#[tokio::test]
async fn only_a_lasting_refusal_of_the_content_is_about_the_event() {
    for (status, is_about_event) in [(554, true), (451, false)] {
        let refusal = format!("{status} No, hunter2");
        let setup = SmtpSetup { refusal: Some(&refusal), ..SmtpSetup::default() };
        let Some(server) = SmtpServer::with(setup) else { return };
        let cause = format!("the mail server refused this mail (SMTP {status})");
        assert_eq!(failure(&mail_by(&server, TO_ANN)).await, (cause, is_about_event));
    }
}

#[tokio::test]
async fn an_unknown_recipient_is_left_out_but_a_busy_one_is_waited_for() {
    let Some(server) = SmtpServer::from_env() else { return };
    for (email, status) in
        [("'unknown@a.example'", 550), ("['b@a.example', 'busy@a.example']", 450)]
    {
        let (cause, is_about_event) = failure(&mail_by(&server, &format!("email = {email}"))).await;
        assert!(cause.contains(&format!("refused a recipient (SMTP {status})")), "{cause}");
        assert!(!is_about_event);
    }
    assert_eq!(server.mails(), []);

    let to_both = mail_by(&server, "email = ['unknown@a.example', 'b@a.example']");
    let warning = to_both.send(&event()).await.unwrap().warning.unwrap();
    assert!(warning.to_string().contains("refused 1 of the 2 addresses"), "{warning}");
    assert_eq!(server.mails()[0].recipients, ["b@a.example"]);
}

#[tokio::test]
async fn a_refused_login_is_not_repeated() {
    let setup = SmtpSetup { login: Some(("ann", "another")), ..SmtpSetup::default() };
    let Some(server) = SmtpServer::with(setup) else { return };
    let (cause, is_about_event) = failure(&mail_by(&server, &format!("{TO_ANN}{LOGIN}"))).await;
    assert!(cause.contains("refused the login (SMTP 535)"), "{cause}");
    assert!(!is_about_event);
}

#[tokio::test]
async fn a_server_that_is_down_is_not_about_the_event() {
    let (_guard, url) = Server::refusing();
    let smtp = url.replace("http", "smtp");
    let (cause, is_about_event) = failure(&receiver(&format!("{TO_ANN}smtp = '{smtp}'"))).await;
    assert!(cause.starts_with("the connection failed: "), "{cause}");
    assert!(!is_about_event);
}

#[tokio::test]
async fn nothing_is_sent_where_tls_is_missing_or_not_trusted() {
    for (tls, words) in
        [(None, "does not offer STARTTLS"), (Some(SmtpTls::StartTls), "certificate")]
    {
        let setup = SmtpSetup { tls, login: Some(("ann", PASSWORD)), ..SmtpSetup::default() };
        let Some(server) = SmtpServer::with(setup) else { return };
        let receiver = mail_by(&server, &format!("{TO_ANN}{LOGIN}smtp-tls = true"));
        let (cause, _) = failure(&receiver).await;
        assert!(cause.contains(words), "{cause}");
        assert_eq!(server.mails(), []);
    }
}

/// Only `SSL_CERT_FILE` can make a test's certificate trusted. A running test cannot safely set a
/// variable, so this one runs itself again with it.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn any_password_works_over_both_kinds_of_tls() {
    use std::{env, fs, process, thread};

    if kapu_testkit::setting("KAPU_PYTHON").is_none() {
        return;
    }
    let Some(roots) = env::var_os("KAPU_TEST_ROOTS") else {
        let roots = tempfile::NamedTempFile::new().unwrap();
        let mut again = process::Command::new(env::current_exe().unwrap());
        again.args(["--exact", thread::current().name().unwrap()]);
        again.env("KAPU_TEST_ROOTS", roots.path()).env("SSL_CERT_FILE", roots.path());
        let output = again.output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains("1 passed"), "{report}");
        return;
    };

    for (tls, scheme) in [(SmtpTls::StartTls, "smtp"), (SmtpTls::AtOnce, "smtps")] {
        let setup = SmtpSetup { tls: Some(tls), login: Some(("ann", PASSWORD)), refusal: None };
        let server = SmtpServer::with(setup).unwrap();
        fs::write(&roots, server.certificate()).unwrap();
        let smtp = format!("smtp = '{scheme}://{}'\nsmtp-tls = true", server.address());
        receiver(&format!("{TO_ANN}{LOGIN}{smtp}")).send(&event()).await.unwrap();
        assert_eq!(server.mails().len(), 1);
    }
}
