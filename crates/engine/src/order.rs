//! Sorting, for code that is in the page's download.

/// A stable sort. With one type of key all lists share its code, where each `sort_by_key` adds 4 KB of its own.
pub fn sort_by_number<T>(items: &mut [T], number: impl Fn(&T) -> i64) {
    items.sort_by_cached_key(number);
}
