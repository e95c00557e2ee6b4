//! Finds the [heads](super::pattern::head) that a path starts with.
//!
//! The heads are sorted, and each knows its parent: that of `/shop/cart` may be `/shop/`. A binary
//! search finds the last head that sorts up to the path, and its parents lead to the prefixes.
//!
//! A crawler holds policies for many sites, so a check is mostly spent waiting for memory. Each
//! node therefore carries its value and the start of its head, and most searches read nothing else.

use std::ops::Range;

use super::pattern::common_prefix_length;

/// No node has this index.
const NO_PARENT: u32 = u32::MAX;

const KEY_BYTES: usize = size_of::<u128>();

/// How much of a head its key stands for: the leading slash and the key's own bytes.
const LENGTH_IN_KEY: usize = 1 + KEY_BYTES;

#[derive(Clone, Debug)]
struct Node<T> {
    /// The [`sort_key`] of its head.
    key: u128,
    head_length: u32,
    /// The longest other head that is a prefix of this one.
    parent: u32,
    value: T,
}

/// Distinct heads in sorted order; a node is known by its index in that order. The bytes of the
/// heads lie in a `text` that the caller keeps.
#[derive(Clone, Debug)]
pub(super) struct PrefixTree<T> {
    nodes: Vec<Node<T>>,
    /// Where each head starts in the text.
    head_starts: Vec<u32>,
}

impl<T: Copy> PrefixTree<T> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { nodes: Vec::with_capacity(capacity), head_starts: Vec::with_capacity(capacity) }
    }

    /// Adds a head that sorts after all earlier ones. `make_value` is told the value of its parent.
    pub fn push(
        &mut self,
        text: &[u8],
        head_range: Range<usize>,
        make_value: impl FnOnce(Option<T>) -> T,
    ) {
        self.head_starts.push(head_range.start as u32);
        let head = &text[head_range];
        let key = sort_key(head);
        let parent = self.longest_prefix_among(self.nodes.len(), text, head, key);
        let value = make_value(parent.map(|parent| self.value(parent)));
        let parent = parent.map_or(NO_PARENT, |parent| parent as u32);
        self.nodes.push(Node { key, head_length: head.len() as u32, parent, value });
    }

    #[inline]
    pub fn value(&self, node: usize) -> T {
        self.nodes[node].value
    }

    #[inline]
    pub fn head_length(&self, node: usize) -> usize {
        self.nodes[node].head_length as usize
    }

    /// `node` and the nodes whose heads are prefixes of its own, the longest first.
    #[inline]
    pub fn self_and_ancestors(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// The node with the longest head that `path` starts with.
    #[inline]
    pub fn longest_prefix(&self, text: &[u8], path: &[u8]) -> Option<usize> {
        let key = sort_key(path);
        let mut count = self.nodes.partition_point(|node| node.key <= key);
        if self.nodes[..count].last()?.key == key {
            count = self.count_heads_up_to(text, path, key, count);
        }
        self.longest_prefix_among(count, text, path, key)
    }

    /// How many heads sort before `path` or equal it. The nodes just before `end` share its key,
    /// so their whole heads are compared, in a binary search.
    fn count_heads_up_to(&self, text: &[u8], path: &[u8], key: u128, mut end: usize) -> usize {
        let mut start = self.nodes[..end].partition_point(|node| node.key < key);
        while start < end {
            let middle = start.midpoint(end);
            if self.head_length(middle) < LENGTH_IN_KEY || is_at_most(self.head(text, middle), path)
            {
                start = middle + 1;
            } else {
                end = middle;
            }
        }
        end
    }

    /// The longest head that `path` starts with, given that `count` heads sort up to `path`.
    ///
    /// It must be the last of those or one of its ancestors, so the search climbs from there.
    #[inline]
    fn longest_prefix_among(
        &self,
        count: usize,
        text: &[u8],
        path: &[u8],
        key: u128,
    ) -> Option<usize> {
        let mut node = count.checked_sub(1)?;
        let equal_key_bytes = (self.nodes[node].key ^ key).leading_zeros() / u8::BITS;
        let mut shared_length = "/".len() + equal_key_bytes as usize;
        if shared_length == LENGTH_IN_KEY && self.head_length(node) > LENGTH_IN_KEY {
            shared_length = common_prefix_length(self.head(text, node), path);
        }
        // The padding of the keys is no part of the path.
        let shared_length = shared_length.min(path.len());
        // `get` fails for `NO_PARENT`.
        while self.nodes.get(node)?.head_length as usize > shared_length {
            node = self.nodes[node].parent as usize;
        }
        Some(node)
    }

    #[inline]
    fn parent(&self, node: usize) -> Option<usize> {
        match self.nodes[node].parent {
            NO_PARENT => None,
            parent => Some(parent as usize),
        }
    }

    fn head<'a>(&self, text: &'a [u8], node: usize) -> &'a [u8] {
        let start = self.head_starts[node] as usize;
        &text[start..][..self.head_length(node)]
    }
}

/// `head <= path`, without a call to `memcmp`.
#[inline]
fn is_at_most(head: &[u8], path: &[u8]) -> bool {
    let first_difference = common_prefix_length(head, path);
    head.get(first_difference) <= path.get(first_difference)
}

/// The bytes after the leading slash, padded with zeros, as a number that sorts as they do.
#[inline]
fn sort_key(text: &[u8]) -> u128 {
    let rest = text.get(1..).unwrap_or_default();
    if let Some(&bytes) = rest.first_chunk() {
        return u128::from_be_bytes(bytes);
    }
    // Two loads that may overlap cover any length without a loop.
    if let (Some(&first), Some(&last)) = (rest.first_chunk(), rest.last_chunk()) {
        let first = u64::from_be_bytes(first);
        let last = u64::from_be_bytes(last);
        return ending_at(first, size_of::<u64>()) | ending_at(last, rest.len());
    }
    if let (Some(&first), Some(&last)) = (rest.first_chunk(), rest.last_chunk()) {
        let first = u32::from_be_bytes(first);
        let last = u32::from_be_bytes(last);
        return ending_at(first, size_of::<u32>()) | ending_at(last, rest.len());
    }
    let mut key = 0;
    for (index, &byte) in rest.iter().enumerate() {
        key |= ending_at(byte, index + 1);
    }
    key
}

/// A key that holds only `bytes`, placed so that they end after `end` bytes of it.
#[inline]
fn ending_at(bytes: impl Into<u128>, end: usize) -> u128 {
    bytes.into() << (8 * (KEY_BYTES - end))
}
