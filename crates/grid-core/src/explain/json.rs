//! A record as one line of JSON.

use super::{Record, Stops, Value};
use serde::ser::{Error, Serialize, SerializeMap, Serializer};
use serde_json::value::RawValue;

pub(crate) fn render(case_number: u64, record: &Record) -> String {
    let line = serde_json::to_string(&Json((case_number, record)));
    line.expect("every part of a record has a JSON form") + "\n"
}

/// Keeps serde out of the public types' interfaces.
struct Json<T>(T);

impl Serialize for Json<(u64, &Record)> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (case_number, record) = self.0;
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("case", &case_number)?;
        object.serialize_entry("answer", &Json(&record.answer))?;
        for (key, value) in &record.details {
            object.serialize_entry(key, &Json(value))?;
        }
        object.serialize_entry("route", &record.route.as_ref().map(Json))?;
        object.end()
    }
}

impl Serialize for Json<&Value> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Null => serializer.serialize_none(),
            Value::Integer(number) => number.serialize(serializer),
            Value::Text(text) => text.serialize(serializer),
            // A float would lose the trailing zeros.
            Value::Thousandths(count) => {
                RawValue::from_string(format!("{}.{:03}", count / 1000, count % 1000))
                    .map_err(S::Error::custom)?
                    .serialize(serializer)
            }
        }
    }
}

impl Serialize for Json<&Stops> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Stops::Cells(cells) => {
                serializer.collect_seq(cells.iter().map(|cell| [cell.row + 1, cell.col + 1]))
            }
            Stops::Indices(indices) => {
                serializer.collect_seq(indices.iter().map(|index| index + 1))
            }
        }
    }
}
