use kapu::{Crawler, Purpose, Robots};
use kapu_author::Refusal;
use kapu_author::edit::{Edited, Request, Who, edit, parse_path};
use kapu_author::lint::{Selection, Severity, lint};
use kapu_author::preset::{Preset, starting_file};
use kapu_testkit::{Data, Google};

use crate::real_files::checks;

/// `block GPTBot, disallow /a`
fn request(words: &str) -> Request {
    let mut request = Request::default();
    for (verb, value) in words.split(", ").map(|edit| edit.split_once(' ').unwrap()) {
        match verb {
            "block" => request.block.push(Who::parse(value).unwrap()),
            "unblock" => request.unblock.push(Who::parse(value).unwrap()),
            "agent" => request.agents.push(Who::parse(value).unwrap()),
            "disallow" => request.disallow.push(parse_path(value).unwrap()),
            "allow" => request.allow.push(parse_path(value).unwrap()),
            "delay" => request.crawl_delay = Some(value.into()),
            "signal" => request.content_signals.push(value.into()),
            _ => request.sitemaps.push(value.into()),
        }
    }
    request
}

/// In the cases below, `|` is a line break and `@` is `User-agent: `.
fn run(short: &str, edits: &str) -> Result<Edited, Refusal> {
    edit(short.replace('|', "\r\n").replace('@', "User-agent: ").as_bytes(), &request(edits))
}

macro_rules! edits {
    ($($name:ident: $old:expr, $edits:expr => $new:expr;)*) => {$(
        #[test]
        fn $name() {
            for old in [$old, $new] {
                let new = String::from_utf8(run(old, $edits).unwrap().bytes).unwrap();
                assert_eq!(new.replace("\r\n", "|").replace("User-agent: ", "@"), $new);
            }
        }
    )*};
}

