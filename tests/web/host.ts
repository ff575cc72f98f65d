/** A static host of a test's own. It keeps the site at a path below its root, and can be made to fail. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import { findName, sendFile } from "../../packaging/web/static_host";
import { SITE } from "./setting";

const BASE = "/my%20games/reversi/";

export class Host {
    folder = SITE;
    /** The connection is cut for files with such names. */
    refused: RegExp | undefined;
    readonly requested: string[] = [];
    readonly #server = createServer((request, response) => {
        const name = findName(request.url ?? "", BASE);
        this.requested.push(name ?? request.url ?? "");
        if (this.refused?.test(name ?? "")) {
            response.destroy();
        } else {
            void sendFile(response, this.folder, name);
        }
    });

    async start(): Promise<void> {
        await once(this.#server.listen(0, "127.0.0.1"), "listening");
    }

    get url(): string {
        return `http://127.0.0.1:${String((this.#server.address() as AddressInfo).port)}${BASE}`;
    }

    stop(): void {
        this.#server.close();
        this.#server.closeAllConnections();
    }
}
