/** A worker that runs one lane's jobs, through `job_worker.c`. */
import { clockImports } from "../script/clock";
import { FileSystem } from "../script/file_system";
import type { FromWorker, ToWorker } from "../script/messages";
import { type Address, type Flag, Module } from "../script/module";

function post(message: FromWorker): void {
    postMessage(message);
}

class EngineWorker {
    readonly #module = new Module();
    readonly #files = new FileSystem();
    #worker: Address = 0;
    #missing = "";

    async receive(message: ToWorker): Promise<void> {
        switch (message.kind) {
            case "start":
                await this.#start(message.code);
                break;
            case "file":
                this.#files.write(message.path, new Uint8Array(message.bytes));
                break;
            case "job":
                this.#run(message.order);
                break;
        }
    }

    async #start(code: WebAssembly.Module): Promise<void> {
        const module = this.#module;
        const report = (answer: Address, size: number, isFinal: Flag): void => {
            post({ kind: "answer", answer: module.bytes(answer, size).slice(), isFinal: isFinal === 1 });
        };
        await module.start(code, {
            clock: clockImports(module),
            files: this.#files.imports(module, (path) => (this.#missing = path)),
            worker: { report },
        });
        this.#worker = module.c.createJobWorker();
    }

    #run(order: Uint8Array): void {
        this.#missing = "";
        const failure = this.#module.lend(order, (address) => this.#module.c.runJob(this.#worker, address));
        if (failure !== 0) {
            post({ kind: "failure", message: this.#module.text(failure), missing: this.#missing });
        }
    }
}

const engine = new EngineWorker();
let previous = Promise.resolve();
onmessage = ({ data }: MessageEvent<ToWorker>) => {
    previous = previous
        .then(() => engine.receive(data))
        .catch((failure: unknown) => {
            post({ kind: "failure", message: String(failure), missing: "" });
        });
};
