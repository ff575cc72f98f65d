/** Draws `display.c`'s sprites as textures, with WebGL. */
import type { Address, Imports, Module } from "./module";

const VERTEX_SHADER = `
    attribute vec2 corner;
    uniform vec4 from, to;
    varying vec2 at;
    void main() {
        at = from.xy + corner * from.zw;
        gl_Position = vec4((to.xy + corner * to.zw) * vec2(2, -2) + vec2(-1, 1), 0, 1);
    }`;

/** A picture's pixels have blue first. */
const FRAGMENT_SHADER = `
    precision highp float;
    uniform sampler2D picture;
    uniform vec4 tint;
    varying vec2 at;
    void main() {
        gl_FragColor = texture2D(picture, at).bgra * tint;
    }`;

const NUMBERS_IN_SLICE = 8;

interface Texture {
    readonly texture: WebGLTexture;
    readonly width: number;
    readonly height: number;
}

type Uniforms = Record<"from" | "to" | "tint", WebGLUniformLocation | null>;

/** Whether WebGL has a graphics card behind it. Where it runs on the processor, drawing in memory is faster. */
export function hasGraphicsCard(): boolean {
    const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
    const info = gl?.getExtension("WEBGL_debug_renderer_info");
    const name = String(info ? gl?.getParameter(info.UNMASKED_RENDERER_WEBGL) : "");
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
    return gl !== null && !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

function prepare(gl: WebGLRenderingContext): Uniforms {
    const program = gl.createProgram();
    for (const [kind, source] of [
        [gl.VERTEX_SHADER, VERTEX_SHADER],
        [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
    ] as const) {
        const shader = gl.createShader(kind);
        if (shader !== null) {
            gl.shaderSource(shader, source);
            gl.compileShader(shader);
            gl.attachShader(program, shader);
        }
    }
    gl.bindAttribLocation(program, 0, "corner");
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    gl.enable(gl.BLEND);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
    gl.clearColor(0, 0, 0, 1);
    const find = (name: string): WebGLUniformLocation | null => gl.getUniformLocation(program, name);
    return { from: find("from"), to: find("to"), tint: find("tint") };
}

export class Card {
    readonly #canvas: HTMLCanvasElement;
    readonly #gl: WebGLRenderingContext;
    readonly #textures = new Map<number, Texture>();
    #uniforms: Uniforms;
    #lastId = 0;

    /** A phone takes the card away from a tab in the background. `onRestored` must have everything drawn again. */
    constructor(canvas: HTMLCanvasElement, onRestored: () => void) {
        const gl = canvas.getContext("webgl", { antialias: false, depth: false });
        if (gl === null) {
            throw new Error("This browser has no WebGL.");
        }
        this.#canvas = canvas;
        this.#gl = gl;
        this.#uniforms = prepare(gl);
        canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault();
        });
        canvas.addEventListener("webglcontextrestored", () => {
            this.#textures.clear();
            this.#uniforms = prepare(gl);
            onRestored();
        });
    }

    #createTexture(pixels: Uint8Array, width: number, height: number): number {
        const gl = this.#gl;
        const texture = gl.createTexture();
        gl.bindTexture(gl.TEXTURE_2D, texture);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        this.#textures.set(++this.#lastId, { texture, width, height });
        return this.#lastId;
    }

    #draw({ texture, width, height }: Texture, slices: Int32Array, tint: number): void {
        const gl = this.#gl;
        const place = (uniform: "from" | "to", at: number, across: number, down: number): void => {
            const [x = 0, y = 0, w = 0, h = 0] = slices.subarray(at);
            gl.uniform4f(this.#uniforms[uniform], x / across, y / down, w / across, h / down);
        };
        const channel = (shift: number): number => ((tint >>> shift) & 255) / 255;
        gl.bindTexture(gl.TEXTURE_2D, texture);
        gl.uniform4f(this.#uniforms.tint, channel(24), channel(16), channel(8), channel(0));
        for (let at = 0; at < slices.length; at += NUMBERS_IN_SLICE) {
            place("from", at, width, height);
            place("to", at + NUMBERS_IN_SLICE / 2, this.#canvas.width, this.#canvas.height);
            gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
        }
    }

    imports(module: Module): Imports[string] {
        const gl = this.#gl;
        return {
            createTexture: (pixels: Address, width: number, height: number) =>
                this.#createTexture(module.bytes(pixels, 4 * width * height), width, height),
            destroyTexture: (id: number) => {
                gl.deleteTexture(this.#textures.get(id)?.texture ?? null);
                this.#textures.delete(id);
            },
            clear: () => {
                gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
                gl.clear(gl.COLOR_BUFFER_BIT);
            },
            draw: (id: number, slices: Address, count: number, tint: number) => {
                const texture = this.#textures.get(id);
                if (texture !== undefined) {
                    this.#draw(texture, new Int32Array(module.buffer, slices, NUMBERS_IN_SLICE * count), tint);
                }
            },
        };
    }
}
