//! Gets the server's own certificate from an ACME authority such as Let's Encrypt, and renews it.

use std::error::Error;
use std::fs::DirBuilder;
use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::http::Uri;
use axum::response::Redirect;
use faracre_tables::TableServer;
use faracre_transport::Origin;
use faracre_transport::native::{ROOT_CERTIFICATES, crypto_provider};
use futures_util::StreamExt;
use rustls::{ClientConfig, RootCertStore, ServerConfig};
use tokio_rustls_acme::acme::ACME_TLS_ALPN_NAME;
use tokio_rustls_acme::caches::DirCache;
use tokio_rustls_acme::{AcmeConfig, AcmeState, EventOk};

use crate::config::{Config, Domain};

pub struct CertificateManager {
    domain: Domain,
    acme: AcmeState<io::Error>,
    /// This always presents the latest certificate, and answers the authority's challenges on the same port.
    pub tls: Arc<ServerConfig>,
}

impl CertificateManager {
    pub fn new(domain: &Domain, config: &Config) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let folder = config.data.join("certificates");
        let mut private_folder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private_folder, 0o700);
        private_folder
            .recursive(true)
            .create(&folder)
            .map_err(|cause| format!("can't keep certificates in {folder:?}: {cause}"))?;

        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(ROOT_CERTIFICATES.iter().cloned());
        let client = ClientConfig::builder_with_provider(crypto_provider())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();
        let acme = AcmeConfig::new_with_client_tls_config([&domain.0], Arc::new(client))
            .directory(&config.acme_directory)
            .cache(DirCache::new(folder))
            .state();
        let mut tls = ServerConfig::builder_with_provider(crypto_provider())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_cert_resolver(acme.resolver());
        tls.alpn_protocols = vec![b"http/1.1".to_vec(), ACME_TLS_ALPN_NAME.to_vec()];
        Ok(Self { domain: domain.clone(), acme, tls: Arc::new(tls) })
    }

    /// Never ends. After a failure it tries again, waiting twice as long each time.
    pub async fn keep_renewed(mut self) {
        let domain = &self.domain.0;
        while let Some(event) = self.acme.next().await {
            match event {
                Ok(EventOk::DeployedCachedCert) => {
                    tracing::info!("using the stored certificate for {domain}")
                }
                Ok(EventOk::CertCacheStore) => tracing::info!("got a new certificate for {domain}"),
                Ok(EventOk::DeployedNewCert | EventOk::AccountCacheStore) => {}
                Err(cause) => tracing::error!(
                    cause = ?cause.to_string(),
                    "can't get or store a certificate, and will try again; {domain} must lead to this machine, \
                     with TCP port 443 open"
                ),
            }
        }
    }
}

/// Sends whoever asks for the plain `http` address to the same page of `origin`.
pub fn redirect_plain_http(server: &mut TableServer, listen: SocketAddr, origin: Origin) -> io::Result<()> {
    let redirect = async move |uri: Uri| {
        let page = uri.path_and_query().map(|page| page.as_str()).filter(|page| page.starts_with('/'));
        Redirect::permanent(&format!("{origin}{}", page.unwrap_or("/")))
    };
    server.serve_on_another_port(TcpListener::bind(listen)?, Router::new().fallback(redirect))
}
