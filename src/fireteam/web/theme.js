// Not a module, so that it runs before the first paint and a chosen theme never flashes.
try {
  document.documentElement.dataset.theme = JSON.parse(
    localStorage.getItem("fireteam.theme") || '"auto"',
  );
} catch (_) {
  // Storage is blocked, so the system's theme stands.
}
