/** Runs the engine's bench in a worker, as `engine_bench.ts` asks. */
import { clockImports } from "../../src/web/script/clock";
import { download } from "../../src/web/script/downloads";
import { FileSystem } from "../../src/web/script/file_system";
import { Module } from "../../src/web/script/module";

export interface BenchOrder {
    readonly url: string;
    readonly files: readonly string[];
}

export interface BenchRound {
    nodes: number;
    seconds: number;
    /** For a second pass, by when the browser has optimised the code. */
    warmSeconds: number;
}

async function run({ url, files: names }: BenchOrder): Promise<BenchRound> {
    const module = new Module();
    const files = new FileSystem();
    for (const name of names.filter((each) => /\.(net|book)-/.test(each))) {
        files.write(
            `/game/assets/weights/${name.replace(/-\w+\.bin$/, "")}`,
            new Uint8Array(await download(url + name)),
        );
    }
    let round = { nodes: 0, seconds: 0 };
    const report = (nodes: number, microseconds: number): void => {
        round = { nodes: round.nodes + nodes, seconds: round.seconds + microseconds / 1e6 };
    };
    const code = await WebAssembly.compile(
        await download(url + String(names.find((name) => name.startsWith("code-")))),
    );
    await module.start(code, { clock: clockImports(module), files: files.imports(module), bench: { report } });
    module.c.runBench();
    const first = round;
    module.c.runBench();
    return { ...first, warmSeconds: round.seconds - first.seconds };
}

onmessage = ({ data }: MessageEvent<BenchOrder>) => {
    run(data).then(postMessage, reportError);
};
