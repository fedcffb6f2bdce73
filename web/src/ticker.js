// Runs in a Web Worker, and paces a hidden tab's frames. Ten a second keep a guest's heartbeats going.

setInterval(() => postMessage(null), 100);
