//! The site and the configuration that each real web server is started with.

use std::fs;
use std::net::SocketAddr;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

// Each site answers every URL from one file, through an internal rewrite, as WordPress does.

const NGINX_CONF: &str = "
daemon off;
master_process off;
pid pid;
error_log stderr;
events {}
http {
    access_log off;
    client_body_temp_path .;
    proxy_temp_path .;
    fastcgi_temp_path .;
    uwsgi_temp_path .;
    scgi_temp_path .;
HTTP_BLOCK
    server {
        listen ADDRESS;
        root FOLDER/site;
        location / { try_files $uri /index.html; }
LINES
    }
}
";

/// The modules are where Debian puts them.
const APACHE_CONF: &str = "
LoadModule mpm_prefork_module /usr/lib/apache2/modules/mod_mpm_prefork.so
LoadModule access_compat_module /usr/lib/apache2/modules/mod_access_compat.so
LoadModule alias_module /usr/lib/apache2/modules/mod_alias.so
LoadModule authz_core_module /usr/lib/apache2/modules/mod_authz_core.so
LoadModule headers_module /usr/lib/apache2/modules/mod_headers.so
LoadModule rewrite_module /usr/lib/apache2/modules/mod_rewrite.so
ServerName localhost
Listen ADDRESS
PidFile FOLDER/pid
DefaultRuntimeDir FOLDER
ErrorLog FOLDER/log
DocumentRoot FOLDER/site
<Directory FOLDER/site>
    AllowOverride All
</Directory>
<VirtualHost ADDRESS>
    AllowEncodedSlashes NoDecode
LINES
</VirtualHost>
";

const HTACCESS: &str = "
ABOVE_REWRITES
RewriteEngine On
RewriteCond %{REQUEST_FILENAME} !-f
RewriteRule ^ /index.html [L]
LINES
";

const CADDYFILE: &str = "
{
    admin off
    auto_https off
}
http://ADDRESS {
    bind 127.0.0.1
    root * FOLDER/site
    rewrite * /index.html
    file_server
LINES
}
";

const HAPROXY_CONF: &str = "
defaults
    mode http
    timeout connect 10s
    timeout client 10s
    timeout server 10s
listen site
    bind ADDRESS
    server origin BACKEND
LINES
";

/// A server, and the place in it that some lines of configuration go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Software {
    /// The `server` block of the nginx named by `KAPU_NGINX`.
    Nginx,
    /// A virtual host of the Apache named by `KAPU_APACHE`.
    ApacheVirtualHost,
    /// Its `.htaccess`.
    ApacheHtaccess,
    /// A site's block of the Caddy named by `KAPU_CADDY`.
    Caddy,
}

/// What a test adds to a server.
#[derive(Clone, Copy, Default)]
pub struct Setup<'a> {
    /// Lines for the site, in the place that [`Software`] names.
    pub lines: &'a str,
    /// Lines for nginx's `http` block.
    pub http_block: &'a str,
    /// Lines for the top of Apache's `.htaccess`, above its rewrite rules.
    pub above_rewrites: &'a str,
    /// More files of the site: the path and the content of each.
    pub files: &'a [(&'a str, &'a str)],
}

pub(crate) fn folder_with_site(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("site")).unwrap();
    fs::write(folder.path().join("site/index.html"), "Hello").unwrap();
    for (name, content) in files {
        let path = folder.path().join("site").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

/// Writes the configuration into `folder`, and points `command` at it.
pub(crate) fn configure(
    command: &mut Command,
    software: Software,
    setup: Setup<'_>,
    folder: &Path,
    address: SocketAddr,
) {
    let lines = setup.lines;
    let write = |name: &str, template: &str, lines: &str| {
        let with_address = template.replace("ADDRESS", &address.to_string());
        let with_folder = with_address.replace("FOLDER", folder.to_str().unwrap());
        // A test's own text may hold these words, so it is not searched for them.
        let (start, end) = with_folder.split_once("LINES").unwrap();
        let start = if start.contains("HTTP_BLOCK") {
            start.replace("HTTP_BLOCK", setup.http_block)
        } else {
            start.replace("ABOVE_REWRITES", setup.above_rewrites)
        };
        let path = folder.join(name);
        fs::write(&path, format!("{start}{lines}{end}")).unwrap();
        path
    };
    match software {
        Software::Nginx => {
            let conf = write("nginx.conf", NGINX_CONF, lines);
            command.args(["-e", "stderr", "-p"]).arg(folder).arg("-c").arg(conf);
        }
        Software::ApacheVirtualHost => {
            write("site/.htaccess", HTACCESS, "");
            command.arg("-X").arg("-f").arg(write("apache.conf", APACHE_CONF, lines));
        }
        Software::ApacheHtaccess => {
            write("site/.htaccess", HTACCESS, lines);
            command.arg("-X").arg("-f").arg(write("apache.conf", APACHE_CONF, ""));
        }
        Software::Caddy => {
            write("Caddyfile", CADDYFILE, lines);
            command.arg("run").current_dir(folder);
            command.env("XDG_CONFIG_HOME", folder).env("XDG_DATA_HOME", folder);
        }
    }
}

/// Like [`configure`], for an HAProxy in front of `backend`.
pub(crate) fn configure_haproxy(
    command: &mut Command,
    lines: &str,
    folder: &Path,
    address: SocketAddr,
    backend: SocketAddr,
) {
    let with_address = HAPROXY_CONF.replace("ADDRESS", &address.to_string());
    let with_backend = with_address.replace("BACKEND", &backend.to_string());
    let conf = folder.join("haproxy.cfg");
    fs::write(&conf, with_backend.replace("LINES", lines)).unwrap();
    command.args(["-db", "-f"]).arg(conf);
}
