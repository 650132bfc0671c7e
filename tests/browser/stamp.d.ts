// What `cargo xtask web` puts at the top of the service worker.
declare const BUILD: string;
declare const FILES: string[];
