/** The site's files, as `packaging/web/assemble.ts` names them. A name holds a hash of the contents, so versions never mix. */
export interface Site {
    readonly code: string;
    /** The shipped files but for the weights, as JSON. */
    readonly pack: string;
    readonly fonts: readonly string[];
    /** By the path that C knows. */
    readonly weights: Readonly<Record<string, string>>;
    readonly engineScript: string;
}
