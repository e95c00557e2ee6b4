//! Keeps of a JSON object only what a row needs. A whole tree can take a hundred times its text.

use std::fmt;

use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::cell::Cell;
use super::column::Column;

/// The fields that are named like a column, in the order of the text.
#[derive(Default)]
pub(super) struct FlatObject {
    names: Vec<String>,
    values: Vec<FlatValue>,
}

enum FlatValue {
    Text(String),
    /// Any other value. A list or an object is [`Cell::Other`].
    Plain(Cell<'static>),
}

impl FlatObject {
    pub fn cell(&self, column: Column) -> Cell<'_> {
        match column.position_in(&self.names).map(|position| &self.values[position]) {
            Some(FlatValue::Text(text)) => Cell::Text(text.as_bytes()),
            Some(FlatValue::Plain(cell)) => *cell,
            None => Cell::Missing,
        }
    }

    /// Of two fields with one name the last counts, and of two spellings of a name the first.
    fn insert(&mut self, name: String, value: FlatValue) {
        let is_alike = |known: &String| known.trim().eq_ignore_ascii_case(name.trim());
        match self.names.iter().position(is_alike) {
            Some(position) if self.names[position] == name => self.values[position] = value,
            Some(_) => {}
            None => {
                self.names.push(name);
                self.values.push(value);
            }
        }
    }
}

impl<'de> Deserialize<'de> for FlatObject {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ObjectVisitor)
    }
}

struct ObjectVisitor;

impl<'de> Visitor<'de> for ObjectVisitor {
    type Value = FlatObject;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<Map: MapAccess<'de>>(self, mut map: Map) -> Result<FlatObject, Map::Error> {
        let mut object = FlatObject::default();
        while let Some((name, value)) = map.next_entry::<String, FlatValue>()? {
            if Column::is_known(&name) {
                object.insert(name, value);
            }
        }
        Ok(object)
    }
}

impl<'de> Deserialize<'de> for FlatValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = FlatValue;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_str<E>(self, text: &str) -> Result<FlatValue, E> {
        Ok(FlatValue::Text(text.to_owned()))
    }

    fn visit_unit<E>(self) -> Result<FlatValue, E> {
        Ok(FlatValue::Plain(Cell::Null))
    }

    fn visit_bool<E>(self, value: bool) -> Result<FlatValue, E> {
        Ok(FlatValue::Plain(Cell::Boolean(value)))
    }

    fn visit_i64<E>(self, number: i64) -> Result<FlatValue, E> {
        Ok(FlatValue::Plain(Cell::Number(number as f64)))
    }

    fn visit_u64<E>(self, number: u64) -> Result<FlatValue, E> {
        Ok(FlatValue::Plain(Cell::Number(number as f64)))
    }

    fn visit_f64<E>(self, number: f64) -> Result<FlatValue, E> {
        Ok(FlatValue::Plain(Cell::Number(number)))
    }

    fn visit_seq<List: SeqAccess<'de>>(self, list: List) -> Result<FlatValue, List::Error> {
        IgnoredAny.visit_seq(list)?;
        Ok(FlatValue::Plain(Cell::Other))
    }

    fn visit_map<Map: MapAccess<'de>>(self, map: Map) -> Result<FlatValue, Map::Error> {
        IgnoredAny.visit_map(map)?;
        Ok(FlatValue::Plain(Cell::Other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_plain_values_of_columns_are_kept() {
        let json = r#"{"a": 1, "url": [{"b": 2}], "Body": "x", "body": "y", "Body": "z"}"#;
        let object: FlatObject = serde_json::from_str(json).unwrap();
        assert_eq!(object.names, ["url", "Body"]);
        assert!(matches!(object.cell(Column::Url), Cell::Other));
        assert!(matches!(object.cell(Column::Body), Cell::Text(b"z")));
        assert!(matches!(object.cell(Column::Status), Cell::Missing));
    }
}
