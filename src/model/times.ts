// How dates and times are written in a text.

const WEEKDAY = "(?:Sun|Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?)(?:day)?";
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}";
const DATE = `(?<![\\d-])\\d{4}-\\d\\d-\\d\\d|${MONTH} \\d\\d?,? \\d{4}|(?<!\\d)\\d\\d? ${MONTH},? \\d{4}`;
const CLOCK = "\\d\\d?:\\d\\d(?::\\d\\d(?:\\.\\d{1,9})?)?(?:[ \\u202f]?[AP]M)?";
const ZONE = "Z|[+-]\\d\\d:?\\d\\d| (?:UTC|GMT)(?:[+-]\\d{4})?";
/** Its groups are the weekday, the date, the time of day and the zone. */
export const TIME = new RegExp(`(?:(${WEEKDAY}),? )?(${DATE})(?!\\d)(?:(?:T|,? at |,? )(${CLOCK})(${ZONE})?)?`, "g");

/** Puts other times in place of the text's own, in order. */
export function withTimes(text: string, times: Iterator<string>): string {
  return text.replace(TIME, (own) => times.next().value ?? own);
}
