//! The names by which enums go on the command line and in JSON, such as `ai-training`.

use std::fmt;

/// The error of parsing a [`Profile`](crate::Profile) or another enum from a name that it lacks.
///
/// ```
/// use kapu::Profile;
///
/// assert_eq!("Google".parse(), Ok(Profile::Google));
///
/// let error = "goggle".parse::<Profile>().unwrap_err();
/// assert_eq!(error.to_string(), "`goggle` is not one of rfc9309, google, bing, yandex, legacy");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    pub(crate) given: String,
    pub(crate) expected: &'static [&'static str],
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is not one of {}", self.given, self.expected.join(", "))
    }
}

impl std::error::Error for UnknownName {}

/// Implements `ALL`, `name`, `from_name`, `Display`, `FromStr` and serde for an enum, all from the
/// one table that strum's `VariantArray` and `VariantNames` derive.
macro_rules! impl_names {
    ($enum:ident) => {
        impl $enum {
            /// Every value.
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            const NAMES: &[&str] = <Self as strum::VariantNames>::VARIANTS;

            /// The name used on the command line and in JSON.
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The value of that [name](Self::name), in any letter case.
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name))
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::base::names::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match Self::from_name(name) {
                    Some(value) => Ok(value),
                    None => Err(Self::Err { given: name.to_owned(), expected: Self::NAMES }),
                }
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $enum {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $enum {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = String::deserialize(deserializer)?;
                name.parse().map_err(serde::de::Error::custom)
            }
        }

        // In TypeScript it is the union of its names: `"all" | "some" | "none"`.
        #[cfg(feature = "ts-rs")]
        impl ts_rs::TS for $enum {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(config: &ts_rs::Config) -> String {
                Self::inline(config)
            }

            fn inline(_: &ts_rs::Config) -> String {
                let literals: Vec<_> = Self::NAMES.iter().map(|name| format!("{name:?}")).collect();
                literals.join(" | ")
            }
        }
    };
}

pub(crate) use impl_names;
