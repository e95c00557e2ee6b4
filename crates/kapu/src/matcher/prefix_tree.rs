//! Finds the patterns whose literal head a path starts with: one binary search, then a climb.

use std::cmp::Ordering;
use std::ops::Range;

use super::shared_length;

const NO_PARENT: u32 = u32::MAX;

#[derive(Clone, Debug)]
struct Node {
    head: Range<u32>,
    /// The longest other head that is a prefix of this one.
    parent: u32,
}

/// Distinct heads in sorted order. A node is known by its place in that order.
#[derive(Clone, Debug, Default)]
pub(super) struct PrefixTree {
    /// The start of each head as a number, so that most of a search stays within this array.
    keys: Vec<u64>,
    nodes: Vec<Node>,
    heads: Vec<u8>,
}

impl PrefixTree {
    /// Adds a head that sorts after all earlier ones.
    pub fn push(&mut self, head: &[u8]) {
        let parent = self.nodes.len().checked_sub(1).and_then(|last| self.climb(last, head));
        let start = self.heads.len() as u32;
        self.heads.extend_from_slice(head);
        self.keys.push(key(head));
        self.nodes.push(Node {
            head: start..self.heads.len() as u32,
            parent: parent.map_or(NO_PARENT, |parent| parent as u32),
        });
    }

    #[inline]
    pub fn head(&self, node: usize) -> &[u8] {
        let Range { start, end } = self.nodes[node].head;
        &self.heads[start as usize..end as usize]
    }

    #[inline]
    pub fn parent(&self, node: usize) -> Option<usize> {
        Some(self.nodes[node].parent).filter(|&parent| parent != NO_PARENT).map(|p| p as usize)
    }

    /// The nodes whose heads are prefixes of `path`, the longest first.
    #[inline]
    pub fn prefixes_of(&self, path: &[u8]) -> impl Iterator<Item = usize> + use<'_> {
        let longest = self.count_up_to(path).checked_sub(1).and_then(|node| self.climb(node, path));
        std::iter::successors(longest, |&node| self.parent(node))
    }

    /// How many heads sort before `path` or equal it.
    #[inline]
    fn count_up_to(&self, path: &[u8]) -> usize {
        let key = key(path);
        let end = self.keys.partition_point(|&other| other <= key);
        if end == 0 || self.keys[end - 1] != key {
            return end;
        }
        let start = self.keys[..end].partition_point(|&other| other < key);
        let is_up_to = |node: &Node| {
            let head = &self.heads[node.head.start as usize..node.head.end as usize];
            let shared = shared_length(head, path);
            head.get(shared).cmp(&path.get(shared)) != Ordering::Greater
        };
        start + self.nodes[start..end].partition_point(is_up_to)
    }

    /// Any head that is a prefix of `text` is also a prefix of the last head that sorts before it.
    #[inline]
    fn climb(&self, mut node: usize, text: &[u8]) -> Option<usize> {
        let shared = shared_length(self.head(node), text);
        while self.nodes[node].head.len() > shared {
            node = self.parent(node)?;
        }
        Some(node)
    }
}

/// The eight bytes after the leading slash, ordered as the text is.
#[inline]
fn key(text: &[u8]) -> u64 {
    let rest = text.get(1..).unwrap_or_default();
    match rest.first_chunk() {
        Some(&bytes) => u64::from_be_bytes(bytes),
        None => {
            rest.iter().zip(1..).fold(0, |key, (&byte, n)| key | u64::from(byte) << (64 - 8 * n))
        }
    }
}
