// Fetches the game. It imports nothing ahead of time, so that it can say when a download fails.

try {
  await import('./main.js');
} catch (error) {
  console.warn(error);
  document.getElementById('loading')?.classList.add('failed');
  const retry = document.getElementById('retry');
  retry?.addEventListener('click', () => location.reload());
  retry?.focus();
}

export {};
