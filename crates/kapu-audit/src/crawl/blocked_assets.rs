//! Gathers the blocked files that pages need, each with its pages.

use std::collections::HashMap;

use crate::survey::{Asset, BlockedAsset, PageId};

#[derive(Default)]
pub struct BlockedAssets {
    /// In the order in which they were found.
    list: Vec<BlockedAsset>,
    index_by_url: HashMap<String, usize>,
}

impl BlockedAssets {
    pub fn add_if_blocked(&mut self, page: PageId, asset: &Asset) {
        let Some(obstacle) = &asset.blocked_by else { return };
        if let Some(&index) = self.index_by_url.get(&asset.url) {
            self.list[index].pages.push(page);
            return;
        }
        self.index_by_url.insert(asset.url.clone(), self.list.len());
        self.list.push(BlockedAsset {
            url: asset.url.clone(),
            kind: asset.kind,
            obstacle: obstacle.clone(),
            pages: vec![page],
        });
    }

    pub fn into_list(self) -> Vec<BlockedAsset> {
        self.list
    }
}
