// The choice is a cookie, so that the next page arrives in the right theme and never flashes.
const page = document.documentElement.dataset;

document.getElementById("theme")?.addEventListener("click", () => {
  const dark = page.theme === "light dark" ? matchMedia("(prefers-color-scheme: dark)").matches : page.theme === "dark";
  page.theme = dark ? "light" : "dark";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP.
  document.cookie = `theme=${page.theme};path=${page.prefix || "/"};max-age=34560000;samesite=lax`;
});
