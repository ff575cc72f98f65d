/** The script's side of `job_queue.c`: each lane runs its jobs in order, on a worker of its own. */
import type { Weights } from "./downloads";
import type { FromWorker, ToWorker } from "./messages";
import type { Address, Imports, Module } from "./module";

/** A new worker must load its weights again, so a job that is no longer wanted gets this long to end by itself. */
const GRACE_MS = 150;

interface Job {
    readonly address: Address;
    readonly order: Uint8Array;
    readonly answer: Address;
    hasAnswer: boolean;
    isHurried: boolean;
}

export interface LaneTools {
    readonly module: Module;
    readonly code: WebAssembly.Module;
    readonly script: string;
    readonly weights: Weights;
    readonly onNews: () => void;
}

class Lane {
    readonly #tools: LaneTools;
    /** Those that C still waits for. */
    #jobs: Job[] = [];
    /** What the worker is busy with, wanted or not. */
    #running: Job | undefined;
    #worker: Worker | undefined;

    constructor(tools: LaneTools) {
        this.#tools = tools;
    }

    add(job: Job): void {
        this.#jobs.push(job);
        this.#runNext();
    }

    hurry(address: Address): void {
        const job = this.#jobs.find((each) => each.address === address);
        if (job !== undefined) {
            job.isHurried = true;
            if (job.hasAnswer) {
                this.#end(job);
            }
        }
    }

    drop(address: Address): void {
        const job = this.#jobs.find((each) => each.address === address);
        this.#jobs = this.#jobs.filter((each) => each !== job);
        if (job !== undefined && job === this.#running) {
            setTimeout(() => {
                if (job === this.#running) {
                    this.#dismissWorker();
                }
            }, GRACE_MS);
        }
    }

    #end(job: Job, failure?: string): void {
        const { module, onNews } = this.#tools;
        this.drop(job.address);
        module.lend(failure ?? "", (message) => {
            module.c.endJob(job.address, failure === undefined ? 0 : message);
        });
        onNews();
    }

    #dismissWorker(): void {
        this.#worker?.terminate();
        this.#worker = this.#running = undefined;
        this.#runNext();
    }

    #post(message: ToWorker): void {
        this.#worker?.postMessage(message);
    }

    #runNext(): void {
        const [job] = this.#jobs;
        if (job === undefined || this.#running !== undefined) {
            return;
        }
        this.#running = job;
        if (this.#worker === undefined) {
            this.#startWorker();
        }
        this.#post({ kind: "job", order: job.order });
    }

    #startWorker(): void {
        const worker = (this.#worker = new Worker(this.#tools.script));
        const receive = (message: FromWorker): void => {
            if (worker === this.#worker && this.#running !== undefined) {
                this.#receive(this.#running, message);
            }
        };
        worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
            receive(data);
        };
        worker.onerror = (event) => {
            event.preventDefault();
            receive({ kind: "failure", message: event.message || "the browser would not start a worker", missing: "" });
        };
        this.#post({ kind: "start", code: this.#tools.code });
    }

    #receive(job: Job, message: FromWorker): void {
        if (message.kind === "failure") {
            void this.#recover(job, message.missing, message.message);
            return;
        }
        if (message.isFinal) {
            this.#running = undefined;
        }
        if (this.#jobs.includes(job)) {
            this.#tools.module.bytes(job.answer, message.answer.length).set(message.answer);
            job.hasAnswer = true;
            this.#tools.onNews();
            if (message.isFinal || job.isHurried) {
                this.#end(job);
            }
        }
        this.#runNext();
    }

    /** Only the engine knows which weights a game needs, so they are fetched when it has missed them. */
    async #recover(job: Job, path: string, failure: string): Promise<void> {
        const bytes = await this.#tools.weights.get(path);
        if (job !== this.#running) {
            return;
        }
        if (bytes !== undefined) {
            this.#post({ kind: "file", path, bytes });
            this.#post({ kind: "job", order: job.order });
            return;
        }
        if (this.#jobs.includes(job)) {
            this.#end(job, failure);
        }
        this.#dismissWorker();
    }
}

export function jobImports(tools: LaneTools): Imports[string] {
    const lanes: Lane[] = [];
    return {
        start: (address: Address, lane: number, order: Address, size: number, answer: Address) => {
            const copy = tools.module.bytes(order, size).slice();
            (lanes[lane] ??= new Lane(tools)).add({ address, order: copy, answer, hasAnswer: false, isHurried: false });
        },
        hurry: (address: Address) => {
            lanes.forEach((lane) => {
                lane.hurry(address);
            });
        },
        cancel: (address: Address) => {
            lanes.forEach((lane) => {
                lane.drop(address);
            });
        },
    };
}
