/** The script's side of `network.c`: sockets whose messages wait until C asks for them. */
import type { Address, Imports, Module } from "./module";

const FETCH_PATIENCE_MS = 8000;

interface Socket {
    readonly incoming: string[];
    isClosed: boolean;
    readonly send: (text: string) => void;
    readonly close: () => void;
}

function openSocket(url: string, mostBytes: number, mostWaiting: number, onNews: () => void): Socket {
    const unsent: string[] = [];
    const line = new WebSocket(url);
    const socket: Socket = {
        incoming: [],
        isClosed: false,
        send: (text) => {
            if (line.readyState === WebSocket.OPEN) {
                line.send(text);
            } else {
                unsent.push(text);
            }
        },
        close: () => {
            socket.isClosed = true;
            line.onopen = line.onmessage = line.onclose = null;
            line.close();
        },
    };
    line.onopen = () => {
        unsent.splice(0).forEach(socket.send);
    };
    line.onmessage = ({ data }: MessageEvent<unknown>) => {
        if (typeof data === "string" && data.length <= mostBytes && socket.incoming.length < mostWaiting) {
            socket.incoming.push(data);
        } else {
            socket.close();
        }
        onNews();
    };
    line.onclose = () => {
        socket.isClosed = true;
        onNews();
    };
    return socket;
}

function fetchAsSocket(name: string, onNews: () => void): Socket {
    const socket: Socket = { incoming: [], isClosed: false, send: () => undefined, close: () => undefined };
    void fetch(name, { cache: "no-store", signal: AbortSignal.timeout(FETCH_PATIENCE_MS) })
        .then(async (response) => {
            // A proxy whose server is down has no answer to pass on.
            if (response.status < 500) {
                socket.incoming.push(await response.text());
            }
        })
        .catch(() => undefined)
        .then(() => {
            socket.isClosed = true;
            onNews();
        });
    return socket;
}

export function networkImports(module: Module, onNews: () => void): Imports[string] {
    const sockets = new Map<number, Socket>();
    let latest = 0;
    const add = (socket: Socket): number => {
        sockets.set(++latest, socket);
        return latest;
    };
    return {
        open: (url: Address, mostBytes: number, mostWaiting: number) =>
            add(openSocket(module.text(url), mostBytes, mostWaiting, onNews)),
        fetch: (name: Address) => add(fetchAsSocket(module.text(name), onNews)),
        send: (number: number, text: Address) => sockets.get(number)?.send(module.text(text)),
        receive: (number: number) => {
            const message = sockets.get(number)?.incoming.shift();
            return message === undefined ? 0 : module.give(message);
        },
        isClosed: (number: number) => sockets.get(number)?.isClosed ?? true,
        close: (number: number) => {
            sockets.get(number)?.close();
            sockets.delete(number);
        },
        fillRandomly: (bytes: Address, length: number) => {
            crypto.getRandomValues(module.bytes(bytes, length));
        },
    };
}
