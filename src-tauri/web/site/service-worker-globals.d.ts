// What the build puts before the service worker's own text.

declare const VERSION: string;
/** Each path but the main page's, with its checksum, which is empty for a page. */
declare const FILES: [string, string][];
