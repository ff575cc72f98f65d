/** A canvas in memory, for pictures that are read back at once. */
export class Scratch {
    readonly context: CanvasRenderingContext2D;

    constructor() {
        const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
        if (context === null) {
            throw new Error("This browser has no canvas to draw on.");
        }
        this.context = context;
    }

    /** The red, green, blue and alpha bytes of what `paint` draws. */
    draw(width: number, height: number, paint: () => void): Uint8ClampedArray {
        const { canvas } = this.context;
        if (canvas.width < width || canvas.height < height) {
            canvas.width = Math.max(canvas.width, width);
            canvas.height = Math.max(canvas.height, height);
        }
        this.context.save();
        this.context.beginPath();
        this.context.rect(0, 0, width, height);
        this.context.clip();
        this.context.clearRect(0, 0, width, height);
        paint();
        this.context.restore();
        return this.context.getImageData(0, 0, width, height).data;
    }
}