edits! {
    a_named_group_goes_above_star: "# Top||# All|@*|Disallow: /a|", "block GPTBot" => "# Top||@GPTBot|Disallow: /||# All|@*|Disallow: /a|";
    an_existing_group_is_closed: "@gptbot|Allow: / # ok|Allow: /b|Disallow: /a|", "block GPTBot" => "@gptbot|Disallow: / # ok|Disallow: /a|";
    a_shared_group_is_left: "@a|@GPTBot|Allow: /b|", "block GPTBot" => "@a|Allow: /b||@GPTBot|Disallow: /|";
    a_trailing_group_without_rules_is_not_joined: "@a|Disallow: /a||@b|Crawl-delay: 5", "block c" => "@a|Disallow: /a||@c|Disallow: /||@b|Crawl-delay: 5";
    unblocking_restores_the_file: "@GPTBot|Disallow: /||@*|Disallow: /a|", "unblock GPTBot" => "@*|Disallow: /a|";
    unblocking_spares_the_others: "@a|@b|Disallow: /|", "unblock a" => "@b|Disallow: /|";
    unblocking_on_a_closed_site_makes_a_group: "@*|Disallow: /|", "unblock a" => "@a|Allow: /||@*|Disallow: /|";
    unblocking_keeps_a_delay_and_adds_the_common_rules: "@a|Crawl-delay: 2|Disallow: /|@*|Disallow: /x|", "unblock a" => "@a|Crawl-delay: 2|Disallow: /x|@*|Disallow: /x|";
    a_first_own_group_inherits: "@*|Crawl-delay: 2|Disallow: /cart/|", "agent Bingbot, disallow /b" => "@Bingbot|Crawl-delay: 2|Disallow: /cart/|Disallow: /b||@*|Crawl-delay: 2|Disallow: /cart/|";
    a_fallback_is_inherited: "@Googlebot|Disallow: /g|", "agent Googlebot-News, disallow /n" => "@Googlebot|Disallow: /g||@Googlebot-News|Disallow: /g|Disallow: /n|";
    a_shared_group_is_split: "@a|@b|Disallow: /x|", "agent b, allow /x/y" => "@a|Disallow: /x||@b|Disallow: /x|Allow: /x/y|";
    a_rule_for_everyone_reaches_every_group: "@a|Disallow:|@b|Disallow: /|@c|Crawl-delay: 1", "disallow /é" => "@a|Disallow: /%C3%A9|@b|Disallow: /||@*|Disallow: /%C3%A9||@c|Crawl-delay: 1|Disallow: /%C3%A9";
    an_allow_opens_nothing_to_the_shut_out: "@bad|Disallow: /|@*|Disallow: /a|", "allow /a/b" => "@bad|Disallow: /|@*|Disallow: /a|Allow: /a/b|";
    an_allow_on_an_all_closed_site_is_for_star: "@bad|Disallow: /|@*|Disallow: /|", "allow /a" => "@bad|Disallow: /|@*|Disallow: /|Allow: /a|";
    a_contrary_rule_is_replaced: "@*|Allow: /a/* # why|", "disallow /a/" => "@*|Disallow: /a/ # why|";
    a_rule_is_made_long_enough_to_win: "@*|Allow: /*/*|", "disallow /a/" => "@*|Allow: /*/*|Disallow: /a/**|";
    closing_everything_holds_for_yandex_too: "@*|Disallow:|Disallow: /a|", "disallow /" => "@*|Disallow: /|Disallow: /a|";
    a_delay_goes_where_it_is_heeded: "@Googlebot|Allow: /|@Bingbot|Allow: /|@*|Crawl-delay: 9|Allow: /|", "delay 2" => "@Googlebot|Allow: /|@Bingbot|Allow: /|Crawl-delay: 2|@*|Crawl-delay: 2|Allow: /|";
    a_delay_for_one_keeps_its_rules: "@*|Disallow: /a|", "agent Bingbot, delay 5" => "@Bingbot|Disallow: /a|Crawl-delay: 5||@*|Disallow: /a|";
    signals_are_merged: "@*|Content-Signal: search=yes,ai-train=yes|", "signal ai-train=no, signal ai-input=no" => "@*|Content-Signal: search=yes,ai-train=no, ai-input=no|";
    a_disallow_holds_inside_an_allow: "@*|Disallow: /a|", "disallow /a/b/c, allow /a/b" => "@*|Disallow: /a|Allow: /a/b|Disallow: /a/b/c|";
    a_block_holds_when_the_site_is_opened: "@*|Disallow: /|", "block GPTBot, allow /" => "@GPTBot|Disallow: /||@*|Allow: /|";
    a_block_holds_when_its_fallback_is_opened: "@*|Disallow: /|", "block Googlebot-Image, unblock Googlebot" => "@Googlebot|Allow: /||@Googlebot-Image|Disallow: /||@*|Disallow: /|";
    a_block_can_have_an_exception: "@*|Disallow: /a|", "block x, agent x, allow /b" => "@x|Disallow: /|Allow: /b||@*|Disallow: /a|";
    leaving_a_merged_group_leaves_no_gap: "@a|Crawl-delay: 5||@*|Disallow: /a|", "block a" => "@a|Disallow: /||@*|Disallow: /a|";
    a_sitemap_goes_last: "@*|Allow: /", "sitemap https://example.com/s.xml" => "@*|Allow: /||Sitemap: https://example.com/s.xml";
}

#[test]
fn exceptions_and_followers_are_told() {
    let notes = run("@*|Allow: /x/keep|", "agent Googlebot, disallow /x/").unwrap().notes;
    let notes: Vec<_> = notes.iter().map(ToString::to_string).collect();
    assert!(notes[0].contains("Applebot") && notes[0].contains("Googlebot-News"), "{notes:?}");
    assert_eq!(notes[1], "`/x/keep` stays allowed for `Googlebot`, by the longer `Allow: /x/keep`");
}

#[test]
fn a_wrong_effect_is_refused() {
    let reason = |file, edits| run(file, edits).err().unwrap().to_string();
    assert!(reason("@*|Allow: /*/*****|", "disallow /x/$").contains("would decide nothing"));
    assert!(
        reason("@a|@b|Disallow: /x|@b|Disallow: /|", "allow /x/y")
            .contains("would also open `/x/y` to `b`")
    );
}

