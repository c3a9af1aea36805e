// Formats times for the reader's own time zone.

function formatter(options: Intl.DateTimeFormatOptions): (at: string | number) => string {
  const format = new Intl.DateTimeFormat("en-GB", options);
  return (at) => Number.isNaN(+new Date(at)) ? "" : format.format(new Date(at));
}

export const time = formatter({ timeStyle: "short" });
export const shortDay = formatter({ day: "numeric", month: "short" });
export const day = formatter({ dateStyle: "medium" });
export const longDay = formatter({ dateStyle: "full" });
export const dayAndTime = formatter({ dateStyle: "medium", timeStyle: "short" });
