// Tells a browser that is too old so, in place of a broken page. It must run in such a browser,
// so it is not a module and its syntax is plain.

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
