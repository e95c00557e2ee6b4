//! One sort for all types. Each further instance would add 2 KB to the npm package.

/// `items` in the order of their keys. Those with equal keys keep their order.
pub(crate) fn sorted_by_key<T: Clone>(items: &[T], key_of: impl Fn(&T) -> u32) -> Vec<T> {
    let mut keys_and_indices = Vec::with_capacity(items.len());
    for (index, item) in items.iter().enumerate() {
        keys_and_indices.push(u64::from(key_of(item)) << u32::BITS | index as u64);
    }
    keys_and_indices.sort_unstable();
    let indices = keys_and_indices.into_iter().map(|both| both as u32 as usize);
    indices.map(|index| items[index].clone()).collect()
}
