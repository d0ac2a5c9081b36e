// What the build puts before the service worker's own text.

declare const VERSION: string;
/** Each path with its checksum, which is empty for a page. */
declare const FILES: [string, string][];
