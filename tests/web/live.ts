/** What a live game needs round it: a real outflank-server, a cable that can be cut, and the real desktop game. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { createServer as createSecureServer, type TlsOptions } from "node:tls";

import { PROGRAMS, SITE } from "./setting";

async function readLine(stream: Readable): Promise<string> {
    return String((await once(stream, "data"))[0]).trim();
}

async function end(child: ChildProcess | undefined, signal: NodeJS.Signals): Promise<void> {
    if (child?.exitCode === null && child.signalCode === null) {
        child.kill(signal);
        await once(child, "exit");
    }
}

export class RoomServer {
    port = 0;
    readonly #rooms: string;
    #process: ChildProcess | undefined;

    constructor(folder: string) {
        this.#rooms = join(folder, "rooms");
    }

    /** On the port that it had before. */
    async start(): Promise<void> {
        const flags = ["--port", String(this.port), "--rooms", this.#rooms, "--page", SITE];
        const child = spawn(join(PROGRAMS, "outflank-server"), flags, { stdio: ["ignore", "pipe", "inherit"] });
        this.#process = child;
        this.port = Number(/:(\d+)\//.exec(await readLine(child.stdout))?.[1]);
    }

    kill(): Promise<void> {
        return end(this.#process, "SIGKILL");
    }
}

/** One device's way to the server. Given a certificate, it holds the TLS, as nginx would. */
export class Cable {
    /** How many connections have carried anything to the server. */
    uses = 0;
    /** How many were given up before their TLS was set up. */
    rejections = 0;
    #isCut = false;
    readonly #sockets = new Set<Socket>();
    readonly #listener: Server;

    constructor(server: RoomServer, tls?: TlsOptions) {
        const carry = (near: Socket): void => {
            const far = connect(server.port, "127.0.0.1");
            near.once("data", () => this.uses++);
            for (const [from, to] of [[near, far] as const, [far, near] as const]) {
                this.#sockets.add(from);
                from.on("error", () => undefined).on("close", () => to.destroy());
                from.pipe(to);
            }
            if (this.#isCut) {
                near.destroy();
            }
        };
        this.#listener = tls === undefined ? createServer(carry) : createSecureServer(tls, carry);
        this.#listener.on("tlsClientError", () => this.rejections++);
    }

    async plugIn(): Promise<number> {
        await once(this.#listener.listen(0, "127.0.0.1"), "listening");
        return (this.#listener.address() as AddressInfo).port;
    }

    cut(): void {
        this.#isCut = true;
        this.#sockets.forEach((socket) => socket.destroy());
    }

    mend(): void {
        this.#isCut = false;
    }

    remove(): void {
        this.cut();
        this.#listener.close();
    }
}

/** A certificate for `name` that signs itself. Its `path` is for SSL_CERT_FILE. */
export function makeCertificate(folder: string, name: string): TlsOptions & { path: string } {
    const [path, keyPath] = [join(folder, `${name}.pem`), join(folder, `${name}.key`)];
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1".split(" ");
    execFileSync("openssl", [...request, "-subj", `/CN=${name}`, "-out", path, "-keyout", keyPath], { stdio: "pipe" });
    return { path, cert: readFileSync(path), key: readFileSync(keyPath) };
}

/** The window, on a display of its own. It is watched through its autosave. */
export class Desktop {
    readonly #home: string;
    #display = "";
    #screen: ChildProcess | undefined;
    #game: ChildProcess | undefined;

    constructor(folder: string) {
        this.#home = join(folder, "desktop");
    }

    async launch(words: string[], trustedCertificate = ""): Promise<void> {
        if (this.#screen === undefined) {
            const flags = "-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset -ardelay 60000".split(" ");
            const screen = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
            this.#screen = screen;
            this.#display = `:${await readLine(screen.stdout)}`;
        }
        await end(this.#game, "SIGKILL");
        this.#game = spawn(join(PROGRAMS, "outflank"), words, {
            stdio: "inherit",
            env: {
                DISPLAY: this.#display,
                HOME: this.#home,
                SSL_CERT_FILE: trustedCertificate,
                SDL_AUDIODRIVER: "dummy",
                SDL_RENDER_DRIVER: "software",
                SDL_FRAMEBUFFER_ACCELERATION: "0",
            },
        });
    }

    get autosave(): string {
        const path = join(this.#home, ".local/share/outflank/saves/autosave.ini");
        return existsSync(path) ? readFileSync(path, "utf8") : "";
    }

    play(square: string): void {
        const words = `search --sync --onlyvisible --name ^Outflank$ windowfocus --sync key ${square.replace(/./, "$& ")} Return`;
        execFileSync("xdotool", words.split(" "), { env: { ...process.env, DISPLAY: this.#display } });
    }

    async close(): Promise<void> {
        await end(this.#game, "SIGKILL");
        await end(this.#screen, "SIGTERM");
    }
}
