//! `kapu new` with the site's own addresses.

use kapu::Robots;

use crate::support::{Folder, Ran};

fn new(arguments: &str) -> Ran {
    Folder::with_robots("").kapu(&format!("new {arguments}"))
}

fn sitemaps(arguments: &str) -> Vec<String> {
    Robots::parse(new(arguments).out.as_bytes()).sitemaps().map(str::to_owned).collect()
}

#[test]
fn a_preset_names_the_sitemap_of_its_platform() {
    assert_eq!(sitemaps("--preset wordpress --site a.test"), ["https://a.test/wp-sitemap.xml"]);
    assert_eq!(
        sitemaps("--preset shop,woocommerce --site http://a.test:81/"),
        ["http://a.test:81/wp-sitemap.xml"]
    );
    assert_eq!(
        sitemaps("--preset blogger --site https://me:secret@a.test/?m=1"),
        ["https://a.test/sitemap.xml"]
    );
}

#[test]
fn a_sitemap_that_is_given_prevails() {
    let arguments = "--preset wordpress --site a.test --sitemap https://a.test/sitemap_index.xml";
    assert_eq!(sitemaps(arguments), ["https://a.test/sitemap_index.xml"]);
}

#[test]
fn no_sitemap_is_made_up() {
    assert!(sitemaps("--preset staging,wordpress --site a.test").is_empty());
    assert!(sitemaps("--preset shop --site a.test").is_empty());
    assert!(new("--preset shop --site a.test").err.contains("give --sitemap"));
    assert!(new("--preset wordpress").err.contains("give --site"));
}

#[test]
fn a_folder_in_the_address_is_pointed_out() {
    assert!(new("--preset wordpress --site a.test/blog/").err.contains("and not `/blog/`"));
}

#[test]
fn what_is_no_site_is_refused() {
    for site in ["/blog", "'my shop'", "a.test,b.test", "ftp://a.test", "''"] {
        new(&format!("--preset wordpress --site {site}")).refused("the address of one site");
    }
}

#[test]
fn a_shop_blocks_its_own_pages_and_not_their_neighbours() {
    let pages = "--cart https://a.test/kosár/ --checkout penztar --account '/?page_id=7'";
    let ran = new(&format!("--preset shop {pages}"));
    let policy = Robots::parse(ran.out.as_bytes()).policy("Googlebot");

    for url in ["/kosár", "/kosár/1", "/penztar/", "/penztar?a", "/?page_id=7", "/?page_id=7&a"] {
        assert!(!policy.is_allowed(url), "{url}");
    }
    for url in ["/", "/kosárlabda", "/?page_id=70", "/cart/"] {
        assert!(policy.is_allowed(url), "{url}");
    }
    assert_eq!(ran.err, "");
}

#[test]
fn a_shop_without_its_pages_asks_for_them() {
    assert!(new("--preset shop").err.contains("give --cart, --checkout and --account"));
}

#[test]
fn a_shop_page_never_closes_the_site() {
    for cart in ["/", "''", "https://a.test", "'/*'", "'/?'", "//", "/index.php"] {
        new(&format!("--preset shop --cart {cart}")).refused("that one page");
    }
    new("--preset wordpress --cart /kosar/").refused("add --preset shop");
}

#[test]
fn the_pages_that_are_still_guessed_are_named() {
    assert!(new("--preset shop --cart /kosar/").err.contains("blocks /checkout and /account, but"));
}
