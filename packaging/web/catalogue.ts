/** Reads gettext's compiled catalogues, for the words that the page shows before the game's code can look them up. */

const MAGIC = 0x950412de;

/** The translations of those elements of `page` that are marked for it, by their English. */
export function findPageWords(page: string, catalogue: Buffer): Record<string, string> {
    const isLittleEndian = catalogue.readUInt32LE(0) === MAGIC;
    const numberAt = (at: number): number => (isLittleEndian ? catalogue.readUInt32LE(at) : catalogue.readUInt32BE(at));
    const textAt = (table: number, index: number): string => {
        const [length, start] = [numberAt(table + 8 * index), numberAt(table + 8 * index + 4)];
        return catalogue.toString("utf8", start, start + length);
    };
    const [count, originals, translations] = [numberAt(8), numberAt(12), numberAt(16)];
    const pairs = Array.from({ length: count }, (_, i) => [textAt(originals, i), textAt(translations, i)] as const);
    return Object.fromEntries(pairs.filter(([original]) => page.includes(` translate="yes">${original}<`)));
}
