//! Finds the heads that a path starts with: one binary search, then a climb.
//!
//! A crawler holds policies for many sites, so a check is mostly spent waiting for memory. Each
//! node therefore carries its value and the start of its head, and most searches read nothing else.

use std::ops::Range;

use super::shared_length;

const NO_PARENT: u32 = u32::MAX;

/// How much of a head its key stands for: the leading slash and sixteen more bytes.
const KEYED: usize = 17;

#[derive(Clone, Debug)]
struct Node<T> {
    key: u128,
    length: u32,
    /// The longest other head that is a prefix of this one.
    parent: u32,
    value: T,
}

/// Distinct heads in sorted order; a node is known by its place in that order. The bytes of the
/// heads lie in a `text` that the caller keeps.
#[derive(Clone, Debug)]
pub(super) struct PrefixTree<T> {
    nodes: Vec<Node<T>>,
    starts: Vec<u32>,
}

impl<T: Copy> PrefixTree<T> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { nodes: Vec::with_capacity(capacity), starts: Vec::with_capacity(capacity) }
    }

    /// Adds a head that sorts after all earlier ones. `value` is told the value of its parent.
    pub fn push(&mut self, text: &[u8], head: Range<usize>, value: impl FnOnce(Option<T>) -> T) {
        let (start, length, head) = (head.start as u32, head.len() as u32, &text[head]);
        let parent = self.climb(text, self.nodes.len(), head, key(head));
        let value = value(parent.map(|parent| self.value(parent)));
        let parent = parent.map_or(NO_PARENT, |parent| parent as u32);
        self.nodes.push(Node { key: key(head), length, parent, value });
        self.starts.push(start);
    }

    #[inline]
    pub fn value(&self, node: usize) -> T {
        self.nodes[node].value
    }

    #[inline]
    pub fn head_length(&self, node: usize) -> usize {
        self.nodes[node].length as usize
    }

    /// `node` and the nodes whose heads are prefixes of its own, the longest first.
    #[inline]
    pub fn upwards(&self, node: usize) -> impl Iterator<Item = usize> {
        let parent = |&node: &usize| Some(self.nodes[node].parent).filter(|&up| up != NO_PARENT);
        std::iter::successors(Some(node), move |node| parent(node).map(|up| up as usize))
    }

    /// The node with the longest head that `path` starts with.
    #[inline]
    pub fn longest_prefix(&self, text: &[u8], path: &[u8]) -> Option<usize> {
        let key = key(path);
        let mut count = self.nodes.partition_point(|node| node.key <= key);
        if self.nodes[..count].last()?.key == key {
            count = self.count_up_to(text, path, key, count);
        }
        self.climb(text, count, path, key)
    }

    /// How many heads sort before `path` or equal it, when their keys cannot tell.
    fn count_up_to(&self, text: &[u8], path: &[u8], key: u128, mut end: usize) -> usize {
        let mut start = self.nodes[..end].partition_point(|node| node.key < key);
        while start < end {
            let middle = start.midpoint(end);
            let is_up_to = self.head_length(middle) < KEYED || {
                let head = self.head(text, middle);
                let shared = shared_length(head, path);
                head.get(shared) <= path.get(shared)
            };
            (start, end) = if is_up_to { (middle + 1, end) } else { (start, middle) };
        }
        end
    }

    /// A head that is a prefix of `path` is also a prefix of the last head that sorts before it.
    #[inline]
    fn climb(&self, text: &[u8], count_up_to: usize, path: &[u8], key: u128) -> Option<usize> {
        let mut node = count_up_to.checked_sub(1)?;
        let mut shared = 1 + (self.nodes[node].key ^ key).leading_zeros() as usize / 8;
        if shared == KEYED && self.head_length(node) > KEYED {
            shared = shared_length(self.head(text, node), path);
        }
        while self.nodes.get(node)?.length as usize > shared.min(path.len()) {
            node = self.nodes[node].parent as usize;
        }
        Some(node)
    }

    fn head<'a>(&self, text: &'a [u8], node: usize) -> &'a [u8] {
        &text[self.starts[node] as usize..][..self.head_length(node)]
    }
}

/// The bytes after the leading slash, padded with zeros, as a number that sorts as they do.
#[inline]
fn key(text: &[u8]) -> u128 {
    let rest = text.get(1..).unwrap_or_default();
    // Two loads that may overlap cover any length without a loop.
    let join = |first: u128, last: u128, width: usize| {
        first << (128 - 8 * width) | last << (128 - 8 * rest.len())
    };
    if let Some(&bytes) = rest.first_chunk() {
        u128::from_be_bytes(bytes)
    } else if let Some((&first, &last)) = rest.first_chunk().zip(rest.last_chunk()) {
        join(u64::from_be_bytes(first).into(), u64::from_be_bytes(last).into(), 8)
    } else if let Some((&first, &last)) = rest.first_chunk().zip(rest.last_chunk()) {
        join(u32::from_be_bytes(first).into(), u32::from_be_bytes(last).into(), 4)
    } else {
        rest.iter().zip(1..).map(|(&byte, place)| u128::from(byte) << (128 - 8 * place)).sum()
    }
}
