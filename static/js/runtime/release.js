// The files of this release. The build lists them in the page, so that one bundle serves both the
// site and the single file.

/** @type {import("./types").Release} */
export const release = JSON.parse(
  document.getElementById("release")?.textContent ?? "",
  // The Worker would take a relative URL to start from its own folder.
  (key, value) =>
    key === "url" && !value.startsWith("data:") ? new URL(value, location.href).href : value,
);

/** Fires "ready" whenever the engine has started. */
export const engineEvents = new EventTarget();
