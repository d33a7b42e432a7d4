// Not a module, so that it runs before the first paint: a chosen theme never flashes, and a browser
// that is too old never shows a broken page. It must parse in such a browser, so its syntax is plain.
try {
  document.documentElement.dataset.theme = JSON.parse(
    localStorage.getItem("fireteam.theme") || '"auto"',
  );
} catch (_) {
  // Storage is blocked, so the system's theme stands.
}

// Nested rules came last to Chrome and Safari, and :has() to Firefox, of all that the pages use.
if (!(window.CSS && CSS.supports("selector(&)") && CSS.supports("selector(:has(a))"))) {
  // The page's other scripts must not run. `window.stop()` would also keep it from being painted.
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = "script-src 'none'";
  document.head.appendChild(policy);
  document.addEventListener("DOMContentLoaded", () => {
    document.body.className = "";
    document.body.style.cssText = "display: block; max-width: 32em; margin: 3em auto; padding: 1em";
    document.body.textContent =
      "This browser is too old for Fireteam. Update it, or open this link in Safari 16.5, " +
      "Chrome or Edge 112, Firefox 121, or a later version. On an iPhone or iPad, update the system.";
  });
}
