//! The variants of each enum, with their names and their order.

use kapu::{
    Access, Basis, Claim, ContentUse, Guidance, Outcome, Profile, Purpose, Reason, WholeSite,
};

/// Checks the name of each variant, and that `name` can be called in a constant.
macro_rules! assert_names {
    ($($variant:path => $name:literal,)+) => {
        $(
            let name: &'static str = const { $variant.name() };
            assert_eq!(name, $name);
        )+
    };
}

/// Like `assert_names`, for an enum that also prints as its name.
macro_rules! assert_printed_names {
    ($($variant:path => $name:literal,)+) => {
        assert_names! { $($variant => $name,)+ }
        $(assert_eq!($variant.to_string(), $name);)+
    };
}

/// Like `assert_printed_names`, for an enum that also has `ALL` and `from_name`, and whose
/// variants sort in the order given.
macro_rules! assert_parsed_names {
    ($type:ident: $($variant:path => $name:literal,)+) => {
        assert_printed_names! { $($variant => $name,)+ }
        const ALL: &[$type] = $type::ALL;
        $(
            assert!(ALL.contains(&$variant), "ALL lacks {}", $name);
            assert_eq!($type::from_name($name), Some($variant));
            assert_eq!($type::from_name(&$name.to_uppercase()), Some($variant));
        )+
        assert_eq!($type::from_name("no-such-name"), None);
        assert!([$($variant),+].is_sorted());
    };
}

#[test]
fn profiles_keep_their_names() {
    assert_parsed_names! { Profile:
        Profile::Rfc9309 => "rfc9309",
        Profile::Google => "google",
        Profile::Bing => "bing",
        Profile::Yandex => "yandex",
        Profile::Legacy => "legacy",
    }
    assert_eq!(Profile::default(), Profile::Rfc9309);
}

#[test]
fn purposes_keep_their_names() {
    assert_parsed_names! { Purpose:
        Purpose::Search => "search",
        Purpose::AiTraining => "ai-training",
        Purpose::AiSearch => "ai-search",
        Purpose::AiUser => "ai-user",
        Purpose::Seo => "seo",
        Purpose::Ads => "ads",
        Purpose::Social => "social",
        Purpose::Archive => "archive",
        Purpose::Other => "other",
    }
}

#[test]
fn claims_keep_their_names() {
    assert_parsed_names! { Claim:
        Claim::Yes => "yes",
        Claim::No => "no",
        Claim::Unstated => "unstated",
    }
}

#[test]
fn bases_keep_their_names() {
    assert_parsed_names! { Basis:
        Basis::Documented => "documented",
        Basis::Reported => "reported",
        Basis::Unconfirmed => "unconfirmed",
    }
}

#[test]
fn reasons_keep_their_names() {
    assert_printed_names! {
        Reason::Rule => "rule",
        Reason::NoMatchingRule => "no-matching-rule",
        Reason::NoGroup => "no-group",
        Reason::RobotsTxtItself => "robots-txt-itself",
        Reason::Unavailable => "unavailable",
        Reason::Unreachable => "unreachable",
    }
}

#[test]
fn kinds_of_access_keep_their_names() {
    assert_printed_names! {
        Access::All => "all",
        Access::Some => "some",
        Access::None => "none",
        Access::Undecided => "undecided",
    }
    assert!([Access::All, Access::Some, Access::None, Access::Undecided].is_sorted());
}

#[test]
fn outcomes_keep_their_names() {
    assert_printed_names! {
        Outcome::Same => "same",
        Outcome::Different => "different",
        Outcome::Undecided => "undecided",
    }
}

#[test]
fn changes_of_a_whole_site_keep_their_names() {
    use WholeSite::{Closed, MostlyClosed, Opened, Reopened};
    assert_names! {
        Closed => "closed",
        MostlyClosed => "mostly-closed",
        Reopened => "reopened",
        Opened => "opened",
    }
    assert!([Closed, MostlyClosed, Reopened, Opened].is_sorted());
}

#[test]
fn uses_of_content_keep_their_names() {
    assert_names! {
        ContentUse::Immediate => "immediate",
        ContentUse::Reference => "reference",
        ContentUse::Full => "full",
    }
    assert!([ContentUse::Immediate, ContentUse::Reference, ContentUse::Full].is_sorted());
}

#[test]
fn guidance_keeps_its_names() {
    assert_names! {
        Guidance::UseBody => "use-body",
        Guidance::UseLastGoodCopy => "use-last-good-copy",
        Guidance::AllowAll => "allow-all",
        Guidance::DisallowAll => "disallow-all",
    }
}
