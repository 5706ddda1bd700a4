use flagstone::store::Entry;
use flagstone::store::table::{self, Column, Value};

#[test]
fn a_players_text_stays_text_in_a_spreadsheet() {
    let names = ["=1+1", " @SUM(A1)", "-2", "+3", "\t=4", "a,\"b\"\nc", "玩家"];
    let entries = names.map(|name| Entry { date: 0, replay: None, result: name.to_owned() });
    let columns = [
        Column::new("Name".into(), |entry: &Entry<String>| Value::Text(entry.result.clone())),
        Column::new("Time".into(), |_| Value::Milliseconds(61_005)),
    ];
    let written = table::csv(&columns, &entries).unwrap();
    let rows: Vec<(String, f64)> =
        csv::Reader::from_reader(&*written).deserialize().flatten().collect();
    let expected = ["'=1+1", "' @SUM(A1)", "'-2", "'+3", "'\t=4", "a,\"b\"\nc", "玩家"];
    assert_eq!(rows, expected.map(|name| (name.to_owned(), 61.005)));
}

#[test]
fn missing_values_sort_last_either_way() {
    for (descending, [first, second]) in [(false, [1, 2]), (true, [2, 1])] {
        let mut values = [Value::Count(2), Value::Missing, Value::Count(1)];
        values.sort_by(|a, b| a.order(b, descending));
        assert_eq!(values, [Value::Count(first), Value::Count(second), Value::Missing]);
    }
}
