import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "./setting";

export function readSample(name: string): Buffer {
    return readFileSync(join(ROOT, "tests/fixtures/samples", name));
}

export interface GameTerms {
    readonly size: number;
    /** White's. Black is a person. */
    readonly level: number;
    readonly moves: string;
    readonly goal?: "most" | "fewest";
}

/** A save, as someone might type it. */
export function gameFile({ size, level, moves, goal = "most" }: GameTerms): string {
    return `[outflank]
format = save
version = 1
[black]
player = human
[white]
player = level ${String(level)}
[board]
size = ${String(size)}x${String(size)}
[rules]
goal = ${goal}
[moves]
line1 = ${moves}
`;
}
