//! What a table may say, and how its receiver is known. Nothing is sent here.

use std::path::Path;

use crate::support::{fault, read, receiver};

const HOOK: &str = "webhook = 'https://hooks.example/hunter2'\n";
const MAIL: &str = "email = 'a@example.com'\nsmtp = 'mail.example'\n";

#[track_caller]
fn assert_fault(keys: &str, position: &str, words: &str) {
    let fault = fault(keys);
    assert!(fault.starts_with(&format!("kapu.toml:{position}: ")), "{fault}");
    assert!(fault.contains(words), "{fault}");
}

#[test]
fn a_table_has_the_keys_of_one_kind() {
    assert_fault("", "1:1", "give it webhook, email or command");
    assert_fault("style = 'slack'", "1:1", "give it webhook, email or command");
    assert_fault(&format!("{HOOK}command = 'true'"), "3:11", "both webhook and command");
    assert_fault(&format!("{HOOK}smtp-tls = true"), "3:12", "smtp-tls belongs with email");
    assert_fault(&format!("{MAIL}style = 'json'"), "4:9", "style belongs with webhook");
    assert_fault("command = 'true'\nfrom = 'a@example.com'", "3:8", "this alert has command");
    assert_fault("email = 'a@example.com'", "2:9", "needs a mail server");
    assert_fault(&format!("{MAIL}smtp-user = 'a'"), "4:13", "go together");
    assert_fault(&format!("{MAIL}smtp-password = '${{TOKEN}}'"), "4:17", "go together");
}

#[test]
fn a_bad_value_is_pointed_at() {
    assert_fault("webhook = 'hooks.example/hunter2'", "2:11", "not a full URL");
    assert_fault("webhook = 'ftp://hooks.example/hunter2'", "2:11", "not a full URL");
    assert_fault("webhook = '${TOKEN}'", "2:11", "not a full URL");
    assert_fault(&format!("{HOOK}style = 'irc'"), "3:9", "json, slack, discord, teams and ntfy");
    assert_fault(&format!("{HOOK}authorization = '${{TWO_LINES}}'"), "3:17", "line break");
    assert_fault("email = ['a@example.com', 'b']", "2:9", "`b` does not give a mail address");
    assert_fault("email = 'a@example.com, b@example.com'", "2:9", "write a list");
    assert_fault("email = '${TOKEN}'", "2:9", "`${TOKEN}` does not give a mail address");
    assert_fault(&format!("{MAIL}from = \"A\\nB <a@example.com>\""), "4:8", "mail address");
    for command in ["[]", "' '", "['']", "['a', 1]", "1"] {
        assert_fault(&format!("command = {command}"), "2:11", "a list of strings");
    }
    for smtp in ["", "a:b", "a b", "https://mail.example", "smtp://mail.example/${TOKEN}"] {
        let keys = format!("email = 'a@example.com'\nsmtp = '{smtp}'");
        assert_fault(&keys, "3:8", "not a mail server");
    }
    let keys = "email = 'a@example.com'\nsmtp = 'smtps://mail.example'\nsmtp-tls = false";
    assert_fault(keys, "3:8", "always use TLS");
}

#[test]
fn a_variable_must_be_set_and_well_written() {
    assert_fault("webhook = '${UNSET}'", "2:11", "variable UNSET is not set");
    assert_fault("webhook = 'https://a.example/hunter2/${EMPTY}'", "2:11", "variable EMPTY");
    for url in ["$HOOK", "env:HOOK", "${HOOK", "${}", "${HOOK:-hunter2}"] {
        assert_fault(&format!("webhook = '{url}'"), "2:11", "write ${NAME}");
    }
}

#[test]
fn a_password_in_the_file_is_refused_and_not_repeated() {
    for password in ["'hunter2'", "'$hunter2'", "'env:X'", "'a${hunter2}'", "123456"] {
        let keys = format!("{MAIL}smtp-user = 'a'\nsmtp-password = {password}");
        assert_fault(&keys, "5:17", "write smtp-password = \"${NAME}\"");
    }
    assert_fault(&format!("{HOOK}authorization = 'Bearer hunter2'"), "3:17", "Bearer ${NAME}");
    assert_fault("webhook = 'https://a:hunter2@hooks.example'", "2:11", "use authorization");
    let keys = "email = 'a@example.com'\nsmtp = 'smtp://a:hunter2@mail.example'";
    assert_fault(keys, "3:8", "write smtp-user");
}

#[test]
fn a_name_shows_no_secret() {
    for (keys, name) in [
        (HOOK, "the webhook at hooks.example"),
        ("webhook = '${HOOK}'", "the webhook at hooks.example"),
        (MAIL, "mail to a@example.com"),
        ("email = ['a@b.example', '${ADDRESS}']\nsmtp = 'b'", "mail to a@b.example and ${ADDRESS}"),
        ("command = './bin/notify.sh hunter2'", "the command notify.sh"),
        ("command = ['notify', 'hunter2']", "the command notify"),
        ("command = 'KEY=hunter2 notify'", "the command at kapu.toml:2:11"),
    ] {
        let receiver = receiver(keys);
        assert_eq!(receiver.name().to_string(), name);
        assert_eq!(format!("{receiver:?}"), format!("Receiver({name})"));
    }
}

#[test]
fn the_key_depends_only_on_the_destination_as_written() {
    let key = |keys: &str| receiver(keys).key().to_owned();
    let rotated = |_: &str| Some("https://other.example/".to_owned());
    let moved = read("webhook = '${HOOK}'", Path::new("a"), &rotated).unwrap();
    assert_eq!(moved.key(), key("webhook = '${HOOK}'"));
    assert_eq!(key(MAIL), key(&format!("{MAIL}from = 'b@example.com'")));

    assert_ne!(moved.key(), key("webhook = '${HOOK}'\nstyle = 'slack'"));
    assert_ne!(key(HOOK), key("webhook = 'https://hooks.example/2'"));
    assert_ne!(key(MAIL), key(&MAIL.replace("a@", "b@")));
    assert_ne!(key(MAIL), key(&MAIL.replace("mail.example", "other.example")));
    assert_ne!(key("command = ['a', 'b']"), key("command = ['a b']"));
}

/// Another key would orphan the alerts that wait in a database.
#[test]
fn the_key_stays_the_same_in_every_release() {
    // The SHA-256 of `["${HOOK}",null,null,null,null]`.
    let expected = "2bd8b39d8ff77a169a665709577b1bd564a287fa858f2206c8b03a47370a774b";
    assert_eq!(receiver("webhook = '${HOOK}'").key(), expected);
}
