/**
 * Lets the browser draw, and answer the reader. A timer would add a wait of its own, and the
 * JavaScript runner replaces `setImmediate`.
 */
export const nextTask = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resume;
    port2.postMessage(0);
  });
