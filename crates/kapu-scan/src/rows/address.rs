//! The columns by which rows are grouped into sites, and joined to the targets of their redirects.

use arrow_array::builder::{BooleanBuilder, StringBuilder};

use super::column::{Column, text_builder};
use crate::address::Address;

#[derive(Default)]
pub(super) struct AddressColumns {
    host: StringBuilder,
    domain: StringBuilder,
    site: StringBuilder,
    is_robots_txt: BooleanBuilder,
    url_key: StringBuilder,
    redirect_key: StringBuilder,
}

impl AddressColumns {
    pub fn with_room_for(rows: usize) -> Self {
        Self {
            host: text_builder(rows),
            domain: text_builder(rows),
            site: text_builder(rows),
            url_key: text_builder(rows),
            ..Self::default()
        }
    }

    pub fn push(&mut self, address: &Address<'_>, redirect_key: Option<&str>) {
        self.host.append_option(address.host.as_deref());
        self.domain.append_option(address.domain());
        self.site.append_option(address.site());
        self.is_robots_txt.append_value(address.is_robots_txt);
        self.url_key.append_option(address.key.as_deref());
        self.redirect_key.append_option(redirect_key);
    }

    pub fn finish(mut self) -> Vec<Column> {
        vec![
            Column::new("host", &mut self.host),
            Column::new("domain", &mut self.domain),
            Column::new("site", &mut self.site),
            Column::new("is_robots_txt", &mut self.is_robots_txt),
            Column::new("url_key", &mut self.url_key),
            Column::new("redirect_key", &mut self.redirect_key),
        ]
    }
}
