//! Enums as names, through `FromStr` and serde.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use kapu::{
    Access, Basis, Claim, ContentUse, Guidance, Outcome, Profile, Purpose, Reason, UnknownName,
    WholeSite,
};

fn assert_parsed_from_their_names<T>(values: &[T])
where
    T: Copy + Debug + Display + FromStr<Err = UnknownName> + PartialEq,
{
    for &value in values {
        let name = value.to_string();
        assert_eq!(name.parse(), Ok(value));
        assert_eq!(name.to_uppercase().parse(), Ok(value));
    }
}

#[test]
fn every_value_is_parsed_from_its_name_in_any_letter_case() {
    assert_parsed_from_their_names(Access::ALL);
    assert_parsed_from_their_names(Basis::ALL);
    assert_parsed_from_their_names(Claim::ALL);
    assert_parsed_from_their_names(ContentUse::ALL);
    assert_parsed_from_their_names(Guidance::ALL);
    assert_parsed_from_their_names(Outcome::ALL);
    assert_parsed_from_their_names(Profile::ALL);
    assert_parsed_from_their_names(Purpose::ALL);
    assert_parsed_from_their_names(Reason::ALL);
    assert_parsed_from_their_names(WholeSite::ALL);
}

#[test]
fn an_unknown_name_is_refused_with_the_known_ones() {
    let error = "maybe".parse::<Claim>().unwrap_err();
    assert_eq!(error.to_string(), "`maybe` is not one of yes, no, unstated");
}

#[cfg(feature = "serde")]
#[test]
fn in_json_a_value_is_its_name() {
    let json = serde_json::to_string(&Purpose::AiTraining).unwrap();
    assert_eq!(json, r#""ai-training""#);
    assert_eq!(serde_json::from_str::<Purpose>(&json).unwrap(), Purpose::AiTraining);
}

#[cfg(feature = "serde")]
#[test]
fn an_unknown_name_in_json_is_refused_with_the_known_ones() {
    let error = serde_json::from_str::<Claim>(r#""maybe""#).unwrap_err();
    assert!(error.to_string().starts_with("`maybe` is not one of yes, no, unstated"), "{error}");
}
