// One worker in a frame that has no origin. Removing the frame ends the worker, even in an endless loop.

export class Box {
  private readonly frame = document.createElement("iframe");
  private readonly channel = new MessageChannel();
  private interrupt?: () => void;
  isClosed = false;

  constructor(script: Uint8Array) {
    Object.assign(this.frame, { sandbox: "allow-scripts", src: "sandbox.html", hidden: true });
    this.frame.onload = () => this.frame.contentWindow?.postMessage(script, "*", [this.channel.port2]);
    document.body.append(this.frame);
  }

  /** Null if the time ran out, or the box was closed meanwhile. Either way it is closed then. */
  ask<T>(request: object, limitMs: number): Promise<T | null> {
    if (this.isClosed) return Promise.resolve(null);
    this.channel.port1.postMessage(request);
    const timer = setTimeout(() => this.close(), limitMs);
    return new Promise<T | null>((resolve, reject) => {
      this.interrupt = () => resolve(null);
      this.channel.port1.onmessage = ({ data }) => ("failure" in data ? reject(new Error(data.failure)) : resolve(data.answer));
    }).finally(() => clearTimeout(timer));
  }

  close(): void {
    this.isClosed = true;
    this.frame.remove();
    this.channel.port1.close();
    this.interrupt?.();
  }
}
