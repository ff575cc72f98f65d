/** What the page and an engine's worker say to each other. */

export type ToWorker =
    | { readonly kind: "start"; readonly code: WebAssembly.Module }
    | { readonly kind: "file"; readonly path: string; readonly bytes: ArrayBuffer }
    /** The bytes of a JobOrder. */
    | { readonly kind: "job"; readonly order: Uint8Array };

export type FromWorker =
    | { readonly kind: "answer"; readonly answer: Uint8Array; readonly isFinal: boolean }
    /** `missing` is the last file that the engine looked for in vain. */
    | { readonly kind: "failure"; readonly message: string; readonly missing: string };
