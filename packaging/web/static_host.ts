/** The plainest of static hosts, for `./run web` and the tests. */
import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { extname, join } from "node:path";

const TYPES: Readonly<Record<string, string>> = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
};

/** The site is one flat folder, so an address with anything but a plain name after `base` names no file. */
export function findName(url: string, base: string): string | undefined {
    const name = url.startsWith(base) ? /^([\w-][\w.-]*)?(?:\?|$)/.exec(url.slice(base.length)) : null;
    return name === null ? undefined : (name[1] ?? "index.html");
}

export async function sendFile(response: ServerResponse, folder: string, name: string | undefined): Promise<void> {
    const contents = name === undefined ? undefined : await readFile(join(folder, name)).catch(() => undefined);
    if (name === undefined || contents === undefined) {
        response.writeHead(404).end("There is no such file.\n");
    } else {
        response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(contents);
    }
}
