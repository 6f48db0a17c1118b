//! Dice tables: the row that a total gives. A scenario's check must make sure that a table has
//! rows, and that they rise ([`Problems::require_rising`](super::Problems::require_rising)).

use std::ops::RangeInclusive;

const HAS_ROWS: &str = "a checked table has rows";

/// For rows that each state their highest total. The last also takes every higher one.
pub fn up_to<Row>(rows: &[Row], total: i32, highest: impl Fn(&Row) -> i32) -> &Row {
    rows.iter().find(|row| total <= highest(row)).or(rows.last()).expect(HAS_ROWS)
}

/// For rows that each state their lowest total. The first also takes every lower one.
pub fn from<Row>(rows: &[Row], total: i32, lowest: impl Fn(&Row) -> i32) -> &Row {
    rows.iter().rfind(|row| lowest(row) <= total).or(rows.first()).expect(HAS_ROWS)
}

/// For rows that each state a range.
///
/// # Panics
///
/// If no row covers the total.
pub fn within<Row>(rows: &[Row], total: i32, range: impl Fn(&Row) -> RangeInclusive<i32>) -> &Row {
    rows.iter().find(|row| range(row).contains(&total)).expect("a checked table has no gap")
}

/// For a row to each total from 1 up. The end rows also take every total beyond them.
pub fn by_face<Row>(rows: &[Row], total: i32) -> &Row {
    let last = rows.len().checked_sub(1).expect(HAS_ROWS);
    &rows[last.min(total.max(1) as usize - 1)]
}

#[cfg(test)]
mod tests {
    const ROWS: [(i32, char); 3] = [(2, 'a'), (4, 'b'), (6, 'c')];

    fn read(row_for: impl Fn(i32) -> &'static (i32, char)) -> String {
        (0..=7).map(|total| row_for(total).1).collect()
    }

    #[test]
    fn each_band_ends_where_its_row_says_and_the_end_rows_run_on() {
        assert_eq!(read(|total| super::up_to(&ROWS, total, |row| row.0)), "aaabbccc");
        assert_eq!(read(|total| super::from(&ROWS, total, |row| row.0)), "aaaabbcc");
        assert_eq!(read(|total| super::by_face(&ROWS, total)), "aabccccc");
    }

    #[test]
    #[should_panic(expected = "no gap")]
    fn a_gap_is_loud() {
        assert_eq!(super::within(&ROWS, 3, |row| row.0 - 1..=row.0).1, 'b');
        super::within(&ROWS, 7, |row| row.0 - 1..=row.0);
    }
}
