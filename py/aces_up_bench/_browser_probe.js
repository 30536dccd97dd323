// Runs before the page's own scripts, and notes when things happen. It changes nothing.

(() => {
  const probe = { ready: 0, board: 0, inputAt: 0, taps: [], replies: [], frames: [] };
  self.probe = probe;
  let awaitingFrame = null;

  /** A message posted from an animation frame is handled once that frame has been drawn. */
  function afterFrame(note) {
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => note(performance.now());
      channel.port2.postMessage(null);
    });
  }

  const isCard = (node) => node.matches?.("[data-card]") || node.querySelector?.("[data-card]");
  const movesCard = ({ attributeName, addedNodes }) =>
    attributeName === "data-in" || [...addedNodes].some(isCard);

  let boardSeen = false;
  new MutationObserver((changes) => {
    if (!probe.ready && document.documentElement?.dataset.ready) probe.ready = performance.now();
    if (!boardSeen && changes.some(movesCard)) {
      boardSeen = true;
      afterFrame((time) => {
        probe.board = time;
      });
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });

  for (const type of ["pointerup", "keydown"]) {
    const note = ({ timeStamp }) => {
      probe.inputAt = timeStamp;
      awaitingFrame = { start: timeStamp, before: probe.replies.at(-1)?.text };
    };
    addEventListener(type, note, true);
  }

  self.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => {
        if (!data.text) return;
        probe.replies.push({ at: performance.now(), type: data.type, text: data.text });
        if (data.type !== "reply" || !awaitingFrame) return;
        // The page draws a reply in this same task, so the next frame shows the engine's answer.
        const { start, before } = awaitingFrame;
        awaitingFrame = null;
        afterFrame((time) => probe.taps.push({ ms: time - start, before }));
      });
    }
  };

  /** Note the gaps between frames while cards are in flight or cascade. */
  probe.countFrames = () => {
    let last = 0;
    const cascades = document.getElementsByClassName("cascade");
    const tick = (time) => {
      const busy = document.documentElement.dataset.busy === "true" || cascades.length > 0;
      if (busy && last) probe.frames.push(time - last);
      last = busy ? time : 0;
      probe.frameRequest = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(probe.frameRequest);
    probe.frames = [];
    tick(0);
  };
})();
