/** Serves a folder to this computer alone, and prints its address: serve FOLDER [PORT] */
import { createServer } from "node:http";

import { findName, sendFile } from "./static_host";

/** A browser keeps games by address, so the port is the same each time unless it is taken. */
const USUAL_PORT = 8064;

const [folder = ".", asked] = process.argv.slice(2);
let port = Number(asked ?? USUAL_PORT);
if (!Number.isInteger(port) || port < 1 || port > 65535) {
    console.error(`run: the port must be a number from 1 to 65535, not "${String(asked)}"`);
    process.exit(2);
}

const server = createServer((request, response) => void sendFile(response, folder, findName(request.url ?? "", "/")));
server.on("listening", () => {
    console.log(`Outflank is at http://127.0.0.1:${String(port)}/ until you press Ctrl+C.`);
});
server.on("error", (failure: NodeJS.ErrnoException) => {
    if (failure.code === "EADDRINUSE" && asked === undefined) {
        server.listen(++port, "127.0.0.1");
    } else {
        console.error(`run: cannot serve the page: ${failure.message}`);
        process.exitCode = 1;
    }
});
server.listen(port, "127.0.0.1");
