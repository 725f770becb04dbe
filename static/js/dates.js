// Shows each time in the reader's own zone, which the server does not know.
const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));
