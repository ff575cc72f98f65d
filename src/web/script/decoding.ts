/** The script's side of `platform/decoding.c`. */
import { packBytes } from "./file_system";
import type { Address, Imports, Module } from "./module";

/** libunistring's name for "UTF-8, or else Latin-1". */
const UNDECLARED = "autodetect_utf8";

/** A browser has other names for these code pages. */
const LABELS: ReadonlyMap<string, string> = new Map([
    [UNDECLARED, "utf-8"],
    ["cp932", "shift_jis"],
    ["cp936", "gbk"],
    ["cp949", "euc-kr"],
    ["cp950", "big5"],
]);

function createDecoder(encoding: string): TextDecoder | undefined {
    try {
        return new TextDecoder(LABELS.get(encoding.toLowerCase()) ?? encoding, { fatal: true });
    } catch {
        return undefined;
    }
}

function decode(encoding: string, bytes: Uint8Array): string | undefined {
    const isBigEndian = encoding === "UTF-16" && bytes[0] === 0xfe;
    try {
        return createDecoder(isBigEndian ? "utf-16be" : encoding)?.decode(bytes);
    } catch {
        // Not by a decoder, whose Latin-1 is Windows-1252: that would make a guess which the desktop game refuses.
        return encoding === UNDECLARED ? packBytes(bytes) : undefined;
    }
}

export function decodingImports(module: Module): Imports[string] {
    return {
        knows: (encoding: Address) => createDecoder(module.text(encoding)) !== undefined,
        decode: (encoding: Address, bytes: Address, length: number, outLength: Address) => {
            const text = decode(module.text(encoding), module.bytes(bytes, length));
            if (text === undefined) {
                return 0;
            }
            const utf8 = new TextEncoder().encode(text);
            module.store(outLength, utf8.length);
            return module.give(utf8);
        },
    };
}
