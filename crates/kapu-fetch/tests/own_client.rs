//! A client can be made before any fetcher. This is a program of its own, since the TLS provider
//! that reqwest needs is installed once for a whole process.

use kapu_fetch::{Fetcher, Url};
use kapu_testkit::{Reply, Server};

#[tokio::test]
async fn a_client_made_first_works_and_leaves_redirects_to_the_fetcher() {
    let client = kapu_fetch::client_builder().build().unwrap();
    let fetcher = Fetcher::builder("TestBot").client(client).build().unwrap();

    let server = Server::in_turn([Reply::redirect("/moved"), Reply::ok("")]);
    let download = fetcher.download(&Url::parse(&server.url("/")).unwrap()).await;
    assert_eq!((download.status(), download.redirects().len()), (Some(200), 1));
}