#[test]
fn presets_lint_clean_in_every_combination() {
    let presets =
        Vec::from_iter(Preset::ALL.iter().copied().filter(|&preset| preset != Preset::Staging));
    for bits in 0..1 << presets.len() {
        let chosen = Vec::from_iter(
            (0..presets.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| presets[bit]),
        );
        let edits = request(
            "block ai-training, agent Googlebot, disallow /beta/, sitemap https://example.com/s.xml",
        );
        let plain = starting_file(&chosen).into_bytes();
        for text in [edit(&plain, &edits).unwrap().bytes, plain] {
            let findings = lint(&text, &Selection::default());
            assert!(
                findings.iter().all(|f| f.severity == Severity::Note),
                "{chosen:?}: {findings:?}"
            );
        }
    }
    let shop = Robots::parse(starting_file(&[Preset::Shop]).as_bytes()).policy("Googlebot");
    assert!(
        ["/cart", "/search?q=a", "/hats?size=2&sort=up"].iter().all(|url| !shop.is_allowed(url))
    );
    assert!(["/cartoons", "/accounting", "/hats?page=2"].iter().all(|url| shop.is_allowed(url)));
}

#[test]
fn edits_of_real_files_do_what_they_say_by_googles_matcher() {
    let (Some(data), Some(mut google)) = (Data::from_env(), Google::from_env()) else { return };
    let trainers =
        Crawler::all().iter().filter(|crawler| crawler.purposes().contains(&Purpose::AiTraining));
    let trainers = Vec::from_iter(trainers.map(Crawler::token));
    let is_trainer = |agent: &str| trainers.iter().any(|token| token.eq_ignore_ascii_case(agent));
    for file in data.real_files() {
        let (name, robots) = (&file.name, Robots::parse(&file.bytes));
        let mut checks = checks(&robots, &[&file.bytes]);
        checks.truncate(40);
        let agents =
            Vec::from_iter(checks.iter().map(|check| check.0).chain(["GPTBot", "CCBot", "omgili"]));
        checks.extend(
            agents
                .iter()
                .rev()
                .take(10)
                .flat_map(|&agent| ["/", "/zz-test/"].map(|url| (agent, url.into()))),
        );
        let before = google.check(&file.bytes, &checks);
        for words in ["block ai-training", "disallow /zz-test/"] {
            let new = match edit(&file.bytes, &request(words)) {
                Err(Refusal::NotRobotsTxt(_) | Refusal::Utf16) => continue,
                result => {
                    result.unwrap_or_else(|refusal| panic!("{words}: {name} {refusal}")).bytes
                }
            };
            assert_eq!(edit(&new, &request(words)).unwrap().bytes, new, "{words}: {name}");
            for (((agent, url), before), after) in
                checks.iter().zip(&before).zip(google.check(&new, &checks))
            {
                let is_meant =
                    if words.starts_with("block") { is_trainer(agent) } else { url == "/zz-test/" };
                assert_eq!(after.0, before.0 && !is_meant, "{words}: {name} {agent} {url}");
            }
        }
    }
}

#[test]
fn every_kind_of_edit_works_on_real_files_and_settles() {
    let Some(data) = Data::from_env() else { return };
    let requests = [
        "block Googlebot",
        "unblock seo",
        "allow /wp-admin/x",
        "delay 3",
        "signal ai-train=no",
        "agent Bingbot, agent Googlebot, disallow /zz/, delay 3",
    ];
    for (index, file) in data.real_files().iter().enumerate() {
        let request = request(requests[index % requests.len()]);
        match edit(&file.bytes, &request) {
            Ok(Edited { bytes, .. }) => {
                assert_eq!(edit(&bytes, &request).unwrap().bytes, bytes, "{}", file.name)
            }
            Err(refusal) => assert!(
                matches!(refusal, Refusal::NotRobotsTxt(_) | Refusal::Utf16),
                "{} {refusal} {request:?}",
                file.name
            ),
        }
    }
}

#[test]
fn no_edit_makes_a_file_that_the_next_would_refuse() {
    let padded = format!("@*|Disallow: /a|{}", "\0".repeat(80));
    assert!(run(&padded, "block GPTBot").is_ok());
    let only_padding = format!("Disallow: /a{}", "\0".repeat(80));
    assert!(matches!(run(&only_padding, "block GPTBot"), Err(Refusal::WouldLookLike(_))));
}
