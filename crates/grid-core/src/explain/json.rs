//! A record as one line of JSON.

use super::{Record, Stops, Value};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use std::collections::BTreeMap;

#[derive(Serialize)]
struct Line {
    case: u64,
    answer: Box<RawValue>,
    #[serde(flatten)]
    details: BTreeMap<&'static str, Box<RawValue>>,
    route: Option<Route>,
}

/// Counted from 1.
#[derive(Serialize)]
#[serde(untagged)]
enum Route {
    Cells(Vec<[usize; 2]>),
    Numbers(Vec<usize>),
}

pub(crate) fn render(case_number: u64, record: &Record) -> String {
    let line = Line {
        case: case_number,
        answer: value(&record.answer),
        details: record.details.iter().map(|(key, detail)| (*key, value(detail))).collect(),
        route: record.route.as_ref().map(route),
    };
    serde_json::to_string(&line).expect("every part of a record has a JSON form") + "\n"
}

fn value(value: &Value) -> Box<RawValue> {
    let json = match value {
        Value::Null => to_raw_value(&()),
        Value::Integer(number) => to_raw_value(number),
        Value::Text(text) => to_raw_value(text),
        // A float would lose the trailing zeros.
        Value::Thousandths(count) => {
            RawValue::from_string(format!("{}.{:03}", count / 1000, count % 1000))
        }
    };
    json.expect("every value has a JSON form")
}

fn route(stops: &Stops) -> Route {
    match stops {
        Stops::Cells(cells) => {
            Route::Cells(cells.iter().map(|cell| [cell.row + 1, cell.col + 1]).collect())
        }
        Stops::Indices(indices) => Route::Numbers(indices.iter().map(|index| index + 1).collect()),
    }
}
