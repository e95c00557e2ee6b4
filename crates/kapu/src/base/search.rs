//! A search through a slice for when the test costs less than the loop around it.

/// The same as `items.iter().position(is_wanted)`, which the compiler does not unroll.
#[inline(always)]
pub(crate) fn find_by_fours<T>(items: &[T], is_wanted: impl Fn(&T) -> bool) -> Option<usize> {
    let (chunks, rest) = items.as_chunks::<4>();
    for (index, chunk) in chunks.iter().enumerate() {
        if let Some(place) = chunk.iter().position(&is_wanted) {
            return Some(4 * index + place);
        }
    }
    let place = rest.iter().position(is_wanted)?;
    Some(4 * chunks.len() + place)
}
